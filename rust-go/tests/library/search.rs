//! What the engine knows, from diagrams, and how a search is limited.

use go_ai::board::{Move, Point, Side};
use go_ai::game::Game;
use go_ai::life::is_in_seki;
use go_ai::ownership::propose_dead;
use go_ai::search::{
    Engine, FULL_STRENGTH, Monitor, Options, Report, Untimed, Worker, merge, random_move,
};
use go_ai::tactic::{Strategy, Tactic};

use crate::diagram::{diagram, diagram_for, empty, names, played};

fn playouts(nodes: u64) -> Options {
    Options {
        nodes: Some(nodes),
        ..Options::default()
    }
}

fn search(game: &Game, options: &Options) -> Report {
    Engine::default()
        .search(game, options, &mut Untimed)
        .unwrap()
}

/// Asserts that no level, for either side, even tries a marked point.
fn assert_avoided(sides: &[Side], text: &str) {
    for &side in sides {
        let (game, marks) = diagram_for(side, text);
        for level in [1, 4, FULL_STRENGTH] {
            let report = search(
                &game,
                &Options {
                    level: Some(level),
                    ..playouts(400)
                },
            );
            for mark in &marks {
                assert!(
                    report
                        .candidates
                        .iter()
                        .all(|each| each.name != mark.to_string()),
                    "{side} tries {mark}"
                );
            }
        }
    }
}

const SEKI: &str = "
    * X X X * O X . .
    O O O O O O X . .
    X X X X X X X . .
    . . . . . . . . .
    X X X X X X X X X
    O O O O O O O O O
    . . . O . . . O .
    . . . O . . . O .
    . . . O . . . O .";

/// Each side has a dead stone in the other's land.
const SETTLED: &str = "
    . . . X X O . . .
    . O . X O O . . .
    . . . X O . . . .
    X X X X O O O O O
    . . . X O . . . .
    . . . X O . . X .
    X X X X O . . . .
    . . . X O O O O O
    . . . X X O . . .";

#[test]
fn it_fills_none_of_its_own_eyes() {
    assert_avoided(
        &[Side::Black],
        "* X * X O
         X X X X O
         O O O O O",
    );
}

#[test]
fn it_runs_from_a_ladder_only_if_a_stone_breaks_it() {
    let ladder = "
        . . . . .
        . . O . .
        . O X O .
        . O * . .";
    assert_avoided(&[Side::Black], ladder);

    let broken = played(diagram(ladder).0, "G3 pass G2 pass");
    assert!(
        search(&broken, &playouts(1500))
            .candidates
            .iter()
            .any(|each| each.name == "C6")
    );
}

#[test]
fn it_breaks_no_seki_and_counts_both_sides_alive() {
    let (game, _) = diagram(SEKI);
    assert_avoided(&Side::BOTH, SEKI);
    assert_eq!(names(&propose_dead(game.board())), "");
    let is_seki = |name| is_in_seki(game.board(), Point::parse(name, 9).unwrap());
    assert_eq!(["B9", "A8", "A7"].map(is_seki), [true, true, false]);
}

#[test]
fn both_sides_find_the_vital_point_of_the_group_that_decides_the_game() {
    for side in Side::BOTH {
        let (game, marks) = diagram_for(
            side,
            ". * . O X . X O .
             O O O O X . X O .
             X X X X X . X O .
             . . . . . . X O O
             X X X X X X X O .
             . . X O O O O O .
             X X X O . . . O O
             . . X O . O . O .
             . . X O . . . O .",
        );
        assert_eq!(search(&game, &playouts(2000)).best, names(&marks), "{side}");
    }
}

#[test]
fn it_tries_a_net_on_a_cutting_stone() {
    let (game, marks) = diagram(
        ". . O . . . . . .
         . . O X X X X . .
         . O X O . . . . .
         . O X . * . . . .
         . O X . . . . . .
         . O X . . . . O .
         . O O . . . O . .
         . . . . . O . . .",
    );
    let report = search(&game, &playouts(2000));
    let net = report
        .candidates
        .iter()
        .find(|each| each.name == names(&marks));
    assert_eq!(net.and_then(|each| each.tactic), Some(Tactic::Net));
}

