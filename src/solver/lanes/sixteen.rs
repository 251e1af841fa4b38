//! Sixteen 16-bit lanes, in vector instructions that are chosen at run time.

use fearless_simd::{
    Level, Simd, i8x32, i16x16, i32x8, mask32x8, prelude::*, u8x16, u8x32, u16x16, u32x8,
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

/// Lanes 0 to 7 alternate with lanes 8 to 15, so that pairs are made without crossing the vector.
const fn lane_at(place: usize) -> usize {
    place / 2 + place % 2 * 8
}

/// Two numbers of sixteen lanes as the pairs of lanes 0 to 7 and of lanes 8 to 15, and back again.
#[inline(always)]
fn transposed<S: Simd>([one, other]: [Sixteen<S>; 2]) -> [Sixteen<S>; 2] {
    let (one, other): (u32x8<S>, u32x8<S>) = (one.bitcast(), other.bitcast());
    [((one & 0xFFFF) | other << 16).bitcast(), (one >> 16 | (other & 0xFFFF_0000)).bitcast()]
}

/// A mask for the pairs of lanes 0 to 7, and one for those of lanes 8 to 15.
#[inline(always)]
fn halves<S: Simd>(mask: Sixteen<S>) -> [mask32x8<S>; 2] {
    let both: i32x8<S> = mask.bitcast();
    [(both << 16).simd_lt(0), both.simd_lt(0)]
}

impl<S: Simd> Lanes for Sixteen<S> {
    type Cpu = S;
    type Lane = i16;
    type Names = u8x32<S>;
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
        let places = Self::from_fn(cpu, |at| lane_at(at) as i16);
        places.all(count.min(16) as i64).exceeds(places)
    }

    #[inline(always)]
    fn mask(cpu: S, picks: Picks) -> Self {
        let bits = Self::from_fn(cpu, |at| 1 << lane_at(at));
        (bits & bits.all(picks.into())).equals(bits)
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
    fn load_pairs(cpu: S, from: &[[i16; 2]]) -> [Self; 2] {
        let (front, back) = from[..16].as_flattened().split_at(16);
        transposed([Self::from_slice(cpu, front), Self::from_slice(cpu, back)])
    }

    /// Pairs can move across a whole vector at once, which takes half the stores of single numbers.
    #[inline(always)]
    fn store_pairs(self, pairs: [Self; 2], to: &mut [[i16; 2]]) -> usize {
        let mut count = 0;
        for (pairs, mask) in transposed(pairs).into_iter().zip(halves(self)) {
            let kept: Self = pairs.bitcast::<u32x8<S>>().compress(mask).bitcast();
            kept.store_slice(to[count..][..8].as_flattened_mut());
            count += (mask.to_bitmask() as u8).count_ones() as usize;
        }
        count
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
    fn bit_count(vectors: &[Self]) -> Self {
        let mut by_byte: u8x32<S> = vectors[0].all(0).bitcast();
        for vector in vectors {
            by_byte += vector.bitcast::<u8x32<S>>().count_ones();
        }
        let by_byte: Self = by_byte.bitcast();
        (by_byte + by_byte.byte_up()).byte_down()
    }

    #[inline(always)]
    fn picks(self) -> Picks {
        let [front, back] = halves(self);
        (front.to_bitmask() | back.to_bitmask() << 8) as Picks
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.simd.from_vector_mask16x16(self).any_true()
    }

    #[inline(always)]
    fn lane(self, lane: usize) -> i64 {
        self[lane % 8 * 2 + lane / 8].into()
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
