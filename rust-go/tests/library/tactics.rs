//! Each tactic from diagrams, in all eight orientations and for both sides.

use go_ai::board::{Move, Point, Side};
use go_ai::game::{Game, Setup};
use go_ai::tactic::Tactic::{self, *};
use strum::IntoEnumIterator;

use crate::diagram::diagram;

/// Black plays at `*`.
#[rustfmt::skip]
const DIAGRAMS: &[(Tactic, &str)] = &[
    (Ko, ". X O .
          X O * O
          . X O ."),
    (Ko, "O * O
          X O ."),
    (Capture, ". X .
               X O *
               . X ."),
    (Capture, "O O * O
               X X O ."),
    (Snapback, "* . O X
                O O O X
                X X X X"),
    (Escape, ". O . .
              O X * .
              . O . ."),
    (Ladder, ". . . .
              . . X .
              . X O *
              . X . ."),
    (Ladder, ". . . .
              X O X .
              . * . ."),
    // The same ladder, with a stone in its way.
    (Atari, ". . . . . . .
             . . X . . . .
             . X O * . . .
             . X . . . . .
             . . . . . . .
             . . . . . . .
             . . . . . . O
             . . . . . . O"),
    (Atari, ". . . .
             . . X .
             . X O *"),
    (Net, ". . . . .
           . . X X .
           . X O . .
           . X . * ."),
    (Seki, ". X * X . O X
            O O O O O O X
            X X X X X X X"),
    (Nakade, ". * . O X
              O O O O X
              X X X X X"),
    (Nakade, ". * . O X
              . . O O X
              O O O X X
              X X X . ."),
    (Eye, ". * . X O
           X X X X O
           O O O O O"),
    (Eye, ". X .
           * X ."),
    (Connect, ". . . . .
               . . . . .
               . . X O .
               . . * X ."),
    (Connect, ". . . . .
               . . O . .
               . X * X ."),
    (Cut, ". . . . .
           . . . . .
           . . O X .
           . . * O ."),
    (Cut, ". . . . .
           . . X . .
           . O * O ."),
    (Fill, "X * O
            X X O"),
    (Hane, ". . . . .
            . . . . .
            . . X O .
            . . . * ."),
    (Block, ". . . . .
             . . . . .
             . . X O .
             . . * O ."),
    (Attach, ". . . . .
              . . . . .
              . . O * ."),
    (Extend, ". . . . .
              . . . . .
              . . X * ."),
    (Extend, ". . . .
              . . X .
              . . . *"),
    (Jump, ". . . . .
            . . . . .
            . . X . *"),
    (Jump, ". . . . .
            . . X . .
            . . . . *"),
    (Invade, ". . . . . . .
              . . . . . . .
              . . O . * . O"),
    (Approach, ". . . . .
                . . O . .
                . . . . *"),
    (Claim, ". . .
             . . .
             . . *"),
];

fn turned(point: Point, orientation: usize) -> Point {
    let flip = |line: usize, bit: usize| {
        if orientation & bit == 0 {
            line
        } else {
            8 - line
        }
    };
    let (x, y) = (flip(point.x(), 1), flip(point.y(), 2));
    let (x, y) = if orientation & 4 == 0 { (x, y) } else { (y, x) };
    Point::new(x, y, 9).unwrap()
}

#[test]
fn each_diagram_shows_its_tactic() {
    for &(tactic, text) in DIAGRAMS {
        let (game, marks) = diagram(text);
        for (orientation, first) in (0..8).flat_map(|each| Side::BOTH.map(|side| (each, side))) {
            let recolour = |side: Side| if first == Side::Black { side } else { !side };
            let stones = game.setup().stones.iter();
            let stones = stones
                .map(|&(point, side)| (turned(point, orientation), recolour(side)))
                .collect();
            let game = Game::new(Setup {
                stones,
                first,
                ..Setup::even(9)
            })
            .unwrap();
            let point = turned(marks[0], orientation);
            game.check(point).unwrap();
            assert_eq!(
                Tactic::of(game.board(), Move::Play(point)),
                Some(tactic),
                "{point} in\n{}",
                game.board()
            );
        }
    }
}

#[test]
fn every_tactic_has_a_diagram_and_a_line_in_the_manual() {
    let manual = include_str!("../../../docs/go.md");
    for tactic in Tactic::iter() {
        assert!(DIAGRAMS.iter().any(|each| each.0 == tactic), "{tactic}");
        assert!(manual.contains(&format!("`{tactic}`")), "{tactic}");
    }
}
