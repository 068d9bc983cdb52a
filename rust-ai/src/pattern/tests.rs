use proptest::prelude::*;

use super::*;
use crate::board::{Board, Direction, Point, Rule, Side};
use crate::game::Game;
use crate::testing::{cases, empty_points, five_points, makes_five, point, running_games, setup};

/// The shape of a stone at `point`, by trying further stones on the board. Stops at the threes.
fn naive_shape(
    board: &mut Board,
    rule: Rule,
    side: Side,
    point: Point,
    direction: Direction,
    lookahead: bool,
) -> Shape {
    let along = |steps| point.step(direction, steps);
    let run = |board: &Board| {
        let reach = |sign: i32| {
            (1..=5)
                .take_while(|&n| board.stone_at(along(sign * n)) == Some(side))
                .count()
        };
        1 + reach(1) + reach(-1)
    };
    let wins = |length| length == 5 || (length > 5 && rule.overline_wins(side));
    if wins(run(board)) {
        return Shape::Five;
    }
    let (mut fives, mut best) = (vec![], Shape::Dead);
    for steps in (-4..=4).filter(|&steps| steps != 0) {
        if board.is_empty(along(steps)) {
            board.place(along(steps), side);
            if wins(run(board)) {
                fives.push(steps);
            } else if lookahead {
                best = best.max(
                    match naive_shape(board, rule, side, point, direction, false) {
                        Shape::OpenFour => Shape::OpenThree,
                        Shape::Four => Shape::Three,
                        _ => Shape::Dead,
                    },
                );
            }
            board.remove(along(steps));
        }
    }
    match fives[..] {
        _ if rule.restricts(side) && run(board) > 5 => Shape::Foul,
        [a, b] if rule.restricts(side) && b - a != 5 => Shape::Foul,
        [_, _] => Shape::OpenFour,
        [_] => Shape::Four,
        _ => best,
    }
}

/// All that a position tells, for comparing two of them.
fn summary(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    let board = position.board().clone();
    let cell = |&point: &Point| {
        (
            position.lines(point),
            Side::BOTH.map(|side| position.shapes(side, point)),
        )
    };
    let cells: Vec<_> = empty_points(&board).iter().map(cell).collect();
    let threats: Vec<_> = board
        .points()
        .map(|p| Side::BOTH.map(|side| position.threat(side, p)))
        .collect();
    let counts = Side::BOTH.map(|side| COUNTED.map(|threat| position.count(side, threat)));
    (
        board,
        position.key(),
        position.to_move(),
        cells,
        threats,
        counts,
    )
}

const COUNTED: [Threat; 7] = {
    use Threat::*;
    [
        OpenThree,
        DoubleThree,
        Four,
        FourPlus,
        FourThree,
        OpenFour,
        Five,
    ]
};

/// Whether the side to move wins within `plies` against every reply. Only fives, fours and open
/// threes can win within five plies, so the attacker tries no other move.
fn wins_within(position: &mut Position, plies: i32) -> bool {
    let us = position.to_move();
    if position.has(us, Threat::Five) {
        return true;
    }
    let weakest = if plies > 3 {
        Threat::OpenThree
    } else {
        Threat::Four
    };
    plies >= 3
        && position.points(us, weakest).into_iter().any(|attack| {
            position.is_legal(us, attack) && {
                position.make(attack);
                let wins = loses_within(position, plies - 1);
                position.unmake();
                wins
            }
        })
}

fn loses_within(position: &mut Position, plies: i32) -> bool {
    let us = position.to_move();
    let replies = empty_points(position.board());
    !position.has(us, Threat::Five)
        && !replies.is_empty()
        && replies
            .into_iter()
            .all(|reply| !position.is_legal(us, reply) || move_loses_within(position, reply, plies))
}

fn move_loses_within(position: &mut Position, point: Point, plies: i32) -> bool {
    position.make(point);
    let loses = wins_within(position, plies - 1);
    position.unmake();
    loses
}

#[test]
fn an_open_three_has_two_or_three_defences() {
    let defences = |black| {
        let (set, plies) = Position::new(&setup(Rule::Freestyle, black, "", Side::White))
            .defences()
            .unwrap();
        assert_eq!(plies, 4);
        set.into_iter().collect::<Vec<_>>()
    };
    assert_eq!(defences("g8 h8 i8"), ["f8", "j8"].map(point));
    assert_eq!(defences("g8 h8 j8"), ["f8", "i8", "k8"].map(point));
}

#[test]
fn keys_tell_rules_sizes_and_turns_apart() {
    let mut keys = vec![];
    for (rule, size) in Rule::ALL
        .into_iter()
        .flat_map(|rule| [(rule, 15), (rule, 20)])
    {
        for side in Side::BOTH {
            let key = Position::new(&Game::from_setup(rule, Board::new(size).unwrap(), side)).key();
            assert!(!keys.contains(&key));
            keys.push(key);
        }
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn make_and_unmake_match_a_fresh_position(end in running_games(80)) {
        let mut game = Game::new(end.rule(), end.board().size()).unwrap();
        let mut position = Position::new(&game);
        for &point in end.moves() {
            game.play(point).unwrap();
            position.make(point);
        }
        loop {
            prop_assert_eq!(summary(&position), summary(&Position::new(&game)));
            if game.undo().is_none() {
                break;
            }
            position.unmake();
        }
    }

    #[test]
    fn shapes_threats_and_fouls_match_a_full_scan(game in running_games(90)) {
        let (position, rule, mut board) = (Position::new(&game), game.rule(), game.board().clone());
        for side in Side::BOTH {
            for point in empty_points(&board) {
                for direction in Direction::ALL {
                    let shape = position.shapes(side, point).along(direction);
                    let shape = if shape < Shape::Three { Shape::Dead } else { shape };
                    prop_assert_eq!(shape, naive_shape(&mut board, rule, side, point, direction, true));
                }
                prop_assert_eq!(position.threat(side, point) == Threat::Five, makes_five(&board, rule, point, side));
                prop_assert_eq!(position.is_legal(side, point), side == Side::White || game.foul_at(point).is_none());
            }
            for threat in COUNTED {
                let from: Vec<_> = board.points().filter(|&p| position.threat(side, p) >= threat).collect();
                let exactly = from.iter().filter(|&&p| position.threat(side, p) == threat).count();
                prop_assert_eq!(position.count(side, threat) as usize, exactly);
                prop_assert_eq!(position.has(side, threat), !from.is_empty());
                prop_assert_eq!(position.points(side, threat).into_iter().collect::<Vec<_>>(), from);
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn quick_results_and_defences_hold_against_every_move(game in running_games(45)) {
        prop_assume!(game.board().size() <= 15);
        let mut position = Position::new(&game);
        match position.quick_result() {
            Some(plies) if plies > 0 => prop_assert!(wins_within(&mut position, plies)),
            Some(plies) => prop_assert!(loses_within(&mut position, -plies)),
            None if !five_points(game.board(), game.rule(), game.to_move().opponent()).is_empty() => {}
            None => {
                if let Some((defences, plies)) = position.defences() {
                    for point in empty_points(game.board()) {
                        let is_excused = defences.contains(point) || !position.is_legal(game.to_move(), point);
                        prop_assert!(is_excused || move_loses_within(&mut position, point, plies));
                    }
                }
            }
        }
    }
}
