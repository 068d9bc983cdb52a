//! Under Caro: the threats, the solver and the search against exact minimax.

use super::super::naive::minimax::Minimax;
use super::*;
use crate::search::{Engine, Limits};
use crate::testing::endgames;

/// What a run has seen, to show that it tested something.
#[derive(Debug, Default)]
struct Tally {
    wins: usize,
    losses: usize,
    /// Wins of five plies or more that the solver proved.
    long_proofs: usize,
    /// Positions whose result would be another if closed fives won.
    changed_by_caro: usize,
}

/// Whether `claim` has the sign of the `exact` result, and is no faster.
fn is_bound(claim: i32, exact: i32) -> bool {
    claim.signum() == exact.signum() && claim.abs() >= exact.abs()
}

fn minimax(game: &Game) -> Minimax {
    Minimax::new(referee(game), colour(game.to_move()))
}

fn check_threats(game: &Game, exact: &mut Minimax) {
    let position = Position::new(game);
    if let Some(plies) = position.quick_result() {
        return assert!(is_bound(plies, exact.result()), "{game:?}");
    }
    let blocks = position.blocks().map(|blocks| (blocks.iter().collect(), 2));
    if let Some((defences, plies)) = blocks.or_else(|| position.defences()) {
        let mut others = game.board().empty_points();
        others -= defences;
        for point in others {
            let result = exact.result_of(cell(point));
            assert!(is_bound(-plies, result), "{point:?} in {game:?}");
        }
    }
}

/// Gives the length of the last win found.
fn check_solver(game: &Game, exact: &mut Minimax, solver: &mut Solver) -> usize {
    let mut plies = 0;
    for method in [Method::Vcf, Method::Vct] {
        let solution = solver.solve(game, method, &Budget::default(), &mut Untimed);
        match solution.unwrap().verdict {
            Verdict::Win(line) => {
                assert!(exact.result_of(cell(line[0])) > 0, "{line:?} in {game:?}");
                assert_line_wins(game, &line);
                plies = line.len();
            }
            // A win within three plies is a VCF, and one within five a VCT.
            verdict => {
                let certain = if method == Method::Vcf { 3 } else { 5 };
                assert_eq!(verdict, Verdict::None);
                assert!(!(1..=certain).contains(&exact.result()), "{game:?}");
            }
        }
    }
    plies
}

/// A short search claims nothing false, and one without limits finds the result.
fn check_search(game: &Game, exact: &mut Minimax, engine: &mut Engine) {
    for nodes in [Some(50), None] {
        let limits = Limits {
            nodes,
            analyse: true,
            ..Limits::default()
        };
        let report = engine
            .search(game, &limits, &mut Untimed, &mut |_| {})
            .unwrap();
        let (result, chosen) = (exact.result(), exact.result_of(cell(report.best)));
        match report.win_in() {
            Some(plies) => assert!(
                is_bound(plies, result) && is_bound(plies, chosen),
                "{report:?} in {game:?}"
            ),
            None if nodes.is_none() => assert_eq!((result, chosen), (0, 0), "{game:?}"),
            None => {}
        }
        if report.win_in() > Some(0) {
            assert_line_wins(game, &report.lines[0].moves);
        }
    }
}

fn check_endgames(count: usize, room: usize) {
    let (mut solver, mut engine) = (Solver::new(1 << 18), Engine::new(1 << 20));
    for (rule, plain) in [
        (Rule::Caro, Rule::Standard),
        (Rule::CaroFree, Rule::Freestyle),
    ] {
        let mut tally = Tally::default();
        for game in endgames(rule, room).take(count) {
            let exact = &mut minimax(&game);
            check_threats(&game, exact);
            tally.long_proofs += usize::from(check_solver(&game, exact, &mut solver) >= 5);
            check_search(&game, exact, &mut engine);
            let plain = Game::from_setup(plain, game.board().clone(), game.to_move());
            tally.changed_by_caro +=
                usize::from(minimax(&plain).result().signum() != exact.result().signum());
            tally.wins += usize::from(exact.result() > 0);
            tally.losses += usize::from(exact.result() < 0);
        }
        eprintln!("{rule}, {count} positions with {room} empty points: {tally:?}");
        let least = tally
            .losses
            .min(tally.long_proofs)
            .min(tally.changed_by_caro);
        assert!(100 * least >= count, "{tally:?}");
    }
}

#[test]
fn small_endgames_agree_with_minimax() {
    check_endgames(300, 10);
}

#[test]
#[ignore = "takes a few minutes"]
fn many_larger_endgames_agree_with_minimax() {
    check_endgames(500, 11);
    check_endgames(100, 12);
}

#[test]
fn a_four_three_fails_if_either_block_makes_a_four() {
    // The four at h8 is closed at d8, so both i8 and j8 stop it.
    for (white, wins) in [("d8", true), ("d8 i7 i6 i5", false), ("d8 j7 j6 j5", false)] {
        let game = setup(Rule::Caro, "e8 f8 g8 h9 h10", white, Side::Black);
        let verdict = solve(&game, Method::Vcf, 1_000);
        assert_eq!(matches!(verdict, Verdict::Win(_)), wins, "{white}");
    }
}

#[test]
fn wins_in_crowded_positions_hold_against_every_defence() {
    for rule in [Rule::Caro, Rule::CaroFree] {
        let mut confirmed = 0;
        for game in endgames(rule, 30).take(150) {
            match check_with(Solver::new(1 << 20), &game, Method::Vct, 10_000, 500) {
                Some(Ok(_)) => confirmed += 1,
                Some(Err(Doubt::Fails(moves))) => panic!("{game:?} fails after {moves:?}"),
                Some(Err(Doubt::TooLarge)) | None => {}
            }
        }
        assert!(confirmed > 30, "{confirmed}");
    }
}
