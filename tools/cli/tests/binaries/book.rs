//! `gomoku book`, and the script in front of it.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use gomoku_ai::board::Rule;
use gomoku_ai::book::{BLANK_BOARD, Book, CENTRE, Choice, Key, Opening};
use gomoku_ai::record::parse_game;
use serde_json::{Value, json};

use crate::run::Scratch;

const SMALL: &str = "book --dir . --nodes 2000 --max-entries 60 --max-ply 6 --branch 3";
const RUN: &str = "runs/book-n2000-e60-p6-r4-b3-v1.json";

fn book(scratch: &Scratch, name: &str) -> Book {
    Book::from_json(&scratch.read(name)).unwrap()
}

/// Every file of the book's folder.
fn files(scratch: &Scratch) -> BTreeMap<String, Vec<u8>> {
    let entries = [".", "runs"]
        .into_iter()
        .filter_map(|name| fs::read_dir(scratch.path(name)).ok())
        .flatten();
    let paths = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    paths
        .map(|path| (path.display().to_string(), fs::read(path).unwrap()))
        .collect()
}

#[test]
fn a_run_covers_the_openings_and_is_active_only_when_asked() {
    let scratch = Scratch::new();
    let output = scratch.gomoku(SMALL);
    assert!(
        output.text().contains("60 positions: complete") && output.stderr.contains("/60 positions")
    );
    assert_eq!(files(&scratch).len(), 1);
    let text = scratch.read(RUN);
    let first = &serde_json::from_str::<Value>(&text).unwrap()["entries"][0];
    assert!(
        first[0] == "" && first[1] == 112 && first[2].is_i64(),
        "{first}"
    );
    assert_eq!(
        scratch
            .gomoku(&format!("book coverage {RUN} --json"))
            .json()["covered"],
        26
    );

    scratch.gomoku(&format!("{SMALL} --activate")).text();
    scratch
        .gomoku(&format!("{SMALL} --activate --rule renju"))
        .text();
    assert_eq!(scratch.read(RUN), text);
    let renju = RUN.replace("book-", "book-renju-");
    assert_eq!(
        serde_json::from_str::<Value>(&scratch.read("manifest.json")).unwrap(),
        json!({ "version": 1, "active": RUN, "activeByRule": { "renju": renju } })
    );
    assert_eq!(
        scratch.gomoku(&format!("book check {renju} --json")).json()["complete"],
        true
    );
}

#[test]
fn a_killed_run_keeps_its_searches_and_shuts_a_second_generator_out() {
    let scratch = Scratch::new();
    let command =
        "book --dir . --nodes 30000 --max-entries 100000 --max-ply 12 --branch 3 -j 1 --activate";
    let name = "runs/book-n30000-e100000-p12-r4-b3-v1.json";
    let mut known = Vec::new();
    for _ in 0..2 {
        let mut child = scratch
            .command(command)
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while !scratch.path(name).exists() || book(&scratch, name).entries.len() < known.len() + 3 {
            assert!(child.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_millis(5));
        }
        scratch
            .gomoku(command)
            .assert_refused("another generator is writing it");
        child.kill().unwrap();
        child.wait().unwrap();
        let entries = book(&scratch, name).entries;
        assert!(
            known
                .iter()
                .all(|(key, depth)| entries[key].depth == *depth)
        );
        known = entries
            .iter()
            .map(|(&key, entry)| (key, entry.depth))
            .collect();
    }
    assert!(!scratch.path("manifest.json").exists());
}

