//! Backing scores up the tree, and checking a book.

use anyhow::{Result, ensure};
use gomoku_ai::book::{BLANK_BOARD, Book, Choice, Key, Opening};
use gomoku_ai::search::win_in;

/// The score of a move whose answers in the book all lose. That is no proof: it holds only some.
const NEARLY_WON: i32 = 4000;

/// Gives each move that leads to an entry the score of that entry's best, deepest first.
pub fn back_up(book: &mut Book) {
    add_standard_moves(book);
    let keys: Vec<Key> = book.entries.keys().rev().copied().collect();
    for key in keys {
        let mut entry = book.entries[&key].clone();
        for choice in &mut entry.moves {
            let next = book.entries.get(&key.after(choice.point));
            if let Some(next) = next.filter(|_| win_in(choice.score).is_none()) {
                let reply = next.moves[0].score;
                choice.score = match win_in(reply) {
                    Some(plies) if plies > 0 => 1 - reply,
                    Some(_) => NEARLY_WON,
                    None => -reply,
                };
            }
        }
        entry
            .moves
            .sort_by_key(|choice| (-choice.score, choice.point));
        book.entries.insert(key, entry);
    }
}

/// Lists the moves of the standard openings, which are searched whatever their scores.
fn add_standard_moves(book: &mut Book) {
    for (moves, ply) in
        Opening::all().flat_map(|opening| (0..3).map(move |ply| (opening.moves(), ply)))
    {
        let (key, mut symmetries) = Key::orient(&moves[..ply]);
        let next = Key::of(&moves[..=ply]);
        if book.entries.contains_key(&next)
            && let Some(entry) = book.entries.get_mut(&key)
            && entry
                .moves
                .iter()
                .all(|choice| key.after(choice.point) != next)
        {
            let symmetry = symmetries.next().expect("some symmetry leads to the key");
            let point = symmetry.apply(moves[ply], BLANK_BOARD.size());
            entry.moves.push(Choice { point, score: 0 });
        }
    }
}

/// What reading a book does not check: the rules, the settings and the backing up.
pub fn check(book: &Book) -> Result<()> {
    let settings = book.settings;
    ensure!(
        book.entries.len() <= settings.max_entries,
        "it has more positions than its settings allow"
    );
    for (key, entry) in &book.entries {
        let game = key.game(book.rule);
        ensure!(
            key.ply() < settings.max_ply,
            "{key} has more stones than the settings allow"
        );
        ensure!(game.outcome().is_none(), "{key} is a finished game");
        for choice in &entry.moves {
            let name = BLANK_BOARD.name(choice.point);
            ensure!(
                game.foul_for_mover(choice.point).is_none(),
                "{name} is forbidden after {key}"
            );
        }
    }
    if book.is_complete {
        let mut again = book.clone();
        back_up(&mut again);
        ensure!(again == *book, "its scores are not backed up");
    }
    Ok(())
}

#[cfg(test)]
pub(super) mod tests {
    use gomoku_ai::board::Rule;
    use gomoku_ai::book::{Effort, Entry, Settings};
    use gomoku_ai::record::parse_game;

    use super::*;

    pub fn key(moves: &str) -> Key {
        Key::of(parse_game(moves, Rule::Freestyle, 15).unwrap().moves())
    }

    /// A book in which the position before each line's last move has that move, with its score.
    pub fn book(lines: &[(&str, i32)]) -> Book {
        let mut book = Book {
            rule: Rule::Freestyle,
            settings: Settings {
                effort: Effort::Nodes(1),
                max_entries: 99,
                max_ply: 8,
                radius: 4,
                branch: 2,
            },
            weights: 0,
            is_complete: true,
            entries: Default::default(),
        };
        for &(line, score) in lines {
            let game = parse_game(line, book.rule, 15).unwrap();
            let (&last, before) = game.moves().split_last().unwrap();
            let (key, mut symmetries) = Key::orient(before);
            let point = symmetries.next().unwrap().apply(last, 15);
            let entry = book.entries.entry(key).or_insert(Entry {
                moves: Vec::new(),
                depth: 1,
            });
            entry.moves.push(Choice { point, score });
        }
        book
    }

    fn scores_after_backing_up(lines: &[(&str, i32)]) -> Vec<i32> {
        let mut book = book(lines);
        assert!(check(&book).is_err());
        back_up(&mut book);
        check(&book).unwrap();
        book.entries[&key("g7")]
            .moves
            .iter()
            .map(|choice| choice.score)
            .collect()
    }

    #[test]
    fn a_refutation_two_moves_on_changes_the_best_move() {
        let lines = [
            ("g7h8", 50),
            ("g7h7", 10),
            ("g7h8f8", -40),
            ("g7h8f8e9", -200),
        ];
        assert_eq!(scores_after_backing_up(&lines), [10, -200]);
    }

    #[test]
    fn a_proven_answer_refutes_a_move_but_lost_answers_prove_nothing() {
        let lines = [
            ("g7h8", 50),
            ("g7h7", 10),
            ("g7h8f8", 29_991),
            ("g7h7f8", -29_990),
        ];
        assert_eq!(scores_after_backing_up(&lines), [NEARLY_WON, -29_990]);
    }
}
