//! Fills that can wait until after the next card, at no cost in moves.
//!
//! This holds where [late fills](crate::solver::pruning::late_fills) do, with two changes. A card that lands on the only
//! top that beats it does not go for nothing, so no fill waits for that one. And a fill waits even
//! if it leads to discards, as long as the top that is to be covered has no part in them: the deal,
//! the fill and those discards are as legal in that order, and end in the same table.

use super::state::{Shadow, gather};
use crate::game::Move;
use crate::solver::bfs::Spot;
use crate::solver::schedule::{CardBits, Deck, only_if};

/// The card that is dealt next, where fills may wait for it.
#[derive(Clone, Copy)]
pub struct NextCard {
    card: CardBits,
    column: usize,
}

impl NextCard {
    #[inline(always)]
    pub fn after<const N: usize>(round: usize, deck: &Deck<N>) -> Option<Self> {
        let next = deck.schedule.rounds.get(round + 1).filter(|next| next.deals == 1)?;
        let column = usize::from(next.last_column) % N;
        Some(Self { card: deck.laid(round + 1)[column], column })
    }

    /// Whether the card goes as soon as it is dealt, so that every fill can wait.
    #[inline(always)]
    pub fn passes<const N: usize>(self, shadow: &Shadow<N>, deck: &Deck<N>) -> bool {
        let lower = |column| only_if(column != self.column, deck.lower(shadow.columns[column]));
        gather::<N>(lower) & self.card != 0
    }

    /// Whether the fill that made `after` of `before` can wait.
    #[inline(always)]
    pub fn spares<const N: usize>(
        self,
        fill: Move,
        before: &Shadow<N>,
        after: &Shadow<N>,
        deck: &Deck<N>,
    ) -> bool {
        let (covered, gone) = (before.columns[self.column], before.cards() ^ after.cards());
        matches!(fill, Move::Fill(_, gap) if usize::from(gap) != self.column)
            && after.columns[self.column] == covered
            && gone & deck.lower(covered) == 0
    }
}
