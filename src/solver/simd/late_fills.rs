//! [Fills that wait](crate::solver::pruning::late_fills) for the next card, on a vector of
//! positions.

use fearless_simd::prelude::*;

use super::code::beats;
use super::fills::touching;
use super::lanes::{COLUMNS, Lanes, any_byte, unrolled};
use super::layout::LaneLayout;
use super::positions::Positions;

/// The card that is dealt next, where fills may wait for it.
#[derive(Clone, Copy)]
pub struct NextCard {
    /// The fills from or into its column.
    touching: i16,
    code: i8,
}

impl NextCard {
    /// The one card that `round` deals. Past the last round, nothing waits for it.
    #[inline(always)]
    pub fn of(layout: &LaneLayout, round: usize) -> Self {
        let Some(dealt) = layout.schedule.rounds.get(round) else {
            return Self { touching: !0, code: 0 };
        };
        let column = usize::from(dealt.last_column) % COLUMNS;
        Self { touching: touching(column), code: layout.code(column, layout.laid(round)[column]) }
    }

    /// Marks the lanes that have a gap and one of whose `tops` beats this card, for the next deal
    /// to skip, and returns them. The mark is bit 0 of column 0, which no card has.
    #[inline(always)]
    pub fn mark<L: Lanes>(self, positions: &mut Positions<L>, tops: &[L::Pairs; 2]) -> L::Mask {
        let card = L::Pairs::splat(positions.cpu(), self.code);
        let is_beaten =
            any_byte::<L>(&unrolled!(pair in 0..2 => beats([tops[pair]], card).to_vector()));
        let waiting = positions.has_gap() & is_beaten;
        positions.columns[0] -= waiting.to_vector();
        waiting
    }

    /// The lanes whose fill neither leaves nor enters this card's column.
    #[inline(always)]
    pub fn avoids_column<L: Lanes>(self, fills: L) -> L::Mask {
        (fills & !self.touching).simd_ne(0)
    }
}

/// Takes the [marks](NextCard::mark) off, and returns the lanes that had none.
#[inline(always)]
pub fn unmark<L: Lanes>(positions: &mut Positions<L>) -> L::Mask {
    let unmarked = (positions.columns[0] & 1).simd_eq(0);
    positions.columns[0] &= !1;
    unmarked
}
