//! [Fills that wait](crate::solver::pruning::late_fills) for the next card, on a vector of tables.

use fearless_simd::prelude::*;

use super::code::beats;
use super::fills::touching;
use super::lanes::{COLUMNS, Lanes, Mask, Pairs, either, unrolled};
use super::layout::Numbering;
use super::positions::Tables;

/// The card that is dealt next, where fills may wait for it.
#[derive(Clone, Copy)]
pub struct AwaitedCard {
    /// The fills from or into its column.
    touching: i16,
    face: i8,
}

impl AwaitedCard {
    /// The one card that `round` deals. Past the last round, nothing waits for it.
    #[inline(always)]
    pub fn of(numbering: &Numbering, round: usize) -> Self {
        let Some(dealt) = numbering.schedule.rounds.get(round) else {
            return Self { touching: !0, face: 0 };
        };
        let column = usize::from(dealt.last_column) % COLUMNS;
        Self {
            touching: touching(column),
            face: numbering.face(column, numbering.laid(round)[column]),
        }
    }

    /// Where any of these tops beats this card.
    #[inline(always)]
    pub fn is_beaten<S: Simd>(self, tops: &[Pairs<S>; 2]) -> Mask<S> {
        let card = Pairs::splat(tops[0].simd, self.face);
        either(&unrolled!(pair in 0..2 => beats(tops[pair], card)))
    }

    /// Where a fill leaves this card's column alone.
    #[inline(always)]
    pub fn is_aside<S: Simd>(self, fills: Lanes<S>) -> Mask<S> {
        (fills & !self.touching).simd_ne(0)
    }
}

/// The tables with a mark where the next card makes no difference. No card has its bit.
#[inline(always)]
pub fn marked<S: Simd>(mut tables: Tables<S>, waiting: Mask<S>) -> Tables<S> {
    tables.stacks[0] -= waiting.to_vector();
    tables
}

/// Takes the marks off, and returns where there was none.
#[inline(always)]
pub fn unmark<S: Simd>(tables: &mut Tables<S>) -> Mask<S> {
    let unmarked = (tables.stacks[0] & 1).simd_eq(0);
    tables.stacks[0] &= !1;
    unmarked
}
