//! The value of a quiet position: a sum of tuned terms, blended between middlegame and endgame.

pub(crate) mod attacks;
mod endgame;
mod features;
mod terms;
mod weights;

use cozy_chess::{Board, Color, Piece, Square};

use endgame::FULL_SCALE;
use terms::Tally;
pub use terms::{TERMS, Term, WEIGHT_COUNT};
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

/// Weights in the form that is quickest to sum. Each is one number, with the endgame's value in its
/// upper half.
pub struct Evaluator {
    weights: [i64; WEIGHT_COUNT],
    /// The sum of the terms that [`Tally::place`] counts.
    placements: [[i64; Square::NUM]; Piece::NUM],
}

impl Evaluator {
    /// Prepares `weights`.
    pub fn new(weights: &Weights) -> Self {
        let weights = (weights.0).map(|[early, late]| i64::from(early) + (i64::from(late) << 32));
        let placement = |piece, square| {
            let mut counts = [0; WEIGHT_COUNT];
            counts.place(piece, square);
            let worths = counts.iter().zip(&weights);
            worths
                .map(|(&count, weight)| i64::from(count) * weight)
                .sum()
        };
        Self {
            placements: Piece::ALL.map(|piece| Square::ALL.map(|square| placement(piece, square))),
            weights,
        }
    }

    /// The score in centipawns for the side to move.
    pub fn evaluate(&self, board: &Board) -> i32 {
        let for_white = endgame::against_bare_king(board).unwrap_or_else(|| {
            let mut sums = [(); 2].map(|()| Sum {
                evaluator: self,
                total: 0,
            });
            features::count(board, &mut sums);
            let lead = sums[0].total - sums[1].total;
            let (early, late) = (lead as i32, ((lead + (1 << 31)) >> 32) as i32);
            let [early_share, late_share] = shares(board);
            (early * early_share + late * late_share) / (OPENING_PHASE * FULL_SCALE)
        });
        let score = match board.side_to_move() {
            Color::White => for_white,
            Color::Black => -for_white,
        };
        score.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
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
    evaluator: &'a Evaluator,
    total: i64,
}

impl Tally for Sum<'_> {
    #[inline]
    fn add(&mut self, term: Term, index: usize, count: i32) {
        debug_assert!(index < term.len);
        self.total += self.evaluator.weights[term.start + index] * i64::from(count);
    }

    #[inline]
    fn place(&mut self, piece: Piece, square: Square) {
        self.total += self.evaluator.placements[piece as usize][square as usize];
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
