//! Move generation on a relaxed state: the automatic discards, and the moves to branch on.

use super::state::{RelaxedState, single_cards, union};
use crate::bits::ones;
use crate::game::{FillRule, Move, Rules, SUITS};
use crate::solver::bfs::State;
use crate::solver::budget::SearchResult;
use crate::solver::context::Context;
use crate::solver::pruning::{dead_weight, idle_rounds, spent_cards};
use crate::solver::schedule::{BitLayout, Bitboard, Schedule, only_if};

/// The move generator of one game, for up to `N` columns. Any beyond those of the rules stay empty.
pub struct MoveGen<const N: usize> {
    pub layout: BitLayout<N>,
    pub rules: Rules,
    /// Whether in this pass a discard leaves a ghost.
    pub leaves_ghosts: bool,
    /// The cards whose discard is a real choice. They leave no ghost.
    pub branched: Bitboard,
    pub discards_dead_weight: bool,
    forgets_spent_cards: bool,
    /// The cards that may fill a gap.
    movers: Bitboard,
}

impl<const N: usize> MoveGen<N> {
    pub fn new(ctx: &Context) -> Self {
        let (rules, pruning) = (ctx.game.view().rules(), ctx.pruning);
        let is_idle = idle_rounds::test(rules, pruning.idle_rounds);
        let layout = BitLayout::new(Schedule::new(ctx.game, rules, is_idle));
        let movers = match rules.fill {
            FillRule::Any => Bitboard::MAX,
            FillRule::Aces => layout.aces,
            FillRule::None => 0,
            FillRule::Stacks => unreachable!("this engine does not support stacks"),
        };
        Self {
            layout,
            rules,
            leaves_ghosts: false,
            branched: 0,
            discards_dead_weight: pruning.dead_weight && dead_weight::holds(rules),
            forgets_spent_cards: pruning.spent_cards && spent_cards::holds(rules),
            movers,
        }
    }

    /// A bit for each gap.
    #[inline(always)]
    pub fn gaps(&self, state: &RelaxedState<N>) -> u64 {
        let empty = union::<N>(|column| u64::from(state.columns[column] == 0) << column);
        empty & ((1 << self.rules.columns) - 1)
    }

    /// The tops that can be discarded.
    #[inline(always)]
    fn beaten(&self, state: &RelaxedState<N>) -> Bitboard {
        let across = union::<N>(|column| state.top(column))
            & union::<N>(|column| self.layout.lower(state.columns[column]));
        if self.rules.beneath { across | self.dead_weight(state) } else { across }
    }

    /// The tops that lie on a higher card of their suit.
    #[inline(always)]
    fn dead_weight(&self, state: &RelaxedState<N>) -> Bitboard {
        union::<N>(|column| state.top(column) & self.layout.lower(state.covered(column)))
    }

    /// Those of `cards` that are not [spent](spent_cards), so that keeping them might help.
    #[inline(always)]
    fn unspent(&self, cards: Bitboard, state: &RelaxedState<N>, round: usize) -> Bitboard {
        if !self.forgets_spent_cards {
            return cards;
        }
        let remaining = state.cards() | state.all_ghosts() | self.layout.stocks[round];
        let unspent = |card| only_if(self.layout.lower(card) & remaining != 0, card);
        single_cards(cards).fold(0, |cards, card| cards | unspent(card))
    }

    /// The branched cards on the table that are not spent. No fold may take them away.
    #[inline(always)]
    pub fn needed(&self, state: &RelaxedState<N>, round: usize) -> Bitboard {
        self.unspent(state.cards() & self.branched, state, round)
    }

    /// Discards the beaten cards and, given a gap, the dead weight; but branched cards stay unless
    /// they are spent. Then lets each uncovered ghost into every gap that its card could fill.
    #[inline(always)]
    pub fn auto_discard(&self, state: &mut RelaxedState<N>, round: usize) {
        let mut staying = 0;
        loop {
            let mut going = self.beaten(state) & !staying;
            if going == 0 && self.discards_dead_weight && self.gaps(state) != 0 {
                going = self.dead_weight(state) & !staying;
            }
            if going == 0 {
                break;
            }
            let unspent = if self.leaves_ghosts { self.unspent(going, state, round) } else { 0 };
            staying |= unspent & self.branched;
            for (cards, ghosts) in state.columns.iter_mut().zip(&mut state.ghosts) {
                let gone = *cards & going & !staying;
                *cards ^= gone;
                *ghosts |= gone & unspent;
            }
        }
        if self.leaves_ghosts {
            let roaming = self.movers & union::<N>(|column| state.uncovered_ghosts(column));
            for (column, (&cards, ghosts)) in
                state.columns.iter().zip(&mut state.ghosts).enumerate()
            {
                *ghosts |= only_if((cards == 0) & (column < self.rules.columns), roaming);
            }
        }
    }

