//! Shares the root's moves among workers that have a table each, and merges what they find.
//!
//! All work on one depth at a time, so scores are only ever compared at equal depth. The last
//! depth's best move gets an exact score. The others must beat alpha, which is the best exact score
//! at this depth, or a guess until there is one; a bound from a guess that was too high is
//! searched again. The depth counts once no move can be better than the best.

use std::cmp::Reverse;

use super::MAX_DEPTH;
use super::score::{ALL_BUT_LOST, INFINITY, is_loss, is_proven, is_win};

/// The most that a move scores once it is known to lose, but not how soon.
const LOST: i32 = ALL_BUT_LOST - 1;
/// How far below the last depth's score alpha is guessed, besides an eighth of that score.
const GUESS_MARGIN: i32 = 40;

/// A move, by its index on the board, with its score and the depth at which it got that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Choice {
    pub point: usize,
    pub score: i32,
    pub depth: u32,
}

/// One call of `Engine::search_shard`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Task {
    pub worker: usize,
    pub moves: Vec<usize>,
    pub depth: u32,
    pub alpha: Option<i32>,
    /// The last depth's score.
    pub guess: i32,
}

/// What a task showed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Finding<'a> {
    /// None of its moves scores more.
    pub score: i32,
    /// The move with exactly that score, if one beat alpha.
    pub best: Option<usize>,
    /// Its moves that are not proven to lose.
    pub survivors: &'a [usize],
}

#[derive(Debug)]
struct Entry {
    point: usize,
    /// The worker that last searched it, whose table is warm.
    owner: Option<usize>,
    /// The most that it scores at any depth: a proof of loss stands.
    ceiling: i32,
    /// The most that it scores at this depth.
    bound: i32,
    /// Whether `bound` is its score.
    is_exact: bool,
}

impl Entry {
    fn is_lost(&self) -> bool {
        self.ceiling <= LOST
    }
}

/// The state of one search by several workers. It reads no clock: at the deadline, take
/// [`Split::choice`].
#[derive(Debug)]
pub(crate) struct Split {
    /// The move of `standing` first, then the others from the most promising.
    entries: Vec<Entry>,
    /// The best move of the last depth that counts.
    standing: Choice,
    depth: u32,
    last_depth: u32,
    workers: usize,
    running: Vec<Task>,
    is_finished: bool,
}

