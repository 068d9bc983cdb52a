//! The board, the komi and the stones that a game starts with.

use crate::board::{Board, MAX_SIZE, Point, Side};
use crate::problem::Problem;

const MAX_KOMI: f64 = 150.0;

/// What is fixed before the first move.
#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    /// From 2 to 19 lines.
    pub size: usize,
    /// Points added to White's score.
    pub komi: f64,
    /// The number of handicap stones, or 0. White gets a point back for each, as in Chinese rules.
    pub handicap: usize,
    /// The stones on the board, handicap stones included.
    pub stones: Vec<(Point, Side)>,
    /// Who moves first.
    pub first: Side,
}

impl Setup {
    /// An empty board with a komi of 7.5.
    pub fn even(size: usize) -> Self {
        Self {
            size,
            komi: 7.5,
            handicap: 0,
            stones: Vec::new(),
            first: Side::Black,
        }
    }

    /// Gives Black `count` stones on the star points, in GTP's order, and White the first move. A
    /// handicap of 0 or 1 places no stone.
    ///
    /// # Errors
    /// Fails if the board has too few star points.
    pub fn with_handicap(self, count: usize) -> Result<Self, Problem> {
        let size = self.size;
        let most = match size {
            9..=MAX_SIZE if size % 2 == 1 => 9,
            7..=MAX_SIZE => 4,
            _ => 1,
        };
        if count > most {
            return Err(Problem::BadHandicap {
                text: count.to_string(),
            });
        }
        if count < 2 {
            return Ok(self);
        }
        let near = if size < 12 { 2 } else { 3 };
        let (middle, far) = (size / 2, size - 1 - near);
        let corners = [(near, near), (far, far), (near, far), (far, near)];
        let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
        let centre = (count > 4 && count % 2 == 1).then_some((middle, middle));
        let outer = corners
            .into_iter()
            .chain(sides)
            .take(count - centre.iter().len());
        let points = outer
            .chain(centre)
            .filter_map(|(x, y)| Point::new(x, y, size));
        let stones = points.map(|point| (point, Side::Black)).collect();
        Ok(Self {
            handicap: count,
            stones,
            first: Side::White,
            ..self
        })
    }

    /// All that White gets besides area.
    pub fn compensation(&self) -> f64 {
        self.komi + self.handicap as f64
    }

    /// The position before the first move.
    pub(crate) fn board(&self) -> Result<Board, Problem> {
        if !(2..=MAX_SIZE).contains(&self.size) {
            return Err(Problem::BadSize {
                text: self.size.to_string(),
            });
        }
        if !(-MAX_KOMI..=MAX_KOMI).contains(&self.komi) {
            return Err(Problem::BadKomi {
                text: self.komi.to_string(),
            });
        }
        if self.handicap > self.stones.len() {
            return Err(Problem::BadHandicap {
                text: self.handicap.to_string(),
            });
        }
        let mut board = Board::new(self.size);
        for &(point, side) in &self.stones {
            let captures = board.victims(point, side).next().is_some();
            if !board.is_empty(point) || captures || board.is_suicide(point, side) {
                return Err(Problem::BadSetup {
                    point: point.to_string(),
                });
            }
            board.place(point, side);
        }
        board.give_turn(self.first);
        Ok(board)
    }
}
