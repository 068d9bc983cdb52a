//! What SGF's properties mean. Any `GM` will do, unless the game is Go: real Gomoku files have 1, 4 and 5.

use super::go::Signs;
use crate::board::{MAX_SIZE, Point, Side};
use crate::record::draft::{Draft, Place};
use crate::record::limits::{ensure_parts, nest};
use crate::record::names::parse_size;
use crate::record::problem::{Note, Problem, quote};
use crate::record::tree::{Tree, append};

/// Where `SZ` is missing. SGF's own default for Gomoku is the same.
const USUAL_SIZE: usize = 15;
/// Gomoku Quest keeps the opening's stones apart, in the last two.
const MOVES: [&str; 4] = ["B", "W", "QPR", "QSLW"];
/// These are about the game, even in a node that also holds the first move.
const GAME_INFORMATION: [&str; 17] = [
    "AN", "AP", "BR", "BT", "CP", "HA", "KM", "ON", "OT", "PC", "RO", "SO", "ST", "TM", "US", "WR",
    "WT",
];

/// One value of a property.
#[derive(Clone)]
pub(super) struct Value {
    pub name: String,
    pub text: String,
    pub line: usize,
}

pub(super) struct GameReader<'a> {
    pub draft: &'a mut Draft,
    place: Place,
    forks: Vec<Place>,
    /// What a variation says before its first move is about that move, and waits for it here.
    waiting: Option<Vec<Value>>,
    /// Whether `PL` or a move has said who moves first.
    is_turn_known: bool,
    signs: Signs,
}

impl<'a> GameReader<'a> {
    pub fn new(draft: &'a mut Draft) -> Self {
        draft.tree.size = USUAL_SIZE;
        Self {
            draft,
            place: Place::default(),
            forks: Vec::new(),
            waiting: None,
            is_turn_known: false,
            signs: Signs::default(),
        }
    }

    pub fn open_variation(&mut self) -> Result<(), Problem> {
        self.waiting.get_or_insert_default();
        nest(&mut self.forks, self.place)
    }

    pub fn close_variation(&mut self) -> Result<(), Problem> {
        self.annotate_with_waiting()?;
        self.place = self.forks.pop().unwrap_or_default();
        Ok(())
    }

    /// A node's properties may stand in any order. Only where it has several moves, as when a file has
    /// no semicolons, does each property belong to the move before it.
    pub fn read_node(&mut self, values: &[Value]) -> Result<(), Problem> {
        let mut others = Vec::new();
        for value in values {
            self.draft.line = value.line;
            self.signs.see(&value.name, &value.text);
            if !self.read_game_property(value)? {
                others.push(value);
            }
        }
        let is_move = |value: &Value| MOVES.contains(&&*value.name);
        if others.iter().filter(|value| is_move(value)).count() == 1 {
            others.sort_by_key(|value| !is_move(value));
        }
        for value in others {
            self.draft.line = value.line;
            match (&*value.name, &mut self.waiting) {
                ("B", _) => self.play(Some(Side::Black), &value.text)?,
                ("W", _) => self.play(Some(Side::White), &value.text)?,
                _ if is_move(value) => {
                    let mut points = value.text.split(',').filter(|point| !point.is_empty());
                    points.try_for_each(|point| self.play(None, point))?
                }
                // A point under any other single letter is a move whose colour is damaged.
                (name, _)
                    if name.len() == 1
                        && !"CNLM".contains(name)
                        && coordinates(&value.text).is_some() =>
                {
                    return Err(Problem::unexpected(&format!("{name}[{}]", value.text)));
                }
                (_, Some(waiting)) => {
                    waiting.push(value.clone());
                    ensure_parts(waiting.len())?;
                }
                (_, None) => self.annotate(value)?,
            }
        }
        Ok(())
    }

    /// Refuses a game of Go, and keeps no part of it.
    pub fn refuse_go(&mut self) -> Result<(), Problem> {
        let tree = &mut self.draft.tree;
        if !self.signs.mean_go(tree) {
            return Ok(());
        }
        *tree = Tree::new(tree.rule, tree.size);
        (self.draft.line, self.draft.may_be_empty) = (0, false);
        Err(Problem::GoRecord)
    }

    pub fn finish(&mut self) -> Result<(), Problem> {
        let tree = &mut self.draft.tree;
        let black = tree.stones.iter().filter(|stone| stone.1 == Side::Black);
        if !self.is_turn_known && 2 * black.count() > tree.stones.len() {
            tree.first = Side::White;
        }
        let root = &tree.nodes[Tree::ROOT];
        let is_study = !root.comment.is_empty() || root.property("LB").is_some();
        self.draft.may_be_empty = is_study && self.draft.has_stated_rule();
        Ok(())
    }

