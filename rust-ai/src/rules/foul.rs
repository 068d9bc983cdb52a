//! Renju's forbidden points.
//!
//! As RIF defines it, a three is real only if one more stone makes it a straight four, and that
//! stone neither makes five at the same time nor is forbidden. The test is therefore recursive.

use super::line::{Goal, Line, points_along};
use crate::board::{Board, Direction, MARGIN, Point, Side, bits};

/// Why a point is forbidden. Where several reasons hold, the first of these is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum FoulKind {
    /// Six or more in a row.
    Overline,
    /// Two fours, on one line or on two.
    DoubleFour,
    /// Two threes that can each become a straight four.
    DoubleThree,
}

/// A point that Black may not play, with the reason.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Foul {
    /// The forbidden point.
    pub point: Point,
    /// The rule that it breaks.
    pub kind: FoulKind,
    /// The stones of each overline, four or three, in order and with `point` among them.
    pub lines: Vec<Vec<Point>>,
}

/// Whether Black may not play the empty `point`. Does not allocate.
pub(crate) fn is_forbidden(board: &Board, point: Point) -> bool {
    Trial::first(board, point).foul().is_some()
}

/// Whether a straight four that Black would make at the empty `point` shows its three to be real.
pub(crate) fn confirms_three(board: &Board, point: Point) -> bool {
    Trial::first(board, point).confirms_three()
}

/// The foul that Black would commit at the empty `point`.
pub(crate) fn explain_foul(board: &Board, point: Point) -> Option<Foul> {
    let trial = Trial::first(board, point);
    let kind = trial.foul()?;
    let mut lines = Vec::new();
    for direction in Direction::ALL {
        let line = trial.line(direction);
        let joined_by = |bit| line.with_stone(bit).run() & line.own;
        let mut masks: Vec<u32> = match kind {
            FoulKind::Overline => line.is_overline().then(|| line.run()).into_iter().collect(),
            FoulKind::DoubleFour => bits(line.five_points(Goal::EXACT_FIVE))
                .map(joined_by)
                .collect(),
            FoulKind::DoubleThree => trial
                .extension_of_three(direction)
                .map(joined_by)
                .into_iter()
                .collect(),
        };
        masks.dedup();
        lines.extend(
            masks
                .into_iter()
                .map(|mask| points_along(point, direction, mask).collect()),
        );
    }
    Some(Foul { point, kind, lines })
}

/// A black stone imagined on the board, on top of those imagined before it.
struct Trial<'a> {
    board: &'a Board,
    point: Point,
    before: Option<&'a Trial<'a>>,
}

impl<'a> Trial<'a> {
    fn first(board: &'a Board, point: Point) -> Self {
        Self {
            board,
            point,
            before: None,
        }
    }

    fn line(&self, direction: Direction) -> Line {
        let mut line = Line::through(self.board, self.point, direction, Side::Black);
        let (own_line, own_bit) = self.point.on_line(direction);
        for earlier in std::iter::successors(self.before, |trial| trial.before) {
            let (other_line, other_bit) = earlier.point.on_line(direction);
            if other_line == own_line && other_bit.abs_diff(own_bit) <= MARGIN {
                line = line.with_stone(other_bit + MARGIN - own_bit);
            }
        }
        line
    }

    fn foul(&self) -> Option<FoulKind> {
        let lines = Direction::ALL.map(|direction| self.line(direction));
        if lines.iter().any(|line| line.wins(Goal::EXACT_FIVE)) {
            return None;
        }
        if lines.iter().any(|line| line.is_overline()) {
            return Some(FoulKind::Overline);
        }
        if lines.iter().map(|line| line.renju_fours()).sum::<u32>() >= 2 {
            return Some(FoulKind::DoubleFour);
        }
        // Counting the apparent threes first spares most calls the recursion.
        let apparent = lines.iter().filter(|line| line.straight_four_points() != 0);
        let mut real = Direction::ALL
            .into_iter()
            .filter_map(|direction| self.extension_of_three(direction));
        (apparent.count() >= 2 && real.nth(1).is_some()).then_some(FoulKind::DoubleThree)
    }

    /// Whether play goes on after this stone: it makes neither a five nor a foul.
    fn confirms_three(&self) -> bool {
        let makes_five = |direction| self.line(direction).wins(Goal::EXACT_FIVE);
        !Direction::ALL.into_iter().any(makes_five) && self.foul().is_none()
    }

    /// The bit of a move that makes this line a straight four, if the line holds a real three.
    fn extension_of_three(&self, direction: Direction) -> Option<usize> {
        bits(self.line(direction).straight_four_points()).find(|&bit| {
            let next = Trial {
                board: self.board,
                point: self.point.step(direction, bit as i32 - MARGIN as i32),
                before: Some(self),
            };
            next.confirms_three()
        })
    }
}
