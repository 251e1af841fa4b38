//! Monte Carlo rollouts: what `expert` can expect from an afterstate, over sampled stocks.

use crate::game::{Card, View};
use crate::player::argmax;
use crate::player::builtin::{Player, PlayerKind};
use crate::player::evaluator::{Evaluation, Evaluator, is_trained};

/// The most stocks that are sampled at the usual effort.
const MOST_SAMPLES: f64 = 10_000.0;
/// The networks' own evaluation counts as this many samples.
const PRIOR: f64 = 400.0;
/// How many cards a rollout deals before it is truncated and the networks evaluate it.
const HORIZON: usize = 8;

/// Estimates evaluations within a fixed effort.
pub struct Rollouts {
    /// About how many views to visit.
    effort: u64,
    most_samples: u64,
    player: Player,
}

impl Rollouts {
    pub fn new(effort: u64, share: f64) -> Self {
        Self {
            effort,
            most_samples: (share * MOST_SAMPLES).ceil() as u64,
            player: Player::new(PlayerKind::Expert),
        }
    }

    /// The evaluation of each of `views`, which are afterstates of `start`.
    pub fn estimate(
        &mut self,
        start: &View,
        views: &[View],
        stopped: &dyn Fn() -> bool,
    ) -> Vec<Evaluation> {
        let Some(evaluator) = Evaluator::nearest(start.rules()) else {
            return self.sample(start, views, None, stopped);
        };
        let mut evaluations = self.sample(start, views, Some(evaluator), stopped);
        if is_trained(start.rules()) || self.effort == 0 || stopped() {
            return evaluations;
        }
        // Networks of other rules rank afterstates well, but their level is off. Whole games set
        // it.
        let (best, _) =
            argmax(evaluations.iter().map(|it| it.utility(evaluator.card_value)).enumerate());
        let (guess, level) =
            (evaluations[best], self.sample(start, &views[best..=best], None, stopped)[0]);
        let odds = |chance: f64| chance / (1.0 - chance).max(f64::EPSILON);
        let factor = odds(level.chance) / odds(guess.chance).max(f64::EPSILON);
        for Evaluation { chance, left } in &mut evaluations {
            *chance = 1.0 - 1.0 / (1.0 + factor * odds(*chance));
            *left = (*left + level.left - guess.left).max(1.0 - *chance);
        }
        evaluations
    }

    /// The mean outcome from each view. All get the same stocks, so that luck cancels between them.
    /// With an `evaluator`, rollouts stop at the horizon, which removes most of the other variance.
    fn sample(
        &mut self,
        start: &View,
        views: &[View],
        evaluator: Option<&Evaluator>,
        stopped: &dyn Fn() -> bool,
    ) -> Vec<Evaluation> {
        let (mut rng, mut samples) = (start.rng(), 0);
        let prior = if evaluator.is_some() { PRIOR } else { 0.0 };
        let prior_of = |view| {
            evaluator
                .map_or(Evaluation::default(), |evaluator| times(evaluator.evaluate(view), PRIOR))
        };
        let mut sums: Vec<_> = views.iter().map(prior_of).collect();
        let enough = self.player.visited() + self.effort;
        // Without an evaluator there is no prior, so one sample is needed at least.
        while (samples == 0 && evaluator.is_none())
            || (samples < self.most_samples && self.player.visited() < enough)
        {
            let stock = start.sample_stock(&mut rng);
            let wanted = views.iter().take_while(|_| !stopped());
            let outcomes: Vec<_> =
                wanted.map(|view| rollout(&mut self.player, *view, &stock, evaluator)).collect();
            if outcomes.len() < views.len() {
                break;
            }
            for (sum, outcome) in sums.iter_mut().zip(outcomes) {
                (sum.chance, sum.left) = (sum.chance + outcome.chance, sum.left + outcome.left);
            }
            samples += 1;
        }
        let weight = prior + samples as f64;
        sums.into_iter()
            .map(|sum| Evaluation { chance: sum.chance / weight, left: sum.left / weight })
            .collect()
    }
}

fn times(evaluation: Evaluation, weight: f64) -> Evaluation {
    Evaluation { chance: weight * evaluation.chance, left: weight * evaluation.left }
}

fn rollout(
    player: &mut Player,
    mut view: View,
    stock: &[Card],
    evaluator: Option<&Evaluator>,
) -> Evaluation {
    loop {
        view.deal_from_deck(stock);
        view = player.turn(&view, None);
        let unseen = view.unseen().len();
        match evaluator {
            _ if unseen == 0 => return Evaluation::certain(view.left()),
            Some(evaluator) if stock.len() - unseen >= HORIZON => return evaluator.evaluate(&view),
            _ => {}
        }
    }
}
