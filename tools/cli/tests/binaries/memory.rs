//! Commands under a limit on their address space.

use std::process::Command;

use crate::run::{GOMOKU, Output};

fn within_kib(limit: u64, arguments: &str) -> Output {
    let mut command = Command::new("sh");
    let script = format!("ulimit -v {limit} && exec \"$0\" {arguments}");
    command.args(["-c", &script, GOMOKU]);
    Output::of(command, b"")
}

#[test]
fn a_table_or_threads_that_do_not_fit_are_refused() {
    for (arguments, cause) in [
        ("solve h8 --table-mb 4000", "--table-mb 4000"),
        ("analyse h8 --table-mb 4000", "--table-mb 4000"),
        ("analyse h8 --table-mb 1500 --threads 256", "--threads 256"),
        ("review h8i9 --threads 256", "--threads"),
    ] {
        let output = within_kib(2_000_000, arguments);
        output.assert_refused("not enough memory");
        output.assert_refused(cause);
    }
}

#[test]
fn the_largest_table_that_is_accepted_works() {
    for command in ["solve", "analyse", "analyse --threads 3"] {
        let run = |mb| {
            within_kib(
                300_000,
                &format!("{command} h8i9 --nodes 9000 --table-mb {mb}"),
            )
        };
        let mut outputs = (1..=300).rev().step_by(4).map(run);
        let first = outputs.find(|output| !output.stderr.contains("not enough memory"));
        assert!(first.unwrap().text().contains("nodes"));
    }
}
