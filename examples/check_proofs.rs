//! Proves afresh everything that some pieces claim, and believes none of it.
//!
//! `cargo run --no-default-features --profile engine --example check_proofs -- assets/engine/proofs/9-b2-*.bin`

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::{error::Error, path::PathBuf, process::ExitCode};

    use clap::Parser;
    use qbf::engine::{Knowledge, tools::Piece};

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

    let args = Args::parse();
    let weights = &Knowledge::embedded().solver_weights;
    let check = |path| -> Result<String, Box<dyn Error>> {
        let piece = Piece::open(path)?;
        let checked = piece.check(weights, args.memory * 1_000_000, args.threads)?;
        Ok(format!("{piece} ({} claims proven in {} expansions)", checked.claims, checked.work))
    };
    for path in &args.pieces {
        match check(path) {
            Ok(result) => println!("{result}"),
            Err(error) => {
                eprintln!("{}: {error}", path.display());
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

#[cfg(target_arch = "wasm32")]
fn main() {}
