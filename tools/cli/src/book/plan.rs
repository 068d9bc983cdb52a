//! Which positions to search next: those that a game is most likely to reach.
//!
//! The book's side plays its best moves. Its opponent mostly plays what a short search prefers, and
//! otherwise strays as a person does. Games start from the empty board or from a standard opening.

use std::collections::BTreeMap;

use gomoku_ai::board::Rule;
use gomoku_ai::book::{Advice, Book, CENTRE, Choice, DECISIVE, Entry, Key, Opening};
use gomoku_ai::coach::Level;
use gomoku_ai::eval::win_chance;
use gomoku_ai::search::win_in;

/// The score, in an even position, that makes a move e times less likely: the book's, and others'.
const BOOK_TEMPERATURE: f64 = 20.0;
const PEOPLE_TEMPERATURE: f64 = 70.0;
/// The share of the opponent's moves that a short search predicts.
const PREDICTED: f64 = 0.75;
/// The most attention that the book's runner-up gets, in case it is the better move after all.
const RUNNER_UP: f64 = 0.4;
/// The share of games that stay in the book at each move, and do not play one that it leaves out.
const STAYING: f64 = 0.85;
/// A win of so few plies needs no book: any search finds it.
const SHORT_WIN: i32 = 15;

/// A position, and the games that reach it with the book as Black and as White, for each game that
/// starts from the empty board.
pub type Start = (Key, [f64; 2]);

/// The standard openings and the positions on the way to them, as far as the settings reach.
pub fn openings(book: &Book) -> Vec<Start> {
    let lines = Opening::all().flat_map(|opening| (0..=3).map(move |ply| (opening.moves(), ply)));
    let is_allowed = |key: &Key| {
        let is_near = key
            .moves()
            .iter()
            .all(|stone| stone.distance(CENTRE) <= book.settings.radius);
        is_near && key.ply() < book.settings.max_ply
    };
    let keys = lines.map(|(moves, ply)| Key::of(&moves[..ply]));
    let games = |key: &Key| match (key.ply(), book.rule) {
        (0, _) => 1.0,
        // Renju's opening rules start every game from one of them.
        (3, Rule::Renju) => 0.6 * interest(book, key),
        (3, _) => 0.04 * interest(book, key),
        _ => 0.0,
    };
    keys.filter(is_allowed)
        .map(|key| (key, [games(&key); 2]))
        .collect()
}

/// From 1 for an even opening to 0 for a decided one, where the book cannot change the result.
fn interest(book: &Book, key: &Key) -> f64 {
    let lead = book
        .entries
        .get(key)
        .map_or(0, |entry| entry.moves[0].score);
    // This is the slope of the win chance: what a move that is a little better gains.
    4.0 * win_chance(lead) * win_chance(-lead)
}

/// The positions not yet in `book` that its moves lead to from `starts`: the standard openings,
/// and then the likeliest first. Lines end at a position that `is_foreign`.
pub fn pending(book: &Book, starts: &[Start], is_foreign: impl Fn(&Key) -> bool) -> Vec<Start> {
    // Keys order by their stones, so all the ways to a position are known before its turn.
    let mut reached: BTreeMap<_, _> = starts.iter().copied().collect();
    let mut pending = Vec::new();
    while let Some((key, games)) = reached.pop_first() {
        if is_foreign(&key) {
            continue;
        }
        let Some(entry) = book.entries.get(&key) else {
            pending.push((key, games));
            continue;
        };
        let is_short = |choice: &Choice| win_in(choice.score).is_some_and(|n| n.abs() <= SHORT_WIN);
        if key.ply() + 1 >= book.settings.max_ply || is_short(&entry.moves[0]) {
            continue;
        }
        let shares = [0, 1].map(|side| match key.ply() % 2 == side {
            true => book_shares(book, &key, entry),
            false => opponent_shares(entry),
        });
        for (rank, choice) in entry.moves.iter().enumerate() {
            if !is_short(choice) && choice.point.distance(CENTRE) <= book.settings.radius {
                let known = reached.entry(key.after(choice.point)).or_default();
                *known =
                    [0, 1].map(|side| known[side] + STAYING * games[side] * shares[side][rank]);
            }
        }
    }
    let urgency = |(key, games): &Start| match Opening::passes_through(key) {
        true => f64::INFINITY,
        false => games[0] + games[1],
    };
    let mut ranked: Vec<_> = pending
        .iter()
        .map(|start| (urgency(start), *start))
        .collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, start)| start).collect()
}

