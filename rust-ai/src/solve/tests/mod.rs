//! The solver against an independent checker.

mod bounds;
mod caro;
mod puzzles;
mod vcf;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::board::{Board, Rule, Side};
use crate::monitor::Untimed;
use crate::testing::{cases, empty_points, game, point, setup};
use naive::checker::{Checker, Doubt};
use naive::referee::{Colour, Referee};
use naive::{cell, colour, referee, with_stones};

const TABLE_BYTES: usize = 32 << 20;

fn budget(nodes: u64) -> Budget {
    Budget {
        nodes: Some(nodes),
        ..Budget::default()
    }
}

fn solve(game: &Game, method: Method, nodes: u64) -> Verdict {
    let solution = Solver::new(TABLE_BYTES).solve(game, method, &budget(nodes), &mut Untimed);
    solution.unwrap().verdict
}

fn assert_line_wins(game: &Game, line: &[Point]) {
    let (mut board, attacker) = (referee(game), colour(game.to_move()));
    let mut mover = attacker;
    for (index, cell) in line.iter().copied().map(cell).enumerate() {
        assert!(board.is_empty(cell));
        let (wins, fouls) = (board.wins(cell, mover), board.is_foul(cell, mover));
        let is_last = index + 1 == line.len();
        assert_eq!(
            (wins, fouls),
            (is_last && mover == attacker, is_last && mover != attacker)
        );
        board.set(cell, Some(mover));
        mover = mover.other();
    }
    assert!(!line.is_empty());
}

/// Solves `game`. If that gives a win, checks its line and replays its proof.
fn check(
    game: &Game,
    method: Method,
    nodes: u64,
    max_questions: usize,
) -> Option<Result<usize, Doubt>> {
    check_with(Solver::new(TABLE_BYTES), game, method, nodes, max_questions)
}

fn check_with(
    mut solver: Solver,
    game: &Game,
    method: Method,
    nodes: u64,
    max_questions: usize,
) -> Option<Result<usize, Doubt>> {
    let solution = solver
        .solve(game, method, &budget(nodes), &mut Untimed)
        .unwrap();
    let Verdict::Win(line) = solution.verdict else {
        return None;
    };
    assert_line_wins(game, &line);
    // The checker starts with the published move, and is then led through the proof in the table.
    let mut first = Some(line);
    let adviser = |board: &Referee| {
        let line = first
            .take()
            .or_else(|| solver.advise(&with_stones(game, board), method));
        Some(line?.into_iter().map(cell).collect())
    };
    Some(Checker::check(
        referee(game),
        colour(game.to_move()),
        adviser,
        max_questions,
    ))
}

/// Seeded positions with stones strewn over up to 9x9 points, in which neither side has a VCF.
fn positions(rule: Rule, count: usize) -> impl Iterator<Item = Game> {
    let stones = prop::collection::vec((0..9usize, 0..9usize, any::<bool>()), 8..45);
    let strategy = (7..=12usize, any::<bool>(), stones);
    let mut runner = TestRunner::new(cases(1));
    let mut solver = Solver::new(1 << 16);
    let next = move || {
        let (size, white_moves, stones) = strategy.new_tree(&mut runner).unwrap().current();
        let mut board = Board::new(size).unwrap();
        for (row, col, is_white) in stones {
            let point = Point::new(row % size, col % size);
            if board.is_empty(point) {
                board.place(point, Side::BOTH[usize::from(is_white)]);
            }
        }
        let games = Side::BOTH.map(|side| Game::from_setup(rule, board.clone(), side));
        let is_calm = games.iter().all(|game| {
            let solution = solver.solve(game, Method::Vcf, &budget(10_000), &mut Untimed);
            solution.is_ok_and(|solution| solution.verdict == Verdict::None)
        });
        is_calm.then(|| games[usize::from(white_moves)].clone())
    };
    std::iter::repeat_with(next).flatten().take(count)
}

/// Checks the wins in `count` positions of each rule. A fifth must have a confirmed one.
fn check_random_wins(count: usize, table_bytes: usize, nodes: u64, max_questions: usize) {
    for rule in Rule::ALL {
        let mut confirmed = 0;
        for game in positions(rule, count) {
            match check_with(
                Solver::new(table_bytes),
                &game,
                Method::Vct,
                nodes,
                max_questions,
            ) {
                Some(Ok(_)) => confirmed += 1,
                Some(Err(Doubt::Fails(moves))) => panic!("{game:?} fails after {moves:?}"),
                Some(Err(Doubt::TooLarge)) | None => {}
            }
        }
        eprintln!("{rule}: {confirmed} wins confirmed in {count} positions");
        assert!(5 * confirmed >= count);
    }
}

#[test]
fn wins_in_random_positions_hold_against_every_defence() {
    check_random_wins(100, 2 << 20, 20_000, 1_000);
}

