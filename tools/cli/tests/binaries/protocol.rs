//! `pbrain-gomoku`, from the manager's side.

use std::process::Command;

use crate::run::{Output, PBRAIN};

const START: &str = "START 15\nINFO max_node 500\n";
/// The engine has four in row 3, and only 6,3 is open.
const OWN_FOUR: &str = "2,3,1\n1,3,2\n3,3,1\n9,9,2\n4,3,1\n11,9,2\n5,3,1\n13,12,2\n";

fn transcript(script: impl AsRef<[u8]>) -> Vec<String> {
    let output = Output::of(Command::new(PBRAIN), script.as_ref());
    assert_eq!(output.stderr, "");
    output.text().lines().map(String::from).collect()
}

fn replies(script: impl AsRef<[u8]>) -> Vec<String> {
    transcript(script)
        .into_iter()
        .filter(|line| !line.starts_with("MESSAGE "))
        .collect()
}

/// The replies, with any move as "move" and others cut to their first word.
fn kinds(script: impl AsRef<[u8]>) -> String {
    let kind = |line: &String| match line.split_once(',') {
        Some((x, y)) if x.parse::<u8>().is_ok() && y.parse::<u8>().is_ok() => "move".to_owned(),
        _ => line.split(' ').next().unwrap().to_owned(),
    };
    replies(script)
        .iter()
        .map(kind)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Field `name` of the first `MESSAGE`.
fn reported(script: &str, name: &str) -> u64 {
    let lines = transcript(script);
    let mut words = lines[1].split(' ').skip_while(|word| *word != name);
    words.nth(1).unwrap().parse().unwrap()
}

#[test]
fn it_is_silent_until_asked_and_after_end() {
    let about = format!("name=\"gomoku\", version=\"{}\"", env!("CARGO_PKG_VERSION"));
    assert_eq!(
        transcript("INFO folder C:\\a b\nSTOP\nABOUT\nEND\nABOUT\n"),
        [about]
    );
}

#[test]
fn x_is_the_column_in_every_spelling_of_a_board() {
    let one_line = OWN_FOUR.replace('\n', " ");
    for script in [
        format!("{START}BOARD\n{OWN_FOUR}DONE\n"),
        format!("{START}BOARD\n{OWN_FOUR}DONE\n")
            .replace('\n', "\r\n")
            .to_lowercase(),
        format!(
            "start 15 15\nBOARD\nINFO max_node 9\n{}DONE",
            OWN_FOUR.replace(',', ", ")
        ),
        format!("INFO max_node 9\nRECTSTART 15,15\nYXBOARD {one_line} DONE\nYXNBEST 1\n"),
    ] {
        assert_eq!(replies(script), ["OK", "6,3"]);
    }
}

#[test]
fn it_blocks_a_four_with_no_time_at_all() {
    let three = "YXBOARD 2,3,2 1,3,1 3,3,2 9,9,1 4,3,2 11,9,1 DONE\nTURN 5,3\n";
    for limit in ["timeout_turn 0", "time_left -40"] {
        assert_eq!(
            replies(format!("START 20\nINFO {limit}\n{three}")),
            ["OK", "6,3"]
        );
    }
}

#[test]
fn the_rule_may_come_after_the_position_and_change_between_moves() {
    // 4,0 makes six in a row, and the opponent threatens five at 4,9.
    let own = "1,0,1 2,0,1 3,0,1 5,0,1 6,0,1";
    let board = format!("YXBOARD {own} 0,9,2 1,9,2 2,9,2 3,9,2 14,14,2 DONE\n");
    let as_white = board.replace("DONE", "12,14,2 DONE");
    let mut script = START.to_owned();
    for (board, rule) in [
        (&board, 0),
        (&board, 1),
        (&board, 4),
        (&as_white, 4),
        (&as_white, 1),
        (&board, 0),
        (&board, 8),
        (&board, 9),
    ] {
        script += &format!("{board}INFO rule {rule}\nYXNBEST 1\n");
    }
    assert_eq!(
        replies(script),
        ["OK", "4,0", "4,9", "4,9", "4,0", "4,9", "4,0", "4,0", "4,9"]
    );
}

#[test]
fn it_passes_gomocups_entry_test_for_caro() {
    // After h8f8g8f9i8f7j8l8 the engine's four is closed at both ends, so it must stop the three.
    let board = "BOARD 7,7,1 5,7,2 6,7,1 5,6,2 8,7,1 5,8,2 9,7,1 11,7,2 DONE";
    for rule in [8, 9] {
        let answer = replies(format!("{START}INFO rule {rule}\n{board}\n")).remove(1);
        assert!(
            ["5,4", "5,5", "5,9", "5,10"].contains(&&*answer),
            "{answer}"
        );
    }
}

#[test]
fn forbidden_points_are_blacks_whoever_the_engine_is() {
    let black = "2,7,1 0,0,2 4,7,1 14,0,2 3,6,1 0,14,2 3,8,1";
    let white = "2,7,2 0,0,1 4,7,2 14,0,1 3,6,2 0,14,1 3,8,2";
    for (rule, stones, expected) in [(4, black, "0307"), (2, white, "0307"), (0, black, "")] {
        let script = format!("{START}INFO rule {rule}\nYXBOARD {stones} DONE\nYXSHOWFORBID\n");
        assert_eq!(replies(script), ["OK", &format!("FORBID {expected}.")]);
    }
}

#[test]
fn takeback_and_restart_free_their_points() {
    let script = format!(
        "{START}BOARD\n{OWN_FOUR}DONE\nTAKEBACK 6,3\nTAKEBACK 13,12\nTURN 0,0\nRESTART\nBEGIN\n"
    );
    assert_eq!(
        replies(script),
        ["OK", "6,3", "OK", "OK", "6,3", "OK", "7,7"]
    );
}

#[test]
fn nbest_reports_that_many_different_moves_and_plays_the_first() {
    let lines = transcript("START 15\nINFO max_depth 3\nYXBOARD 7,7,1 8,8,2 DONE\nYXNBEST 3\n");
    let first_move = |line: &String| {
        line.split(" line ")
            .nth(1)
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .to_owned()
    };
    let moves: Vec<_> = lines[1..4].iter().map(first_move).collect();
    assert!(
        moves[0] != moves[1] && moves[1] != moves[2] && moves[0] != moves[2],
        "{moves:?}"
    );
    assert_eq!(lines[4..], moves[..1]);
}

#[test]
fn depth_and_node_limits_bind_on_any_number_of_threads() {
    for threads in [1, 3] {
        let script = |limit| {
            format!("START 15\nINFO thread_num {threads}\nINFO {limit}\nBOARD 7,7,1 8,8,2 DONE\n")
        };
        assert_eq!(reported(&script("max_depth 3"), "depth"), 3);
        assert!((2000..7000).contains(&reported(&script("max_node 6000"), "nodes")));
    }
}

#[test]
fn the_table_outlives_a_move_but_not_a_game() {
    let board = "BOARD 7,7,1 8,8,2 DONE\n";
    let lines = transcript(format!(
        "START 15\nINFO max_depth 6\n{board}{board}RESTART\n{board}"
    ));
    let nodes = |at: usize| lines[at].split(' ').nth(6).unwrap().parse::<u64>().unwrap();
    assert!(nodes(3) < nodes(1), "{lines:?}");
    assert_eq!(nodes(6), nodes(1));
}

#[test]
fn stop_and_end_cut_an_endless_search_short() {
    let endless = "START 15\nINFO hash_size 1024\nINFO timeout_turn 999999999\nINFO thread_num 2\nBOARD 7,7,1 8,8,2 DONE\n";
    assert_eq!(kinds(format!("{endless}YXSTOP\nRESTART\n")), "OK move OK");
    assert_eq!(kinds(format!("{endless}END\n")), "OK move");
    // A stop that came first is spent.
    assert_eq!(
        reported(
            "START 15\nYXSTOP\nINFO max_depth 5\nBOARD 7,7,1 8,8,2 DONE\n",
            "depth"
        ),
        5
    );
}

#[test]
fn a_bad_command_gets_one_reply_and_leaves_the_position_alone() {
    for (command, reply) in [
        ("START 4", "ERROR"),
        ("START 99999999999999999999999", "ERROR"),
        ("RECTSTART 15,20", "ERROR"),
        ("BEGIN", "ERROR"),
        ("TURN 2,3", "ERROR"),
        ("TURN 15,0", "ERROR"),
        ("TURN -1,-1", "ERROR"),
        ("TAKEBACK 0,0", "ERROR"),
        ("YXNBEST 0", "ERROR"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR"),
        ("BOARD\n1,1,1\nnonsense\n2,2,3\nDONE", "ERROR"),
        ("BOARD 0,0,2 1,0,2 2,0,2 3,0,2 4,0,2 DONE", "ERROR"),
        ("BOARD\n1,1,1", "ERROR"),
        ("INFO rule 16\nTURN 0,0\nINFO rule 0", "ERROR"),
        ("INFO max_memory 1000\nTURN 0,0\nINFO max_memory 0", "ERROR"),
        ("YXBLOCKPATH\n7,7\n8,8\n9,9\nDONE", "UNKNOWN"),
        ("DONE", "UNKNOWN"),
    ] {
        let lines = replies(format!(
            "{START}YXBOARD\n{OWN_FOUR}DONE\n{command}\nYXNBEST 1\n"
        ));
        assert!(
            lines.len() == 3 && lines[1].starts_with(reply) && lines[2] == "6,3",
            "{command}: {lines:?}"
        );
    }
    assert_eq!(
        kinds(b"BEGIN\nRESTART\nBOARD\nDONE\n\xff\xfe\0\nSTART 5\n"),
        "ERROR ERROR ERROR UNKNOWN OK"
    );
}

#[test]
fn absurd_resources_are_cut_down() {
    let keys = ["hash_size", "max_memory", "thread_num", "max_depth"];
    let info = keys
        .map(|key| format!("INFO {key} 99999999999999999999\n"))
        .concat();
    let script = format!("START 15\nINFO timeout_turn 0\n{info}BOARD\n{OWN_FOUR}DONE\n");
    assert_eq!(replies(script), ["OK", "6,3"]);
}

#[test]
fn no_sequence_of_lines_crashes_it() {
    let mut rng = fastrand::Rng::with_seed(7);
    let commands = [
        "START #",
        "START 5",
        "START 6",
        "RESTART",
        "BEGIN",
        "TURN #,#",
        "TURN #,#",
        "TURN #,#",
        "TAKEBACK #,#",
        "BOARD",
        "YXBOARD",
        "#,#,1",
        "#,#,2",
        "#,#,#",
        "DONE",
        "DONE",
        "YXNBEST #",
        "YXSHOWFORBID",
        "YXHASHCLEAR",
        "INFO rule #",
        "INFO rule 4",
        "INFO timeout_turn #",
        "INFO timeout_match #",
        "INFO time_left #",
        "INFO max_depth #",
        "INFO max_memory #",
        "INFO max_memory 0",
        "INFO thread_num #",
        "INFO",
        "\u{5b50} #",
    ];
    let odd = [
        "-1",
        "",
        "x",
        "22",
        "1e9",
        "4294967296",
        "18446744073709551615",
        "99999999999999999999999",
    ];
    let mut script = b"INFO max_node 50\n".to_vec();
    for _ in 0..4000 {
        for byte in rng.choice(commands).unwrap().bytes() {
            match byte {
                b'#' if rng.u8(..6) == 0 => script.extend(rng.choice(odd).unwrap().bytes()),
                b'#' => script.push(rng.u8(b'0'..=b'5')),
                _ => script.push(if rng.u8(..200) == 0 { rng.u8(..) } else { byte }),
            }
        }
        script.push(b'\n');
    }
    script.extend(b"START 15\n");
    let kinds = kinds(script);
    assert!(kinds.ends_with(" OK") && kinds.matches("move").count() > 50);
}
