//! One depth of some root moves, for callers that share out a search in their own way.

use super::report::{Limits, Line, Report, SearchError};
pub(crate) use super::root::Pass;
use super::score::INFINITY;
use super::table::Bound;
use super::{Engine, MAX_DEPTH};
use crate::game::Game;
use crate::monitor::Monitor;

/// What a shard's search showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) enum ShardBound {
    /// The best move beats alpha, and this is its score.
    Exact,
    /// No move beats alpha, or the score.
    AtMost,
    /// The search was stopped, and the score means nothing.
    Aborted,
}

#[derive(Debug, Clone)]
pub(crate) struct ShardResult {
    pub report: Report,
    pub bound: ShardBound,
}

impl Engine {
    /// Searches `limits.moves` once, for the best that beats the alpha of `pass`.
    pub(crate) fn search_shard(
        &mut self,
        game: &Game,
        pass: Pass,
        limits: &Limits,
        monitor: &mut dyn Monitor,
    ) -> Result<ShardResult, SearchError> {
        let mut tree = self.tree(game, limits, None, monitor)?;
        let mut moves = tree.root_moves(&limits.moves)?;
        if moves.is_empty() {
            return Err(SearchError::NoLegalMove);
        }
        moves.sort_by_key(|root_move| {
            limits
                .moves
                .iter()
                .position(|&point| point == root_move.point)
        });
        let depth = pass.depth.clamp(1, MAX_DEPTH);
        let alpha = pass.alpha.map(|alpha| alpha.clamp(-INFINITY, INFINITY - 1));
        let (score, bound) = tree.search_root(
            &mut moves,
            Pass {
                depth,
                alpha,
                ..pass
            },
        );
        let bound = match bound {
            _ if tree.meter.is_stopped() => ShardBound::Aborted,
            Bound::AtMost => ShardBound::AtMost,
            Bound::Exact | Bound::AtLeast => ShardBound::Exact,
        };
        let score = if bound == ShardBound::Aborted {
            0
        } else {
            score
        };
        let line = tree.line_of(&mut moves[0]);
        let survivors = moves.iter().filter(|root_move| !root_move.is_lost());
        let report = Report {
            best: moves[0].point,
            score,
            depth,
            nodes: tree.meter.nodes(),
            time_ms: tree.meter.elapsed_ms(),
            lines: vec![Line { score, ..line }],
            heatmap: Vec::new(),
            root_moves: survivors.map(|root_move| root_move.point).collect(),
            settled: false,
        };
        Ok(ShardResult { report, bound })
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;
    use crate::board::Rule;
    use crate::monitor::Untimed;
    use crate::search::score::{is_win, result_in};
    use crate::testing::game;

    #[test]
    fn a_wrong_guess_still_gives_a_score_or_a_true_bound() {
        // Black wins by threes, so every window short of a win must be widened.
        let won = game(Rule::Freestyle, "h8a1i8o1j9a15j10o15");
        let search = |alpha, guess| {
            let pass = Pass {
                depth: 12,
                alpha,
                guess: Some(guess),
            };
            let shard = Engine::new(1 << 18)
                .search_shard(&won, pass, &Limits::default(), &mut Untimed)
                .unwrap();
            (shard.bound, is_win(shard.report.score))
        };
        for guess in [i32::MIN, -900, 0, 3_999, i32::MAX] {
            assert_eq!(search(None, guess), (ShardBound::Exact, true));
            assert_eq!(search(Some(100), guess), (ShardBound::Exact, true));
            assert_eq!(search(Some(result_in(3, 0)), guess).0, ShardBound::AtMost);
        }
    }
}
