//! SGF and the grammar of plays.

use go_ai::board::{Point, Side};
use go_ai::game::{Game, Setup};
use go_ai::ownership::propose_dead;
use go_ai::record::{Format, MAX_BYTES, read, write};

use crate::diagram::{diagram_for, empty, played, random_game};

fn moves(text: &str) -> String {
    let game = read(text).unwrap_or_else(|refusal| panic!("{text:?}: {refusal}"));
    game.moves()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let message = read(text).expect_err(text).to_string();
    assert!(message.contains(cause), "{text:?}: {message}");
}

#[test]
fn every_kind_of_game_survives_both_formats() {
    let mut counted = random_game(Setup::even(9), 1);
    counted.agree(&[]).unwrap();
    let mut with_dead = played(empty(9), "E5 A1 D4 A2 F6 pass pass");
    with_dead.agree(&[Point::parse("A1", 9).unwrap()]).unwrap();
    let mut resigned = played(
        Game::new(Setup {
            komi: 0.0,
            ..Setup::even(19)
        })
        .unwrap(),
        "K10 K11 L10 L11",
    );
    resigned.resign(Side::Black).unwrap();
    let handicap = random_game(
        Setup {
            komi: -3.0,
            ..Setup::even(13)
        }
        .with_handicap(5)
        .unwrap(),
        2,
    );
    let position = played(diagram_for(Side::White, "X X . O").0, "pass pass E5");
    for game in [empty(13), counted, with_dead, resigned, handicap, position] {
        for format in [Format::Sgf, Format::Plays] {
            let copy = read(&write(&game, format)).unwrap();
            assert_eq!(
                (copy.setup(), copy.moves(), copy.ending()),
                (game.setup(), game.moves(), game.ending())
            );
        }
    }
}

#[test]
fn both_formats_count_rows_their_own_way() {
    let game = played(empty(9), "C4 D4 pass");
    assert_eq!(
        write(&game, Format::Plays),
        "board(9)\nkomi(7.5)\nplay(black, 3, 4, claim)\nplay(white, 4, 4, attach)\npass(black)\n"
    );
    assert_eq!(
        write(&game, Format::Sgf),
        "(;FF[4]GM[1]CA[UTF-8]AP[go-ai]RU[Chinese]SZ[9]KM[7.5]\n;B[cf];W[df];B[])\n"
    );
}

#[test]
fn untidy_text_gives_the_same_game() {
    for text in [
        "\u{feff}(;GM[1]SZ[9]\r\n;B[cf]\r\n;W[df];B[tt])\r\n",
        "From: a friend\n\n( ; gm [1] sz [9:9] km[6,5] ; b[CF] ; w [df] ; b[] )",
        "(;GaMe[1]SiZe[9]C[a \\] and (;B[aa\\])];Black[cf](;White[df];B[])(;W[aa]))",
        "\u{feff}BOARD (9x9)\r\nPlay( B , 3,4 , Claim ); play(White,4,4), pass(black).",
        "# (;a comment)\nboard(9) play(black, 3, 4, net) # The tactic is worked out again.\n\nplay(w, 4, 4)\npass(b)",
    ] {
        assert_eq!(moves(text), "C4 D4 pass");
    }
}

