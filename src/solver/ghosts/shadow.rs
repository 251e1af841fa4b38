//! A table with its ghosts, and its moves.

use crate::solver::cuts::spent_cards::is_spent;
use crate::solver::deck::{Cards, Deck, above, only_if, top};
use crate::solver::turn::Turn;

#[derive(Clone, Copy)]
pub struct Shadow<const N: usize> {
    pub columns: [Cards; N],
    ghosts: [Cards; N],
}

impl<const N: usize> Shadow<N> {
    pub const EMPTY: Self = Self { columns: [0; N], ghosts: [0; N] };

    #[inline(always)]
    pub fn cards(&self) -> Cards {
        self.gather(|column| self.columns[column])
    }

    #[inline(always)]
    pub fn ghosts(&self) -> Cards {
        self.gather(|column| self.ghosts[column])
    }

    /// Takes on the ghosts of an equal table, and tells whether any were new.
    #[inline(always)]
    pub fn merge(&mut self, other: &Self) -> bool {
        let new = self.gather(|column| other.ghosts[column] & !self.ghosts[column]);
        self.ghosts = std::array::from_fn(|column| self.ghosts[column] | other.ghosts[column]);
        new != 0
    }

    /// Calls `visit` with each discard and fill, and the ghosts that could be raised for it if it
    /// needs one.
    #[inline(always)]
    pub fn turns(&self, deck: &Deck<N>, mut visit: impl FnMut(Turn, Cards)) {
        self.discards(deck, &mut visit);
        for gap in (0..N).filter(|&gap| self.columns[gap] == 0) {
            for from in (0..N).filter(|&from| top(self.columns[from]) & deck.movers != 0) {
                visit(Turn::Fill { from: from as u8, gap: gap as u8 }, 0);
            }
        }
    }

    /// The same for the discards alone.
    #[inline(always)]
    pub fn discards(&self, deck: &Deck<N>, mut visit: impl FnMut(Turn, Cards)) {
        let tops = self.tops();
        for from in 0..N {
            let higher = deck.higher(self.columns[from]);
            let beaters = higher & (tops | self.ghosts_beside(from));
            if beaters != 0 {
                visit(Turn::Discard { from: from as u8 }, only_if(beaters & tops == 0, beaters));
            }
        }
    }

    /// The card that `turn` moves.
    #[inline(always)]
    pub fn mover(&self, turn: Turn) -> Cards {
        match turn {
            Turn::Deal => 0,
            Turn::Discard { from } | Turn::Fill { from, .. } => {
                top(self.columns[usize::from(from)])
            }
        }
    }

    /// Plays a turn of `round`, or the deal that starts it, and then drops every beaten card and all
    /// dead weight but for the cards that are `held` or branched.
    #[inline(always)]
    pub fn play(&mut self, turn: Turn, deck: &Deck<N>, round: usize, held: Cards) {
        if turn == Turn::Deal {
            for (column, laid) in self.columns.iter_mut().zip(deck.layout.rounds[round].laid) {
                *column |= laid as Cards;
            }
        } else {
            let card = self.mover(turn);
            for (column, (cards, ghosts)) in
                self.columns.iter_mut().zip(&mut self.ghosts).enumerate()
            {
                let filled = matches!(turn, Turn::Fill { gap, .. } if usize::from(gap) == column);
                *ghosts &=
                    !(only_if(*cards & card != 0, above(card)) | only_if(filled, Cards::MAX));
                *cards = (*cards & !card) | only_if(filled, card);
            }
        }
        self.settle(deck, round, held);
        self.haunt_gaps(deck);
    }

    #[inline(always)]
    fn settle(&mut self, deck: &Deck<N>, round: usize, mut staying: Cards) {
        while let card @ 1.. = top(self.discardable(deck) & !staying) {
            let remaining = self.cards() | deck.stock(round);
            let useful =
                only_if(!(deck.forgets_spent_cards & is_spent(deck.lower(card), remaining)), card);
            staying |= useful & deck.branched;
            for (cards, ghosts) in self.columns.iter_mut().zip(&mut self.ghosts) {
                let going = *cards & card & !staying;
                *cards ^= going;
                *ghosts |= going & useful;
            }
        }
    }

    /// The tops that are beaten, or that could be shed through a gap.
    #[inline(always)]
    fn discardable(&self, deck: &Deck<N>) -> Cards {
        let has_gap = self.columns.iter().fold(false, |gap, &cards| gap | (cards == 0));
        let dead_weight = self.gather(|column| {
            let card = top(self.columns[column]);
            card & deck.lower(self.columns[column] ^ card)
        });
        let beaten = self.tops() & self.gather(|column| deck.lower(self.columns[column]));
        beaten | only_if(deck.sheds_dead_weight & has_gap, dead_weight)
    }

    #[inline(always)]
    fn haunt_gaps(&mut self, deck: &Deck<N>) {
        let roaming = deck.movers & self.gather(|column| self.uncovered_ghosts(column));
        for (&cards, ghosts) in self.columns.iter().zip(&mut self.ghosts) {
            *ghosts |= only_if(cards == 0, roaming);
        }
    }

    #[inline(always)]
    fn tops(&self) -> Cards {
        self.gather(|column| top(self.columns[column]))
    }

    #[inline(always)]
    fn uncovered_ghosts(&self, column: usize) -> Cards {
        self.ghosts[column] & above(self.columns[column])
    }

    /// The uncovered ghosts of the other columns.
    #[inline(always)]
    fn ghosts_beside(&self, own: usize) -> Cards {
        self.gather(|column| only_if(column != own, self.uncovered_ghosts(column)))
    }

    #[inline(always)]
    fn gather(&self, of_column: impl Fn(usize) -> Cards) -> Cards {
        (0..N).fold(0, |cards, column| cards | of_column(column))
    }
}
