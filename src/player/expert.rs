//! The strongest strategy: a learned value, and a closer look at close choices near the end.

use super::afterstates::{Scope, Ways};
use super::endgame::Endgame;
use super::evaluator::{Judge, burden};
use super::features::COLUMNS;
use super::look_ahead::LookAhead;
use super::network::chance;
use crate::game::{Dealing, Rules, Table};

/// The lines that `expert` weighs. Under `pysol` it may decline a discard before the last row,
/// where the gain can be counted. Sooner, it is less than the network's error.
pub fn widest_scope(table: &Table) -> Scope {
    let (rules, stock) = (table.rules(), table.unseen().len());
    match rules.dealing {
        _ if rules == Rules::PYSOL && stock <= COUNTED_STOCK => Scope::UpToColumnOrder,
        // Only a short last row tells the columns apart.
        Dealing::Gaps if stock >= rules.columns => Scope::Uncovering,
        _ => Scope::Discarding,
    }
}

/// How good a table is just before a deal: higher is better.
pub fn merit(table: &Table) -> f32 {
    Judge::nearest(table.rules()).map_or_else(|| -burden(table), |judge| judge.win.score(table))
}

/// No way is expected to leave so many cards fewer than the likeliest win.
const MOST_SAVED: f64 = 4.0;
/// Ways that are worth this nearly the same are counted exactly too, where close ones are.
const CLOSE_IN_CARDS: f32 = 0.3;

/// With this few cards unseen, the ways whose merit is within [`CLOSE`] of the best are counted
/// exactly, unless the best is below [`HOPELESS`] or there are too many ways to shift the gaps.
const COUNTED_STOCK: usize = 4;
const CLOSE: f32 = 1.0;
const HOPELESS: f32 = -6.0;
/// The most tables that one choice may count through.
const COUNTING_BUDGET: u64 = 20_000;

/// Under `aces-high`, with up to so many cards unseen, the ways within so much of the best merit
/// get a look at the next card. Sooner in the game, a look takes longer and gains less.
const WORTH_A_LOOK: [(usize, f32); 3] = [(8, 0.2), (10, 0.1), (13, 0.025)];
/// Beyond this merit, either way, too little is at stake for a look.
const DECIDED: f32 = 4.0;
/// How much a look counts against the network's first opinion. Their errors partly cancel.
const TRUST: f64 = 0.75;

/// Chooses among the ways to the next deal.
#[derive(Default)]
pub struct Expert {
    endgame: Endgame,
    look_ahead: LookAhead,
    merits: Vec<(usize, f32)>,
}

impl Expert {
    /// How many tables its looks and exact counts have visited in all.
    pub fn visited(&self) -> u64 {
        self.endgame.visited() + self.look_ahead.visited()
    }

    /// The best way.
    pub fn choose(&mut self, ways: &Ways) -> usize {
        if ways.patient().nth(1).is_none() {
            return ways.patient().next().expect("some way is patient");
        }
        self.merits.clear();
        self.merits.extend(ways.patient().map(|way| (way, merit(ways.table(way)))));
        let (best, top) = first_best(self.merits.iter().copied());
        let (stock, rules) = (ways.table(best).unseen().len(), ways.table(best).rules());
        let too_wide = rules.columns > COLUMNS && rules.lone_moves;
        let is_counted = stock <= COUNTED_STOCK && top >= HOPELESS && !too_wide;
        let look = WORTH_A_LOOK.into_iter().find(|&(most, _)| stock <= most);
        let look = look.filter(|_| rules == Rules::ACES_HIGH && top.abs() < DECIDED);
        let margin = if is_counted { CLOSE } else { look.map_or(0.0, |(_, margin)| margin) };
        let is_close = |&(_, merit): &(usize, f32)| merit > top - margin;
        let judge = Judge::nearest(rules);
        let is_near_tie = self.merits.iter().filter(|way| is_close(way)).count() > 1;
        let best = match judge {
            _ if is_near_tie => {
                self.merits.retain(is_close);
                best
            }
            Some(judge) => self.keep_worthiest(judge, ways, top),
            None => return best,
        };
        match judge {
            Some(judge) if is_near_tie && !is_counted => self.look(judge, ways),
            _ if self.merits.len() > 1 && stock <= COUNTED_STOCK && !too_wide => {
                self.count(ways, best)
            }
            _ => best,
        }
    }

    /// The way that is worth most with its score, of those with a chance near that of the `top`
    /// merit. It leaves in `merits` those that are worth nearly as much.
    fn keep_worthiest(&mut self, judge: &Judge, ways: &Ways, top: f32) -> usize {
        let least = judge.chance(top) - MOST_SAVED * judge.card;
        self.merits.retain(|&(_, merit)| least < 0.0 || judge.chance(merit) > least);
        if self.merits.len() == 1 {
            return self.merits[0].0;
        }
        for (way, merit) in &mut self.merits {
            *merit =
                (judge.outlook_at(ways.table(*way), *merit).worth(judge.card) / judge.card) as f32;
        }
        let (best, most) = first_best(self.merits.iter().copied());
        self.merits.retain(|&(_, worth)| worth > most - CLOSE_IN_CARDS);
        best
    }

    /// Of the ways left in `merits`, the best after a look at the next card.
    fn look(&mut self, judge: &Judge, ways: &Ways) -> usize {
        let blend = |&(way, merit): &(usize, f32)| {
            let ahead = self.look_ahead.chance(&judge.win, ways.table(way));
            (way, TRUST * ahead + (1.0 - TRUST) * chance(merit))
        };
        first_best(self.merits.iter().map(blend)).0
    }

    /// Of the ways left in `merits`, that which wins most often, and then leaves the fewest cards.
    fn count(&mut self, ways: &Ways, favourite: usize) -> usize {
        self.endgame.reset(COUNTING_BUDGET);
        let rivals = self.merits.iter().map(|&(way, _)| way).filter(|&way| way != favourite);
        let tally = |way| Some((way, self.endgame.tally_before_deal(ways.table(way), &|| false)?));
        let mut tallies = std::iter::once(favourite).chain(rivals).map_while(tally).peekable();
        if tallies.peek().is_some() { first_best(tallies).0 } else { favourite }
    }
}

/// The way with the greatest value, and that value. Of equals it is the first.
pub(crate) fn first_best<V: PartialOrd>(values: impl Iterator<Item = (usize, V)>) -> (usize, V) {
    let better = |best: (usize, V), other: (usize, V)| if other.1 > best.1 { other } else { best };
    values.reduce(better).expect("there is a way")
}
