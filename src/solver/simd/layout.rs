//! A bit for each card, fixed for the whole game.
//!
//! A card reaches a column in two ways: it is dealt there, or it moves there while the column is
//! empty. So a column is a bottom card, which may be any card, under some of the cards dealt to
//! that column, in dealt order. Each column numbers its own cards downwards from the bottom bit:
//!
//! ```text
//! column   0 1 . . 1 . 1 . . . . 1 . . . 0        bottom   the code of the bottom card
//!            ^     ^   ^         ^
//!       bottom     dealt early   the top card is the lowest set bit
//! ```
//!
//! A card at the bottom always has the bottom bit and never its own, and a gap is all zeros. So
//! each position has exactly one form, and two are equal just when their words are.

use fearless_simd::{i8x16, i8x64, prelude::*, u8x16};

use super::code::{beats, code, is_ace_of, is_of_suit};
use super::lanes::{COLUMNS, Lanes, unrolled};
use crate::game::SUITS;
use crate::solver::schedule::Schedule;

/// The bit of a column's bottom card. The cards on it take lower bits, down to bit 1.
pub const BOTTOM: i16 = 1 << 14;
const FIRST_BIT: usize = BOTTOM.ilog2() as usize - 1;

/// Times each power of two, this de Bruijn sequence has a different top four bits.
const DE_BRUIJN: u16 = 0x0F65;

/// The bits of one game's cards.
pub struct LaneLayout<'a> {
    pub schedule: &'a Schedule,
    /// The code of each card, by column and bit.
    codes: [[i8; 16]; COLUMNS],
    /// The bits that are dealt, by round and column.
    laid: [[i16; COLUMNS]; 64],
}

/// For each suit and column, the bits of its own cards of that suit, and that of its ace.
pub struct SuitMasks<L: Lanes> {
    pub suits: [[L; COLUMNS]; SUITS],
    pub aces: [[L; COLUMNS]; SUITS],
}

impl<'a> LaneLayout<'a> {
    /// The layout of a game, unless some column is dealt more cards than there are bits.
    #[inline(always)]
    pub fn new(schedule: &'a Schedule) -> Option<Self> {
        let mut codes = [[0; _]; _];
        for (column, codes) in codes.iter_mut().enumerate() {
            let pile = Some(schedule.pile(column)).filter(|pile| pile.len() <= FIRST_BIT)?;
            pile.iter()
                .enumerate()
                .for_each(|(place, &card)| codes[FIRST_BIT - place] = code(card));
        }
        let (mut laid, mut dealt) = ([[0; _]; _], [BOTTOM; COLUMNS]);
        for (laid, round) in laid.iter_mut().zip(&schedule.rounds) {
            let before = dealt;
            dealt = unrolled!(column in 0..4 => BOTTOM >> (round.places(column).end % 16));
            *laid = unrolled!(column in 0..4 => before[column] - dealt[column]);
        }
        Some(Self { schedule, codes, laid })
    }

    /// The cards that `round` lays on each column.
    #[inline(always)]
    pub fn laid(&self, round: usize) -> &[i16; COLUMNS] {
        &self.laid[round % 64]
    }

    /// The code of the lowest of these bits of `column`, or 0.
    #[inline(always)]
    pub fn code(&self, column: usize, bits: i16) -> i8 {
        self.codes[column][bits.trailing_zeros() as usize % 16]
    }

    /// For each column, every bit but those of the cards that the deal of `round` beats. They stay
    /// beaten all round, since a suit's highest card keeps showing.
    #[inline(always)]
    pub fn unbeaten<L: Lanes>(&self, cpu: L::Cpu, round: usize) -> [L; COLUMNS] {
        let laid = self.laid(round);
        let tops = unrolled!(column in 0..4 => i8x64::splat(cpu, self.code(column, laid[column])));
        bits(!beats(tops, self.all_codes(cpu)).to_vector())
    }

    #[inline(always)]
    fn all_codes<S: Simd>(&self, cpu: S) -> i8x64<S> {
        i8x64::from_slice(cpu, self.codes.as_flattened())
    }

    #[inline(always)]
    pub fn suit_masks<L: Lanes>(&self, cpu: L::Cpu) -> SuitMasks<L> {
        let codes = self.all_codes(cpu);
        SuitMasks {
            suits: unrolled!(suit in 0..4 => bits(is_of_suit(codes, suit))),
            aces: unrolled!(suit in 0..4 => bits(is_ace_of(codes, suit))),
        }
    }

    /// For each column, the lookup table in which [`top_codes`] finds a code.
    #[inline(always)]
    pub fn lookups<L: Lanes>(&self, cpu: L::Cpu) -> [L::Pairs; COLUMNS] {
        const BITS: [u8; 16] = {
            let (mut bits, mut bit) = ([0; 16], 0);
            while bit < 16 {
                bits[(DE_BRUIJN << bit >> 12) as usize] = bit;
                bit += 1;
            }
            bits
        };
        let bits = u8x16::load_array(cpu, BITS);
        let bottom = bits.simd_eq(BOTTOM.ilog2() as u8).to_vector();
        unrolled!(column in 0..4 => {
            let codes = i8x16::load_array(cpu, self.codes[column]);
            let lookup = codes.swizzle_dyn_within_blocks(bits) | bottom;
            L::Pairs::block_splat(SimdBase::from_slice(cpu, lookup.as_slice()))
        })
    }
}

#[inline(always)]
fn bits<L: Lanes>(masks: i8x64<L::Cpu>) -> [L; COLUMNS] {
    let bits = masks.simd_lt(0).to_bitmask();
    unrolled!(column in 0..4 => L::splat(masks.token(), (bits >> (16 * column)) as i16))
}

/// The code of the top card of each of the first two `columns`: 0 for a gap, and negative if the top is the
/// bottom card.
#[inline(always)]
pub fn top_codes<L: Lanes>(columns: &[L], lookups: &[L::Pairs]) -> L::Pairs {
    let [even, odd] = unrolled!(byte in 0..2 => {
        let lowest = (columns[byte] & -columns[byte]).cast_unsigned();
        let places = (lowest * DE_BRUIJN) >> (12 - 8 * byte as u32);
        lookups[byte].swizzle_dyn_within_blocks(places.to_bytes())
    });
    L::Pairs::from_fn(even.token(), |at| at as i8 % 2).simd_eq(0).select(even, odd)
}
