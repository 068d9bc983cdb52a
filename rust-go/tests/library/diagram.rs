//! Positions for tests.

use go_ai::board::{Point, Side};
use go_ai::game::{Game, Setup};
use go_ai::search::random_move;

/// The top left of a 9x9 board, with Black to move, and the points marked `*`. Black is `X` and White `O`.
pub fn diagram(text: &str) -> (Game, Vec<Point>) {
    diagram_for(Side::Black, text)
}

pub fn diagram_for(first: Side, text: &str) -> (Game, Vec<Point>) {
    let (mut stones, mut marks) = (Vec::new(), Vec::new());
    for (row, line) in text.trim().lines().enumerate() {
        for (x, cell) in line.split_whitespace().enumerate() {
            let point = Point::new(x, 8 - row, 9).unwrap();
            match cell {
                "X" => stones.push((point, Side::Black)),
                "O" => stones.push((point, Side::White)),
                "*" => marks.push(point),
                _ => assert_eq!(cell, "."),
            }
        }
    }
    (
        Game::new(Setup {
            stones,
            first,
            ..Setup::even(9)
        })
        .unwrap(),
        marks,
    )
}

pub fn played(mut game: Game, moves: &str) -> Game {
    moves
        .split_whitespace()
        .for_each(|name| game.play_named(name).unwrap());
    game
}

pub fn empty(size: usize) -> Game {
    Game::new(Setup::even(size)).unwrap()
}

/// Random moves until both sides pass.
pub fn random_game(setup: Setup, seed: u64) -> Game {
    let mut game = Game::new(setup).unwrap();
    while !game.has_two_passes() {
        game.play(random_move(&game, seed << 16 | game.moves().len() as u64))
            .unwrap();
    }
    game
}

pub fn names(points: &[Point]) -> String {
    points
        .iter()
        .map(Point::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}
