//! Whether a threat wins by force, which names the move that starts a VCF or a VCT.

use super::{Coach, Tactic, after};
use crate::board::Point;
use crate::game::Game;
use crate::pattern::{Position, Threat};
use crate::solve::{Budget, Method, Solver, Verdict};

/// For each defence. A longer win is missed, and its move keeps the name of its shape.
pub(super) const NAMING_NODES: u64 = 25_000;
const TABLE_BYTES: usize = 1 << 20;

impl Coach<'_> {
    /// The name of the last move of `game`, if it has one.
    pub fn name_last_move(&mut self, game: &Game) -> Option<Tactic> {
        let mut before = game.clone();
        let point = before.undo()?;
        let shape = Tactic::of(&before, point);
        use Tactic::{BrokenFour, CounterFour, Four, OpenThree};
        if !matches!(shape, Four | BrokenFour | CounterFour | OpenThree) {
            return Some(shape);
        }
        let Some(method) = self.winning_threat(game, NAMING_NODES) else {
            return Some(shape);
        };
        let had_moved = before.undo().is_some() && !before.moves().is_empty();
        let earlier = had_moved
            .then(|| self.winning_threat(&before, NAMING_NODES))
            .flatten();
        Some(match (earlier, method) {
            (None | Some(Method::Vct), Method::Vcf) => Tactic::StartsVcf,
            (None, Method::Vct) => Tactic::StartsVct,
            _ => shape,
        })
    }

    /// How the side that has just moved wins, if it has a threat and beats every answer to it.
    pub(super) fn winning_threat(&mut self, game: &Game, nodes: u64) -> Option<Method> {
        let position = Position::new(game);
        let defender = game.to_move();
        if position.has(defender, Threat::Five) {
            return None;
        }
        if let Some(blocks) = position.blocks() {
            let mut legal = blocks
                .iter()
                .filter(|&block| position.is_legal(defender, block));
            return legal.try_fold(Method::Vcf, |hardest, block| {
                let method = self.forced_win(&after(game, block), nodes)?;
                Some(if method == Method::Vct {
                    method
                } else {
                    hardest
                })
            });
        }
        let mut defences = position
            .defences()?
            .0
            .into_iter()
            .filter(|&point| position.is_legal(defender, point));
        defences
            .all(|point| self.forced_win(&after(game, point), nodes).is_some())
            .then_some(Method::Vct)
    }

    /// The simplest way for the side to move to win, if the solver finds one in `nodes`.
    pub(super) fn forced_win(&mut self, game: &Game, nodes: u64) -> Option<Method> {
        let mut methods = [Method::Vcf, Method::Vct].into_iter();
        methods.find(|&method| self.winning_line(game, method, nodes).is_some())
    }

    pub(super) fn winning_line(
        &mut self,
        game: &Game,
        method: Method,
        nodes: u64,
    ) -> Option<Vec<Point>> {
        let budget = Budget {
            nodes: Some(nodes),
            time_ms: None,
        };
        let solution = Solver::new(TABLE_BYTES).solve(game, method, &budget, self.monitor);
        match solution.ok()?.verdict {
            Verdict::Win(line) => Some(line),
            Verdict::None | Verdict::Unknown => None,
        }
    }
}
