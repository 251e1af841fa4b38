//! The relaxed game as a search problem, for the best score or for the fewest fills.

use super::fold::Folder;
use super::late_fills::NextCard;
use super::lower_bound::lower_bound;
use super::movegen::MoveGen;
use super::state::{RelaxedState, union};
use crate::game::{Card, Move};
use crate::solver::alloc::reserve;
use crate::solver::bfs::{Node, Path, SearchProblem, State};
use crate::solver::budget::{Halt, SearchResult};
use crate::solver::context::Context;
use crate::solver::line::replay;
use crate::solver::pruning::owed_fills::{self, owed};
use crate::solver::pruning::{frozen_suits, late_fills};
use crate::solver::schedule::{Bitboard, stacked};

/// The bounds of a search for the shortest line.
#[derive(Clone, Copy)]
pub struct FillBounds {
    /// The score to reach.
    pub left: u8,
    /// Only lines with fewer fills than this are of interest.
    pub cutoff: u8,
    /// No line has fewer fills than this.
    pub lower_bound: u8,
}

/// One game for up to `N` columns. Its layers are the rounds of its schedule.
pub struct RelaxedSearch<const N: usize> {
    pub movegen: MoveGen<N>,
    pub fill_bounds: Option<FillBounds>,
    /// The best line so far that raised ghosts: its score or its fills, the number of ghosts, and
    /// which.
    pub best_with_ghosts: Option<(u8, u32, Bitboard)>,
    /// Whether to fold. In a pass without ghosts that may lose a line, so such a pass proves
    /// nothing.
    folds: bool,
    folder: Folder,
    first_bounded_round: Option<usize>,
    counts_owed_fills: bool,
    defers_fills: bool,
}

impl<const N: usize> RelaxedSearch<N> {
    pub fn new(ctx: &Context, fill_bounds: Option<FillBounds>) -> Self {
        let (mut movegen, pruning) = (MoveGen::new(ctx), ctx.pruning);
        let (rules, schedule) = (movegen.rules, &movegen.layout.schedule);
        let first_bounded_round = frozen_suits::first_pruning_round(schedule, pruning.frozen_suits);
        movegen.discards_dead_weight &= fill_bounds.is_none();
        Self {
            folds: !rules.must_discard && pruning.folding,
            movegen,
            fill_bounds,
            best_with_ghosts: None,
            folder: Folder::default(),
            first_bounded_round,
            counts_owed_fills: pruning.owed_fills && owed_fills::holds(rules),
            defers_fills: fill_bounds.is_some() && pruning.late_fills && late_fills::holds(rules),
        }
    }

    /// No line of the game leaves fewer cards than this.
    pub fn lower_bound(&self) -> u8 {
        let layout = &self.movegen.layout;
        let round = frozen_suits::first_root_round(&layout.schedule);
        if self.first_bounded_round.is_some() { lower_bound([0; N], layout, round) } else { 0 }
    }

    /// Only lines with a lower score than this are of interest, or with fewer fills.
    pub fn cutoff(&self, ctx: &Context) -> u8 {
        self.fill_bounds.map_or(ctx.cutoff, |fill_bounds| fill_bounds.cutoff)
    }

    /// Whether a state may still be on a line with few enough fills.
    #[inline(always)]
    fn has_fills_to_spare(&self, state: &RelaxedState<N>, round: usize) -> bool {
        let Some(FillBounds { left, cutoff, .. }) = self.fill_bounds else { return true };
        let mut fills = state.fills;
        if self.counts_owed_fills {
            fills += owed(&state.columns, state.all_ghosts(), &self.movegen.layout, round, left);
        }
        fills < cutoff
    }

    #[inline(always)]
    fn dealt(&self, mut state: RelaxedState<N>, round: usize) -> RelaxedState<N> {
        for (cards, laid) in state.columns.iter_mut().zip(&self.movegen.layout.laid[round]) {
            *cards |= laid;
        }
        self.movegen.auto_discard(&mut state, round);
        state
    }
}

impl<const N: usize> SearchProblem for RelaxedSearch<N> {
    type State = RelaxedState<N>;

    fn start(&self) -> RelaxedState<N> {
        let (columns, ghosts) = ([0; N], [0; N]);
        self.dealt(RelaxedState { columns, ghosts, raised: 0, fills: 0, is_deferred: false }, 0)
    }

    #[inline(always)]
    fn last_layer(&self) -> usize {
        self.movegen.layout.schedule.last_round()
    }

    /// Few cards, few aces on other cards, and few fills where they count.
    #[inline(always)]
    fn heuristic(&self, state: &RelaxedState<N>, _: usize) -> u32 {
        let aces = union::<N>(|column| stacked(state.columns[column])) & self.movegen.layout.aces;
        2 * (state.cards().count_ones() + aces.count_ones()) + 3 * u32::from(state.fills)
    }