/// How much of the book's own play goes through each move.
fn book_shares(book: &Book, key: &Key, entry: &Entry) -> Vec<f64> {
    let best = entry.moves[0].score;
    let playable = Advice::of_entry(key, entry).playable(Level::FULL_STRENGTH);
    let share = |choice: &Choice| {
        if win_in(best).is_some_and(|plies| plies > 0) {
            0.0
        } else if playable.contains(choice) {
            1.0 / playable.len() as f64
        } else if choice.resistance.is_some() || book.entries.contains_key(&key.after(choice.point))
        {
            0.0
        } else {
            // The best move may have fallen only because it was searched deeper. An entry will tell.
            let hope = choice.score.max(choice.own_score).min(best);
            RUNNER_UP * likelihood(hope, best, BOOK_TEMPERATURE)
        }
    };
    entry.moves.iter().map(share).collect()
}

fn opponent_shares(entry: &Entry) -> Vec<f64> {
    let best = entry.moves[0].score;
    let weight = |choice: &Choice| likelihood(choice.score, best, PEOPLE_TEMPERATURE);
    let total: f64 = entry.moves.iter().map(weight).sum();
    let share = |choice: &Choice| {
        PREDICTED * f64::from(choice.appeal) / 100.0 + (1.0 - PREDICTED) * weight(choice) / total
    };
    entry.moves.iter().map(share).collect()
}

/// Of a move with `score`, where the best move's is 1.
fn likelihood(score: i32, best: i32, temperature: f64) -> f64 {
    let [score, best] = [score, best].map(|score| f64::from(score.clamp(-DECISIVE, DECISIVE)));
    // Scores spread out as a position grows lopsided.
    ((score - best) / (temperature * (1.0 + best.abs() / 400.0))).exp()
}

#[cfg(test)]
mod tests {
    use super::super::scores::tests::{book, key};
    use super::*;

    #[test]
    fn an_empty_book_starts_with_the_standard_openings_from_the_first_move_on() {
        let book = book(&[]);
        let plies: Vec<_> = pending(&book, &openings(&book), |_| false)
            .iter()
            .map(|start| start.0.ply())
            .collect();
        assert_eq!(plies, [&[0, 1, 2, 2][..], &[3; 26]].concat());
    }

    #[test]
    fn the_main_line_comes_before_a_mistake_and_far_or_lost_moves_never() {
        let book = book(&[
            ("g7h8", 0),
            ("g7a1", -10),
            ("g7h7", -300),
            ("g7f7", -29_990),
            ("g7h8f8", 0),
            ("g7h8i7", -50),
        ]);
        let order: Vec<_> = pending(&book, &[(key("g7"), [1.0; 2])], |_| false)
            .iter()
            .map(|start| start.0)
            .collect();
        assert_eq!(order, ["g7h8f8", "g7h8i7", "g7h7"].map(key));
    }

    #[test]
    fn a_tempting_mistake_comes_before_a_better_move_that_nobody_plays() {
        let mut book = book(&[("g7h8", 0), ("g7h7", -100), ("g7i9", -300)]);
        book.entries.get_mut(&key("g7")).unwrap().moves[2].appeal = 90;
        let pending = pending(&book, &[(key("g7"), [1.0; 2])], |_| false);
        let order: Vec<_> = pending.iter().map(|start| start.0).collect();
        assert_eq!(order, ["g7h8", "g7i9", "g7h7"].map(key));
    }
}
