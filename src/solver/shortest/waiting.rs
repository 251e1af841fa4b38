//! Fills that can wait until after the next card, at no cost in moves.
//!
//! This holds where [late fills](late_fills) do, with two changes. A card that lands on the only
//! top that beats it does not go for nothing, so no fill waits for that one. And a fill waits even
//! if it leads to discards, as long as the top that is to be covered has no part in them: the deal,
//! the fill and those discards are as legal in that order, and end in the same table.

use crate::solver::Pruning;
use crate::solver::board::Board;
use crate::solver::cuts::late_fills;
use crate::solver::deck::{Cards, Deck, only_if};
use crate::solver::turn::Turn;

/// The card that is dealt next, where fills may wait for it.
#[derive(Clone, Copy)]
pub struct NextCard {
    card: Cards,
    column: usize,
}

impl NextCard {
    pub fn after<const N: usize>(round: usize, deck: &Deck<N>, pruning: Pruning) -> Option<Self> {
        let holds =
            pruning.late_fills && deck.branched == 0 && late_fills::holds(deck.layout.rules);
        let next = deck.layout.rounds.get(round + 1).filter(|next| holds && next.deals == 1)?;
        let column = usize::from(next.last_column) % N;
        Some(Self { card: next.laid[column] as Cards, column })
    }

    /// Whether the card goes as soon as it is dealt, so that every fill can wait.
    #[inline(always)]
    pub fn passes<const N: usize>(self, board: &Board<N>, deck: &Deck<N>) -> bool {
        let lower = |column| only_if(column != self.column, deck.lower(board.0[column]));
        (0..N).fold(0, |cards, column| cards | lower(column)) & self.card != 0
    }

    /// Whether the fill that made `after` of `before` can wait.
    #[inline(always)]
    pub fn spares<const N: usize>(
        self,
        fill: Turn,
        before: &Board<N>,
        after: &Board<N>,
        deck: &Deck<N>,
    ) -> bool {
        let (covered, gone) = (before.0[self.column], before.cards() ^ after.cards());
        matches!(fill, Turn::Fill { gap, .. } if usize::from(gap) != self.column)
            && after.0[self.column] == covered
            && gone & deck.lower(covered) == 0
    }
}
