//! Matches against shell scripts that misbehave.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::run::Scratch;

/// A time limit that a working script never reaches, however busy the machine.
const PATIENT: &str = "--time-ms 60000";

/// Writes `mock.sh`, which answers START and runs `on_move` whenever it is asked for a move.
fn mock(on_move: &str) -> Scratch {
    let scratch = Scratch::new();
    let script = format!(
        r#"while read -r word rest; do
            echo "$word $rest" >> heard
            case $word in START) echo OK;; BEGIN|TURN|DONE) {on_move};; END) exit;; esac
        done"#
    );
    scratch.write("mock.sh", script);
    scratch.write("openings.txt", "h8a14");
    scratch
}

fn arguments(options: &str) -> String {
    format!("arena 'sh mock.sh' random --games 2 --openings openings.txt --json {options}")
}

#[track_caller]
fn assert_forfeits(scratch: &Scratch, options: &str, kind: &str, detail: &str) {
    let output = scratch.gomoku(&arguments(options));
    let result = output.json();
    assert_eq!(result["matches"][0]["losses"], 2);
    for game in 1..=2 {
        let forfeit = &result["forfeits"][game - 1];
        assert_eq!(
            (&forfeit["engine"], &forfeit["kind"]),
            (&json!("mock"), &json!(kind))
        );
        assert!(
            forfeit["detail"].as_str().unwrap().contains(detail),
            "{forfeit}"
        );
        assert!(
            output.stderr.contains(&format!("game {game}: mock ")),
            "{}",
            output.stderr
        );
    }
}

#[test]
fn a_crash_loses() {
    assert_forfeits(
        &mock("echo out of luck >&2; exit 3"),
        PATIENT,
        "crash",
        "quit",
    );
}

#[test]
fn an_illegal_move_loses() {
    for (reply, detail) in [
        ("7,7", "h8, which is already taken"),
        ("15,0", "off the board"),
        ("-1,-1", "off the board"),
    ] {
        assert_forfeits(&mock(&format!("echo {reply}")), PATIENT, "illegal", detail);
    }
}

#[test]
fn hanging_or_flooding_loses() {
    for on_move in [
        "sleep 600",
        "yes MESSAGE thinking",
        "cat /dev/zero",
        "yes >&2",
        "echo ERROR no",
    ] {
        assert_forfeits(
            &mock(on_move),
            "--time-ms 20 --tolerance-ms 20",
            "time",
            "no answer within 40 ms",
        );
    }
}

#[test]
fn never_starting_loses() {
    let scratch = mock(":");
    scratch.write("mock.sh", "exec sleep 600");
    assert_forfeits(
        &scratch,
        "--startup-ms 30",
        "time",
        "no answer within 30 ms",
    );
}

#[test]
fn after_a_fault_the_engine_is_restarted_and_can_win() {
    let crash_once = r#"[ -e crashed ] || { touch crashed; exit 1; }; n=$((n + 1)); echo "MESSAGE hi"; printf '%s,14\r\n' $n"#;
    let result = mock(crash_once).gomoku(&arguments(PATIENT)).json();
    assert_eq!(
        (
            &result["matches"][0]["wins"],
            &result["matches"][0]["losses"]
        ),
        (&json!(1), &json!(1))
    );
    assert_eq!(result["forfeits"].as_array().unwrap().len(), 1);
}

#[test]
fn an_engine_gets_its_settings_and_the_position() {
    let scratch = mock(r#"echo "$GREETING" >> heard; exit"#);
    fs::create_dir(scratch.path("home")).unwrap();
    let settings = "dir=home,env.GREETING=hello,info.style=2,time-ms=50000,nodes=7,depth=3,threads=2,memory-mb=1";
    let arguments = arguments("--rule renju").replace("mock.sh", &format!("../mock.sh,{settings}"));
    scratch.gomoku(&arguments).text();
    let heard = scratch.read("home/heard");
    let first_game: Vec<_> = heard.lines().map(str::trim).take(24).collect();
    let start = "START 15|INFO rule 4|INFO timeout_turn 50000|INFO timeout_match 0|INFO max_memory 1048576|\
         INFO max_depth 3|INFO max_node 7|INFO thread_num 2|INFO style 2";
    assert_eq!(
        first_game.join("|"),
        format!("{start}|{start}|INFO time_left 2147483647|BOARD|7,7,1|0,1,2|DONE|hello")
    );
}

#[test]
fn acting_on_the_settings_counts_as_starting_and_not_as_a_move() {
    let scratch = mock(":");
    scratch.write(
        "mock.sh",
        "read -r start; echo OK; read -r info; exec sleep 600",
    );
    assert_forfeits(
        &scratch,
        "--startup-ms 300 --time-ms 20 --tolerance-ms 20",
        "time",
        "no answer within 300 ms",
    );
}

#[test]
fn a_changed_engine_cannot_resume_a_journal() {
    let scratch = mock("exit");
    let arguments = arguments("--time-ms 60000 --journal journal");
    scratch.gomoku(&arguments).text();
    scratch.write("mock.sh", "exit 2");
    scratch
        .gomoku(&arguments)
        .assert_refused("engines.1.programChecksums");
}

/// The mock's child holds a named pipe open, so the pipe ends exactly when that child does.
#[test]
fn no_descendant_outlives_the_arena_even_when_it_is_killed() {
    for kill in [false, true] {
        let then = if kill { "wait" } else { "echo 7,7" };
        let scratch = mock(&format!(
            "exec 3> pipe; sleep 86400 & echo started >&3; {then}"
        ));
        assert!(
            Command::new("mkfifo")
                .arg(scratch.path("pipe"))
                .status()
                .unwrap()
                .success()
        );
        let mut arena = scratch.command(&arguments(PATIENT));
        let mut arena = arena
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut pipe = BufReader::new(File::open(scratch.path("pipe")).unwrap());
        let mut heard = String::new();
        pipe.read_line(&mut heard).unwrap();
        assert_eq!(heard, "started\n");
        if kill {
            arena.kill().unwrap();
        }
        assert_eq!(arena.wait().unwrap().success(), !kill);
        pipe.read_to_string(&mut heard).unwrap();
    }
}
