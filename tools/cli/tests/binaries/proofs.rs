//! `gomoku prove`, and the commands that take a proof.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::run::Scratch;

const PROVE: &str = "prove h8a1i9g7 --leaf-nodes 1500";

fn with_proof() -> Scratch {
    let scratch = Scratch::new();
    let made = scratch
        .gomoku(&format!("{PROVE} --out p -j 2 --json"))
        .json();
    assert_eq!(made["proven"], true);
    scratch
}

#[test]
fn a_proof_is_made_and_passes_the_full_check() {
    let checked = with_proof()
        .gomoku("prove check p --sample 5 --json")
        .json();
    assert_eq!(checked["proven"], true);
    assert_eq!(checked["replayed"], 5);
    assert!(checked["defences"].as_u64() > Some(400) && checked["leaves"].as_u64() > Some(220));
}

#[test]
fn a_time_limit_saves_and_says_what_is_open_and_the_check_fails() {
    let scratch = Scratch::new();
    let run = scratch.gomoku("prove '' --out p --time-ms 0");
    assert!(run.text().contains("Not proven") && run.stderr.contains("The time is up"));
    let check = scratch.gomoku("prove check p");
    check.assert_refused("at the start, the proof has no move");
}

#[test]
fn a_killed_run_has_saved_its_work_and_goes_on() {
    let scratch = Scratch::new();
    let mut command = scratch.command("prove '' --out p -j 1");
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    // Each line of progress follows a save.
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("35 open lines")));
    child.kill().unwrap();
    child.wait().unwrap();
    let resumed = scratch.gomoku("prove '' --out p --time-ms 0 --json").json();
    assert_eq!(resumed["proven"], false);
    assert!(resumed["positions"].as_u64() > Some(0));
    assert!(resumed["open"][0].as_str().unwrap().starts_with("h8"));
}

#[test]
fn shards_are_open_until_they_are_merged_or_finished() {
    let scratch = Scratch::new();
    let open = [1, 2].map(|part| {
        let run = scratch.gomoku(&format!("{PROVE} --shard {part}/2 --out {part} --json"));
        run.json()["open"].as_array().unwrap().len()
    });
    assert_eq!(open, [110, 110]);
    let check = scratch.gomoku("prove check 1 --sample 0");
    check.assert_refused("the proof has no move");
    assert_eq!(
        scratch.gomoku("prove merge 1 2 --out p --json").json()["proven"],
        true
    );
    scratch.gomoku("prove h8a1i9g7 --out 1").text();
    for file in ["p", "1"] {
        let check = scratch.gomoku(&format!("prove check {file} --sample 0"));
        assert!(check.text().contains("The proof holds"));
    }
}

#[test]
fn bad_input_is_refused_and_no_file_is_lost() {
    let scratch = Scratch::new();
    scratch.gomoku("prove h8a1i8a3j8a5 --out p").text();
    scratch.gomoku("prove h8a1i8a3j8a7 --out q").text();
    scratch.write("notes", "my notes");
    let before = std::fs::read(scratch.path("p")).unwrap();
    scratch.write("cut", &before[..before.len() - 1]);
    for (arguments, cause) in [
        ("prove h8 --out notes", "it is not a proof"),
        ("prove h8 --out p", "another position"),
        (
            "prove h8a1i8a3j8a5 --out p --rule renju",
            "another position",
        ),
        (
            "prove h8a1i8a3j8a5 --out p --leaf-nodes 200",
            "--leaf-nodes 500000",
        ),
        ("prove h8a1i8a3j8a5k8a7l8 --out r", "the game is over"),
        (
            "prove a1h8a3i8a5j8a7k8 --out r",
            "no win was found for black",
        ),
        ("prove h8 --out missing/r", "cannot write"),
        ("prove h8", "--out"),
        ("prove merge q --out p", "cannot merge q"),
        ("prove merge q --out notes", "it is not a proof"),
        ("prove check cut", "it is damaged"),
        ("prove check missing", "cannot use missing"),
        (
            "analyse h8 --proof p --rule standard",
            "the proof is for freestyle",
        ),
        (
            "arena self,proof=p random --size 9",
            "not for freestyle on 9x9",
        ),
        ("arena random random --proof p", "no engine is self"),
    ] {
        scratch.gomoku(arguments).assert_refused(cause);
    }
    assert_eq!(scratch.read("notes"), "my notes");
    assert_eq!(std::fs::read(scratch.path("p")).unwrap(), before);
}

#[test]
fn analyse_and_the_arena_follow_a_proof_with_no_search() {
    let scratch = with_proof();
    let analyse = |arguments| {
        scratch
            .gomoku(&format!("analyse {arguments} --nodes 1 --json"))
            .json()
    };
    assert!(analyse("h8a1i9g7")["winIn"].is_null());
    assert!(analyse("h8a1i9g7 --proof p")["winIn"].as_i64() > Some(10));
    assert!(analyse("h8i9 --proof p")["winIn"].is_null());

    // At level 1 and with no proof, Black would not beat the full engine.
    scratch.write("openings", "h8a1i9g7\n");
    for engines in ["self,level=1,proof=p self", "self,level=1 self --proof p"] {
        let arena =
            format!("arena {engines} --openings openings --games 4 --nodes 20000 --sgf games");
        scratch.gomoku(&arena).text();
        assert_eq!(scratch.read("games").matches("RE[B+").count(), 4);
        std::fs::remove_file(scratch.path("games")).unwrap();
    }
}
