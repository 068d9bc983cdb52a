//! `inspect`, `solve`, `analyse` and `bench`, and the input that they share.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::run::{Output, PBRAIN, Scratch, gomoku};

const FINISHED: &str = "h8a1i8a3j8a5k8a7l8";
const OPEN_THREE: &str = "h8a1i8a3j8a5";
/// Black has two open twos that cross at h8: a win by threes, but not by fours.
const TWO_TWOS: &str = "g8a1i8a15h7o1h9o15";

fn strings(value: &Value) -> Vec<&str> {
    value
        .as_array()
        .unwrap()
        .iter()
        .map(|item| item.as_str().unwrap())
        .collect()
}

#[test]
fn inspect_draws_the_board() {
    let expected = "   a b c d e f g
 7 O . . . . .(O)7
 6 . . . . . . . 6
 5 . . . X . . . 5
 4 . . X * X . . 4
 3 . . . X . . . 3
 2 . . . . . . . 2
 1 O . . . . . O 1
   a b c d e f g
renju, 7x7, 8 stones. Black (X) to move.
Forbidden for Black (*): d4 (double three).
";
    assert_eq!(
        gomoku("inspect c4a1e4a7d3g1d5g7 --size 7 --rule renju").text(),
        expected
    );
}

#[test]
fn inspect_gives_the_state_as_json() {
    assert_eq!(
        gomoku("inspect 'H8, I9 j10' --json").json(),
        json!({"size": 15, "rule": "freestyle", "moves": ["h8", "i9", "j10"], "toMove": "white", "result": null, "forbidden": []})
    );
    let full_board = "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5 --size 5";
    let foul = format!("{TWO_TWOS}h8 --rule renju");
    for (arguments, result) in [(FINISHED, "black"), (&foul, "white"), (full_board, "draw")] {
        assert_eq!(
            gomoku(&format!("--json inspect {arguments}")).json()["result"],
            result
        );
    }
}

#[test]
fn the_output_of_inspect_is_valid_input() {
    let scratch = Scratch::new();
    scratch.write(
        "in.jsonl",
        "{\"moves\":\"a1\",\"size\":9}\n{\"id\":1,\"black\":[\"b2\",\"a1\"],\"to_move\":\"Black\"}",
    );
    let first = scratch.gomoku("inspect in.jsonl");
    assert_eq!(first.json_lines()[1]["black"], json!(["b2", "a1"]));
    assert_eq!(
        Output::of(scratch.command("inspect -"), first.text().as_bytes()).text(),
        first.text()
    );
}

