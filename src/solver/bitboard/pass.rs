//! The relaxed game as a search problem, for the best score or for the fewest fills.

use super::fold::Folder;
use super::late_fills::NextCard;
use super::live::LiveStates;
use super::lower_bound::lower_bound;
use super::movegen::MoveGen;
use super::piles::Piles;
use super::state::{DEFERRED, RelaxedState};
use crate::game::{Card, Dealing, Move, Rules};
use crate::solver::bfs::{Graph, Node, Path, SearchProblem, State};
use crate::solver::budget::{Halt, SearchResult};
use crate::solver::context::Context;
use crate::solver::line::replay;
use crate::solver::pruning::owed_fills::{self, owed};
use crate::solver::pruning::{folding, frozen_suits, late_fills};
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

/// A line that raised ghosts. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RelaxedLine {
    /// Its score, or its fills.
    pub value: u8,
    count: u32,
    pub raised: Bitboard,
}

/// One game. Its layers are the rounds of its schedule.
pub struct RelaxedSearch<P> {
    pub movegen: MoveGen<P>,
    pub fill_bounds: Option<FillBounds>,
    /// The best line so far that raised ghosts.
    pub best_with_ghosts: Option<RelaxedLine>,
    pub live: LiveStates<P>,
    /// Whether to fold. In a pass without ghosts that may lose a line, so such a pass proves
    /// nothing.
    folds: bool,
    folder: Folder<P>,
    first_bounded_round: Option<usize>,
    counts_owed_fills: bool,
    /// Under `dealing=gaps` lines differ in their deals too, so each counts as a fill.
    counts_deals: bool,
    defers_fills: bool,
}

impl<P: Piles> RelaxedSearch<P> {
    pub fn new(cpu: P::Cpu, ctx: &Context, rules: Rules, fill_bounds: Option<FillBounds>) -> Self {
        let (mut movegen, pruning) = (MoveGen::new(cpu, ctx.game, rules, ctx.pruning), ctx.pruning);
        let schedule = &movegen.layout.schedule;
        let first_bounded_round = frozen_suits::first_pruning_round(schedule, pruning.frozen_suits);
        movegen.discards_dead_weight &= fill_bounds.is_none();
        Self {
            folds: folding::is_needed(rules) && pruning.folding,
            live: LiveStates::new(),
            movegen,
            fill_bounds,
            best_with_ghosts: None,
            folder: Folder::new(),
            first_bounded_round,
            counts_owed_fills: pruning.owed_fills && owed_fills::holds(rules),
            counts_deals: fill_bounds.is_some() && rules.dealing == Dealing::Gaps,
            defers_fills: fill_bounds.is_some() && pruning.late_fills && late_fills::holds(rules),
        }
    }

    /// No line of the game leaves fewer cards than this.
    pub fn lower_bound(&self) -> u8 {
        let layout = &self.movegen.layout;
        let round = frozen_suits::first_root_round(&layout.schedule);
        if self.first_bounded_round.is_some() {
            lower_bound(P::splat(self.cpu(), 0), &self.movegen, round)
        } else {
            0
        }
    }

    /// Only lines with a lower score than this are of interest, or with fewer fills.
    pub fn cutoff(&self, ctx: &Context) -> u8 {
        self.fill_bounds.map_or(ctx.cutoff, |fill_bounds| fill_bounds.cutoff)
    }

    /// Whether a state may still be on a line with few enough fills.
    #[inline(always)]
    fn has_fills_to_spare(&self, state: &RelaxedState<P>, round: usize) -> bool {
        let Some(FillBounds { left, cutoff, .. }) = self.fill_bounds else { return true };
        let mut fills = state.fills as u8;
        if self.counts_owed_fills {
            fills += owed(
                state.piles.to_array().as_ref(),
                state.ghosts.union(),
                &self.movegen.layout,
                round,
                left,
            );
        }
        if self.counts_deals {
            let stock = self.movegen.layout.stocks[round].count_ones();
            fills += self.movegen.rules.fewest_deals(stock as usize) as u8;
        }
        fills < cutoff
    }
}

impl<P: Piles> SearchProblem for RelaxedSearch<P> {
    type State = RelaxedState<P>;
    type Cpu = P::Cpu;

    fn cpu(&self) -> P::Cpu {
        self.movegen.columns.cpu()
    }

    #[inline(always)]
    fn starts(&self) -> Vec<(usize, RelaxedState<P>)> {
        self.movegen.starts()
    }

    #[inline(always)]
    fn last_layer(&self) -> usize {
        self.movegen.layout.schedule.last_round()
    }

