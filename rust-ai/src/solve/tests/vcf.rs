//! The search of fours against a naive one.

use proptest::prelude::*;

use crate::board::{Point, Rule, Side};
use crate::game::Game;
use crate::monitor::{Meter, Untimed};
use crate::pattern::Position;
use crate::solve::vcf::{ANY_LENGTH, Found, Vcf};
use crate::testing::{blocks, cases, empty_points, five_points, running_games, setup};

fn solve(game: &Game, max_plies: i32) -> Option<Vec<Point>> {
    let (mut position, mut vcf, mut clock) = (Position::new(game), Vcf::new(1 << 16), Untimed);
    let found = vcf.search(
        &mut position,
        &mut Meter::new(&mut clock, None, None),
        max_plies,
        u64::MAX,
    );
    assert_ne!(found, Found::Unknown);
    (found != Found::Nothing).then(|| vcf.line(&mut position))
}

/// VCF by the referee alone.
fn naive_wins(game: &mut Game, max_plies: i32) -> bool {
    let us = game.to_move();
    let fives = |game: &Game, side| five_points(game.board(), game.rule(), side);
    if !fives(game, us).is_empty() {
        return true;
    }
    max_plies >= 3
        && empty_points(game.board()).into_iter().any(|four| {
            game.play(four).unwrap();
            let is_four = game.outcome().is_none() && !fives(game, us).is_empty();
            let wins = is_four
                && fives(game, us.opponent()).is_empty()
                && blocks(game).into_iter().all(|block| {
                    game.play(block).unwrap();
                    let wins = match game.outcome() {
                        Some(outcome) => outcome.winner() == Some(us),
                        None => naive_wins(game, max_plies - 2),
                    };
                    game.undo();
                    wins
                });
            game.undo();
            wins
        })
}

#[test]
fn a_block_that_makes_a_four_stops_the_attack() {
    // The four-three at h8 is blocked at i8.
    let position = |white| setup(Rule::Freestyle, "e8 f8 g8 h9 h10", white, Side::Black);
    assert_eq!(
        solve(&position("d8"), ANY_LENGTH).map(|line| line.len()),
        Some(5)
    );
    assert_eq!(solve(&position("d8 i7 i6 i5"), ANY_LENGTH), None);
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn agrees_with_a_naive_search_and_its_line_wins(mut game in running_games(40)) {
        prop_assume!(game.board().size() <= 15);
        let attacker = game.to_move();
        let line = solve(&game, 7);
        prop_assert_eq!(line.is_some(), naive_wins(&mut game, 7));
        if let Some(line) = line {
            line.into_iter().for_each(|point| game.play(point).unwrap());
            prop_assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(attacker));
        }
    }
}
