//! A game with its variations and comments, in no particular format.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Point, Rule, Side};
use crate::game::Game;

/// What a record says about its game. Empty text is absent.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Info {
    pub name: String,
    pub black: String,
    pub white: String,
    /// As SGF writes it: `B+`, `W+R`, `0`.
    pub result: String,
    pub note: String,
    pub event: String,
    pub date: String,
    /// The record's own words for its rules, if they say more than the rule's name: `Soosyrv-8`.
    pub rules: String,
}

impl Info {
    /// The names in SGF and in our text form of the fields that [`Info::fields`] gives, in order.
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

    /// The field that SGF calls `property`, if it is one.
    pub(super) fn field_mut(&mut self, property: &str) -> Option<&mut String> {
        let Self {
            name,
            black,
            white,
            result,
            note,
            event,
            date,
            rules: _,
        } = self;
        let fields = [name, black, white, result, note, event, date];
        let mut named = Self::NAMES.into_iter().zip(fields);
        named
            .find(|(names, _)| names.0 == property)
            .map(|(_, field)| field)
    }
}

/// One value of an SGF property. Whatever a record holds beside its moves, comments and [`Info`] is
/// kept in these terms, from any format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Property {
    pub name: String,
    pub value: String,
}

impl Property {
    /// Our own property, for the name of a move's tactic.
    pub const TACTIC: &str = "TAC";
    /// Our own property, at the root, for the opening rule with its swaps and offers.
    pub const OPENING: &str = "OPN";
    /// Our own property, for the milliseconds that a move took.
    pub(super) const MOVE_TIME: &str = "MS";
}

/// A position, reached from its parent's by one move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Node {
    pub parent: usize,
    /// `None` at the root, and for a pass.
    pub point: Option<Point>,
    pub comment: String,
    /// Labels, marks, flags and the like. Those of the root include further game information.
    pub properties: Vec<Property>,
}

impl Node {
    /// The first value of the property `name`.
    pub fn property(&self, name: &str) -> Option<&str> {
        let found = self.properties.iter().find(|each| each.name == name);
        found.map(|property| &*property.value)
    }

    pub fn add_property(&mut self, name: &str, value: impl Into<String>) {
        // Most nodes of a large library have exactly one.
        if self.properties.is_empty() {
            self.properties.reserve_exact(1);
        }
        self.properties.push(Property {
            name: name.into(),
            value: value.into(),
        });
    }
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

    /// Makes the stones of `board` its set-up stones.
    pub fn set_up(&mut self, board: &Board) {
        let stones_of = |side| board.stones(side).map(move |point| (point, side));
        self.stones = Side::BOTH.into_iter().flat_map(stones_of).collect();
    }

    /// Whether it has neither moves nor set-up stones.
    pub fn is_empty(&self) -> bool {
        self.nodes.len() == 1 && self.stones.is_empty()
    }

    /// Whether it starts from the empty board, with Black to move.
    pub fn has_usual_start(&self) -> bool {
        self.stones.is_empty() && self.first == Side::Black
    }

    /// The side that moves after `ply` moves.
    pub fn side_at(&self, ply: usize) -> Side {
        Side::BOTH[(self.first as usize + ply) % 2]
    }

    /// The nodes of the main line, without the root.
    pub fn main_nodes(&self) -> impl Iterator<Item = &Node> {
        let first_child = |&parent: &usize| {
            (parent + 1..self.nodes.len()).find(|&index| self.nodes[index].parent == parent)
        };
        let line = std::iter::successors(Some(Self::ROOT), first_child);
        line.skip(1).map(|index| &self.nodes[index])
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> Vec<Option<Point>> {
        self.main_nodes().map(|node| node.point).collect()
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
        for node in self.main_nodes() {
            game.resume();
            match node.point {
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
                let played = match self.nodes[index].point {
                    Some(point) => game.play(point).ok().map(|()| None),
                    None if game.outcome().is_none() => Some(Some(game.pass_undoably())),
                    None => None,
                };
                next = match played {
                    Some(_) => links[index].child,
                    None => links[index].sibling,
                };
                path.extend(played.map(|pass| (index, pass)));
                continue;
            }
            let Some((index, pass)) = path.pop() else {
                return;
            };
            match pass {
                Some(pass) => game.undo_pass(pass),
                None => drop(game.undo()),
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

/// A move as move text names it.
pub fn move_name(point: Option<Point>, board: &Board) -> String {
    point.map_or("pass".into(), |point| board.name(point))
}

/// A point as SGF names it: the column's letter, then the row's, from `aa` at the top left.
pub(super) fn sgf_name(point: Point) -> String {
    let letters = [point.col(), point.row()].map(|at| char::from(b'a' + at as u8));
    letters.into_iter().collect()
}

/// The point that SGF names so, if it is on a board of `size`.
pub(crate) fn sgf_point(name: &str, size: usize) -> Option<Point> {
    let &[col, row] = name.as_bytes() else {
        return None;
    };
    let [row, col] = [row, col].map(|letter| usize::from(letter.wrapping_sub(b'a')));
    (row.max(col) < size).then(|| Point::new(row, col))
}

/// The point and the text of a value of `LB`.
pub(crate) fn sgf_label(value: &str, size: usize) -> Option<(Point, &str)> {
    let (name, text) = value.split_once(':')?;
    Some((sgf_point(name, size)?, text))
}

/// Adds `more` to a comment or a note, on a line of its own. A byte order mark is no text.
pub(super) fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push('\n');
    }
    text.extend(more.split('\u{feff}'));
}
