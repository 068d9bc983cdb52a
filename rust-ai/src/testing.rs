//! Generators, public data and slow, obvious oracles for the unit tests.

use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::board::{Board, Point, Rule, Side};
use crate::game::Game;
use crate::record::{parse_game, parse_point};

/// A seeded configuration, so that a failure repeats.
pub fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 300,
        ..Config::default()
    }
}

/// The file `name` of the public test data. A test that calls this needs
/// `#[test_with::env(GOMOKU_TEST_DATA)]` above its `#[test]`, to show as ignored without the data.
#[track_caller]
pub fn public_file(name: &str) -> PathBuf {
    // The attribute looks at the variable when the tests are compiled. Reading it with
    // `option_env!` makes Cargo compile them again whenever it changes.
    let Some(folder) = option_env!("GOMOKU_TEST_DATA") else {
        panic!("this test needs GOMOKU_TEST_DATA");
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let path = root.join(folder).join(name);
    assert!(path.exists(), "GOMOKU_TEST_DATA ({folder}) has no {name}");
    path
}

/// A 15x15 game from move text.
pub fn game(rule: Rule, moves: &str) -> Game {
    parse_game(moves, rule, 15).unwrap()
}

/// A point of the 15x15 board.
pub fn point(name: &str) -> Point {
    parse_point(name, &Board::new(15).unwrap()).unwrap()
}

/// A 15x15 position from each side's stones, parted by spaces.
pub fn setup(rule: Rule, black: &str, white: &str, to_move: Side) -> Game {
    let mut board = Board::new(15).unwrap();
    for (side, stones) in [(Side::Black, black), (Side::White, white)] {
        stones
            .split_whitespace()
            .for_each(|name| board.place(point(name), side));
    }
    Game::from_setup(rule, board, to_move)
}

/// Unfinished games of any rule and size, of up to `max_moves` moves crowded into a square of at
/// most 9x9, which often touches an edge.
pub fn running_games(max_moves: usize) -> impl Strategy<Value = Game> {
    let offsets = prop::collection::vec((0..9usize, 0..9usize), 0..=max_moves);
    (0..3usize, 5..=22usize, any::<[bool; 2]>(), offsets).prop_map(|(rule, size, far, offsets)| {
        let mut game = Game::new(Rule::ALL[rule], size).unwrap();
        let [top, left] = far.map(|far| {
            if far {
                size.saturating_sub(9)
            } else {
                size / 8
            }
        });
        for (row, col) in offsets {
            let point = Point::new((top + row) % size, (left + col) % size);
            if game.play(point).is_ok() && game.outcome().is_some() {
                game.undo();
            }
        }
        game
    })
}

/// The empty points of `board`, in order.
pub fn empty_points(board: &Board) -> Vec<Point> {
    board
        .points()
        .filter(|&point| board.is_empty(point))
        .collect()
}

/// Whether a stone of `side` at `point` wins, by counting cells.
pub fn makes_five(board: &Board, rule: Rule, point: Point, side: Side) -> bool {
    [(0, 1), (1, 0), (1, 1), (1, -1)]
        .into_iter()
        .any(|(down, right)| {
            let is_own = |steps: isize| {
                let row = point.row().wrapping_add_signed(down * steps);
                let col = point.col().wrapping_add_signed(right * steps);
                board.point(row, col).and_then(|p| board.stone_at(p)) == Some(side)
            };
            let reach = |sign: isize| (1..).take_while(|&steps| is_own(sign * steps)).count();
            let length = 1 + reach(1) + reach(-1);
            let exact = rule == Rule::Standard || (rule == Rule::Renju && side == Side::Black);
            length == 5 || (length > 5 && !exact)
        })
}

/// The empty points where `side` would win at once.
pub fn five_points(board: &Board, rule: Rule, side: Side) -> Vec<Point> {
    let mut points = empty_points(board);
    points.retain(|&point| makes_five(board, rule, point, side));
    points
}