#[test]
fn both_sides_pass_in_a_settled_game_and_see_who_owns_what() {
    for side in Side::BOTH {
        let (game, _) = diagram_for(side, SETTLED);
        let dead = propose_dead(game.board());
        assert_eq!(
            (&*names(&dead), &*game.score(&dead).to_string()),
            ("B8 H4", "W+12.5")
        );
        for level in [1, FULL_STRENGTH] {
            let report = search(
                &game,
                &Options {
                    level: Some(level),
                    ..playouts(600)
                },
            );
            assert_eq!(report.best, "pass", "{side} at level {level}");
            assert!(report.ownership[10] > 0.8 && report.ownership[52] < -0.8);
            assert!((report.lead + 12.5).abs() < 3.0, "{}", report.lead);
        }
    }
}

#[test]
fn it_does_not_answer_a_pass_while_a_border_is_open() {
    let (game, _) = diagram_for(
        Side::White,
        &SETTLED.replacen(". . . X X O", ". . . . . .", 1),
    );
    assert_ne!(search(&played(game, "pass"), &playouts(600)).best, "pass");
}

#[test]
fn a_low_level_beats_random_moves_and_ends_the_game() {
    for side in Side::BOTH {
        let mut game = empty(7);
        while !game.has_two_passes() {
            let seed = game.moves().len() as u64;
            if game.board().to_move() == side {
                let options = Options {
                    level: Some(3),
                    seed,
                    ..Options::default()
                };
                game.play_named(&search(&game, &options).best).unwrap();
            } else {
                game.play(random_move(&game, seed)).unwrap();
            }
        }
        assert_eq!(game.score(&propose_dead(game.board())).winner(), Some(side));
    }
}

#[test]
fn each_strategy_gives_its_own_tactics_more_playouts() {
    let game = played(empty(9), "E5 E3 D3 D4 C4 D5");
    for strategy in [
        Strategy::Offensive,
        Strategy::Defensive,
        Strategy::Territorial,
    ] {
        let spent = |preferred| -> u64 {
            let reports = (0..4).map(|seed| {
                search(
                    &game,
                    &Options {
                        strategy: preferred,
                        seed,
                        ..playouts(300)
                    },
                )
            });
            let candidates = reports.flat_map(|report| report.candidates);
            candidates
                .filter(|each| each.tactic.and_then(Tactic::strategy) == Some(strategy))
                .map(|each| each.nodes)
                .sum()
        };
        assert!(spent(Some(strategy)) > spent(None), "{strategy}");
    }
}

#[test]
fn a_seed_repeats_a_search() {
    let game = played(empty(9), "E5");
    let seeded = |seed| {
        search(
            &game,
            &Options {
                seed,
                ..playouts(200)
            },
        )
    };
    assert_eq!(seeded(1), seeded(1));
    assert_ne!(seeded(1), seeded(2));
}

#[test]
fn workers_share_the_playouts_and_their_reports_add_up() {
    let worker = |index| Options {
        worker: Some(Worker { index, count: 3 }),
        ..playouts(500)
    };
    let reports = [0, 1, 2].map(|index| search(&empty(9), &worker(index)));
    assert_ne!(reports[0].candidates, reports[1].candidates);
    let merged = merge(&reports).unwrap();
    let counts: Vec<_> = merged.candidates.iter().map(|each| each.nodes).collect();
    assert_eq!((merged.nodes, counts.iter().sum()), (500, 500));
    assert_eq!(
        (&merged.best, counts.iter().max()),
        (&merged.candidates[0].name, counts.first())
    );
}

#[test]
fn a_kept_tree_helps_the_next_move() {
    let (mut engine, mut game) = (Engine::default(), empty(9));
    let best = engine
        .search(&game, &playouts(500), &mut Untimed)
        .unwrap()
        .best;
    game.play(Move::parse(&best, 9).unwrap()).unwrap();
    let report = engine.search(&game, &playouts(1), &mut Untimed).unwrap();
    assert!(report.candidates.iter().map(|each| each.nodes).sum::<u64>() > 20);
}

/// Each reading of this clock takes 10 ms.
struct Ticking {
    now: f64,
    stops: bool,
}

impl Monitor for Ticking {
    fn elapsed_ms(&mut self) -> f64 {
        self.now += 10.0;
        self.now
    }

    fn progress(&mut self, _: &Report) -> bool {
        self.stops
    }
}

#[test]
fn the_clock_or_the_caller_ends_a_search() {
    let options = Options {
        time_ms: Some(300.0),
        ..Options::default()
    };
    for (stops, time_ms) in [(false, 310.0), (true, 110.0)] {
        let report =
            Engine::default().search(&empty(9), &options, &mut Ticking { now: 0.0, stops });
        assert_eq!(report.unwrap().time_ms, time_ms);
    }
}
