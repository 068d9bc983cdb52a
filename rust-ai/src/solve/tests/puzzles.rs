//! The page's puzzles, and the public ones where `GOMOKU_TEST_DATA` names their folder.

use serde_json::Value;

use super::{Doubt, assert_line_wins, check, solve};
use crate::board::{Board, Side};
use crate::game::Game;
use crate::record::{parse_game, parse_point};
use crate::solve::{Method, Verdict};
use crate::testing::public_file;

/// About a second's work.
const NODES: u64 = 1_500_000;

const SETS: [(&str, Method); 3] = [
    ("puzzles/renju-vcf.jsonl", Method::Vcf),
    ("puzzles/renju-vct.jsonl", Method::Vct),
    ("puzzles/freestyle-wins.jsonl", Method::Vct),
];

fn records(file: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(public_file(file)).unwrap();
    assert!(!text.is_empty(), "{file} is empty");
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn game(record: &Value) -> Game {
    let rule = record["rule"].as_str().unwrap().parse().unwrap();
    let size = record["size"].as_u64().unwrap_or(15) as usize;
    if let Some(moves) = record["moves"].as_str() {
        return parse_game(moves, rule, size).unwrap();
    }
    let mut board = Board::new(size).unwrap();
    for (field, side) in [("black", Side::Black), ("white", Side::White)] {
        for name in record[field].as_array().unwrap() {
            board.place(parse_point(name.as_str().unwrap(), &board).unwrap(), side);
        }
    }
    let to_move = if record["to_move"] == "black" {
        Side::Black
    } else {
        Side::White
    };
    Game::from_setup(rule, board, to_move)
}

/// Solves every `step`th puzzle of a set and replays the proofs. At least the given shares of
/// those puzzles must be solved, and confirmed within `max_questions`.
fn check_set((file, method): (&str, Method), step: usize, max_questions: usize, shares: [f64; 2]) {
    let (mut tried, mut solved, mut confirmed) = (0, 0, 0);
    for record in records(file).iter().step_by(step) {
        tried += 1;
        match check(&game(record), method, NODES, max_questions) {
            Some(Ok(_)) => (solved, confirmed) = (solved + 1, confirmed + 1),
            Some(Err(Doubt::TooLarge)) => solved += 1,
            Some(Err(doubt)) => panic!("{}: {doubt:?}", record["id"]),
            None => {}
        }
    }
    eprintln!("{file}: {tried} tried, {solved} solved, {confirmed} confirmed");
    assert!(f64::from(solved) >= shares[0] * f64::from(tried));
    assert!(f64::from(confirmed) >= shares[1] * f64::from(tried));
}

#[test]
fn the_line_of_every_shipped_puzzle_is_legal_and_wins() {
    for text in include_str!("../../../../assets/puzzles.jsonl").lines() {
        let mut record: Value = serde_json::from_str(text).unwrap();
        let start = game(&record);
        let [moves, line] = ["moves", "line"].map(|field| record[field].as_str().unwrap());
        record["moves"] = format!("{moves}{line}").into();
        assert_line_wins(&start, &game(&record).moves()[start.moves().len()..]);
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn a_sample_of_vcf_puzzles_is_solved_and_confirmed() {
    check_set(SETS[0], 10, 1_000, [1.0, 1.0]);
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn a_sample_of_vct_puzzles_is_solved_and_confirmed() {
    check_set(SETS[1], 37, 1_000, [0.9, 0.8]);
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn a_sample_of_freestyle_wins_is_solved_and_confirmed() {
    check_set(SETS[2], 15, 3_000, [0.7, 0.4]);
}

#[test]
#[ignore = "takes several minutes"]
fn all_puzzles_are_solved_and_confirmed() {
    for (set, share) in SETS.into_iter().zip([0.995, 0.95, 0.75]) {
        check_set(set, 1, 1_000_000, [share; 2]);
    }
}

#[test_with::env(GOMOKU_TEST_DATA)]
#[test]
fn known_faults_of_other_programs_are_avoided() {
    for record in records("faults.jsonl") {
        if record["wins"] == true {
            let result = check(&game(&record), Method::Vct, NODES, 100_000);
            assert!(
                matches!(result, Some(Ok(_))),
                "{}: {result:?}",
                record["id"]
            );
        } else if record["no_win"] == true {
            assert_eq!(solve(&game(&record), Method::Vct, NODES), Verdict::None);
        }
    }
}
