//! One deal, ready to be laid on a vector of tables.

use super::lanes::{Lane, Lanes};
use super::layout::Round;
use super::tables::beaten;

/// What each column gets, the same in every lane.
pub struct Laying<L, const N: usize> {
    pub bits: [L; N],
    /// The bits to flip where the column was a gap, so that the first card lies at the bottom.
    pub to_bottom: [L; N],
    /// That card's face.
    pub bottoms: [L; N],
}

impl<L: Lanes, const N: usize> Laying<L, N> {
    /// The deal of `round`. A `sifted` one leaves out a top card that another of its own beats, which
    /// every table would discard first.
    #[inline(always)]
    pub fn new(cpu: L::Cpu, round: &Round<N>, sifted: bool) -> Self {
        let none = [L::splat(cpu, 0); N];
        let (mut tops, mut laying) = (none, Self { bits: none, to_bottom: none, bottoms: none });
        for (top, &face) in tops.iter_mut().zip(&round.tops) {
            *top = top.all(face.into());
        }
        let beaten = if sifted { beaten(&tops) } else { none };
        for (column, &beaten) in beaten.iter().enumerate() {
            let (bits, first) =
                (beaten.all(round.laid[column]), beaten.all(round.first_bits[column]));
            // A mask is -1 where it holds, so this clears the top card's bit there.
            laying.bits[column] = bits & (bits + beaten);
            let laid = !laying.bits[column].is(0);
            laying.to_bottom[column] = laid & (first | first.all(L::Lane::BOTTOM));
            laying.bottoms[column] = laid & first.all(round.first_faces[column].into());
        }
        laying
    }
}
