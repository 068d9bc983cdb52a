//! The `gomoku` command.

fn main() -> std::process::ExitCode {
    gomoku_cli::run_command()
}
