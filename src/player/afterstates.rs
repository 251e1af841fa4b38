//! The distinct ways to reach the next deal.

use rustc_hash::FxHashMap;

use crate::game::movegen::Choices;
use crate::game::{Card, CardSet, Dealing, Move, Moves, Position, Table};
use crate::solver::pruning::eager_discards;

/// Which lines of play a walk follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Every line: it reaches each table that the rules allow.
    All,
    /// Like `All`, but it skips lines that only swap columns which the stock treats alike.
    UpToColumnOrder,
    /// Like `UpToColumnOrder`, and it never declines a discard. That loses nothing where [`discards_cannot_wait`].
    Discarding,
    /// Like `Discarding`, but it takes all columns as alike. It reaches the same discards.
    Uncovering,
}

/// A table on the way to the next deal, and how it was first reached.
struct Waypoint {
    table: Table,
    from: Option<(usize, Move)>,
    /// Whether another stop leads here by moves that could as well be made after the deal.
    could_wait: bool,
}

/// The tables from which the next deal can be made, nearest first. One value serves many walks,
/// so that a game allocates nothing.
#[derive(Default)]
pub struct Ways {
    start: Option<Table>,
    stops: Vec<Waypoint>,
    /// The stops past the first [`SCANNED`], by position.
    later: FxHashMap<Position, usize>,
    /// The stops that allow a deal.
    ends: Vec<usize>,
    /// How often a stop in `later` was reached again.
    returns: usize,
    discards_at_once: bool,
    /// Whether to know a table again with its columns in another order, as the cell puts them.
    sorts: bool,
    complete: bool,
}

/// Among this few stops, a scan finds a repeat sooner than a hash does.
const SCANNED: usize = 24;

impl Ways {
    /// Finds the ways from `start`, whose stock is not empty, through about `limit` tables at
    /// most. There is always at least one.
    pub fn find(&mut self, start: &Table, scope: Scope, limit: usize) {
        self.start = Some(*start);
        self.stops.clear();
        self.later.clear();
        self.ends.clear();
        self.returns = 0;
        self.discards_at_once =
            matches!(scope, Scope::Discarding | Scope::Uncovering) || discards_cannot_wait(start);
        let alike = scope == Scope::Uncovering || (scope != Scope::All && columns_are_alike(start));
        self.sorts = alike && start.rules().cell;

        self.add(self.settle(*start, |_| ()), None);
        self.later.extend(self.sorts.then(|| (self.stops[0].table.position().sorted(), 0)));
        let mut next = 0;
        while next < self.stops.len() && self.stops.len() < limit {
            let table = self.stops[next].table;
            if !self.discards_at_once {
                table.discards().for_each(|card| self.follow(next, Move::Discard(card)));
            }
            if alike {
                uncovering_fills(&table).for_each(|fill| self.follow(next, fill));
            } else if has_room(&table) {
                table.relocations().for_each(|fill| self.follow(next, fill));
            }
            next += 1;
        }
        self.complete = next == self.stops.len();
        if self.ends.is_empty() {
            self.press_on();
        }
    }

    /// How many ways there are.
    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// Whether the walk ended within its limit.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// The table at the end of a way, just before the deal.
    pub fn table(&self, way: usize) -> &Table {
        &self.stops[self.ends[way]].table
    }

    /// The table at the end of each way.
    pub fn tables(&self) -> impl DoubleEndedIterator<Item = &Table> {
        self.ends.iter().map(|&stop| &self.stops[stop].table)
    }

