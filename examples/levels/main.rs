//! Measures the opponents. Every search is limited by nodes, so the same seed gives the same figures on any machine.
//!
//! `cargo run --no-default-features --profile engine --example levels -- ladder 5 --size 9`

#[cfg(not(target_arch = "wasm32"))]
mod contestant;
#[cfg(not(target_arch = "wasm32"))]
mod measures;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use clap::{Parser, Subcommand};
    use qbf::{engine::Level, rules::Size};

    use self::measures::Trial;

    #[derive(Subcommand)]
    enum Task {
        /// Plays a level against the one below, and prints its row of assets/engine/levels.tsv
        Ladder { level: Level },
        /// Plays a level against itself without its style, and counts the moves of that style by each
        Style { level: Level },
        /// Plays careers against Even match, and counts the wins after the first 20 games of each
        Even {
            level: Level,
            /// The player has no network, and searches by plain UCT
            #[arg(long)]
            plain: bool,
        },
    }

    #[derive(Parser)]
    struct Args {
        #[command(subcommand)]
        task: Task,
        #[arg(long, global = true, default_value = "9")]
        size: Size,
        /// The games that are counted
        #[arg(long, global = true, default_value_t = 400)]
        games: usize,
        /// The most that Master searches for a move
        #[arg(long, global = true, default_value_t = 10_000)]
        nodes: u64,
        #[arg(long, global = true, default_value_t = 0)]
        seed: u64,
    }

    let Args { task, size, games, nodes, seed } = Args::parse();
    let trial = Trial { size, games, nodes, seed };
    match task {
        Task::Ladder { level } => trial.ladder(level),
        Task::Style { level } => trial.style(level),
        Task::Even { level, plain: false } => trial.even(trial.computer(level.strength())),
        Task::Even { level, plain: true } => trial.even(trial.computer(level.strength()).without_network()),
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}
