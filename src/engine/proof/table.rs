//! What is proven, and what each open question is expected to cost, in a table of fixed size.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use bytemuck::{Zeroable, zeroed_slice_box};

use crate::engine::score::Score;
use crate::engine::shared::{Count, slot};

/// An entry of the current age counts as this many doublings of work more.
const RECENT_BONUS: u64 = 12;

/// The expected work to prove that the mover wins, and that the mover loses.
#[derive(Clone, Copy, Debug)]
pub struct ProofNumbers {
    pub proof: f32,
    pub disproof: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Status {
    Open(ProofNumbers),
    Proven(Score),
}

impl Status {
    pub const fn proven(self) -> Option<Score> {
        match self {
            Self::Proven(score) => Some(score),
            Self::Open(_) => None,
        }
    }

    /// Two numbers of 24 bits, above 16 bits for the table's own use. A second number of 0 marks a proof.
    #[inline(always)]
    fn packed(self) -> u64 {
        let (first, second) = match self {
            Self::Open(numbers) => (numbers.proof, numbers.disproof.max(f32::MIN_POSITIVE)),
            Self::Proven(score) => (score.packed(), 0.0),
        };
        u64::from(first.to_bits() >> 8) << 40 | u64::from(second.to_bits() >> 8) << 16
    }

    #[inline(always)]
    fn unpacked(data: u64) -> Self {
        let number = |shift: u32| f32::from_bits(((data >> shift) as u32) << 8);
        let (proof, disproof) = (number(40), number(16));
        if disproof == 0.0 {
            Self::Proven(Score::unpacked(proof))
        } else {
            Self::Open(ProofNumbers { proof, disproof })
        }
    }
}

/// Four entries. Each is its data, and its key xor its data, so that a write torn between threads matches no key.
/// It may straddle two lines of the cache: with more alignment, the allocator would zero the whole table at once.
#[repr(align(16))]
struct Bucket([[AtomicU64; 2]; 4]);

// SAFETY: it holds only atomic integers.
unsafe impl Zeroable for Bucket {}

pub struct TranspositionTable {
    buckets: Box<[Bucket]>,
    /// How many threads are at work under the keys that share a slot.
    visitors: Box<[Count]>,
    age: u8,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        Self {
            buckets: zeroed_slice_box((bytes / size_of::<Bucket>()).max(1)),
            visitors: zeroed_slice_box(1 << 12),
            age: 0,
        }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(|| Bucket(Default::default()));
    }

    /// Lets what has been stored so far give way more easily.
    pub const fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn visitors(&self, key: u64) -> &AtomicU32 {
        &self.visitors[slot(key, self.visitors.len())].0
    }

    /// Starts to fetch a key's entry from memory.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        let _bucket = std::ptr::from_ref(self.bucket(key));
        // SAFETY: every x86-64 processor has the instruction, and it reads nothing.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast::<i8>().wrapping_add(size_of::<Bucket>() - 1));
        }
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Status> {
        self.bucket(key).0.iter().map(read).find(|entry| entry.0 == key).map(|entry| Status::unpacked(entry.1))
    }

    #[inline(always)]
    pub fn proven(&self, key: u64) -> Option<Score> {
        self.get(key)?.proven()
    }

    /// Whether a key has an entry that took about this much work, or more.
    pub fn took(&self, key: u64, least_work: u64) -> bool {
        self.bucket(key).0.iter().map(read).any(|(own, data)| own == key && data & 0xff >= doublings(least_work))
    }

    /// Stores a status that took this much work, in place of the entry that took least.
    #[inline(always)]
    pub fn put(&self, key: u64, status: Status, work: u64) {
        self.put_data(key, status.packed() | doublings(work));
    }

    #[inline(always)]
    fn put_data(&self, key: u64, mut data: u64) {
        let bucket = &self.bucket(key).0;
        let (mut place, mut least) = (&bucket[0], u64::MAX);
        for entry in bucket {
            let (old_key, old) = read(entry);
            if old_key == key {
                if Status::unpacked(old).proven().is_some() {
                    return;
                }
                (place, data) = (entry, data & !0xff | (data & 0xff).max(old & 0xff));
                break;
            }
            let worth = (old & 0xff) + if (old >> 8) as u8 == self.age { RECENT_BONUS } else { 0 };
            (place, least) = if worth < least { (entry, worth) } else { (place, least) };
        }
        data = data & !0xff00 | u64::from(self.age) << 8;
        place[0].store(key ^ data, Relaxed);
        place[1].store(data, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[slot(key, self.buckets.len())]
    }

    /// The entries that took at least this much work, 16 bytes each.
    pub fn entries(&self, least_work: u64) -> impl Iterator<Item = [u8; 16]> {
        let least = doublings(least_work);
        let entries = self.buckets.iter().flat_map(|bucket| bucket.0.iter().map(read));
        let costly = entries.filter(move |(_, data)| data & 0xff >= least);
        costly.map(|(key, data)| (u128::from(key ^ data) << 64 | u128::from(data)).to_le_bytes())
    }

    /// Takes back an entry from [`Self::entries`]. One that has been damaged matches no key.
    pub fn restore(&self, entry: [u8; 16]) {
        let entry = u128::from_le_bytes(entry);
        self.put_data((entry >> 64) as u64 ^ entry as u64, entry as u64);
    }
}

/// Work as an entry records it.
#[inline(always)]
fn doublings(work: u64) -> u64 {
    (work * 2 + 1).ilog2().into()
}

/// An entry's key and data.
#[inline(always)]
fn read([check, data]: &[AtomicU64; 2]) -> (u64, u64) {
    let data = data.load(Relaxed);
    (check.load(Relaxed) ^ data, data)
}
