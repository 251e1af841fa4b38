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

use fearless_simd::{i8x16, prelude::*, u8x16, u8x32, u16x16};

use super::code::{beats, code, is_ace_of, is_of_suit};
use super::lanes::{COLUMNS, Lanes, Pairs, unrolled};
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
pub struct SuitMasks<S: Simd> {
    pub suits: [[Lanes<S>; COLUMNS]; SUITS],
    pub aces: [[Lanes<S>; COLUMNS]; SUITS],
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
    pub fn laid(&self, round: usize) -> [i16; COLUMNS] {
        self.laid[round % 64]
    }

    /// The code of the lowest of these bits of `column`, or 0.
    #[inline(always)]
    pub fn code(&self, column: usize, bits: i16) -> i8 {
        self.codes[column][bits.trailing_zeros() as usize % 16]
    }

    /// For each column, every bit but those of the cards that the deal of `round` beats. They stay
    /// beaten all round, since a suit's highest card keeps showing.
    #[inline(always)]
    pub fn unbeaten<S: Simd>(&self, cpu: S, round: usize) -> [Lanes<S>; COLUMNS] {
        let (codes, laid) = (self.all_codes(cpu), self.laid(round));
        let tops = unrolled!(column in 0..4 => Pairs::splat(cpu, self.code(column, laid[column])));
        let beaten = bits(unrolled!(pair in 0..2 => beats(tops, codes[pair])));
        unrolled!(column in 0..4 => !beaten[column])
    }

    #[inline(always)]
    fn all_codes<S: Simd>(&self, cpu: S) -> [Pairs<S>; 2] {
        unrolled!(pair in 0..2 => Pairs::from_slice(cpu, &self.codes.as_flattened()[32 * pair..][..32]))
    }

    #[inline(always)]
    pub fn suit_masks<S: Simd>(&self, cpu: S) -> SuitMasks<S> {
        let codes = self.all_codes(cpu);
        SuitMasks {
            suits: unrolled!(suit in 0..4 => bits(unrolled!(pair in 0..2 => is_of_suit(codes[pair], suit)))),
            aces: unrolled!(suit in 0..4 => bits(unrolled!(pair in 0..2 => is_ace_of(codes[pair], suit)))),
        }
    }

    /// For each column, the lookup table in which [`top_code`] finds a code.
    #[inline(always)]
    pub fn lookups<S: Simd>(&self, cpu: S) -> [Pairs<S>; COLUMNS] {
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
            Pairs::block_splat(codes.swizzle_dyn_within_blocks(bits) | bottom)
        })
    }
}

#[inline(always)]
fn bits<S: Simd>(masks: [Pairs<S>; 2]) -> [Lanes<S>; COLUMNS] {
    let bits = unrolled!(pair in 0..2 => masks[pair].simd_lt(0).to_bitmask());
    unrolled!(column in 0..4 => Lanes::splat(masks[0].simd, (bits[column / 2] >> (16 * (column % 2))) as i16))
}

/// In the low byte of each lane, the code of the column's top card: 0 for a gap, and negative if
/// the top is the bottom card. The high byte is 0, since it looks up bit 0, which no card has.
#[inline(always)]
pub fn top_code<S: Simd>(columns: Lanes<S>, lookups: Pairs<S>) -> Lanes<S> {
    let lowest: u16x16<S> = (columns & -columns).bitcast();
    let places: u8x32<S> = ((lowest * DE_BRUIJN) >> 12).bitcast();
    lookups.swizzle_dyn_within_blocks(places).bitcast()
}
