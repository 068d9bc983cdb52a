//! Which positions to search next: those that a game is most likely to reach.
//!
//! The book's side picks among near-equal moves, and its opponent, perhaps a person, strays much
//! further. A line costs the negative logarithm of its chance under that model, with the book on
//! whichever side makes it likelier. The standard openings cost nothing.

use std::collections::BTreeMap;

use gomoku_ai::book::{Book, CENTRE, Entry, Key, Opening};
use gomoku_ai::search::win_in;

/// The score, in an even position, that makes a move e times less likely: the book's, and others'.
const BOOK_TEMPERATURE: f64 = 20.0;
const PEOPLE_TEMPERATURE: f64 = 70.0;
/// For each move, since games also leave the book by moves that it does not list.
const COST_PER_PLY: f64 = 0.25;

/// A position, and its cost with the book as Black and as White.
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
    let keys = lines
        .map(|(moves, ply)| Key::of(&moves[..ply]))
        .filter(is_allowed);
    keys.map(|key| (key, [0.0; 2])).collect()
}

/// The positions not yet in `book` that its moves lead to from `starts`, cheapest first. Lines end
/// at a position that `is_foreign`.
pub fn pending(book: &Book, starts: &[Start], is_foreign: impl Fn(&Key) -> bool) -> Vec<Start> {
    // Keys order by their stones, so all the ways to a position are known before its turn.
    let mut reached: BTreeMap<_, _> = starts.iter().copied().collect();
    let mut pending = Vec::new();
    while let Some((key, costs)) = reached.pop_first() {
        if is_foreign(&key) {
            continue;
        }
        let Some(entry) = book.entries.get(&key) else {
            pending.push((key, costs));
            continue;
        };
        if key.ply() + 1 >= book.settings.max_ply || win_in(entry.moves[0].score).is_some() {
            continue;
        }
        let steps = [0, 1].map(|side| match key.ply() % 2 == side {
            true => move_costs(entry, BOOK_TEMPERATURE),
            false => move_costs(entry, PEOPLE_TEMPERATURE),
        });
        for (rank, choice) in entry.moves.iter().enumerate() {
            if win_in(choice.score).is_none()
                && choice.point.distance(CENTRE) <= book.settings.radius
            {
                let known = reached
                    .entry(key.after(choice.point))
                    .or_insert([f64::MAX; 2]);
                *known = [0, 1].map(|side| known[side].min(costs[side] + steps[side][rank]));
            }
        }
    }
    pending.sort_by(|(_, a), (_, b)| a[0].min(a[1]).total_cmp(&b[0].min(b[1])));
    pending
}

fn move_costs(entry: &Entry, temperature: f64) -> Vec<f64> {
    let best = f64::from(entry.moves[0].score);
    // Scores spread out as a position grows lopsided.
    let temperature = temperature * (1.0 + best.abs() / 400.0);
    let gaps = entry
        .moves
        .iter()
        .map(|choice| (best - f64::from(choice.score)) / temperature);
    let total: f64 = gaps.clone().map(|gap| (-gap).exp()).sum();
    gaps.map(|gap| gap + total.ln() + COST_PER_PLY).collect()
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
        let order: Vec<_> = pending(&book, &[(key("g7"), [0.0; 2])], |_| false)
            .iter()
            .map(|start| start.0)
            .collect();
        assert_eq!(order, ["g7h8f8", "g7h8i7", "g7h7"].map(key));
    }
}
