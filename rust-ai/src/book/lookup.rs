//! Finding a game's position in the book.

use super::advice::sort_best_first;
use super::key::in_turn;
use super::{Advice, Book, CENTRE, Choice, Entry, Key, SIZE};
use crate::board::{Point, Symmetry};
use crate::game::Game;
use crate::search::score::is_proven;

/// Stones this near the centre have room for a five and a point beyond it, in every direction. An
/// entry is used for a shifted position only if its stones are this near in both places.
const FREE_STONES: usize = 2;
/// The same for its moves, which then still have room for a five.
const FREE_MOVES: usize = 3;

impl Book {
    /// What the book has for `game`. Turning or mirroring the game does the same to the answer.
    pub fn look_up(&self, game: &Game) -> Option<Advice> {
        if game.rule() != self.rule || game.outcome().is_some() {
            return None;
        }
        let stones = in_turn(game)?;
        let (key, symmetries) = Key::orient(&stones);
        let entry = self.entry(&key).or_else(|| self.shifted(&key))?;
        let mut moves: Vec<_> = symmetries
            .flat_map(|symmetry| entry.moves_before(symmetry))
            .filter(|choice| game.foul_for_mover(choice.point).is_none())
            .collect();
        moves.sort_by_key(|choice| (choice.point, -choice.score));
        moves.dedup_by_key(|choice| choice.point);
        sort_best_first(&mut moves);
        (!moves.is_empty()).then_some(Advice {
            moves,
            depth: entry.depth,
            stones,
        })
    }

    /// The entry for `key`, in which a score that came from a later entry is no longer a bound.
    fn entry(&self, key: &Key) -> Option<Entry> {
        let mut entry = self.entries.get(key)?.clone();
        for choice in entry
            .moves
            .iter_mut()
            .filter(|choice| choice.is_upper_bound)
        {
            choice.is_upper_bound = choice.score == choice.own_score
                || !self.entries.contains_key(&key.after(choice.point));
        }
        Some(entry)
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
            let entry = self.entry(&other)?;
            let best = Advice::of_entry(&other, &entry).moves[0];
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
            sort_best_first(&mut moves);
            let first = moves.first()?;
            let keeps_best =
                (first.score, first.stubbornness()) == (best.score, best.stubbornness());
            keeps_best.then_some(Entry { moves, ..entry })
        })
    }
}

impl Entry {
    /// The moves as they lie in a position that `symmetry` takes to this entry's.
    fn moves_before(&self, symmetry: Symmetry) -> impl Iterator<Item = Choice> {
        self.moves.iter().map(move |&choice| Choice {
            point: symmetry.inverse().apply(choice.point, SIZE),
            ..choice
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
