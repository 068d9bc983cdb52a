//! Levels and styles in the arena, Swap2 in the protocol, reviews and puzzles.

use std::collections::{HashMap, HashSet};
use std::process::Command;

use serde_json::{Value, json};

use crate::run::{Output, PBRAIN, Scratch, gomoku};

const SHIPPED_PUZZLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/puzzles.jsonl");
const COLLECTION: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/puzzles");

#[test]
fn levels_rank_in_order_and_a_seed_repeats_their_games() {
    let play =
        || gomoku("arena random self,level=1 self,level=4 --games 10 --seed 3 -j 2 --json").json();
    let field = |report: &Value, name: &str| {
        [0, 1, 2].map(|engine| report["engines"][engine][name].as_f64().unwrap())
    };
    let (first, second) = (play(), play());
    assert!(field(&first, "score").is_sorted_by(|a, b| a < b), "{first}");
    assert_eq!(field(&first, "attackShare"), field(&second, "attackShare"));
    gomoku("arena self,level=9 random").assert_refused("from 1 to 8");
    gomoku("arena self,style=wild random").assert_refused("offensive, defensive or territorial");
}

#[test]
fn the_offensive_style_attacks_most() {
    let styles = ["offensive", "defensive", "territorial"]
        .map(|style| format!("self,level=3,style={style}"));
    let report = gomoku(&format!(
        "arena {} --games 30 -j 2 --json",
        styles.join(" ")
    ))
    .json();
    let shares = [0, 1, 2].map(|engine| report["engines"][engine]["attackShare"].as_f64().unwrap());
    assert!(shares[0] > shares[1].max(shares[2]), "{shares:?}");
}

#[test]
fn swap2board_gets_an_answer_for_each_stage_and_play_goes_on() {
    let replies = |script: &str| -> Vec<String> {
        let script = format!("START 15\nINFO max_node 20000\n{script}\n");
        let output = Output::of(Command::new(PBRAIN), script.as_bytes());
        let lines = output
            .text()
            .lines()
            .skip(1)
            .filter(|line| !line.starts_with("MESSAGE"));
        lines.map(String::from).collect()
    };
    let opening = replies("SWAP2BOARD\nDONE");
    assert_eq!(opening[0].split(' ').collect::<HashSet<_>>().len(), 3);
    assert_eq!(replies("SWAP2BOARD\n7,7\n0,0\n8,6\nDONE"), ["SWAP"]);
    assert_eq!(
        replies("SWAP2BOARD\n7,7\n0,0\n8,6\n14,14\n8,8\nDONE"),
        ["SWAP"]
    );

    let as_white = replies("SWAP2BOARD\n0,0\n7,7\n14,14\nDONE\nTURN 7,7\nTURN 0,14");
    assert!(
        !as_white[0].contains([' ', 'S'])
            && as_white[1].contains("already taken")
            && as_white[2].contains(',')
    );
    assert!(
        replies("SWAP2BOARD\n7,7\nDONE")[0]
            .contains("ERROR SWAP2BOARD takes 0, 3 or 5 stones, not 1")
    );
    assert!(replies("SWAP2BOARD\n7,7\n7,7\n1,1\nDONE")[0].contains("already taken"));
}