    #[inline(always)]
    fn successors(
        &self,
        state: &RelaxedState<N>,
        round: usize,
        found: &mut Vec<(Move, RelaxedState<N>)>,
    ) {
        let (movegen, layout) = (&self.movegen, &self.movegen.layout);
        if movegen.leaves_ghosts {
            movegen.discards(
                state,
                #[inline(always)]
                |discard, mut after| {
                    movegen.auto_discard(&mut after, round);
                    if self.has_fills_to_spare(&after, round) {
                        found.push((discard, after));
                    }
                },
            );
        }
        let next_card = NextCard::after(round, layout).filter(|_| self.defers_fills);
        let is_out_of_fills =
            self.fill_bounds.is_some_and(|fill_bounds| state.fills + 1 >= fill_bounds.cutoff);
        if is_out_of_fills || next_card.is_some_and(|card| card.goes_at_once(state, layout)) {
            return;
        }
        movegen.fills(
            state,
            #[inline(always)]
            |fill, mut after| {
                movegen.auto_discard(&mut after, round);
                after.fills += u8::from(self.fill_bounds.is_some());
                after.is_deferred =
                    next_card.is_some_and(|card| card.can_defer(fill, state, &after, layout));
                if !(after.is_deferred && movegen.gaps(&after) == 0)
                    && self.has_fills_to_spare(&after, round)
                {
                    found.push((fill, after));
                }
            },
        );
    }

    #[inline(always)]
    fn prune(
        &mut self,
        nodes: &mut Vec<Node<RelaxedState<N>>>,
        round: usize,
        max_states: usize,
        ctx: &mut Context,
    ) -> SearchResult<bool> {
        let budget = &mut ctx.budget;
        let left_cutoff = self.fill_bounds.map_or(ctx.cutoff, |fill_bounds| fill_bounds.left + 1);
        let is_bounded = self.first_bounded_round.is_some_and(|first| round >= first);
        let (mut kept, mut at) = (0, 0);
        while let Some(&node) = nodes.get(at) {
            at += 1;
            let state = &node.state;
            if state.is_deferred
                || is_bounded
                    && lower_bound(state.columns, &self.movegen.layout, round + 1) >= left_cutoff
            {
                continue;
            }
            if self.movegen.owed_sources(state) == 0 {
                nodes[kept] = node;
                kept += 1;
            } else if self.movegen.leaves_ghosts {
                self.movegen.raise_to_deal(state, &mut |raised| {
                    reserve(nodes, 1)?;
                    nodes.push(Node { state: raised, ..node });
                    budget.spend(1)
                })?;
                if nodes.len() > max_states {
                    return Ok(false);
                }
            }
        }
        nodes.truncate(kept);
        if self.folds {
            self.folder.fold(nodes, &self.movegen, round, budget)?;
        }
        Ok(true)
    }

    #[inline(always)]
    fn deal(&self, state: &RelaxedState<N>, round: usize) -> Option<(usize, RelaxedState<N>)> {
        let dealt = self.dealt(*state, round + 1);
        self.has_fills_to_spare(&dealt, round + 1).then_some((round + 1, dealt))
    }

    #[inline(always)]
    fn visit_last(
        &mut self,
        state: &RelaxedState<N>,
        ctx: &mut Context,
        path: &dyn Fn() -> Path,
    ) -> SearchResult {
        let value = match self.fill_bounds {
            None => state.left(),
            Some(fill_bounds) if state.left() > fill_bounds.left => return Ok(()),
            Some(_) => state.fills + self.movegen.spreading_fills(state),
        };
        if value >= self.cutoff(ctx) {
            return Ok(());
        }
        if state.raised != 0 {
            let line = (value, state.raised.count_ones(), state.raised);
            self.best_with_ghosts = Some(self.best_with_ghosts.map_or(line, |best| best.min(line)));
            return Ok(());
        }
        let layout = &self.movegen.layout;
        let stays = |card: Card, cards| layout.bits[card.index()] & cards != 0;
        let deals = layout.schedule.rounds.iter().map(|round| round.deals);
        let line = |game: &_| replay(game, &path(), deals, stays);
        let Some(fill_bounds) = &mut self.fill_bounds else {
            ctx.record_line(value, line);
            return ctx.halt_if_done();
        };
        (fill_bounds.cutoff, ctx.best.moves) = (value, line(ctx.game));
        if value <= fill_bounds.lower_bound { Err(Halt::Proven) } else { Ok(()) }
    }
}