#[test]
fn handicap_is_read_however_a_server_writes_it() {
    assert_eq!(
        moves("(;GM[1]SZ[9]HA[2];B[cg];B[gc];W[ee])"),
        "C3 pass G7 E5"
    );
    for text in [
        "(;GM[1]SZ[9]HA[2];W[ee])",
        "(;GM[1]SZ[9]HA[2]AB[cg][gc];W[ee])",
    ] {
        let setup = Setup {
            komi: 0.0,
            ..Setup::even(9)
        }
        .with_handicap(2);
        assert_eq!(read(text).unwrap().setup(), &setup.unwrap());
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, cause) in [
        (" \n", "there is no game"),
        (
            "(;GM[1]SZ[9]\n;B[ee]\n;W[ee])",
            "line 3: move 2: E5 is occupied",
        ),
        ("(;GM[1]SZ[9]\n;B[jj])", "line 2: \"jj\" is not a point"),
        ("(;GM[1]SZ[9];B[ee]", "a closing bracket is missing"),
        ("(;GM[1]SZ[9];B[ee]);W[cc])", "was not expected"),
        ("(;GM[1]SZ[9];B[ee];E[cc])", "\"E[cc]\" was not expected"),
        ("(;GM[1]SZ[9];B[ee];AW[cc])", "before the first move"),
        ("(;GM[1]SZ[9])(;GM[1]SZ[9])", "several games"),
        ("(;GM[1]SZ[21])", "size 21"),
        ("(;GM[1]SZ[9]KM[NaN])", "the komi must be"),
        (
            "board(9)\nplay(black, 10, 1, claim)",
            "line 2: \"10, 1\" is not a point",
        ),
        (
            "board(9)\n\nplay(white, 1, 1, claim)",
            "line 3: move 1: it is black's turn",
        ),
        ("play(black, 1, 1, swindle)", "\"swindle\" is not a tactic"),
        (
            "play(black, 1, 1, claim\npass(white)",
            "line 1: the record stops short",
        ),
        ("pass(black) komi(3)", "before the first move"),
        ("pass(black) dead()", "only after two passes"),
        ("resign(white) pass(black)", "the game is over"),
        ("h8 i9 j10", "\"h8 i9 j10\" was not expected"),
    ] {
        assert_refused(text, cause);
    }
    assert_refused(&" ".repeat(MAX_BYTES + 1), "at most");
    assert_refused(
        &"pass(black) pass(white)".repeat(1001),
        "at most 2000 moves",
    );
}

#[test]
fn gomoku_is_never_taken_for_go() {
    for (text, cause) in [
        (
            "(;GM[4]SZ[19];B[jj])",
            "Gomoku record, not Go: it has GM[4]",
        ),
        (
            "(;GM[1]SZ[15];B[hh])",
            "Gomoku record, not Go: it has SZ[15]",
        ),
        (
            "(;GM[1]SZ[19]RU[Renju];B[jj])",
            "Gomoku record, not Go: it has RU[Renju]",
        ),
        ("(;GM[5];B[hh])", "another game"),
        ("(;B[hh];W[ig])", "may be Go or Gomoku"),
        ("(;GM[1]SZ[19]KM[0];B[jj];W[ji];B[kh])", "look like Gomoku"),
        (
            "(;SZ[9];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])",
            "look like Gomoku",
        ),
    ] {
        assert_refused(text, cause);
    }
    assert_eq!(
        moves("(;GM[1]SZ[19]KM[6.5];B[jj];W[ji];B[kh])"),
        "K10 K11 L12"
    );
    assert_eq!(moves("(;GM[1];B[pd];W[dp];B[pp])"), "Q16 D4 Q4");
}

#[test]
fn damaged_text_never_panics() {
    let mut game = played(
        Game::new(Setup::even(9).with_handicap(2).unwrap()).unwrap(),
        "A1 E5 pass pass",
    );
    game.agree(&propose_dead(game.board())).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for format in [Format::Sgf, Format::Plays] {
        let text: Vec<_> = write(&game, format).chars().collect();
        for _ in 0..2000 {
            let mut damaged = text.clone();
            for _ in 0..rng.u8(1..4) {
                let at = rng.usize(..damaged.len());
                damaged.splice(
                    at..at + rng.usize(..2),
                    rng.choice("()[];:,\\\n#09azBW碁".chars().collect::<Vec<_>>()),
                );
            }
            if let Ok(game) = read(&String::from_iter(damaged)) {
                assert_eq!(read(&write(&game, format)).unwrap().moves(), game.moves());
            }
        }
    }
}
