//! The mean outcome of each of several options, on the same samples.
//!
//! The best two are sampled to the end. Any other drops out once it is clearly behind them, and
//! keeps the distance that it then had from the *favourite*: the networks' choice, which stays in.

use itertools::Itertools;

use crate::game::View;
use crate::player::evaluator::Evaluator;
use crate::player::{Evaluation, argmax};

/// The networks' own evaluation counts as this many samples.
const PRIOR: f64 = 160.0;
/// How many samples lie between two chances to drop out.
const LAP: u64 = 128;
/// How many standard errors make a clear distance.
const CLEAR: f64 = 3.0;

pub struct Race {
    runners: Vec<Runner>,
    /// The indexes of those that have not dropped out, the favourite first.
    running: Vec<usize>,
    card_value: f64,
    samples: u64,
    /// The samples, and those that the prior counts as.
    weight: f64,
}

#[derive(Default)]
struct Runner {
    sum: Evaluation,
    /// The sum of squares of its utility less the favourite's.
    squares: f64,
    /// Once it has dropped out, its mean less the favourite's.
    distance: Option<Evaluation>,
}

impl Race {
    pub fn new(views: &[View], evaluator: Option<&Evaluator>) -> Self {
        let (card_value, prior) = evaluator.map_or((0.0, 0.0), |it| (it.card_value, PRIOR));
        let guess = |view| evaluator.map(|it| it.evaluate(view)).unwrap_or_default();
        let runner = |view| Runner { sum: guess(view) * prior, ..Runner::default() };
        let runners = Vec::from_iter(views.iter().map(runner));
        let mut running = Vec::from_iter(0..views.len());
        running.swap(0, argmax(runners.iter().map(|it| it.sum.utility(card_value)).enumerate()).0);
        Self { runners, running, card_value, samples: 0, weight: prior }
    }

    /// The indexes of the options that the next sample is for.
    pub fn running(&self) -> impl Iterator<Item = usize> {
        self.running.iter().copied()
    }

    /// Adds a sample. `outcome` takes a place among the [running](Self::running) options.
    pub fn record(&mut self, outcome: impl Fn(usize) -> Evaluation) {
        for (place, &at) in self.running.iter().enumerate() {
            let runner = &mut self.runners[at];
            runner.sum = runner.sum + outcome(place);
            runner.squares += (outcome(place) - outcome(0)).utility(self.card_value).powi(2);
        }
        (self.samples, self.weight) = (self.samples + 1, self.weight + 1.0);
        if self.samples.is_multiple_of(LAP) {
            self.drop_the_laggards();
        }
    }

    fn drop_the_laggards(&mut self) {
        let (weight, favourite) = (self.weight, self.runners[self.running[0]].sum);
        let utilities = self.running().map(|at| self.runners[at].sum.utility(self.card_value));
        let Some(second) = utilities.sorted_by(f64::total_cmp).nth_back(1) else { return };
        let is_out = |&mut at: &mut usize| {
            let Runner { sum, squares, distance } = &mut self.runners[at];
            let is_behind = second - sum.utility(self.card_value) > CLEAR * squares.sqrt();
            *distance = is_behind.then(|| (*sum - favourite) / weight);
            is_behind
        };
        self.running.extract_if(1.., is_out).for_each(drop);
    }

    pub fn means(&self) -> Vec<Evaluation> {
        let favourite = self.runners[self.running[0]].sum / self.weight;
        let mean = |runner: &Runner| match runner.distance {
            None => runner.sum / self.weight,
            Some(distance) => {
                let chance = (favourite.chance + distance.chance).clamp(0.0, 1.0);
                Evaluation { chance, left: (favourite.left + distance.left).max(1.0 - chance) }
            }
        };
        self.runners.iter().map(mean).collect()
    }
}
