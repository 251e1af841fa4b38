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

/// AVX-512 as of Ice Lake and Zen 4, if this processor has it.
pub fn detect_wide_simd() -> Option<impl Simd> {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return Level::new().as_avx512();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return None::<fearless_simd::Fallback>;
}

/// A local of this type aligns its function's frame.
#[repr(align(64))]
pub struct Aligned(#[expect(dead_code)] pub u8);

/// Evaluates `$work` with the instructions of `$cpu` enabled.
macro_rules! vectorized {
    ($cpu:expr, $work:expr) => {
        fearless_simd::Simd::vectorize(
            $cpu,
            #[inline(always)]
            || {
                // Otherwise the frame is aligned to 16 bytes, and a vector that is spilled to it may
                // straddle two pages. That alone made some builds a tenth slower.
                std::hint::black_box(&mut $crate::cpu::Aligned(0));
                $work
            },
        )
    };
}
pub(crate) use vectorized;

/// Evaluates `$work` with the best instructions that there are, as `$cpu`. It is compiled for each.
macro_rules! dispatch {
    ($cpu:ident => $work:expr) => {
        if let Some($cpu) = $crate::cpu::detect_wide_simd() {
            $crate::cpu::vectorized!($cpu, $work)
        } else if let Some($cpu) = $crate::cpu::detect_simd() {
            $crate::cpu::vectorized!($cpu, $work)
        } else {
            let $cpu = fearless_simd::Fallback::new();
            $work
        }
    };
}
pub(crate) use dispatch;
