//! The attacker's moves in the proof search, opened in stages from the likeliest.

use super::guess;
use super::prover::{Prover, Task};
use super::table::{Attack, Edge, FAILED, Node, WON};
use crate::board::{Point, PointSet};
use crate::pattern::Threat;

/// Only the move that won in the twin.
const COPIED: u8 = 0;
/// The moves that look like threats.
const LIKELY: u8 = 1;
/// Every move that the kind of attack allows.
const COMPLETE: u8 = 2;

/// The cost of a move that does not look like a threat.
const UNLIKELY_COST: u32 = 1000;
/// The nodes for a look at fours alone. A VCF that it misses is found move by move.
const VCF_NODES: u64 = 100;

impl Prover<'_, '_> {
    /// The cost at which the next stage of `node` is worth opening.
    pub fn cost_of_widening(&self, node: &Node, task: Task) -> u32 {
        match (node.stage, task.attack) {
            (COPIED, _) => 30,
            (LIKELY, Attack::Threats) => UNLIKELY_COST,
            (LIKELY, Attack::QuietMoves) => 150,
            _ => FAILED,
        }
    }

    /// Adds the edges of the stage of `node`, or gives its cost if that is settled.
    #[inline(never)]
    pub fn open_attacks(&mut self, node: &mut Node, task: Task) -> Option<u32> {
        if self.position.has(self.attacker, Threat::Five) {
            node.allow_for(1);
            return Some(WON);
        }
        if let Some(blocks) = self.position.blocks() {
            node.stage = COMPLETE;
            if self.position.quick_result().is_some() {
                return Some(FAILED);
            }
            self.edges.extend(blocks.iter().map(|point| Edge {
                point,
                toll: 0,
                cost: 1,
            }));
            return None;
        }
        let allowed = match self.position.defences() {
            Some((defences, _)) => defences,
            None => self.position.board().empty_points(),
        };
        let is_playable = |&point: &Point| {
            allowed.contains(point) && self.position.is_legal(self.attacker, point)
        };
        let copied = task
            .twin
            .and_then(|twin| self.table.win(twin)?.best())
            .filter(is_playable);
        if node.stage == COPIED {
            if let Some(point) = copied {
                self.edges.push(Edge {
                    point,
                    toll: 0,
                    cost: 1,
                });
                return None;
            }
            node.stage = LIKELY;
        }
        if let Some(plies) = self.vcf.probe(self.position, self.meter, VCF_NODES) {
            node.allow_for(plies);
            node.plies = plies.try_into().unwrap_or(u8::MAX);
            return Some(WON);
        }
        let base = self.edges.len();
        self.list_attacks(allowed, copied, node.stage == COMPLETE, task.attack);

        for edge in &mut self.edges[base..] {
            match self
                .table
                .get(self.position.key_after(edge.point), task.attack)
            {
                Some(child) if child.cost == WON => {
                    node.allow_for(1 + i32::from(child.bound));
                    node.keep_longest(edge.point, child.plies.into());
                    return Some(WON);
                }
                Some(child) => edge.cost = child.cost,
                None => {}
            }
        }
        None
    }

    fn list_attacks(
        &mut self,
        mut allowed: PointSet,
        copied: Option<Point>,
        is_complete: bool,
        attack: Attack,
    ) {
        let mut listed = PointSet::from_iter(copied);
        let mut add = |point, cost: u32| {
            self.edges.push(Edge {
                point,
                toll: cost.try_into().unwrap_or(u16::MAX),
                cost,
            });
        };
        copied.into_iter().for_each(|point| add(point, 1));
        allowed -= listed;
        let with_quiet = is_complete && attack == Attack::QuietMoves;
        guess::attacks(self.position, allowed, with_quiet, |point, cost| {
            listed.insert(point);
            add(point, cost);
        });
        // A verdict of no win by threats must not rest on a guess at what a threat looks like.
        if is_complete && attack == Attack::Threats {
            allowed -= listed;
            let is_legal = |&point: &Point| self.position.is_legal(self.attacker, point);
            allowed
                .into_iter()
                .filter(is_legal)
                .for_each(|point| add(point, UNLIKELY_COST));
        }
    }
}
