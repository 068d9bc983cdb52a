//! The value of a quiet position: a sum of tuned terms, blended between middlegame and endgame.

pub(crate) mod attacks;
mod endgame;
mod features;
mod terms;
mod weights;

use cozy_chess::{Board, Color, Piece};

use endgame::FULL_SCALE;
pub use terms::WEIGHT_COUNT;
use terms::{Tally, Term};
pub use weights::Weights;

/// No evaluation is further from zero, so none is taken for a mate.
pub(crate) const MAX_EVALUATION: i32 = 20_000;
/// The lead that multiplies the odds of winning by e. Tuning fits the weights to this scale.
pub const CENTIPAWNS_PER_LOGIT: f64 = 170.0;
const OPENING_PHASE: i32 = 24;

/// The textbook value of a piece in centipawns, for exchanges and move order.
pub fn piece_value(piece: Piece) -> i32 {
    [100, 300, 300, 500, 900, 0][piece as usize]
}

/// The expected result, from 0 to 1, of the side that has `score`.
pub fn win_chance(score: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / CENTIPAWNS_PER_LOGIT).exp())
}

/// The score in centipawns for the side to move.
pub fn evaluate(board: &Board, weights: &Weights) -> i32 {
    let for_white = endgame::against_bare_king(board).unwrap_or_else(|| {
        let mut sums = [(); 2].map(|()| Sum {
            weights,
            total: [0; 2],
        });
        features::count(board, &mut sums);
        let [early, late] = [0, 1].map(|stage| sums[0].total[stage] - sums[1].total[stage]);
        let [early_share, late_share] = shares(board);
        (early * early_share + late * late_share) / (OPENING_PHASE * FULL_SCALE)
    });
    let sign = if board.side_to_move() == Color::White {
        1
    } else {
        -1
    };
    (sign * for_white).clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

/// How much the middlegame's and the endgame's weights count.
fn shares(board: &Board) -> [i32; 2] {
    let count = |piece| board.pieces(piece).len() as i32;
    let minors = count(Piece::Knight) + count(Piece::Bishop);
    let phase = (minors + 2 * count(Piece::Rook) + 4 * count(Piece::Queen)).min(OPENING_PHASE);
    let scale = endgame::scale(board);
    [phase * scale, (OPENING_PHASE - phase) * scale]
}

struct Sum<'a> {
    weights: &'a Weights,
    total: [i32; 2],
}

impl Tally for Sum<'_> {
    #[inline]
    fn add(&mut self, term: Term, index: usize, count: i32) {
        debug_assert!(index < term.len);
        let [early, late] = self.weights.0[term.start + index];
        self.total[0] += i32::from(early) * count;
        self.total[1] += i32::from(late) * count;
    }
}

impl Tally for [i32; WEIGHT_COUNT] {
    fn add(&mut self, term: Term, index: usize, count: i32) {
        self[term.start + index] += count;
    }
}

/// White's evaluation of a position as a linear function of the weights, for tuning.
pub struct Trace {
    /// A weight's index, and White's count of it less Black's, wherever that is not zero.
    pub counts: Vec<(u16, i16)>,
    /// The factors of the middlegame's and the endgame's sums.
    pub shares: [f32; 2],
}

impl Trace {
    /// `None` for a position whose evaluation does not use the weights.
    pub fn new(board: &Board) -> Option<Self> {
        if endgame::against_bare_king(board).is_some() {
            return None;
        }
        let mut counts = [[0; WEIGHT_COUNT]; 2];
        features::count(board, &mut counts);
        let leads = (0..WEIGHT_COUNT)
            .map(|index| (index as u16, (counts[0][index] - counts[1][index]) as i16));
        Some(Self {
            counts: leads.filter(|&(_, lead)| lead != 0).collect(),
            shares: shares(board).map(|share| share as f32 / (OPENING_PHASE * FULL_SCALE) as f32),
        })
    }
}
