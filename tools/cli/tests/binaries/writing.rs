//! What the commands write: files, standard output and text for a terminal.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::{Command, Stdio};
use std::thread;

use crate::run::{GOMOKU, Output, PBRAIN, Scratch};

/// Runs `script` in `scratch`, with the two programs as `$GOMOKU` and `$PBRAIN`.
fn shell(scratch: &Scratch, script: &str) -> Output {
    let mut command = Command::new("sh");
    command
        .args(["-c", script])
        .envs([("GOMOKU", GOMOKU), ("PBRAIN", PBRAIN)])
        .current_dir(scratch.path(""));
    Output::of(command, b"")
}

fn names(scratch: &Scratch) -> Vec<String> {
    let entries = fs::read_dir(scratch.path("")).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn record(scratch: &Scratch, format: &str) -> String {
    scratch
        .gomoku(&format!("convert h8i9 - --to {format}"))
        .text()
        .into()
}

#[test]
fn parallel_writes_touch_no_other_file() {
    let scratch = Scratch::new();
    scratch.write("p.draft", "my notes");
    for _ in 0..5 {
        let children = ["sgf", "psq", "sgf", "psq"]
            .map(|format| scratch.command(&format!("convert h8i9 p.{format}")).spawn());
        for child in children {
            assert!(child.unwrap().wait().unwrap().success());
        }
        for format in ["sgf", "psq"] {
            assert_eq!(
                scratch.read(&format!("p.{format}")),
                record(&scratch, format)
            );
        }
    }
    assert_eq!(scratch.read("p.draft"), "my notes");
    assert_eq!(names(&scratch), ["p.draft", "p.psq", "p.sgf"]);
}

#[test]
fn a_file_keeps_its_mode_and_a_new_one_follows_the_umask() {
    let scratch = Scratch::new();
    scratch.write("old.sgf", "");
    fs::set_permissions(scratch.path("old.sgf"), Permissions::from_mode(0o604)).unwrap();
    let script = r#"umask 027; "$GOMOKU" convert h8 old.sgf && "$GOMOKU" convert h8 new.sgf"#;
    shell(&scratch, script).text();
    let mode = |name| {
        fs::metadata(scratch.path(name))
            .unwrap()
            .permissions()
            .mode()
            & 0o777
    };
    assert_eq!((mode("old.sgf"), mode("new.sgf")), (0o604, 0o640));
}

#[test]
fn links_are_followed_even_to_a_file_that_does_not_exist_yet() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("games")).unwrap();
    symlink("games/next", scratch.path("link.sgf")).unwrap();
    symlink("real", scratch.path("games/next")).unwrap();
    for moves in ["h8", "h8i9"] {
        scratch.gomoku(&format!("convert {moves} link.sgf")).text();
    }
    assert_eq!(scratch.read("games/real"), record(&scratch, "sgf"));
    assert!(scratch.path("link.sgf").is_symlink() && scratch.path("games/next").is_symlink());

    symlink("circle.sgf", scratch.path("circle.sgf")).unwrap();
    scratch
        .gomoku("convert h8 circle.sgf")
        .assert_refused("cannot write circle.sgf");
}

#[test]
fn pipes_and_descriptors_are_written_to_and_not_replaced() {
    let scratch = Scratch::new();
    let sgf = record(&scratch, "sgf");
    assert_eq!(
        scratch.gomoku("convert h8i9 /dev/stdout --to sgf").text(),
        sgf
    );

    let convert = r#""$GOMOKU" convert h8i9 --to sgf"#;
    let script = format!(
        "mkfifo pipe; {{ echo a; {convert} /dev/stdout; echo b; }} > log; {convert} /dev/fd/3 3>> log"
    );
    shell(&scratch, &script).text();
    assert_eq!(scratch.read("log"), format!("a\n{sgf}b\n{sgf}"));

    let pipe = scratch.path("pipe");
    let reader = thread::spawn(|| fs::read_to_string(pipe).unwrap());
    scratch.gomoku("convert h8i9 pipe --to sgf").text();
    assert!(
        fs::metadata(scratch.path("pipe"))
            .unwrap()
            .file_type()
            .is_fifo()
    );
    assert_eq!(reader.join().unwrap(), sgf);
}

