//! The fours and open threes on a board. It needs no pattern table, so the page's own thread asks.

use serde::Serialize;

use super::numbers;
use crate::board::{Board, Direction, Point, Rule, Side, bits};
use crate::rules::{self, Line, points_along};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ThreatKind {
    /// One more stone makes five.
    Four,
    /// One more stone makes four in a row with room for a five at both ends. For Black in Renju,
    /// that stone may make neither a foul nor a five.
    OpenThree,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Threat {
    pub kind: ThreatKind,
    /// In order along their line.
    pub stones: Vec<Point>,
    /// Where one more stone carries the threat out.
    pub points: Vec<Point>,
}

/// A threat as the page draws it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DrawnThreat {
    pub side: Side,
    pub kind: ThreatKind,
    pub stones: Vec<usize>,
    pub points: Vec<usize>,
}

impl Threat {
    /// `board` must hold its stones.
    pub fn drawn(&self, board: &Board) -> DrawnThreat {
        DrawnThreat {
            side: board.stone_at(self.stones[0]).expect("it is on the board"),
            kind: self.kind,
            stones: numbers(board, &self.stones),
            points: numbers(board, &self.points),
        }
    }
}

/// Every threat of `side`.
pub fn threats(board: &Board, rule: Rule, side: Side) -> Vec<Threat> {
    let mut all = Vec::new();
    for stone in board.stones(side) {
        let is_first = |threat: &Threat| threat.stones[0] == stone;
        all.extend(
            threats_through(board, rule, stone, side)
                .into_iter()
                .filter(is_first),
        );
    }
    all
}

/// The threats that `stone` is part of. Three stones of a four are no three.
pub(super) fn threats_through(board: &Board, rule: Rule, stone: Point, side: Side) -> Vec<Threat> {
    let overline_wins = rule.overline_wins(side);
    let is_open_four = |line: Line| {
        line.run().count_ones() == 4 && line.five_points(overline_wins).count_ones() == 2
    };
    let mut found: Vec<Threat> = Vec::new();
    for direction in Direction::ALL {
        let line = Line::through(board, stone, direction, side);
        let (kind, ends) = match line.five_points(overline_wins) {
            0 => (ThreatKind::OpenThree, line.ends_where(is_open_four)),
            ends => (ThreatKind::Four, ends),
        };
        for (bit, point) in bits(ends).zip(points_along(stone, direction, ends)) {
            if kind == ThreatKind::OpenThree
                && rule.restricts(side)
                && !rules::confirms_three(board, point)
            {
                continue;
            }
            let stones =
                points_along(stone, direction, line.with_stone(bit).run() & line.own).collect();
            match found.iter_mut().find(|threat| threat.stones == stones) {
                Some(threat) => threat.points.push(point),
                None => found.push(Threat {
                    kind,
                    stones,
                    points: vec![point],
                }),
            }
        }
    }
    found
}

/// How many lines of the board hold an open three. Stones such as `X.XX.X` are two on one line.
pub(super) fn lines_of_threes(threats: &[Threat]) -> usize {
    let line_of = |three: &Threat| {
        let lines = Direction::ALL.into_iter().map(|direction| {
            let [first, second] = [0, 1].map(|stone| three.stones[stone].on_line(direction).0);
            (first == second).then_some((direction as usize, first))
        });
        lines.flatten().next()
    };
    let threes = threats
        .iter()
        .filter(|threat| threat.kind == ThreatKind::OpenThree);
    let mut lines: Vec<_> = threes.map(line_of).collect();
    lines.sort_unstable();
    lines.dedup();
    lines.len()
}
