//! Finding the most even of many trials: search them all briefly, and the best ever more deeply.

use super::Coach;
use crate::search::SearchError;

/// One search of each of the trials that have looked most even so far.
pub(super) struct Round {
    pub trials: usize,
    pub nodes: u64,
    /// A lead below this ends the round.
    pub even_enough: Option<i32>,
}

impl Round {
    pub const fn new(trials: usize, nodes: u64) -> Self {
        Self {
            trials,
            nodes,
            even_enough: None,
        }
    }

    /// Rounds that start with `trials`, and have equal shares of `nodes`.
    pub fn sharing(trials: usize, nodes: u64) -> [Self; 4] {
        let counts = [trials, (trials / 5).clamp(8, 24), 5, 2];
        counts.map(|count| {
            let count = count.clamp(1, trials.max(1));
            Self::new(count, (nodes / 4 / count as u64).max(1))
        })
    }
}

impl Coach<'_> {
    /// The trial for which `lead`, given some nodes, is least, and that lead. There must be a trial.
    pub(super) fn narrow<T>(
        &mut self,
        trials: impl IntoIterator<Item = T>,
        rounds: &[Round],
        mut lead: impl FnMut(&mut Self, &mut T, u64) -> Result<i32, SearchError>,
    ) -> Result<(i32, T), SearchError> {
        let first = trials.into_iter().take(rounds[0].trials);
        let mut ranked: Vec<_> = first.map(|trial| (i32::MAX, trial)).collect();
        for round in rounds {
            ranked.truncate(round.trials);
            for index in 0..ranked.len() {
                let found = lead(self, &mut ranked[index].1, round.nodes)?;
                // A search that was cut short says less than the last round did.
                if self.monitor.is_cancelled() {
                    return Ok(ranked.swap_remove(0));
                }
                ranked[index].0 = found;
                if round.even_enough.is_some_and(|enough| found < enough) {
                    ranked.truncate(index + 1);
                    break;
                }
            }
            ranked.sort_by_key(|each| each.0);
        }
        Ok(ranked.swap_remove(0))
    }
}
