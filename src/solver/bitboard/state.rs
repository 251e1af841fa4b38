//! A state of the [relaxed game](crate::solver::pruning::folding).

use super::piles::Piles;
use crate::solver::bfs::State;
use crate::solver::schedule::{Bitboard, above};

/// The cards and the ghosts of each pile. Aligned as its vectors are, it would be a third larger as a
/// node, and 5% slower.
#[derive(Clone, Copy)]
#[repr(C, packed(16))]
pub struct RelaxedState<P> {
    pub piles: P,
    pub ghosts: P,
    /// The ghosts that the line to here has needed. If there are none, it is a real line.
    pub raised: Bitboard,
    /// The fills of the line to here. They are counted only in the search for the shortest line.
    pub fills: u32,
    /// Any of [`DEFERRED`] and [`SORTED`].
    pub flags: u32,
}

/// Its last fill is also tried after the deal, so the state need not be dealt on.
pub const DEFERRED: u32 = 1;
/// The state stands for its columns in every order.
pub const SORTED: u32 = 2;

impl<P: Piles> RelaxedState<P> {
    #[inline(always)]
    pub fn new(piles: P, ghosts: P) -> Self {
        Self { piles, ghosts, raised: 0, fills: 0, flags: 0 }
    }

    /// The ghosts that no card lies on.
    #[inline(always)]
    pub fn uncovered_ghosts(&self) -> P {
        self.ghosts & self.piles.above()
    }

    /// This state without `card` of `pile`, and all that lie on it. The ghosts above it die.
    #[inline(always)]
    pub fn without(&self, card: Bitboard, pile: usize) -> Self {
        let staying = (!P::splat(self.piles.cpu(), 0)).with(1 << pile, !(card | above(card)));
        Self { piles: self.piles & staying, ghosts: self.ghosts & staying, ..*self }
    }

    /// This state with a ghost raised to be the top of `column`. The ghosts above it die. Only
    /// a stand-in can be on the table already, and is then taken from there.
    #[inline(always)]
    pub fn with_raised(&self, ghost: Bitboard, column: usize) -> Self {
        let Self { piles, ghosts, .. } = self.without(ghost, column);
        let (piles, raised) =
            ((piles & !ghost).with(1 << column, piles | ghost), self.raised | ghost);
        Self { piles, ghosts: ghosts & !ghost, raised, ..*self }
    }

    /// This state with some `cards` and `ghosts` moved into an empty pile, whose own ghosts die.
    #[inline(always)]
    pub fn filling(&self, pile: usize, cards: Bitboard, ghosts: Bitboard) -> Self {
        let (piles, ghosts) =
            (self.piles.with(1 << pile, cards), self.ghosts.with(1 << pile, ghosts));
        Self { piles, ghosts, ..*self }
    }

    #[inline(always)]
    pub fn swap(&mut self, one: usize, other: usize) {
        let Self { mut piles, mut ghosts, .. } = *self;
        piles.as_mut_slice().swap(one, other);
        ghosts.as_mut_slice().swap(one, other);
        *self = Self { piles, ghosts, ..*self };
    }

    /// This state with its first `count` piles sorted, which stands for them in every order.
    #[inline(always)]
    pub fn sorted(mut self, count: usize) -> Self {
        for at in 1..count {
            for other in 0..at {
                if self.piles.pile(other) < self.piles.pile(at) {
                    self.swap(other, at);
                }
            }
        }
        Self { flags: SORTED, ..self }
    }
}

impl<P: Piles> State for RelaxedState<P> {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let mix =
            |hash: u64, cards: &u64| hash.rotate_left(13).wrapping_mul(3).wrapping_add(*cards);
        let product =
            u128::from(self.piles.to_array().as_ref().iter().fold(0, mix)) * 0x9E37_79B9_7F4A_7C15;
        (product >> 64) as u64 ^ product as u64
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        (self.piles ^ other.piles).filled() == 0 && (self.flags ^ other.flags) & SORTED == 0
    }

    #[inline(always)]
    fn cards(&self) -> Bitboard {
        self.piles.union()
    }

    #[inline(always)]
    fn cost(&self) -> u32 {
        self.fills << 8 | self.raised.count_ones()
    }

    #[inline(always)]
    fn merge(&mut self, other: &Self) -> bool {
        let new = other.ghosts & !self.ghosts;
        self.ghosts = self.ghosts | new;
        new.filled() != 0
    }
}
