use proptest::prelude::*;

use super::*;
use crate::testing::{cases, empty_points, makes_five, point, running_games, setup};

fn foul(black: &str, white: &str, at: &str) -> Option<(FoulKind, Vec<String>)> {
    let game = setup(Rule::Renju, black, white, Side::Black);
    let foul = explain_foul(game.board(), point(at))?;
    let text = |line: &Vec<Point>| crate::record::format_moves(game.board(), line);
    Some((foul.kind, foul.lines.iter().map(text).collect()))
}

#[test]
fn a_foul_lists_the_lines_that_make_it() {
    let cases = [
        ("f8 g8 i8 j8 k8", FoulKind::Overline, vec!["f8g8h8i8j8k8"]),
        (
            "e8 g8 i8 k8",
            FoulKind::DoubleFour,
            vec!["e8g8h8i8", "g8h8i8k8"],
        ),
        (
            "e8 f8 g8 h9 h10 h12",
            FoulKind::DoubleFour,
            vec!["e8f8g8h8", "h12h10h9h8"],
        ),
        (
            "g8 i8 h9 h11",
            FoulKind::DoubleThree,
            vec!["g8h8i8", "h11h9h8"],
        ),
    ];
    for (black, kind, lines) in cases {
        let (found_kind, found_lines) = foul(black, "", "h8").unwrap();
        assert_eq!(found_kind, kind);
        assert_eq!(found_lines, lines);
    }
}

#[test]
fn a_five_and_a_four_three_are_allowed() {
    assert_eq!(foul("d8 e8 f8 g8 h9 h10 h11 h12 h13", "", "h8"), None);
    assert_eq!(foul("e8 f8 g8 h9 h10", "", "h8"), None);
}

#[test]
fn a_three_that_cannot_become_a_straight_four_does_not_count() {
    assert_eq!(foul("g8 i8 h9 h10", "e8 k8", "h8"), None);
    // The row's only extension, i8, would be a double four.
    assert!(foul("g8 j8 h9 h10", "", "h8").is_some());
    assert_eq!(foul("g8 j8 h9 h10 i5 i6 i7", "", "h8"), None);
}

#[test]
fn a_three_does_not_count_if_its_straight_four_also_makes_five() {
    // The row's only extension, i8, would complete the column from i4.
    assert_eq!(foul("g8 j8 h9 h10 i4 i5 i6 i7", "i3", "h8"), None);
    // With i8 and j8 taken instead, the row has another extension at k8.
    assert!(foul("i8 j8 h9 h10 g4 g5 g6 g7", "g3", "h8").is_some());
}

#[test]
fn a_five_deeper_in_the_recursion_can_make_a_point_forbidden() {
    // The row's only extension, i8, makes threes on its diagonal and its column, so it is a foul.
    let black = "g8 j8 h9 h10 g10 i5 i6";
    assert_eq!(foul(black, "", "h8"), None);
    // Now the column's only extension, i7, makes five with h8, so i8 is legal and the row counts.
    let (kind, lines) = foul(&format!("{black} j6 k5 l4"), "", "h8").unwrap();
    assert_eq!(kind, FoulKind::DoubleThree);
    assert_eq!(lines, ["g8h8j8", "h10h9h8"]);
}

#[test]
fn in_caro_only_opposing_stones_close_a_five() {
    for (black, white, at, wins) in [
        ("d8 e8 f8 g8", "c8", "h8", [true, true]),
        ("d8 e8 f8 g8", "c8 i8", "h8", [false, false]),
        ("d8 e8 f8 g8", "c8 j8", "h8", [true, true]),
        ("a8 b8 c8 d8", "f8", "e8", [true, true]),
        ("d8 e8 f8 g8 i8", "", "h8", [false, true]),
        ("d8 e8 f8 g8 i8", "c8 j8", "h8", [false, true]),
    ] {
        let found = [Rule::Caro, Rule::CaroFree].map(|rule| {
            let game = setup(rule, black, white, Side::Black);
            five_through(game.board(), rule, point(at), Side::Black).is_some()
        });
        assert_eq!(found, wins, "{black} against {white}");
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn fives_match_a_cell_by_cell_count(game in running_games(120)) {
        let (board, rule) = (game.board(), game.rule());
        for point in empty_points(board) {
            for side in Side::BOTH {
                let found = five_through(board, rule, point, side).is_some();
                prop_assert_eq!(found, makes_five(board, rule, point, side));
            }
        }
    }
}
