//! A game with its variations and comments, in no particular format.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Point, Rule, Side};
use crate::game::Game;

/// What a record says about its game. Empty text is absent.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Info {
    pub name: String,
    pub black: String,
    pub white: String,
    /// As SGF writes it: `B+`, `W+R`, `0`.
    pub result: String,
    pub note: String,
    pub event: String,
    pub date: String,
}

impl Info {
    /// The name of each field in SGF and in our text form, in the order of [`Info::fields`].
    pub(super) const NAMES: [(&str, &str); 7] = [
        ("GN", "Title"),
        ("PB", "Black"),
        ("PW", "White"),
        ("RE", "Result"),
        ("GC", "Note"),
        ("EV", "Event"),
        ("DT", "Date"),
    ];

    pub(super) fn fields(&self) -> [&String; 7] {
        [
            &self.name,
            &self.black,
            &self.white,
            &self.result,
            &self.note,
            &self.event,
            &self.date,
        ]
    }

    pub(super) fn fields_mut(&mut self) -> [&mut String; 7] {
        let Self {
            name,
            black,
            white,
            result,
            note,
            event,
            date,
        } = self;
        [name, black, white, result, note, event, date]
    }
}

/// A position, reached from its parent's by one move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Node {
    pub parent: usize,
    /// `None` at the root, and for a pass.
    pub point: Option<Point>,
    pub comment: String,
    /// The move's name, which only the text form carries.
    pub tactic: String,
}

/// Flat, so that nothing recurses however long a line is. The sides take turns along every line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tree {
    pub rule: Rule,
    pub size: usize,
    pub info: Info,
    /// The stones that are set up before the first move.
    pub stones: Vec<(Point, Side)>,
    pub first: Side,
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
            stones: Vec::new(),
            first: Side::Black,
            nodes: vec![Node::default()],
        }
    }

    /// Adds a last child to `parent`, and returns it. With no point, it is a pass.
    pub fn add(&mut self, parent: usize, point: impl Into<Option<Point>>) -> usize {
        self.nodes.push(Node {
            parent,
            point: point.into(),
            ..Node::default()
        });
        self.nodes.len() - 1
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> Vec<Option<Point>> {
        let mut last = Self::ROOT;
        let mut line = Vec::new();
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            if node.parent == last {
                line.push(node.point);
                last = index;
            }
        }
        line
    }

    /// The game before the first move.
    ///
    /// # Panics
    /// Panics if the size or the stones are not legal, as those of a tree that was read are.
    pub fn start(&self) -> Game {
        let mut board = Board::new(self.size).expect("the size was checked");
        self.stones
            .iter()
            .for_each(|&(point, side)| board.place(point, side));
        Game::from_setup(self.rule, board, self.first)
    }

    /// The game at the end of the main line, which must be legal. A pass starts its history anew.
    pub fn end(&self) -> Game {
        let mut game = self.start();
        for point in self.main_line() {
            match point {
                Some(point) => game.play(point).expect("the moves were checked"),
                None => game.pass(),
            }
        }
        game
    }

    /// Shows `visit` each node but the root, with its move's number and the game before it, parents
    /// first. Below a node whose move cannot be played, it shows none.
    pub fn walk(&self, mut visit: impl FnMut(usize, usize, &Game)) {
        let (links, mut game) = (self.links(), self.start());
        let mut path = Vec::new();
        let mut next = links[Self::ROOT].child;
        loop {
            if let Some(index) = next {
                visit(index, path.len() + 1, &game);
                let is_played = match self.nodes[index].point {
                    Some(point) => game.play(point).is_ok(),
                    None => game.outcome().is_none().then(|| game.hand_over()).is_some(),
                };
                path.extend(is_played.then_some(index));
                next = if is_played {
                    links[index].child
                } else {
                    links[index].sibling
                };
                continue;
            }
            let Some(index) = path.pop() else {
                return;
            };
            match self.nodes[index].point {
                Some(_) => drop(game.undo()),
                None => game.hand_over(),
            }
            next = links[index].sibling;
        }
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

/// Adds `more` to a comment or a note, on a line of its own. A byte order mark is no text.
pub(super) fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push('\n');
    }
    text.extend(more.split('\u{feff}'));
}
