//! The strongest strategy: a learned value, and exact counts near the end.

use std::sync::LazyLock;

use super::endgame::Endgame;
use super::features::COLUMNS;
use super::network::Network;
use super::ways::Ways;
use crate::{Dealing, Rules, Table};

static ACES_HIGH: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights/aces-high.bin")));
static ACES_UP: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights/aces-up.bin")));
static CLASSIC: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights/classic.bin")));

/// Whether `expert` has weights for exactly these rules. Otherwise it uses a general method.
pub fn is_trained(rules: Rules) -> bool {
    [Rules::ACES_HIGH, Rules::ACES_UP, Rules::CLASSIC].contains(&rules)
}

/// The network of the most similar trained rules, if any have this many columns.
pub fn nearest_network(rules: Rules) -> Option<&'static Network> {
    (rules.columns == COLUMNS).then(|| match rules.dealing {
        Dealing::Card => &*ACES_HIGH,
        _ if rules.must_fill => &*CLASSIC,
        _ => &*ACES_UP,
    })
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

/// Chooses among the ways to the next deal.
#[derive(Default)]
pub struct Expert {
    endgame: Endgame,
    merits: Vec<(usize, f32)>,
}

impl Expert {
    /// How many tables its exact counts have visited in all.
    pub fn visited(&self) -> u64 {
        self.endgame.visited()
    }

    /// The best way.
    pub fn choose(&mut self, ways: &Ways) -> usize {
        if ways.patient().nth(1).is_none() {
            return ways.patient().next().expect("some way is patient");
        }
        self.merits.clear();
        self.merits.extend(ways.patient().map(|way| (way, merit(ways.table(way)))));
        let better =
            |best: (usize, f32), other: (usize, f32)| if other.1 > best.1 { other } else { best };
        let (best, top) = self.merits.iter().copied().fold(self.merits[0], better);
        let (stock, rules) = (ways.table(best).unseen().len(), ways.table(best).rules());
        let too_wide = rules.columns > COLUMNS && rules.lone_moves;
        if stock > COUNTED_STOCK || top < HOPELESS || too_wide {
            return best;
        }
        self.merits.retain(|&(way, merit)| way != best && merit > top - CLOSE);
        if self.merits.is_empty() { best } else { self.count(ways, best) }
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
