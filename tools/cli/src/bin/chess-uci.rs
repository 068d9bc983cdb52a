//! The chess engine for programs that speak the Universal Chess Interface.

fn main() -> std::process::ExitCode {
    gomoku_cli::run_uci()
}