    /// Few cards, few aces on other cards, and few fills where they count.
    #[inline(always)]
    fn heuristic(&self, state: &RelaxedState<P>, _: usize) -> u32 {
        let aces =
            state.piles.to_array().as_ref().iter().map(|&pile| stacked(pile)).sum::<Bitboard>()
                & self.movegen.layout.aces;
        2 * (state.cards().count_ones() + aces.count_ones()) + 3 * state.fills
    }

    #[inline(always)]
    fn successors(
        &self,
        state: &RelaxedState<P>,
        round: usize,
        mut visit: impl FnMut(Move, RelaxedState<P>),
    ) {
        let (movegen, layout) = (&self.movegen, &self.movegen.layout);
        if movegen.leaves_ghosts {
            movegen.discards(
                state,
                #[inline(always)]
                |discard, after| {
                    let after = movegen.auto_discard(after, round);
                    if self.has_fills_to_spare(&after, round) {
                        visit(discard, after);
                    }
                },
            );
        }
        let next_card = NextCard::after(round, layout).filter(|_| self.defers_fills);
        let is_out_of_fills =
            self.fill_bounds.is_some_and(|fill_bounds| state.fills as u8 + 1 >= fill_bounds.cutoff);
        if is_out_of_fills || next_card.is_some_and(|card| card.goes_at_once(state, movegen)) {
            return;
        }
        movegen.fills(
            state,
            #[inline(always)]
            |fill, after| {
                let mut after = movegen.auto_discard(after, round);
                after.fills += u32::from(self.fill_bounds.is_some());
                if let Some(card) = next_card {
                    after.flags = DEFERRED * u32::from(card.can_defer(fill, state, &after, layout));
                }
                if !(after.flags == DEFERRED && movegen.gaps(&after) == 0)
                    && self.has_fills_to_spare(&after, round)
                {
                    visit(fill, after);
                }
            },
        );
    }

    #[inline(always)]
    fn prune(
        &mut self,
        nodes: &mut Vec<Node<RelaxedState<P>>>,
        graph: &mut Graph,
        round: usize,
        ctx: &mut Context,
    ) -> SearchResult {
        let left_cutoff = self.fill_bounds.map_or(ctx.cutoff, |fill_bounds| fill_bounds.left + 1);
        let is_bounded = self.first_bounded_round.is_some_and(|first| round >= first);
        let mut kept = 0;
        for at in 0..nodes.len() {
            let state = &nodes[at].state;
            if state.flags != DEFERRED
                && (self.movegen.leaves_ghosts || self.movegen.owed_sources(state) == 0)
                && !(is_bounded
                    && lower_bound(state.piles, &self.movegen, round + 1) >= left_cutoff)
                && self.live.admit(state, round)
            {
                if kept != at {
                    nodes[kept] = nodes[at];
                }
                kept += 1;
            }
        }
        nodes.truncate(kept);
        // So near the end, the bound leaves too little for folding to pay.
        if self.folds && !is_bounded {
            self.folder.fold(nodes, &self.movegen, graph, &mut ctx.budget)?;
        }
        if graph.is_whole() {
            graph.charge(self.live.add_dealt(nodes, round)?);
        } else {
            graph.give_up();
            self.live.forget_pass();
        }
        Ok(())
    }

    #[inline(always)]
    fn deals(
        &self,
        state: &RelaxedState<P>,
        round: usize,
        mut visit: impl FnMut(usize, Self::State),
    ) {
        self.movegen.deals(
            *state,
            round,
            #[inline(always)]
            |round, dealt| {
                let mut dealt = self.movegen.auto_discard(dealt, round);
                dealt.fills += u32::from(self.counts_deals);
                if self.has_fills_to_spare(&dealt, round) {
                    visit(round, dealt);
                }
            },
        );
    }

    #[inline(always)]
    fn visit_last(
        &mut self,
        Node { state, id, .. }: &Node<RelaxedState<P>>,
        ctx: &mut Context,
        path: &dyn Fn() -> Path,
    ) -> SearchResult {
        let value = match self.fill_bounds {
            None => self.movegen.left(state),
            Some(fill_bounds) if self.movegen.left(state) > fill_bounds.left => return Ok(()),
            Some(_) => state.fills as u8 + self.movegen.spreading_fills(state),
        };
        if value >= self.cutoff(ctx) {
            return Ok(());
        }
        if self.movegen.ending.is_some() && value <= ctx.best.left_min {
            return Err(Halt::Proven);
        }
        self.live.add_end(*id, value)?;
        if state.raised != 0 {
            let line =
                RelaxedLine { value, count: state.raised.count_ones(), raised: state.raised };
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
