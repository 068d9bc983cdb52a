use chess_ai::Error;
use chess_ai::fen::START;
use chess_ai::record::{MAX_BYTES, MAX_GAMES, Record, read, write_pgn};

use crate::{KIWIPETE, game, random_game};

const ANNOTATED: &str = r#"[Event "Club \"open\" [rapid]"]
[White "Müller, K."]

% An escaped line
{Before the game (really)} 1. e4 $1 e5 {[%clk 0:02:59]
[%eval 0.2]} 2.Nf3!? ; to the line's end )
2... Nc6 (2... d6 3. d4 (3. Bc4 {)} --) 1-0) 3. Bc4 +- 3…Bc5 4. 0-0 ½–½
"#;

fn only(text: &str) -> Record {
    let mut reading = read(text).unwrap();
    assert_eq!(
        (reading.records.len(), &reading.problems[..]),
        (1, &[][..]),
        "{text}"
    );
    reading.records.remove(0)
}

fn tags(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs
        .iter()
        .map(|&(name, value)| (name.into(), value.into()))
        .collect()
}

#[test]
fn an_annotated_game_gives_its_main_line_and_counts_the_rest() {
    let expected = Record {
        game: game(START, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"),
        tags: tags(&[
            ("Event", r#"Club "open" [rapid]"#),
            ("White", "Müller, K."),
            ("Result", "1/2-1/2"),
        ]),
        comments: 4,
        variations: 1,
    };
    assert_eq!(only(ANNOTATED), expected);
    for ending in ["\r\n", "\r", " \t\n\n"] {
        assert_eq!(
            only(&format!("\u{feff}{}", ANNOTATED.replace('\n', ending))),
            expected
        );
    }
}

#[test]
fn bare_moves_are_a_game() {
    for text in [
        "e4 e5 Nf3",
        "1 e4 e5 2 Nf3",
        "1.e4,e5,2.Nf3*",
        "e2e4\u{a0}e7e5\ng1f3",
        "1. e4 1. ... e5 2. Nf3 N",
    ] {
        assert_eq!(only(text).game, game(START, "e4 e5 Nf3"), "{text}");
    }
}

#[test]
fn games_part_at_a_tag_a_result_or_move_one() {
    let text =
        "1. e4 e5\n\n1. d4 d5 1-0 c4\n\u{feff}[Event \"a\"]\n[Event \"b\"]\n1. Nf3 0-1 {Resigns}";
    let games: Vec<_> = read(text)
        .unwrap()
        .records
        .into_iter()
        .map(|record| record.game)
        .collect();
    assert_eq!(
        games,
        ["e4 e5", "d4 d5", "c4", "", "Nf3"].map(|moves| game(START, moves))
    );
}

#[test]
fn a_bad_game_names_its_line_and_spoils_no_other() {
    for (bad, message) in [
        ("1. e4 e5 2. Ke3 Nc6 *", "\"Ke3\" is not legal at move 2"),
        ("1. e4 -- 2. d4", "\"--\" is not a chess move"),
        ("1. e4 {oops e5", "\"{oops e5\" has no matching bracket"),
        ("1. e4 (1. d4 e5", "\"(\" has no matching bracket"),
        ("1. e4 ) e5", "\")\" has no matching bracket"),
        ("[White Me]\n1. e4", "\"[White Me]\" is not a tag"),
        ("[Variant \"Atomic\"] 1. e4", "the variant \"Atomic\""),
        ("[FEN \"8/8 w - -\"] 1. e4", "the FEN's board"),
    ] {
        let reading = read(&format!(
            "1. d4 *\n[Event \"a\"]\n{bad}\n[Event \"b\"]\n1. c4 {{Fine}} *"
        ))
        .unwrap();
        let games: Vec<_> = reading
            .records
            .into_iter()
            .map(|record| record.game)
            .collect();
        assert_eq!(games, [game(START, "d4"), game(START, "c4")], "{bad}");
        let [problem] = &reading.problems[..] else {
            panic!("{bad}: {:?}", reading.problems)
        };
        assert!(
            problem
                .to_string()
                .starts_with(&format!("line 3: {message}")),
            "{problem}"
        );
    }
}

#[test]
fn each_line_may_be_a_fen() {
    let reading = read(&format!("\u{feff}{KIWIPETE}\r\n\r\n8/8 w\r\n {START}")).unwrap();
    let games: Vec<_> = reading
        .records
        .into_iter()
        .map(|record| record.game)
        .collect();
    assert_eq!(games, [game(KIWIPETE, ""), game(START, "")]);
    assert_eq!(reading.problems[0].line, 3);
}

#[test]
fn a_text_without_chess_is_refused() {
    assert_eq!(read(" \n{A comment} *"), Err(Error::NoGame {}));
    assert_eq!(read("(;GM[1]SZ[9];B[ee])"), Err(Error::OtherGame {}));
    assert_eq!(
        read(&" ".repeat(MAX_BYTES + 1)),
        Err(Error::TooLarge { limit: MAX_BYTES })
    );
}

#[test]
fn too_many_games_are_refused() {
    for game in ["x *\n", "8/8/8/8\n"] {
        let reading = read(&game.repeat(MAX_GAMES)).unwrap();
        assert_eq!(reading.problems.len(), MAX_GAMES);
        let error = read(&game.repeat(MAX_GAMES + 1)).unwrap_err();
        assert_eq!(
            error.to_string(),
            "the number of games must be at most 50000"
        );
    }
}

#[test]
fn pgn_is_written_in_the_export_format() {
    let setup = "7k/8/8/8/8/6K1/r7/8 b - - 3 40";
    let tags = tags(&[("ECO", "A00"), ("White", "A \"B\"\n\\"), ("Result", "0-1")]);
    let text = write_pgn(&game(setup, "Ra3 Kg4"), &tags).unwrap();
    let expected = format!(
        r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" \\"]
[Black "?"]
[Result "0-1"]
[SetUp "1"]
[FEN "{setup}"]
[ECO "A00"]

40... Ra3+ 41. Kg4 0-1
"#
    );
    assert_eq!(text, expected);
    assert_eq!(only(&text).tags[4].1, "A \"B\" \\");
}

#[test]
fn random_games_survive_a_round_trip() {
    for game in (0..20).map(|seed| random_game(seed, 300)) {
        let text = write_pgn(&game, &[]).unwrap();
        assert!(text.lines().all(|line| line.len() < 80));
        assert_eq!(only(&text).game, game);
        assert_eq!(only(&game.board().to_string()).game.board(), game.board());
    }
}

#[test]
fn whatever_is_read_from_a_damaged_text_can_be_written_and_read_again() {
    let symbols: Vec<char> = format!("{ANNOTATED}[FEN \"{KIWIPETE}\"] 1. O-O-O *")
        .chars()
        .collect();
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let mut text = symbols.clone();
        for _ in 0..4 {
            text[dice.usize(..symbols.len())] = symbols[dice.usize(..symbols.len())];
        }
        for record in read(&String::from_iter(text)).unwrap_or_default().records {
            assert_eq!(
                only(&write_pgn(&record.game, &record.tags).unwrap()).game,
                record.game
            );
        }
    }
}
