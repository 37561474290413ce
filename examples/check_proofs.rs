//! Proves afresh everything that some pieces claim, and believes none of it.
//!
//! `cargo run --no-default-features --profile engine --example check_proofs -- assets/engine/proofs/9-b2-*.bin`

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::{cmp::Reverse, path::PathBuf, process::ExitCode};

    use clap::Parser;
    use qbf::engine::Knowledge;
    use qbf::engine::tools::{Piece, Solver};

    #[derive(Parser)]
    struct Args {
        /// The files that `prove` wrote
        #[arg(required = true)]
        pieces: Vec<PathBuf>,
        /// The size of the table, in megabytes
        #[arg(long, default_value_t = 200)]
        memory: usize,
        #[arg(long, default_value_t = 1)]
        threads: usize,
    }

    fn check(args: Args) -> Result<(), String> {
        let open = |path: &PathBuf| Piece::open(path).map_err(|error| format!("{}: {error}", path.display()));
        let mut pieces: Vec<Piece> = args.pieces.iter().map(open).collect::<Result<_, _>>()?;
        // A line builds on those that continue it.
        pieces.sort_by_key(|piece| Reverse(piece.line().len()));

        let knowledge = Knowledge::embedded();
        let mut solver = Solver::new(&knowledge.solver_weights, args.memory * 1_000_000, args.threads);
        for piece in pieces {
            let checked = piece.check(&mut solver).map_err(|error| error.to_string())?;
            println!("{piece} ({} claims proven in {} expansions)", checked.claims, checked.work);
        }
        Ok(())
    }

    if let Err(error) = check(Args::parse()) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[cfg(target_arch = "wasm32")]
fn main() {}
