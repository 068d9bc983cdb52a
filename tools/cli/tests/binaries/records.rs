//! Game records as input, and `gomoku convert`.

use std::fs;

use gomoku_ai::record::files::{Options, Reading};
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

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn every_public_input_is_read_or_refused_as_expected() {
    let (folder, scratch) = (test_data::path("inputs"), Scratch::new());
    let cases = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    assert!(cases.lines().count() > 30);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        scratch.write(
            "input",
            fs::read(folder.join(case["file"].as_str().unwrap())).unwrap(),
        );
        let mut options = String::new();
        if let Some(encoding) = case["encoding"].as_str() {
            assert!(
                scratch
                    .gomoku("inspect input")
                    .stderr
                    .contains("is assumed; --encoding")
            );
            options = format!("--encoding {encoding}");
        }
        let inspected = scratch.gomoku(&format!("inspect input --json {options}"));
        let converted = scratch.gomoku(&format!("convert input - --to sgf {options}"));
        if case["refuse"] == true || (case["may_refuse"] == true && inspected.code != Some(0)) {
            for output in [inspected, converted] {
                output.assert_refused("line ");
                output.assert_refused(case["cause"].as_str().unwrap_or("error"));
            }
            continue;
        }
        let found = inspected.json();
        for field in ["moves", "rule", "size", "result"] {
            assert!(
                case.get(field).is_none_or(|value| *value == found[field]),
                "{case} {found}"
            );
        }
        for text in case["sgf"].as_array().into_iter().flatten() {
            assert!(
                converted.text().contains(text.as_str().unwrap()),
                "{case} {}",
                converted.stdout
            );
        }
        scratch.write("back.sgf", converted.text());
        assert_eq!(
            scratch.gomoku("inspect back.sgf --json").json(),
            found,
            "{case}"
        );
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn a_real_library_keeps_its_labels_through_sgf_and_back() {
    let scratch = Scratch::new();
    scratch.write(
        "in.lib",
        fs::read(test_data::path("inputs/labelled-library.lib")).unwrap(),
    );
    assert_eq!(
        scratch.gomoku("convert in.lib a.sgf --json").json()["moves"],
        38_043
    );
    let reading = Reading::of(scratch.read("a.sgf").as_bytes(), Options::default()).unwrap();
    let nodes = &reading.games[0].tree.as_ref().unwrap().nodes;
    let properties = nodes.iter().flat_map(|node| &node.properties);
    assert_eq!(properties.filter(|each| each.name == "LB").count(), 37_920);
    assert!(scratch.gomoku("convert a.sgf - --to sgf").text() == scratch.read("a.sgf"));
    assert!(
        scratch
            .gomoku("convert a.sgf a.txt")
            .stderr
            .contains("labels")
    );
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn every_public_library_survives_being_written_as_one() {
    let folder = fs::read_dir(test_data::path("records/lib")).unwrap();
    let others = folder.map(|entry| entry.unwrap().path());
    for path in others.chain([test_data::path("inputs/labelled-library.lib")]) {
        let scratch = Scratch::new();
        scratch.write("in.lib", fs::read(&path).unwrap());
        let written = scratch.gomoku("convert in.lib out.lib");
        assert!(!written.stderr.contains("labels"), "{path:?}");
        let [before, after] =
            ["in", "out"].map(|name| scratch.gomoku(&format!("convert {name}.lib - --to sgf")));
        assert!(before.text() == after.text(), "{path:?}");
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn a_database_that_rapfi_wrote_has_its_comments() {
    let scratch = Scratch::new();
    scratch.write(
        "in",
        fs::read(test_data::path("inputs/made-by-rapfi.db")).unwrap(),
    );
    let sgf = scratch.gomoku("convert in - --to sgf");
    assert!(
        sgf.text()
            .ends_with("RU[renju];B[hh]C[This comment on 78];W[gg]C[Im from 87])\n")
    );
}

#[test]
fn a_picture_takes_its_options_and_no_other_format_does() {
    let scratch = Scratch::new();
    scratch.write("in.sgf", "(;RU[renju];B[hh];W[ig]LB[gg:x])");
    let svg = scratch.gomoku(
        "convert in.sgf - --to svg --crop g7:j10 --number-from 2 --marks --caption 黑先 --print",
    );
    for part in [
        r#"width="220""#,
        ">1<",
        ">x<",
        ">黑先<",
        r##"fill="#ffffff""##,
    ] {
        assert!(svg.text().contains(part), "{part}");
    }
    assert!(!svg.text().contains(">2<"));
    assert!(
        scratch
            .gomoku("convert in.sgf a.png --caption 黑先")
            .stderr
            .contains("svg has them all")
    );
    scratch
        .gomoku("convert in.sgf a.png --crop a1:z9")
        .assert_refused("z9");
    scratch
        .gomoku("convert in.sgf a.psq --print")
        .assert_refused("are for svg");
}

#[test]
fn a_bad_game_of_a_collection_is_named_and_the_others_open() {
    let scratch = Scratch::new();
    scratch.write("in.sgf", "(;B[hh])\n(;B[hh];W[hh])\n(;B[aa])");
    let cause = "game 2: line 2: move 2, h8, is already taken";
    let third = scratch.gomoku("inspect in.sgf --game 3 --json");
    assert_eq!(third.json()["moves"], json!(["a15"]));
    assert!(third.stderr.contains(cause), "{}", third.stderr);
    scratch
        .gomoku("inspect in.sgf --game 2")
        .assert_refused(cause);
    scratch
        .gomoku("convert in.sgf out.sgf")
        .assert_refused(cause);
    assert_eq!(scratch.read("out.sgf").lines().count(), 2);
    let all = scratch.gomoku("convert in.sgf out.sgf --legal-part --json");
    assert_eq!(all.json()["games"], 3);
}

#[test]
fn every_assumption_is_reported_with_the_option_that_settles_it() {
    let scratch = Scratch::new();
    scratch.write(
        "in.txt",
        b"Black: \xd7\xb8\xf0\xed\xfb\xe5 \xea\xe0\xec\xed\xe8\nh8 i9",
    );
    assert_eq!(
        scratch.gomoku("inspect in.txt").stderr,
        "note: it states no encoding, and windows-1251 is assumed; --encoding gives another\n\
         note: it states no rule, and is read as freestyle; --rule gives another\n"
    );
    let chosen = scratch.gomoku("convert in.txt - --to sgf --rule renju --encoding cp1251");
    assert!(chosen.text().contains("RU[renju]PB[Чёрные камни]") && chosen.stderr.is_empty());
    scratch
        .gomoku("inspect in.txt --encoding klingon")
        .assert_refused("such as utf-8");
}

#[test]
fn inspect_reads_its_own_account_of_set_up_stones_and_passes() {
    let scratch = Scratch::new();
    for (record, result) in [
        ("(;AB[aa][bb]AW[cc];W[hh];B[ig])", Value::Null),
        ("(;RU[renju];B[hh];W[];B[])", json!("draw")),
        ("(;RU[renju];B[];W[])", json!("draw")),
    ] {
        let first = scratch.gomoku(&format!("inspect '{record}' --json"));
        assert_eq!(first.json()["result"], result);
        scratch.write("in.jsonl", first.text());
        assert_eq!(scratch.gomoku("inspect in.jsonl").json(), first.json());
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
        ("h8 out.rif", "give one with --to"),
        ("h8 out.lib --size 19", "for 15x15 boards"),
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
