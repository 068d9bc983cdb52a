//! `go-gtp`, as a controller runs it.

use std::process::Command;

use crate::run::{Output, Scratch};

fn answers(arguments: &str, input: &str) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_go-gtp"));
    command.args(arguments.split_whitespace());
    let output = Output::of(command, input.as_bytes());
    output
        .text()
        .split_terminator("\n\n")
        .map(|answer| answer.trim_end().to_owned())
        .collect()
}

/// Sends each command, and expects the answer beside it.
#[track_caller]
fn assert_dialogue(arguments: &str, dialogue: &[(&str, &str)]) {
    let (commands, expected): (Vec<_>, Vec<_>) = dialogue.iter().copied().unzip();
    assert_eq!(answers(arguments, &commands.join("\n")), expected);
}

#[test]
fn lines_are_cleaned_and_numbered_as_the_protocol_says() {
    let input = "\u{feff}# Hello\r\n\r\n7\tprotocol_\x01version # Which?\r\nKNOWN_COMMAND time_settings\n8 dance\nquit\nname\n";
    assert_eq!(
        answers("", input),
        ["=7 2", "= true", "?8 unknown command", "="]
    );
}

#[test]
fn every_listed_command_is_obeyed_or_explained() {
    let listed = answers("", "list_commands").concat();
    let commands: Vec<_> = listed[2..]
        .lines()
        .filter(|&command| command != "quit")
        .collect();
    let answers = answers("", &format!("boardsize 5\n{}", commands.join("\n")));
    assert_eq!(answers.len(), commands.len() + 1);
    assert!(
        answers
            .iter()
            .all(|answer| !answer.contains("unknown command")),
        "{answers:?}"
    );
}

#[test]
fn a_bad_line_is_explained_and_loses_nothing() {
    assert_dialogue(
        "",
        &[
            ("boardsize 9", "="),
            ("play b e5", "="),
            ("play white E5", "? illegal move: move 2: E5 is occupied"),
            ("play b E5", "? illegal move: move 3: E5 is occupied"),
            ("play w K1", "? illegal move: \"K1\" is not on the board"),
            (
                "play red A1",
                "? syntax error: \"red\" is not black or white",
            ),
            ("play w", "? syntax error: write play COLOR VERTEX"),
            ("boardsize 25", "? unacceptable size"),
            (
                "komi nan",
                "? the komi must be a number from -150 to 150, not NaN",
            ),
            (
                "time_settings -1 0 0",
                "? syntax error: \"-1\" is not a time",
            ),
            ("fixed_handicap 2", "? board not empty"),
            (
                "go-plays",
                "= board(9)\nkomi(7.5)\nplay(black, 5, 5, claim)",
            ),
        ],
    );
}

#[test]
fn undo_takes_back_one_command_even_out_of_turn() {
    assert_dialogue(
        "",
        &[
            ("boardsize 9", "="),
            ("fixed_handicap 2", "= C3 G7"),
            ("play b C4", "="),
            ("go-tactic", "= extend defensive"),
            ("undo", "="),
            ("undo", "? cannot undo"),
            ("komi 0.5", "="),
            ("go-plays", "= board(9)\nkomi(0.5)\nhandicap(2)"),
        ],
    );
}

#[test]
fn a_loaded_game_is_counted_without_its_dead_stones() {
    let scratch = Scratch::new();
    scratch.write(
        "a go game.sgf",
        "(;GM[1]SZ[9]KM[7.5]AB[da:di][ac:cc][af:cf]AW[ea:ei][fc:ic][ff:if][aa])",
    );
    scratch.write("gomoku.sgf", "(;GM[4]SZ[15];B[hh])");
    let load = |name| format!("loadsgf {}", scratch.path(name).display());
    assert_dialogue(
        "--playouts 300 --no-resign",
        &[
            (&load("a go game.sgf"), "="),
            (
                &load("gomoku.sgf"),
                "? cannot load file: line 1: this is a Gomoku record, not Go: it has GM[4]",
            ),
            ("final_status_list dead", "= A9"),
            ("final_score", "= W+16.5"),
            ("genmove w", "= pass"),
        ],
    );
}

#[test]
fn a_seed_repeats_a_game_and_a_spent_clock_still_gives_a_move() {
    let input = "boardsize 9\ngenmove b\ngenmove w\nreg_genmove b\nprintsgf";
    let game = answers("--playouts 100 --seed 5", input);
    assert_eq!(game, answers("--playouts 100 --seed 5", input));
    assert_eq!(game[4].matches(';').count(), 3);

    let hurried = answers(
        "",
        "time_settings 3600 0 0\ntime_left b 0 0\ngenmove b\ngo-tactic",
    );
    assert_eq!(hurried[3], "= claim territorial");
}
