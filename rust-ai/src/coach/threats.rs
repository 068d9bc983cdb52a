//! The fours and open threes on a board. It needs no pattern table, so the page's own thread asks.

use std::collections::BTreeSet;

use serde::Serialize;

use super::numbers;
use crate::board::{Board, Direction, Point, Rule, Side, bits};
use crate::game::Game;
use crate::rules::{self, Goal, Line, points_along};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ThreatKind {
    /// One more stone makes five.
    Four,
    /// One more stone makes four in a row with a five at both ends, which no move then stops. For
    /// Black in Renju, that stone may make neither a foul nor a five.
    OpenThree,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Threat {
    pub kind: ThreatKind,
    /// In order along their line.
    pub stones: Vec<Point>,
    /// Where one more stone carries the threat out.
    pub points: Vec<Point>,
    /// Whether it is a four that wins at two points, and that no move stops.
    pub is_open: bool,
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
    let goal = rule.goal(side);
    let is_open_four = |line: Line| {
        line.run().count_ones() == 4 && line.five_points(goal) != 0 && line.blocks(goal) == 0
    };
    let mut found: Vec<Threat> = Vec::new();
    for direction in Direction::ALL {
        let line = Line::through(board, stone, direction, side);
        let (kind, ends) = match line.five_points(goal) {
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
                Some(threat) => {
                    threat.points.push(point);
                    threat.is_open = kind == ThreatKind::Four && line.blocks(goal) == 0;
                }
                None => found.push(Threat {
                    kind,
                    stones,
                    points: vec![point],
                    is_open: false,
                }),
            }
        }
    }
    found
}

/// If the side to move faces a four, the moves that leave it none to face, fouls included.
pub fn blocks(game: &Game) -> Option<Vec<Point>> {
    let (rule, us, them) = (game.rule(), game.to_move(), game.to_move().opponent());
    let faced = threats(game.board(), rule, them);
    let stone = faced
        .iter()
        .find(|threat| threat.kind == ThreatKind::Four)?
        .stones[0];
    let goal = rule.goal(them);
    let mut blocks = BTreeSet::new();
    for direction in Direction::ALL {
        let line = Line::through(game.board(), stone, direction, them);
        if line.five_points(goal) != 0 {
            blocks.extend(points_along(stone, direction, line.blocks(goal)));
        }
    }
    let stops_all = |&block: &Point| {
        let mut board = game.board().clone();
        board.place(block, us);
        count_five_points(&threats(&board, rule, them)) == 0
    };
    Some(blocks.into_iter().filter(stops_all).collect())
}

/// The five that the last move made without winning, as both its ends are closed. It is empty if
/// there is none.
pub fn closed_five(game: &Game) -> Vec<Point> {
    let Some(&stone) = game.moves().last().filter(|_| game.outcome().is_none()) else {
        return Vec::new();
    };
    let five = |direction| {
        let line = Line::through(game.board(), stone, direction, game.to_move().opponent());
        (line.wins(Goal::EXACT_FIVE)).then(|| points_along(stone, direction, line.run()).collect())
    };
    Direction::ALL
        .into_iter()
        .find_map(five)
        .unwrap_or_default()
}

/// Whether one move stops all the fours that `stone` is part of, of which there must be one.
pub(super) fn can_be_blocked(board: &Board, rule: Rule, stone: Point, side: Side) -> bool {
    let goal = rule.goal(side);
    let lines = Direction::ALL.map(|direction| Line::through(board, stone, direction, side));
    let mut fours = lines.into_iter().filter(|line| line.five_points(goal) != 0);
    fours.next().is_some_and(|line| line.blocks(goal) != 0) && fours.next().is_none()
}

/// How many points would make five.
pub(super) fn count_five_points(threats: &[Threat]) -> usize {
    let fours = threats
        .iter()
        .filter(|threat| threat.kind == ThreatKind::Four);
    let points: BTreeSet<_> = fours.flat_map(|four| &four.points).collect();
    points.len()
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
