//! Depth-first proof-number search.
//!
//! A node's cost is the least of its moves' costs where the attacker moves, and their sum where
//! the defender does. The search follows the cheapest attack and the dearest defence, and backs
//! up when another attack has become cheaper.
//!
//! Most defences lose in the same way as another. So a visit brings a *twin*: the key of a like
//! position, whose winning move, if the table has one, is tried before any other.

use super::table::{Attack, Edge, FAILED, Node, Span, Table, WON};
use super::vcf::Vcf;
use crate::board::{Point, Side};
use crate::monitor::Meter;
use crate::pattern::{Position, Threat};

/// No unsettled node costs more.
pub(super) const MAX_COST: u32 = FAILED / 2;

/// One search for a win of the side to move.
pub(super) struct Prover<'a, 'm> {
    pub position: &'a mut Position,
    pub meter: &'a mut Meter<'m>,
    pub vcf: &'a mut Vcf,
    pub table: &'a mut Table,
    pub attacker: Side,
    /// The edges of each node on the current path, one after the other.
    pub edges: Vec<Edge>,
    /// The node count at which the current run ends.
    deadline: u64,
}

/// What a visit is asked to do.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub attack: Attack,
    /// The cost at which to return.
    pub limit: u32,
    pub twin: Option<u64>,
}

impl<'a, 'm> Prover<'a, 'm> {
    pub fn new(
        position: &'a mut Position,
        meter: &'a mut Meter<'m>,
        vcf: &'a mut Vcf,
        table: &'a mut Table,
    ) -> Self {
        Self {
            attacker: position.to_move(),
            position,
            meter,
            vcf,
            table,
            edges: Vec::new(),
            deadline: 0,
        }
    }

    /// Searches on for about `nodes`, and gives the cost of the position.
    pub fn run(&mut self, attack: Attack, limit: u32, nodes: u64) -> u32 {
        self.deadline = self.meter.nodes().saturating_add(nodes);
        self.visit(Task {
            attack,
            limit,
            twin: None,
        })
        .cost
    }

    pub fn must_return(&self, cost: u32, task: Task) -> bool {
        cost >= task.limit || self.meter.is_stopped() || self.meter.nodes() >= self.deadline
    }

    /// Searches until the position is settled, or costs `task.limit`.
    pub fn visit(&mut self, task: Task) -> Node {
        let (key, start, base) = (self.position.key(), self.meter.nodes(), self.edges.len());
        self.meter.tick();
        let known = self.table.get(key, task.attack);
        if let Some(node) = known.filter(|node| node.cost == WON || node.cost >= task.limit) {
            return node;
        }
        let mut node = known.unwrap_or_default();
        if let Some(edges) = self.table.edges(node.edges) {
            self.edges.extend(edges);
        }
        node.cost = if self.position.to_move() == self.attacker {
            self.attack(&mut node, base, task)
        } else {
            self.defend(&mut node, base, task)
        };
        node.edges = match node.cost {
            WON | FAILED => Span::default(),
            _ => self.table.put_edges(node.edges, &self.edges[base..]),
        };
        self.edges.truncate(base);
        self.table
            .put(key, task.attack, node, self.meter.nodes() - start);
        node
    }

    /// Searches a node of the attacker, whose edges start at `base`, and gives its cost.
    fn attack(&mut self, node: &mut Node, base: usize, task: Task) -> u32 {
        if self.edges.len() == base
            && let Some(cost) = self.open_attacks(node, task)
        {
            return cost;
        }
        loop {
            // Opening more moves competes with the moves that are open.
            let (mut best, mut first, mut second) =
                (None, self.cost_of_widening(node, task), FAILED);
            for (index, edge) in self.edges.iter().enumerate().skip(base) {
                let cost = edge.cost + u32::from(edge.toll);
                if cost < first {
                    (best, first, second) = (Some(index), cost, first);
                } else {
                    second = second.min(cost);
                }
            }
            if first == FAILED {
                return FAILED;
            }
            if self.must_return(first.min(MAX_COST), task) {
                return first.min(MAX_COST);
            }
            let Some(index) = best else {
                self.edges.truncate(base);
                node.stage += 1;
                match self.open_attacks(node, task) {
                    Some(cost) => return cost,
                    None => continue,
                }
            };

            // Some slack spares the search from switching between two attacks at every step.
            let edge = self.edges[index];
            let limit = task.limit.min(second + second / 4 + 1) - u32::from(edge.toll);
            // Once a counter-four is blocked, the position is like the one before that four.
            let is_block = self.position.has(self.attacker.opponent(), Threat::Five);
            let before_four = self.position.steps().last().map(|step| step.key_before);
            let child = self.follow(
                edge.point,
                Task { limit, ..task },
                before_four.filter(|_| is_block),
            );
            match child.cost {
                WON => {
                    node.allow_for(1 + i32::from(child.bound));
                    node.keep_longest(edge.point, child.plies.into());
                    return WON;
                }
                FAILED => _ = self.edges.swap_remove(index),
                cost => self.edges[index].cost = cost,
            }
        }
    }

    /// Searches a node of the defender, whose edges start at `base`, and gives its cost.
    fn defend(&mut self, node: &mut Node, base: usize, task: Task) -> u32 {
        if self.edges.len() == base
            && let Some(cost) = self.open_defences(node, task)
        {
            return cost;
        }
        loop {
            let edges = self.edges.iter().enumerate().skip(base);
            let Some((index, &edge)) = edges.max_by_key(|(_, edge)| edge.cost) else {
                return WON;
            };
            let add = |sum: u32, edge: &Edge| (sum + edge.cost).min(MAX_COST);
            let sum = self.edges[base..].iter().fold(0, add);
            // The other defences count for less, as they will copy from the proof of this one.
            let sum = sum - (sum - edge.cost) / 8 * 3;
            if self.must_return(sum, task) {
                return sum;
            }

            let limit = task.limit - sum + edge.cost;
            let is_four = self.position.threat(self.position.to_move(), edge.point) >= Threat::Four;
            let sibling = self.beaten_defence(node).filter(|_| !is_four);
            let child = self.follow(edge.point, Task { limit, ..task }, sibling);
            match child.cost {
                WON => {
                    node.allow_for(1 + i32::from(child.bound));
                    // A four only delays the end, and makes a line hard to read.
                    node.keep_longest(edge.point, if is_four { 0 } else { child.plies.into() });
                    self.edges.swap_remove(index);
                }
                FAILED => return FAILED,
                cost => self.edges[index].cost = cost,
            }
        }
    }

    /// Visits the position after `point`. Its twin is the result of the same move in this
    /// position's twin, or `other_twin` if that is not known to be won.
    fn follow(&mut self, point: Point, task: Task, other_twin: Option<u64>) -> Node {
        let same_move = self.twin_after(point, task);
        let is_won = |&twin: &u64| other_twin.is_none() || self.table.win(twin).is_some();
        let twin = same_move.filter(is_won).or(other_twin);
        self.position.make(point);
        let child = self.visit(Task { twin, ..task });
        self.position.unmake();
        child
    }

    pub fn twin_after(&self, point: Point, task: Task) -> Option<u64> {
        Some(task.twin? ^ self.position.key() ^ self.position.key_after(point))
    }
}
