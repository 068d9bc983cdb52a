//! A game with its variations and comments, in no particular format.

use crate::board::{Point, Rule};

/// What a record says about its game. Empty text is absent.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Info {
    pub name: String,
    pub black: String,
    pub white: String,
    /// As SGF writes it: `B+`, `W+R`, `0`.
    pub result: String,
    pub note: String,
}

/// A position, reached from its parent's by one move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Node {
    pub parent: usize,
    /// `None` at the root.
    pub point: Option<Point>,
    pub comment: String,
}

/// Flat, so that nothing recurses however long a line is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tree {
    pub rule: Rule,
    pub size: usize,
    pub info: Info,
    /// The root is first, and its own parent. Any other node comes after its parent, and the first
    /// child continues the main line.
    pub nodes: Vec<Node>,
}

impl Tree {
    pub const ROOT: usize = 0;

    pub fn new(rule: Rule, size: usize) -> Self {
        Self {
            rule,
            size,
            info: Info::default(),
            nodes: vec![Node::default()],
        }
    }

    /// Adds a last child to `parent`, and returns it.
    pub fn add(&mut self, parent: usize, point: Point) -> usize {
        self.nodes.push(Node {
            parent,
            point: Some(point),
            comment: String::new(),
        });
        self.nodes.len() - 1
    }

    /// For each node, its first child and its next sibling.
    pub(super) fn links(&self) -> Vec<Links> {
        let mut links = vec![Links::default(); self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().skip(1).rev() {
            links[index].sibling = links[node.parent].child.replace(index);
        }
        links
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Links {
    pub child: Option<usize>,
    pub sibling: Option<usize>,
}