    /// Calls `visit` with each discard that needs a branch, because its card is branched or only a
    /// ghost beats it. `visit` gets the successor before its automatic discards.
    #[inline(always)]
    pub fn discards(&self, state: &RelaxedState<N>, mut visit: impl FnMut(Move, RelaxedState<N>)) {
        let (beaten, ghosts) = (self.beaten(state), union::<N>(|at| state.uncovered_ghosts(at)));
        let beneath = |from: usize| only_if(self.rules.beneath, state.ghosts[from]);
        let may_go = |from: usize| {
            state.top(from) & beaten
                | self.layout.higher(state.columns[from]) & (ghosts | beneath(from))
        };
        for from in ones(union::<N>(|from| u64::from(may_go(from) != 0) << from)) {
            let (card, lifted) = (state.top(from), state.without_top(from));
            let discard = Move::Discard(self.layout.card(card));
            if card & beaten != 0 {
                visit(discard, lifted);
                continue;
            }
            for column in (0..N).filter(|&column| column != from || self.rules.beneath) {
                for ghost in
                    single_cards(lifted.uncovered_ghosts(column) & self.layout.higher(card))
                {
                    visit(discard, lifted.with_raised(ghost, column));
                }
            }
        }
    }

    /// Calls `visit` with each fill, and the successor before its automatic discards.
    #[inline(always)]
    pub fn fills(&self, state: &RelaxedState<N>, mut visit: impl FnMut(Move, RelaxedState<N>)) {
        let gaps = self.gaps(state);
        if gaps == 0 {
            return;
        }
        for from in ones(union::<N>(|from| u64::from(state.top(from) & self.movers != 0) << from)) {
            let (card, lifted) = (state.top(from), state.without_top(from));
            let is_free = self.rules.lone_moves || lifted.columns[from] != 0;
            // A lone card that may not move needs a ghost raised under it, so each ghost gives a
            // move.
            for prop in single_cards(if is_free { card } else { lifted.ghosts[from] }) {
                let propped = if is_free { lifted } else { lifted.with_raised(prop, from) };
                for gap in ones(gaps) {
                    let fill = Move::Fill(self.layout.card(card), gap as u8);
                    // The ghosts in the gap die.
                    visit(fill, propped.with(gap, card, 0));
                }
            }
        }
    }

    /// A bit for each column whose top would have to fill a gap before the deal.
    #[inline(always)]
    pub fn owed_sources(&self, state: &RelaxedState<N>) -> u64 {
        let owes =
            |column: usize| (state.covered(column) != 0) & (state.top(column) & self.movers != 0);
        if self.rules.must_fill && self.gaps(state) != 0 {
            union::<N>(|column| u64::from(owes(column)) << column)
        } else {
            0
        }
    }

    /// Calls `visit` with each way to raise ghosts so that `must_fill` allows the deal: one in each
    /// gap, or one that cannot move on top of each card that can.
    pub fn raise_to_deal(
        &self,
        state: &RelaxedState<N>,
        visit: &mut impl FnMut(RelaxedState<N>) -> SearchResult,
    ) -> SearchResult {
        state.raise_on_each(self.gaps(state), Bitboard::MAX, visit)?;
        state.raise_on_each(self.owed_sources(state), !self.movers, visit)
    }

    /// The fills that [spread the aces](crate::game::View::spreading_fill) if the game ends here.
    pub fn spreading_fills(&self, state: &RelaxedState<N>) -> u8 {
        let used = self.rules.columns - self.gaps(state).count_ones() as usize;
        let spreads = self.rules.spreads_aces() && state.left() == 0;
        if spreads { (SUITS - used) as u8 } else { 0 }
    }
}
