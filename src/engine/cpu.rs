//! Choosing the processor's instructions at run time.

/// Evidence that this processor has AVX2 and its companions. Only [`Avx2::detect`] can make one.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        has_avx2().then_some(Self(()))
    }
}

/// Runs `work`, compiled for AVX2 and its companions if this processor has them.
///
/// Only code that is inlined into `work` gains, which is why the hot paths are `#[inline(always)]`.
/// On the web the whole worker is built for `simd128` instead.
#[inline(always)]
pub fn fastest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if has_avx2() {
            // SAFETY: the processor has every feature that the function was compiled for.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

#[inline(always)]
fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        use std::{arch::is_x86_feature_detected as has, sync::LazyLock};
        static HAS_AVX2: LazyLock<bool> =
            LazyLock::new(|| has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt"));
        *HAS_AVX2
    }
    #[cfg(not(target_arch = "x86_64"))]
    false
}
