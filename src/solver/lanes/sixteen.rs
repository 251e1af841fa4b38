//! Sixteen 16-bit lanes, in vector instructions that are chosen at run time.

use fearless_simd::{
    Level, Simd, i8x32, i16x16, mask16x16, prelude::*, u8x16, u8x32, u16x16, u32x8, u64x4,
};

use super::{Lane, Lanes, Picks};

/// Sixteen tables at a time.
pub type Sixteen<S> = i16x16<S>;

/// AVX2 or NEON, if this processor has it. Older sets lack a fast lookup of bytes.
pub fn vector_cpu() -> Option<impl Simd> {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return Level::new().as_avx2();
    #[cfg(target_arch = "aarch64")]
    return Level::new().as_neon();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
    return None::<fearless_simd::Fallback>;
}

/// Times each power of two, this de Bruijn sequence has a different top four bits.
const DE_BRUIJN: u16 = 0x0F65;

/// For each choice among eight lanes, the byte shuffle that moves them to the front.
static PACKINGS: [[u8; 16]; 256] = {
    let mut packings = [[0; 16]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        let (picks, lane) = (at / 8, at % 8);
        if picks >> lane & 1 == 1 {
            let place = (picks & ((1usize << lane) - 1)).count_ones() as usize;
            packings[picks][2 * place] = 2 * lane as u8;
            packings[picks][2 * place + 1] = 2 * lane as u8 + 1;
        }
        at += 1;
    }
    packings
};

impl<S: Simd> Lanes for Sixteen<S> {
    type Cpu = S;
    type Lane = i16;
    type Names = u8x32<S>;
    /// A shuffle for each half, and how many lanes the first half keeps.
    type Packing = (u8x32<S>, usize);
    const COUNT: usize = 16;

    #[inline(always)]
    fn run<R>(cpu: S, work: impl FnOnce() -> R) -> R {
        cpu.vectorize(work)
    }

    #[inline(always)]
    fn splat(cpu: S, value: i64) -> Self {
        SimdBase::splat(cpu, value as i16)
    }

    #[inline(always)]
    fn first(cpu: S, count: usize) -> Self {
        let places = Self::from_fn(cpu, |lane| lane as i16);
        places.all(count.min(16) as i64).exceeds(places)
    }

    #[inline(always)]
    fn mask(cpu: S, picks: Picks) -> Self {
        mask16x16::from_bitmask(cpu, picks.into()).to_vector()
    }

    #[inline(always)]
    fn cpu(self) -> S {
        self.simd
    }

    #[inline(always)]
    fn load(cpu: S, from: &[i16]) -> Self {
        Self::from_slice(cpu, &from[..16])
    }

    #[inline(always)]
    fn store(self, to: &mut [i16]) {
        self.store_slice(&mut to[..16]);
    }

    #[inline(always)]
    fn packing(self, picks: Picks) -> Self::Packing {
        let [front, back, ..] = picks.to_le_bytes();
        let front_shuffle = u8x16::load_array_ref(self.simd, &PACKINGS[usize::from(front)]);
        let back_shuffle = u8x16::load_array_ref(self.simd, &PACKINGS[usize::from(back)]);
        (front_shuffle.combine(back_shuffle), front.count_ones() as usize)
    }

    #[inline(always)]
    fn store_picked(self, (shuffle, kept): Self::Packing, to: &mut [i16]) {
        let (front, back) = self.swizzle_dyn_within_blocks(shuffle).split();
        front.store_slice(&mut to[..8]);
        back.store_slice(&mut to[kept..][..8]);
    }

    #[inline(always)]
    fn store_words(rows: [Self; 4], to: &mut [u64]) {
        let (low, high) = (rows[0].interleave(rows[1]), rows[2].interleave(rows[3]));
        let front = low.0.bitcast::<u32x8<S>>().interleave(high.0.bitcast::<u32x8<S>>());
        let back = low.1.bitcast::<u32x8<S>>().interleave(high.1.bitcast::<u32x8<S>>());
        for (at, four) in [front.0, front.1, back.0, back.1].into_iter().enumerate() {
            four.bitcast::<u64x4<S>>().store_slice(&mut to[4 * at..][..4]);
        }
    }

    #[inline(always)]
    fn byte_up(self) -> Self {
        self << 8
    }

    #[inline(always)]
    fn byte_down(self) -> Self {
        self >> 8
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.simd_eq(other).to_vector()
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        self.simd_gt(other).to_vector()
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        self.bitcast::<u16x16<S>>().min(other.bitcast::<u16x16<S>>()).bitcast()
    }

    #[inline(always)]
    fn bit_count(self) -> Self {
        self.count_ones()
    }

    #[inline(always)]
    fn picks(self) -> Picks {
        self.simd.from_vector_mask16x16(self).to_bitmask() as Picks
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.simd.from_vector_mask16x16(self).any_true()
    }

    #[inline(always)]
    fn names(cpu: S, by_bit: &[u8; 64]) -> u8x32<S> {
        let mut names = [0; 16];
        for (bit, &name) in by_bit.iter().enumerate().take(16) {
            names[usize::from(DE_BRUIJN << bit >> 12)] = name;
        }
        // A set sign bit is all that a blend needs.
        names[usize::from(DE_BRUIJN << i16::BOTTOM.ilog2() >> 12)] = u8::MAX;
        u8x32::block_splat(u8x16::load_array(cpu, names))
    }

    #[inline(always)]
    fn name_lowest_bit(self, names: &u8x32<S>, of_bottom: Self) -> Self {
        let lowest: u16x16<S> = (self & (self.all(0) - self)).bitcast();
        // Each lane's high byte looks up place 0, as does a lane without bits: bit 0 has no name.
        let places = (lowest * DE_BRUIJN) >> 12;
        let named: i8x32<S> = names.swizzle_dyn_within_blocks(places.to_bytes()).bitcast();
        named.simd_lt(0).select(of_bottom.bitcast::<i8x32<S>>(), named).bitcast()
    }
}