    /// The ways that make no move before it is needed. One of them is as good as any way.
    pub fn patient(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.count()).filter(|&way| !self.stops[self.ends[way]].could_wait)
    }

    /// How many tables the walk visited, as a measure of its time. In a long walk most are visited
    /// many times, so there the returns count too.
    pub fn visited(&self) -> usize {
        self.stops.len() + self.returns
    }

    /// The way whose table has the greatest `merit`; of equals, the nearest.
    pub fn best_by<M: Ord>(&self, merit: impl Fn(&Table) -> M) -> usize {
        (0..self.count()).rev().max_by_key(|&way| merit(self.table(way))).unwrap_or(0)
    }

    /// Appends the moves of a way, without the deal.
    pub fn write(&self, way: usize, line: &mut Vec<Move>) {
        self.write_to(self.ends[way], line);
    }

    fn write_to(&self, stop: usize, line: &mut Vec<Move>) {
        let table = match self.stops[stop].from {
            Some((before, step)) => {
                self.write_to(before, line);
                line.push(step);
                self.stops[before].table.after(step)
            }
            None => self.start.expect("a walk has been made"),
        };
        self.settle(table, |discard| line.push(discard));
    }

    fn settle(&self, table: Table, report: impl FnMut(Move)) -> Table {
        if self.discards_at_once { discard_all(table, report) } else { table }
    }

    fn follow(&mut self, stop: usize, step: Move) {
        let before = &self.stops[stop].table;
        let mut could_wait = can_wait(before, step) && self.allows_a_deal(before);
        let table =
            self.settle(before.after(step), |discard| could_wait &= can_wait(before, discard));

        let (position, new) = (table.position(), self.stops.len());
        let mut scanned = self.stops.iter().take(if self.sorts { 0 } else { SCANNED });
        let reached = match scanned.position(|stop| stop.table.position() == position) {
            Some(old) => old,
            None if self.sorts => *self.later.entry(position.sorted()).or_insert(new),
            None if new < SCANNED => new,
            None => *self.later.entry(*position).or_insert(new),
        };
        if reached == new {
            self.add(table, Some((stop, step)));
        } else if reached >= SCANNED {
            self.returns += 1;
        }
        self.stops[reached].could_wait |= could_wait;
    }

    fn add(&mut self, table: Table, from: Option<(usize, Move)>) {
        if self.allows_a_deal(&table) {
            self.ends.push(self.stops.len());
        }
        self.stops.push(Waypoint { table, from, could_wait: false });
    }

    /// The limit came before any table that allows a deal: make owed moves until one does.
    fn press_on(&mut self) {
        while self.ends.is_empty() {
            let last = self.stops.len() - 1;
            let table = self.stops[last].table;
            let owed = table.discards().map(Move::Discard).chain(uncovering_fills(&table)).next();
            let owed = owed.expect("only a discard or a fill can be owed");
            self.add(self.settle(table.after(owed), |_| ()), Some((last, owed)));
        }
    }

    /// Once the discards are made, only a gap can stand in the way.
    fn allows_a_deal(&self, table: &Table) -> bool {
        (self.discards_at_once && !table.rules().must_fill) || table.may_deal()
    }
}

/// Whether it [loses nothing](eager_discards) to make each discard at once.
pub fn discards_cannot_wait(table: &Table) -> bool {
    eager_discards::first_round(table.rules(), table.unseen().len()) == Some(0)
}

/// Whether there is a gap or an empty cell.
#[inline]
pub fn has_room(table: &Table) -> bool {
    table.position().gaps().next().is_some()
        || (table.rules().cell && table.position().cell().is_none())
}

/// Whether `step` has nothing to do with the one column that the next card covers.
///
/// Such moves are still legal after that card, and reach the same table, so a player who waits for
/// it loses nothing and knows more. Shifting a gap does not count: it can be undone, and two tables
/// must not each be passed over for the other.
fn can_wait(table: &Table, step: Move) -> bool {
    let (rules, position) = (table.rules(), table.position());
    if rules.dealing != Dealing::Card {
        return false;
    }
    let Some(next) = table.next_deal().next() else { return false };
    let covered = position.top(next);
    match step {
        Move::Discard(card) => covered.is_none_or(|top| top != card && !top.beats().contains(card)),
        Move::Fill(card, gap) => {
            usize::from(gap) != next && covered != Some(card) && position.under(card).is_some()
        }
        Move::Park(card) => covered != Some(card) && position.under(card).is_some(),
        Move::Deal => false,
    }
}

/// Makes every discard there is, and reports each.
pub fn discard_all(mut table: Table, mut report: impl FnMut(Move)) -> Table {
    table.settle(CardSet::EMPTY, |card| report(Move::Discard(card)));
    table
}

/// Whether every deal to come puts one unknown card on every column, so that their order is moot.
pub fn columns_are_alike(table: &Table) -> bool {
    let (rules, stock) = (table.rules(), table.unseen().len());
    stock == 0
        || (matches!(rules.dealing, Dealing::Row | Dealing::All) && stock % rules.columns == 0)
}

/// The moves that uncover a card, into the first gap or the cell; and then those that fill or empty
/// the cell. Any other fill gives one of these tables, or the present one, with its columns in
/// another order.
#[inline]
pub fn uncovering_fills(table: &Table) -> impl Iterator<Item = Move> + use<> {
    let (position, mut moves) = (table.position(), Moves::new());
    if has_room(table) {
        let Choices { movers, gaps, parkers, .. } = table.choices();
        let fill = |card| gaps.iter().next().map(|gap| Move::Fill(card, gap as u8));
        let covers = |card: &Card| position.under(*card).is_some();
        moves.extend(position.tops_of(movers).filter(covers).filter_map(fill));
        moves.extend(position.tops_of(parkers).filter(covers).map(Move::Park));
        moves.extend(position.tops_of(parkers).filter(|card| !covers(card)).map(Move::Park));
        moves.extend(position.cell().and_then(fill));
    }
    moves.into_iter()
}
