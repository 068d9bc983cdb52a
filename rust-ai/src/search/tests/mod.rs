mod lines;

use proptest::prelude::*;

use super::*;
use crate::bench::compare;
use crate::board::{Board, Rule, Side};
use crate::game::{Game, Outcome};
use crate::monitor::{Meter, Monitor, Untimed};
use crate::pattern::Position;
use crate::record::parse_game;
use crate::solve::vcf::{ANY_LENGTH, Found, Vcf};
use crate::testing::{cases, empty_points, five_points, game, point, running_games, setup};

const QUIET: &str = "d4f5e7g4f7";

/// A clock that moves a millisecond whenever it is read.
struct Ticking(u64);

impl Monitor for Ticking {
    fn elapsed_ms(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }
}

fn nodes(nodes: u64) -> Limits {
    Limits {
        nodes: Some(nodes),
        ..Limits::default()
    }
}

fn search(game: &Game, limits: &Limits) -> Report {
    Engine::new(1 << 20)
        .search(game, limits, &mut Ticking(0), &mut |_| {})
        .unwrap()
}

fn loses_to_vcf(game: &Game, point: crate::board::Point) -> bool {
    let mut game = game.clone();
    game.play(point).unwrap();
    if let Some(outcome) = game.outcome() {
        return matches!(outcome, Outcome::Foul(_));
    }
    let mut clock = Untimed;
    let mut meter = Meter::new(&mut clock, None, None);
    matches!(
        Vcf::new(1 << 12).search(&mut Position::new(&game), &mut meter, ANY_LENGTH, 1_000),
        Found::Win(_)
    )
}

#[test]
fn the_time_limit_stops_the_search_at_the_next_check() {
    let limits = Limits {
        time_ms: Some(60),
        ..Limits::default()
    };
    let report = search(&game(Rule::Freestyle, QUIET), &limits);
    assert!((60..=62).contains(&report.time_ms), "{}", report.time_ms);
}

#[test]
fn a_target_time_stops_between_depths_before_the_limit() {
    let limits = Limits {
        time_ms: Some(2_000),
        target_ms: Some(50),
        ..Limits::default()
    };
    let report = search(&game(Rule::Freestyle, QUIET), &limits);
    assert!((30..500).contains(&report.time_ms), "{}", report.time_ms);
}

#[test]
fn forced_moves_and_proven_wins_are_answered_at_once() {
    for (moves, win_in) in [
        ("h8g8i8a3j8a5k8", None),
        ("h8a1i8a3j8a5", Some(3)),
        ("", None),
    ] {
        let report = search(&game(Rule::Freestyle, moves), &nodes(1_000_000));
        assert!(
            report.settled && report.nodes < 15_000,
            "{moves}: {report:?}"
        );
        assert_eq!(report.win_in(), win_in);
    }
}

#[test]
fn a_short_proof_is_not_deepened_for_ever() {
    for (moves, win_in) in [("h8a1i8a3j8a5", 3), ("h8a1i8a3j8a5k8", -2)] {
        let report = search(&game(Rule::Freestyle, moves), &nodes(1_000_000));
        assert_eq!(report.win_in(), Some(win_in));
        assert!(report.depth <= 12, "{moves}: {report:?}");
    }
}

#[test]
fn the_table_outlives_a_search_until_it_is_cleared() {
    let (game, mut engine) = (game(Rule::Freestyle, QUIET), Engine::new(1 << 22));
    // A selective search extends the table's moves, so a second one can cost more.
    engine.settings.mode = Mode::Exact;
    let limits = Limits {
        depth: Some(3),
        ..Limits::default()
    };
    let cost = |engine: &mut Engine| {
        engine
            .search(&game, &limits, &mut Untimed, &mut |_| {})
            .unwrap()
            .nodes
    };
    let first = cost(&mut engine);
    let second = cost(&mut engine);
    assert!(2 * second < first, "{second} nodes after {first}");
    engine.clear();
    assert_eq!(cost(&mut engine), first);
}

