//! Whether a winnable deal is easy, by how many of 64 games a fixed reference player wins.
//!
//! That player cannot see the stock. It makes every discard, and picks the afterstate with the best
//! heuristic value plus seeded noise. Nothing here depends on the weights of `expert`.

use std::sync::LazyLock;

use strum::IntoStaticStr;

use super::difficulty::difficulty;
use crate::game::rng::{SplitMix64, hash_cards};
use crate::game::{Dealing, FillRule, Game, Rules, View};
use crate::player::evaluator::heuristic_cost;
use crate::player::features::COLUMNS;
use crate::player::network::Network;
use crate::player::{Afterstates, LastRound, Scope};

const GAMES: u32 = 64;
const MAX_VIEWS: usize = 500;

/// The reference player's network for rules with a cell, where the heuristic would call many easy
/// deals hard. Training it again would change the bands.
static CELL_NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("band.bin")));

/// How often a good player who cannot see the stock wins a deal.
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
    let rules = game.view().rules();
    // The fewest wins of a medium deal, and of an easy one.
    let (medium, easy) = match rules.dealing {
        _ if rules.cell => (3, 20),
        Dealing::Card => (1, 54),
        _ if rules.dealing == Dealing::Gaps || rules.fill == FillRule::Stacks => (12, 63),
        _ => (6, 48),
    };
    match reference_wins(game) {
        wins if wins >= easy => Band::Easy,
        wins if wins >= medium => Band::Medium,
        // Dealt by the card, a good player wins many deals that the reference player never does.
        _ if rules.dealing == Dealing::Card && difficulty(game) < 0.995 => Band::Medium,
        _ => Band::Hard,
    }
}

fn reference_wins(game: &Game) -> u32 {
    let (mut afterstates, mut last_round) = (Afterstates::default(), LastRound::default());
    let mut rng = SplitMix64(hash_cards(game.stock().iter().copied()));
    let rules = game.view().rules();
    let is_wide = rules.cell || rules.dealing == Dealing::Gaps || rules.columns > COLUMNS;
    let scope = if is_wide { Scope::Uncovering } else { Scope::Discarding };
    let mut wins = |_: &u32| {
        let mut view = *game.view();
        while !view.unseen().is_empty() {
            afterstates.generate(&view, scope, MAX_VIEWS);
            view = *afterstates.best_by(|view| preference(view) + rng.fraction());
            view.deal_from_deck(game.stock());
        }
        last_round.search(&view) == 0
    };
    (0..GAMES).filter(&mut wins).count() as u32
}

/// The reference player's value of an afterstate, in units of its noise. Higher is better.
fn preference(view: &View) -> f64 {
    f64::from(match view.rules() {
        Rules { cell: true, columns: COLUMNS, .. } => CELL_NETWORK.output(view) / 2.0,
        _ => (heuristic_cost(view) + view.left() as f32) / -5.0,
    })
}
