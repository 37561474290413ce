//! `perft`: counting move sequences, to compare one implementation of the rules with another.

use std::path::PathBuf;

use qbf::rules::{Position, Size};

use super::{CommandResult, input::read_record, say};

#[derive(clap::Args)]
pub struct Args {
    /// The longest sequences to count
    depth: u8,
    /// A record to start from, or - for standard input [default: the empty board]
    file: Option<PathBuf>,
    /// The board, if the record does not say: 7, 9, 11 or 13
    #[arg(long)]
    size: Option<Size>,
}

pub fn run(Args { depth, file, size }: Args) -> CommandResult {
    let position = match file {
        Some(file) => read_record(&file, size)?.game.position().clone(),
        None => Position::new(size.unwrap_or_default()),
    };
    (1..=depth).try_for_each(|depth| say(format_args!("{depth}\t{}", count(&position, depth))))
}

pub fn count(position: &Position, depth: u8) -> u64 {
    let squares = position.legal_squares();
    match depth {
        0 => 1,
        1 => squares.len() as u64,
        _ => squares.iter().filter_map(|square| position.after(square).ok()).map(|next| count(&next, depth - 1)).sum(),
    }
}
