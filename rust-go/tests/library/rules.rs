//! Captures, suicide, superko, handicap and counting.

use std::collections::{BTreeMap, BTreeSet};

use go_ai::board::{Move, Point, Side};
use go_ai::game::{Game, Setup};
use go_ai::problem::Problem;

use crate::diagram::{diagram, empty, names, played};

type Stones = BTreeMap<Point, Side>;

/// The rules in their plainest form: whole positions, and a flood fill for each chain.
struct Naive {
    size: usize,
    positions: Vec<Stones>,
}

impl Naive {
    fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        let (x, y) = (point.x(), point.y());
        let places = [
            (x + 1, y),
            (x, y + 1),
            (x.wrapping_sub(1), y),
            (x, y.wrapping_sub(1)),
        ];
        places
            .into_iter()
            .filter_map(|(x, y)| Point::new(x, y, self.size))
    }

    fn remove_if_smothered(&self, stones: &mut Stones, start: Point) {
        let (mut chain, mut open) = (BTreeSet::from([start]), vec![start]);
        while let Some(stone) = open.pop() {
            for near in self.neighbours(stone) {
                match stones.get(&near) {
                    None => return,
                    Some(&side) if side == stones[&start] && chain.insert(near) => open.push(near),
                    _ => {}
                }
            }
        }
        stones.retain(|point, _| !chain.contains(point));
    }

    fn after(&self, point: Point, side: Side) -> Option<Stones> {
        let mut stones = self.positions.last()?.clone();
        if stones.insert(point, side).is_some() {
            return None;
        }
        for near in self.neighbours(point) {
            if stones.get(&near) == Some(&!side) {
                self.remove_if_smothered(&mut stones, near);
            }
        }
        self.remove_if_smothered(&mut stones, point);
        (stones.contains_key(&point) && !self.positions.contains(&stones)).then_some(stones)
    }
}

#[test]
fn legal_moves_and_captures_match_the_naive_rules() {
    let mut rng = fastrand::Rng::with_seed(1);
    for size in [2, 3, 3, 3, 4, 4, 5, 5, 7] {
        let (mut game, mut naive) = (
            empty(size),
            Naive {
                size,
                positions: vec![Stones::new()],
            },
        );
        for _ in 0..150 {
            let (board, side) = (game.board(), game.board().to_move());
            let stones = board
                .points()
                .filter_map(|point| Some((point, board.stone_at(point)?)));
            assert_eq!(Some(&stones.collect()), naive.positions.last());
            let legal: Vec<_> = board
                .points()
                .filter(|&point| naive.after(point, side).is_some())
                .collect();
            assert_eq!(
                game.legal_points().collect::<Vec<_>>(),
                legal,
                "{:?}",
                game.moves()
            );

            let point = rng.choice(legal).filter(|_| rng.u8(..10) > 0);
            naive
                .positions
                .extend(point.and_then(|point| naive.after(point, side)));
            game.play(point.map_or(Move::Pass, Move::Play)).unwrap();
        }
    }
}

#[test]
fn an_illegal_move_names_its_rule_and_changes_nothing() {
    let (game, _) = diagram(
        ". X O .
         X O . O
         . X O .",
    );
    let mut game = played(game, "C8");
    for (name, message) in [
        ("B8", "move 2: B8 repeats an earlier position (ko)"),
        ("A9", "move 2: A9 is suicide"),
        ("C8", "move 2: C8 is occupied"),
        ("K1", "\"K1\" is not a point of this board"),
        ("I1", "\"I1\" is not a point of this board"),
    ] {
        assert_eq!(game.play_named(name).unwrap_err().to_string(), message);
        assert_eq!(game.moves().len(), 1);
    }
    // Passes leave the position as it was, so only a stone elsewhere lifts the ban.
    assert!(played(game.clone(), "pass pass").play_named("B8").is_err());
    assert_eq!(played(game, "E5 E4 B8").board().captures(Side::White), 1);
}

#[test]
fn handicap_stones_lie_where_gtp_puts_them() {
    for (size, count, expected) in [
        (19, 2, "D4 Q16"),
        (19, 5, "D4 Q16 D16 Q4 K10"),
        (19, 8, "D4 Q16 D16 Q4 D10 Q10 K4 K16"),
        (13, 3, "D4 K10 D10"),
        (9, 7, "C3 G7 C7 G3 C5 G5 E5"),
    ] {
        let setup = Setup::even(size).with_handicap(count).unwrap();
        let points: Vec<_> = setup.stones.iter().map(|stone| stone.0).collect();
        assert_eq!((&*names(&points), setup.first), (expected, Side::White));
    }
    assert!(Setup::even(9).with_handicap(10).is_err());
}

#[test]
fn a_count_takes_off_dead_chains_and_leaves_neutral_points_out() {
    let (game, _) = diagram(&format!(
        "O O . X . O . . .\n{}",
        ". . . X . O . . .\n".repeat(8)
    ));
    let stone = Point::parse("A9", 9).unwrap();
    assert_eq!(game.clone().agree(&[stone]), Err(Problem::NotScoring));
    assert_eq!(game.score(&[]).areas, [9, 38]);

    let mut game = played(game, "pass pass");
    game.agree(&[stone]).unwrap();
    let Some(go_ai::game::Ending::Counted(dead)) = game.ending() else {
        panic!("not counted")
    };
    assert_eq!(names(dead), "A9 B9");
    assert_eq!(
        (game.score(dead).areas, &*game.score(dead).to_string()),
        ([36, 36], "W+7.5")
    );
    assert_eq!(game.play(Move::Pass), Err(Problem::GameOver));
}

#[test]
fn white_gets_a_point_for_each_handicap_stone() {
    let game = Game::new(
        Setup {
            komi: 0.5,
            ..Setup::even(9)
        }
        .with_handicap(4)
        .unwrap(),
    )
    .unwrap();
    assert_eq!(game.score(&[]).to_string(), "B+76.5");
}
