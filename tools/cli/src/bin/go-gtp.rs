//! The Go engine for programs that speak the Go Text Protocol.

fn main() -> std::process::ExitCode {
    gomoku_cli::run_gtp()
}
