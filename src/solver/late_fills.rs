//! Fills that can wait until after the next card.
//!
//! With one card to a deal, `must_discard` and no `must_fill`, a settled table with a gap is always
//! dealt on as it is. The table after one of its fills need not be dealt on as well, if
//!
//! - the fill leads to no discard and leaves the next column alone. Then it is just as legal after
//!   the deal, and the two orders end in the same table; or
//! - the next card is discarded at once, with or without the fill. Then the deal changes neither
//!   table, and the fill is there to make next round.
//!
//! Nothing is put off in the last round, so every fill gets its turn.

use super::face::is_beaten;
use super::lanes::Lanes;
use super::play::{Eager, Play};
use super::tables::Tables;
use crate::Dealing;

/// What a note says about the fill that made a table.
const CARD_WOULD_GO: i64 = 1;
const COLUMN_UNTOUCHED: i64 = 2;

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
        if rules.dealing != Dealing::Card || rules.must_fill || play.eager(round) != Eager::All {
            return None;
        }
        let laid = &play.layout.rounds.get(round + 1)?.laid;
        let column = laid.iter().position(|laid| laid.bits != 0)?;
        Some(Self { column, face: laid[column].first_face })
    }

    /// Where this card, dealt on these tops, is discarded at once.
    #[inline(always)]
    pub fn would_go<L: Lanes, const N: usize>(self, tops: &[L; N]) -> L {
        is_beaten(tops[0].all(self.face.into()), self.column, tops)
    }

    /// What [`NextCard::can_wait`] needs to know of the table `before` a fill.
    #[inline(always)]
    pub fn note<L: Lanes, const N: usize>(
        self,
        before: &Tables<L, N>,
        would_go: L,
        filled: &Tables<L, N>,
    ) -> L {
        let mut untouched = before.all(0);
        for column in 0..N {
            let note = before.all(if column == self.column { COLUMN_UNTOUCHED } else { 0 });
            untouched = untouched | (note & before.stacks[column].equals(filled.stacks[column]));
        }
        untouched | (would_go & before.all(CARD_WOULD_GO))
    }

    /// Where the fill that made `filled`, and then `settled` with these `tops`, can wait.
    #[inline(always)]
    pub fn can_wait<L: Lanes, const N: usize>(
        self,
        notes: L,
        filled: &Tables<L, N>,
        settled: &Tables<L, N>,
        tops: &[L; N],
    ) -> L {
        let card_would_go = (notes & notes.all(CARD_WOULD_GO)).is(CARD_WOULD_GO);
        let untouched = (notes & notes.all(COLUMN_UNTOUCHED)).is(COLUMN_UNTOUCHED);
        (untouched & filled.equals(settled)) | (card_would_go & self.would_go(tops))
    }
}
