//! The book: states that are lost for the mover, and that the winner steers for.

use crate::engine::checksum;
use crate::engine::net::exp;
use crate::engine::score::Score;
use crate::engine::state::State;

/// Sorted entries: seven bytes of a key, then four times the logarithm of the proof's size.
#[derive(Clone, Default)]
pub struct Book(Vec<u64>);

impl Book {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (entries, []) = checksum::verify(bytes)?.as_chunks() else { return None };
        Some(Self(entries.iter().copied().map(u64::from_le_bytes).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        checksum::append(self.0.iter().flat_map(|entry| entry.to_le_bytes()).collect())
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Score> {
        Some(Score::Lost(exp(f32::from(self.0[self.find(key).ok()?] as u8) / 4.0).max(1.0)))
    }

    /// Whether it lists a position, which need not have been simplified.
    pub fn has(&self, state: &State) -> bool {
        state.simplified_key().is_ok_and(|key| self.find(key).is_ok())
    }

    /// The loser's score after the winning move that it has for a real position, if it has one.
    pub fn after_winning_move(&self, state: &State) -> Option<Score> {
        state.distinct_placements().find_map(|play| self.get(state.key_after(play).ok()?))
    }

    pub fn insert(&mut self, key: u64, proof_size: f32) {
        if let Err(at) = self.find(key) {
            self.0.insert(at, key & !0xff | u64::from((proof_size.ln() * 4.0) as u8));
        }
    }

    #[inline(always)]
    fn find(&self, key: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(key >> 8), |entry| entry >> 8)
    }
}
