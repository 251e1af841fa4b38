//! The strongest strategy: a learned value, and a closer look at close choices near the end.

use std::sync::LazyLock;

use super::endgame::Endgame;
use super::features::COLUMNS;
use super::look_ahead::LookAhead;
use super::network::{Network, chance};
use super::ways::{Scope, Ways};
use crate::{Dealing, Fill, Rules, Table};

macro_rules! weights {
    ($file:literal) => {
        LazyLock::new(|| Network::from_bytes(include_bytes!($file)))
    };
}

static ACES_HIGH: LazyLock<Network> = weights!("weights/aces-high.bin");
static ACES_UP: LazyLock<Network> = weights!("weights/aces-up.bin");
static CLASSIC: LazyLock<Network> = weights!("weights/classic.bin");
static ACES_ONLY: LazyLock<Network> = weights!("weights/aces-only.bin");
static PYSOL: LazyLock<Network> = weights!("weights/pysol.bin");

/// Whether `expert` has weights for exactly these rules. Otherwise it uses a general method.
pub fn is_trained(rules: Rules) -> bool {
    [Rules::ACES_HIGH, Rules::ACES_UP, Rules::CLASSIC, Rules::ACES_ONLY, Rules::PYSOL]
        .contains(&rules)
}

/// The network of the most similar trained rules, if any have this many columns.
pub fn nearest_network(rules: Rules) -> Option<&'static Network> {
    (rules.columns == COLUMNS).then(|| match rules.dealing {
        Dealing::Card => &*ACES_HIGH,
        _ if rules.fill != Fill::Any => &*ACES_ONLY,
        _ if rules.must_fill => &*CLASSIC,
        _ if !rules.must_discard => &*PYSOL,
        _ => &*ACES_UP,
    })
}

/// The lines that `expert` weighs. Under `pysol` it may decline a discard before the last row,
/// where the gain can be counted. Sooner, it is less than the network's error.
pub fn widest_scope(table: &Table) -> Scope {
    let declines = table.rules() == Rules::PYSOL && table.unseen().len() <= COUNTED_STOCK;
    if declines { Scope::UpToColumnOrder } else { Scope::Discarding }
}

/// How good a table is just before a deal: higher is better.
pub fn merit(table: &Table) -> f32 {
    match nearest_network(table.rules()) {
        Some(network) => network.score(table),
        None => -burden(table),
    }
}

/// A rough count of the work left on the table, for any number of columns. Every card counts, and
/// counts again for each card that it covers: the more so, the fewer cards remain that beat it.
fn burden(table: &Table) -> f32 {
    let position = table.position();
    let remaining = position.cards() | table.unseen();
    let mut burden = 0.0;
    for column in 0..position.width() {
        let mut covering = 0.0;
        for card in position.downwards(column) {
            burden += 1.0 + covering;
            covering += 2.0 / (1 + (card.beaten_by() & remaining).len()) as f32;
        }
    }
    burden
}

/// With this few cards unseen, the ways whose merit is within [`CLOSE`] of the best are counted
/// exactly, unless the best is below [`HOPELESS`] or there are too many ways to shift the gaps.
const COUNTED_STOCK: usize = 4;
const CLOSE: f32 = 0.5;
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
        if stock <= COUNTED_STOCK && top >= HOPELESS && !too_wide {
            self.merits.retain(|&(way, merit)| way != best && merit > top - CLOSE);
            return if self.merits.is_empty() { best } else { self.count(ways, best) };
        }
        match WORTH_A_LOOK.into_iter().find(|&(most, _)| stock <= most) {
            Some((_, margin)) if rules == Rules::ACES_HIGH && top.abs() < DECIDED => {
                self.merits.retain(|&(_, merit)| merit > top - margin);
                if self.merits.len() == 1 { best } else { self.look(ways) }
            }
            _ => best,
        }
    }

    /// Of the ways left in `merits`, the best after a look at the next card.
    fn look(&mut self, ways: &Ways) -> usize {
        let judge = |&(way, merit): &(usize, f32)| {
            let ahead = self.look_ahead.chance(&ACES_HIGH, ways.table(way));
            (way, TRUST * ahead + (1.0 - TRUST) * chance(merit))
        };
        first_best(self.merits.iter().map(judge)).0
    }

    /// Of `favourite` and the rivals left in `merits`, the way that wins most often.
    fn count(&mut self, ways: &Ways, favourite: usize) -> usize {
        self.endgame.reset(COUNTING_BUDGET);
        let (mut chosen, mut most) = (favourite, 0);
        for way in std::iter::once(favourite).chain(self.merits.iter().map(|&(way, _)| way)) {
            match self.endgame.wins_before_deal(ways.table(way), &|| false) {
                Some(wins) if wins > most => (chosen, most) = (way, wins),
                Some(_) => {}
                None => break,
            }
        }
        chosen
    }
}

/// The way with the greatest value, and that value. Of equals it is the first.
fn first_best<V: PartialOrd>(values: impl Iterator<Item = (usize, V)>) -> (usize, V) {
    let better = |best: (usize, V), other: (usize, V)| if other.1 > best.1 { other } else { best };
    values.reduce(better).expect("there is a way")
}
