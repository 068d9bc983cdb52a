use proptest::prelude::*;

use super::*;
use crate::board::{Board, Direction, Point, PointSet, Rule, Side};
use crate::game::Game;
use crate::testing::{
    STEPS, blocks, cases, empty_points, endgames, five_points, game, makes_five, makes_five_along,
    point, running_games, setup,
};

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
    let wins =
        |board: &Board| makes_five_along(board, rule, point, side, STEPS[direction as usize]);
    if wins(board) {
        return Shape::Five;
    }
    let (mut fives, mut best) = (vec![], Shape::Dead);
    for steps in (-5..=5).filter(|&steps| steps != 0) {
        if board.is_empty(along(steps)) {
            board.place(along(steps), side);
            if wins(board) {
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
    let mut stops_all = |block: i32| {
        board.is_empty(along(block)) && {
            board.place(along(block), side.opponent());
            let stops = fives.iter().filter(|&&five| five != block).all(|&five| {
                board.place(along(five), side);
                let still_wins = wins(board);
                board.remove(along(five));
                !still_wins
            });
            board.remove(along(block));
            stops
        }
    };
    let is_open = fives.len() == 2 && !(-5..=5).filter(|&steps| steps != 0).any(&mut stops_all);
    match fives[..] {
        _ if rule.restricts(side) && run(board) > 5 => Shape::Foul,
        [a, b] if rule.restricts(side) && b - a != 5 => Shape::Foul,
        _ if is_open => Shape::OpenFour,
        [] => best,
        _ => Shape::Four,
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

/// Holds the quick result, the blocks or the defences to every move. Gives the defences' plies.
fn check_tactics(game: &Game) -> Option<i32> {
    let mut position = Position::new(game);
    match position.quick_result() {
        Some(plies) if plies > 0 => assert!(wins_within(&mut position, plies), "{game:?}"),
        Some(plies) => assert!(loses_within(&mut position, -plies), "{game:?}"),
        None if !five_points(game.board(), game.rule(), game.to_move().opponent()).is_empty() => {
            let mut found: Vec<_> = position.blocks().unwrap().iter().collect();
            found.sort();
            assert_eq!(found, blocks(game), "{game:?}");
        }
        None => {
            let (defences, plies) = position.defences()?;
            for point in empty_points(game.board()) {
                let is_excused =
                    defences.contains(point) || !position.is_legal(game.to_move(), point);
                assert!(
                    is_excused || move_loses_within(&mut position, point, plies),
                    "{point:?} in {game:?}"
                );
            }
            return Some(plies);
        }
    }
    None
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
fn a_four_in_caro_has_up_to_two_blocks() {
    for (black, white, blocks) in [
        ("e8 f8 g8 h8", "d8", &["i8", "j8"][..]),
        ("e8 f8 h8 i8", "d8", &["g8", "j8"]),
        ("e8 f8 h8 i8", "", &["g8"]),
        ("a8 b8 c8 d8", "", &["e8"]),
        ("e8 f8 g8 h8", "c8", &["i8"]),
        ("e8 f8 g8 h8", "c8 j8", &["d8", "i8"]),
        ("c8 e8 f8 g8 i8", "b8", &["h8"]),
        ("e8 f8 g8 h8", "", &[]),
    ] {
        let position = Position::new(&setup(Rule::Caro, black, white, Side::White));
        let blocks: Blocks = blocks.iter().copied().map(point).collect();
        assert_eq!(position.blocks(), Some(blocks), "{black} against {white}");
    }
}

#[test]
fn an_open_three_in_caro_is_also_stopped_from_a_step_further_out() {
    // Gomocup's entry test.
    for rule in [Rule::Caro, Rule::CaroFree] {
        let position = Position::new(&game(rule, "h8f8g8f9i8f7j8l8"));
        let defences: Vec<_> = position.defences().unwrap().0.into_iter().collect();
        assert_eq!(defences, ["f11", "f10", "f6", "f5"].map(point));
    }
}

#[test]
fn closing_one_end_of_a_caro_four_may_prepare_a_counter_four_at_the_other() {
    // Black threatens h8, whose only block is g8. After d8, j8 blocks too, and makes a four.
    let defences = |white| {
        let game = setup(Rule::Caro, "e8 f8 i8 h9 h10", white, Side::White);
        let position = Position::new(&game);
        let mut spoilers = PointSet::default();
        position.add_openers_of_counter_fours(point("h8"), &mut spoilers);
        spoilers.into_iter().collect::<Vec<_>>()
    };
    assert_eq!(defences("j7 j6 j5"), [point("d8")]);
    assert_eq!(defences("j7 j6"), []);
}

#[test]
fn caro_s_quick_results_and_defences_hold_in_crowded_positions() {
    for rule in [Rule::Caro, Rule::CaroFree] {
        let mut four_threes = 0;
        for game in endgames(rule, 28).take(3_000) {
            four_threes += usize::from(check_tactics(&game) == Some(6));
        }
        assert!(four_threes > 20, "{four_threes}");
    }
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
                prop_assert_eq!(position.threat(side, point), Threat::table(rule.restricts(side)).get(position.shapes(side, point)));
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
        check_tactics(&game);
    }
}
