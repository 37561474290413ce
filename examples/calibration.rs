//! Compares the chances that are shown with who really wins. The same seed gives the same figures on any machine.
//!
//! `cargo run --no-default-features --profile engine --example calibration -- --size 9`

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), &'static str> {
    use clap::Parser;
    use qbf::engine::tools::calibration::{Summary, Trial};
    use qbf::rules::Size;

    #[derive(Parser)]
    struct Args {
        #[arg(long, default_value = "9")]
        size: Size,
        /// The fewest and the most squares that can still be filled in a position
        #[arg(long, default_value_t = 0)]
        least_area: usize,
        #[arg(long, default_value_t = 32)]
        most_area: usize,
        /// For each tenth of the range
        #[arg(long, default_value_t = 200)]
        positions: usize,
        /// The solver's for one position
        #[arg(long, default_value_t = 50_000)]
        expansions: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    }

    let Args { size, least_area, most_area, positions, expansions, seed } = Args::parse();
    let trial = Trial { size, areas: least_area..=most_area, positions_per_tenth: positions, expansions, seed };
    println!("shown\twon\terror\tproven\twon of the proven");
    for forecasts in trial.run() {
        if forecasts.len() < positions {
            return Err("too few positions with those areas were left unproven");
        }
        let Summary { shown, won, error } = Summary::of(forecasts.iter());
        let proven = forecasts.iter().filter(|forecast| forecast.is_proven);
        let share = proven.clone().count() as f32 / forecasts.len() as f32;
        let columns = [shown, won, error, share, Summary::of(proven).won];
        println!("{}", columns.map(|share| format!("{:.1}", 100.0 * share)).join("\t"));
    }
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
