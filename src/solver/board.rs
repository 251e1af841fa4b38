//! One table as a set of cards for each column: the quickest form for following a single line.

use super::deck::{Cards, Deck, only_if, top};
use super::turn::Turn;
use crate::SUITS;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board<const N: usize>(pub [Cards; N]);

impl<const N: usize> Board<N> {
    /// Before the "deal" of round 0, which lays the starting position.
    pub const EMPTY: Self = Self([0; N]);

    #[inline(always)]
    pub fn cards(&self) -> Cards {
        self.gather(|column| column)
    }

    /// The score, once the stock is empty.
    pub fn left(&self) -> u8 {
        self.cards().count_ones() as u8 - SUITS as u8
    }

    #[inline(always)]
    pub fn has_gap(&self) -> bool {
        self.0.iter().fold(false, |gap, &column| gap | (column == 0))
    }

    /// The tops that can be discarded.
    #[inline(always)]
    pub fn beaten(&self, deck: &Deck<N>) -> Cards {
        self.gather(top) & self.gather(|column| deck.lower(column))
    }

    /// The tops that may move, given a gap.
    #[inline(always)]
    pub fn movers(&self, deck: &Deck<N>) -> Cards {
        deck.movers & if deck.layout.rules.lone_moves { self.gather(top) } else { self.covering() }
    }

    #[inline(always)]
    pub fn may_deal(&self, deck: &Deck<N>) -> bool {
        let owes_a_fill = || self.has_gap() && self.covering() & deck.movers != 0;
        !(deck.layout.rules.must_fill && owes_a_fill())
    }

    /// The fills that [spread the aces](crate::Table::spreading_fill) if the game ends here.
    pub fn spreading_fills(&self, deck: &Deck<N>) -> u8 {
        let used = self.0.iter().filter(|&&column| column != 0).count();
        if deck.layout.rules.spreads_aces() && self.left() == 0 { (SUITS - used) as u8 } else { 0 }
    }

    /// Makes a turn of `round`, or the deal that starts it.
    #[inline(always)]
    pub fn make(&mut self, turn: Turn, deck: &Deck<N>, round: usize) {
        match turn {
            Turn::Deal => {
                for (column, laid) in self.0.iter_mut().zip(deck.layout.rounds[round].laid) {
                    *column |= laid as Cards;
                }
            }
            Turn::Discard { from } => self.remove(top(self.0[usize::from(from)])),
            Turn::Fill { from, gap } => {
                let card = top(self.0[usize::from(from)]);
                self.remove(card);
                for (at, column) in self.0.iter_mut().enumerate() {
                    *column |= only_if(at == usize::from(gap), card);
                }
            }
        }
    }

    /// Discards every beaten card that is not `staying`, and those that this uncovers.
    #[inline(always)]
    pub fn settle(&mut self, deck: &Deck<N>, staying: Cards) {
        while let going @ 1.. = self.beaten(deck) & !staying {
            self.remove(going);
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, cards: Cards) {
        self.0.iter_mut().for_each(|column| *column &= !cards);
    }

    /// The tops that lie on a card.
    #[inline(always)]
    fn covering(&self) -> Cards {
        self.gather(|column| only_if(column != top(column), top(column)))
    }

    #[inline(always)]
    pub fn gather(&self, of_column: impl Fn(Cards) -> Cards) -> Cards {
        self.0.iter().fold(0, |cards, &column| cards | of_column(column))
    }
}
