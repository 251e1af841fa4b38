//! A state of the [relaxed game](crate::solver::pruning::folding).

use std::array::from_fn;
use std::hint::select_unpredictable;

use crate::bits::ones;
use crate::game::SUITS;
use crate::solver::bfs::State;
use crate::solver::budget::SearchResult;
use crate::solver::schedule::{Bitboard, above, top};

/// A bitboard of cards and one of ghosts for each column.
#[derive(Clone, Copy)]
pub struct RelaxedState<const N: usize> {
    pub columns: [Bitboard; N],
    pub ghosts: [Bitboard; N],
    /// The ghosts that the line to here has needed. If there are none, it is a real line.
    pub raised: Bitboard,
    /// The fills of the line to here. They are counted only in the search for the shortest line.
    pub fills: u8,
    /// Whether its last fill is also tried after the deal, so that this state need not be dealt on.
    pub is_deferred: bool,
}

impl<const N: usize> RelaxedState<N> {
    /// The score, once the stock is empty.
    #[inline(always)]
    pub fn left(&self) -> u8 {
        self.cards().count_ones() as u8 - SUITS as u8
    }

    #[inline(always)]
    pub fn all_ghosts(&self) -> Bitboard {
        union::<N>(|column| self.ghosts[column])
    }

    #[inline(always)]
    pub fn top(&self, column: usize) -> Bitboard {
        top(self.columns[column])
    }

    /// The cards under the top of `column`.
    #[inline(always)]
    pub fn covered(&self, column: usize) -> Bitboard {
        self.columns[column] & self.columns[column].wrapping_sub(1)
    }

    /// The ghosts of `column` that no card lies on.
    #[inline(always)]
    pub fn uncovered_ghosts(&self, column: usize) -> Bitboard {
        self.ghosts[column] & above(self.columns[column])
    }

    /// This state without the top of `column`. The ghosts above that card die.
    #[inline(always)]
    pub fn without_top(&self, column: usize) -> Self {
        let card = self.top(column);
        self.with(column, self.columns[column] ^ card, self.ghosts[column] & !above(card))
    }

    /// This state with a ghost raised to be the top of `column`.
    #[inline(always)]
    pub fn with_raised(&self, ghost: Bitboard, column: usize) -> Self {
        let raised =
            self.with(column, self.columns[column] | ghost, self.ghosts[column] & !above(ghost));
        Self {
            ghosts: from_fn(|at| raised.ghosts[at] & !ghost),
            raised: self.raised | ghost,
            ..raised
        }
    }

    /// This state with one column replaced. Every column is written, so that all stay in registers.
    #[inline(always)]
    pub fn with(&self, column: usize, cards: Bitboard, ghosts: Bitboard) -> Self {
        let replace = |old: &[Bitboard; N], new| {
            from_fn(|at| select_unpredictable(at == column, new, old[at]))
        };
        Self {
            columns: replace(&self.columns, cards),
            ghosts: replace(&self.ghosts, ghosts),
            ..*self
        }
    }

    /// Calls `visit` with each way to raise one of `ghosts` on each of `columns`, which is a bit
    /// set.
    pub fn raise_on_each(
        &self,
        columns: u64,
        ghosts: Bitboard,
        visit: &mut impl FnMut(Self) -> SearchResult,
    ) -> SearchResult {
        let Some(column) = ones(columns).next() else { return visit(*self) };
        single_cards(self.uncovered_ghosts(column) & ghosts).try_for_each(|ghost| {
            self.with_raised(ghost, column).raise_on_each(columns & (columns - 1), ghosts, visit)
        })
    }
}

impl<const N: usize> State for RelaxedState<N> {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let mix =
            |hash: u64, cards: &u64| hash.rotate_left(13).wrapping_mul(3).wrapping_add(*cards);
        let product = u128::from(self.columns.iter().fold(0, mix)) * 0x9E37_79B9_7F4A_7C15;
        (product >> 64) as u64 ^ product as u64
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        union::<N>(|column| self.columns[column] ^ other.columns[column]) == 0
    }

    #[inline(always)]
    fn cards(&self) -> Bitboard {
        union::<N>(|column| self.columns[column])
    }

    #[inline(always)]
    fn cost(&self) -> u32 {
        u32::from(self.fills) << 8 | self.raised.count_ones()
    }

    #[inline(always)]
    fn merge(&mut self, other: &Self) -> bool {
        let new = union::<N>(|column| other.ghosts[column] & !self.ghosts[column]);
        self.ghosts = from_fn(|column| self.ghosts[column] | other.ghosts[column]);
        new != 0
    }
}

/// The union of a set of cards over the `N` columns.
#[inline(always)]
pub fn union<const N: usize>(of_column: impl Fn(usize) -> Bitboard) -> Bitboard {
    (0..N).fold(0, |cards, column| cards | of_column(column))
}

/// Each card of a set, as a set of its own.
#[inline(always)]
pub fn single_cards(cards: Bitboard) -> impl Iterator<Item = Bitboard> {
    ones(cards).map(|bit| 1 << bit)
}
