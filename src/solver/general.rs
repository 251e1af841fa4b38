//! The general engine, which is exact for any rules because it asks a [`View`] for the legal moves.
//!
//! Ever wider beams look for a good line, and then every line is searched.

use std::hash::BuildHasher;
use std::iter::{once, repeat, successors};

use fearless_simd::Fallback;
use rustc_hash::FxBuildHasher;

use super::bfs::{LayeredBfs, Node, Path, SearchProblem, State};
use super::budget::SearchResult;
use super::context::Context;
use super::line::replay;
use super::pruning::eager_discards;
use super::pruning::spent_cards::unspent;
use crate::game::{Card, CardSet, Game, Move, Position, Rules, View};

/// Records in `ctx` the best line below its cutoff, if there is one, in about `limit` bytes.
pub fn search(ctx: &mut Context, limit: usize) -> SearchResult {
    run(ctx, limit, None)
}

/// Replaces the line in `ctx` with one that is as good and has the fewest moves.
pub fn shorten(ctx: &mut Context, limit: usize) -> SearchResult {
    run(ctx, limit, Some((ctx.best.left_max, ctx.best.moves.len())))
}

fn run(ctx: &mut Context, limit: usize, to_beat: Option<(u8, usize)>) -> SearchResult {
    let (game, rules, stock) = (ctx.game, ctx.game.view().rules(), ctx.game.stock());
    let unseen = (0..=stock.len()).map(|dealt| stock[dealt..].iter().copied().collect());
    let first_eager_layer = eager_discards::first_round(rules, stock.len())
        .filter(|_| ctx.pruning.eager_discards)
        .unwrap_or(usize::MAX);
    let problem = GeneralSearch {
        game,
        rules,
        unseen: unseen.collect(),
        first_eager_layer,
        may_decline: true,
        forgets_spent_cards: ctx.pruning.spent_cards,
        to_beat,
    };
    let mut bfs = LayeredBfs::new(problem, limit);
    let widest = if ctx.pruning.beams { bfs.widest() } else { 0 };
    // A beam that declines no discard is not crowded by the many ways to keep a card, so it goes
    // first.
    let mut tries_eager_beam = first_eager_layer > 0;
    for width in successors(Some(2), |width| Some(4 * width)).take_while(|&width| width <= widest) {
        if tries_eager_beam {
            bfs.problem.may_decline = false;
            tries_eager_beam = !bfs.run(Some(width), ctx)?;
            bfs.problem.may_decline = true;
        }
        if (!tries_eager_beam || width > 100) && bfs.run(Some(width), ctx)? {
            return Ok(());
        }
    }
    bfs.run(None, ctx).map(drop)
}

#[derive(Clone, Copy)]
struct GeneralState {
    position: Position,
    cards: CardSet,
    /// The moves so far. They are counted only in the search for the shortest line.
    moves: u16,
}

impl State for GeneralState {
    #[inline(always)]
    fn hash(&self) -> u64 {
        FxBuildHasher.hash_one(self.position)
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        self.position == other.position
    }

    #[inline(always)]
    fn cards(&self) -> u64 {
        self.cards.bits()
    }

    #[inline(always)]
    fn cost(&self) -> u32 {
        self.moves.into()
    }
}

/// One game as a search problem. A layer's number is how many cards of the stock have been dealt.
struct GeneralSearch<'a> {
    game: &'a Game,
    rules: Rules,
    unseen: Vec<CardSet>,
    /// The first layer from which it costs nothing to make each discard at once.
    first_eager_layer: usize,
    /// Whether to branch on declining a discard in the layers before `first_eager_layer`.
    may_decline: bool,
    forgets_spent_cards: bool,
    /// For the shortest line: the score to reach, and the number of moves to beat.
    to_beat: Option<(u8, usize)>,
}

