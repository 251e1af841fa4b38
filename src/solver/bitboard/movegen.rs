//! Move generation on a relaxed state: the automatic discards, and the moves to branch on.

use super::piles::{PileSet, Piles};
use super::state::{RelaxedState, SORTED};
use crate::bits::ones;
use crate::game::{Dealing, FillRule, Game, Move, Rules, SUITS};
use crate::solver::Pruning;
use crate::solver::bfs::State;
use crate::solver::pruning::{dead_weight, endings, folding, idle_rounds};
use crate::solver::schedule::{BitLayout, Bitboard, Schedule, above, only_if, single_cards, top};

pub struct MoveGen<P> {
    pub layout: BitLayout,
    pub rules: Rules,
    /// Whether in this pass a discard leaves a ghost.
    pub leaves_ghosts: bool,
    /// The cards whose discard is a real choice. They leave no ghost.
    pub branched: Bitboard,
    pub discards_dead_weight: bool,
    /// In a pass over an [ending](endings), its first round.
    pub ending: Option<usize>,
    /// In such a pass, the cards that are ghosts in every gap.
    stand_ins: Bitboard,
    /// Every bit in each column, and none in the cell, where a card neither beats nor is beaten.
    pub columns: P,
    /// The pile that is the cell, if there is one.
    cell: PileSet,
    pub movers: P,
}

impl<P: Piles> MoveGen<P> {
    pub fn new(cpu: P::Cpu, game: &Game, rules: Rules, pruning: Pruning) -> Self {
        let schedule = Schedule::new(game, rules, idle_rounds::test(rules, pruning.idle_rounds));
        let layout = BitLayout::new(schedule, game.view().position().cell());
        let columns = P::from_fn(cpu, |pile| only_if(pile < rules.columns, Bitboard::MAX));
        let movers = match rules.fill {
            FillRule::Any | FillRule::Stacks => Bitboard::MAX,
            FillRule::Aces => layout.aces,
            FillRule::None => 0,
        };
        // A card that leaves a ghost may go in any legal way.
        let is_sound =
            dead_weight::holds(rules) || (folding::is_needed(rules) && movers == Bitboard::MAX);
        Self {
            layout,
            rules,
            leaves_ghosts: false,
            branched: 0,
            discards_dead_weight: pruning.dead_weight && is_sound,
            ending: None,
            stand_ins: 0,
            columns,
            cell: PileSet::from(rules.cell) << rules.columns,
            movers: !columns | movers,
        }
    }

    /// From now on it plays the ending that starts with `round`.
    pub fn start_ending(&mut self, round: usize) {
        (self.leaves_ghosts, self.ending) = (true, Some(round));
        self.stand_ins = endings::stand_ins(&self.layout, round);
    }

    #[inline(always)]
    pub fn starts(&self) -> Vec<(usize, RelaxedState<P>)> {
        let (empty, stocks) = (P::splat(self.columns.cpu(), 0), &self.layout.stocks);
        let Some(first) = self.ending else {
            return vec![(0, self.auto_discard(RelaxedState::new(self.laid(0), empty), 0))];
        };
        let start = |round: usize| {
            let ghosts = self.stand_ins | stocks[first] & !stocks[round];
            let state = RelaxedState::new(empty, empty.with((1 << self.rules.piles()) - 1, ghosts));
            (round, RelaxedState { raised: self.layout.deck(), ..state })
        };
        // Under `dealing=gaps` a deal may pass over rounds, but over fewer than a row.
        let count = if self.rules.dealing == Dealing::Gaps { self.rules.columns } else { 1 };
        (first..=self.layout.schedule.last_round()).take(count).map(start).collect()
    }

    /// The cards that `round` lays on each pile.
    #[inline(always)]
    pub fn laid(&self, round: usize) -> P {
        P::from_slice(self.columns.cpu(), &self.layout.laid[round][..P::LEN])
    }

    /// The score, once the stock is empty.
    #[inline(always)]
    pub fn left(&self, state: &RelaxedState<P>) -> u8 {
        (state.cards() & !self.layout.aces).count_ones() as u8
    }

    #[inline(always)]
    pub fn gaps(&self, state: &RelaxedState<P>) -> PileSet {
        (state.piles | !self.columns).empty()
    }

    /// The cards that the top of one of these `columns` beats.
    #[inline(always)]
    pub fn lower(&self, columns: &[Bitboard]) -> Bitboard {
        columns.iter().fold(0, |cards, &column| cards | self.layout.lower(column))
    }

    /// The tops that the top of another column beats.
    #[inline(always)]
    fn beaten_across(&self, columns: &[Bitboard]) -> Bitboard {
        self.lower(columns) & columns.iter().fold(0, |tops, &column| tops | top(column))
    }

    /// The tops that lie on a higher card of their suit.
    #[inline(always)]
    fn dead_weight(&self, columns: &[Bitboard]) -> Bitboard {
        let of = |column| top(column) & self.layout.lower(column ^ top(column));
        columns.iter().fold(0, |cards, &column| cards | of(column))
    }

    /// The tops that can be discarded.
    #[inline(always)]
    pub fn beaten(&self, state: &RelaxedState<P>) -> Bitboard {
        let columns = state.piles & self.columns;
        let beneath = if self.rules.beneath { self.dead_weight(columns.as_slice()) } else { 0 };
        self.beaten_across(columns.as_slice()) | beneath
    }

