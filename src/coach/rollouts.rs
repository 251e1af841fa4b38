//! Monte Carlo rollouts: what `expert` can expect from an afterstate, over sampled stocks.

use super::Hinter;
use crate::game::rng::shuffle;
use crate::game::{Card, CardList, View};
use crate::player::evaluator::Evaluator;
use crate::player::{Evaluation, argmax, is_trained};

/// The networks' own evaluation counts as this many samples.
const PRIOR: f64 = 400.0;
/// How many cards a rollout deals before it is truncated and the networks evaluate it.
const HORIZON: usize = 8;

impl Hinter {
    /// The evaluation of each of `views`, which are afterstates of `start`, within a fixed effort.
    pub(super) fn estimate(
        &mut self,
        start: &View,
        views: &[View],
        stopped: &dyn Fn() -> bool,
    ) -> Vec<Evaluation> {
        let evaluator = Evaluator::nearest(start.rules());
        let mut evaluations = self.sample(start, views, evaluator, stopped);
        let Some(evaluator) = evaluator else { return evaluations };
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
        let guess = |view| evaluator.map(|it| it.evaluate(view)).unwrap_or_default();
        let mut sums: Vec<_> = views.iter().map(|view| guess(view) * prior).collect();
        let enough = self.player.visited() + self.effort;
        // Without an evaluator there is no prior, so one sample is needed at least.
        while (samples == 0 && evaluator.is_none())
            || (samples < self.most_samples && self.player.visited() < enough)
        {
            let mut stock: CardList = start.unseen().iter().collect();
            shuffle(&mut stock, |bound| rng.below(bound));
            let wanted = views.iter().take_while(|_| !stopped());
            let outcomes: Vec<_> =
                wanted.map(|view| self.rollout(*view, &stock, evaluator)).collect();
            if outcomes.len() < views.len() {
                break;
            }
            for (sum, outcome) in sums.iter_mut().zip(outcomes) {
                *sum = *sum + outcome;
            }
            samples += 1;
        }
        sums.into_iter().map(|sum| sum / (prior + samples as f64)).collect()
    }

    fn rollout(&mut self, mut view: View, stock: &[Card], judge: Option<&Evaluator>) -> Evaluation {
        loop {
            view.deal_from_deck(stock);
            view = self.player.turn(&view, None);
            let unseen = view.unseen().len();
            match judge {
                _ if unseen == 0 => return Evaluation::certain(view.left()),
                Some(judge) if stock.len() - unseen >= HORIZON => return judge.evaluate(&view),
                _ => {}
            }
        }
    }
}
