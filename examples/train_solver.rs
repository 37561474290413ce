//! Improves the solver's weights in a file of weights.
//!
//! `cargo run --no-default-features --profile engine --example train_solver -- FILE POSITIONS`

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::io::Result<()> {
    use clap::Parser;

    #[derive(Parser)]
    struct Args {
        /// A copy of weights.bin, which is saved again every half minute
        file: std::path::PathBuf,
        /// How many new positions to learn from
        positions: usize,
    }

    let Args { file, positions } = Args::parse();
    qbf::engine::tools::training::train_solver(&file, positions, rand::random(), |progress| println!("{progress}"))
}

#[cfg(target_arch = "wasm32")]
fn main() {}
