//! Self-play, training and tuning, at a size that takes a second.

use std::collections::{BTreeMap, BTreeSet};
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

/// The positions in the arrays of `folder`, each as its cells and its facts.
fn arrays(scratch: &Scratch, folder: &str) -> Vec<(Vec<u8>, Vec<f32>)> {
    let mut positions = Vec::new();
    for (set, canvas) in [
        ("training", 15),
        ("training", 22),
        ("held-out", 15),
        ("held-out", 22),
    ] {
        let bytes = fs::read(scratch.path(&format!("{folder}/{set}-{canvas}.bin"))).unwrap();
        for row in bytes.chunks(canvas * canvas + 32) {
            let (cells, facts) = row.split_at(canvas * canvas);
            let facts = facts
                .as_chunks()
                .0
                .iter()
                .map(|&bytes| f32::from_le_bytes(bytes));
            positions.push((cells.to_vec(), facts.collect()));
        }
    }
    positions
}

#[test]
fn arrays_hold_every_searched_position_and_branches_add_more() {
    let scratch = Scratch::new();
    let played = scratch
        .gomoku(&format!("selfplay run {PLAY} --json"))
        .json();
    scratch.gomoku("positions run --out labelled").text();
    scratch
        .gomoku("positions run --out more --branches 8")
        .text();
    let [labelled, more] = ["labelled", "more"].map(|folder| arrays(&scratch, folder));
    assert_eq!(played["positions"], labelled.len());
    assert!((4 * labelled.len()..=9 * labelled.len()).contains(&more.len()));
    for (positions, best_moves) in [(labelled, 1), (more, 0)] {
        for (cells, facts) in positions {
            let count = |byte| cells.iter().filter(|&&cell| cell == byte).count();
            assert_eq!(
                count(1) - count(2),
                facts[1] as usize % 2,
                "White moves when a stone behind"
            );
            assert_eq!(count(255), best_moves);
            assert!(count(4) + best_moves > 0);
            let mut sequel = facts[5..].iter().filter(|&&cell| cell >= 0.0);
            assert!(sequel.all(|&cell| matches!(cells[cell as usize], 3 | 4)));
        }
    }
}

#[test]
fn games_are_played_on_many_sizes_and_under_the_rules_chosen() {
    let scratch = Scratch::new();
    scratch
        .gomoku("selfplay run --games 100 --nodes 1 --rule freestyle,caro-free")
        .text();
    let (mut rules, mut sizes) = (BTreeSet::new(), BTreeMap::new());
    for line in games(&scratch, &["run/games-1-of-1.jsonl"]) {
        let (_, rule, size, ..): (u64, String, usize, f32, String) =
            serde_json::from_str(&line).unwrap();
        rules.insert(rule);
        *sizes.entry(size).or_insert(0) += 1;
    }
    assert_eq!(Vec::from_iter(rules), ["caro-free", "freestyle"]);
    assert!(
        sizes.len() > 5 && sizes[&15] > 50 && sizes[&20] > 10,
        "{sizes:?}"
    );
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
        text.replace("\"version\":2", "\"version\":3"),
    );
    scratch
        .gomoku("train newer.jsonl --out run")
        .assert_refused("version 3");
    scratch.write("damaged.jsonl", text.replace("\"]", "!\"]"));
    scratch
        .gomoku("train damaged.jsonl --out run")
        .assert_refused("line 2 is damaged");
}
