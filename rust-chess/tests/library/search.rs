use chess_ai::Error;
use chess_ai::fen::{self, START};
use chess_ai::game::{Game, Reason};
use chess_ai::level::Level;
use chess_ai::rules::{legal_moves, perft};
use chess_ai::search::{Engine, Limits, Monitor, Report, Shard, Untimed, compare, merge};

use crate::{KIWIPETE, game, random_game};

fn depth(depth: u32) -> Limits {
    Limits {
        depth: Some(depth),
        heatmap: true,
        ..Limits::default()
    }
}

fn search(game: &Game, limits: &Limits) -> Report {
    Engine::new(1).search(game, limits, &mut Untimed).unwrap()
}

#[test]
fn mates_are_found_with_their_distance() {
    for (setup, best, moves) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1", "a1a8", 1),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6", 2),
        ("4r2k/6pp/8/6N1/2Q5/8/6PP/7K w - - 0 1", "g5f7", 4),
        ("6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "f7f8n", 1),
        ("k7/8/1K6/8/8/8/8/7R b - - 0 1", "a8b8", -1),
    ] {
        let report = search(&game(setup, ""), &depth(14));
        assert_eq!(
            (report.best.as_str(), report.mate_in),
            (best, Some(moves)),
            "{setup}"
        );
        assert!(report.settled || moves != 1);
    }
}

#[test]
fn a_lost_side_takes_a_perpetual_check() {
    let report = search(&game("6k1/6p1/8/7Q/8/rr6/q5PP/7K w - - 0 1", ""), &depth(8));
    assert_eq!((report.best.as_str(), report.score), ("h5e8", 0));
}

#[test]
fn a_move_that_draws_by_rule_scores_zero() {
    let score = |game: &Game, text: &str| {
        let candidates = search(game, &depth(3)).candidates;
        candidates
            .iter()
            .find(|candidate| candidate.san == text)
            .unwrap()
            .score
    };
    let setup = "7k/7p/8/8/8/8/P7/K2R4 b - - 0 1";
    assert!(score(&game(setup, "Kg8 Re1 Kh8"), "Rd1") > 300);
    assert_eq!(score(&game(setup, "Kg8 Re1 Kh8 Rd1 Kg8 Re1 Kh8"), "Rd1"), 0);
    assert_eq!(
        score(&game("7k/7p/8/8/8/8/P7/K2R4 w - - 99 70", ""), "Re1"),
        0
    );
    assert_eq!(score(&game("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", ""), "Qg6"), 0);
}

#[test]
fn every_report_is_legal_repeatable_and_scores_each_move() {
    for seed in 0..40 {
        let game = random_game(seed, 3 * seed as usize);
        if game.outcome().is_some() {
            continue;
        }
        let limits = Limits {
            nodes: Some(seed * seed * 20),
            ..depth(64)
        };
        let report = search(&game, &limits);
        assert_eq!(report, search(&game, &limits));
        assert_eq!(report.candidates[0].r#move, report.best);
        assert_eq!(report.candidates.len(), legal_moves(game.board()).len());
        Game::replay(&game.board().to_string(), &report.line).unwrap();
    }
}

#[test]
fn shards_cover_each_move_once_and_merge_to_the_best() {
    let game = game(START, "e4 e5 Nf3 Qg5");
    for count in [1, 3, 40] {
        let shard = |index| {
            search(
                &game,
                &Limits {
                    shard: Shard { index, count },
                    ..depth(3)
                },
            )
        };
        let reports: Vec<_> = (0..count).map(shard).collect();
        let (merged, moves) = (merge(&reports).unwrap(), legal_moves(game.board()).len());
        assert_eq!(
            (merged.best.as_str(), merged.candidates.len()),
            ("f3g5", moves)
        );
        assert_eq!(
            reports
                .iter()
                .map(|report| report.candidates.len())
                .sum::<usize>(),
            moves.max(count)
        );
        assert_eq!(
            merged.nodes,
            reports.iter().map(|report| report.nodes).sum()
        );
    }
}

#[test]
fn the_clock_and_the_switch_stop_a_search() {
    struct Fake {
        nodes: u64,
        stop_at: u64,
    }
    impl Monitor for Fake {
        fn elapsed_ms(&mut self) -> u64 {
            self.nodes / 1000
        }
        fn should_stop(&mut self, nodes: u64) -> bool {
            self.nodes = nodes;
            nodes >= self.stop_at
        }
    }
    for (time_ms, stop_at) in [(Some(30), u64::MAX), (None, 30_000)] {
        let limits = Limits {
            time_ms,
            ..Limits::default()
        };
        let report = Engine::new(1).search(
            &game(KIWIPETE, ""),
            &limits,
            &mut Fake { nodes: 0, stop_at },
        );
        assert!((30_000..33_000).contains(&report.unwrap().nodes));
    }
}

#[test]
fn a_mated_side_has_no_move() {
    let report = Engine::new(1).search(&game(START, "f3 e5 g4 Qh4"), &depth(1), &mut Untimed);
    assert_eq!(report, Err(Error::GameOver {}));
}

#[test]
fn the_four_algorithms_agree_and_each_step_saves_nodes() {
    for text in [START, KIWIPETE, "7k/8/5K2/8/8/8/8/6Q1 b - - 0 1"] {
        let board = fen::parse(text).unwrap();
        let rows: Vec<_> = compare(&board, 3).collect();
        assert!(
            rows.iter().all(|row| row.value == rows[0].value),
            "{rows:?}"
        );
        let all: u64 = (0..=3).map(|depth| perft(&board, depth)).sum();
        assert_eq!([rows[0].nodes, rows[1].nodes], [all, all]);
        assert!(rows[2].nodes < all && (text != KIWIPETE || rows[3].nodes < rows[2].nodes));
    }
}

/// Plays to the end, with White's level and Black's.
fn play_out(mut game: Game, levels: [usize; 2], seed: u64) -> Game {
    let mut engine = Engine::new(1);
    let limits = Limits {
        seed,
        nodes: Some(60_000),
        ..Limits::default()
    };
    while game.outcome().is_none() {
        let level = Level::new(levels[game.board().side_to_move() as usize]).unwrap();
        let report = level
            .search(&mut engine, &game, &limits, &mut Untimed)
            .unwrap();
        game.play(&report.best).unwrap();
    }
    game
}

#[test]
fn a_bare_king_is_mated_even_by_the_first_level() {
    for men in ["Q3K3", "R3K3"] {
        let game = play_out(
            game(&format!("8/8/8/3k4/8/8/8/{men} w - - 0 1"), ""),
            [1, 4],
            1,
        );
        assert_eq!(game.outcome().unwrap().reason, Reason::Checkmate, "{men}");
    }
}

#[test]
fn a_higher_level_wins_and_the_seed_varies_the_game() {
    let games = [1, 2].map(|seed| play_out(Game::default(), [1, 4], seed));
    assert_ne!(games[0], games[1]);
    for game in games {
        assert_eq!(game.outcome().unwrap().winner, Some(chess_ai::Color::Black));
    }
    assert!(Level::new(0).is_err() && Level::new(9).is_err());
}
