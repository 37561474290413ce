//! Memory that threads share without locks.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bytemuck::Zeroable;

/// A number that any thread may read or write. A lost update only blurs a statistic.
pub struct Count(pub AtomicU32);

// SAFETY: an atomic integer may hold zero.
unsafe impl Zeroable for Count {}

impl Count {
    #[inline(always)]
    pub fn get(&self) -> u32 {
        self.0.load(Relaxed)
    }

    #[inline(always)]
    pub fn set(&self, value: u32) {
        self.0.store(value, Relaxed);
    }
}

/// The same for a fraction.
pub struct Float(Count);

impl Float {
    #[inline(always)]
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.get())
    }

    #[inline(always)]
    pub fn set(&self, value: f32) {
        self.0.set(value.to_bits());
    }
}

/// The place of a hash in a table of this length.
#[inline(always)]
pub fn slot(hash: u64, length: usize) -> usize {
    (((hash >> 32) * length as u64) >> 32) as usize
}

/// Runs `work` for each worker, the first on this thread and the others on threads of their own.
pub fn in_parallel<W: Send>(workers: &mut [W], work: impl Fn(&mut W) + Sync) {
    match workers {
        #[cfg(not(target_arch = "wasm32"))]
        [first, others @ ..] if !others.is_empty() => std::thread::scope(|scope| {
            for worker in others {
                // If the system has no thread to spare, the others do the work.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || work(worker));
            }
            work(first);
        }),
        _ => workers.iter_mut().for_each(work),
    }
}
