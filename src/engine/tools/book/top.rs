//! The top of a proof that is too large for a book: its hardest positions, for as long as there is room.

use std::collections::{BinaryHeap, HashSet};

use crate::engine::proof::{Book, TranspositionTable};
use crate::engine::score::Score;
use crate::engine::state::{Play, State};
use crate::engine::tools::Solver;
use crate::rules::{Size, Square};

/// A position that is lost for its mover. They are ordered by proof size, so a heap gives the hardest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Loss {
    proof_size: u64,
    key: u64,
    line: Vec<Square>,
}

/// Adds what the solver has proven of Red's win from a root, until the book's file has this many bytes.
pub fn add_top(book: &mut Book, solver: &Solver, size: Size, root: Square, most_bytes: usize) {
    let table = solver.table();
    let mut waiting = BinaryHeap::from_iter(loss_after(table, &State::new(size, []), &[], Play::place(root)));
    let mut added = HashSet::new();
    while book.has_room_within(most_bytes)
        && let Some(Loss { proof_size, key, line }) = waiting.pop()
    {
        if !added.insert(key) {
            continue;
        }
        book.insert(key, proof_size as f32);
        let state = State::new(size, line.iter().copied());
        for reply in state.distinct_placements() {
            let line = [&line[..], &[reply.square()]].concat();
            waiting.extend(easiest_win(table, &state.after(reply), &line));
        }
    }
}

fn easiest_win(table: &TranspositionTable, state: &State, line: &[Square]) -> Option<Loss> {
    // The opponent would only lower the heap again.
    let plays = state.distinct_placements().filter(|&play| !state.only_raises_heap(play));
    plays.filter_map(|play| loss_after(table, state, line, play)).min()
}

fn loss_after(table: &TranspositionTable, state: &State, line: &[Square], play: Play) -> Option<Loss> {
    let key = state.key_after(play).ok()?;
    let Score::Lost(proof_size) = table.proven(key)? else { return None };
    Some(Loss { proof_size: proof_size as u64, key, line: [line, &[play.square()]].concat() })
}