#[test]
fn each_json_line_gets_one_line_and_a_bad_one_stops_nothing() {
    let cases = [
        (
            r#"{"id":"a","Rule":"Renju","size":"9","moves":"a1","extra":[]}"#,
            "",
        ),
        (
            r#"{"id":"b","moves":"h8h8"}"#,
            "line 2: move 2, h8, is already taken",
        ),
        (r#"{"moves":"h8""#, "line 3: not JSON"),
        ("[1]", "one JSON object"),
        (r#"{"move":"h8"}"#, "needs \"moves\""),
        (r#"{"moves":8}"#, "must hold text"),
        (r#"{"moves":"h8","size":15.5}"#, "whole number"),
        (r#"{"moves":"h8","size":23}"#, "board size 23"),
        (r#"{"moves":"h8","rule":"pente"}"#, "unknown rule"),
        (r#"{"moves":"h8","to_move":"black"}"#, "leave white to move"),
        (r#"{"moves":"h8","black":["a1"]}"#, "not both"),
        (
            r#"{"black":["a1"],"white":["A1"]}"#,
            "white stone \"A1\" is on a point that is already taken",
        ),
        (r#"{"black":["z1"]}"#, "off the 15x15 board"),
        (r#"{"black":["a1","a2"]}"#, "\"to_move\" is needed"),
        (r#"{"moves":""}"#, ""),
    ];
    let scratch = Scratch::new();
    scratch.write("in.jsonl", cases.map(|(line, _)| line).join("\n"));
    let output = scratch.gomoku("inspect in.jsonl --rule standard");
    let lines = output.json_lines();
    assert_eq!((output.code, lines.len()), (Some(1), cases.len()));
    for (line, (_, cause)) in lines.iter().zip(cases) {
        let error = line["error"].as_str().unwrap_or_default();
        assert!(
            error.contains(cause) && error.is_empty() == cause.is_empty(),
            "{line}"
        );
    }
    assert_eq!([&lines[0]["id"], &lines[1]["id"]], ["a", "b"]);
    assert_eq!(
        [&lines[0]["rule"], &lines[14]["rule"]],
        ["renju", "standard"]
    );
    assert_eq!(lines[0]["size"], 9);
}

#[test]
fn files_and_standard_input_read_alike_however_they_were_saved() {
    let scratch = Scratch::new();
    let utf16: Vec<_> = "\u{feff}H8I9\r\n\r\na1\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        &b"h8i9\na1"[..],
        &utf16,
        b"{\"moves\":\"h8i9\",\"by\":\"\xe9\"}\na1\n",
    ] {
        scratch.write("in.txt", bytes);
        for input in ["in.txt", "-"] {
            let lines =
                Output::of(scratch.command(&format!("inspect {input} --json")), bytes).json_lines();
            let moves: Vec<_> = lines.iter().map(|line| line["moves"].clone()).collect();
            assert_eq!(moves, [json!(["h8", "i9"]), json!(["a1"])]);
        }
    }
    scratch.write("pretty.json", "{\n  \"moves\": \"h8\"\n}\n");
    assert_eq!(
        scratch.gomoku("inspect pretty.json").json()["moves"],
        json!(["h8"])
    );
}

#[test]
fn a_broken_object_over_several_lines_is_one_error() {
    let scratch = Scratch::new();
    scratch.write("pretty.json", "{\n  \"moves\": \"h8\",\n}\n");
    let error = json!({"error": "not JSON: trailing comma at line 3 column 1"});
    assert_eq!(scratch.gomoku("inspect pretty.json").json_lines(), [error]);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    gomoku("inspect gmaes.txt").assert_refused("gmaes.txt: no such file");
    gomoku("inspect -").assert_refused("standard input: there is no game");
    Output::of(
        Scratch::new().command("inspect -"),
        b"[\n{\"moves\": \"h8\"}\n]",
    )
    .assert_refused("JSON array");
    gomoku(&format!("analyse h8 --weights '{PBRAIN}'")).assert_refused("not a weights file");
    gomoku("inspect h8 --size 4").assert_refused("5..=22");
    for command in ["solve", "analyse"] {
        gomoku(&format!("{command} {FINISHED}")).assert_refused("game");
    }
    let output = gomoku("inspect h8p1 --json");
    output.assert_refused("off the 15x15 board");
    assert_eq!(
        output.json_lines(),
        [
            json!({"error": "move 2, \"p1\", is off the 15x15 board; --legal-part takes the part that is legal (h8)"})
        ]
    );
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let scratch = Scratch::new();
    scratch.write("many.txt", "h8\n".repeat(2000));
    let mut command = scratch.command("inspect many.txt");
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_vcf_line_runs_to_the_winning_move() {
    let solution = gomoku(&format!("solve {OPEN_THREE} --vcf --nodes 10000 --json")).json();
    assert_eq!(solution["result"], "win");
    assert!(solution["nodes"].is_u64() && solution["timeMs"].is_u64());
    let line = strings(&solution["line"]).concat();
    assert_eq!(
        gomoku(&format!("inspect {OPEN_THREE}{line} --json")).json()["result"],
        "black"
    );
}

#[test]
fn solve_tells_win_none_and_unknown_apart() {
    let result =
        |options| gomoku(&format!("solve {TWO_TWOS} --json {options}")).json()["result"].clone();
    assert_eq!(
        ["--nodes 100000", "--nodes 100000 --vcf", "--nodes 0"].map(result),
        ["win", "none", "unknown"]
    );
}

#[test]
fn analyse_proves_a_win_and_gives_lines_best_first() {
    let win = gomoku(&format!("analyse {OPEN_THREE} --depth 4 --json")).json();
    assert!(
        win["winIn"] == 3 && (win["best"] == "g8" || win["best"] == "k8"),
        "{win}"
    );

    let quiet = gomoku("analyse h8i9 --depth 4 --lines 3 --threads 2 --json").json();
    let scores: Vec<_> = quiet["lines"]
        .as_array()
        .unwrap()
        .iter()
        .map(|line| line["score"].as_i64())
        .collect();
    assert!(
        scores.len() == 3 && scores.is_sorted_by(|a, b| a >= b),
        "{quiet}"
    );
    assert_eq!((&quiet["depth"], quiet.get("winIn")), (&json!(4), None));
    assert_eq!(quiet["best"], quiet["lines"][0]["moves"][0]);
}

#[test]
fn an_answer_does_not_depend_on_the_lines_before_it() {
    let scratch = Scratch::new();
    scratch.write("twice.txt", "h8i9j8h9g9i7\nh8i9j8h9g9i7\n");
    for command in ["analyse --depth 5", "solve --nodes 20000"] {
        let lines = scratch
            .gomoku(&format!("{command} twice.txt --json"))
            .json_lines();
        assert_eq!(lines[0]["nodes"].as_u64().unwrap(), lines[1]["nodes"]);
    }
}

#[test]
fn the_five_algorithms_agree_and_pruning_saves_nodes() {
    let output = gomoku("bench --compare --depth 2 --json");
    assert_eq!(
        output.text().lines().count(),
        gomoku_ai::bench::positions().len()
    );
    for position in output.json_lines() {
        let [minimax, negamax, alpha_beta, ordering, table] =
            [0, 1, 2, 3, 4].map(|at| &position["algorithms"][at]);
        assert_eq!(
            (&position["agree"], &minimax["cutoffs"]),
            (&json!(true), &json!(0))
        );
        assert_eq!(minimax["nodes"], negamax["nodes"]);
        for pruned in [alpha_beta, ordering, table] {
            assert_eq!(pruned["value"].as_i64().unwrap(), minimax["value"]);
            assert!(pruned["nodes"].as_u64().unwrap() <= minimax["nodes"].as_u64().unwrap());
        }
        assert!(table["cutoffs"].as_u64() > Some(0), "{position}");
    }
}
