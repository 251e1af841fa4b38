//! How hard a deal is: how often a fixed, randomised player who cannot see the stock loses it.
//!
//! That player picks any afterstate, and is three times as likely to pick one for each extra
//! discard. After the last deal it plays perfectly. Game makers store these numbers, so nothing
//! here may change, and nothing here uses the learned weights.
//!
//! It wins many deals less than once in a thousand games, which is too rare to sample game by game.
//! So this is a particle filter: it carries the probability of each view from deal to deal, and
//! resamples when there are too many.

use rustc_hash::FxHashMap;

use crate::game::rng::{SplitMix64, hash_cards};
use crate::game::{FillRule, Game, View};
use crate::player::{Afterstates, LastRound, Scope};

/// How much likelier an afterstate is for each discard.
const GREED: f64 = 3.0;
/// About how many views are followed from one deal to the next.
const PARTICLES: usize = 200;
/// The most views that are searched for one particle's afterstates.
const MAX_VIEWS: usize = 100;

/// The chance that the fixed player loses `game` from its present position.
pub fn difficulty(game: &Game) -> f64 {
    let mut rng = SplitMix64(hash_cards(game.stock().iter().copied()));
    let mut particles = vec![(*game.view(), 1.0)];
    while let unseen @ 1.. =
        particles.iter().fold(0, |most, (view, _)| view.unseen().len().max(most))
    {
        // Where deals differ in size, the views that are ahead wait for the others.
        let due: Vec<_> =
            particles.extract_if(.., |(view, _)| view.unseen().len() == unseen).collect();
        for (mut view, chance) in resample(propagate(&due), &mut rng) {
            view.deal_from_deck(game.stock());
            particles.push((view, chance));
        }
    }
    let mut last_round = LastRound::default();
    let (mut won, mut lost) = (0.0, 0.0);
    for (view, chance) in particles {
        *(if last_round.search(&view) == 0 { &mut won } else { &mut lost }) += chance;
    }
    lost / (won + lost)
}

/// The afterstates of all the particles, each with the chance that the player reaches it.
fn propagate(particles: &[(View, f64)]) -> Vec<(View, f64)> {
    let (mut afterstates, mut places) = (Afterstates::default(), FxHashMap::default());
    let mut reached: Vec<(View, f64)> = Vec::new();
    for (view, chance) in particles {
        // With a cell or stacks, reorderings of the columns would use up the limit.
        let is_wide = view.rules().cell || view.rules().fill == FillRule::Stacks;
        let scope = if is_wide { Scope::Uncovering } else { Scope::All };
        afterstates.generate(view, scope, MAX_VIEWS);
        let total: f64 = afterstates.views().map(weight).sum();
        for view in afterstates.views() {
            let place = *places.entry(*view.position()).or_insert_with(|| {
                reached.push((*view, 0.0));
                reached.len() - 1
            });
            reached[place].1 += chance * weight(view) / total;
        }
    }
    reached
}

fn weight(view: &View) -> f64 {
    (0..view.left()).fold(1.0, |weight, _| weight / GREED)
}

/// Keeps about [`PARTICLES`] views, the likely and the promising ones first. Dividing each
/// survivor's chance by its chance to survive keeps the expected chance of every view.
fn resample(mut particles: Vec<(View, f64)>, rng: &mut SplitMix64) -> Vec<(View, f64)> {
    if particles.len() <= PARTICLES {
        return particles;
    }
    let priority = |view: &View, chance: f64| (chance * weight(view)).sqrt();
    let total: f64 = particles.iter().map(|(view, chance)| priority(view, *chance)).sum();
    let mut owed = rng.fraction();
    particles.retain_mut(|(view, chance)| {
        let survival = (PARTICLES as f64 * priority(view, *chance) / total).min(1.0);
        *chance /= survival;
        owed += survival;
        let survives = owed >= 1.0;
        owed -= f64::from(survives);
        survives
    });
    particles
}
