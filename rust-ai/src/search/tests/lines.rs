//! The lines of a report: their order, and that a proven one runs to the end of the game.

use std::collections::HashSet;

use proptest::prelude::*;

use super::{FAR_AHEAD, Ticking, nodes, search};
use crate::board::{Rule, Side};
use crate::game::{Game, Outcome};
use crate::monitor::Untimed;
use crate::search::{Engine, Limits, Report, win_in};
use crate::testing::{cases, game, point, running_games, setup};

/// Checks every promise that a report makes of its lines.
fn assert_sound(game: &Game, report: &Report) {
    let first = &report.lines[0];
    assert_eq!((report.best, report.score), (first.moves[0], first.score));
    assert!(
        report.lines.is_sorted_by_key(|line| -line.score),
        "{report:?}"
    );
    let moves: HashSet<_> = report.lines.iter().map(|line| line.moves[0]).collect();
    assert_eq!(moves.len(), report.lines.len());
    for line in &report.lines {
        let mut end = game.clone();
        line.moves
            .iter()
            .for_each(|&point| end.play(point).unwrap());
        if let Some(plies) = win_in(line.score) {
            let us = game.to_move();
            let winner = if plies > 0 { us } else { us.opponent() };
            assert_eq!(
                end.outcome().and_then(Outcome::winner),
                Some(winner),
                "{line:?}"
            );
            assert!(
                line.moves.len() <= plies.unsigned_abs() as usize,
                "{line:?}"
            );
        }
    }
}

/// Searches, and checks the progress reports as well as the last.
fn checked_search(engine: &mut Engine, game: &Game, limits: &Limits) -> Report {
    let check = &mut |report: &Report| assert_sound(game, report);
    let report = engine.search(game, limits, &mut Ticking(0), check).unwrap();
    check(&report);
    report
}

#[test]
fn a_search_that_stops_within_a_depth_ranks_all_its_lines_and_uses_that_depth() {
    let game = game(Rule::Freestyle, "h8i9i7g9");
    let mut deeper = 0;
    for limit in (10_000..=50_000).step_by(5_000) {
        let limits = Limits {
            lines: 5,
            ..nodes(limit)
        };
        let mut finished = 0;
        let keep = &mut |report: &Report| finished = report.depth;
        let report = Engine::new(1 << 20)
            .search(&game, &limits, &mut Untimed, keep)
            .unwrap();
        assert_sound(&game, &report);
        assert_eq!(report.lines.len(), 5);
        deeper += usize::from(report.depth > finished);
    }
    assert!(deeper > 0);
}

#[test]
fn a_win_in_nine_and_the_loss_after_it_run_to_the_five() {
    for (moves, plies) in [("h8a1g8a3f9a5f10o1", 9), ("h8a1g8a3f9a5f10o1f8", -8)] {
        let game = game(Rule::Freestyle, moves);
        let report = checked_search(&mut Engine::new(1 << 20), &game, &nodes(100_000));
        assert_eq!(report.win_in(), Some(plies));
        assert_eq!(report.lines[0].moves.len() as i32, plies.abs());
    }
}

#[test]
fn black_does_not_block_on_a_forbidden_point_in_a_lost_line() {
    let mut game = setup(Rule::Renju, "f8 g8 i9 j10 h3", "h4 h5 h6", Side::White);
    game.play(point("h7")).unwrap();
    let report = search(&game, &nodes(5_000));
    assert_sound(&game, &report);
    assert_eq!(report.lines[0].moves[1..], [point("h8")]);
}

#[test]
fn a_long_proof_is_played_out_though_the_table_keeps_next_to_nothing() {
    for (moves, budget) in FAR_AHEAD {
        let game = game(Rule::Freestyle, moves);
        let report = checked_search(&mut Engine::new(0), &game, &nodes(10 * budget));
        assert!(report.win_in() > Some(0), "{moves}");
    }
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn lines_are_sound_under_any_limit_and_from_one_move_to_the_next(
        mut game in running_games(30),
        lines in 1..=6usize,
        (kind, amount) in (0..3, 0..40u64),
        table_bytes in prop::sample::select(vec![0, 1 << 20]),
    ) {
        let limits = Limits {
            lines,
            nodes: Some(if kind == 0 { 500 * amount } else { 30_000 }),
            time_ms: (kind == 1).then_some(amount),
            depth: (kind == 2).then_some(amount as u32 / 6),
            analyse: amount % 2 == 0,
            ..Limits::default()
        };
        let mut engine = Engine::new(table_bytes);
        for _ in 0..3 {
            let report = checked_search(&mut engine, &game, &limits);
            game.play(report.lines[report.lines.len() - 1].moves[0]).unwrap();
            if game.outcome().is_some() {
                break;
            }
        }
    }
}
