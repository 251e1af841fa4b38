//! Late fills in the search for the shortest line, where a fill must not cost extra moves.
//!
//! This holds where [late fills](crate::solver::pruning::late_fills) do, with two changes. A card
//! that lands on the only top that beats it takes a fill to discard, so no fill waits for that
//! card. And a fill waits even if it leads to discards, as long as the top that is to be covered
//! has no part in them: the deal, the fill and those discards are as legal in that order, and end
//! in the same position.

use super::movegen::MoveGen;
use super::piles::Piles;
use super::state::RelaxedState;
use crate::game::Move;
use crate::solver::bfs::State;
use crate::solver::schedule::{BitLayout, Bitboard};

/// The card that is dealt next, where fills may wait for it.
#[derive(Clone, Copy)]
pub struct NextCard {
    card: Bitboard,
    column: usize,
}

impl NextCard {
    #[inline(always)]
    pub fn after(round: usize, layout: &BitLayout) -> Option<Self> {
        let next = layout.schedule.rounds.get(round + 1).filter(|next| next.deals == 1)?;
        let column = usize::from(next.last_column);
        Some(Self { card: layout.laid[round + 1][column], column })
    }

    /// Whether the card goes as soon as it is dealt, so that every fill can wait.
    #[inline(always)]
    pub fn goes_at_once<P: Piles>(self, state: &RelaxedState<P>, movegen: &MoveGen<P>) -> bool {
        movegen.lower(state.piles.with(1 << self.column, 0).as_slice()) & self.card != 0
    }

    /// Whether the fill that made `after` of `before` can wait.
    #[inline(always)]
    pub fn can_defer<P: Piles>(
        self,
        fill: Move,
        before: &RelaxedState<P>,
        after: &RelaxedState<P>,
        layout: &BitLayout,
    ) -> bool {
        let (covered, gone) = (before.piles.pile(self.column), before.cards() ^ after.cards());
        matches!(fill, Move::Fill(_, gap) if usize::from(gap) != self.column)
            && after.piles.pile(self.column) == covered
            && gone & layout.lower(covered) == 0
    }
}
