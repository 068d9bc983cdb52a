//! The public test positions, through the command line.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::run::{GOMOKU, Output};
use crate::test_data;

/// Each position of `file`, with the answer to it.
fn answers(arguments: &[&str], file: &str) -> Vec<(Value, Value)> {
    let path = test_data::path(file);
    let text = fs::read_to_string(&path).unwrap();
    let cases: Vec<Value> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let mut command = Command::new(GOMOKU);
    command.args(arguments).arg(path);
    let answers = Output::of(command, b"").json_lines();
    assert!(!cases.is_empty() && answers.len() == cases.len());
    cases.into_iter().zip(answers).collect()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn inspect_marks_the_forbidden_points() {
    for (case, answer) in answers(&["inspect"], "forbidden.jsonl") {
        let is_marked = |point| answer["forbidden"].as_array().unwrap().contains(point);
        assert!(
            items(&case["forbidden"]).iter().all(is_marked),
            "{case} {answer}"
        );
        assert!(
            !items(&case["allowed"]).iter().any(is_marked),
            "{case} {answer}"
        );
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn inspect_gives_each_games_result() {
    for (case, answer) in answers(&["inspect"], "games.jsonl") {
        assert_eq!(
            (&answer["id"], &answer["result"]),
            (&case["id"], &case["result"])
        );
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn analyse_avoids_the_faults_of_other_programs() {
    for (case, answer) in answers(&["analyse", "--nodes", "200000"], "faults.jsonl") {
        let (best, play) = (&answer["best"], items(&case["play"]));
        let wins = answer["winIn"].as_i64() > Some(0);
        let is_right = best.is_string() == (case["error"] != true)
            && (play.is_empty() || play.contains(best))
            && !items(&case["avoid"]).contains(best)
            && case[if wins { "no_win" } else { "wins" }] != true;
        assert!(is_right, "{case} {answer}");
    }
}
