//! Shares the root's moves among workers that have a table each, and merges what they find.
//!
//! The best move takes most of a search, so workers that wait for its score are mostly idle. Here
//! none waits. The leader searches every move, as it would alone. Each helper deepens a shard of
//! its own: the most promising moves, which give it an alpha, and a share of the others.
//!
//! Selective searches with different tables overlook different things, so even a helper with every
//! move adds strength. Its move is played if it beats the leader's at the same depth or deeper.

use std::cmp::Ordering;

use super::score::{ALL_BUT_LOST, is_loss, is_win};
use crate::board::Board;

/// The shard that holds every move.
const LEADER: usize = 0;
/// How many of the first moves are in every shard.
const COMMON_MOVES: usize = 2;

/// A move, by its index on the board, with its score and the depth at which it got that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Choice {
    pub point: usize,
    pub score: i32,
    pub depth: u32,
}

/// One report of a shard's search.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Finding<'a> {
    pub choice: Choice,
    /// The chosen move, then the shard's others that are not known to lose.
    pub survivors: &'a [usize],
    /// Whether more time would not change the shard's choice.
    pub settled: bool,
}

#[derive(Debug)]
struct Shard {
    moves: Vec<usize>,
    choice: Option<Choice>,
}

/// The state of one search by several workers. It reads no clock: at the deadline, take
/// [`Split::choice`].
#[derive(Debug)]
pub(crate) struct Split {
    /// The leader's, which always has a choice, then the helpers'.
    shards: Vec<Shard>,
    /// The moves that no shard has refuted, in the leader's order.
    survivors: Vec<usize>,
    /// The moves near the stones.
    near: Vec<usize>,
    leader_is_settled: bool,
}

impl Split {
    /// Divides the moves of the leader's `first` report among at most `helpers`.
    pub fn new(board: &Board, first: Finding, helpers: usize) -> Self {
        let moves = first.survivors;
        let (common, rest) = moves.split_at(COMMON_MOVES.min(moves.len()));
        let helpers = match first.settled {
            true => 0,
            false => helpers.min(rest.len().max(1)),
        };
        let leader = Shard {
            moves: moves.to_vec(),
            choice: Some(first.choice),
        };
        let shares = (0..helpers).map(|helper| {
            let share = rest.iter().skip(helper).step_by(helpers);
            Shard {
                moves: common.iter().chain(share).copied().collect(),
                choice: None,
            }
        });
        let near = board.points_near_stones().into_iter();
        Self {
            shards: std::iter::once(leader).chain(shares).collect(),
            survivors: moves.to_vec(),
            near: near.map(|point| board.index_of(point)).collect(),
            leader_is_settled: first.settled,
        }
    }

    /// The moves of each shard, the leader's first.
    pub fn shards(&self) -> impl Iterator<Item = &[usize]> {
        self.shards.iter().map(|shard| shard.moves.as_slice())
    }

    /// Takes a report of the shard at `index`. A refutation stands, whatever later reports say.
    pub fn report(&mut self, index: usize, finding: Finding) {
        let Shard { moves, choice } = &mut self.shards[index];
        *choice = Some(finding.choice);
        // A search in which every move loses still chooses one.
        let lost = is_loss(finding.choice.score).then_some(finding.choice.point);
        self.survivors.retain(|point| {
            !moves.contains(point) || (finding.survivors.contains(point) && Some(*point) != lost)
        });
        if index == LEADER {
            self.leader_is_settled = finding.settled;
            let rank = |point: &usize| finding.survivors.iter().position(|other| other == point);
            self.survivors.sort_by_cached_key(rank);
        }
    }

    /// The move to play now, and the shard that it comes from.
    ///
    /// The fastest proven win comes first, then a move that nobody has refuted, then one that its
    /// own search has hope for, then the most support. The leader wins a tie; depth and then score
    /// decide among helpers.
    pub fn choice(&self) -> (usize, Choice) {
        let latest = |(index, shard): (usize, &Shard)| Some((index, shard.choice?));
        let rank = |&(index, choice): &(usize, Choice)| {
            let leads = index == LEADER;
            let holds = self.survivors.contains(&choice.point);
            (
                is_win(choice.score).then_some(choice.score),
                leads && self.leader_is_settled,
                holds,
                holds && choice.score > ALL_BUT_LOST,
                holds.then(|| self.support(choice.point)),
                leads,
                (choice.depth, choice.score),
            )
        };
        let choices = self.shards.iter().enumerate().filter_map(latest);
        let (index, best) = choices.max_by_key(rank).expect("the leader has a choice");
        if self.survivors.is_empty() || self.survivors.contains(&best.point) {
            return (index, best);
        }
        // A near move that nothing is known of beats a proven loss. A far one would only lose sooner.
        let may_hold =
            |point: &usize| self.near.contains(point) || !self.near.contains(&best.point);
        let untried = self.survivors.iter().copied().find(may_hold);
        let last_resort = Choice {
            point: untried.unwrap_or(best.point),
            score: ALL_BUT_LOST,
            ..best
        };
        (index, last_resort)
    }

    /// Whether the move is forced or the result proven.
    pub fn is_settled(&self) -> bool {
        self.leader_is_settled || is_win(self.choice().1.score)
    }

    /// The move of [`Split::choice`], then every other that is not known to lose.
    pub fn survivors(&self) -> Vec<usize> {
        let first = self.choice().1.point;
        let others = self.survivors.iter().filter(|&&point| point != first);
        std::iter::once(first).chain(others.copied()).collect()
    }

    /// How many more helpers prefer `point` to the leader's move than the reverse. One helper in
    /// many will differ by chance, so those that agree with the leader have a say too.
    fn support(&self, point: usize) -> i32 {
        let led = self.shards[LEADER].choice.expect("the leader has a choice");
        let vote = |shard: &Shard| {
            let own = shard.choice.filter(|_| shard.moves.contains(&point))?;
            // Scores are compared only at equal depth. A deeper shard that holds both moves has
            // made the comparison itself.
            match own.depth.cmp(&led.depth) {
                Ordering::Less => None,
                _ if own.point == led.point => Some(-1),
                _ if own.point != point => None,
                Ordering::Equal => (own.score > led.score).then_some(1),
                Ordering::Greater => shard.moves.contains(&led.point).then_some(1),
            }
        };
        match point == led.point {
            true => 0,
            false => self.shards[1..].iter().filter_map(vote).sum(),
        }
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
