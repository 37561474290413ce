//! `match`: paired games between two players.

mod program;

use std::{cell::OnceCell, error::Error, io::ErrorKind, path::Path, sync::Arc};

use qbf::engine::tools::matches::{self, Computer, Contestant, Greedy};
use qbf::engine::tools::{TRAPS_FILE, WeightsFile};
use qbf::engine::traps::{TrapWeights, Traps};
use qbf::engine::{Engine, Knowledge, Level, net::Weights};
use qbf::rules::Size;

use self::program::Program;
use super::{CommandResult, note, say};

const DEFAULT_MILLIS: u32 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// NAME[:MS][@FILE]: a level, traps, uct, greedy or ugi; its milliseconds a move [default: 100]; a file of other
    /// weights, or for ugi the program
    first: String,
    /// The same for the opponent
    second: String,
    /// The board: 7, 9, 11 or 13
    #[arg(long, default_value_t)]
    size: Size,
    /// The number of openings. Each is played twice, with colours exchanged
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    pairs: u32,
    /// Starts from positions that look even instead of from bare roots, which tells strong players apart
    #[arg(long)]
    even: bool,
    /// The first player's threads. The second has one
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Repeats the openings and the players' random choices of an earlier match
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(args: Args) -> CommandResult {
    let fault = OnceCell::new();
    let mut first = player(&args.first, args.size, args.threads.into(), &fault)?;
    let mut second = player(&args.second, args.size, 1, &fault)?;
    let opening = if args.even { matches::even_position } else { matches::random_root };
    let all_results =
        matches::pairs(args.size, opening, &mut *first, &mut *second, args.seed.unwrap_or_else(rand::random));
    for (results, pairs) in all_results.zip(1..args.pairs + 1) {
        if let Some(fault) = fault.get() {
            return Err(fault.as_str().into());
        } else if pairs == args.pairs {
            return say(format_args!("{} against {}: {results}", args.first, args.second));
        } else if pairs % args.pairs.div_ceil(10) == 0 {
            note(results);
        }
    }
    Ok(())
}

fn player<'a>(
    text: &str,
    size: Size,
    threads: usize,
    fault: &'a OnceCell<String>,
) -> Result<Box<dyn Contestant + 'a>, Box<dyn Error>> {
    let (text, file) = text.split_once('@').map_or((text, None), |(text, file)| (text, Some(file)));
    let (name, millis) = text.split_once(':').map_or((text, None), |(name, millis)| (name, Some(millis)));
    let millis = millis.map(|text| text.parse().map_err(|_| format!("\"{text}\" is not a number of milliseconds")));
    let millis = millis.transpose()?.unwrap_or(DEFAULT_MILLIS);
    Ok(match name.to_ascii_lowercase().as_str() {
        "greedy" => Box::new(Greedy),
        "uct" => Box::new(Computer::new(None, Level::MASTER, millis)),
        "ugi" => {
            let path = file.ok_or("ugi needs a program, as in ugi:100@./qbf-engine")?;
            let program = Program::start(path, size, millis, threads, fault);
            Box::new(program.map_err(|error| format!("cannot play against {path}: {error}"))?)
        }
        name => {
            let level = if name == "traps" { Ok(Level::MASTER) } else { name.parse() };
            let level =
                level.map_err(|error| format!("\"{name}\" is not traps, uct, greedy, ugi or a level: {error}"))?;
            let file = file.map(Path::new);
            let mut engine = Engine::new(Some(file.map_or(Ok(Knowledge::embedded()), with_weights)?), threads);
            if name == "traps" {
                engine.set_traps(Some(file.map_or(Ok(Traps::embedded()), traps_of)?));
            }
            Box::new(Computer { engine, level, millis })
        }
    })
}

fn with_weights(file: &Path) -> Result<Arc<Knowledge>, String> {
    let knowledge = Knowledge::new(&read_weights(file)?.networks, Knowledge::embedded().book.clone());
    knowledge.map(Arc::new).map_err(|error| error.to_string())
}

/// The traps that were trained with a file of weights, or else the shipped ones.
fn traps_of(file: &Path) -> Result<&'static Traps, String> {
    let beside = file.with_file_name(TRAPS_FILE);
    let networks = match read_weights(file)?.traps {
        Some(networks) => networks.into(),
        None if beside.exists() => read_weights(&beside)?.networks,
        None => return Ok(Traps::embedded()),
    };
    let [trapper, opponent] = [&networks[0], &networks[1]].map(Weights::new);
    Ok(Box::leak(Box::new(Traps { weights: TrapWeights { trapper, opponent }, ..*Traps::embedded() })))
}

fn read_weights(file: &Path) -> Result<WeightsFile, String> {
    WeightsFile::read(file).map_err(|error| match error.kind() {
        ErrorKind::InvalidData => format!("{} does not hold weights of this version", file.display()),
        _ => format!("cannot read {}: {error}", file.display()),
    })
}
