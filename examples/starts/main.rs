//! Finds the fair openings and the won positions, and prints them as rows for their files in `assets/engine`.
//!
//! `cargo run --no-default-features --profile engine --example starts -- openings --size 9`

#[cfg(not(target_arch = "wasm32"))]
mod openings;
#[cfg(not(target_arch = "wasm32"))]
mod won_positions;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use clap::{Parser, ValueEnum};
    use qbf::{
        engine::Random,
        rules::{Game, Size},
    };
    use rand::SeedableRng;

    #[derive(Clone, ValueEnum)]
    enum Task {
        /// Finds openings that are hard to judge
        Openings,
        /// Judges some of the shipped openings again
        Audit,
        /// Finds positions that the side to move is proven to win
        Won,
    }

    #[derive(Parser)]
    struct Args {
        task: Task,
        #[arg(long, default_value = "9")]
        size: Size,
        #[arg(long, default_value_t = 200)]
        count: usize,
        /// The length of the search that judges an opening
        #[arg(long, default_value_t = 400_000)]
        nodes: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    }

    let Args { task, size, count, nodes, seed } = Args::parse();
    let mut random = Random::seed_from_u64(seed);
    let print = |game: &Game, figure: u32| {
        let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
        println!("{size}\t{}\t{figure}", moves.join(" "));
    };
    match task {
        Task::Openings => openings::find(size, nodes, random).take(count).for_each(|(game, red)| print(&game, red)),
        Task::Audit => openings::audit(size, nodes, count, &mut random),
        Task::Won => won_positions::find(size, count, &mut random).iter().for_each(|(game, work)| print(game, *work)),
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}
