//! Matches between engines that behave.

use std::fs::File;

use serde_json::{Value, json};

use crate::run::{PBRAIN, Scratch, gomoku};

const QUICK: &str = "arena random,name=a random,name=b --size 7 --openings openings.txt";

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("openings.txt", "\u{feff}D4 D5\r\n\r\nc3c4e5\r\na1\r\n");
    scratch
}

fn wld(tally: &Value) -> [u64; 3] {
    ["wins", "losses", "draws"].map(|key| tally[key].as_u64().unwrap())
}

#[test]
fn our_engine_beats_the_random_player_under_every_rule() {
    for rule in ["freestyle", "standard", "renju", "caro", "caro-free"] {
        let output = gomoku(&format!(
            "arena self random --nodes 300 --games 4 -j 2 -q --rule {rule}"
        ));
        assert!(
            output
                .text()
                .starts_with("self vs random: 4-0-0 (100.0%), Elo > -83, "),
            "{}",
            output.stdout
        );
        assert_eq!((output.stdout.lines().count(), &*output.stderr), (1, ""));
    }
}

#[test]
fn the_protocol_engine_plays_the_same_games_as_the_one_inside() {
    let scratch = Scratch::new();
    for rule in ["freestyle", "renju"] {
        let games = [("self", "in"), (PBRAIN, "out")].map(|(engine, place)| {
            let file = format!("{rule}-{place}.sgf");
            let engines = format!("'{engine},name=a' self,name=b,nodes=200");
            let options =
                format!("--nodes 500 --games 4 --draw-after 40 --rule {rule} --sgf {file} --json");
            assert_eq!(
                scratch.gomoku(&format!("arena {engines} {options}")).json()["forfeits"],
                json!([])
            );
            scratch.read(&file)
        });
        assert_eq!(games[0].lines().count(), 4);
        assert_eq!(games[0], games[1]);
    }
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let scratch = scratch();
    scratch
        .gomoku(&format!("{QUICK} --games 4 --sgf games.sgf"))
        .text();
    let expected = [
        ("PB[a]PW[b]", ";B[dd];W[dc]C["),
        ("PB[b]PW[a]", ";B[dd];W[dc]C["),
        ("PB[a]PW[b]", ";B[ce];W[cd];B[ec]C["),
        ("PB[b]PW[a]", ";B[ce];W[cd];B[ec]C["),
    ];
    let sgf = scratch.read("games.sgf");
    assert_eq!(sgf.lines().count(), expected.len());
    for (game, (players, opening)) in sgf.lines().zip(expected) {
        assert!(game.contains(players) && game.contains(opening), "{game}");
    }
}

#[test]
fn a_round_robin_ranks_everyone_whatever_the_concurrency() {
    let arguments = "arena random self,nodes=200 random --size 9 --games 4";
    let [serial, parallel] =
        [1, 3].map(|jobs| gomoku(&format!("{arguments} -j {jobs} --json")).json());
    assert_eq!(
        (&serial["games"], wld(&serial["engines"][1])),
        (&json!(12), [8, 0, 0])
    );
    assert_eq!(serial["engines"][1]["pairs"], json!([0, 0, 0, 0, 4]));
    assert_eq!(serial["engines"][1]["elo"], Value::Null);
    for pairing in 0..3 {
        assert_eq!(
            wld(&serial["matches"][pairing]),
            wld(&parallel["matches"][pairing])
        );
    }
    assert!(
        gomoku(arguments)
            .text()
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("self ")
    );
}

#[test]
fn sprt_stops_at_its_verdict_and_stays_stopped() {
    let scratch = Scratch::new();
    for (engines, verdict) in [("self random", "H1"), ("random self", "H0")] {
        let arguments =
            format!("arena {engines} --nodes 100 --sprt -100,100 --journal {verdict} --json");
        let first = scratch.gomoku(&arguments).json();
        // Each swept pair adds ln(0.64 / 0.36) = 0.576, and the bound is ln 19 = 2.94.
        assert_eq!(
            (&first["sprt"]["accepted"], &first["games"]),
            (&json!(verdict), &json!(12))
        );
        assert_eq!(scratch.gomoku(&arguments).json(), first);
    }
}

