//! Monte Carlo rollouts: what `expert` can expect from an afterstate, over sampled stocks.

use super::Hinter;
use super::hint::FULL_EFFORT;
use super::race::Race;
use super::stocks::SampledStock;
use crate::game::{Dealing, View};
use crate::player::evaluator::Evaluator;
use crate::player::{Evaluation, argmax, is_trained};

/// How many cards a rollout deals before it is truncated and the networks evaluate it.
const HORIZON: usize = 8;
/// Up to this many cards, samples often start alike, so their turns are remembered.
const REMEMBERED: usize = 2;

enum Rollout {
    Open(View),
    /// It reached the view of the one with this index, and ends as that does.
    Joined(usize),
    Over(Evaluation),
}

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
        // Sobol points gain less on a row than on one card, and less on a lead than on one chance.
        let most = match (start.rules().dealing, views.len()) {
            (Dealing::Card, 1) => 3072,
            (Dealing::Card, _) => 5120,
            (_, 1) => 6144,
            _ => 8192,
        };
        let most = self.effort.saturating_mul(most).div_ceil(FULL_EFFORT);
        let enough = self.player.visited().saturating_add(self.effort);
        let (mut race, mut rollouts) = (Race::new(views, evaluator), Vec::new());
        self.turns.clear();
        let seed = start.rng().below(1 << 32) as u32;
        // Without an evaluator there is no prior, so one sample is needed at least.
        for sample in 0..most.max(evaluator.is_none().into()) {
            rollouts.clear();
            rollouts.extend(race.running().map(|at| Rollout::Open(views[at])));
            let stock = SampledStock::new(start.unseen(), sample, seed);
            if !self.roll_out(&mut rollouts, stock, evaluator, stopped) {
                break;
            }
            race.record(|at| outcome(&rollouts, at));
            if self.player.visited() >= enough {
                break;
            }
        }
        race.means()
    }

    /// Plays all `rollouts` on one stock, a turn at a time. It is false if it was `stopped`.
    fn roll_out(
        &mut self,
        rollouts: &mut [Rollout],
        mut stock: SampledStock,
        judge: Option<&Evaluator>,
        stopped: &dyn Fn() -> bool,
    ) -> bool {
        while rollouts.iter().any(|it| matches!(it, Rollout::Open(_))) {
            for at in 0..rollouts.len() {
                let (earlier, rest) = rollouts.split_at_mut(at);
                let Rollout::Open(view) = &mut rest[0] else { continue };
                if view.unseen().len() == stock.size() && stopped() {
                    return false;
                }
                stock.deal(view);
                let unseen = view.unseen().len();
                if stock.size() - unseen <= REMEMBERED {
                    *view =
                        *self.turns.entry(*view).or_insert_with(|| self.player.turn(view, None));
                } else {
                    self.player.advance(view, None);
                }
                let is_twin = |it: &Rollout| matches!(it, Rollout::Open(other) if other == view);
                rest[0] = match (earlier.iter().position(is_twin), judge) {
                    (Some(twin), _) => Rollout::Joined(twin),
                    _ if unseen == 0 => Rollout::Over(Evaluation::certain(view.left())),
                    (_, Some(judge)) if stock.size() - unseen >= HORIZON => {
                        Rollout::Over(judge.evaluate(view))
                    }
                    _ => continue,
                };
            }
        }
        true
    }
}

fn outcome(rollouts: &[Rollout], at: usize) -> Evaluation {
    match rollouts[at] {
        Rollout::Over(evaluation) => evaluation,
        Rollout::Joined(twin) => outcome(rollouts, twin),
        Rollout::Open(_) => unreachable!("all have been played"),
    }
}
