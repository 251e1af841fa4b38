//! The processor's vector instructions, as found at run time.
//!
//! Only what is inlined into [`vectorized`] gets them, which is why the hot inner functions are
//! `#[inline(always)]`.

use fearless_simd::{Level, Simd};

/// AVX2 or NEON, if this processor has it. Older sets lack a fast lookup of bytes.
pub fn detect_simd() -> Option<impl Simd> {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return Level::new().as_avx2();
    #[cfg(target_arch = "aarch64")]
    return Level::new().as_neon();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
    return None::<fearless_simd::Fallback>;
}

/// Evaluates `$work` with the instructions of `$cpu` enabled.
macro_rules! vectorized {
    ($cpu:expr, $work:expr) => {
        fearless_simd::Simd::vectorize(
            $cpu,
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use vectorized;

/// Evaluates `$work` with the best instructions that there are, as `$cpu`. It is compiled twice.
macro_rules! dispatch {
    ($cpu:ident => $work:expr) => {
        match $crate::cpu::detect_simd() {
            Some($cpu) => $crate::cpu::vectorized!($cpu, $work),
            None => {
                let $cpu = fearless_simd::Fallback::new();
                $work
            }
        }
    };
}
pub(crate) use dispatch;
