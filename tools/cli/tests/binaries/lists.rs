//! Lists with a position on each line, which every command reads alike, and as a stream.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread;

use serde_json::{Value, json};

use crate::run::{Output, Scratch};

fn moves(output: &Output) -> Vec<Value> {
    let answers = output.json_lines().into_iter();
    answers.map(|answer| answer["moves"].clone()).collect()
}

#[test]
fn inspect_and_convert_agree_on_the_games_in_a_file() {
    let scratch = Scratch::new();
    for (text, games) in [
        ("h8\ni9\nj10", 1),
        ("h8 i9\nj10 k11", 1),
        ("[Rule \"renju\"]\nh8i9\nj10k11", 1),
        ("h8i9\nj10k11", 2),
        ("h8 i9\nh8 h9\ng7", 3),
        ("0,0, 1,1\n-1,2, 0,0, 3,3", 2),
        ("#size=9&moves=a1\n#rule=renju&moves=h8", 2),
        (
            "{\"moves\": \"h8\", \"rule\": \"renju\"}\n{\"black\": [\"a1\"], \"size\": 9}",
            2,
        ),
    ] {
        scratch.write("in.txt", text);
        let inspected = scratch.gomoku("inspect in.txt --json").json_lines();
        let converted = scratch.gomoku("convert in.txt out.sgf --json").json();
        assert_eq!(
            (inspected.len(), &converted["games"]),
            (games, &json!(games)),
            "{text}"
        );
        for (answer, game) in inspected.iter().zip(1..) {
            for file in ["in.txt", "out.sgf"] {
                let one = scratch.gomoku(&format!("inspect {file} --game {game} --json"));
                assert_eq!(&one.json(), answer, "{text}");
            }
        }
    }
}

#[test]
fn every_line_ending_and_marked_encoding_gives_the_same_lines() {
    let scratch = Scratch::new();
    for ending in ["\n", "\r\n", "\r"] {
        let text = "\u{feff}h8i9\n\n # 五子棋\n,,\n \u{feff}a1 \nh8h8\n\x1a".replace('\n', ending);
        let [little, big] = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| text.encode_utf16().flat_map(order).collect());
        for bytes in [text.into_bytes(), little, big] {
            scratch.write("in.txt", bytes);
            let output = scratch.gomoku("inspect in.txt --json");
            assert_eq!(
                moves(&output),
                [json!(["h8", "i9"]), json!(["a1"]), Value::Null]
            );
            output.assert_refused("line 6: move 2, h8, is already taken");
        }
    }
}

#[test]
fn an_oversized_line_is_refused_and_the_next_is_answered() {
    let scratch = Scratch::new();
    let long = format!("{{\"moves\": \"h8\", \"id\": \"{}\"}}", "x".repeat(3 << 20));
    scratch.write("in.jsonl", format!("{long}\n{{\"moves\": \"a1\"}}"));
    let output = scratch.gomoku("inspect in.jsonl");
    output.assert_refused("line 1: it is longer than the limit of 1 MB");
    assert_eq!(moves(&output), [Value::Null, json!(["a1"])]);
}

#[test]
fn a_list_that_never_ends_is_answered_as_it_comes() {
    let scratch = Scratch::new();
    let mut command = scratch.command("inspect - --json");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let writer = thread::spawn(move || while input.write_all(&b"h8i9\n".repeat(1000)).is_ok() {});
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().contains(r#""moves":["h8","i9"]"#));
    assert!(child.wait().unwrap().success());
    writer.join().unwrap();
}

#[test]
fn the_arena_plays_from_gomocup_openings() {
    let scratch = Scratch::new();
    scratch.write("openings.txt", "0,0, 1,-1,  -2,0\r\n");
    scratch
        .gomoku("arena random random --games 2 --size 20 --openings openings.txt --sgf out.sgf")
        .text();
    assert_eq!(
        scratch
            .read("out.sgf")
            .matches(";B[kk];W[lj];B[ik]C[End of the opening]")
            .count(),
        2
    );
    scratch.write("openings.txt", "0,0, 1,1\n0,0, 8,0");
    scratch
        .gomoku("arena random random --openings openings.txt")
        .assert_refused("line 2: move 2, \"8,0\", is off");
}

#[test]
fn binary_files_and_utf32_are_refused_as_openings() {
    let scratch = Scratch::new();
    for bytes in [&b"PK\x03\x04\x14\0\0\0"[..], b"\xff\xfe\0\0h\0\0\08\0\0\0"] {
        scratch.write("openings.txt", bytes);
        scratch
            .gomoku("arena random random --openings openings.txt")
            .assert_refused("not text");
    }
}
