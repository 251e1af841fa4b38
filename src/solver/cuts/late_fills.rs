//! Fills that can wait until after the next card.
//!
//! This holds with one card to a deal, `must_discard`, `fill=any` and no `must_fill`, so that a
//! settled table may always be dealt on as it is.
//!
//! - If some top beats the next card, every fill can wait. After the deal that card goes, through a
//!   gap if need be, and leaves this table as it is, with the same fills to make. Dealt after them,
//!   it would go too, or lie on the top that beats it as [dead weight](super::dead_weight). Such a
//!   table is marked, and the deal passes over it.
//! - A fill that leads to no discard and leaves the next column alone can wait. It is just as legal
//!   after the deal, and the two orders end in the same table. A mark carries the second condition
//!   from the fill to the settling, which shows the first.
//!
//! Nothing waits in the last round, so every fill gets its turn.

use crate::solver::face::is_beaten;
use crate::solver::lanes::Lanes;
use crate::solver::layout::Round;
use crate::solver::tables::Tables;
use crate::{Dealing, Fill, Rules};

pub fn holds(rules: Rules) -> bool {
    let Rules { dealing, fill, must_discard, must_fill, columns: _, ranks: _, lone_moves: _ } =
        rules;
    dealing == Dealing::Card && fill == Fill::Any && must_discard && !must_fill
}

/// No face has this bit, so a list can carry it in a table's first bottom face.
const MARK: i64 = 0x80;

/// The card that is dealt next, where fills may wait for it.
#[derive(Clone, Copy)]
pub struct NextCard {
    column: usize,
    face: u8,
}

impl NextCard {
    /// The one card that `round` deals.
    #[inline(always)]
    pub fn of<const N: usize>(round: &Round<N>) -> Self {
        let column = usize::from(round.last_column) % N;
        Self { column, face: round.tops[column] }
    }

    /// Where any of these tops beats this card.
    #[inline(always)]
    pub fn is_beaten<L: Lanes, const N: usize>(self, tops: &[L; N]) -> L {
        is_beaten(tops[0].all(self.face.into()), tops, None)
    }

    /// Where this card's column is among the `columns`, which have a mask each.
    #[inline(always)]
    pub fn lands_in<L: Lanes, const N: usize>(self, columns: &[L; N]) -> L {
        let mut lands = columns[0].all(0);
        for (column, &mask) in columns.iter().enumerate() {
            lands = lands | (mask & mask.all(-i64::from(column == self.column)));
        }
        lands
    }
}

/// The tables with a mark where the next card makes no difference.
#[inline(always)]
pub fn marked<L: Lanes, const N: usize>(tables: &Tables<L, N>, waiting: L) -> Tables<L, N> {
    let mut marked = *tables;
    marked.bottoms[0] = marked.bottoms[0] | (waiting & waiting.all(MARK));
    marked
}

/// Takes the marks off, and returns where they were.
#[inline(always)]
pub fn take_marks<L: Lanes, const N: usize>(tables: &mut Tables<L, N>) -> L {
    let waiting = tables.bottoms[0].exceeds(tables.all(MARK - 1));
    tables.bottoms[0] = tables.bottoms[0] & tables.all(MARK - 1);
    waiting
}