#[test]
fn a_review_grades_each_move_and_names_the_one_that_lost() {
    // The game is about even until Black leaves an open three alone.
    let moves = "b2h8c2g9h9f10c3e11i7d12";
    let review = gomoku(&format!("review {moves} --nodes 5000 --json")).json();
    let grades: Vec<_> = review["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|each| each["grade"].as_str().unwrap())
        .collect();
    assert_eq!(
        (grades.len(), &review["moves"][9]["tactic"]),
        (10, &json!("five"))
    );
    let number = review["losingMove"].as_u64().unwrap();
    assert!(
        number % 2 == 1 && ["mistake", "blunder"].contains(&grades[number as usize - 1]),
        "{review}"
    );
    assert_eq!(
        gomoku(&format!("review {moves} --nodes 5000 --json -j 1")).json(),
        review
    );
    assert!(
        gomoku(&format!("review {moves} --nodes 5000"))
            .text()
            .contains(&format!("Losing move: {number}. "))
    );

    // Nobody is lost yet; and White is lost whatever it plays.
    for opening in ["b2c3 --rule renju", "h8i9"] {
        let review = gomoku(&format!("review {opening} --nodes 20000 --json")).json();
        assert_eq!(review["losingMove"], Value::Null, "{review}");
    }
    gomoku("review h8h8").assert_refused("move 2, h8, is already taken");
}

#[test]
fn a_review_gives_causes_at_a_level_and_takes_passes() {
    let scratch = Scratch::new();
    scratch.write(
        "game.sgf",
        "(;GM[4]SZ[15]RU[freestyle];B[hh];W[];B[ih];W[];B[kh];W[aa];B[jh])",
    );
    let command = "review game.sgf --nodes 5000 --level 2";
    let moves = &scratch.gomoku(&format!("{command} --json")).json()["moves"];
    assert_eq!(
        [
            &moves[1]["move"],
            &moves[1]["side"],
            &moves[5]["cause"],
            &moves[6]["cause"]
        ],
        [
            &json!("pass"),
            &json!("white"),
            &json!("unblockedThree"),
            &Value::Null
        ]
    );
    assert!(
        scratch
            .gomoku(command)
            .text()
            .contains("left an open three unblocked")
    );
    gomoku("review h8 --level 9").assert_refused("from 1 to 8");
}

#[test]
fn a_hint_gives_the_warning_the_move_and_the_reason() {
    let moves = "h8e8f7e7d5f9e6g8d6d7c6g10";
    let hint = gomoku(&format!("hint {moves} --level 2 --json")).json();
    assert_eq!(
        [
            &hint["warning"],
            &hint["move"],
            &hint["reason"],
            &hint["winIn"]
        ],
        [
            &json!("facesFour"),
            &json!("h11"),
            &json!("blocksFour"),
            &Value::Null
        ]
    );
    assert!(
        gomoku(&format!("hint {moves}"))
            .text()
            .starts_with("The opponent has a four.")
    );
    gomoku("hint h8a1i8a2j8a3k8a5l8").assert_refused("over");
}

#[test]
fn mined_puzzles_are_wins_and_do_not_depend_on_the_threads() {
    let scratch = Scratch::new();
    scratch
        .gomoku("selfplay games --games 30 --nodes 300")
        .text();
    for threads in [1, 2] {
        scratch
            .gomoku(&format!(
                "puzzles games --each 1 --out {threads}.jsonl -j {threads}"
            ))
            .text();
    }
    assert_eq!(scratch.read("1.jsonl"), scratch.read("2.jsonl"));
    let answers = scratch.gomoku("solve 1.jsonl --nodes 1000000").json_lines();
    assert!(!answers.is_empty() && answers.iter().all(|answer| answer["result"] == "win"));
}

#[test]
fn the_solver_proves_every_shipped_puzzle_and_they_span_the_rules_and_grades() {
    let answers = gomoku(&format!(
        "solve '{SHIPPED_PUZZLES}' --nodes 1000000 --table-mb 4"
    ))
    .json_lines();
    assert!(answers.iter().all(|answer| answer["result"] == "win"));
    assert!(
        answers
            .iter()
            .map(|answer| answer["id"].to_string())
            .collect::<HashSet<_>>()
            .len()
            >= 300
    );
    let mut counts = HashMap::new();
    for line in std::fs::read_to_string(SHIPPED_PUZZLES).unwrap().lines() {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        *counts
            .entry(format!("{} {}", puzzle["rule"], puzzle["grade"]))
            .or_insert(0) += 1;
    }
    assert!(
        counts.len() == 18 && counts.values().all(|&count| count >= 5),
        "{counts:?}"
    );
}

#[test]
fn a_sample_of_the_collection_is_proven_and_its_answers_are_accepted() {
    let checked = gomoku(&format!(
        "puzzles --check '{COLLECTION}' --sample 40 --json"
    ))
    .json();
    assert_eq!(
        (&checked["proven"], &checked["faults"]),
        (&json!(40), &json!([]))
    );
}

#[test]
fn the_check_finds_a_wrong_answer_and_a_missing_one() {
    let part = std::fs::read_to_string(format!("{COLLECTION}/0.jsonl")).unwrap();
    let scratch = Scratch::new();
    for (grade, fault) in [
        ("winInTwo", "is not accepted"),
        ("stopWinInTwo", "is not proven to"),
    ] {
        let line = part
            .lines()
            .find(|line| line.contains(&format!("\"{grade}\"")));
        let mut puzzle: Value = serde_json::from_str(line.unwrap()).unwrap();
        puzzle["answers"] = "a1".into();
        scratch.write("bad.jsonl", puzzle.to_string());
        let output = scratch.gomoku("puzzles --check bad.jsonl");
        assert!(
            output.code == Some(1) && output.stdout.contains(fault),
            "{}",
            output.stdout
        );
    }
    scratch.write(
        "bad.jsonl",
        part.replacen("\"line\":\"", "\"line\":\"z99", 1),
    );
    scratch
        .gomoku("puzzles --check bad.jsonl")
        .assert_refused("line 1: z99 is no point");
}

#[test]
fn a_mined_collection_is_rated_and_keeps_the_ids_that_it_is_given() {
    let scratch = Scratch::new();
    let shipped = std::fs::read_to_string(SHIPPED_PUZZLES).unwrap();
    scratch.write("kept.jsonl", shipped.lines().next().unwrap());
    scratch
        .gomoku("puzzles --level-games 24 --keep kept.jsonl --collection parts")
        .text();
    let text = scratch.read("parts/4.jsonl");
    assert!(text.contains(r#""id":"f596dc24","rule":"renju","grade":"winInTwo","themes":["win","forbidden"],"rating":"#));
    let result = scratch
        .gomoku("puzzles --calibrate parts --sample 3 --json")
        .json();
    assert_eq!(result["puzzles"], 3);
    scratch
        .gomoku("puzzles --calibrate kept.jsonl")
        .assert_refused("a puzzle has no rating");
}