#[test]
fn no_command_overwrites_its_input() {
    let scratch = Scratch::new();
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/../../rust-ai/weights");
    let setup = format!(
        r#"set -e; cp -R '{weights}' net; echo h8i9 > openings
        "$GOMOKU" selfplay games --games 2 --nodes 100
        "$GOMOKU" book --nodes 500 --max-entries 2 --dir . -j 1; mv runs/*.json book
        ln games/games-1-of-1.jsonl games/renju.bin; ln -s games-1-of-1.jsonl games/patterns.in
        ln -s book book.sgf"#
    );
    shell(&scratch, &setup).text();
    let inputs = [
        "games/games-1-of-1.jsonl",
        "net/renju.bin",
        "openings",
        "book",
    ];
    let contents = || inputs.map(|name| fs::read(scratch.path(name)).unwrap());
    let before = contents();
    for command in [
        "puzzles games/games-1-of-1.jsonl --out ./games/games-1-of-1.jsonl",
        "puzzles games --out games/games-1-of-1.jsonl",
        "puzzles games --out games/renju.bin",
        "train games --out games",
        "train games --out games --patterns",
        "train games --out net --weights net",
        "generation net --weights net",
        "book export book --sgf book.sgf",
        "arena random random --openings openings --sgf openings",
        "arena random random --openings openings --journal openings",
        "arena self,book=book random --sgf book.sgf",
    ] {
        scratch
            .gomoku(command)
            .assert_refused("the output is the input");
        assert!(contents() == before, "{command}");
    }
}

const PRINTING_COMMANDS: [&str; 10] = [
    r#""$GOMOKU" --help"#,
    r#""$GOMOKU" --version"#,
    r#""$GOMOKU" help arena"#,
    r#""$GOMOKU" inspect h8"#,
    r#""$GOMOKU" solve h8 --vcf --json"#,
    r#""$GOMOKU" analyse h8 --depth 1"#,
    r#""$GOMOKU" arena random random --games 2"#,
    r#""$GOMOKU" selfplay games --games 1 --nodes 100"#,
    r#""$PBRAIN" --help"#,
    r#"echo ABOUT | "$PBRAIN""#,
];

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_to_standard_output_fails_the_command() {
    for command in PRINTING_COMMANDS {
        shell(&Scratch::new(), &format!("{command} > /dev/full"))
            .assert_refused("cannot write to standard output");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for script in PRINTING_COMMANDS {
        let (scratch, (_, writer)) = (Scratch::new(), std::io::pipe().unwrap());
        let output = Command::new("sh")
            .args(["-c", script])
            .envs([("GOMOKU", GOMOKU), ("PBRAIN", PBRAIN)])
            .current_dir(scratch.path(""))
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[test]
fn control_characters_in_names_are_escaped() {
    const NAME: &str = "x\x1b]0;title\x07\r\u{9b}y";
    let scratch = Scratch::new();
    scratch.write(
        "ids.jsonl",
        serde_json::json!({ "id": NAME, "moves": "h8" }).to_string(),
    );
    for command in [
        format!("arena 'random,name={NAME}' random --games 2"),
        format!("arena 'random,name={NAME}' random --games 2 --json"),
        format!("book check '{NAME}'"),
        format!("selfplay '{NAME}' --games 1 --nodes 100"),
        format!("'{NAME}'"),
        "inspect ids.jsonl".into(),
    ] {
        let Output { stdout, stderr, .. } = scratch.gomoku(&command);
        let text = stdout + &stderr;
        assert!(text.contains(r"\u009by"), "{text:?}");
        assert!(
            !text.contains(|c: char| c.is_control() && c != '\n'),
            "{text:?}"
        );
    }
}
