use super::*;
use crate::record::{format_moves, parse_game};
use crate::testing::{game, point, setup};

fn winner(game: &Game) -> Option<Option<Side>> {
    game.outcome().map(Outcome::winner)
}

#[test]
fn an_overline_means_something_else_under_each_rule() {
    let black = "c8a1d8a3e8a5g8a7h8a9f8";
    assert_eq!(
        winner(&game(Rule::Freestyle, black)),
        Some(Some(Side::Black))
    );
    assert_eq!(winner(&game(Rule::Standard, black)), None);
    assert_eq!(winner(&game(Rule::Renju, black)), Some(Some(Side::White)));

    let white = format!("o15{black}");
    assert_eq!(winner(&game(Rule::Standard, &white)), None);
    assert_eq!(winner(&game(Rule::Renju, &white)), Some(Some(Side::White)));
}

#[test]
fn the_winning_line_is_whole_and_in_order() {
    let mut game = setup(Rule::Freestyle, "a1 b1 c1 d1 f1 g1 h1 i1", "", Side::Black);
    game.play(point("i2")).unwrap();
    game.play(point("o1")).unwrap();
    game.play(point("e1")).unwrap();
    let Some(Outcome::Five { line, .. }) = game.outcome() else {
        panic!("no five")
    };
    assert_eq!(format_moves(game.board(), line), "a1b1c1d1e1f1g1h1i1");
}

#[test]
fn a_full_board_draws() {
    let moves = "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5";
    let game = parse_game(moves, Rule::Freestyle, 5).unwrap();
    assert_eq!(game.outcome(), Some(&Outcome::Draw));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = parse_game("c3", Rule::Freestyle, 5).unwrap();
    let before = game.clone();
    let (taken, outside) = (game.moves()[0], point("o1"));
    assert_eq!(game.play(taken), Err(MoveError::Occupied(taken)));
    assert_eq!(game.play(outside), Err(MoveError::OffBoard(outside)));
    assert_eq!(game, before);
}

#[test]
fn a_setup_with_a_five_is_finished_and_cannot_be_undone() {
    let mut game = setup(Rule::Renju, "h8", "a1 a2 a3 a4 a5", Side::White);
    assert_eq!(game.undo(), None);
    assert_eq!(winner(&game), Some(Some(Side::White)));
}

#[test]
fn only_renju_forbids_and_only_black() {
    let position = |rule, to_move| setup(rule, "g8 i8 h9 h7", "", to_move);
    assert!(position(Rule::Standard, Side::Black).forbidden().is_empty());
    let mut game = position(Rule::Renju, Side::White);
    assert_eq!(game.forbidden().len(), 1);
    game.play(point("h8")).unwrap();
    assert_eq!(game.outcome(), None);
}

#[test]
fn two_passes_running_are_a_draw_in_renju_alone() {
    for rule in Rule::ALL {
        let mut game = parse_game("h8", rule, 15).unwrap();
        game.pass();
        game.play(point("i9")).unwrap();
        game.pass();
        assert_eq!(game.outcome(), None);
        game.pass();
        let draw = (rule == Rule::Renju).then_some(&Outcome::TwoPasses);
        assert_eq!(game.outcome(), draw);
        assert_eq!(game.play(point("a1")).is_err(), draw.is_some());
    }
}
