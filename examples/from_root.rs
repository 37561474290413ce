//! Measures what a book is worth: Master plays Red with it, from one root of 9×9, against a Master that has no book.
//!
//! `cargo run --no-default-features --profile engine --example from_root -- c3 assets/engine/book.bin`

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::{fs, path::PathBuf, sync::Arc};

    use clap::Parser;
    use qbf::engine::{Engine, Goal, Job, Knowledge, Level, Options};
    use qbf::rules::{Colour, Game, Move, Size, Square};

    const WEIGHTS: &[u8] = include_bytes!("../assets/engine/weights.bin");
    /// About a tenth of a second.
    const BLUES_NODES: u64 = 20_000;

    #[derive(Parser)]
    struct Args {
        root: Square,
        /// Red's book. Without one, Red only searches
        book: Option<PathBuf>,
        #[arg(long, default_value_t = 30)]
        games: u64,
        /// The nodes that Red has for a move
        #[arg(long, default_value_t = BLUES_NODES)]
        nodes: u64,
    }

    let args = Args::parse();
    let knowledge = match &args.book {
        Some(path) => Knowledge::from_bytes(WEIGHTS, &fs::read(path)?)?,
        None => Knowledge::without_book(WEIGHTS)?,
    };
    let mut red = Engine::new(Some(Arc::new(knowledge)), 1);
    let mut blue = Engine::new(Some(Arc::new(Knowledge::without_book(WEIGHTS)?)), 1);

    let mut won = 0;
    let mut proven_throughout = 0;
    for seed in 0..args.games {
        red.forget();
        blue.forget();
        let mut game = Game::from_moves(Size::Nine, [Move::Place(args.root)])?;
        let mut has_guessed = false;
        while !game.is_over() {
            let is_reds_turn = game.position().turn() == Colour::Red;
            let (mover, most_work) = if is_reds_turn { (&mut red, args.nodes) } else { (&mut blue, BLUES_NODES) };
            let job = Job { game: game.clone(), goal: Goal::Play(Level::MASTER), millis: u32::MAX, seed };
            let answer = mover.think(&job, Options { pie: false, most_work });
            has_guessed |= is_reds_turn && answer.proven != Some(Colour::Red);
            game.play(answer.best)?;
        }
        won += u32::from(game.position().winner() == Some(Colour::Red));
        proven_throughout += u32::from(!has_guessed);
    }
    println!("Red won {won} of {} games, and in {proven_throughout} had a proof at every move", args.games);
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
