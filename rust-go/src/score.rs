//! Area scoring: a side has its living stones, and the empty regions that only they touch.

use crate::board::{Board, Cell, Grid, Point, Side};

/// A counted position.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    /// Who has each point. A neutral point has no owner.
    pub owners: Grid<Option<Side>>,
    /// Black's area and White's.
    pub areas: [usize; 2],
    /// Black's lead, after the komi.
    pub margin: f64,
}

impl Score {
    pub(crate) fn count(board: &Board, dead: &[Point], compensation: f64) -> Self {
        let mut living = Grid::filled(None);
        board
            .points()
            .for_each(|point| living[point] = board.stone_at(point));
        dead.iter().for_each(|&point| living[point] = None);

        let (mut owners, mut is_seen) = (living, Grid::filled(false));
        for start in board.points().filter(|&point| living[point].is_none()) {
            if std::mem::replace(&mut is_seen[start], true) {
                continue;
            }
            let (mut region, mut visited, mut borders) = (vec![start], 0, [false; 2]);
            while let Some(&point) = region.get(visited) {
                visited += 1;
                for near in point.neighbours() {
                    if let Some(side) = living[near] {
                        borders[side as usize] = true;
                    } else if board.cell(near) != Cell::Edge && !is_seen[near] {
                        is_seen[near] = true;
                        region.push(near);
                    }
                }
            }
            let owner = sole_side(borders);
            region.into_iter().for_each(|point| owners[point] = owner);
        }
        let area = |side| {
            board
                .points()
                .filter(|&point| owners[point] == Some(side))
                .count()
        };
        let areas = Side::BOTH.map(area);
        Self {
            owners,
            areas,
            margin: areas[0] as f64 - areas[1] as f64 - compensation,
        }
    }

    /// The side that is ahead, unless it is a draw.
    pub fn winner(&self) -> Option<Side> {
        sole_side([self.margin > 0.0, self.margin < 0.0])
    }
}

/// The result as SGF and GTP write it: `B+3.5`, `W+12` or `0`.
impl std::fmt::Display for Score {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.winner() {
            Some(side) => write!(out, "{}+{}", side.letter(), self.margin.abs() as f32),
            None => out.write_str("0"),
        }
    }
}

/// The side whose flag is set, if just one is.
#[inline]
pub(crate) fn sole_side(flags: [bool; 2]) -> Option<Side> {
    match flags {
        [true, false] => Some(Side::Black),
        [false, true] => Some(Side::White),
        _ => None,
    }
}
