//! Generators, public data and slow, obvious oracles for the unit tests.

use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::board::{Board, Direction, Point, Rule, Side};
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
    (0..Rule::ALL.len(), 5..=22usize, any::<[bool; 2]>(), offsets).prop_map(
        |(rule, size, far, offsets)| {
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
        },
    )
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
    STEPS
        .into_iter()
        .any(|step| makes_five_along(board, rule, point, side, step))
}

/// The rows and columns from one cell of a line to the next, in the order of `Direction::ALL`.
pub const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

/// The same as [`makes_five`] on the line of one of [`STEPS`].
pub fn makes_five_along(
    board: &Board,
    rule: Rule,
    point: Point,
    side: Side,
    (down, right): (isize, isize),
) -> bool {
    let stone = |steps: isize| {
        let row = point.row().wrapping_add_signed(down * steps);
        let col = point.col().wrapping_add_signed(right * steps);
        board.point(row, col).and_then(|p| board.stone_at(p))
    };
    let end = |sign: isize| {
        (1..)
            .map(|steps| sign * steps)
            .find(|&steps| stone(steps) != Some(side))
    };
    let ends = [-1, 1].map(|sign| end(sign).unwrap());
    let is_closed = ends.iter().all(|&end| stone(end).is_some());
    match (ends[1] - ends[0] - 1, rule) {
        (..5, _) => false,
        (5, Rule::Caro | Rule::CaroFree) => !is_closed,
        (5, _) | (_, Rule::Freestyle | Rule::CaroFree) => true,
        (_, Rule::Renju) => side == Side::White,
        (_, Rule::Standard | Rule::Caro) => false,
    }
}

/// The moves after which the opponent of the side to move has no five point, fouls included.
pub fn blocks(game: &Game) -> Vec<Point> {
    let (mut board, rule, us) = (game.board().clone(), game.rule(), game.to_move());
    let fives = five_points(&board, rule, us.opponent());
    let mut points = empty_points(&board);
    points.retain(|&point| {
        board.place(point, us);
        let is_stopped =
            |&five: &Point| five == point || !makes_five(&board, rule, five, us.opponent());
        let stops_all = fives.iter().all(is_stopped);
        board.remove(point);
        stops_all
    });
    points
}

/// The empty points where `side` would win at once.
pub fn five_points(board: &Board, rule: Rule, side: Side) -> Vec<Point> {
    let mut points = empty_points(board);
    points.retain(|&point| makes_five(board, rule, point, side));
    points
}

/// Seeded, unfinished positions of 7x7 to 9x9 with `room` empty points. Those lie along a few
/// crossing rows that are half built, and the rest of the board is full, so most rows are closed
/// at some distance. Only one position in eight may have a five point.
pub fn endgames(rule: Rule, room: usize) -> impl Iterator<Item = Game> {
    let mut rng = fastrand::Rng::with_seed(rule as u64);
    std::iter::repeat_with(move || endgame(rule, room, &mut rng)).flatten()
}

fn endgame(rule: Rule, room: usize, rng: &mut fastrand::Rng) -> Option<Game> {
    let size = rng.usize(7..=9);
    let (mut board, mut open) = (Board::new(size).unwrap(), Vec::new());
    let favoured = Side::BOTH[rng.usize(..2)];
    while open.len() < room {
        let side = [favoured, favoured, favoured.opponent()][rng.usize(..3)];
        let middle = match rng.choice(&open) {
            Some(&point) => point,
            None => Point::new(size / 2, size / 2),
        };
        let (direction, first) = (Direction::ALL[rng.usize(..4)], rng.i32(-5..=-1));
        for steps in first..(first + rng.i32(6..=8)).min(6) {
            let point = middle.step(direction, steps);
            if board.is_empty(point) && !open.contains(&point) {
                if rng.u8(..100) < 42 {
                    board.place(point, side);
                } else if open.len() < room {
                    open.push(point);
                }
            }
        }
        if rng.u8(..100) == 0 {
            return None;
        }
    }
    let allows_fours = rng.u8(..8) == 0;
    for point in empty_points(&board) {
        if open.contains(&point) {
            continue;
        }
        let first = Side::BOTH[rng.usize(..2)];
        [first, first.opponent()].into_iter().find(|&side| {
            board.place(point, side);
            let wins = |&point: &Point| makes_five(&board, rule, point, side);
            let is_calm = !wins(&point) && (allows_fours || !open.iter().any(wins));
            is_calm || board.remove(point).is_none()
        })?;
    }
    let game = Game::from_setup(rule, board, Side::BOTH[rng.usize(..2)]);
    game.outcome().is_none().then_some(game)
}
