//! One module for each command.

mod bench;
mod check;
mod check_book;
mod input;
mod make;
mod matches;
mod perft;
mod review;
mod solve;
mod ugi;

use std::io::{self, Write};
use std::{error::Error, fmt::Display, process::ExitCode};

use clap::Parser;
use qbf::teaching::puzzle;

type CommandResult = Result<(), Box<dyn Error>>;

/// QBF without a window.
#[derive(Parser)]
#[command(name = "qbf-engine", version)]
enum Command {
    /// Replays a record and draws the board
    Check(check::Args),
    /// Judges every move of a record
    Review(review::Args),
    /// Proves who wins the position at the end of a record
    Solve(solve::Args),
    /// Speaks the Universal Game Interface on standard input and output
    Ugi,
    /// Plays two players against each other, and reports the first one's lead
    Match(matches::Args),
    /// Prints the shipped puzzles that have one winning move
    Puzzles,
    /// Counts the move sequences of each length
    Perft(perft::Args),
    /// Times the rules, the search and the solver on one core
    Bench,
    /// Checks the shipped book against every reply
    CheckBook(check_book::Args),
    /// Makes one of the engine's data files
    #[command(subcommand)]
    Make(make::Data),
}

pub fn run() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
        }
    };
    let outcome = match command {
        Command::Check(args) => check::run(args),
        Command::Review(args) => review::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Ugi => ugi::run(),
        Command::Match(args) => matches::run(args),
        Command::Puzzles => print_puzzles(),
        Command::Perft(args) => perft::run(args),
        Command::Bench => bench::run(),
        Command::CheckBook(args) => check_book::run(args),
        Command::Make(data) => make::run(data),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // A reader that has seen enough, such as `head`, is no fault.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    note(format_args!("error: {error}"));
    ExitCode::FAILURE
}

fn print_puzzles() -> CommandResult {
    say("size\tmoves\twinning")?;
    puzzle::shipped()
        .all()
        .filter(|puzzle| puzzle.winning_square().is_some())
        .try_for_each(|puzzle| say(puzzle.columns()))
}

/// Prints a line of the result. Unlike `println!`, it does not panic when the output is closed.
fn say(line: impl Display) -> CommandResult {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Prints progress or a fault. With standard error closed there is nobody to tell.
fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
