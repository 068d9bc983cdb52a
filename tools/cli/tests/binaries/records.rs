//! Game records as input, and `gomoku convert`.

use std::fs;

use serde_json::{Value, json};

use crate::run::{Scratch, gomoku};
use crate::test_data;

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn every_public_record_opens_as_expected_and_survives_sgf_and_text() {
    let folder = test_data::path("records");
    let scratch = Scratch::new();
    let cases = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    assert!(cases.lines().count() > 40);
    for case in cases
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
    {
        // Under a name that does not tell the format.
        scratch.write(
            "record",
            fs::read(folder.join(case["file"].as_str().unwrap())).unwrap(),
        );
        let output = scratch.gomoku("inspect record --json");
        if case["may_refuse"]
            .as_str()
            .is_some_and(|cause| cause.contains("twice"))
        {
            output.assert_refused("is already taken");
            continue;
        }
        assert_eq!(output.code, Some(0), "{}: {}", case["file"], output.stderr);
        let found = output.json();
        for field in ["size", "moves", "rule"]
            .into_iter()
            .filter(|&field| !case[field].is_null())
        {
            assert_eq!(found[field], case[field], "{}", case["file"]);
        }
        for side in ["black", "white"]
            .into_iter()
            .filter(|&side| !case[side].is_null())
        {
            let [mut found, mut expected] =
                [&found, &case].map(|value| value[side].as_array().unwrap().clone());
            found.sort_by_key(Value::to_string);
            expected.sort_by_key(Value::to_string);
            assert_eq!(found, expected);
        }
        for step in ["record a.sgf --game 1", "a.sgf b.txt", "b.txt c.sgf"] {
            scratch.gomoku(&format!("convert {step}")).text();
        }
        let same = scratch.gomoku("convert c.sgf - --to txt").text() == scratch.read("b.txt");
        assert!(
            same && scratch.gomoku("inspect c.sgf --json").json() == found,
            "{}",
            case["file"]
        );
    }
}

#[test]
fn a_game_goes_through_every_format_and_every_command_reads_it() {
    let scratch = Scratch::new();
    scratch.write("0.txt", "Our game\r\n1. H8 A1\r\n2. I8 A3\r\n3. J8 A5\r\n");
    for (from, to) in [
        ("0.txt", "1.psq"),
        ("1.psq", "2.pos"),
        ("2.pos", "3.link"),
        ("3.link", "4.sgf"),
    ] {
        scratch.gomoku(&format!("convert {from} {to}")).text();
        assert_eq!(
            scratch.gomoku(&format!("solve {to} --json")).json()["result"],
            "win"
        );
    }
    assert_eq!(
        scratch.read("3.link"),
        "#rule=freestyle&size=15&moves=h8a1i8a3j8a5\n"
    );
    assert_eq!(
        scratch.gomoku("analyse 4.sgf --depth 2 --json").json()["winIn"],
        3
    );
    assert!(
        scratch
            .gomoku("convert 4.sgf - --to txt --tactics")
            .text()
            .contains("5. j8 <open three>")
    );
    for (name, start) in [
        ("a.svg", &b"<svg"[..]),
        ("a.png", b"\x89PNG"),
        ("a.gif", b"GIF89a"),
    ] {
        scratch.gomoku(&format!("convert 4.sgf {name}")).text();
        assert!(fs::read(scratch.path(name)).unwrap().starts_with(start));
    }
}

#[test]
fn convert_says_what_it_cannot_keep_and_writes_nothing_when_it_refuses() {
    let scratch = Scratch::new();
    scratch.write("out.psq", "kept");
    for (arguments, cause) in [
        (
            "h8i9h8 out.psq",
            "move 3, h8, is already taken; --legal-part takes the part that is legal (h8i9)",
        ),
        ("'h8 pass' out.psq", "no passes"),
        ("h8 out.lib", "give one with --to"),
        ("out.psq out.psq", "the output is the input"),
        ("missing.sgf out.psq", "no such file"),
        ("'(;B[hh])(;B[aa])' out.psq --game 3", "only 2 games"),
    ] {
        scratch
            .gomoku(&format!("convert {arguments}"))
            .assert_refused(cause);
        assert_eq!(scratch.read("out.psq"), "kept");
    }
    assert!(
        scratch
            .gomoku("convert 'h8 i9 (h9)' out.psq")
            .stderr
            .contains("only the main line")
    );
    assert_eq!(
        gomoku("inspect h8i9h8 --legal-part --json").json()["moves"],
        json!(["h8", "i9"])
    );
    assert_eq!(
        gomoku("inspect '(;B[hh])(;B[aa])' --game 2 --json").json()["moves"],
        json!(["a15"])
    );
}

#[test]
fn lines_are_one_game_unless_they_look_like_a_list() {
    let scratch = Scratch::new();
    for (text, games) in [
        ("h8\ni9\nj10", 1),
        ("h8 i9\nj10 k11", 1),
        ("h8i9\nj10k11", 2),
        ("h8 i9\nh8 h9\ng7", 3),
    ] {
        scratch.write("in.txt", text);
        assert_eq!(
            scratch.gomoku("inspect in.txt --json").json_lines().len(),
            games,
            "{text}"
        );
    }
}
