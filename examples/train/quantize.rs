//! Quantising a network so that it compresses.
//!
//! A row's rounding does harm as often as its feature occurs, but costs the same bits whether or
//! not. So the rarer the feature, the coarser its step.

use aceshigh::player::network::{Network, Row};
use aceshigh::player::{Afterstates, widest_scope};
use aceshigh::{Deal, Rules, View};

use crate::optimizer::features;

/// The games in which features are counted, and the first of their seeds.
const GAMES: u64 = 50_000;
const FIRST_SEED: u64 = 0xF000 << 48;
/// The later layers keep this many steps to the unit.
const STAGE_STEPS: f32 = 1024.0;
const MAX_VIEWS: usize = 500;

/// Rounds each phase to its grain: the step of a feature that every view has. The `stake` of a
/// output tells how much it matters.
pub fn quantize(
    mut network: Network,
    rules: Rules,
    grains: &[f64],
    stake: fn(f32) -> f64,
) -> Network {
    let shares = shares(&network, rules, stake);
    for ((phase, shares), grain) in network.phases.iter_mut().zip(shares).zip(grains) {
        for (Row(weights), share) in phase.rows.iter_mut().zip(shares) {
            let largest = weights.iter().fold(1, |largest, weight| weight.abs().max(largest));
            let finest = f64::from(largest / 127 + 1);
            let step = (grain / share.sqrt()).round().clamp(finest, u8::MAX.into());
            *weights = weights.map(|weight| ((f64::from(weight) / step).round() * step) as i16);
        }
        for weight in phase.stages.as_flattened_mut().as_flattened_mut() {
            *weight = (*weight * STAGE_STEPS).round() / STAGE_STEPS;
        }
    }
    network
}

/// How often a view of each phase has each feature. Views count by how much is at stake there.
fn shares(network: &Network, rules: Rules, stake: fn(f32) -> f64) -> Vec<Vec<f64>> {
    let mut counts: Vec<_> =
        network.phases.iter().map(|phase| vec![0.0; phase.rows.len()]).collect();
    let mut totals = vec![0.0; counts.len()];
    play(network, rules, |view, score| {
        let stake = stake(score);
        let phase = network.phase(view.unseen().len());
        let rows = &network.phases[phase].rows;
        for &feature in features(view, rows).lists(rows.len()).into_iter().flatten() {
            counts[phase][usize::from(feature)] += stake;
        }
        totals[phase] += stake;
    });
    for (counts, total) in counts.iter_mut().zip(totals) {
        counts.iter_mut().for_each(|count| *count /= total);
    }
    counts
}

/// Plays the games, and reports every view that is judged, with its output.
fn play(network: &Network, rules: Rules, mut report: impl FnMut(&View, f32)) {
    let mut afterstates = Afterstates::default();
    for seed in FIRST_SEED..FIRST_SEED + GAMES {
        let deal = Deal::from_seed(seed, rules.ranks).expect("a preset");
        let mut view = View::empty(rules).expect("a preset");
        view.deal(deal.cards());
        while !view.unseen().is_empty() {
            afterstates.generate(&view, widest_scope(&view), MAX_VIEWS);
            let judged = afterstates
                .undominated()
                .map(|way| (afterstates.view(way), network.output(afterstates.view(way))));
            let judged = judged.inspect(|&(view, score)| report(view, score));
            view = *judged.max_by(|one, other| one.1.total_cmp(&other.1)).expect("a way").0;
            view.deal(deal.last(view.unseen().len()));
        }
    }
}
