//! Making the table of root values.

use std::sync::Arc;

use crate::engine::score::Score;
use crate::engine::state::{Play, State};
use crate::engine::{Engine, Goal, Job, Knowledge, Options};
use crate::rules::{Game, Move, Size};

pub const HEADER: &str = "size\troot\tred wins, of 1000\tsize of proof";

/// Searches each distinct root of each board for this long, and gives the table's rows.
pub fn rows(knowledge: Arc<Knowledge>, threads: usize, millis: u32) -> impl Iterator<Item = String> {
    let mut engine = Engine::new(Some(Arc::clone(&knowledge)), threads);
    let roots =
        Size::ALL.into_iter().flat_map(|size| State::new(size, []).distinct_roots().map(move |root| (size, root)));
    roots.map(move |(size, root)| {
        let game = Game::from_moves(size, [Move::Place(root)]).expect("any square may be the root");
        let answer = engine.think(&Job { game, goal: Goal::Analyse, millis, seed: 0 }, Options::default());
        let permille = (1000.0 * engine.searched_chance().expect("a root is searched")).round();
        // The book has the state after the root if Red wins, and otherwise the one after Blue's answer.
        let after_root = || knowledge.book.get(State::new(size, []).key_after(Play::place(root)).ok()?);
        let booked = knowledge.book.after_winning_move(&State::new(size, [root])).or_else(after_root);
        let in_book = booked.and_then(Score::proof_size);
        let proof_size = answer.proven.map(|_| in_book.map_or(answer.work, |size| size as u64));
        format!("{size}\t{root}\t{permille}\t{}", proof_size.map_or("-".into(), |size| size.to_string()))
    })
}
