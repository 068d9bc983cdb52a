//! Finding a game's position in the book, and choosing among its moves.

use super::key::in_turn;
use super::{Book, CENTRE, Choice, Entry, Key, SIZE};
use crate::board::{Point, Symmetry};
use crate::game::Game;
use crate::search::score::{is_loss, is_proven};

/// Stones this near the centre have room for a five and a point beyond it, in every direction. An
/// entry is used for a shifted position only if its stones are this near in both places.
const FREE_STONES: usize = 2;
/// The same for its moves, which then still have room for a five.
const FREE_MOVES: usize = 3;
/// The moves that give a game its variety: a standard opening, and White's answer.
const OPENING_MOVES: usize = 4;

/// The book's moves for a position, as that lies on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    /// Best first and never empty, with every mirror image.
    pub moves: Vec<Choice>,
    pub depth: u32,
    stones: usize,
}

impl Advice {
    /// The moves that are as good as the best, or nearly. There are none if every move of the book
    /// loses: a search may find one that it left out.
    pub fn playable(&self) -> &[Choice] {
        let best = self.moves[0].score;
        let lead = best.abs();
        let near = 20 + lead / 10;
        let margin = if is_proven(best) {
            0
        } else if self.stones < OPENING_MOVES {
            // Any opening within about 3 points of win chance will do: a wide span of scores, where
            // one side is far ahead. Later, such a span at every move would give the lead away.
            near.max((lead - 500) * 3 / 4)
        } else {
            near
        };
        let is_playable = |choice: &Choice| choice.score >= best - margin && !is_loss(choice.score);
        &self.moves[..self.moves.partition_point(is_playable)]
    }

    /// One of the playable moves, at random.
    pub fn choose(&self, rng: &mut fastrand::Rng) -> Option<Choice> {
        let moves = self.playable();
        (!moves.is_empty()).then(|| moves[rng.u32(..moves.len() as u32) as usize])
    }
}

impl Book {
    /// What the book has for `game`. Turning or mirroring the game does the same to the answer.
    pub fn look_up(&self, game: &Game) -> Option<Advice> {
        if game.rule() != self.rule || game.outcome().is_some() {
            return None;
        }
        let (key, symmetries) = Key::orient(&in_turn(game)?);
        let entry = self
            .entries
            .get(&key)
            .cloned()
            .or_else(|| self.shifted(&key))?;
        let mut moves: Vec<_> = symmetries
            .flat_map(|symmetry| entry.moves_before(symmetry))
            .filter(|choice| game.foul_for_mover(choice.point).is_none())
            .collect();
        moves.sort_by_key(|choice| (choice.point, -choice.score));
        moves.dedup_by_key(|choice| choice.point);
        moves.sort_by_key(|choice| -choice.score);
        (!moves.is_empty()).then_some(Advice {
            moves,
            depth: entry.depth,
            stones: key.ply(),
        })
    }

    /// An entry for `key` from the same stones elsewhere in the centre, the nearest place first.
    fn shifted(&self, key: &Key) -> Option<Entry> {
        let is_free = |stones: &[Point]| {
            stones
                .iter()
                .all(|stone| stone.distance(CENTRE) <= FREE_STONES)
        };
        if !is_free(key.moves()) {
            return None;
        }
        let reach = 2 * FREE_STONES as isize;
        let mut shifts: Vec<_> = (-reach..=reach)
            .flat_map(|down| (-reach..=reach).map(move |right| (down, right)))
            .collect();
        shifts.sort_by_key(|(down, right)| down * down + right * right);
        shifts.into_iter().find_map(|(down, right)| {
            let stones: Vec<_> = key
                .moves()
                .iter()
                .map(|&stone| shift(stone, down, right))
                .collect();
            let (other, symmetries) = is_free(&stones).then(|| Key::orient(&stones))?;
            let entry = self.entries.get(&other)?;
            let best = entry.moves[0].score;
            // A proof may use the whole board, so it holds only where it was found.
            let carries_over = |choice: &Choice| {
                choice.point.distance(CENTRE) <= FREE_MOVES && !is_proven(choice.score)
            };
            let mut moves: Vec<_> = symmetries
                .flat_map(|symmetry| entry.moves_before(symmetry))
                .filter(carries_over)
                .map(|choice| Choice {
                    point: shift(choice.point, -down, -right),
                    ..choice
                })
                .filter(carries_over)
                .collect();
            moves.sort_by_key(|choice| -choice.score);
            (moves.first()?.score == best).then_some(Entry {
                moves,
                depth: entry.depth,
            })
        })
    }
}

impl Entry {
    /// The moves as they lie in a position that `symmetry` takes to this entry's.
    fn moves_before(&self, symmetry: Symmetry) -> impl Iterator<Item = Choice> {
        self.moves
            .iter()
            .map(move |&Choice { point, score }| Choice {
                point: symmetry.inverse().apply(point, SIZE),
                score,
            })
    }
}

/// The result must be on the board: from within [`FREE_MOVES`] of the centre, it is.
fn shift(point: Point, down: isize, right: isize) -> Point {
    Point::new(
        point.row().wrapping_add_signed(down),
        point.col().wrapping_add_signed(right),
    )
}
