//! What a fallible opponent is likely to play, going by one plain search.

use crate::engine::baseline::Uct;
use crate::engine::state::State;

/// A reply less likely than this is taken to be out of the question.
const NEGLIGIBLE: f32 = 0.02;

/// For each distinct placement, about the chance that a search like this one ends up choosing it.
pub fn odds_of_replies(opponent: &Uct, state: &State) -> Vec<f32> {
    let contenders: Vec<_> = opponent.contenders().collect();
    let visits = |play| contenders.iter().filter(|own| state.distinct(own.0) == play).map(|own| own.1).sum::<u32>();
    let mut odds: Vec<f32> = state.distinct_placements().map(|play| (visits(play) as f32).powi(3)).collect();
    for least in [NEGLIGIBLE, 0.0] {
        let total: f32 = odds.iter().sum();
        odds.iter_mut().for_each(|own| *own = if *own > least * total { *own / total } else { 0.0 });
    }
    odds
}
