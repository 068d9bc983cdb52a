//! The engine for managers and GUIs that speak the Gomocup protocol.

fn main() -> std::process::ExitCode {
    gomoku_cli::run_brain()
}
