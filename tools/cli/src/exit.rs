//! How the programs end: after help, after wrong arguments, or when their output fails.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::output::{stdout_error, warn};

/// Shows the help, the version or the complaint that clap has in place of arguments.
pub fn without_running(error: &clap::Error) -> ExitCode {
    if error.use_stderr() {
        // A complaint quotes the argument, whatever characters it holds.
        warn(error.render().to_string().trim_end());
        return ExitCode::from(2);
    }
    after_writing(error.print().and_then(|()| io::stdout().flush()))
}

/// A closed pipe is no failure: whoever reads our output has seen enough.
pub fn after_writing(result: io::Result<()>) -> ExitCode {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            warn(format!("error: {}", stdout_error(error)));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
