//! Proves lines in pieces that are small enough to commit, and adds finished roots to a book.
//!
//! `cargo run --no-default-features --profile engine --example prove -- assets/engine/proofs 9:b2,b3,c3`

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::{fs, path::PathBuf};

    use clap::Parser;
    use qbf::engine::tools::{Piece, Solver, book, files};
    use qbf::engine::{Knowledge, proof::Book, state::State};

    const WORK_BETWEEN_SAVES: u64 = 5_000_000;
    /// A large piece takes long to gather, so it is saved less often.
    const WORK_PER_CLAIM: u64 = 50;

    #[derive(Parser)]
    struct Args {
        /// The pieces. A line resumes from its own, and from those of the lines that continue it
        folder: PathBuf,
        /// As in a link, such as 9:b2,b3
        #[arg(required = true)]
        lines: Vec<String>,
        /// Adds each bare root that is proven to this book
        #[arg(long)]
        book: Option<PathBuf>,
        /// Leaves a line open after this many millions of expansions
        #[arg(long, default_value_t = u32::MAX)]
        millions: u32,
        /// The size of the table, in megabytes
        #[arg(long, default_value_t = 1000)]
        memory: usize,
        #[arg(long, default_value_t = 1)]
        threads: usize,
    }

    let (args, knowledge) = (Args::parse(), Knowledge::embedded());
    fs::create_dir_all(&args.folder)?;
    for line in &args.lines {
        let game = qbf::record::read(format!("#{line}").as_bytes(), None)?.game;
        let (size, state) = (game.size(), State::of(&game));
        let root = game.position().root().ok_or(format!("{line} has no root"))?;
        // A shorter line tries only one of each set of mirror images, and would have no use for another's piece.
        for (count, square) in game.placements().enumerate() {
            let tried = State::new(size, game.placements().take(count)).distinct(square).square();
            if tried != square {
                return Err(format!("mirror {line}, so that it has {tried} in place of {square}").into());
            }
        }
        if game.is_over() {
            return Err(format!("{line} is already over").into());
        }

        let name = game.placements().fold(size.to_string(), |name, square| format!("{name}-{square}"));
        let mut solver = Solver::new(&knowledge.solver_weights, args.memory * 1_000_000, args.threads);
        for entry in fs::read_dir(&args.folder)? {
            let path = entry?.path();
            let rest = path.file_name().and_then(|file| file.to_str()?.strip_prefix(&name)?.strip_suffix(".bin"));
            if rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('-')) {
                solver.resume(&path)?;
            }
        }
        let (mover, most_work) = (state.turn, u64::from(args.millions) * 1_000_000);
        let mut spell = WORK_BETWEEN_SAVES;
        let is_proven = loop {
            let result = solver.solve(&state, spell.min(most_work - solver.work()));
            let piece = Piece::of(&solver, &game, result);
            piece.save(&args.folder.join(&name).with_extension("bin"))?;
            spell = spell.max(WORK_PER_CLAIM * piece.claims() as u64);
            let verdict = match result {
                Ok(proof) if proof.score.is_won() => format!("{mover} wins, with {}", proof.best),
                Ok(proof) => format!("{} wins; {} resists longest", !mover, proof.best),
                Err(numbers) => {
                    format!("open; proof numbers: {mover} {:.0}, {} {:.0}", numbers.proof, !mover, numbers.disproof)
                }
            };
            println!("{line}: {verdict} ({} expansions)", solver.work());
            if result.is_ok() || solver.work() >= most_work {
                break result.is_ok();
            }
        };

        if let Some(file) = args.book.as_ref().filter(|_| is_proven && game.placements().count() == 1) {
            let mut book = Book::from_bytes(&fs::read(file)?).ok_or_else(|| files::damaged(file))?;
            println!("{}", book::add_root(&mut book, &mut solver, size, root)?);
            files::replace(file, [book.to_bytes()])?;
        }
    }
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
