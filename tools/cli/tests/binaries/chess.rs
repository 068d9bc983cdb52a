//! `chess-uci`, as a GUI and a shell use it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::run::Output;

const CHESS: &str = env!("CARGO_BIN_EXE_chess-uci");
const AFTER_E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
const MATE_IN_ONE: &str = "position startpos moves f2f3 e7e5 g2g4";

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut command = Command::new(CHESS);
    command.args(arguments);
    Output::of(command, input.as_ref())
}

fn session(script: &str) -> String {
    run(&[], script).text().into()
}

fn best_moves(script: &str) -> Vec<String> {
    let answers = session(script);
    let moves = (answers.lines()).filter_map(|line| line.strip_prefix("bestmove "));
    moves.map(String::from).collect()
}

#[test]
fn it_introduces_itself_and_finds_a_mate() {
    let answers = session(&format!(
        "\u{feff}uci\r\nsetoption name hash value 1\r\n ISREADY\n{MATE_IN_ONE}\ngo\tmate 1\n"
    ));
    assert!(answers.starts_with("id name chess-uci"));
    assert!(answers.contains("uciok\nreadyok\n") && answers.contains(" score mate 1 "));
    assert!(answers.ends_with("pv d8h4\nbestmove d8h4\n") && !answers.contains("error"));
}

#[test]
fn every_kind_of_limit_gives_one_move() {
    let limits = [
        "depth 2",
        "nodes 1",
        "movetime 0",
        "wtime -5 btime 9 winc 0 binc 0 movestogo 3",
        "infinite",
        "ponder wtime 9 btime 9",
        "",
    ];
    let script = limits.map(|limit| format!("go searchmoves e1g1 {limit}\n"));
    let setup = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    assert_eq!(
        best_moves(&format!("{setup}\n{}", script.concat())),
        ["e1g1"; 7]
    );
    assert_eq!(
        best_moves(&format!("{MATE_IN_ONE} d8h4\ngo depth 1")),
        ["0000"]
    );
}

#[test]
fn a_move_waits_for_stop_or_ponderhit_and_isready_does_not() {
    let mut command = Command::new(CHESS);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |request: &str, ending: &str| {
        writeln!(input, "{request}").unwrap();
        let is_answer = |line: &String| line.contains(ending) || !line.starts_with("info");
        let answer = lines.by_ref().map(Result::unwrap).find(is_answer).unwrap();
        assert!(answer.contains(ending), "{request}: {answer}");
    };
    for (position, go, release) in [
        (MATE_IN_ONE, "go infinite", "stop"),
        (MATE_IN_ONE, "go ponder movetime 1", "ponderhit"),
        ("position startpos", "go depth 64", "stop"),
        ("position startpos", "go ponder movetime 1", "ponderhit"),
        ("position startpos", "go depth 64", "quit"),
    ] {
        ask(&format!("{position}\n{go}"), "info depth 2");
        ask("isready", "readyok");
        ask(release, "bestmove");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_names_its_cause_and_changes_nothing() {
    for (line, cause) in [
        ("position startpos moves d2d4 d2d4", "\"d2d4\" is not legal"),
        ("position fen 8/8 w - -", "the FEN's board"),
        ("position startpos d2d4", "write position startpos"),
        ("go depth x", "depth needs a whole number, not \"x\""),
        ("go wtime 100", "the time of the side to move"),
        ("go searchmoves e2e4", "\"e2e4\" is not legal"),
        ("setoption name Hash value 0", "Hash must be from 1 to 1024"),
        ("setoption name Luck value 1", "no option \"Luck\""),
        ("compare 7", "from 1 to 6"),
        ("hello \u{1b}", "\"hello \\u{1b}\" is unknown"),
    ] {
        let answers = session(&format!("position startpos moves e2e4\n{line}\nfen"));
        let (error, fen) = answers.trim_end().split_once('\n').unwrap();
        assert!(error.starts_with("info string error: "), "{error}");
        assert!(error.contains(cause), "{error}");
        assert_eq!(fen, AFTER_E4);
    }
}

#[test]
fn a_level_limits_the_depth() {
    let answers = session("setoption name Level value 3\ngo depth 9");
    assert!(answers.contains("info depth 2 ") && !answers.contains("info depth 3 "));
}

#[test]
fn compare_and_perft_count_alike_in_a_session_and_in_a_shell() {
    let table = session("position startpos moves e2e4\ncompare 3");
    assert_eq!(
        run(&["compare", AFTER_E4, "--depth", "3"], "").text(),
        table
    );
    let rows: Vec<Vec<_>> = (table.lines().skip(1))
        .map(|row| row.split_whitespace().collect())
        .collect();
    assert_eq!(rows.len(), 4);
    assert!(rows.iter().all(|row| row[1] == rows[0][1]));
    assert_eq!(rows[0][2], (1 + 20 + 600 + 13_160).to_string());

    let counts = session("go perft 3");
    assert!(counts.contains("e2e4: 600\n") && counts.ends_with("Nodes searched: 8902\n"));
    assert_eq!(run(&["perft", "-d", "3"], "").text(), counts);
}

#[test]
fn convert_writes_the_good_games_and_names_the_bad() {
    let output = run(&["convert", "-", "--to", "fen"], "1. e5 *\n1. e4 *");
    output.assert_refused("line 1: \"e5\" is not legal at move 1");
    assert_eq!(output.stdout.trim_end(), AFTER_E4);
    run(&["convert", "missing.pgn"], "").assert_refused("missing.pgn: ");
    run(&["convert", "-"], vec![b' '; 9 << 20]).assert_refused("longer than");

    let latin = b"[White \"M\xfcller\"] 1. e4 {Best} *";
    run(&["convert", "-"], latin).assert_refused("--encoding");
    let output = run(&["convert", "-", "--encoding", "latin1"], latin);
    assert!(output.text().contains("[White \"Müller\"]") && output.text().contains("1. e4 *"));
    assert!(output.stderr.contains("comments: 1"));
}
