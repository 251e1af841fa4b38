//! The distinct ways to reach the next deal.

use rustc_hash::FxHashMap;

use crate::{Dealing, Move, Position, Table};

/// Which lines of play a walk follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Every line: it reaches each table that the rules allow.
    All,
    /// Like `All`, but it skips lines that only swap columns which the stock treats alike.
    UpToColumnOrder,
    /// Like `UpToColumnOrder`, and it never declines a discard. That loses nothing under `must_discard`.
    Discarding,
    /// Like `Discarding`, but it takes all columns as alike. It reaches the same discards.
    Uncovering,
}

/// A table on the way to the next deal, and how it was first reached.
struct Stop {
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
    stops: Vec<Stop>,
    /// The stops past the first [`SCANNED`], by position.
    later: FxHashMap<Position, usize>,
    /// The stops that allow a deal.
    ends: Vec<usize>,
    /// How often a stop in `later` was reached again.
    returns: usize,
    discards_at_once: bool,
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
            matches!(scope, Scope::Discarding | Scope::Uncovering) || start.rules().must_discard;
        let alike = scope == Scope::Uncovering || (scope != Scope::All && columns_are_alike(start));

        self.add(self.settle(*start, |_| ()), None);
        let mut next = 0;
        while next < self.stops.len() && self.stops.len() < limit {
            let table = self.stops[next].table;
            if !self.discards_at_once {
                table.discards().for_each(|card| self.follow(next, Move::Discard(card)));
            }
            if alike {
                uncovering_fills(&table).for_each(|fill| self.follow(next, fill));
            } else if table.position().gaps().next().is_some() {
                table.fills().for_each(|fill| self.follow(next, fill));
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
        let mut could_wait = can_wait(before, step) && allows_a_deal(before);
        let table =
            self.settle(before.after(step), |discard| could_wait &= can_wait(before, discard));

        let (position, new) = (table.position(), self.stops.len());
        let mut scanned = self.stops.iter().take(SCANNED);
        let reached = match scanned.position(|stop| stop.table.position() == position) {
            Some(old) => old,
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
        if allows_a_deal(&table) {
            self.ends.push(self.stops.len());
        }
        self.stops.push(Stop { table, from, could_wait: false });
    }

    /// The limit came before any table that allows a deal: fill gaps until one does.
    fn press_on(&mut self) {
        while self.ends.is_empty() {
            let last = self.stops.len() - 1;
            let table = self.stops[last].table;
            let fill = uncovering_fills(&table).next().expect("only a fill can be owed");
            self.add(self.settle(table.after(fill), |_| ()), Some((last, fill)));
        }
    }
}

/// For a table whose compulsory discards are made: only a gap can then stand in the way.
fn allows_a_deal(settled: &Table) -> bool {
    !settled.rules().must_fill || settled.may_deal()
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
    let Some(next) = rules.next_deal(table.unseen().len()).next() else { return false };
    let covered = position.top(next);
    match step {
        Move::Discard(card) => covered.is_none_or(|top| top != card && !top.beats().contains(card)),
        Move::Fill(card, gap) => {
            usize::from(gap) != next && covered != Some(card) && position.under(card).is_some()
        }
        Move::Deal => false,
    }
}

/// Makes every discard there is, and reports each.
///
/// Where all must be made before the next deal, or no deal is to come, making them first closes
/// no line of play: nothing is covered between deals, so a beaten card stays beaten, and whatever
/// it beats, the card that beats it beats too.
pub fn discard_all(mut table: Table, mut report: impl FnMut(Move)) -> Table {
    loop {
        let Some(card) = table.discards().next() else { return table };
        report(Move::Discard(card));
        table = table.after(Move::Discard(card));
    }
}

/// Whether every deal to come puts one unknown card on every column, so that their order is moot.
pub fn columns_are_alike(table: &Table) -> bool {
    let (rules, stock) = (table.rules(), table.unseen().len());
    stock == 0 || (rules.dealing != Dealing::Card && stock % rules.columns == 0)
}

/// The fills that uncover a card, into the first gap. Any other fill gives one of these tables, or
/// the present one, with its columns in another order.
pub fn uncovering_fills(table: &Table) -> impl Iterator<Item = Move> {
    let position = table.position();
    position.gaps().next().into_iter().flat_map(move |gap| {
        let covering = position.tops().filter(|&card| position.under(card).is_some());
        covering
            .map(move |card| Move::Fill(card, gap as u8))
            .filter(|&fill| table.check(fill).is_ok())
    })
}
