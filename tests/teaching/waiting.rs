//! Counting waiting moves straight from the rules, to check the sentences that do.

use std::collections::{BTreeSet, HashMap};

use qbf::rules::{Position, Square, SquareSet};

use crate::sentences::is_waiting;

/// What can happen if both sides only wait.
#[derive(Clone)]
pub struct Waits {
    pub lengths: BTreeSet<usize>,
    pub starter_has_last: bool,
}

pub fn waits(position: &Position) -> Waits {
    let buds = position.open_squares().iter().filter(|&square| is_waiting(position, square));
    let parents = buds.filter_map(|bud| position.parent(bud)).collect();
    play_out(position, parents, &mut HashMap::new())
}

/// `parents` are the checkers, old and new, that waiting moves may grow from.
fn play_out(position: &Position, parents: SquareSet, known: &mut HashMap<SquareSet, Waits>) -> Waits {
    if let Some(waits) = known.get(&parents) {
        return waits.clone();
    }
    let size = position.size();
    let is_filled = |square: &Square| position.checkers().contains(*square) || parents.contains(*square);
    let is_bud = |square: &Square| !is_filled(square) && square.neighbours(size).filter(is_filled).count() == 1;
    let mut waits = Waits { lengths: BTreeSet::new(), starter_has_last: false };
    for bud in parents.iter().flat_map(|parent| parent.neighbours(size)).filter(is_bud) {
        let next = play_out(position, parents.iter().chain([bud]).collect(), known);
        waits.lengths.extend(next.lengths.iter().map(|length| length + 1));
        waits.starter_has_last |= !next.starter_has_last;
    }
    if waits.lengths.is_empty() {
        waits.lengths.insert(0);
    }
    known.insert(parents, waits.clone());
    waits
}
