//! A look at the next card, for rules that deal one at a time.

use super::afterstates::{Scope, Ways};
use super::last_round::Finish;
use super::network::{Network, chance};
use crate::game::{Card, CardSet, Table};

/// The most tables on the way from the next card to the one after it.
const WAYS_LIMIT: usize = 500;

/// Judges a table by what a network makes of those that follow it. One value serves many looks.
#[derive(Default)]
pub struct LookAhead {
    ways: Ways,
    finish: Finish,
    visited: u64,
}

impl LookAhead {
    /// The chance to win from `table` if `card` is dealt, and then played as `network` likes best.
    pub fn chance_after(&mut self, network: &Network, mut table: Table, card: Card) -> f64 {
        table.deal(&[card]);
        if table.unseen().is_empty() {
            return f64::from(self.finish.search(&table) == 0);
        }
        self.ways.find(&table, Scope::Discarding, WAYS_LIMIT);
        self.visited += self.ways.visited() as u64;
        let scores = self.ways.patient().map(|way| network.score(self.ways.table(way)));
        chance(scores.fold(f32::MIN, f32::max))
    }

    /// The mean of that over the unseen cards.
    pub fn chance(&mut self, network: &Network, table: &Table) -> f64 {
        let share = |group: CardSet| {
            let any = group.iter().next().expect("no group is empty");
            group.len() as f64 * self.chance_after(network, *table, any)
        };
        alike_cards(&[table], 1).map(share).sum::<f64>() / table.unseen().len() as f64
    }

    /// How many tables it has visited in all.
    pub fn visited(&self) -> u64 {
        self.visited
    }
}

/// Splits the unseen cards, which `tables` share, into groups that do much the same to each table.
///
/// A group is a run of one suit with no ace and no card of a table between its ranks. If a card in
/// play beats them, they all go at once and leave tables of one shape. Otherwise they differ only in
/// how many unseen cards beat them, and a group has at most `longest`.
pub fn alike_cards(tables: &[&Table], longest: usize) -> impl Iterator<Item = CardSet> + use<> {
    let mut rest = tables[0].unseen();
    let (mut walls, mut beaten) = (CardSet::ACES, rest);
    for table in tables {
        let (position, next) = (table.position(), table.next_deal().next());
        let in_play = position.tops().filter(|&top| position.column_under(top) != next);
        beaten = beaten & in_play.fold(CardSet::EMPTY, |beaten, top| beaten | top.beats());
        walls = walls | position.cards();
    }
    std::iter::from_fn(move || {
        let lowest = rest.iter().next()?;
        let mut group = match (lowest.beaten_by() & walls).iter().next() {
            Some(wall) => wall.beats() & rest,
            None => CardSet::from_iter([lowest]),
        };
        if !beaten.contains(lowest) {
            let even_share = group.len().div_ceil(group.len().div_ceil(longest));
            group = group.iter().take(even_share).collect();
        }
        rest = rest - group;
        Some(group)
    })
}
