//! Slow and obvious answers, from `Table::legal_moves` alone: no pruning and no symmetry.

use std::collections::{HashMap, HashSet};

use aceshigh::{Card, Deal, Game, Position, Table};
use fastrand::Rng;

use crate::sample;

/// Every table that discards and fills can reach.
pub fn reachable(start: &Table) -> HashSet<Table> {
    let (mut seen, mut open) = (HashSet::from([*start]), vec![*start]);
    while let Some(table) = open.pop() {
        let next = table.legal_moves().into_iter().map(|step| table.after(step));
        open.extend(next.filter(|next| seen.insert(*next)));
    }
    seen
}

/// The best chance to win without peeking.
#[derive(Default)]
pub struct Chances(HashMap<Table, f64>);

impl Chances {
    pub fn best(&mut self, table: &Table) -> f64 {
        if let Some(&known) = self.0.get(table) {
            return known;
        }
        let best = reachable(table).iter().map(|end| self.stopping_at(end)).fold(0.0, f64::max);
        self.0.insert(*table, best);
        best
    }

    /// The chance if no more cards are moved before the next deal.
    pub fn stopping_at(&mut self, table: &Table) -> f64 {
        if table.may_deal() { self.dealing(table, &[]) } else { table.is_won().into() }
    }

    fn dealing(&mut self, table: &Table, dealt: &[Card]) -> f64 {
        if dealt.len() == table.rules().next_deal(table.unseen().len()).len() {
            let mut after = *table;
            after.deal(dealt);
            return self.best(&after);
        }
        let rest = table.unseen() - dealt.iter().copied().collect();
        let chances = rest.iter().map(|card| self.dealing(table, &[dealt, &[card]].concat()));
        chances.sum::<f64>() / rest.len() as f64
    }
}

/// A typed position under any switches, small enough for [`Chances`].
pub fn small_game(rng: &mut Rng) -> Game {
    let rules = sample::rules(rng);
    // Shifting gaps multiplies the tables by the orders of the columns.
    let rules = aceshigh::Rules { lone_moves: rules.lone_moves && rules.columns < 5, ..rules };
    let deal = Deal::from_seed(rng.u64(..), rules.ranks).unwrap();
    let (mut cards, others): (Vec<Card>, Vec<Card>) =
        deal.cards().iter().partition(|card| card.is_ace());
    cards.extend(others.iter().take(if rules.columns < 5 { rng.usize(3..=6) } else { 3 }));
    rng.shuffle(&mut cards);
    let (stock, laid) = cards.split_at(rng.usize(..=4));
    let mut columns = vec![Vec::new(); rules.columns];
    for &card in laid {
        columns[rng.usize(..rules.columns)].push(card);
    }
    Game::from_position(Position::new(&columns).unwrap(), stock, rules).unwrap()
}