#[test]
fn a_helper_catches_up_with_a_finished_search_for_next_to_nothing() {
    let limits = Limits {
        depth: Some(12),
        ..Limits::default()
    };
    let (mut led, mut followed) = (0, 0);
    for game in crate::bench::positions() {
        let mut leader = Engine::new(1 << 22);
        let mut helper = leader.helper();
        let [first, second] = [&mut leader, &mut helper].map(|engine| {
            engine
                .search(&game, &limits, &mut Untimed, &mut |_| {})
                .unwrap()
        });
        assert!(second.lines[0].moves.len() > 2, "{second:?}");
        (led, followed) = (led + first.nodes, followed + second.nodes);
    }
    assert!(10 * followed < led, "{followed} nodes after {led}");
}

#[test]
fn several_lines_are_distinct_and_best_first() {
    let report = search(
        &game(Rule::Renju, QUIET),
        &Limits {
            lines: 4,
            depth: Some(5),
            ..Limits::default()
        },
    );
    let mut firsts: Vec<_> = report.lines.iter().map(|line| line.moves[0]).collect();
    assert!(report.lines.is_sorted_by_key(|line| -line.score));
    firsts.sort();
    firsts.dedup();
    assert_eq!(firsts.len(), 4);
}

#[test]
fn allowed_moves_bind_even_against_a_five() {
    let game = setup(Rule::Freestyle, "b1 c1 d1 e1", "h8", Side::Black);
    let only = |name| Limits {
        moves: vec![point(name)],
        ..nodes(1_000)
    };
    assert_eq!(search(&game, &only("o15")).best, point("o15"));
    let refused = Engine::new(0).search(&game, &only("h8"), &mut Untimed, &mut |_| {});
    assert_eq!(refused, Err(SearchError::NoLegalMove));
}

#[test]
fn white_wins_by_a_four_whose_block_is_forbidden() {
    // Black cannot block at h8: it is a double three.
    let position = |rule| setup(rule, "f8 g8 i9 j10 h3", "h4 h5 h6", Side::White);
    let report = search(&position(Rule::Renju), &nodes(5_000));
    assert_eq!((report.best, report.win_in()), (point("h7"), Some(3)));
    assert_ne!(
        search(&position(Rule::Standard), &nodes(5_000)).win_in(),
        Some(3)
    );
}

#[test]
fn black_fouls_only_when_nothing_else_is_left() {
    let mut board = Board::new(6).unwrap();
    let rows = ["XXX.XX", "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"];
    for (point, mark) in board
        .points()
        .zip(rows.concat().chars())
        .filter(|(_, mark)| *mark != '.')
    {
        board.place(
            point,
            if mark == 'X' {
                Side::Black
            } else {
                Side::White
            },
        );
    }
    let (foul, corner) = (board.point(0, 3).unwrap(), board.point(5, 5).unwrap());
    let report = search(
        &Game::from_setup(Rule::Renju, board.clone(), Side::Black),
        &nodes(100),
    );
    assert_eq!((report.best, report.win_in()), (foul, Some(-1)));
    board.remove(corner);
    assert_eq!(
        search(
            &Game::from_setup(Rule::Renju, board, Side::Black),
            &nodes(100)
        )
        .best,
        corner
    );
}

#[test]
fn a_search_that_stops_with_only_far_moves_left_still_defends() {
    let game = game(Rule::Standard, "h8k11i7c12g7");
    let near = game.board().points_near_stones();
    let mut only_far_left = 0;
    for limit in (1..=30).map(|step| 3_000 * step) {
        let report = search(&game, &nodes(limit));
        assert!(near.contains(report.best), "at {limit} nodes");
        let near_left = report
            .root_moves
            .iter()
            .filter(|&&point| near.contains(point));
        only_far_left += usize::from(report.score == score::ALL_BUT_LOST && near_left.count() == 1);
    }
    assert!(only_far_left > 0);
}

#[test]
fn a_dead_draw_is_answered_at_once_as_even() {
    let game = parse_game("a1b1c2d2e3a3b4c4d5e5c3e1e2b2a4d4a5c1", Rule::Freestyle, 5).unwrap();
    let report = search(&game, &nodes(1_000_000));
    assert!(report.settled && report.score == 0, "{report:?}");
}

/// Plays out a claimed result: the winner searches again, and the loser mixes its best with stray moves.
fn claim_holds(mut game: Game, winner: Side, mut plies: i32, seed: usize) -> bool {
    let mut engine = Engine::new(1 << 20);
    while game.outcome().is_none() && plies > -20 {
        let best = engine
            .search(&game, &nodes(20_000), &mut Untimed, &mut |_| {})
            .unwrap()
            .best;
        let points = empty_points(game.board());
        let strays = game.to_move() != winner && game.moves().len() % 3 == seed % 3;
        game.play(if strays {
            points[seed % points.len()]
        } else {
            best
        })
        .unwrap();
        plies -= 1;
    }
    game.outcome().and_then(Outcome::winner) == Some(winner)
}

