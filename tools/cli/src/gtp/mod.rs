//! `go-gtp`: the Go engine, over version 2 of the Go Text Protocol.

mod clock;
mod player;
mod session;
mod syntax;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::{exit, lines};
use player::{Player, Settings};
use session::Session;

/// Answers commands until `quit` or the end of the input.
pub fn run() -> ExitCode {
    match Settings::try_parse() {
        Ok(settings) => exit::after_writing(serve(Session::new(Player::new(settings)))),
        Err(error) => exit::without_running(&error),
    }
}

fn serve(mut session: Session) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for line in lines::read(io::stdin().lock()) {
        let is_kept = |&letter: &char| letter == '\t' || !letter.is_control();
        let line: String = line
            .chars()
            .take_while(|&letter| letter != '#')
            .filter(is_kept)
            .collect();
        let words: Vec<_> = line.split_whitespace().collect();
        let (id, words) = match &*words {
            [] => continue,
            [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            all => ("", all),
        };
        let (command, arguments) = words.split_first().unwrap_or((&"", &[]));
        let command = command.to_ascii_lowercase();
        match session.answer(&command, arguments) {
            Ok(answer) => write!(out, "={id} {}\n\n", answer.trim_end())?,
            Err(error) => write!(out, "?{id} {error:#}\n\n")?,
        }
        out.flush()?;
        if command == "quit" {
            break;
        }
    }
    Ok(())
}
