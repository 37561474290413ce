//! QBF without a window.

#[cfg(not(target_arch = "wasm32"))]
mod check;
#[cfg(not(target_arch = "wasm32"))]
mod input;

/// QBF without a window.
#[cfg(not(target_arch = "wasm32"))]
#[derive(clap::Parser)]
#[command(name = "qbf-engine", version)]
enum Command {
    /// Replays a record and draws the board
    Check(check::Args),
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::{io::Write, process::ExitCode};

    let Command::Check(args) = clap::Parser::parse();
    let Err(error) = check::run(args) else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

#[cfg(target_arch = "wasm32")]
fn main() {}
