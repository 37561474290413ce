//! What a turn teaches: the search's view at the time, corrected by how the game went on.

use super::games::Turn;
use crate::engine::score::Score;
use crate::engine::search::Edge;
use crate::engine::state::Play;

pub struct Target {
    pub play: Play,
    /// For each choice of the simplified state.
    pub preferences: Vec<f32>,
    /// The mover's score, and its chance after `play`.
    pub score: Score,
    pub expected: f32,
    /// How far what follows `play` speaks for the position, from 0 to 1.
    pub relevance: f32,
}

impl Target {
    /// The continuation of a move that was hardly searched says little of the best.
    pub fn of_search(best: &Edge, chosen: &Edge, preferences: Vec<f32>) -> Self {
        let relevance = if chosen.visits.get() * 8 > best.visits.get() { 1.0 } else { 0.0 };
        Self { play: chosen.play(), preferences, score: best.score(), expected: chosen.score().chance(), relevance }
    }
}

/// `hindsight` is how much of a position's target comes from the rest of the game instead of its own search.
pub fn with_hindsight(targets: &[Target], hindsight: f32) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut later = None;
    for Target { play, preferences, score, expected, relevance } in targets.iter().rev() {
        let surprise = later.map_or(0.0, |later| 1.0 - later - expected);
        let chance = match score {
            Score::Chance(chance) => (chance + hindsight * relevance * surprise).clamp(0.0, 1.0),
            proven => proven.chance(),
        };
        turns.push(Turn { play: *play, chance: byte(chance), shares: preferences.iter().copied().map(byte).collect() });
        later = Some(chance);
    }
    turns.reverse();
    turns
}

fn byte(fraction: f32) -> u8 {
    (255.0 * fraction).round() as u8
}
