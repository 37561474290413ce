//! Estimates the size of a proof, for a line that is too hard to prove.
//!
//! `cargo run --no-default-features --profile engine --example estimate -- 9:e5 red`

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use clap::Parser;
    use qbf::{engine::tools::estimate, rules::Colour};

    #[derive(Parser)]
    struct Args {
        /// As in a link, such as 9:b2,b3
        line: String,
        /// The side that is thought to win
        #[arg(value_parser = ["red", "blue"])]
        winner: String,
        /// How many random lines to follow
        #[arg(long, default_value_t = 100)]
        samples: usize,
    }

    let Args { line, winner, samples } = Args::parse();
    let game = qbf::record::read(format!("#{line}").as_bytes(), None)?.game;
    game.position().root().ok_or("the line has no root")?;
    let winner = if winner == "red" { Colour::Red } else { Colour::Blue };
    let sizes: Vec<f64> = estimate::proof_sizes(&game, winner, 0).take(samples).flatten().collect();
    if sizes.len() < 2 {
        return Err(format!("{winner} won {} of {samples} lines, which is too few for an estimate", sizes.len()).into());
    }
    let count = sizes.len() as f64;
    let mean = sizes.iter().sum::<f64>() / count;
    let error = (sizes.iter().map(|size| (size - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt();
    println!("{line}: {winner} won {count} of {samples} lines; size {mean:.1e}, standard error {error:.1e}");
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
