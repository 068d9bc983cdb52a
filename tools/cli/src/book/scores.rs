//! What an entry learns from the entries after it, and checking a book.
//!
//! In a lopsided game, scores grow with depth. Backing them all up would punish the moves that
//! were studied most, so estimates come up from one move away only, and proofs from anywhere.

use anyhow::{Result, ensure};
use gomoku_ai::book::{BLANK_BOARD, Book, Choice, DECISIVE, Entry, Key};
use gomoku_ai::search::win_in;

/// Works every score out again from the positions' own searches, deepest first.
pub fn back_up(book: &mut Book) {
    let keys: Vec<Key> = book.entries.keys().rev().copied().collect();
    for key in keys {
        let mut entry = book.entries[&key].clone();
        if entry.has_details {
            let next = |choice: &Choice| {
                (book.entries.get(&key.after(choice.point))).filter(|next| next.has_details)
            };
            entry
                .moves
                .sort_by_key(|choice| (-choice.own_score, choice.point));
            let deeper: Vec<_> = entry
                .moves
                .iter()
                .map(|c| next(c).map(score_before))
                .collect();
            revise(&mut entry.moves, &deeper);
            entry
                .moves
                .sort_by_key(|choice| (-choice.score, choice.point));
            book.entries.insert(key, entry);
        }
    }
}

/// The score of a move that leads to `entry`.
fn score_before(entry: &Entry) -> i32 {
    let own_scores = entry.moves.iter().map(|choice| choice.own_score);
    let (best, own) = (
        entry.moves[0].score,
        own_scores.max().expect("an entry has a move"),
    );
    // Only its own search has tried every move, so only that can prove the entry lost.
    match (win_in(best), win_in(own)) {
        (Some(plies), _) if plies > 0 => 1 - best,
        (_, Some(_)) => -own - 1,
        _ => -own,
    }
}

/// `moves` are in the order of their own scores, and `deeper` has the score from each one's entry.
///
/// Estimates change only once the best move has an entry. The moves that have none then rise or
/// fall as it did, since a deeper search would be likely to do the same to them.
fn revise(moves: &mut [Choice], deeper: &[Option<i32>]) {
    let is_estimate = |score: i32| score.abs() < DECISIVE;
    let mut drift = None;
    for (choice, &deeper) in moves.iter_mut().zip(deeper) {
        let own = choice.own_score;
        let refutation = choice.resistance.and_then(|it| it.proven_score());
        let scores = [Some(own), refutation, deeper].into_iter().flatten();
        let proof = scores.clone().find(|&score| win_in(score).is_some());
        choice.score = match proof.or(scores.clone().find(|&score| !is_estimate(score))) {
            Some(score) => score,
            None => match *drift.get_or_insert(deeper.map(|deeper| deeper - own)) {
                Some(drift) => deeper.unwrap_or((own + drift).clamp(-DECISIVE, DECISIVE)),
                None => own,
            },
        };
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
    use gomoku_ai::book::{Effort, Settings};
    use gomoku_ai::record::parse_game;

    use super::*;

    pub fn key(moves: &str) -> Key {
        Key::of(parse_game(moves, Rule::Freestyle, 15).unwrap().moves())
    }

    /// A book in which the position before each line's last move has that move, with its score.
    pub fn book(lines: &[(&str, i32)]) -> Book {
        let settings = Settings {
            effort: Effort::Nodes(1),
            max_entries: 99,
            max_ply: 8,
            radius: 4,
            branch: 2,
        };
        let mut book = Book::new(Rule::Freestyle, settings, 0);
        book.is_complete = true;
        for &(line, score) in lines {
            let game = parse_game(line, book.rule, 15).unwrap();
            let (&last, before) = game.moves().split_last().unwrap();
            let (key, mut symmetries) = Key::orient(before);
            let point = symmetries.next().unwrap().apply(last, 15);
            let entry = book.entries.entry(key).or_insert(Entry {
                moves: Vec::new(),
                depth: 1,
                has_details: true,
            });
            entry.moves.push(Choice::new(point, score));
        }
        book
    }

    fn scores_after_backing_up(lines: &[(&str, i32)]) -> Vec<i32> {
        let mut book = book(lines);
        let before = book.clone();
        back_up(&mut book);
        assert_eq!(check(&before).is_ok(), before == book);
        check(&book).unwrap();
        book.entries[&key("g7")]
            .moves
            .iter()
            .map(|choice| choice.score)
            .collect()
    }

    #[test]
    fn a_move_is_not_punished_for_having_been_studied() {
        let lines = [
            ("g7h8", -300),
            ("g7h7", -350),
            ("g7h8f8", 500),
            ("g7h8f8e9", -900),
        ];
        assert_eq!(scores_after_backing_up(&lines), [-500, -550]);
        let lines = [("g7h8", 300), ("g7h7", 250), ("g7h7f8", -500)];
        assert_eq!(scores_after_backing_up(&lines), [300, 250]);
    }

    #[test]
    fn a_move_that_falls_off_the_scale_is_no_longer_an_estimate() {
        let lines = [("g7h8", -1000), ("g7h7", -3000), ("g7h8f8", 2500)];
        assert_eq!(scores_after_backing_up(&lines), [-2500, -DECISIVE]);
    }

    #[test]
    fn moves_that_both_have_entries_are_compared_by_those() {
        let lines = [("g7h8", 50), ("g7h7", 10), ("g7h8f8", 200), ("g7h7f8", -30)];
        assert_eq!(scores_after_backing_up(&lines), [30, -200]);
    }

    #[test]
    fn proofs_come_up_from_any_depth() {
        let lines = [
            ("g7h8", 50),
            ("g7h7", 10),
            ("g7h8f8", 0),
            ("g7h8f8e9", -29_990),
            ("g7h7f8", -29_990),
        ];
        assert_eq!(scores_after_backing_up(&lines), [29_989, -29_988]);
    }

    #[test]
    fn refuting_every_listed_answer_proves_nothing() {
        let lines = [("g7h8", 50), ("g7h8f8", -70), ("g7h8f8e9", 29_991)];
        assert_eq!(scores_after_backing_up(&lines), [70]);
    }
}
