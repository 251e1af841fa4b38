//! Afterstates: the distinct views from which the next deal can be made.
//!
//! A player's only decision between two deals is which of these to move to.

use rustc_hash::FxHashMap;

use crate::game::column_set::ColumnSet;
use crate::game::movegen::MoveMask;
use crate::game::{Card, CardSet, Dealing, Move, Position, View};
use crate::solver::pruning::eager_discards;

/// Which lines are followed to generate afterstates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Every line: it reaches each view that the rules allow.
    All,
    /// Every line but those that only reorder symmetric columns.
    UpToColumnOrder,
    /// Like `UpToColumnOrder`, but no discard is declined. That loses nothing where
    /// discards are eager.
    Discarding,
    /// Like `Discarding`, but all columns count as symmetric. It still reaches every set of
    /// discards.
    Uncovering,
}

impl Scope {
    /// Makes the discards that it would, and tells whether that leaves nothing to choose, as it
    /// mostly does. This is much quicker than to generate the one afterstate.
    #[inline(always)]
    pub(super) fn settles(self, view: &mut View, report: impl FnMut(Move)) -> bool {
        let is_eager = self.discards_at_once(view);
        if is_eager {
            discard_all(view, report);
        }
        is_eager && !has_room(view)
    }

    fn discards_at_once(self, view: &View) -> bool {
        matches!(self, Self::Discarding | Self::Uncovering) || discards_are_eager(view)
    }
}

/// A view on the way to the next deal, and how it was first reached.
struct Node {
    view: View,
    from: Option<(usize, Move)>,
    /// Whether another afterstate leads here by moves that could as well be made after the deal.
    is_dominated: bool,
}

/// The afterstates of one view, in breadth-first order. It is reused, so that a game allocates
/// nothing.
#[derive(Default)]
pub struct Afterstates {
    start: Option<View>,
    nodes: Vec<Node>,
    /// The nodes after the first [`SCANNED`], by position.
    index: FxHashMap<Position, usize>,
    /// The nodes that allow a deal.
    ends: Vec<usize>,
    /// How often a node in `index` was reached again.
    repeats: usize,
    discards_at_once: bool,
    /// Whether positions are compared with their columns sorted, since moves through a cell reorder
    /// them.
    sorts: bool,
    complete: bool,
    /// The column that the next deal covers, if that deal is a single card.
    next_column: Option<usize>,
}

/// Among this few nodes, a linear scan finds a repeat sooner than a hash map.
const SCANNED: usize = 24;

impl Afterstates {
    /// Generates the afterstates of `start`, whose stock is not empty, visiting about `limit` views
    /// at most. There is always at least one.
    pub fn generate(&mut self, start: &View, scope: Scope, limit: usize) {
        self.start = Some(*start);
        let by_card = start.rules().dealing == Dealing::Card;
        self.next_column = by_card
            .then(|| start.rules().next_row(start.unseen().len(), ColumnSet::NONE).iter().next())
            .flatten();
        self.nodes.clear();
        self.index.clear();
        self.ends.clear();
        self.repeats = 0;
        self.discards_at_once = scope.discards_at_once(start);
        let is_symmetric =
            scope == Scope::Uncovering || (scope != Scope::All && columns_are_symmetric(start));
        self.sorts = is_symmetric && start.rules().cell;

        self.push(None, |_| ());
        self.keep_last();
        self.index.extend(self.sorts.then(|| (self.nodes[0].view.position().sorted(), 0)));
        let mut next = 0;
        while next < self.nodes.len() && self.nodes.len() < limit {
            if !self.discards_at_once || has_room(&self.nodes[next].view) {
                self.expand(next, is_symmetric);
            }
            next += 1;
        }
        self.complete = next == self.nodes.len();
        if self.ends.is_empty() {
            self.force_owed_moves();
        }
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// Whether all were generated within the limit.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    pub fn view(&self, at: usize) -> &View {
        &self.nodes[self.ends[at]].view
    }

    pub fn views(&self) -> impl DoubleEndedIterator<Item = &View> {
        self.ends.iter().map(|&node| &self.nodes[node].view)
    }

