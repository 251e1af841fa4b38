//! What a player can see of many games, kept in the form of the arrays that show it.

use std::collections::TryReserveError;
use std::hint::black_box;

use super::action::{Action, ActionSet};
use super::slots::{NO_CARD, Slots, Summary};
use crate::bits::{mask_where, ones, unpack};
use crate::game::column_set::ColumnSet;
use crate::game::movegen::MoveGen;
use crate::game::top_card::TopCard;
use crate::game::{
    CELL, Card, CardSet, DECK_SIZE, Deal, Dealing, FillRule, MAX_COLUMNS, Position, Rules, View,
};

/// How many games are played at a time: one for each bit of a word.
const GROUP: usize = u64::BITS as usize;
const USUAL_ACTIONS: usize = Action::count(Rules::ACES_HIGH);

/// Many views under one set of rules. Like a [`View`], it has no stock order to leak.
///
/// Each move updates the few slots that it changes, so to read an array is only to copy it.
#[derive(Clone)]
pub struct Views {
    rules: Rules,
    depth: usize,
    slots: Vec<i8>,
    summaries: Vec<Summary>,
    unseen: Vec<CardSet>,
    pub(super) legal: Vec<ActionSet>,
}

impl Views {
    /// No games yet, with room for any column that a deal can lead to.
    pub(super) fn new(rules: Rules) -> Self {
        // A lone card may move to a column that has had no deal yet, and stay under all of them.
        let head_start = rules.dealing == Dealing::Card && (rules.lone_moves || rules.cell);
        let depth = match rules.fill {
            FillRule::Stacks => Self::growth_of_a_stack(rules, rules.deck_size()),
            _ => rules.deck_size().div_ceil(rules.columns) + usize::from(head_start),
        };
        let (slots, summaries, unseen, legal) = Default::default();
        Self { rules, depth, slots, summaries, unseen, legal }
    }

    /// One view, which may have taller columns than any deal leads to.
    pub fn of(view: &View) -> Self {
        let (mut views, position) = (Self::new(view.rules()), view.position());
        let heights = (0..position.width()).map(|column| position.top_down(column).count());
        views.deepen(heights.fold(0, usize::max));
        views.set(0, view);
        views
    }

    /// The most cards that a column can come to hold in a game from `view`.
    pub(super) fn depth_for(view: &View) -> usize {
        let (rules, position, mut stock) = (view.rules(), view.position(), view.unseen().len());
        // A card may fill a gap, and stay under all that are dealt there.
        let mut heights: Vec<_> =
            (0..rules.columns).map(|at| position.column(at).len().max(1)).collect();
        if rules.fill == FillRule::Stacks {
            return heights.into_iter().fold(0, usize::max) + Self::growth_of_a_stack(rules, stock);
        }
        while stock > 0 {
            rules
                .next_deal(stock, ColumnSet::NONE)
                .for_each(|column| (heights[column], stock) = (heights[column] + 1, stock - 1));
        }
        heights.into_iter().fold(0, usize::max)
    }

    /// The most cards of a stock that can fall on one stack, if that moves to meet each deal.
    fn growth_of_a_stack(rules: Rules, stock: usize) -> usize {
        if rules.dealing == Dealing::Card { stock } else { stock.div_ceil(rules.columns) }
    }

