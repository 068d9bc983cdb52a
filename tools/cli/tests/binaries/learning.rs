//! Self-play, training and tuning, at a size that takes a second.

use std::fs;

use crate::run::Scratch;

const PLAY: &str = "--games 24 --nodes 150";

fn games(scratch: &Scratch, files: &[&str]) -> Vec<String> {
    let lines = |file: &&str| {
        scratch
            .read(file)
            .lines()
            .skip(1)
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let mut games: Vec<_> = files.iter().flat_map(lines).collect();
    games.sort();
    games
}

#[test]
fn two_shards_play_the_games_of_one_run_and_train_to_the_same_weights() {
    let scratch = Scratch::new();
    scratch
        .gomoku(&format!("selfplay whole {PLAY} -j 2"))
        .text();
    for shard in ["1/2", "2/2"] {
        let done = scratch
            .gomoku(&format!(
                "selfplay parts {PLAY} -j 1 --shard {shard} --json"
            ))
            .json();
        assert_eq!(done["games"], 12);
    }
    assert_eq!(
        games(&scratch, &["whole/games-1-of-1.jsonl"]),
        games(
            &scratch,
            &["parts/games-1-of-2.jsonl", "parts/games-2-of-2.jsonl"]
        )
    );
    let [whole, parts] = ["whole", "parts"].map(|folder| {
        scratch
            .gomoku(&format!("train {folder} --out {folder} --epochs 1"))
            .text();
        fs::read(scratch.path(folder).join("renju.bin")).unwrap()
    });
    assert!(whole == parts);
}

#[test]
fn self_play_cut_off_in_a_line_resumes_and_refuses_other_settings() {
    let (scratch, file) = (Scratch::new(), "run/games-1-of-1.jsonl");
    scratch.gomoku(&format!("selfplay run {PLAY} -j 1")).text();
    let whole = scratch.read(file);
    let cut = &whole[..whole.len() / 2];
    scratch.write(file, cut);
    scratch
        .gomoku(&format!("selfplay run {PLAY} --seed 2"))
        .assert_refused("other settings");
    assert_eq!(scratch.read(file), cut);
    scratch.gomoku(&format!("selfplay run {PLAY} -j 1")).text();
    assert_eq!(scratch.read(file), whole);
}

#[test]
fn a_generation_plays_trains_and_matches_and_repeats_nothing() {
    let scratch = Scratch::new();
    let command = format!(
        "generation one {PLAY} --from-scratch --epochs 2 --match-pairs 3 --match-nodes 200 --json"
    );
    let first = scratch.gomoku(&command).json_lines();
    assert!(first[2]["heldOut"]["value"].is_number(), "{first:?}");
    assert_eq!(first[4]["games"], 6);
    assert_eq!(
        scratch.gomoku(&command).json_lines(),
        [0, 3, 4].map(|line| first[line].clone())
    );
    scratch
        .gomoku("analyse h8i9 --depth 2 --weights one/freestyle.bin")
        .text();
}

#[test]
fn fitted_patterns_predict_moves_better_than_chance() {
    let scratch = Scratch::new();
    // Enough games that those held out are no fluke.
    scratch
        .gomoku("selfplay run --games 200 --nodes 150")
        .text();
    let lines = scratch
        .gomoku("train run --out run --patterns --epochs 2 --json")
        .json_lines();
    assert!(
        lines[1]["heldOut"]["policy"].as_f64() < Some(2.8),
        "{lines:?}"
    );
    assert_eq!(scratch.read("run/patterns.in").matches("],").count(), 66);
}

#[test]
fn tuning_moves_the_parameters_and_resumes() {
    let scratch = Scratch::new();
    let tune = |journal| {
        scratch
            .gomoku(&format!(
                "tune {journal} --pairs 16 --nodes 150 -j 1 --json"
            ))
            .json()
    };
    let whole = tune("whole.jsonl");
    let text = scratch.read("whole.jsonl");
    scratch.write("cut.jsonl", &text[..text.len() - 30]);
    assert_eq!(tune("cut.jsonl"), whole);
    assert_ne!(
        scratch
            .gomoku("tune other.jsonl --pairs 16 --nodes 150 --seed 2 --json")
            .json(),
        whole
    );
}

#[test]
fn a_match_by_time_does_not_resume_one_by_nodes() {
    let scratch = Scratch::new();
    let run = |rest| scratch.gomoku(&format!("tune --try razor_base=0 --pairs 1 --json {rest}"));
    assert_eq!(run("nodes.jsonl --nodes 1").json()["games"], 2);
    assert_eq!(run("timed.jsonl --time-ms 1").json()["games"], 2);
    run("nodes.jsonl --time-ms 1").assert_refused("other settings");
    run("--nodes 1 --time-ms 1").assert_refused("--time-ms");
}

#[test]
fn bad_input_is_refused_by_name() {
    let scratch = Scratch::new();
    scratch
        .gomoku("selfplay run --shard 3/2")
        .assert_refused("K from 1 to N");
    scratch
        .gomoku("selfplay run --weights nowhere")
        .assert_refused("freestyle.bin");
    scratch
        .gomoku("tune --try speed=1")
        .assert_refused("\"speed\"");
    scratch.write("notes.txt", "hello\n");
    scratch
        .gomoku("train notes.txt --out run")
        .assert_refused("not a gomoku-selfplay file");
    scratch.gomoku("selfplay run --games 1 --nodes 100").text();
    scratch
        .gomoku("train run --out run")
        .assert_refused("too few");
    let text = scratch.read("run/games-1-of-1.jsonl");
    scratch.write(
        "newer.jsonl",
        text.replace("\"version\":1", "\"version\":2"),
    );
    scratch
        .gomoku("train newer.jsonl --out run")
        .assert_refused("version 2");
    scratch.write("damaged.jsonl", text.replace("\"moves\":[", "\"moves\":[x"));
    scratch
        .gomoku("train damaged.jsonl --out run")
        .assert_refused("line 2 is damaged");
}