impl GeneralSearch<'_> {
    #[inline(always)]
    fn view(&self, state: &GeneralState, layer: usize) -> View {
        View::of(self.rules, state.position, self.unseen[layer])
    }

    /// The state of `view` after its automatic discards. `cards` are those on its table, and
    /// `moves` led there. It is `None` if the line is already too long to be the shortest.
    #[inline(always)]
    fn state_of(
        &self,
        mut view: View,
        layer: usize,
        mut cards: CardSet,
        mut moves: u16,
    ) -> Option<GeneralState> {
        let kept = match layer {
            _ if !self.may_decline || layer >= self.first_eager_layer => Some(CardSet::EMPTY),
            _ => (self.forgets_spent_cards && layer == self.last_layer()).then(|| unspent(cards)),
        };
        if let Some(kept) = kept {
            view.auto_discard(kept, |card| {
                cards.remove(card);
                moves += 1;
            });
        }
        let position = *view.position();
        let Some((left, fewest)) = self.to_beat else {
            return Some(GeneralState { position, cards, moves: 0 });
        };
        let stock = self.unseen[layer];
        let discards = ((cards | stock) - CardSet::ACES).len().saturating_sub(left.into());
        let deals = self.rules.fewest_deals(stock.len());
        let may_be_shortest = usize::from(moves) + discards + deals < fewest;
        may_be_shortest.then_some(GeneralState { position, cards, moves })
    }

    fn line_of(&self, path: &Path) -> Vec<Move> {
        let stays = |card: Card, cards: u64| cards >> card.index() & 1 == 1;
        replay(self.game, path, once(0).chain(repeat(1)), stays)
    }
}

impl SearchProblem for GeneralSearch<'_> {
    type State = GeneralState;
    type Cpu = Fallback;

    /// A node here is slower, and counts double so that the default budget still ends within a
    /// minute.
    const COST: usize = 2;

    fn cpu(&self) -> Fallback {
        Fallback::new()
    }

    fn starts(&self) -> Vec<(usize, GeneralState)> {
        let (view, cards) = (*self.game.view(), self.game.view().position().cards());
        Vec::from_iter(self.state_of(view, 0, cards, 0).map(|state| (0, state)))
    }

    #[inline(always)]
    fn last_layer(&self) -> usize {
        self.unseen.len() - 1
    }

    /// Prefers few cards once the discards are made, and few aces on top of other cards.
    #[inline(always)]
    fn heuristic(&self, state: &GeneralState, layer: usize) -> u32 {
        let (mut view, mut cards) = (self.view(state, layer), state.cards);
        view.auto_discard(CardSet::EMPTY, |card| cards.remove(card));
        let covering_aces =
            (cards & CardSet::ACES).iter().filter(|&ace| view.position().under(ace).is_some());
        let wasted = self.to_beat.map_or(0, |_| usize::from(state.moves) + state.cards.len());
        (4 * (cards.len() + covering_aces.count() + wasted) + (state.cards.len() - cards.len()))
            as u32
    }

    #[inline(always)]
    fn successors(
        &self,
        state: &GeneralState,
        layer: usize,
        mut visit: impl FnMut(Move, GeneralState),
    ) {
        let view = self.view(state, layer);
        for legal in view.legal_moves() {
            let mut cards = state.cards;
            match legal {
                Move::Deal => continue,
                Move::Discard(card) => cards.remove(card),
                Move::Fill(..) | Move::ToCell(_) => {}
            }
            let after = self.state_of(view.after(legal), layer, cards, state.moves + 1);
            after.into_iter().for_each(|after| visit(legal, after));
        }
    }

    #[inline(always)]
    fn deals(
        &self,
        state: &GeneralState,
        layer: usize,
        mut visit: impl FnMut(usize, GeneralState),
    ) {
        let mut view = self.view(state, layer);
        if view.may_deal() {
            view.deal(&self.game.stock()[layer..]);
            let dealt = self.unseen[layer] - view.unseen();
            let next = layer + dealt.len();
            let after = self.state_of(view, next, state.cards | dealt, state.moves + 1);
            after.into_iter().for_each(|after| visit(next, after));
        }
    }

    fn visit_last(
        &mut self,
        Node { state, .. }: &Node<GeneralState>,
        ctx: &mut Context,
        path: &dyn Fn() -> Path,
    ) -> SearchResult {
        let left = (state.cards - CardSet::ACES).len() as u8;
        match self.to_beat {
            None if left < ctx.cutoff => {
                ctx.record_line(left, |_| self.line_of(&path()));
                ctx.halt_if_done()?;
            }
            Some((best, fewest)) if left <= best && usize::from(state.moves) < fewest => {
                // Spreading the aces may yet make it too long.
                let line = self.line_of(&path());
                if line.len() < fewest {
                    (self.to_beat, ctx.best.moves) = (Some((best, line.len())), line);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