/// Long wins from self-play, which the tree scores at about 2,000, and the nodes to prove each.
const FAR_AHEAD: [(&str, u64); 3] = [
    ("g3f4h2f6i5h4i3h6j4k5g6g5i7f5f3e3d2", 200_000),
    ("n4l8k6j7l7k8i6j8m8j5j6h6h8i7g5g7h7h10k9", 1_000_000),
    ("o9n6k6l5k4k5j5i6l7i4i7l4j7m7j8j4", 200_000),
];

#[test]
fn a_win_far_ahead_is_proven_and_comes_in_time() {
    for (moves, budget) in FAR_AHEAD {
        let mut game = game(Rule::Freestyle, moves);
        let (winner, start) = (game.to_move(), game.moves().len());
        let mut engines = Side::BOTH.map(|_| Engine::new(1 << 22));
        let mut claims = Vec::new();
        while game.outcome().is_none() {
            // A proof, once found, is cheap to follow.
            let limits = nodes(if claims.is_empty() { budget } else { 200_000 });
            let report = engines[game.to_move() as usize]
                .search(&game, &limits, &mut Untimed, &mut |_| {})
                .unwrap();
            if game.to_move() == winner {
                claims.push(report.win_in().expect(moves));
            }
            game.play(report.best).unwrap();
        }
        assert_eq!(game.outcome().and_then(Outcome::winner), Some(winner));
        assert!(
            (game.moves().len() - start) as i32 <= claims[0],
            "{moves}: {claims:?}"
        );
    }
}

#[test]
fn a_proven_move_is_not_played_unless_it_is_allowed() {
    let game = game(Rule::Freestyle, FAR_AHEAD[0].0);
    let mut engine = Engine::new(1 << 22);
    let mut limits = nodes(200_000);
    let mut search = |limits: &Limits| engine.search(&game, limits, &mut Untimed, &mut |_| {});
    assert!(search(&limits).unwrap().win_in().is_some());
    limits.moves = vec![point("o15")];
    let report = search(&limits).unwrap();
    assert!(
        report.best == point("o15") && report.win_in() <= Some(0),
        "{report:?}"
    );
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn every_algorithm_finds_the_minimax_value(game in running_games(24)) {
        let depth = if game.board().size() <= 6 { 3 } else { 2 };
        let results = compare(&game, depth).unwrap();
        prop_assert!(results.iter().all(|result| result.value == results[0].value), "{results:?}");
    }

    #[test]
    fn with_no_time_it_takes_a_five_and_avoids_a_vcf(game in running_games(50)) {
        let report = search(&game, &Limits { time_ms: Some(0), heatmap: true, ..Limits::default() });
        let fives = five_points(game.board(), game.rule(), game.to_move());
        prop_assert!(fives.is_empty() || (fives.contains(&report.best) && report.win_in() == Some(1)));
        if loses_to_vcf(&game, report.best) && !report.settled {
            prop_assert!(empty_points(game.board()).into_iter().all(|point| loses_to_vcf(&game, point)));
        }
    }

    #[test]
    fn the_first_depth_takes_a_win_that_the_threats_show(game in running_games(50)) {
        let position = Position::new(&game);
        let report = search(&game, &Limits { depth: Some(1), ..Limits::default() });
        match position.quick_result() {
            Some(plies @ (1 | 3)) => prop_assert_eq!(report.win_in(), Some(plies)),
            Some(5) => prop_assert!(report.win_in() > Some(0), "{report:?}"),
            _ => prop_assert_eq!(position.quick_win(), None),
        }
    }

    #[test]
    fn lines_are_legal_and_proven_results_come_true(game in running_games(30), seed in 0..1000usize) {
        let report = search(&game, &nodes(6_000));
        let mut replay = game.clone();
        for &point in &report.lines[0].moves {
            prop_assert!(replay.play(point).is_ok());
        }
        if let Some(plies) = report.win_in() {
            let winner = if plies > 0 { game.to_move() } else { game.to_move().opponent() };
            prop_assert!(claim_holds(game, winner, plies.abs(), seed));
        }
    }
}
