//! How hard a deal is: how often a fixed, randomised player who cannot peek loses it.
//!
//! That player takes any way to the next deal, and is three times as likely to take one for each
//! card more that it discards. After the last deal it plays perfectly. Game makers store these
//! numbers, so nothing here may change, and nothing here uses the learned weights.
//!
//! It wins many deals less than once in a thousand games, so games are not played one by one.
//! Instead its chance is spread over all the tables it may reach, deal by deal. When there are too
//! many, seeded dice thin them out, and the survivors carry the chance of the others.

use rustc_hash::FxHashMap;

use crate::game::rng::{Dice, seed_of};
use crate::game::{Game, Table};
use crate::player::afterstates::{Scope, Ways};
use crate::player::last_round::Finish;

/// How much likelier a way is for each discard.
const GREED: f64 = 3.0;
/// About how many tables are followed from one deal to the next.
const CROWD: usize = 200;
/// The most tables on the way from one of them to the next deal.
const WAYS_LIMIT: usize = 100;

/// The chance that the fixed player loses `game` from its present position.
pub fn difficulty(game: &Game) -> f64 {
    let mut dice = Dice::new(seed_of(game.stock().iter().copied()));
    let mut crowd = vec![(*game.table(), 1.0)];
    while let unseen @ 1.. = crowd.iter().fold(0, |most, (table, _)| table.unseen().len().max(most))
    {
        // Where deals differ in size, the tables that are ahead wait for the others.
        let due: Vec<_> =
            crowd.extract_if(.., |(table, _)| table.unseen().len() == unseen).collect();
        for (mut table, chance) in thin(spread(&due), &mut dice) {
            table.deal_on(game.stock());
            crowd.push((table, chance));
        }
    }
    let mut finish = Finish::default();
    let (mut won, mut lost) = (0.0, 0.0);
    for (table, chance) in crowd {
        *(if finish.search(&table) == 0 { &mut won } else { &mut lost }) += chance;
    }
    lost / (won + lost)
}

/// The tables just before the next deal, each with the chance that the player reaches it.
fn spread(crowd: &[(Table, f64)]) -> Vec<(Table, f64)> {
    let (mut ways, mut places) = (Ways::default(), FxHashMap::default());
    let mut reached: Vec<(Table, f64)> = Vec::new();
    for (table, chance) in crowd {
        // With a cell, the limit would be spent on mere orders of the columns.
        ways.find(
            table,
            if table.rules().cell { Scope::Uncovering } else { Scope::All },
            WAYS_LIMIT,
        );
        let total: f64 = ways.tables().map(appeal).sum();
        for table in ways.tables() {
            let place = *places.entry(*table.position()).or_insert_with(|| {
                reached.push((*table, 0.0));
                reached.len() - 1
            });
            reached[place].1 += chance * appeal(table) / total;
        }
    }
    reached
}

fn appeal(table: &Table) -> f64 {
    (0..table.left()).fold(1.0, |appeal, _| appeal / GREED)
}

/// Keeps about [`CROWD`] tables, the likely and the promising ones first. Dividing each survivor's
/// chance by its chance to survive keeps the expected chance of every table.
fn thin(mut crowd: Vec<(Table, f64)>, dice: &mut Dice) -> Vec<(Table, f64)> {
    if crowd.len() <= CROWD {
        return crowd;
    }
    let claim = |table: &Table, chance: f64| (chance * appeal(table)).sqrt();
    let total: f64 = crowd.iter().map(|(table, chance)| claim(table, *chance)).sum();
    let mut owed = dice.fraction();
    crowd.retain_mut(|(table, chance)| {
        let survival = (CROWD as f64 * claim(table, *chance) / total).min(1.0);
        *chance /= survival;
        owed += survival;
        let survives = owed >= 1.0;
        owed -= f64::from(survives);
        survives
    });
    crowd
}
