//! Who ends up with each point, as playouts tell it, and so which stones are dead.

use fastrand::Rng;

use crate::board::{Board, Grid, Move, Point, Side};
use crate::playout;
use crate::score::Score;

const PROPOSAL_PLAYOUTS: u32 = 1000;
/// A point is settled if it ends the same way in this share of the playouts.
const SETTLED_SHARE: f32 = 0.8;

/// The stones that would most likely be captured if the game went on. The same position always gives
/// the same answer.
pub fn propose_dead(board: &Board) -> Vec<Point> {
    let mut ownership = Ownership::default();
    for side in Side::BOTH {
        let mut start = board.boxed();
        start.give_turn(side);
        ownership.sample(
            &start,
            PROPOSAL_PLAYOUTS / 2,
            &mut Rng::with_seed(side as u64),
        );
    }
    ownership.dead(board)
}

/// A tally of finished playouts.
#[derive(Debug, Clone)]
pub(crate) struct Ownership {
    /// How often each point was Black's, White's and neutral.
    counts: Box<Grid<[u32; 3]>>,
    playouts: u32,
}

impl Default for Ownership {
    fn default() -> Self {
        Self {
            counts: Box::new(Grid::filled([0; 3])),
            playouts: 0,
        }
    }
}

impl Ownership {
    /// Adds playouts from `start`.
    pub fn sample(&mut self, start: &Board, playouts: u32, rng: &mut Rng) {
        let (mut board, mut moves) = (start.boxed(), Vec::<Move>::new());
        let points: Vec<_> = start.points().collect();
        for _ in 0..playouts {
            *board = *start;
            moves.clear();
            playout::finish(&mut board, rng, &mut moves);
            self.add(&board, &points);
        }
    }

    /// Adds a finished playout, given all of the board's points, and returns Black's lead in area.
    pub fn add(&mut self, board: &Board, points: &[Point]) -> i32 {
        self.playouts += 1;
        let tally = |&point: &Point| {
            let slot = slot(playout::owner(board, point));
            self.counts[point][slot] += 1;
            [1, -1, 0][slot]
        };
        points.iter().map(tally).sum()
    }

    fn share(&self, point: Point, owner: Option<Side>) -> f32 {
        self.counts[point][slot(owner)] as f32 / self.playouts.max(1) as f32
    }

    /// From 1 where Black always has `point` to -1 where White does.
    pub fn balance(&self, point: Point) -> f32 {
        self.share(point, Some(Side::Black)) - self.share(point, Some(Side::White))
    }

    /// The chains whose points mostly go to the opponent.
    pub fn dead(&self, board: &Board) -> Vec<Point> {
        let is_lost = |stone, side: Side| {
            let excess = |each| self.share(each, Some(!side)) - 0.5;
            board
                .chain_stones(board.head(stone))
                .map(excess)
                .sum::<f32>()
                > 0.0
        };
        board
            .points()
            .filter(|&point| {
                board
                    .stone_at(point)
                    .is_some_and(|side| is_lost(point, side))
            })
            .collect()
    }

    /// The points that playing on may give to someone else than a count would now.
    pub fn unsettled(&self, board: &Board) -> Vec<Point> {
        let owners = Score::count(board, &self.dead(board), 0.0).owners;
        board
            .points()
            .filter(|&point| self.share(point, owners[point]) < SETTLED_SHARE)
            .collect()
    }
}

#[inline]
fn slot(owner: Option<Side>) -> usize {
    owner.map_or(2, |side| side as usize)
}
