//! Offers, chosen root moves and balancing, on the command line and in Yixin-Board's words.

use std::collections::HashSet;
use std::process::Command;

use serde_json::Value;

use crate::run::{Output, PBRAIN, Scratch, gomoku};

fn firsts(command: &str) -> Vec<String> {
    let answer = gomoku(&format!("{command} --nodes 30000 --json")).json();
    let first = |line: &Value| line["moves"][0].as_str().unwrap().to_owned();
    answer["lines"]
        .as_array()
        .unwrap()
        .iter()
        .map(first)
        .collect()
}

fn replies(script: &str) -> Vec<String> {
    let script = format!("START 15\nINFO rule 2\nINFO max_node 20000\n{script}\n");
    let output = Output::of(Command::new(PBRAIN), script.as_bytes());
    output.text().lines().skip(1).map(String::from).collect()
}

#[test]
fn offers_are_never_symmetrical_and_need_four_stones() {
    let offers = firsts("offers h8h9h7h6 --rule renju --count 10");
    let shape = |name: &String| {
        let row: i32 = name[1..].parse().unwrap();
        (name.as_bytes()[0].abs_diff(b'h'), (2 * row - 15).abs())
    };
    assert_eq!(offers.iter().map(shape).collect::<HashSet<_>>().len(), 10);
    assert_eq!(firsts("offers h8h9h7h6 --count 3 --only g8,i7,a1").len(), 2);
    gomoku("offers h8h9h7").assert_refused("four stones");
}

#[test]
fn a_search_keeps_to_the_moves_that_it_is_given() {
    let best = firsts("analyse h8i9i7").remove(0);
    assert!(!firsts(&format!("analyse h8i9i7 --lines 3 --exclude {best}")).contains(&best));
    for only in [
        "A1,b2",
        "a1b2",
        "'a1 b2'",
        "a1 --only b2",
        "a1,b2,c3 --exclude c3",
    ] {
        let mut found = firsts(&format!("analyse h8i9i7 --lines 5 --only {only}"));
        found.sort();
        assert_eq!(found, ["a1", "b2"], "{only}");
    }
    assert_eq!(firsts("analyse c3 --size 5 --lines all").len(), 24);
    gomoku("analyse h8 --only h8").assert_refused("h8, which is already taken");
    gomoku("analyse h8 --exclude p1").assert_refused("not a point");
    gomoku("analyse h8 --only a1 --exclude a1").assert_refused("leave no move");
}

#[test]
fn a_balancing_move_or_pair_is_near_even() {
    for (option, plies) in [("--balance", 1), ("--balance 2", 2)] {
        let answer = gomoku(&format!(
            "analyse h8h9 --rule renju --nodes 100000 --json {option}"
        ))
        .json();
        assert_eq!(answer["lines"][0]["moves"].as_array().unwrap().len(), plies);
        assert!(
            (answer["winChance"].as_f64().unwrap() - 0.5).abs() < 0.15,
            "{answer}"
        );
    }
}

#[test]
fn a_review_does_not_judge_the_stones_of_an_opening_rule() {
    let scratch = Scratch::new();
    scratch.write(
        "game.sgf",
        "(;GM[4]SZ[15]RU[freestyle]OPN[Swap: white];B[aa];W[hh];B[ao];W[oo])",
    );
    let moves = &scratch.gomoku("review game.sgf --nodes 3000 --json").json()["moves"];
    let is_excused = |ply: usize| moves[ply]["grade"] == "opening";
    assert_eq!([0, 1, 2, 3].map(is_excused), [true, true, true, false]);
}

#[test]
fn yixin_board_s_swap2_gets_its_messages() {
    let opening = replies("yxswap2step1");
    assert!((0..3).all(|at| opening[at].starts_with(&format!("MESSAGE SWAP2 MOVE{} ", at + 1))));
    let three = "yxboard\n7,7,2\n0,0,1\n8,6,2\ndone\nyxswap2step2";
    assert_eq!(replies(three), ["MESSAGE SWAP2 SWAP1 YES"]);
    let five = "yxboard\n0,0,2\n7,7,1\n14,14,2\n8,6,1\n0,14,2\ndone\nyxswap2step3";
    assert_eq!(replies(five), ["MESSAGE SWAP2 SWAP2 NO"]);
}

#[test]
fn yixin_board_s_soosyrv_gets_an_answer_at_each_step() {
    let step = |name: &str, points: &str| -> Vec<String> {
        let lines = replies(&format!("yxsoosorvstep{name}\n{points}"));
        let words = |line: &String| {
            line.strip_prefix("MESSAGE SOOSORV ")
                .unwrap_or(line)
                .to_owned()
        };
        lines.iter().map(words).collect()
    };
    let (three, four) = ("7,7\n7,6\n8,6\ndone", "7,7\n7,6\n8,6\n0,0\ndone");
    assert_eq!((step("1", "").len(), &*step("1", "")[0]), (3, "MOVE1 7 7"));
    assert_eq!(step("2", three), ["SWAP1 Y"]);
    let fourth = &step("3", three)[0];
    assert!(
        fourth.starts_with("MOVE4 ") && fourth.split(' ').count() == 4,
        "{fourth}"
    );
    assert_eq!(step("4 1", four), ["SWAP2 N"]);
    let offers = step("5 3", four);
    assert_eq!(
        (offers.len(), &*offers[0], &*offers[4]),
        (5, "MOVE5 REFRESH", "MOVE5 DONE")
    );
    assert_eq!(
        step("6", "7,7\n7,6\n8,6\n6,8\n9,5\n14,13\ndone"),
        ["MOVE5C 14 13"]
    );
    for (name, points) in [
        ("5 9", four),
        ("4", four),
        ("2", four),
        ("6", four),
        ("2", "0,0\n1,1\n2,2\ndone"),
    ] {
        assert!(step(name, points)[0].starts_with("ERROR"), "{name}");
    }
}

#[test]
fn blocked_points_are_not_played_until_they_are_allowed_again() {
    let four = "start 15\nboard\n0,0,1\n5,5,2\n1,0,1\n5,7,2\n2,0,1\n9,9,2\n3,0,1\n11,2,2\ndone";
    let script = format!(
        "yxblock\n4,0\ndone\n{four}\nyxblockundo\n4,0\ndone\n{four}\nyxblock\n4,0\ndone\nyxblockreset\n{four}"
    );
    let moves = replies(&script)
        .into_iter()
        .filter(|line| line.as_bytes()[0].is_ascii_digit());
    assert_eq!(
        moves.map(|line| line == "4,0").collect::<Vec<_>>(),
        [false, true, true]
    );
}

#[test]
fn balance_and_defend_answer_with_moves() {
    let ask = |command: &str| replies(&format!("yxboard\n7,7,1\n7,6,2\ndone\n{command}"));
    let count = |command| ask(command).last().unwrap().split(' ').count();
    assert_eq!([count("yxbalanceone 0"), count("yxbalancetwo -50")], [1, 2]);
    assert!(ask("yxbalanceone x")[0].starts_with("ERROR"));
    assert!(ask("yxsearchdefend").len() > 20);
}
