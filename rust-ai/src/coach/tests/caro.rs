//! What the coach says where Caro differs.

use super::*;
use crate::coach::{blocks, closed_five};
use crate::testing::{self, endgames, five_points};

fn caro(black: &str, white: &str) -> Game {
    setup(Rule::Caro, black, white, Side::Black)
}

#[test]
fn a_shape_is_named_by_what_it_threatens_in_caro() {
    for (black, white, tactic) in [
        ("e8 f8 g8", "", Tactic::OpenFour),
        ("e8 f8 g8", "c8", Tactic::Four),
        ("e8 f8 g8", "d8 j8", Tactic::Quiet),
        ("d8 e8 f8 g8", "c8 i8", Tactic::Quiet),
        ("f8 g8", "d8", Tactic::Quiet),
        ("f8 g8", "c8", Tactic::OpenThree),
        ("b8", "c8 d8 e8 f8", Tactic::Block),
        ("", "d8 e8 f8", Tactic::Block),
    ] {
        let found = Tactic::of(&caro(black, white), point("h8"));
        assert_eq!(found, tactic, "{black} against {white}");
    }
}

#[test]
fn names_and_blocks_agree_with_a_count_of_cells_in_crowded_positions() {
    for rule in [Rule::Caro, Rule::CaroFree] {
        let mut pairs = 0;
        for game in endgames(rule, 16).take(60) {
            for point in empty_points(game.board()) {
                assert_eq!(
                    Tactic::of(&game, point),
                    naive::tactic(&game, point),
                    "{point:?} in {game:?}"
                );
                let next = after(&game, point);
                let faces_four = !five_points(next.board(), rule, game.to_move()).is_empty();
                if next.outcome().is_none() {
                    let expected = faces_four.then(|| testing::blocks(&next));
                    pairs += usize::from(expected.as_ref().is_some_and(|blocks| blocks.len() == 2));
                    assert_eq!(blocks(&next), expected, "{next:?}");
                }
            }
        }
        assert!(pairs > 10, "{pairs}");
    }
}

#[test]
fn a_closed_five_is_pointed_out_only_where_it_fails() {
    let closed = |rule, black| {
        let game = after(&setup(rule, black, "c8 i8", Side::Black), point("h8"));
        closed_five(&game).len()
    };
    assert_eq!(closed(Rule::Caro, "d8 e8 f8 g8"), 5);
    assert_eq!(closed(Rule::Caro, "e8 f8 g8"), 0);
    assert_eq!(closed(Rule::Standard, "d8 e8 f8 g8"), 0);
}

#[test]
fn the_review_knows_both_blocks_of_a_four() {
    let cause = |white, played| {
        let game = Transcript::new(caro("b8 m13", white), [Some(point(played))]);
        let judgement = super::reasons::review(&game, Skill::ENGINE).remove(0);
        judgement.explanation.map(|explanation| explanation.cause)
    };
    // Only the far block, h8, also stops the three in its column.
    let four_three = "c8 d8 e8 f8 h7 h6 h5";
    assert_eq!(cause(four_three, "h8"), None);
    assert_eq!(cause(four_three, "g8"), Some(Cause::WrongEnd));
    assert_eq!(cause(four_three, "i8"), Some(Cause::UnblockedFour));
}
