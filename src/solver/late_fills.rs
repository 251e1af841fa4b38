//! Fills that can wait until after the next card.
//!
//! This holds with one card to a deal, `must_discard`, `fill=any` and no `must_fill`, so that a
//! settled table may always be dealt on as it is.
//!
//! - If some top beats the next card, every fill can wait. After the deal that card goes, through a
//!   gap if need be, and leaves this table as it is, with the same fills to make. Dealt after them,
//!   it would go too, or lie on the top that beats it as [dead weight](super::dead_weight).
//! - A fill that leads to no discard and leaves the next column alone can wait. It is just as legal
//!   after the deal, and the two orders end in the same table.
//!
//! Nothing waits in the last round, so every fill gets its turn.

use super::face::is_beaten;
use super::lanes::Lanes;
use super::play::{Eager, Play};
use super::tables::Tables;
use crate::{Dealing, Fill};

/// The card that is dealt next, where fills may wait for it.
#[derive(Clone, Copy)]
pub struct NextCard {
    column: usize,
    face: u8,
}

impl NextCard {
    #[inline(always)]
    pub fn after<L: Lanes, const N: usize>(round: usize, play: &Play<L, N>) -> Option<Self> {
        let rules = play.layout.rules;
        let free_fills = rules.fill == Fill::Any && !rules.must_fill;
        if rules.dealing != Dealing::Card || !free_fills || play.eager(round) != Eager::All {
            return None;
        }
        let laid = &play.layout.rounds.get(round + 1)?.laid;
        let column = laid.iter().position(|laid| laid.bits != 0)?;
        Some(Self { column, face: laid[column].first_face })
    }

    /// Where any of these tops beats this card.
    #[inline(always)]
    pub fn is_beaten<L: Lanes, const N: usize>(self, tops: &[L; N]) -> L {
        is_beaten(tops[0].all(self.face.into()), tops, None)
    }

    /// Where the fill from `before` to `after` leaves this card's column alone.
    #[inline(always)]
    pub fn column_untouched<L: Lanes, const N: usize>(
        self,
        before: &Tables<L, N>,
        after: &Tables<L, N>,
    ) -> L {
        let mut change = before.all(0);
        for column in 0..N {
            let is_next = before.all(-i64::from(column == self.column));
            change = change | (is_next & (before.stacks[column] ^ after.stacks[column]));
        }
        change.is(0)
    }
}
