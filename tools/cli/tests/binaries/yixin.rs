//! `pbrain-gomoku`, as Yixin-Board speaks to it.

use std::process::Command;

use crate::run::{Output, PBRAIN};

const NODES: u64 = 100_000;
const BOARD: &str = "board\n7,7,1\n8,6,2\ndone\n";

fn transcript(script: &str) -> Vec<String> {
    let output = Output::of(Command::new(PBRAIN), script.as_bytes());
    output.text().lines().map(String::from).collect()
}

/// Whether the move after `script` gets all its nodes. With no time left, it gets only a first depth.
fn has_time_after(script: &str) -> bool {
    let limits =
        format!("INFO timeout_match 900000000\nINFO hash_size 2048\nINFO max_node {NODES}\n");
    let lines = transcript(&format!("{limits}{script}{BOARD}"));
    let mut words = lines[lines.len() - 2]
        .split(' ')
        .skip_while(|&word| word != "nodes");
    words.nth(1).unwrap().parse::<u64>().unwrap() >= NODES
}

#[test]
fn a_time_left_just_before_start_holds() {
    assert!(!has_time_after("INFO time_left 0\nstart 15 15\n"));
    assert!(!has_time_after(&format!(
        "start 15 15\n{BOARD}INFO time_left 0\nyxhashclear\nstart 15 15\n"
    )));
}

#[test]
fn a_time_left_of_the_last_game_does_not() {
    for last_request in [BOARD, "TURN 99,99\n"] {
        for start in ["START 15", "RESTART"] {
            let script = format!("START 15\nINFO time_left 0\n{last_request}{start}\n");
            assert!(has_time_after(&script), "{script}");
        }
    }
}

#[test]
fn a_database_query_has_no_reply_and_an_edit_has_one() {
    let queries = "yxquerydatabaseall\n7,7\n8,8\ndone\nyxquerydatabaseone\ndone\n";
    assert_eq!(
        transcript(&format!("{queries}start 15 15\n{queries}")),
        ["OK"]
    );
    assert_eq!(
        transcript("yxedittvddatabase 2 -1 30 0\n7,7\n8,8\ndone\n"),
        ["UNKNOWN command \"YXEDITTVDDATABASE\""]
    );
}

#[test]
fn yxshowinfo_gives_the_limits_of_the_sliders() {
    let cores = std::thread::available_parallelism().unwrap().get().min(256);
    assert_eq!(
        transcript("yxshowinfo\n"),
        [
            &format!("MESSAGE INFO MAX_THREAD_NUM {cores}"),
            "MESSAGE INFO MAX_HASH_SIZE 20"
        ]
    );
}
