//! Afterstates: the distinct views from which the next deal can be made.
//!
//! A player's only decision between two deals is which of these to move to.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::game::movegen::MoveMask;
use crate::game::{Card, CardSet, DECK_SIZE, Dealing, MAX_COLUMNS, Move, Position, View};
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
}

/// Among this few nodes, a linear scan finds a repeat sooner than a hash map.
const SCANNED: usize = 24;

impl Afterstates {
    /// Generates the afterstates of `start`, whose stock is not empty, visiting about `limit` views
    /// at most. There is always at least one.
    pub fn generate(&mut self, start: &View, scope: Scope, limit: usize) {
        self.start = Some(*start);
        self.nodes.clear();
        self.index.clear();
        self.ends.clear();
        self.repeats = 0;
        self.discards_at_once =
            matches!(scope, Scope::Discarding | Scope::Uncovering) || discards_are_eager(start);
        let is_symmetric =
            scope == Scope::Uncovering || (scope != Scope::All && columns_are_symmetric(start));
        self.sorts = is_symmetric && start.rules().cell;

        self.add(self.auto_discard(*start, |_| ()), None);
        self.index.extend(self.sorts.then(|| (self.nodes[0].view.position().sorted(), 0)));
        let mut next = 0;
        while next < self.nodes.len() && self.nodes.len() < limit {
            let view = self.nodes[next].view;
            if !self.discards_at_once {
                view.discards().for_each(|card| self.follow(next, Move::Discard(card)));
            }
            if is_symmetric {
                uncovering_fills(&view).for_each(|fill| self.follow(next, fill));
            } else if has_room(&view) {
                view.relocations().for_each(|fill| self.follow(next, fill));
            }
            next += 1;
        }
        self.complete = next == self.nodes.len();
        if self.ends.is_empty() {
            self.force_owed_moves();
        }
    }

    /// How many afterstates there are.
    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// Whether all were generated within the limit.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// The afterstate with this index.
    pub fn view(&self, at: usize) -> &View {
        &self.nodes[self.ends[at]].view
    }

    /// Every afterstate.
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
        let view = match self.nodes[node].from {
            Some((before, step)) => {
                self.append_moves_to(before, line);
                line.push(step);
                self.nodes[before].view.after(step)
            }
            None => self.start.expect("they have been generated"),
        };
        self.auto_discard(view, |discard| line.push(discard));
    }

    fn auto_discard(&self, view: View, report: impl FnMut(Move)) -> View {
        if self.discards_at_once { discard_all(view, report) } else { view }
    }

    fn follow(&mut self, node: usize, step: Move) {
        let before = &self.nodes[node].view;
        let mut is_dominated = can_wait(before, step) && self.allows_a_deal(before);
        let view = self
            .auto_discard(before.after(step), |discard| is_dominated &= can_wait(before, discard));

        let (position, new) = (view.position(), self.nodes.len());
        let mut scanned = self.nodes.iter().take(if self.sorts { 0 } else { SCANNED });
        let reached = match scanned.position(|node| node.view.position() == position) {
            Some(old) => old,
            None if self.sorts => *self.index.entry(position.sorted()).or_insert(new),
            None if new < SCANNED => new,
            None => *self.index.entry(*position).or_insert(new),
        };
        if reached == new {
            self.add(view, Some((node, step)));
        } else if reached >= SCANNED {
            self.repeats += 1;
        }
        self.nodes[reached].is_dominated |= is_dominated;
    }

    fn add(&mut self, view: View, from: Option<(usize, Move)>) {
        if self.allows_a_deal(&view) {
            self.ends.push(self.nodes.len());
        }
        self.nodes.push(Node { view, from, is_dominated: false });
    }

    /// Makes owed moves until a deal is allowed. This is for when the limit came before any
    /// afterstate.
    fn force_owed_moves(&mut self) {
        while self.ends.is_empty() {
            let last = self.nodes.len() - 1;
            let view = self.nodes[last].view;
            let owed = view.discards().map(Move::Discard).chain(uncovering_fills(&view)).next();
            let owed = owed.expect("only a discard or a fill can be owed");
            self.add(self.auto_discard(view.after(owed), |_| ()), Some((last, owed)));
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
    view.position().gaps().next().is_some()
        || (view.rules().cell && view.position().cell().is_none())
}

/// Whether `step` has nothing to do with the one column that the next card covers.
///
/// Such moves are still legal after that card, and reach the same view, so a player who waits for
/// it loses nothing and knows more. Lone moves do not count: they can be undone, and two
/// afterstates must not dominate each other.
fn can_wait(view: &View, step: Move) -> bool {
    let (rules, position) = (view.rules(), view.position());
    if rules.dealing != Dealing::Card {
        return false;
    }
    let Some(next) = view.next_deal().next() else { return false };
    let covered = position.top(next);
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
pub fn discard_all(mut view: View, mut report: impl FnMut(Move)) -> View {
    view.auto_discard(CardSet::EMPTY, |card| report(Move::Discard(card)));
    view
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
pub fn uncovering_fills(view: &View) -> impl Iterator<Item = Move> + use<> {
    // A whole `MoveList` would take too long to copy.
    let (position, mut moves) =
        (view.position(), ArrayVec::<_, { DECK_SIZE + MAX_COLUMNS }>::new());
    if has_room(view) {
        let MoveMask { movers, gaps, to_cell, .. } = view.move_mask();
        let fill = |card| gaps.iter().next().map(|gap| Move::Fill(card, gap as u8));
        let covers = |card: &Card| position.under(*card).is_some();
        moves.extend(view.fillers(movers).filter(covers).filter_map(fill));
        moves.extend(position.tops_of(to_cell).filter(covers).map(Move::ToCell));
        moves.extend(position.tops_of(to_cell).filter(|card| !covers(card)).map(Move::ToCell));
        moves.extend(position.cell().and_then(fill));
    }
    moves.into_iter()
}
