//! `solve`: proving a position, without the book.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use qbf::engine::{Knowledge, state::State, tools::Solver};
use qbf::rules::Size;

use super::{CommandResult, all_cores, input::read_record, note, say};

const WORK_BETWEEN_LOOKS: u64 = 50_000;
const REPORT_EVERY: Duration = Duration::from_secs(5);
const SAVE_EVERY: Duration = Duration::from_secs(60);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// The board, if the record does not say: 7, 9, 11 or 13
    #[arg(long)]
    size: Option<Size>,
    /// The threads to use [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The size of the table, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=262_144))]
    memory: u32,
    /// Gives up after this long
    #[arg(long)]
    seconds: Option<u64>,
    /// Resumes from this file if it exists, and saves to it every minute, on Ctrl+C and at the end
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

pub fn run(args: Args) -> CommandResult {
    let game = read_record(&args.file, args.size)?.game;
    if let Some(winner) = game.position().winner() {
        return say(qbf::say!("command-solve-over", winner = winner));
    } else if game.position().root().is_none() {
        return Err("there is nothing to solve until the root is placed".into());
    }
    let knowledge = Knowledge::embedded();
    let state = State::of(&game);
    let mover = game.position().turn();
    let bytes = (args.memory as usize).saturating_mul(1_000_000);
    Vec::<u8>::new().try_reserve_exact(bytes).map_err(|_| format!("{} MB of memory are not to be had", args.memory))?;
    let mut solver = Solver::new(&knowledge.solver_weights, bytes, args.threads.map_or_else(all_cores, usize::from));
    let save = |solver: &Solver| {
        let Some(file) = &args.checkpoint else { return Ok(()) };
        solver.save(file).map_err(|error| format!("cannot write {}: {error}", file.display()))
    };
    if let Some(file) = &args.checkpoint {
        solver.resume(file).map_err(|error| format!("cannot resume from {}: {error}", file.display()))?;
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed))?;
    }
    // A file that cannot be written is better found out now.
    save(&solver)?;
    let start = Instant::now();
    let mut reported = start;
    let mut saved = start;
    let effort = |solver: &Solver| format!("{} expansions in {:.2} s", solver.work(), start.elapsed().as_secs_f64());
    let verdict = loop {
        let numbers = match solver.solve(&state, WORK_BETWEEN_LOOKS) {
            Ok(proof) if proof.score.is_won() => {
                break qbf::say!("command-solve-wins", winner = mover, best = proof.best.to_string());
            }
            Ok(proof) => break qbf::say!("command-solve-loses", winner = !mover, best = proof.best.to_string()),
            Err(numbers) => numbers,
        };
        if IS_INTERRUPTED.load(Relaxed) {
            save(&solver)?;
            return Err(format!("interrupted after {}; the checkpoint is saved", effort(&solver)).into());
        }
        if args.seconds.is_some_and(|seconds| start.elapsed().as_secs() >= seconds) {
            break qbf::say!("command-solve-unproven");
        }
        if reported.elapsed() >= REPORT_EVERY {
            note(format_args!(
                "{}; proof numbers: {mover} {:.0}, {} {:.0}",
                effort(&solver),
                numbers.proof,
                !mover,
                numbers.disproof
            ));
            reported = Instant::now();
        }
        if saved.elapsed() >= SAVE_EVERY {
            save(&solver)?;
            saved = Instant::now();
        }
    };
    say(format_args!("{verdict} ({})", effort(&solver)))?;
    Ok(save(&solver)?)
}
