//! All the puzzles: the graded ones, and those that are kept for a day of their own.

use super::Puzzle;

/// How many daily puzzles there are: more than any two years have days.
pub const DAYS: usize = 735;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleSet {
    pub graded: Vec<Puzzle>,
    pub daily: Vec<Puzzle>,
}

/// The puzzles that were built into this program. The web page fetches them instead.
#[cfg(not(target_arch = "wasm32"))]
pub fn shipped() -> std::sync::Arc<PuzzleSet> {
    use std::sync::{Arc, LazyLock};

    const FILE: &str = include_str!("../../../assets/engine/puzzles.tsv");
    static SHIPPED: LazyLock<Arc<PuzzleSet>> =
        LazyLock::new(|| Arc::new(super::parse(FILE).expect("the tests read every puzzle")));
    Arc::clone(&SHIPPED)
}

impl PuzzleSet {
    pub fn all(&self) -> impl Iterator<Item = &Puzzle> {
        self.graded.iter().chain(&self.daily)
    }

    /// The puzzle of a day, counted from 1970 in the player's own calendar. Each has its day before one comes again.
    pub fn of_day(&self, day: u32) -> Option<&Puzzle> {
        /// A prime above any count of puzzles: steps of this length reach them all, and mix early finds with late.
        const STEP: u64 = 1_000_003;
        let index = (u64::from(day) * STEP).checked_rem(self.daily.len() as u64)?;
        self.daily.get(index as usize)
    }
}
