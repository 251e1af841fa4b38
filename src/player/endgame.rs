//! The exact outlook of the best play that cannot peek, by trying every order of the stock.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::afterstates::{Scope, Ways, columns_are_alike};
use super::evaluator::Outlook;
use super::last_round::Finish;
use crate::game::{Card, CardSet, Cards, DECK_SIZE, Dealing, MAX_COLUMNS, SUITS, Table};

/// The largest stock whose tally fits a `u64`.
const LARGEST_STOCK: usize = 19;
/// The most tables between two deals. A search that meets more gives up.
const WAYS_LIMIT: usize = 100_000;
/// The most tables remembered, in about 150 MB.
const MEMORY_LIMIT: usize = 1_800_000;
/// How many tables pass between two looks at whether the answer is still wanted.
const LOOK_EVERY: u64 = 1 << 12;

/// Sums over the orders of a stock, in whole numbers so that ties are exact. Greater is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    wins: u64,
    left: Reverse<u64>,
}

/// A search of the rest of a game. It remembers tables until it is reset, so it must be reset
/// between tables with different rules.
#[derive(Default)]
pub struct Endgame {
    known: FxHashMap<Shape, Tally>,
    spare_ways: Vec<Ways>,
    finish: Finish,
    /// How many more tables may be visited.
    budget: u64,
    visited: u64,
}

impl Endgame {
    /// Forgets all tables, and allows visits to `budget` more.
    pub fn reset(&mut self, budget: u64) {
        self.known.clear();
        self.budget = budget;
    }

    /// How many tables it has visited in all.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    /// The outlook if the next move is the deal. `None` if the budget ran out, or `stopped`
    /// said so.
    pub fn outlook_before_deal(
        &mut self,
        table: &Table,
        stopped: &dyn Fn() -> bool,
    ) -> Option<Outlook> {
        let Tally { wins, left: Reverse(left) } = self.tally_before_deal(table, stopped)?;
        let orders = orders(table.unseen().len()) as f64;
        Some(Outlook { chance: wins as f64 / orders, left: left as f64 / orders })
    }

    /// The same, as a tally.
    pub fn tally_before_deal(
        &mut self,
        table: &Table,
        stopped: &dyn Fn() -> bool,
    ) -> Option<Tally> {
        let stock = table.unseen().len();
        if stock > LARGEST_STOCK {
            return None;
        }
        // With one card to come, playing it is as quick as looking it up.
        let shape = (stock > 1).then(|| Shape::of(table));
        if let Some(&tally) = shape.as_ref().and_then(|shape| self.known.get(shape)) {
            return Some(tally);
        }
        let tally = self.deal_each(table, &mut Cards::new(), table.unseen(), stopped)?;
        if let Some(shape) = shape.filter(|_| self.known.len() < room(stock)) {
            self.known.insert(shape, tally);
        }
        Some(tally)
    }

    /// Sums over every deal that starts with `dealt` and goes on with cards from `rest`.
    fn deal_each(
        &mut self,
        table: &Table,
        dealt: &mut Cards,
        rest: CardSet,
        stopped: &dyn Fn() -> bool,
    ) -> Option<Tally> {
        if dealt.len() == table.next_deal().len() {
            let mut after = *table;
            after.deal(dealt);
            return self.tally_after_deal(&after, stopped);
        }
        let mut sum = Tally::default();
        for card in rest.iter() {
            dealt.push(card);
            let more = self.deal_each(table, dealt, rest - CardSet::from_iter([card]), stopped)?;
            sum = Tally { wins: sum.wins + more.wins, left: Reverse(sum.left.0 + more.left.0) };
            dealt.pop();
        }
        Some(sum)
    }

    fn tally_after_deal(&mut self, table: &Table, stopped: &dyn Fn() -> bool) -> Option<Tally> {
        if table.unseen().is_empty() {
            let left = self.finish.search(table) as u64;
            self.spend(self.finish.visited(), stopped)?;
            return self
                .finish
                .is_proven()
                .then_some(Tally { wins: u64::from(left == 0), left: Reverse(left) });
        }
        let mut ways = self.spare_ways.pop().unwrap_or_default();
        ways.find(table, Scope::UpToColumnOrder, WAYS_LIMIT.min(self.budget as usize));
        let best = self.best_of(&ways, stopped);
        self.spare_ways.push(ways);
        best
    }

    fn best_of(&mut self, ways: &Ways, stopped: &dyn Fn() -> bool) -> Option<Tally> {
        self.spend(ways.visited(), stopped).filter(|()| ways.is_complete())?;
        let mut best = Tally { wins: 0, left: Reverse(u64::MAX) };
        // The longest ways come first: they discard the most, so they are likeliest to be sure.
        for table in ways.patient().rev().map(|way| ways.table(way)) {
            best = best.max(self.tally_before_deal(table, stopped)?);
            if best.wins == orders(table.unseen().len()) {
                break;
            }
        }
        Some(best)
    }

    fn spend(&mut self, tables: usize, stopped: &dyn Fn() -> bool) -> Option<()> {
        self.budget = self.budget.saturating_sub(tables as u64);
        self.visited += tables as u64;
        if self.visited % LOOK_EVERY < tables as u64 && stopped() {
            self.budget = 0;
        }
        (self.budget > 0).then_some(())
    }
}

/// How full the memory may be for a table to enter it. Those that are quick to count again stay out
/// first, which leaves room for the others.
fn room(stock: usize) -> usize {
    MEMORY_LIMIT - MEMORY_LIMIT / 8 * 5_usize.saturating_sub(stock)
}

fn orders(cards: usize) -> u64 {
    (1..=cards as u64).product()
}

/// A table without the names of its cards. The rules ask only which cards share a suit and which of
/// them is higher (the ace is the highest that remains), so tables of one shape have one chance.
///
/// Each suit lists where its remaining cards lie, lowest first, in six bits a card: 1 for the stock,
/// or 2 plus the number of cards before it when the columns are read from the top down, and the
/// cell last. With the
/// heights of the columns, that fixes the table up to the order of the suits, which are sorted.
#[derive(PartialEq, Eq, Hash)]
struct Shape {
    suits: [u128; SUITS],
}

impl Shape {
    fn of(table: &Table) -> Self {
        let position = table.position();
        let mut columns: arrayvec::ArrayVec<_, MAX_COLUMNS> = (0..position.width())
            .map(|column| (position.downwards(column).count(), column))
            .collect();
        let (stock, width) = (table.unseen().len(), position.width());
        if columns_are_alike(table) {
            columns.sort_unstable();
        } else if stock < width && table.rules().dealing != Dealing::Gaps {
            // The columns that get no more cards are alike too.
            columns.rotate_left(table.next_deal().next().unwrap_or(0));
            columns[stock..].sort_unstable();
        }
        let mut places = [1_u8; DECK_SIZE];
        let mut remaining = table.unseen();
        let cards = columns.iter().flat_map(|&(_, column)| position.downwards(column));
        for (place, card) in (2..).zip(cards.chain(position.cell())) {
            places[card.index()] = place;
            remaining.insert(card);
        }
        let list = |list: u128, card: Card| list << 6 | u128::from(places[card.index()]);
        let mut suits =
            std::array::from_fn(|suit| (remaining & CardSet::suit(suit)).iter().fold(0, list));
        suits.sort_unstable();
        // Thirteen cards take 78 bits, which leaves room for six heights.
        suits[0] = columns.iter().fold(suits[0], |list, &(height, _)| list << 6 | height as u128);
        Self { suits }
    }
}
