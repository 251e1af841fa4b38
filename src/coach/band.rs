//! Whether a winnable deal is easy: how many of some games a fixed, steady player wins.
//!
//! That player cannot peek. It makes every discard, and takes the way to the next deal that it likes
//! best, give or take some seeded noise. Nothing here depends on the weights of `expert`.

use std::sync::LazyLock;

use strum::IntoStaticStr;

use super::difficulty::difficulty;
use crate::game::rng::{Dice, seed_of};
use crate::game::{Dealing, Game, Rules, Table};
use crate::player::afterstates::{Scope, Ways};
use crate::player::evaluator::burden;
use crate::player::features::COLUMNS;
use crate::player::last_round::Finish;
use crate::player::network::Network;

const GAMES: u32 = 64;
const WAYS_LIMIT: usize = 500;

/// A count of cards does not see what a cell is worth, and would call many deals hard that are
/// not. So there the player has a network of its own, which must not be trained again.
static WITH_A_CELL: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("band.bin")));

/// How a good player who cannot peek fares with a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Band {
    /// Mostly wins.
    Easy,
    /// Wins now and then.
    Medium,
    /// Seldom wins.
    Hard,
}

/// The band of `game`, from its present position.
pub fn band(game: &Game) -> Band {
    let (medium, easy) = fewest_wins(game.table().rules());
    match steady_wins(game) {
        wins if wins >= easy => Band::Easy,
        wins if wins >= medium => Band::Medium,
        // A card at a time, a good player wins many deals that this one never does.
        _ if game.table().rules().dealing == Dealing::Card && difficulty(game) < 0.995 => {
            Band::Medium
        }
        _ => Band::Hard,
    }
}

/// The fewest wins of a medium deal, and of an easy one.
fn fewest_wins(rules: Rules) -> (u32, u32) {
    match rules.dealing {
        _ if rules.cell => (3, 20),
        Dealing::Card => (1, 54),
        Dealing::Gaps => (12, 63),
        _ => (6, 48),
    }
}

fn steady_wins(game: &Game) -> u32 {
    let (mut ways, mut finish) = (Ways::default(), Finish::default());
    let (mut dice, rules) =
        (Dice::new(seed_of(game.stock().iter().copied())), game.table().rules());
    let is_wide = rules.cell || rules.dealing == Dealing::Gaps || rules.columns > COLUMNS;
    let scope = if is_wide { Scope::Uncovering } else { Scope::Discarding };
    let mut wins = |_: &u32| {
        let mut table = *game.table();
        while !table.unseen().is_empty() {
            ways.find(&table, scope, WAYS_LIMIT);
            let liked = ways.tables().map(|table| (liking(table) + dice.fraction(), table));
            table =
                *liked.max_by(|one, other| one.0.total_cmp(&other.0)).expect("there is a way").1;
            table.deal_on(game.stock());
        }
        finish.search(&table) == 0
    };
    (0..GAMES).filter(&mut wins).count() as u32
}

/// Higher is better, in units of the noise.
fn liking(table: &Table) -> f64 {
    f64::from(match table.rules() {
        Rules { cell: true, columns: COLUMNS, .. } => WITH_A_CELL.score(table) / 2.0,
        _ => (burden(table) + table.left() as f32) / -5.0,
    })
}
