//! `make`: the commands behind the files in `assets/engine`.

use std::error::Error;
use std::path::{Path, PathBuf};

use qbf::engine::Knowledge;
use qbf::engine::tools::training::{self, Plan};
use qbf::engine::tools::{book, files, roots};
use qbf::engine::traps::{Traps, making};
use qbf::teaching::{mining::Miner, puzzle::PuzzleSet};

use super::{CommandResult, all_cores, note};

#[derive(clap::Subcommand)]
pub enum Data {
    /// Learns by self-play, carrying on from the weights and games in a folder
    Weights {
        folder: PathBuf,
        /// How many new positions to play and learn from
        #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1..))]
        positions: u32,
        /// Trains the networks for lost positions instead, against plain UCT with up to this many playouts
        #[arg(long, value_name = "PLAYOUTS", value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
        sparring: Option<u64>,
        /// The size of the search behind each move
        #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u32).range(2..=10_000))]
        nodes: u32,
    },
    /// Solves every root of 7×7 and writes a book of them
    Book { file: PathBuf },
    /// Searches every root of every board and writes their values
    Roots {
        file: PathBuf,
        /// The time for each root
        #[arg(long, default_value_t = 3)]
        seconds: u16,
    },
    /// Prepares lines for the losing side of every root beyond 7×7, carrying on from the roots in the file
    Repertoire {
        file: PathBuf,
        /// The most explorations and trials for each root
        #[arg(long, default_value_t = 1000)]
        steps: u32,
    },
    /// Finds a set of puzzles in the engine's games
    Puzzles { file: PathBuf },
}

pub fn run(data: Data) -> CommandResult {
    match data {
        Data::Weights { folder, positions, sparring, nodes } => {
            let plan = Plan { positions: positions as usize, nodes, threads: all_cores(), seed: rand::random() };
            let trained = match sparring {
                Some(playouts) => making::spar(&folder, &plan, playouts, |progress| note(progress)),
                None => training::train(&folder, &plan, |progress| note(progress)),
            };
            Ok(trained.map_err(|error| format!("cannot train in {}: {error}", folder.display()))?)
        }
        Data::Book { file } => write(&file, || {
            let book = book::build(&Knowledge::embedded().solver_weights, all_cores(), |coverage| note(coverage))?;
            Ok(book.to_bytes())
        }),
        Data::Roots { file, seconds } => write(&file, || {
            let rows = roots::rows(Knowledge::embedded(), all_cores(), u32::from(seconds) * 1000);
            let lines = std::iter::once(roots::HEADER.to_string()).chain(rows.inspect(|row| note(row)));
            Ok(lines.map(|line| line + "\n").collect::<String>())
        }),
        Data::Repertoire { file, steps } => {
            let main = &Knowledge::embedded().weights;
            let report = |size, root, catch: f32| note(format_args!("{size} {root}: catches {:.0} %", 100.0 * catch));
            let made = making::repertoire(&file, main, &Traps::embedded().weights, steps, all_cores(), report);
            Ok(made.map_err(|error| format!("cannot make {}: {error}", file.display()))?)
        }
        Data::Puzzles { file } => write(&file, || {
            let mut miner = Miner::new(PuzzleSet::default(), Knowledge::embedded(), 0);
            while !miner.is_done() {
                miner.dig(|puzzle| note(puzzle.row()));
            }
            Ok(miner.set.to_tsv())
        }),
    }
}

/// Making the content takes minutes, so it does not start unless the file can be written.
fn write<T: AsRef<[u8]>>(file: &Path, make: impl FnOnce() -> Result<T, Box<dyn Error>>) -> CommandResult {
    let cannot_write = |error| format!("cannot write {}: {error}", file.display());
    files::check_replaceable(file).map_err(cannot_write)?;
    Ok(files::replace(file, [make()?]).map_err(cannot_write)?)
}
