//! The book: states that are lost for the mover, and that the winner steers for.

use crate::engine::checksum;
use crate::engine::net::exp;
use crate::engine::score::Score;
use crate::engine::state::{Play, State};

/// Sorted entries: seven bytes of a key, then four times the logarithm of the proof's size.
#[derive(Clone, Default)]
pub struct Book(Vec<u64>);

impl Book {
    /// A root's proof that is larger than this would not fit, so the book has only its top.
    pub const LARGEST_COVERED: f32 = 1e10;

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

    /// Whether it has only the top of the proof for the position after a root.
    pub fn has_only_top_of(&self, state: &State) -> bool {
        let score = state.simplified_key().ok().and_then(|key| self.get(key));
        score.and_then(Score::proof_size).is_some_and(|size| size > Self::LARGEST_COVERED)
    }

    /// The winning moves that it has for a real position, each with the loser's score after it.
    pub fn winning_moves(&self, state: &State) -> impl Iterator<Item = (Play, Score)> {
        state.distinct_placements().filter_map(|play| Some((play, self.get(state.key_after(play).ok()?)?)))
    }

    /// That score for the first of them.
    pub fn after_winning_move(&self, state: &State) -> Option<Score> {
        self.winning_moves(state).next().map(|(_, score)| score)
    }

    /// Whether its file could take another entry, and have no more than this many bytes.
    pub fn has_room_within(&self, bytes: usize) -> bool {
        (self.0.len() + 1) * size_of::<u64>() + checksum::BYTES <= bytes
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