    /// The beaten cards and, given a gap, the dead weight, and all that these uncover; but none that
    /// is branched. It works on scalars, since each step must wait for the last one's lookups.
    #[inline(always)]
    fn automatic_discards(&self, columns: &mut [Bitboard]) -> Bitboard {
        let mut gone = 0;
        loop {
            let mut going = self.beaten_across(columns) & !self.branched;
            let has_gap =
                || columns.iter().filter(|&&cards| cards != 0).count() < self.rules.columns;
            if going == 0 && (self.rules.beneath || self.discards_dead_weight && has_gap()) {
                going = self.dead_weight(columns) & !self.branched;
            }
            if going == 0 {
                return gone;
            }
            columns.iter_mut().for_each(|cards| *cards &= !going);
            gone |= going;
        }
    }

    /// Makes the automatic discards. Then it lets each uncovered ghost into every empty pile that it
    /// can reach.
    #[inline(always)]
    pub fn auto_discard(&self, mut state: RelaxedState<P>, round: usize) -> RelaxedState<P> {
        let gone =
            state.piles & self.automatic_discards((state.piles & self.columns).as_mut_slice());
        state.piles = state.piles ^ gone;
        let gaps = self.gaps(&state);
        if !self.leaves_ghosts {
            return state;
        }
        state.ghosts = state.ghosts | gone;
        let cell = state.piles.empty() & self.cell;
        if gaps | cell != 0 {
            let roaming = state.uncovered_ghosts() & (self.movers | only_if(cell != 0, !0));
            let roaming = roaming.union() | self.stand_ins;
            state.ghosts = state.ghosts.with(gaps | cell, state.ghosts | roaming);
        }
        let may_sort =
            || state.flags == SORTED || gaps != 0 || round == self.layout.schedule.last_round();
        if self.ending.is_some() && may_sort() { state.sorted(self.rules.columns) } else { state }
    }

    /// The tops that a ghost can beat, and perhaps some more.
    #[inline(always)]
    fn threatened(&self, state: &RelaxedState<P>) -> Bitboard {
        let ghosts = if self.rules.beneath { state.ghosts } else { state.uncovered_ghosts() };
        let (ghosts, tops, mut cards) =
            ((ghosts & self.columns).union(), state.piles.tops() & self.columns, 0);
        for &card in tops.as_slice() {
            cards |= only_if(self.layout.higher(card) & ghosts != 0, card);
        }
        cards
    }

    /// Calls `visit` with each discard that needs a branch, because its card is branched or only a
    /// ghost beats it. `visit` gets the successor before its automatic discards.
    #[inline(always)]
    pub fn discards(&self, state: &RelaxedState<P>, mut visit: impl FnMut(Move, RelaxedState<P>)) {
        let beaten = if self.branched == 0 { 0 } else { self.beaten(state) };
        for from in ones((state.piles & (beaten | self.threatened(state))).filled()) {
            let card = top(state.piles.pile(from));
            let (discard, lifted) =
                (Move::Discard(self.layout.card(card)), state.without(card, from));
            if card & beaten != 0 {
                visit(discard, lifted);
                continue;
            }
            let beaters = lifted.uncovered_ghosts() & self.columns & self.layout.higher(card);
            for column in ones(beaters.filled() & !(PileSet::from(!self.rules.beneath) << from)) {
                for ghost in single_cards(beaters[column]) {
                    visit(discard, lifted.with_raised(ghost, column));
                }
            }
        }
    }

    /// Calls `visit` with each fill and each move to the cell, and the successor before its
    /// automatic discards.
    #[inline(always)]
    pub fn fills(&self, state: &RelaxedState<P>, mut visit: impl FnMut(Move, RelaxedState<P>)) {
        let (gaps, cell) = (self.gaps(state), state.piles.empty() & self.cell);
        if gaps | cell == 0 {
            return;
        }
        // In a sorted state, one gap is as good as another.
        let gaps = if self.ending.is_some() { top(gaps) } else { gaps };
        let (has_stacks, movers) = (self.rules.fill == FillRule::Stacks, state.piles & self.movers);
        for from in ones(state.piles.filled()) {
            let pile = state.piles.pile(from);
            if cell != 0 {
                let moved =
                    state.without(top(pile), from).filling(self.rules.columns, top(pile), 0);
                visit(Move::ToCell(self.layout.card(pile)), moved);
            }
            for card in single_cards(movers[from] & if has_stacks { pile } else { top(pile) }) {
                let (lifted, stack) = (state.without(card, from), pile & (card | above(card)));
                let is_free = self.rules.lone_moves || stack != pile || from == self.rules.columns;
                // A whole column that may not move needs a ghost raised under it. Each gives a move.
                for prop in single_cards(if is_free { card } else { lifted.ghosts.pile(from) }) {
                    let propped = if is_free { lifted } else { lifted.with_raised(prop, from) };
                    // A stack takes along the ghosts in and on it. Those just under it go or stay.
                    let carried = if has_stacks {
                        state.ghosts.pile(from) & above(propped.piles.pile(from))
                    } else {
                        0
                    };
                    for gap in ones(gaps) {
                        let fill = Move::Fill(self.layout.card(card), gap as u8);
                        visit(fill, propped.filling(gap, stack, carried));
                    }
                }
            }
        }
    }

    /// The fills that [spread the aces](crate::game::View::spreading_fill) if the game ends here.
    #[inline(always)]
    pub fn spreading_fills(&self, state: &RelaxedState<P>) -> u8 {
        let used = self.rules.columns - self.gaps(state).count_ones() as usize;
        let spreads = self.rules.spreads_aces() && self.left(state) == 0;
        if spreads { (SUITS - used) as u8 } else { 0 }
    }
}
