//! One training run.

use aceshigh::player::features::CELL_FEATURES;
use aceshigh::player::network::{Network, Row};
use aceshigh::{Deal, Rules};

use crate::expected_td::{ExpectedTd, split_into_phases};
use crate::optimizer::{Optimizer, random_network};
use crate::td::Td;

/// How samples are drawn from games.
#[derive(Clone, Copy)]
pub enum Method {
    /// Quick, and good for a start: see [`Td`].
    Td,
    /// Slow, and good for a finish: see [`ExpectedTd`]. It splits the network into phases.
    ExpectedTd,
}

/// Draws samples from games.
pub trait SelfPlay {
    /// Plays one game. Returns the value at which it ended or stopped.
    fn play(&mut self, optimizer: &mut Optimizer, deal: &Deal, rules: Rules) -> f32;

    /// Goes over earlier samples, after the games of a step.
    fn replay(&mut self, _learner: &mut Optimizer) {}
}

/// A number of steps by one method.
pub struct Run {
    pub method: Method,
    /// The top sixteen bits of the seeds of its deals, which are far from any that are evaluated.
    pub series: u16,
    pub steps: u64,
    /// The games in each step.
    pub games: u64,
    pub rate: f32,
}

/// Steps over which the rate rises, before it falls in a line to zero.
const WARM_UP: f32 = 200.0;
const REPORTS: u64 = 20;

impl Run {
    /// Trains `start`, or random weights. Given the network of the `chances`, it teaches `left`.
    pub fn run(&self, rules: Rules, start: Option<Network>, chances: Option<Network>) -> Network {
        let mut rng = fastrand::Rng::with_seed(self.first_seed());
        let mut start = start.unwrap_or_else(|| random_network(&mut rng));
        if rules.cell {
            start.phases[0].rows.resize(CELL_FEATURES, Row([0; _]));
        }
        match self.method {
            Method::Td => self.train(rules, start, Td::new(rng, chances)),
            Method::ExpectedTd => self.train(rules, split_into_phases(start), ExpectedTd::new(rng)),
        }
    }

    fn first_seed(&self) -> u64 {
        u64::from(self.series) << 48
    }

    fn train(&self, rules: Rules, start: Network, mut self_play: impl SelfPlay) -> Network {
        let mut optimizer = Optimizer::new(start);
        let (mut sum, mut games) = (0.0, 0);
        for step in 0..self.steps {
            let first_seed = self.first_seed() + step * self.games;
            for seed in first_seed..first_seed + self.games {
                let deal = Deal::from_seed(seed, rules.ranks).expect("a preset");
                sum += f64::from(self_play.play(&mut optimizer, &deal, rules));
                games += 1;
            }
            self_play.replay(&mut optimizer);
            let to_go = 1.0 - step as f32 / self.steps as f32;
            optimizer.step(self.rate * to_go * (step as f32 / WARM_UP).min(1.0));
            if (step + 1) % (self.steps / REPORTS) == 0 {
                let mean = sum / f64::from(games);
                eprintln!("{rules}: step {} of {}, mean value {mean:.5}", step + 1, self.steps);
                (sum, games) = (0.0, 0);
            }
        }
        optimizer.network
    }
}
