//! What SGF's properties mean. Any `GM` will do: real Gomoku files have 1, 4 and 5.

use super::tokens::{Token, Tokens};
use crate::board::{MAX_SIZE, Point, Side};
use crate::record::encoding::{decode, guess, wide};
use crate::record::problem::{Note, Problem, quote};
use crate::record::reading::{Drafts, nest, parse_size, rule_named};
use crate::record::tree::{Info, Tree, append};

/// Where `SZ` is missing. SGF's own default for Gomoku is the same.
const USUAL_SIZE: usize = 15;

pub fn read(bytes: &[u8], drafts: &mut Drafts) -> Result<(), Problem> {
    let narrowed = wide(bytes).map(|_| decode(bytes));
    let bytes = narrowed.as_ref().map_or(bytes, String::as_bytes);
    let declared = bytes
        .windows(3)
        .position(|window| window == b"CA[")
        .and_then(|at| bytes[at + 3..].split(|&byte| byte == b']').next());
    let mut tokens = Tokens::new(bytes, guess(bytes, declared));
    while tokens.find_game() {
        drafts.begin(USUAL_SIZE)?;
        Reader {
            drafts,
            tokens: &mut tokens,
            place: Place::default(),
            is_turn_known: false,
        }
        .read_game()?;
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Place {
    node: usize,
    ply: usize,
}

struct Reader<'a, 'b> {
    drafts: &'a mut Drafts,
    tokens: &'a mut Tokens<'b>,
    place: Place,
    /// Whether `PL` or a move has said who moves first.
    is_turn_known: bool,
}

impl Reader<'_, '_> {
    fn read_game(mut self) -> Result<(), Problem> {
        let mut forks = Vec::new();
        loop {
            match self.tokens.next()? {
                Token::Open => nest(&mut forks, self.place)?,
                Token::Value(name, value) => self.property(name, &value, !forks.is_empty())?,
                Token::Close => match forks.pop() {
                    Some(place) => self.place = place,
                    None => break,
                },
            }
        }
        let tree = self.drafts.tree();
        if !self.is_turn_known
            && 2 * tree
                .stones
                .iter()
                .filter(|stone| stone.1 == Side::Black)
                .count()
                > tree.stones.len()
        {
            tree.first = Side::White;
        }
        Ok(())
    }

    fn property(&mut self, name: &[u8], value: &str, is_in_variation: bool) -> Result<(), Problem> {
        // Old files spell names out, as in `AddBlack`.
        let name: String = name
            .iter()
            .filter(|byte| !byte.is_ascii_lowercase())
            .map(|&byte| char::from(byte))
            .collect();
        let tree = self.drafts.tree();
        let has_moves = tree.nodes.len() > 1;
        match &*name {
            "B" => self.play(Some(Side::Black), value)?,
            "W" => self.play(Some(Side::White), value)?,
            // Gomoku Quest keeps the opening's stones apart.
            "QPR" | "QSLW" => value
                .split(',')
                .filter(|point| !point.is_empty())
                .try_for_each(|point| self.play(None, point))?,
            "C" => append(&mut tree.nodes[self.place.node].comment, value),
            "AB" | "AW" | "AE" if value.is_empty() => {}
            "AB" | "AW" | "AE" if has_moves || is_in_variation => {
                return Err(Problem::LateSetUp {
                    line: self.tokens.line(),
                });
            }
            "AB" | "AW" | "AE" => set_up(
                tree,
                value,
                [("AB", Side::Black), ("AW", Side::White)]
                    .into_iter()
                    .find(|pair| pair.0 == name)
                    .map(|pair| pair.1),
            )?,
            "PL" if !has_moves => {
                (tree.first, self.is_turn_known) = (
                    Side::BOTH[usize::from(matches!(value.trim(), "W" | "w" | "2"))],
                    true,
                )
            }
            "SZ" => {
                tree.size =
                    parse_size(value).inspect_err(|_| *tree = Tree::new(tree.rule, tree.size))?
            }
            "RU" => self.drafts.game().rule = rule_named(value),
            "LB" => self.drafts.note(Note::LabelsDropped),
            _ => {
                if let Some(index) = Info::NAMES
                    .iter()
                    .position(|names| names.0 == name)
                    .filter(|_| !value.trim().is_empty())
                {
                    *tree.info.fields_mut()[index] = value.into();
                }
            }
        }
        Ok(())
    }

    fn play(&mut self, side: Option<Side>, value: &str) -> Result<(), Problem> {
        let tree = self.drafts.tree();
        if !std::mem::replace(&mut self.is_turn_known, true) {
            tree.first = side.unwrap_or(Side::Black);
        }
        let (size, due) = (
            tree.size,
            Side::BOTH[(tree.first as usize + self.place.ply) % 2],
        );
        if side.is_some_and(|side| side != due) {
            self.drafts.note(Note::PassAdded);
            self.step(None)?;
        }
        let (number, text) = (self.place.ply + 1, || quote(value));
        match (value.trim(), coordinates(value)) {
            ("", _) => self.step(None),
            ("tt", _) if size < 20 => self.step(None),
            (_, Some([row @ ..MAX_SIZE, col @ ..MAX_SIZE])) => {
                self.step(Some(Point::new(row, col)))
            }
            (_, Some(_)) => Err(Problem::OffBoard {
                number,
                text: text(),
                size,
            }),
            (_, None) => Err(Problem::Unexpected {
                line: self.tokens.line(),
                text: text(),
            }),
        }
    }

    fn step(&mut self, point: Option<Point>) -> Result<(), Problem> {
        self.place = Place {
            node: self.drafts.add(self.place.node, point)?,
            ply: self.place.ply + 1,
        };
        Ok(())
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