#[test]
#[ignore = "takes a few minutes"]
fn wins_in_many_random_positions_hold_against_every_defence() {
    check_random_wins(1_000, 8 << 20, 50_000, 20_000);
}

#[test]
fn the_smallest_table_costs_only_time() {
    check_random_wins(20, 0, 10_000, 200);
}

/// Whether `side` would have a VCF if it were to move.
fn has_vcf(solver: &mut Solver, game: &Game, side: Side) -> bool {
    let game = Game::from_setup(game.rule(), game.board().clone(), side);
    let solution = solver.solve(&game, Method::Vcf, &Budget::default(), &mut Untimed);
    solution.is_ok_and(|solution| solution.verdict != Verdict::None)
}

/// The side to move, which has no VCF, is to win with one threat and then a VCF.
fn wins_with_one_threat(game: &Game) -> bool {
    let (attacker, mut game, solver) = (game.to_move(), game.clone(), &mut Solver::new(1 << 10));
    empty_points(game.board()).into_iter().any(|threat| {
        game.play(threat).unwrap();
        let wins = game.outcome().is_none()
            && has_vcf(solver, &game, attacker)
            && empty_points(game.board()).into_iter().all(|defence| {
                game.play(defence).unwrap();
                let loses = match game.outcome() {
                    Some(outcome) => outcome.winner() == Some(attacker),
                    None => has_vcf(solver, &game, attacker),
                };
                game.undo();
                loses
            });
        game.undo();
        wins
    })
}

#[test]
fn a_win_with_one_threat_is_never_denied() {
    for rule in Rule::ALL {
        let wins: Vec<Game> = positions(rule, 50).filter(wins_with_one_threat).collect();
        assert!(wins.len() >= 3);
        for game in wins {
            assert!(
                matches!(solve(&game, Method::Vct, 500_000), Verdict::Win(_)),
                "{game:?}"
            );
        }
    }
}

#[test]
fn the_checker_refuses_a_double_three_that_a_counter_four_stops() {
    let check_double_three = |white| {
        let game = setup(Rule::Freestyle, "f8 g8 h9 h10 b5", white, Side::Black);
        let mut first = Some(vec![point("h8")]);
        let adviser = |board: &Referee| {
            let line = first.take().or_else(|| {
                match solve(&with_stones(&game, board), Method::Vcf, 1_000) {
                    Verdict::Win(line) => Some(line),
                    _ => None,
                }
            });
            Some(line?.into_iter().map(cell).collect())
        };
        Checker::check(referee(&game), Colour::Black, adviser, 100)
    };
    assert!(check_double_three("a1").is_ok());
    assert!(matches!(
        check_double_three("c6 d7 f9"),
        Err(Doubt::Fails(_))
    ));
}

#[test]
fn a_calm_position_has_no_win_whatever_the_budget() {
    for moves in ["", "h8", "h8h9"] {
        let solution = Solver::new(TABLE_BYTES).solve(
            &game(Rule::Freestyle, moves),
            Method::Vct,
            &Budget::default(),
            &mut Untimed,
        );
        assert_eq!(solution.unwrap().verdict, Verdict::None);
    }
}

/// Black has many threats, and no quick win.
const HARD: &str = "h8h9i9g10";

#[test]
fn every_limit_stops_the_work() {
    /// Its clock advances a millisecond at each look, and it cancels at the given time.
    struct Watch(u64, u64);
    impl Monitor for Watch {
        fn elapsed_ms(&mut self) -> u64 {
            self.0 += 1;
            self.0
        }
        fn is_cancelled(&mut self) -> bool {
            self.0 >= self.1
        }
    }
    let timed = Budget {
        time_ms: Some(2),
        ..Budget::default()
    };
    for (budget, cancel_ms) in [
        (budget(500), u64::MAX),
        (timed, u64::MAX),
        (Budget::default(), 2),
    ] {
        let solution = Solver::new(1 << 20)
            .solve(
                &game(Rule::Freestyle, HARD),
                Method::Vct,
                &budget,
                &mut Watch(0, cancel_ms),
            )
            .unwrap();
        assert_eq!(solution.verdict, Verdict::Unknown);
        assert!(solution.nodes < 1_000, "{}", solution.nodes);
    }
}

#[test]
fn earlier_calls_leave_no_trace() {
    let mut used = Solver::new(1 << 18);
    for game in positions(Rule::Renju, 20) {
        let solve =
            |solver: &mut Solver| solver.solve(&game, Method::Vct, &budget(10_000), &mut Untimed);
        assert_eq!(solve(&mut used), solve(&mut Solver::new(1 << 18)));
    }
}

#[test]
fn a_finished_game_is_refused() {
    let game = game(Rule::Freestyle, "h8a1i8a3j8a5k8a7l8");
    let result = Solver::new(0).solve(&game, Method::Vct, &Budget::default(), &mut Untimed);
    assert_eq!(result, Err(SolveError::GameOver));
}
