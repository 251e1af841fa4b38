//! Bit tricks that several layers share.

/// The indexes of the bits that are set, the lowest first.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = std::num::NonZero::new(bits)?.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(place)
    })
}

/// Packs the lowest bit of each byte into one byte. The product moves them all into the top byte.
#[inline(always)]
pub fn movemask(bytes: u64) -> u8 {
    ((bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// A bit for each of up to 64 `numbers` that passes `test`.
#[inline(always)]
pub fn mask_where(numbers: &[u16], test: impl Fn(u16) -> bool) -> u64 {
    let mut passed = [[0; 8]; 8];
    for (passes, &number) in passed.as_flattened_mut().iter_mut().zip(numbers) {
        *passes = u8::from(test(number));
    }
    u64::from_le_bytes(passed.map(|eight| movemask(u64::from_le_bytes(eight))))
}

/// The lowest `width` bits of each set as booleans, one set after another.
#[inline(always)]
pub fn unpack(sets: impl ExactSizeIterator<Item = u64>, width: usize) -> Vec<bool> {
    static OF_BYTE: [[bool; 8]; 256] = {
        let (mut table, mut at) = ([[false; 8]; 256], 0);
        while at < 256 * 8 {
            table[at / 8][at % 8] = (at / 8) >> (at % 8) & 1 == 1;
            at += 1;
        }
        table
    };
    let mut unpack = Vec::with_capacity(sets.len() * width);
    for set in sets {
        let eights = set.to_le_bytes().map(|byte| OF_BYTE[usize::from(byte)]);
        unpack.extend_from_slice(&eights.as_flattened()[..width]);
    }
    unpack
}