#[test]
fn a_run_by_nodes_is_the_same_on_any_workers_after_kills_and_grown_from_a_smaller_one() {
    let run = |scratch: &Scratch, workers: usize| {
        scratch.gomoku(&format!("{SMALL} -j {workers}")).text();
        scratch.read(RUN)
    };
    let expected = run(&Scratch::new(), 1);
    assert_eq!(run(&Scratch::new(), 4), expected);

    let (killed, mut interruptions) = (Scratch::new(), 0);
    for (workers, entries) in [(2, 3), (1, 33), (2, 41), (1, 47)] {
        let mut command = killed.command(&format!("{SMALL} -j {workers}"));
        let mut child = command
            .stderr(Stdio::null())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while child.try_wait().unwrap().is_none()
            && (!killed.path(RUN).exists() || book(&killed, RUN).entries.len() < entries)
        {
            thread::sleep(Duration::from_millis(1));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        interruptions += usize::from(!book(&killed, RUN).is_complete);
    }
    assert!(interruptions > 0);
    assert_eq!(run(&killed, 2), expected);

    let grown = Scratch::new();
    grown.gomoku(&SMALL.replace("60", "37")).text();
    assert_eq!(run(&grown, 2), expected);
}

#[test]
fn a_larger_run_takes_its_searches_from_one_beside_it_that_has_the_same_weights() {
    const MARK: u32 = 999;
    for (other_weights, reused) in [(0, 5), (1, 0)] {
        let scratch = Scratch::new();
        scratch.gomoku(&SMALL.replace("60", "5")).text();
        let name = RUN.replace("e60", "e5");
        let mut small = book(&scratch, &name);
        small.weights ^= other_weights;
        small
            .entries
            .values_mut()
            .for_each(|entry| entry.depth = MARK);
        scratch.write(&name, small.to_json());
        scratch.gomoku(&SMALL.replace("60", "8")).text();
        let entries = book(&scratch, &RUN.replace("e60", "e8")).entries;
        assert_eq!(
            entries.values().filter(|entry| entry.depth == MARK).count(),
            reused
        );
    }
}

#[test]
fn renju_entries_after_four_stones_hold_ten_fifth_moves_whatever_the_branching() {
    let scratch = Scratch::new();
    scratch.gomoku(&format!("{SMALL} --rule renju")).text();
    let entries = book(&scratch, &RUN.replace("book-", "book-renju-")).entries;
    let counts = (entries.iter().filter(|(key, _)| key.ply() == 4)).map(|(key, entry)| {
        let positions = entry.moves.iter().map(|choice| key.after(choice.point));
        positions.collect::<BTreeSet<_>>().len()
    });
    assert!(counts.min() >= Some(10));
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let scratch = Scratch::new();
    scratch.gomoku(SMALL).text();
    let whole = scratch.read(RUN);
    let refuses = |arguments: &str, cause| {
        let before = files(&scratch);
        scratch.gomoku(arguments).assert_refused(cause);
        assert_eq!(files(&scratch), before, "{arguments}");
    };
    for flag in [
        "--radius 0",
        "--workers 0",
        "--shard 3/2",
        "--rule pente",
        "--think-ms 5",
    ] {
        refuses(&format!("{SMALL} {flag}"), flag.split(' ').next().unwrap());
    }
    refuses(
        &format!("book export {RUN} --sgf {RUN}"),
        "the output is the input",
    );

    let foreign = Book {
        weights: 1,
        ..book(&scratch, RUN)
    };
    for (text, cause) in [
        (foreign.to_json(), "made by other weights"),
        (whole[..whole.len() / 2].into(), "it is damaged"),
        (whole.replacen("[\"\",112,", "[\"\",113,", 1), "checksum"),
    ] {
        scratch.write(RUN, text);
        refuses(&format!("{SMALL} --activate"), cause);
    }
    scratch.write(RUN, whole);
    scratch.write("manifest.json", "{\"version\": 2}");
    refuses(
        &format!("{SMALL} --activate"),
        "not a manifest of version 1",
    );
}

#[test]
fn two_shards_share_the_openings_and_merge_into_the_run() {
    let scratch = Scratch::new();
    let shards = [1, 2].map(|part| {
        scratch.gomoku(&format!("{SMALL} --shard {part}/2")).text();
        RUN.replace(".json", &format!(".shard-{part}-of-2.json"))
    });
    let parts = shards.each_ref().map(|name| book(&scratch, name).entries);
    assert_eq!(parts.each_ref().map(BTreeMap::len), [30, 30]);
    for key in Opening::all().map(|opening| Key::of(&opening.moves())) {
        assert_ne!(parts[0].contains_key(&key), parts[1].contains_key(&key));
    }

    scratch
        .gomoku(&format!("book merge {}", shards.join(" ")))
        .text();
    assert_eq!(
        scratch.gomoku(&format!("{SMALL} --json")).json()["complete"],
        true
    );
    let whole = book(&scratch, RUN).entries;
    assert!(
        parts
            .iter()
            .flat_map(BTreeMap::keys)
            .all(|key| whole.contains_key(key))
    );

    scratch
        .gomoku(&format!("{SMALL} --rule renju --shard 1/2"))
        .text();
    let other = shards[0].replace("book-", "book-renju-");
    scratch
        .gomoku(&format!("book merge {} {other}", shards[0]))
        .assert_refused("other settings");
}

#[test]
fn every_line_of_an_export_replays_and_together_they_reach_every_position() {
    let scratch = Scratch::new();
    scratch.gomoku(SMALL).text();
    scratch
        .gomoku(&format!(
            "book export {RUN} --sgf book.sgf --pictures pictures"
        ))
        .text();
    assert!(
        scratch
            .read("pictures/D4-Kagetsu.svg")
            .contains("D4 Kagetsu")
    );
    assert_eq!(fs::read_dir(scratch.path("pictures")).unwrap().count(), 26);

    let (sgf, mut unseen) = (scratch.read("book.sgf"), book(&scratch, RUN).entries);
    let (mut line, mut branches) = (String::new(), Vec::new());
    for (at, mark) in sgf.match_indices(['(', ')', ';']) {
        match (mark, &sgf.as_bytes()[at..]) {
            ("(", _) => branches.push(line.clone()),
            (")", _) => line = branches.pop().unwrap(),
            (_, [_, b'B' | b'W', _, col, row, ..]) => {
                line += &format!("{}{}", *col as char, 15 + b'a' - row)
            }
            _ => {}
        }
        unseen.remove(&Key::of(
            parse_game(&line, Rule::Freestyle, 15).unwrap().moves(),
        ));
    }
    assert_eq!(unseen.keys().next(), None);
}

#[test]
fn the_arena_plays_from_a_book_of_the_right_rule() {
    let scratch = Scratch::new();
    scratch.gomoku(SMALL).text();
    scratch.write("centre.txt", "h8");
    let arena = format!(
        "arena self,book={RUN},nodes=1 random --games 2 --openings centre.txt --draw-after 2"
    );
    scratch
        .gomoku(&format!("{arena} --journal games.log"))
        .text();
    let journal = scratch.read("games.log");
    let second: Value = serde_json::from_str(journal.lines().last().unwrap()).unwrap();
    let mut game = parse_game(second["moves"].as_str().unwrap(), Rule::Freestyle, 15).unwrap();
    let reply = game.undo().unwrap();
    let advice = book(&scratch, RUN).look_up(&game).unwrap();
    assert!(
        advice
            .playable(8)
            .iter()
            .any(|choice| choice.point == reply)
    );
    scratch
        .gomoku(&format!("{arena} --rule renju"))
        .assert_refused("the book is for freestyle");
}

#[test]
fn a_level_in_the_arena_knows_only_its_part_of_the_book() {
    let scratch = Scratch::new();
    scratch.gomoku(SMALL).text();
    let mut far = book(&scratch, RUN);
    let corner = BLANK_BOARD.point_at(0).unwrap();
    far.entries.get_mut(&Key::of(&[CENTRE])).unwrap().moves = vec![Choice::new(corner, 0)];
    scratch.write("far.json", far.to_json());
    scratch.write("centre.txt", "h8");
    let distances = [4, 7].map(|level| {
        let players = format!("self,book=far.json,level={level},nodes=1 random");
        let options =
            format!("--games 2 --openings centre.txt --draw-after 2 --journal {level}.log");
        scratch.gomoku(&format!("arena {players} {options}")).text();
        let journal = scratch.read(&format!("{level}.log"));
        let last: Value = serde_json::from_str(journal.lines().last().unwrap()).unwrap();
        let game = parse_game(last["moves"].as_str().unwrap(), Rule::Freestyle, 15).unwrap();
        game.moves()[1].distance(CENTRE)
    });
    assert!(distances[0] < 7 && distances[1] == 7, "{distances:?}");
}

#[cfg(unix)]
#[test]
fn the_script_turns_its_environment_into_flags() {
    use crate::run::{GOMOKU, Output};

    let scratch = Scratch::new();
    let script = |settings: &str, arguments: &[&str]| {
        let path = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../opening-book/generate-opening-book.sh"
        );
        let mut command = std::process::Command::new(path);
        command
            .args(arguments)
            .env("GOMOKU", GOMOKU)
            .env("BOOK_DIR", scratch.path("."));
        command.envs(
            settings
                .split(' ')
                .filter_map(|setting| setting.split_once('=')),
        );
        Output::of(command, b"")
    };
    assert!(
        script("ACTIVATE=1", &["--help"])
            .text()
            .contains("THINK_MS")
    );
    script("ACTIVATE=yes", &[]).assert_refused("ACTIVATE must be 0 or 1");
    script("MAX_PLY=-1", &[]).assert_refused("--max-ply");
    script("THINK_MS=", &[]).assert_refused("--think-ms");
    assert!(files(&scratch).is_empty());

    script(
        "THINK_MS=1 MAX_ENTRIES=5 MAX_PLY=7 RADIUS=3 BRANCH=2 WORKERS=22 RULE=standard ACTIVATE=1",
        &[],
    )
    .text();
    assert!(
        scratch
            .read("manifest.json")
            .contains("runs/book-standard-t1-e5-p7-r3-b2-v1.json")
    );
}

#[test]
fn an_oversized_book_is_refused() {
    let scratch = Scratch::new();
    scratch.write("book.json", vec![b' '; (64 << 20) + 1]);
    scratch
        .gomoku("book check book.json")
        .assert_refused("over the limit of 64 MB");
}
