use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::board::Rule;
use crate::testing::{cases, game, point};

fn read(text: &str, moves: &str) -> Option<Opening> {
    let moves: Vec<_> = (game(Rule::Renju, moves).moves().iter().copied().map(Some)).collect();
    Opening::read(text, game(Rule::Renju, ""), &moves)
}

/// The side of the smallest central square that holds a point of the 15x15 board.
fn square(point: Point) -> usize {
    2 * point.row().abs_diff(7).max(point.col().abs_diff(7)) + 1
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_legal_play_keeps_the_rule_and_ends_in_an_ordinary_game(
        rule in proptest::sample::select(&OpeningRule::ALL[..]),
        picks in proptest::collection::vec(any::<proptest::sample::Index>(), 25),
    ) {
        let mut opening = Opening::new(rule, game(Rule::Renju, "")).unwrap();
        for pick in picks {
            let actions = opening.actions();
            prop_assert_eq!(actions.is_empty(), opening.is_over());
            let before = opening.clone();
            for action in [Action::Place(point("h8")), Action::Decide(Decision::Branch), Action::Decide(Decision::Count(0))] {
                prop_assert!(actions.contains(&action) || (opening.apply(action).is_err() && opening == before));
            }
            if !actions.is_empty() {
                opening.apply(*pick.get(&actions)).unwrap();
            }
            let moves: Vec<_> = opening.game().moves().iter().copied().map(Some).collect();
            let again = Opening::read(&opening.to_string(), game(Rule::Renju, ""), &moves);
            prop_assert_eq!(again.as_ref(), Some(&opening));
        }
        let (end, offers) = (opening.game(), opening.offers());
        let squares: Vec<_> = end.moves().iter().copied().map(square).collect();
        prop_assert!(opening.is_over() && end.outcome().is_none() && end.to_move() == Side::White);
        let is_within = |limits: &[usize]| squares.len() == 5 && squares.iter().zip(limits).all(|(side, limit)| side <= limit);
        let named = |count| opening.log().iter().any(|each| each.decision == Decision::Count(count));
        let holds = match rule {
            OpeningRule::Swap => squares.len() == 3,
            OpeningRule::Swap2 => squares.len() == 1 + 2 * opening.log().len(),
            OpeningRule::Pro => squares[0] == 1 && squares[2] > 5,
            OpeningRule::LongPro => squares[0] == 1 && squares[2] > 7,
            OpeningRule::Taraguchi10 if offers.is_empty() => is_within(&[1, 3, 5, 7, 9]),
            OpeningRule::Taraguchi10 => is_within(&[1, 3, 5, 7]) && offers.len() == 10,
            OpeningRule::Soosyrv8 => is_within(&[1, 3, 5]) && named(offers.len()) && offers.len() <= 8,
            OpeningRule::Yamaguchi => is_within(&[1, 3, 5]) && named(offers.len()),
            OpeningRule::Rif => is_within(&[1, 3, 5]) && offers.len() == 2,
        };
        prop_assert!(holds, "{opening} {end:?}");
        prop_assert!(offers.is_empty() || offers.contains(&end.moves()[4]));
    }
}

#[test]
fn each_step_falls_to_the_right_player() {
    for (text, moves, player, black) in [
        ("Swap2:", "h8h9", 1, 1),
        ("Swap2: neither", "h8h9h10a1", 2, 1),
        ("Swap2: neither", "h8h9h10a1a2", 1, 1),
        ("Pro:", "h8", 2, 1),
        ("RIF: black", "h8h9h10", 1, 2),
        ("RIF: black i7", "h8h9h10i9", 2, 2),
        ("RIF: black i7 g9", "h8h9h10i9", 1, 2),
        ("Yamaguchi:", "h8h9h10", 1, 1),
        ("Yamaguchi: 3", "h8h9h10", 2, 1),
        ("Soosyrv-8: black", "h8h9h10i9", 1, 2),
        ("Soosyrv-8: black 2", "h8h9h10i9", 2, 2),
        ("Soosyrv-8: black 2 white", "h8h9h10i9", 1, 1),
        ("Taraguchi-10: black", "h8", 1, 2),
        ("Taraguchi-10: white black white white", "h8h9h10i9", 2, 2),
        ("Taraguchi-10: white black white white", "h8h9h10i9i7", 1, 2),
        ("Taraguchi-10: white black white neither", "h8h9h10i9", 1, 1),
    ] {
        let opening = read(text, moves).expect(text);
        let found = (opening.player_due(), opening.holder(Side::Black));
        assert_eq!(found, (Some(player), black), "{text} {moves}");
    }
}

#[test]
fn a_record_that_breaks_its_rule_is_not_read() {
    for (text, moves) in [
        ("RIF:", "h7"),
        ("RIF:", "h8h9h10i9"),
        ("RIF: white white", "h8h9h10"),
        ("RIF: white g8 i7", "h8h9h7h6"),
        ("RIF: white i7 g9", "h8h9h10i9a1"),
        ("RIF: neither", "h8h9h10"),
        ("Soosyrv-8: white 9", "h8h9h10i9"),
        ("Long Pro:", "h8h9k8"),
        ("Swap: black z99", "h8h9h10"),
        ("Sakata:", ""),
    ] {
        assert_eq!(read(text, moves), None, "{text} {moves}");
    }
    assert!(read("rif: WHITE I7 G9", "h8h9h10i9g9a1a2").is_some());
    assert!(Opening::new(OpeningRule::Rif, game(Rule::Standard, "")).is_err());
}

#[test]
fn offers_are_alike_by_the_symmetries_of_the_stones_as_a_shape() {
    let alike = |moves, name| -> HashSet<_> {
        let game = game(Rule::Renju, moves);
        let names = images(game.board(), point(name)).into_iter();
        names.map(|point| game.board().name(point)).collect()
    };
    let set = |names: &str| names.split(' ').map(String::from).collect();
    assert_eq!(alike("h8h9h7h6", "g8"), set("g8 g7 i8 i7"));
    assert_eq!(alike("h8h9i8i9", "g7"), set("g7 j7"));
    assert_eq!(alike("h8h9i8i9", "a1"), set("a1"));
    assert_eq!(alike("h8h9i9g7", "g8"), set("g8"));
    let count = |moves| distinct_offers(game(Rule::Renju, moves).board()).len();
    // Eight columns differ, and eight rows, since the top row's image is off the board.
    assert_eq!([count("h8h9i9g7"), count("h8h9h7h6")], [221, 8 * 8 - 2]);
}
