//! `match`: paired games between two players.

use std::{error::Error, fs, sync::Arc};

use qbf::engine::workshop::arena::{self, Computer, Greedy, Player};
use qbf::engine::{Knowledge, Level, net::Networks};
use qbf::rules::Size;

use super::{Outcome, fresh_seed, note, say};

const DEFAULT_MILLIS: u32 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// NAME[:MS][@WEIGHTS]: a level, uct or greedy; its milliseconds a move [default: 100]; a file of other weights
    first: String,
    /// The same for the opponent
    second: String,
    /// The board: 7, 9, 11 or 13
    #[arg(long, default_value_t)]
    size: Size,
    /// The number of roots. Each is played twice, with colours exchanged
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    pairs: u32,
    /// Repeats the roots and the players' random choices of an earlier match
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(args: Args) -> Outcome {
    let (mut first, mut second) = (player(&args.first)?, player(&args.second)?);
    let tallies = arena::pairs(args.size, &mut *first, &mut *second, args.seed.unwrap_or_else(fresh_seed));
    for (tally, pairs) in tallies.zip(1..args.pairs + 1) {
        if pairs == args.pairs {
            return say(format_args!("{} against {}: {tally}", args.first, args.second));
        } else if pairs % args.pairs.div_ceil(10) == 0 {
            note(tally);
        }
    }
    Ok(())
}

fn player(text: &str) -> Result<Box<dyn Player>, Box<dyn Error>> {
    let (text, file) = text.split_once('@').map_or((text, None), |(text, file)| (text, Some(file)));
    let (name, millis) = text.split_once(':').map_or((text, None), |(name, millis)| (name, Some(millis)));
    let millis = millis.map(|text| text.parse().map_err(|_| format!("\"{text}\" is not a number of milliseconds")));
    let millis = millis.transpose()?.unwrap_or(DEFAULT_MILLIS);
    Ok(match name.to_ascii_lowercase().as_str() {
        "greedy" => Box::new(Greedy),
        "uct" => Box::new(Computer::new(None, Level::MASTER, millis)),
        _ => {
            let level = name.parse().map_err(|error| format!("\"{name}\" is not uct, greedy or a level: {error}"))?;
            Box::new(Computer::new(Some(file.map_or(Ok(Knowledge::embedded()), with_weights)?), level, millis))
        }
    })
}

fn with_weights(file: &str) -> Result<Arc<Knowledge>, String> {
    let bytes = fs::read(file).map_err(|error| format!("cannot read {file}: {error}"))?;
    let networks =
        Networks::from_bytes(&bytes).ok_or_else(|| format!("{file} does not hold weights of this version"))?;
    Ok(Arc::new(Knowledge { networks, book: Knowledge::embedded().book.clone() }))
}
