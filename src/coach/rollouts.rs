//! What `expert` can expect from some tables, by playing on with imagined stocks.

use crate::game::rng::Dice;
use crate::game::{Card, Table};
use crate::player::builtin::{Player, Strategy};
use crate::player::evaluator::{Judge, Outlook, is_trained};
use crate::player::first_best;

/// The most stocks that an estimate of the usual effort imagines.
const MOST_SAMPLES: f64 = 10_000.0;
/// The networks' own opinion of a table counts as this many imagined stocks.
const PRIOR: f64 = 400.0;
/// How many cards an estimate plays before it asks the networks.
const HORIZON: usize = 8;

pub struct Estimator {
    /// About how many tables to visit.
    effort: u64,
    most_samples: u64,
    player: Player,
}

impl Estimator {
    pub fn new(effort: u64, share: f64) -> Self {
        Self {
            effort,
            most_samples: (share * MOST_SAMPLES).ceil() as u64,
            player: Player::new(Strategy::Expert),
        }
    }

    /// The outlook from each of `tables`, which `start` leads to and which are about to be dealt on.
    pub fn estimate(
        &mut self,
        start: &Table,
        tables: &[Table],
        stopped: &dyn Fn() -> bool,
    ) -> Vec<Outlook> {
        let Some(judge) = Judge::nearest(start.rules()) else {
            return self.sample(start, tables, None, stopped);
        };
        let mut outlooks = self.sample(start, tables, Some(judge), stopped);
        if is_trained(start.rules()) || self.effort == 0 || stopped() {
            return outlooks;
        }
        // Borrowed networks still rank the ways well, but whole games must set the level.
        let (best, _) = first_best(outlooks.iter().map(|it| it.worth(judge.card)).enumerate());
        let (guess, level) =
            (outlooks[best], self.sample(start, &tables[best..=best], None, stopped)[0]);
        let odds = |chance: f64| chance / (1.0 - chance).max(f64::EPSILON);
        let factor = odds(level.chance) / odds(guess.chance).max(f64::EPSILON);
        for Outlook { chance, left } in &mut outlooks {
            *chance = 1.0 - 1.0 / (1.0 + factor * odds(*chance));
            *left = (*left + level.left - guess.left).max(1.0 - *chance);
        }
        outlooks
    }

    /// The mean outcome from each table. All meet the same stocks, so that luck cancels between
    /// them. With a `judge`, games stop at the horizon, which takes out most of the rest.
    fn sample(
        &mut self,
        start: &Table,
        tables: &[Table],
        judge: Option<&Judge>,
        stopped: &dyn Fn() -> bool,
    ) -> Vec<Outlook> {
        let (mut dice, mut samples) = (Dice::for_table(start), 0);
        let prior = if judge.is_some() { PRIOR } else { 0.0 };
        let opinion =
            |table| judge.map_or(Outlook::default(), |judge| times(judge.outlook(table), PRIOR));
        let mut sums: Vec<_> = tables.iter().map(opinion).collect();
        let enough = self.player.visited() + self.effort;
        // Without a judge, nothing is known before the first stock.
        while (samples == 0 && judge.is_none())
            || (samples < self.most_samples && self.player.visited() < enough)
        {
            let stock = dice.imagine_stock(start);
            let wanted = tables.iter().take_while(|_| !stopped());
            let outcomes: Vec<_> =
                wanted.map(|table| play_out(&mut self.player, *table, &stock, judge)).collect();
            if outcomes.len() < tables.len() {
                break;
            }
            for (sum, outcome) in sums.iter_mut().zip(outcomes) {
                (sum.chance, sum.left) = (sum.chance + outcome.chance, sum.left + outcome.left);
            }
            samples += 1;
        }
        let weight = prior + samples as f64;
        sums.into_iter()
            .map(|sum| Outlook { chance: sum.chance / weight, left: sum.left / weight })
            .collect()
    }
}

fn times(outlook: Outlook, weight: f64) -> Outlook {
    Outlook { chance: weight * outlook.chance, left: weight * outlook.left }
}

fn play_out(
    player: &mut Player,
    mut table: Table,
    stock: &[Card],
    judge: Option<&Judge>,
) -> Outlook {
    loop {
        table.deal_on(stock);
        table = player.turn(&table, None);
        let unseen = table.unseen().len();
        match judge {
            _ if unseen == 0 => return Outlook::certain(table.left()),
            Some(judge) if stock.len() - unseen >= HORIZON => return judge.outlook(&table),
            _ => {}
        }
    }
}
