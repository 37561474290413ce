//! Adds puzzles to a file until it meets the quota, and prints the set by idea and grade.
//!
//! `cargo run --no-default-features --profile engine --example puzzles -- assets/engine/puzzles.tsv`

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::time::{Duration, Instant};
    use std::{fs, path::PathBuf};

    use clap::Parser;
    use qbf::engine::Knowledge;
    use qbf::engine::tools::{Solver, files};
    use qbf::teaching::mining::{self, Miner};
    use qbf::teaching::{Idea, puzzle};

    const BETWEEN_SAVES: Duration = Duration::from_secs(20);

    #[derive(Parser)]
    struct Args {
        /// It carries on from what the file has, and saves every 20 seconds
        file: PathBuf,
        /// Stops after this long, even if the quota is not met
        #[arg(long, default_value_t = u32::MAX)]
        seconds: u32,
        /// First works out the rating of every puzzle again
        #[arg(long)]
        measure: bool,
        /// Chooses the games [default: at random]
        #[arg(long)]
        seed: Option<u64>,
    }

    let args = Args::parse();
    let knowledge = Knowledge::embedded();
    let text = files::if_present(fs::read_to_string(&args.file))?;
    let mut set = text.as_deref().map(puzzle::parse).transpose()?.unwrap_or_default();
    for puzzle in set.graded.iter_mut().chain(&mut set.daily) {
        if let Some(square) = puzzle.winning_square() {
            puzzle.idea = Idea::of(puzzle.game.position(), square);
        }
        if args.measure {
            let mut solver = Solver::new(&knowledge.solver_weights, 1 << 20, 1);
            let rating = mining::rating(&knowledge.level_weights, &mut solver, &puzzle.game, puzzle.task);
            puzzle.rating = rating.ok_or_else(|| format!("{} is too hard to rate", puzzle.id()))?;
        }
    }

    let mut miner = Miner::new(set, knowledge, args.seed.unwrap_or_else(rand::random));
    let end = Instant::now() + Duration::from_secs(args.seconds.into());
    loop {
        let next_save = end.min(Instant::now() + BETWEEN_SAVES);
        while !miner.is_done() && Instant::now() < next_save {
            miner.dig(|_| {});
        }
        files::replace(&args.file, [miner.set.to_tsv()])?;
        if miner.is_done() || Instant::now() >= end {
            break;
        }
    }
    println!("{}", mining::table(&miner.set));
    println!("The quota is {}.", if miner.is_done() { "met" } else { "not yet met" });
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
