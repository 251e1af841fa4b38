//! The two games that the search for the shortest line plays: the real one, and its shadow.

use crate::solver::board::Board;
use crate::solver::deck::{Cards, Deck, top};
use crate::solver::ghosts::Shadow;
use crate::solver::turn::Turn;

/// A table of either game. The deck's branched cards are the only ones that may stay when beaten.
pub trait Walker<const N: usize>: Copy {
    const EMPTY: Self;
    const HAS_GHOSTS: bool;

    fn board(&self) -> Board<N>;
    fn ghosts(&self) -> Cards;
    /// Calls `visit` with each discard that needs a branch, and the ghosts that it would raise.
    fn discards(&self, deck: &Deck<N>, visit: impl FnMut(Turn, Cards));
    /// Makes a turn, and the discards that need no branch.
    fn play(&mut self, turn: Turn, raised: Cards, deck: &Deck<N>, round: usize);
    /// Tells whether this table can do anything that an equal `known` one cannot. If so, it takes
    /// on all that that one can.
    fn outdoes(&mut self, known: &Self) -> bool;
}

impl<const N: usize> Walker<N> for Board<N> {
    const EMPTY: Self = Self::EMPTY;
    const HAS_GHOSTS: bool = false;

    #[inline(always)]
    fn board(&self) -> Self {
        *self
    }

    #[inline(always)]
    fn ghosts(&self) -> Cards {
        0
    }

    #[inline(always)]
    fn discards(&self, deck: &Deck<N>, mut visit: impl FnMut(Turn, Cards)) {
        let beaten = self.beaten(deck);
        for from in (0..N).filter(|&from| top(self.0[from]) & beaten != 0) {
            visit(Turn::Discard { from: from as u8 }, 0);
        }
    }

    #[inline(always)]
    fn play(&mut self, turn: Turn, _: Cards, deck: &Deck<N>, round: usize) {
        self.make(turn, deck, round);
        self.settle(deck, deck.branched);
    }

    #[inline(always)]
    fn outdoes(&mut self, _: &Self) -> bool {
        false
    }
}

/// A shadow, and the ghosts that could have been raised on the way to it.
#[derive(Clone, Copy)]
pub struct Haunted<const N: usize> {
    shadow: Shadow<N>,
    pub raised: Cards,
}

impl<const N: usize> Walker<N> for Haunted<N> {
    const EMPTY: Self = Self { shadow: Shadow::EMPTY, raised: 0 };
    const HAS_GHOSTS: bool = true;

    #[inline(always)]
    fn board(&self) -> Board<N> {
        Board(self.shadow.columns)
    }

    #[inline(always)]
    fn ghosts(&self) -> Cards {
        self.shadow.ghosts()
    }

    #[inline(always)]
    fn discards(&self, deck: &Deck<N>, visit: impl FnMut(Turn, Cards)) {
        self.shadow.discards(deck, visit);
    }

    #[inline(always)]
    fn play(&mut self, turn: Turn, raised: Cards, deck: &Deck<N>, round: usize) {
        self.shadow.play(turn, deck, round, 0);
        self.raised |= raised;
    }

    #[inline(always)]
    fn outdoes(&mut self, known: &Self) -> bool {
        let mut both = known.shadow;
        let is_more = both.merge(&self.shadow);
        self.shadow = both;
        is_more
    }
}