    /// The indexes of the afterstates that make no move before it is needed. They include a best
    /// one.
    pub fn undominated(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.count()).filter(|&at| !self.nodes[self.ends[at]].is_dominated)
    }

    /// How many views were visited, as a measure of time. Repeats count too, since in a long search
    /// they are most of the work.
    pub fn visited(&self) -> usize {
        self.nodes.len() + self.repeats
    }

    /// The afterstate with the greatest `value`; of equals, the last.
    pub(crate) fn best_by(&self, mut value: impl FnMut(&View) -> f64) -> &View {
        let rated = self.views().map(|view| (value(view), view));
        rated.max_by(|one, other| one.0.total_cmp(&other.0)).expect("there is an afterstate").1
    }

    /// Appends the moves that lead to an afterstate, without the deal.
    pub fn append_moves(&self, at: usize, line: &mut Vec<Move>) {
        self.append_moves_to(self.ends[at], line);
    }

    fn append_moves_to(&self, node: usize, line: &mut Vec<Move>) {
        let mut view = match self.nodes[node].from {
            Some((before, step)) => {
                self.append_moves_to(before, line);
                line.push(step);
                self.nodes[before].view.after(step)
            }
            None => self.start(),
        };
        if self.discards_at_once {
            discard_all(&mut view, |discard| line.push(discard));
        }
    }

    #[inline(always)]
    fn start(&self) -> View {
        self.start.expect("they have been generated")
    }

    fn expand(&mut self, node: usize, is_symmetric: bool) {
        let view = self.nodes[node].view;
        if !self.discards_at_once {
            view.discards().for_each(|card| self.follow(node, Move::Discard(card)));
        }
        if is_symmetric {
            uncovering_fills(&view).for_each(|fill| self.follow(node, fill));
        } else {
            view.relocations().for_each(|fill| self.follow(node, fill));
        }
    }

    fn follow(&mut self, node: usize, step: Move) {
        let (before, next) = (self.nodes[node].view, self.next_column);
        let can_wait = |step| next.is_some_and(|next| can_wait(&before, step, next));
        let mut is_dominated = can_wait(step) && self.allows_a_deal(&before);
        self.push(Some((node, step)), |discard| is_dominated = is_dominated && can_wait(discard));

        let new = self.nodes.len() - 1;
        let position = self.nodes[new].view.position();
        let mut scanned = self.nodes[..new].iter().take(if self.sorts { 0 } else { SCANNED });
        let reached = match scanned.position(|node| node.view.position() == position) {
            Some(old) => old,
            None if self.sorts => *self.index.entry(position.sorted()).or_insert(new),
            None if new < SCANNED => new,
            None => *self.index.entry(*position).or_insert(new),
        };
        if reached == new {
            self.keep_last();
        } else {
            self.nodes.pop();
            self.repeats += usize::from(reached >= SCANNED);
        }
        self.nodes[reached].is_dominated |= is_dominated;
    }

    /// Adds the node that a move leads to, or else the first, and reports its automatic discards.
    /// It is changed in place, since copying a view just after a change stalls the processor.
    #[inline(always)]
    fn push(&mut self, from: Option<(usize, Move)>, report: impl FnMut(Move)) {
        let view = from.map_or_else(|| self.start(), |(node, _)| self.nodes[node].view);
        self.nodes.push(Node { view, from, is_dominated: false });
        let Node { view, .. } = self.nodes.last_mut().expect("a node was just pushed");
        if let Some((_, step)) = from {
            view.play(step, &[]);
        }
        if self.discards_at_once {
            discard_all(view, report);
        }
    }

    #[inline(always)]
    fn keep_last(&mut self) {
        let last = self.nodes.len() - 1;
        if self.allows_a_deal(&self.nodes[last].view) {
            self.ends.push(last);
        }
    }

    /// Makes owed moves until a deal is allowed. This is for when the limit came before any
    /// afterstate.
    fn force_owed_moves(&mut self) {
        while self.ends.is_empty() {
            let last = self.nodes.len() - 1;
            let view = self.nodes[last].view;
            let owed = view.discards().map(Move::Discard).chain(uncovering_fills(&view)).next();
            let owed = owed.expect("only a discard or a fill can be owed");
            self.push(Some((last, owed)), |_| ());
            self.keep_last();
        }
    }

    /// Once the discards are made, only `must_fill` can forbid the deal.
    fn allows_a_deal(&self, view: &View) -> bool {
        (self.discards_at_once && !view.rules().must_fill) || view.may_deal()
    }
}

/// Whether it [loses nothing](eager_discards) to make each discard at once.
pub fn discards_are_eager(view: &View) -> bool {
    eager_discards::first_round(view.rules(), view.unseen().len()) == Some(0)
}

/// Whether there is a gap or an empty cell.
#[inline]
pub fn has_room(view: &View) -> bool {
    !view.gaps().is_empty() || (view.rules().cell && view.position().cell().is_none())
}

/// Whether `step` has nothing to do with the one column that the `next` card covers.
///
/// Such moves are still legal after that card, and reach the same view, so a player who waits for
/// it loses nothing and knows more. Lone moves do not count: they can be undone, and two
/// afterstates must not dominate each other.
#[inline(always)]
fn can_wait(view: &View, step: Move, next: usize) -> bool {
    let (position, covered) = (view.position(), view.position().top(next));
    match step {
        Move::Discard(card) => covered.is_none_or(|top| top != card && !top.beats().contains(card)),
        Move::Fill(card, gap) => {
            usize::from(gap) != next
                && view.source(step) != Some(next)
                && position.under(card).is_some()
        }
        Move::ToCell(card) => covered != Some(card) && position.under(card).is_some(),
        Move::Deal => false,
    }
}

/// Makes every discard there is, and reports each.
#[inline(always)]
pub fn discard_all(view: &mut View, mut report: impl FnMut(Move)) {
    view.auto_discard(CardSet::EMPTY, |card| report(Move::Discard(card)));
}

/// Whether every deal to come puts one unknown card on every column, so that their order does not
/// matter.
pub fn columns_are_symmetric(view: &View) -> bool {
    let (rules, stock) = (view.rules(), view.unseen().len());
    stock == 0
        || (matches!(rules.dealing, Dealing::Row | Dealing::All) && stock % rules.columns == 0)
}

/// The moves that uncover a card, into the first gap or the cell; and then those that fill or empty
/// the cell. Any other fill gives one of these views, or the present one, with its columns in
/// another order.
#[inline]
pub fn uncovering_fills(view: &View) -> impl Iterator<Item = Move> {
    let (position, MoveMask { movers, gaps, to_cell, .. }) = (view.position(), view.move_mask());
    let fill = move |card| gaps.iter().next().map(|gap| Move::Fill(card, gap as u8));
    let covers = |card: &Card| position.under(*card).is_some();
    let fills = view.fillers(if gaps.is_empty() { ColumnSet::NONE } else { movers });
    (fills.filter(covers).filter_map(fill))
        .chain(position.tops_of(to_cell).filter(covers).map(Move::ToCell))
        .chain(position.tops_of(to_cell).filter(move |card| !covers(card)).map(Move::ToCell))
        .chain(position.cell().and_then(fill))
}
