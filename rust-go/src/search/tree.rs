//! The search tree, in which a move's value blends its own playouts with RAVE: all the playouts in
//! which its side played that point later on.

use std::ops::Range;

use crate::board::{Grid, Move};

/// The tree stops growing here, at 64 MB.
const MAX_NODES: usize = 2 << 20;
/// With this many playouts of its own, a move's result and its RAVE result weigh the same.
const RAVE_EQUIVALENCE: f32 = 2500.0;
/// Every move starts with this many imagined playouts, half of them won, besides its merit.
const EVEN_PLAYOUTS: f32 = 14.0;
/// What a unit of merit adds to the value of an untried move. It fades as the move is tried.
const BIAS_PER_MERIT: f32 = 0.003;

/// A move. Its rewards are for the side that makes it, from 0 for a loss to 1 for a win.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub played: Move,
    pub visits: f32,
    reward: f32,
    rave_visits: f32,
    rave_reward: f32,
    bias: f32,
    first_child: u32,
    child_count: u16,
    merit: i16,
}

impl Node {
    pub fn new(played: Move, merit: f32) -> Self {
        Self {
            played,
            visits: 0.0,
            reward: 0.0,
            rave_visits: EVEN_PLAYOUTS + merit.abs(),
            rave_reward: EVEN_PLAYOUTS / 2.0 + merit.max(0.0),
            bias: BIAS_PER_MERIT * merit,
            first_child: 0,
            child_count: 0,
            merit: merit as i16,
        }
    }

    pub fn mean(&self) -> f32 {
        if self.visits > 0.0 {
            self.reward / self.visits
        } else {
            0.5
        }
    }

    /// How much the move deserves the next playout.
    #[inline]
    pub fn value(&self) -> f32 {
        let weight = 1.0 + self.rave_visits * (1.0 / RAVE_EQUIVALENCE);
        (self.rave_reward + weight * self.reward) / (self.rave_visits + weight * self.visits)
            + self.bias
    }

    pub fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }
}

/// Each node's children lie side by side.
#[derive(Debug)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

impl Default for Tree {
    fn default() -> Self {
        Self {
            nodes: vec![Node::new(Move::Pass, 0.0)],
        }
    }
}

impl Tree {
    pub const ROOT: usize = 0;

    pub fn has_room(&self) -> bool {
        self.nodes.len() + 400 < MAX_NODES
    }

    /// Replaces the children of `parent`.
    pub fn expand(&mut self, parent: usize, children: impl IntoIterator<Item = Node>) {
        let first = self.nodes.len();
        self.nodes.extend(children);
        self.nodes[parent].first_child = first as u32;
        self.nodes[parent].child_count = (self.nodes.len() - first) as u16;
    }

    pub fn child(&self, parent: usize, played: Move) -> Option<usize> {
        self.nodes[parent]
            .children()
            .find(|&child| self.nodes[child].played == played)
    }

    /// The child with the highest value, once `bonus` is added for its place among the children.
    #[inline]
    pub fn select(&self, parent: usize, bonus: impl Fn(usize) -> f32) -> usize {
        let children = self.nodes[parent].children();
        let (mut best, mut highest) = (0, f32::NEG_INFINITY);
        for (place, child) in self.nodes[children.clone()].iter().enumerate() {
            let value = child.value() + bonus(place);
            if value > highest {
                (best, highest) = (place, value);
            }
        }
        children.start + best
    }

    /// The children of `parent`, the most visited first.
    pub fn ranked(&self, parent: usize) -> Vec<usize> {
        let mut children: Vec<_> = self.nodes[parent].children().collect();
        children.sort_by(|&a, &b| {
            let (a, b) = (&self.nodes[a], &self.nodes[b]);
            b.visits
                .total_cmp(&a.visits)
                .then(b.value().total_cmp(&a.value()))
        });
        children
    }

    /// Records a playout. `path` runs from the root, `moves` are all that were made from there, and
    /// `reward` is for the side that made the first.
    pub fn update(&mut self, path: &[usize], moves: &[Move], reward: f32) {
        let mut first_played = Grid::filled(u16::MAX);
        let mut unseen = moves.len();
        for (ply, &index) in path.iter().enumerate().rev() {
            for later in (ply..unseen).rev() {
                if let Move::Play(point) = moves[later] {
                    first_played[point] = later as u16;
                }
            }
            unseen = ply;
            let for_children = if ply % 2 == 0 { reward } else { 1.0 - reward };
            let node = &mut self.nodes[index];
            node.visits += 1.0;
            node.reward += 1.0 - for_children;
            node.bias = BIAS_PER_MERIT * f32::from(node.merit) / (node.visits + 1.0).sqrt();

            // A move says more about this position the sooner it was played.
            let fading = 1.0 / (moves.len() - ply) as f32;
            let children = node.children();
            for child in &mut self.nodes[children] {
                let when = first_played[child.played.point().unwrap_or_default()];
                let delay = when - ply as u16;
                let counts = (when != u16::MAX) & delay.is_multiple_of(2);
                let weight = f32::from(u8::from(counts)) * (1.5 - f32::from(delay) * fading);
                child.rave_visits += weight;
                child.rave_reward += weight * for_children;
            }
        }
    }

    /// A tree of what lies below `root`.
    pub fn subtree(&self, root: usize) -> Self {
        let (mut tree, mut next) = (
            Self {
                nodes: vec![self.nodes[root]],
            },
            0,
        );
        while let Some(node) = tree.nodes.get(next) {
            tree.expand(next, self.nodes[node.children()].iter().copied());
            next += 1;
        }
        tree
    }
}
