//! The squares that can still be filled, and what they are worth as waiting moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Bits;

/// The largest dead region that is replaced by its nimber, unless a state is told otherwise. The book's keys, and what
/// the networks learned, depend on it.
pub const LARGEST_HEAPED: usize = 16;

const CACHE_SLOTS: usize = 1 << 19;
/// A nimber is at most the number of squares in its region.
const NIMBER_BITS: u64 = 31;

/// Hashes of regions, each with its nimber in the lowest bits.
static NIMBERS: [AtomicU64; CACHE_SLOTS] = [const { AtomicU64::new(0) }; CACHE_SLOTS];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Space {
    /// Empty squares that touch one checker.
    pub open: Bits,
    /// Empty squares that touch none.
    pub untouched: Bits,
}

impl Space {
    #[inline(always)]
    pub fn area(self) -> Bits {
        self.open | self.untouched
    }

    #[inline(always)]
    pub fn within(self, region: Bits) -> Self {
        Self { open: self.open & region, untouched: self.untouched & region }
    }

    #[inline(always)]
    pub fn after(self, place: u8) -> Self {
        let around = Bits::around(place);
        let rest = self.within(self.area() - Bits::single(place));
        Self { open: (rest.open - around) | (rest.untouched & around), untouched: rest.untouched - around }
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        self.open.hash(1).wrapping_add(self.untouched.hash(2))
    }

    /// The heap of Nim that one connected region equals, when moves there only pass the turn.
    #[inline(always)]
    pub fn nimber(self) -> u8 {
        if self.untouched.is_empty() && self.open.len() <= 2 { 1 } else { self.cached_nimber() }
    }

    fn cached_nimber(self) -> u8 {
        let hash = self.hash();
        let slot = &NIMBERS[(hash >> 40) as usize % CACHE_SLOTS];
        let cached = slot.load(Relaxed);
        if (cached ^ hash) <= NIMBER_BITS {
            return (cached & NIMBER_BITS) as u8;
        }
        let mut reachable = 0u32;
        for place in self.open {
            let next = self.after(place);
            let (mut rest, mut sum) = (next.area(), 0);
            while let Some(region) = rest.pop_region() {
                sum ^= next.within(region).nimber();
            }
            reachable |= 1 << sum;
        }
        let nimber = reachable.trailing_ones() as u8;
        slot.store(hash & !NIMBER_BITS | u64::from(nimber), Relaxed);
        nimber
    }
}
