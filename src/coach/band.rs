//! Whether a winnable deal is easy, by how many of 64 games a fixed reference player wins.
//!
//! That player cannot see the stock. It makes every discard, and picks the afterstate with the best
//! heuristic value plus seeded noise. Nothing here depends on the weights of `expert`.

use std::cell::LazyCell;
use std::sync::LazyLock;

use strum::{EnumString, IntoStaticStr, VariantNames};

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
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Band {
    Easy,
    Medium,
    Hard,
}

/// The band of `game` and its [`difficulty`], unless another band is `wanted`.
pub fn grade(game: &Game, wanted: Option<Band>) -> Option<(Band, f64)> {
    let rules = game.view().rules();
    // The fewest wins of a medium deal, and of an easy one.
    let (medium, easy) = match rules.dealing {
        _ if rules.cell => (3, 20),
        Dealing::Card => (1, 54),
        _ if rules.dealing == Dealing::Gaps || rules.fill == FillRule::Stacks => (12, 63),
        _ => (6, 48),
    };
    let band_of = |wins| match wins {
        _ if wins >= easy => Band::Easy,
        _ if wins >= medium => Band::Medium,
        _ => Band::Hard,
    };
    // The games stop once the rest could not change the answer.
    let (mut wins, mut losses, mut play) = (0, 0, reference_player(game));
    while let (easiest, hardest) = (band_of(GAMES - losses), band_of(wins))
        && easiest != hardest
    {
        wanted.is_none_or(|band| (easiest..=hardest).contains(&band)).then_some(())?;
        *(if play() { &mut wins } else { &mut losses }) += 1;
    }
    let difficulty = LazyCell::new(|| difficulty(game));
    let band = match band_of(wins) {
        // Dealt by the card, a good player wins many deals that the reference player never does.
        Band::Hard
            if rules.dealing == Dealing::Card
                && wanted != Some(Band::Easy)
                && *difficulty < 0.995 =>
        {
            Band::Medium
        }
        band => band,
    };
    wanted.is_none_or(|wanted| wanted == band).then(|| (band, *difficulty))
}

/// Each call plays `game` once more, and tells whether it was won.
fn reference_player(game: &Game) -> impl FnMut() -> bool {
    let (mut afterstates, mut last_round) = (Afterstates::default(), LastRound::default());
    let mut rng = SplitMix64(hash_cards(game.stock().iter().copied()));
    let rules = game.view().rules();
    let is_wide = rules.cell || rules.dealing == Dealing::Gaps || rules.columns > COLUMNS;
    let scope = if is_wide { Scope::Uncovering } else { Scope::Discarding };
    move || {
        let mut view = *game.view();
        while !view.unseen().is_empty() {
            afterstates.generate(&view, scope, MAX_VIEWS);
            view = *afterstates.best_by(|view| preference(view) + rng.fraction());
            view.deal_from_deck(game.stock());
        }
        last_round.search(&view) == 0
    }
}

/// The reference player's value of an afterstate, in units of its noise. Higher is better.
fn preference(view: &View) -> f64 {
    f64::from(match view.rules() {
        Rules { cell: true, columns: COLUMNS, .. } => CELL_NETWORK.output(view) / 2.0,
        _ => (heuristic_cost(view) + view.left() as f32) / -5.0,
    })
}
