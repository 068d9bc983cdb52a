//! Which of the book's moves the AI plays, at each level.

use std::cmp::Reverse;

use super::{Choice, Entry, Key};
use crate::board::Point;
use crate::search::score::{is_loss, is_proven};

/// From this level on, the AI knows the whole book and plays only its best moves.
const FIRST_STRONG_LEVEL: u32 = 7;
/// The moves that give a game its variety: a standard opening, and White's answer.
const OPENING_MOVES: usize = 4;
/// How much less stubborn than the best a move may be, for a strong level and for a weak one.
const STRONG_STUBBORNNESS_MARGIN: u32 = 1;
const WEAK_STUBBORNNESS_MARGIN: u32 = 20;

/// The book's moves for a position, as that lies on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    /// Best first and never empty, with every mirror image. Where every move loses, the best is
    /// the most stubborn.
    pub moves: Vec<Choice>,
    pub depth: u32,
    pub(super) stones: Vec<Point>,
}

impl Advice {
    /// An entry's moves as they lie in its key, without mirror images.
    pub fn of_entry(key: &Key, entry: &Entry) -> Self {
        let mut moves = entry.moves.clone();
        sort_best_first(&mut moves);
        Self {
            moves,
            depth: entry.depth,
            stones: key.moves().to_vec(),
        }
    }

    /// The moves that `level`, from 1 to 8, picks among. With none, it finds a move by itself.
    ///
    /// A weak level knows only a game's first moves, and of those only the ones beside a stone.
    pub fn playable(&self, level: u32) -> Vec<Choice> {
        let is_weak = level < FIRST_STRONG_LEVEL;
        if is_weak && self.stones.len() >= level as usize + 2 {
            return Vec::new();
        }
        let is_natural = |choice: &Choice| {
            let is_beside = |stone: &Point| stone.distance(choice.point) == 1;
            self.stones.is_empty() || self.stones.iter().any(is_beside)
        };
        let mut moves = self.moves.clone();
        moves.retain(|choice| !is_weak || is_natural(choice));
        if let Some(&best) = moves.first() {
            moves.retain(|choice| self.is_near(choice, &best, is_weak));
        }
        moves
    }

    /// One of the playable moves, at random.
    pub fn choose(&self, level: u32, rng: &mut fastrand::Rng) -> Option<Choice> {
        let moves = self.playable(level);
        (!moves.is_empty()).then(|| moves[rng.u32(..moves.len() as u32) as usize])
    }

    fn is_near(&self, choice: &Choice, best: &Choice, is_weak: bool) -> bool {
        if let (Some(own), Some(most)) = (choice.stubbornness(), best.stubbornness())
            && best.score < 0
        {
            let margin = match is_weak {
                true => WEAK_STUBBORNNESS_MARGIN,
                false => STRONG_STUBBORNNESS_MARGIN,
            };
            return own + margin >= most;
        }
        let lead = best.score.abs();
        let margin = if is_proven(best.score) {
            0
        } else if !is_weak {
            10 + lead / 25
        } else if self.stones.len() < OPENING_MOVES {
            // Any opening within a few points of win chance will do: a wide span of scores, where
            // one side is far ahead. Later, such a span at every move would give the lead away.
            (60 + lead / 10).max((lead - 500) * 3 / 4)
        } else {
            60 + lead / 10
        };
        // A loss whose stubbornness is not known is left to a search, which may find a better move.
        choice.score >= best.score - margin && !is_loss(choice.score)
    }
}

/// By stubbornness where that is known, and then by score. A move that a later entry has shown to
/// be ahead after all comes first.
pub(super) fn sort_best_first(moves: &mut [Choice]) {
    moves
        .sort_by_key(|choice| Reverse((choice.score.max(-1), choice.stubbornness(), choice.score)));
}
