//! Several lines, and the lines of proofs, from both programs.

use std::process::Command;

use serde_json::Value;

use crate::run::{Output, PBRAIN, gomoku};

fn moves(line: &Value) -> Vec<&str> {
    let moves = line["moves"].as_array().unwrap();
    moves.iter().map(|name| name.as_str().unwrap()).collect()
}

#[test]
fn lines_are_in_order_under_every_limit_and_thread_count() {
    for limit in ["--nodes 50000", "--nodes 9000", "--time-ms 30", "--depth 6"] {
        for threads in [1, 3] {
            let command = format!("analyse h8i9i7g9 --lines 5 {limit} --threads {threads}");
            let answer = gomoku(&format!("{command} --table-mb 4 --json")).json();
            let lines = answer["lines"].as_array().unwrap();
            let score = |line: &Value| line["score"].as_i64().unwrap();
            assert_eq!(lines.len(), 5, "{command}");
            assert!(lines.is_sorted_by_key(|line| -score(line)), "{answer}");
            assert_eq!(answer["best"], moves(&lines[0])[0]);
            assert_eq!(score(&answer), score(&lines[0]));
        }
    }
}

#[test]
fn every_proven_line_ends_the_game() {
    for start in ["h8a1g8a3f9a5f10o1", "h8a1g8a3f9a5f10o1f8"] {
        for threads in [1, 3] {
            let options = format!("--lines 3 --nodes 300000 --threads {threads} --table-mb 4");
            let answer = gomoku(&format!("analyse {start} {options} --json")).json();
            for line in answer["lines"].as_array().unwrap() {
                let moves = moves(line);
                assert!(moves.len() as i64 <= line["winIn"].as_i64().unwrap().abs());
                let end = gomoku(&format!("inspect {start}{} --json", moves.concat())).json();
                assert_eq!(end["result"], "black", "{line}");
            }
        }
    }
}

#[test]
fn yxnbest_reports_its_lines_in_order_and_plays_the_first() {
    let script = "START 15\nINFO max_node 50000\nYXBOARD 7,7,1 8,6,2 8,8,1 6,6,2 DONE\nYXNBEST 5\n";
    let output = Output::of(Command::new(PBRAIN), script.as_bytes());
    let replies: Vec<_> = output.text().lines().collect();
    let field = |message: &str, name| {
        let mut words = message.split(' ').skip_while(|&word| word != name);
        words.nth(1).unwrap().to_owned()
    };
    let score = |message: &&str| -field(message, "score").parse::<i32>().unwrap();
    assert!(replies[1..=5].is_sorted_by_key(score), "{replies:?}");
    assert_eq!(replies[6], field(replies[1], "line"));
}