#[test]
fn a_match_cut_off_at_any_point_resumes_to_the_same_games() {
    let scratch = scratch();
    let arguments = format!("{QUICK} --games 6 --journal journal --sgf games.sgf --json");
    let whole = scratch.gomoku(&arguments).json();
    let (journal, sgf) = (scratch.read("journal"), scratch.read("games.sgf"));
    let ends: Vec<_> = journal.match_indices('\n').map(|(at, _)| at + 1).collect();
    for (journal_bytes, sgf_bytes) in [
        (0, 0),
        (30, 0),
        (ends[0] + 9, 0),
        (ends[3] - 1, 99),
        (ends[3], 0),
        (ends[6], 700),
    ] {
        scratch.write("journal", &journal[..journal_bytes]);
        scratch.write("games.sgf", &sgf[..sgf_bytes]);
        assert_eq!(
            wld(&scratch.gomoku(&arguments).json()["matches"][0]),
            wld(&whole["matches"][0])
        );
        assert_eq!(scratch.read("games.sgf"), sgf);
        assert_eq!(scratch.read("journal").lines().count(), 7);
    }
    assert_eq!(
        scratch
            .gomoku(&arguments.replace("--games 6", "--games 10"))
            .json()["games"],
        10
    );
    assert!(scratch.read("games.sgf").starts_with(&sgf));
}

#[test]
fn files_that_are_not_this_matchs_are_refused_and_kept() {
    let scratch = scratch();
    scratch
        .gomoku(&format!("{QUICK} --games 2 --journal journal"))
        .text();
    let journal = scratch.read("journal");
    let last_game = journal.lines().last().unwrap();
    for (content, options, cause) in [
        ("my notes".into(), "--journal file", "not an arena journal"),
        (
            "my notes\n".into(),
            "--journal file",
            "not an arena journal",
        ),
        ("(;B[aa])".into(), "--sgf file", "holds something else"),
        (
            journal.clone(),
            "--journal file --sgf ./file",
            "different files",
        ),
        (
            journal.clone(),
            "--journal file --rule renju",
            "rule was \"freestyle\" and is now \"renju\"",
        ),
        (
            journal.clone(),
            "--journal file --nodes 5",
            "engines.1.limits.nodes was null and is now 5",
        ),
        (
            journal.replace("\"version\":1", "\"version\":2"),
            "--journal file",
            "version 2",
        ),
        (
            journal.replacen("\"moves\":\"d4", "\"moves\":\"z4", 1),
            "--journal file",
            "line 2 is damaged",
        ),
        (
            format!("{journal}{last_game}\n"),
            "--journal file",
            "line 4 is damaged",
        ),
    ] {
        scratch.write("file", &content);
        scratch
            .gomoku(&format!("{QUICK} {options}"))
            .assert_refused(cause);
        assert_eq!(scratch.read("file"), content);
    }
    scratch.write("openings.txt", "a2");
    scratch
        .gomoku(&format!("{QUICK} --journal journal"))
        .assert_refused("openingsChecksum was");
}

#[test]
fn two_arenas_cannot_share_a_journal() {
    let scratch = scratch();
    let held = File::create(scratch.path("journal")).unwrap();
    held.lock().unwrap();
    scratch
        .gomoku(&format!("{QUICK} --journal journal"))
        .assert_refused("another arena");
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    let scratch = Scratch::new();
    scratch.write("taken.txt", "h8\n\nh8h8\n");
    scratch.write("over.txt", "h8a1i8a3j8a5k8a7l8");
    scratch.write("renju.jsonl", r#"{"rule":"renju","moves":"h8"}"#);
    scratch.write("setup.jsonl", r#"{"black":["h8"]}"#);
    for (arguments, cause) in [
        ("self ./missing", "missing: cannot run"),
        (
            "self,weights=over.txt self",
            "over.txt: this is not a weights file",
        ),
        ("self self --games 3", "must be even"),
        ("self self self --sprt 0,10", "exactly two"),
        ("self,memory-mb=1 self", "the engine needs"),
        (
            "self self --openings taken.txt",
            "taken.txt: line 3: move 2, h8, is already taken",
        ),
        (
            "self self --openings over.txt",
            "line 1: the game is already over",
        ),
        ("self self --openings renju.jsonl", "--rule renju"),
        ("self self --openings setup.jsonl", "set-up stones"),
    ] {
        scratch
            .gomoku(&format!("arena {arguments}"))
            .assert_refused(cause);
    }
}
