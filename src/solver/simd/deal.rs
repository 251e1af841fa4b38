//! One deal, ready to be laid on a vector of tables.

use fearless_simd::prelude::*;

use super::lanes::{COLUMNS, Lanes, Mask, Pairs, all, only, paired, unrolled};
use super::layout::{BOTTOM, Numbering};
use super::positions::Tables;

/// What each column gets, the same in every lane.
pub struct DealtCards<S: Simd> {
    bits: [Lanes<S>; COLUMNS],
    /// The bits to flip where the column was a gap, so that the first card lies at the bottom.
    to_bottom: [Lanes<S>; COLUMNS],
    /// That card's face.
    bottoms: [Pairs<S>; 2],
}

impl<S: Simd> DealtCards<S> {
    #[inline(always)]
    pub fn new(cpu: S, numbering: &Numbering, round: usize) -> Self {
        let laid = numbering.laid(round);
        let first = unrolled!(column in 0..4 => laid[column] & !(laid[column] >> 1));
        let face = unrolled!(column in 0..4 => i16::from(numbering.face(column, first[column])));
        Self {
            bits: unrolled!(column in 0..4 => all(cpu, laid[column])),
            to_bottom: unrolled!(column in 0..4 => all(cpu, first[column] | (i16::from(first[column] != 0) * BOTTOM))),
            bottoms: unrolled!(pair in 0..2 => all(cpu, face[2 * pair] | face[2 * pair + 1] << 8).bitcast()),
        }
    }

    /// Puts no card at the bottom of a gap if none of that column's is `spared`, so that all can go.
    #[inline(always)]
    pub fn sifted(mut self, spared: &[Lanes<S>; COLUMNS]) -> Self {
        unrolled!(column in 0..4 => {
            let stays = (self.bits[column] & spared[column]).simd_ne(0);
            self.to_bottom[column] = only(stays, self.to_bottom[column]);
        });
        self
    }

    /// Deals where `mask` holds.
    #[inline(always)]
    pub fn lay_on(&self, tables: &mut Tables<S>, mask: Mask<S>) {
        let gaps = unrolled!(column in 0..4 => only(mask, tables.is_gap(column).to_vector()));
        unrolled!(column in 0..4 => {
            tables.stacks[column] |= only(mask, self.bits[column]) ^ (gaps[column] & self.to_bottom[column])
        });
        unrolled!(pair in 0..2 => tables.bottoms[pair] |= paired(gaps[2 * pair], gaps[2 * pair + 1]) & self.bottoms[pair]);
    }
}