    /// Reads a value that is about the whole game, and tells whether it is one.
    fn read_game_property(&mut self, value: &Value) -> Result<bool, Problem> {
        let (name, text) = (&*value.name, &*value.text);
        let tree = &mut self.draft.tree;
        let has_moves = tree.nodes.len() > 1;
        match name {
            "GM" | "FF" | "CA" => {}
            "AB" | "AW" | "AE" if text.is_empty() => {}
            "AB" | "AW" | "AE" if has_moves || !self.forks.is_empty() => {
                return Err(Problem::LateSetUp);
            }
            "AB" | "AW" | "AE" => {
                let side = ["AB", "AW"].iter().position(|&each| each == name);
                set_up(tree, text, side.map(|index| Side::BOTH[index]))?;
                self.draft.mark_set_up();
            }
            "PL" if !has_moves => {
                tree.first = match text.trim() {
                    "B" | "b" | "1" => Side::Black,
                    "W" | "w" | "2" => Side::White,
                    _ => return Err(Problem::unexpected(text)),
                };
                self.is_turn_known = true;
            }
            "PL" => {}
            "SZ" => tree.size = parse_size(text)?,
            "RU" => self.draft.state_rule(text)?,
            _ if !has_moves && GAME_INFORMATION.contains(&name) => {
                self.draft.add_property(Tree::ROOT, name, text)?
            }
            _ => match tree.info.field_mut(name) {
                Some(_) if text.trim().is_empty() => {}
                Some(field) => append(field, text),
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    fn annotate(&mut self, value: &Value) -> Result<(), Problem> {
        let node = self.place.node;
        if value.name != "C" {
            return self.draft.add_property(node, &value.name, &value.text);
        }
        append(&mut self.draft.tree.nodes[node].comment, &value.text);
        Ok(())
    }

    fn annotate_with_waiting(&mut self) -> Result<(), Problem> {
        let waiting = self.waiting.take().unwrap_or_default();
        waiting.iter().try_for_each(|value| self.annotate(value))
    }

    fn play(&mut self, side: Option<Side>, text: &str) -> Result<(), Problem> {
        if !std::mem::replace(&mut self.is_turn_known, true) {
            self.draft.tree.first = side.unwrap_or(Side::Black);
        }
        if side.is_some_and(|side| side != self.draft.tree.side_at(self.place.ply)) {
            self.draft.note(Note::PassAdded);
            self.draft.play(&mut self.place, None)?;
        }
        let (size, number) = (self.draft.tree.size, self.place.ply + 1);
        let point = match (text.trim(), coordinates(text)) {
            ("", _) => None,
            ("tt", _) if size < 20 => None,
            (_, Some([row @ ..MAX_SIZE, col @ ..MAX_SIZE])) => Some(Point::new(row, col)),
            (_, Some(_)) => {
                return Err(Problem::OffBoard {
                    number,
                    text: quote(text),
                    size,
                });
            }
            (_, None) => return Err(Problem::unexpected(text)),
        };
        self.draft.play(&mut self.place, point)?;
        self.annotate_with_waiting()
    }
}

/// Fills, or with no side clears, a point or a rectangle such as `aa:cc`.
fn set_up(tree: &mut Tree, value: &str, side: Option<Side>) -> Result<(), Problem> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let corners = coordinates(first).zip(coordinates(last));
    let is_sound = |&([top, left], [bottom, right]): &([usize; 2], [usize; 2])| {
        top <= bottom && left <= right && bottom.max(right) < MAX_SIZE
    };
    let ([top, left], [bottom, right]) = corners
        .filter(is_sound)
        .ok_or_else(|| Problem::BadStone { text: quote(value) })?;
    let is_inside = |point: Point| {
        (top..=bottom).contains(&point.row()) && (left..=right).contains(&point.col())
    };
    tree.stones.retain(|&(point, _)| !is_inside(point));
    let points = (top..=bottom).flat_map(|row| (left..=right).map(move |col| Point::new(row, col)));
    tree.stones
        .extend(points.filter_map(|point| Some((point, side?))));
    Ok(())
}

/// The row and the column.
fn coordinates(value: &str) -> Option<[usize; 2]> {
    match value.trim().as_bytes() {
        &[col @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some([row, col].map(|letter| usize::from(letter - b'a')))
        }
        _ => None,
    }
}
