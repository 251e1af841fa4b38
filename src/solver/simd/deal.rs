//! One deal, ready to be laid on a vector of positions.

use fearless_simd::prelude::*;

use super::lanes::{COLUMNS, Lanes, masked, unrolled};
use super::layout::{BOTTOM, top_codes};
use super::movegen::MoveGen;
use super::positions::Positions;

/// What each column gets, the same in every lane.
pub struct DealtCards<L: Lanes> {
    bits: [L; COLUMNS],
    /// The bits to flip where the column was a gap, so that the first card lies at the bottom.
    to_bottom: [L; COLUMNS],
    /// The code of that first card, which becomes the bottom card of a gap.
    bottoms: [L::Pairs; 2],
}

impl<L: Lanes> DealtCards<L> {
    #[inline(always)]
    pub fn new(cpu: L::Cpu, movegen: &MoveGen<L>, round: usize) -> Self {
        let (laid, lookups) = (movegen.layout.laid(round), &movegen.lookups);
        let bits = unrolled!(column in 0..4 => L::splat(cpu, laid[column]));
        let first = unrolled!(column in 0..4 => bits[column] & !(bits[column] >> 1));
        Self {
            bits,
            to_bottom: unrolled!(column in 0..4 => masked(bits[column].simd_ne(0), first[column] | BOTTOM)),
            bottoms: unrolled!(pair in 0..2 => top_codes(&first[2 * pair..], &lookups[2 * pair..])),
        }
    }

    /// Where all of a column's dealt cards are beaten, leaves them their own bits even in a gap, so
    /// that [`Positions::keep_down_from`] can remove them.
    #[inline(always)]
    pub fn without_beaten_bottoms(mut self, unbeaten: &[L; COLUMNS]) -> Self {
        unrolled!(column in 0..4 => {
            let stays = (self.bits[column] & unbeaten[column]).simd_ne(0);
            self.to_bottom[column] = masked(stays, self.to_bottom[column]);
        });
        self
    }

    /// Deals where `mask` holds.
    #[inline(always)]
    pub fn lay_on(&self, positions: &mut Positions<L>, mask: L::Mask) {
        unrolled!(column in 0..4 => {
            let to_bottom = masked(positions.columns[column].simd_eq(0), self.to_bottom[column]);
            positions.columns[column] |= masked(mask, self.bits[column] ^ to_bottom);
        });
        unrolled!(pair in 0..2 => {
            let gaps = positions.bottoms[pair].simd_eq(0).to_vector();
            positions.bottoms[pair] |= gaps & self.bottoms[pair] & mask.to_vector().bitcast::<L::Pairs>();
        });
    }
}