    /// Gives each column at least `depth` slots.
    pub(super) fn deepen(&mut self, depth: usize) {
        if depth > self.depth {
            let more = vec![NO_CARD; depth - self.depth];
            let columns = self.slots.chunks(self.depth);
            self.slots = columns.flat_map(|slots| slots.iter().chain(&more)).copied().collect();
            self.depth = depth;
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn view(&self, game: usize) -> View {
        let mut position = Position::empty(self.rules.columns);
        for (pile, slots) in self.slots_of(game).chunks_exact(self.depth).enumerate() {
            let column = if pile < self.rules.columns { pile } else { CELL };
            let cards = slots.iter().map_while(|&index| Card::from_index(index as usize));
            cards.for_each(|card| position.push(column, card));
        }
        View::of(self.rules, position, self.unseen[game])
    }

    /// The non-aces that each game has not discarded.
    pub fn left(&self) -> impl Iterator<Item = u8> {
        self.summaries.iter().map(|summary| summary.left)
    }

    pub fn over(&self) -> impl Iterator<Item = bool> {
        self.legal.iter().map(|legal| legal.is_over())
    }

    /// For each of `games`, in rising order, and each column, and then any cell: its card indexes
    /// from the bottom up, and then -1.
    pub fn columns(&self, games: impl ExactSizeIterator<Item = usize>) -> Vec<i8> {
        if games.len() == self.summaries.len() {
            return self.slots.clone();
        }
        let mut slots = Vec::with_capacity(games.len() * self.size());
        games.for_each(|game| slots.extend_from_slice(self.slots_of(game)));
        slots
    }

    /// For each of `games` and each card index, whether the card is in the stock.
    pub fn unseen(&self, games: impl ExactSizeIterator<Item = usize>) -> Vec<bool> {
        unpack(games.map(|game| self.unseen[game].bits()), DECK_SIZE)
    }

    /// For each of `games` and each action, whether it is legal.
    pub fn legal(&self, games: impl ExactSizeIterator<Item = usize>) -> Vec<bool> {
        if self.rules.fill == FillRule::Stacks {
            let count = Action::count(self.rules);
            let mut legal = vec![false; games.len() * count];
            for (row, view) in legal.chunks_mut(count).zip(games.map(|game| self.view(game))) {
                for &step in &view.legal_moves() {
                    row[usize::from(Action::number_of(step, &view))] = true;
                }
            }
            return legal;
        }
        let sets = games.map(|game| self.legal[game].0);
        match Action::count(self.rules) {
            // The usual count as a constant, for a copy of a known size.
            USUAL_ACTIONS => unpack(sets, USUAL_ACTIONS),
            count => unpack(sets, count),
        }
    }

    pub(super) fn reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.slots.try_reserve(more.saturating_mul(self.size()))?;
        self.summaries.try_reserve(more)?;
        self.unseen.try_reserve(more)?;
        self.legal.try_reserve(more)
    }

    /// Sets the view at the index `game`. An index one past the last adds a game.
    pub(super) fn set(&mut self, game: usize, view: &View) {
        let (stock_size, left) = (view.unseen().len() as u8, view.left() as u8);
        let (tops, heights, size) = ([TopCard::GAP; MAX_COLUMNS], [0; MAX_COLUMNS], self.size());
        put(&mut self.summaries, game, Summary { tops, heights, stock_size, left });
        put(&mut self.unseen, game, view.unseen());
        let legal = ActionSet::new(view.move_mask(), self.rules.columns, view.is_over());
        put(&mut self.legal, game, legal);
        self.slots.resize(self.summaries.len() * size, NO_CARD);
        self.slots[game * size..][..size].fill(NO_CARD);
        self.slots_mut(game, self.rules.piles()).lay_out(view.position());
    }

    /// Plays each game's legal action, or nothing for [`Action::NONE`].
    pub(super) fn play(&mut self, actions: &[u16], deals: &[Deal]) {
        if !MoveGen::needs_only_tops(self.rules) {
            let moving = actions.iter().enumerate().filter(|&(_, &number)| number != Action::NONE);
            return moving
                .for_each(|(game, &number)| self.play_on_view(game, number, &deals[game]));
        }
        let groups = actions.chunks(GROUP).zip(deals.chunks(GROUP));
        for (first, (actions, deals)) in (0..).step_by(GROUP).zip(groups) {
            // Compiled for each number of columns, so that the loops over them are unrolled.
            match self.rules.columns {
                3 => self.play_group::<3>(first, actions, deals),
                4 => self.play_group::<4>(first, actions, deals),
                5 => self.play_group::<5>(first, actions, deals),
                6 => self.play_group::<6>(first, actions, deals),
                _ => unreachable!("the rules are checked"),
            }
        }
    }

    /// Plays one action by way of a [`View`], which is slow but right under any rules.
    fn play_on_view(&mut self, game: usize, number: u16, deal: &Deal) {
        let mut view = self.view(game);
        view.play(Action::move_at(number, &view).expect("it is legal"), deal.cards());
        self.set(game, &view);
    }

    /// Plays a group of games. The kind of the next action is too random for the branch predictor,
    /// so each kind has a loop of its own.
    fn play_group<const WIDTH: usize>(&mut self, first: usize, actions: &[u16], deals: &[Deal]) {
        // Touch all the decks first, so that their cache misses overlap.
        black_box(deals.iter().map(Deal::ranks).sum::<usize>());
        let rules = Rules { columns: WIDTH, cell: false, ..self.rules };
        let moving = mask_where(actions, |number| number != Action::NONE);
        let dealing = mask_where(actions, |number| number == 0);
        let filling = mask_where(actions, |number| number > WIDTH as u16) & moving;
        for at in ones(moving & !dealing & !filling) {
            self.slots_mut(first + at, WIDTH).pop(usize::from(actions[at]) - 1);
            self.summaries[first + at].left -= 1;
        }
        for at in ones(dealing) {
            let dealt = self.slots_mut(first + at, WIDTH).deal(&deals[at], rules);
            self.unseen[first + at] = self.unseen[first + at] - dealt;
        }
        for at in ones(filling) {
            let fill = usize::from(actions[at] - Action::Fill(0, 0).number(WIDTH));
            let mut slots = self.slots_mut(first + at, WIDTH);
            let lifted = slots.pop(fill / WIDTH);
            slots.push(fill % WIDTH, lifted);
        }
        ones(moving).for_each(|at| self.update_legal::<WIDTH>(first + at, rules));
    }

    #[inline(always)]
    fn update_legal<const WIDTH: usize>(&mut self, game: usize, rules: Rules) {
        let Summary { tops, stock_size, .. } = &self.summaries[game];
        let tops = tops.first_chunk::<WIDTH>().expect("no rules have more columns");
        let mask = MoveGen::from_tops(tops, &rules).move_mask(*stock_size > 0);
        let mut is_over = (*stock_size == 0) & mask.discards.is_empty();
        // With no stock and no discard, a fill might still uncover one, which takes a search to
        // tell.
        if is_over & !mask.gaps.is_empty() {
            is_over = self.view(game).is_over();
        }
        self.legal[game] = ActionSet::new(mask, WIDTH, is_over);
    }

    #[inline(always)]
    fn slots_mut(&mut self, game: usize, width: usize) -> Slots<'_> {
        let slots = &mut self.slots[game * width * self.depth..];
        Slots { summary: &mut self.summaries[game], slots, depth: self.depth }
    }

    fn size(&self) -> usize {
        self.rules.piles() * self.depth
    }

    fn slots_of(&self, game: usize) -> &[i8] {
        &self.slots[game * self.size()..][..self.size()]
    }
}

/// Replaces an item, or adds one after the last.
pub(super) fn put<T>(list: &mut Vec<T>, at: usize, item: T) {
    match list.get_mut(at) {
        Some(old) => *old = item,
        None => list.push(item),
    }
}
