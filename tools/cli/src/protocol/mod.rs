//! `pbrain-gomoku`: our engine behind the Gomocup protocol.

mod command;
mod inbox;
mod openings;
mod session;
mod settings;
mod stones;

use std::io;
use std::ops::ControlFlow;
use std::process::ExitCode;

use clap::Parser;

use crate::exit;
use inbox::Inbox;
use session::Session;

/// A Gomoku and Renju engine that speaks the Gomocup protocol on standard input and output.
///
/// Give its path to a match manager or a GUI. To try it by hand, type START 15, then TURN 7,7.
#[derive(Parser)]
#[command(name = "pbrain-gomoku", version)]
struct Args {}

/// Serves standard input until `END` or until the manager goes away.
pub fn run() -> ExitCode {
    if let Err(error) = Args::try_parse() {
        return exit::without_running(&error);
    }
    let mut inbox = Inbox::reading(io::stdin());
    let mut session = Session::new();
    while let Some(command) = inbox.next() {
        let flow = session.handle(command, &mut inbox, &mut io::stdout().lock());
        if !matches!(flow, Ok(ControlFlow::Continue(()))) {
            return exit::after_writing(flow.map(drop));
        }
    }
    ExitCode::SUCCESS
}