impl Split {
    /// Goes on from a short search by the worker `opener`, which chose `opening` and left `moves`
    /// unrefuted, in order of promise.
    pub fn new(
        opening: Choice,
        moves: &[usize],
        opener: usize,
        workers: usize,
        max_depth: Option<u32>,
    ) -> Self {
        let rivals = moves
            .iter()
            .copied()
            .filter(|&point| point != opening.point);
        let entries = std::iter::once(opening.point)
            .chain(rivals)
            .map(|point| Entry {
                point,
                owner: (point == opening.point).then_some(opener),
                ceiling: INFINITY,
                bound: INFINITY,
                is_exact: false,
            });
        let last_depth = max_depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH));
        Self {
            entries: entries.collect(),
            standing: opening,
            // The opening may have stopped within the last depth, which must then be done again.
            depth: opening.depth.saturating_add(1).min(last_depth),
            last_depth,
            workers: workers.max(1),
            running: Vec::new(),
            is_finished: false,
        }
    }

    /// Tasks for as many of the `idle` workers as there is work for.
    pub fn assign(&mut self, idle: &[usize]) -> Vec<Task> {
        let already_running = self.running.len();
        for may_take_over in [false, true] {
            for &worker in idle {
                let is_free = self.running.iter().all(|task| task.worker != worker);
                if is_free && !self.is_finished {
                    self.running.extend(self.next_task(worker, may_take_over));
                }
            }
        }
        self.running[already_running..].to_vec()
    }

    /// Takes the result of `worker`'s task. One from a worker that has been given up is dropped.
    pub fn report(&mut self, worker: usize, finding: Finding) {
        let Some(task) = self.take_task(worker) else {
            return;
        };
        for entry in self
            .entries
            .iter_mut()
            .filter(|entry| task.moves.contains(&entry.point))
        {
            if is_loss(finding.score) {
                entry.ceiling = entry.ceiling.min(finding.score);
            } else if !finding.survivors.contains(&entry.point) {
                entry.ceiling = entry.ceiling.min(LOST);
            }
            entry.owner = Some(worker);
            entry.bound = finding.score.min(entry.ceiling);
            entry.is_exact = finding.best == Some(entry.point);
        }
        self.count_depth();
    }

    /// Gives up on `worker`'s task, whose moves go to others.
    pub fn give_up(&mut self, worker: usize) {
        self.take_task(worker);
        for entry in &mut self.entries {
            entry.owner.take_if(|owner| *owner == worker);
        }
    }

    /// Whether there is nothing left to search.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Whether the move is forced or the result proven.
    pub fn is_settled(&self) -> bool {
        is_proven(self.standing.score) || self.entries[1..].iter().all(Entry::is_lost)
    }

    /// The move to play now: that of the last depth that counts, unless this depth shows a better.
    pub fn choice(&self) -> Choice {
        let Some(best) = self
            .best()
            .filter(|best| best.score >= self.entries[0].bound || is_win(best.score))
        else {
            return self.standing;
        };
        // A move that nothing is known of beats a proven loss.
        match self.entries.iter().find(|entry| !entry.is_lost()) {
            Some(entry) if best.score <= LOST => Choice {
                point: entry.point,
                score: ALL_BUT_LOST,
                ..self.standing
            },
            _ => best,
        }
    }

    /// The move of [`Split::choice`], then every other that is not known to lose.
    pub fn survivors(&self) -> Vec<usize> {
        let first = self.choice().point;
        let others = self
            .entries
            .iter()
            .filter(|entry| entry.point != first && !entry.is_lost());
        std::iter::once(first)
            .chain(others.map(|entry| entry.point))
            .collect()
    }

    /// The highest exact score at this depth. Of equals, the earliest in order.
    fn best(&self) -> Option<Choice> {
        let exact = self.entries.iter().filter(|entry| entry.is_exact);
        let entry = exact.min_by_key(|entry| Reverse(entry.bound))?;
        Some(Choice {
            point: entry.point,
            score: entry.bound,
            depth: self.depth,
        })
    }

    /// The next moves for `worker`: its own, or with `may_take_over` anyone's.
    fn next_task(&self, worker: usize, may_take_over: bool) -> Option<Task> {
        let best = self.best().map(|best| best.score);
        let last_score = self.standing.score;
        let alpha = best.unwrap_or((last_score - GUESS_MARGIN - last_score.abs() / 8).max(LOST));
        let is_running = |entry: &Entry| {
            self.running
                .iter()
                .any(|task| task.moves.contains(&entry.point))
        };
        let mut open = self.entries.iter().enumerate().filter(|(_, entry)| {
            entry.bound > alpha
                && (may_take_over || entry.owner == Some(worker))
                && !is_running(entry)
        });
        let (rank, first) = open.next()?;
        // Late moves cost less than a message, so they travel in ever larger batches.
        let more = open
            .take(rank * rank / (4 * self.workers))
            .map(|(_, entry)| entry.point);
        Some(Task {
            worker,
            moves: std::iter::once(first.point).chain(more).collect(),
            depth: self.depth,
            alpha: (rank > 0).then_some(alpha),
            guess: last_score,
        })
    }

    fn take_task(&mut self, worker: usize) -> Option<Task> {
        let index = self.running.iter().position(|task| task.worker == worker)?;
        Some(self.running.swap_remove(index))
    }

    /// Moves on to the next depth if no move can beat the best of this one.
    fn count_depth(&mut self) {
        let is_unbeaten =
            |best: &Choice| self.entries.iter().all(|entry| entry.bound <= best.score);
        let Some(best) = self.best().filter(is_unbeaten) else {
            return;
        };
        self.standing = best;
        // What still runs is beaten by an older bound, and must not be read as of the next depth.
        self.running.clear();
        self.entries
            .sort_by_key(|entry| Reverse(entry.is_exact.then_some(entry.bound)));
        for entry in &mut self.entries {
            (entry.bound, entry.is_exact) = (entry.ceiling, false);
        }
        self.is_finished = self.depth == self.last_depth || self.is_settled();
        self.depth += 1;
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
