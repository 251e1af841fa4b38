//! One stretch of training.

use aceshigh::player::features::CELL_FEATURES;
use aceshigh::player::network::{Network, Row};
use aceshigh::{Deal, Rules};

use crate::expected_td::{Study, specialised};
use crate::optimizer::{Learner, novice};
use crate::td::Practice;

/// How lessons are drawn from games.
#[derive(Clone, Copy)]
pub enum Method {
    /// Quick, and good for a start: see [`Practice`].
    Practice,
    /// Slow, and good for a finish: see [`Study`]. It splits the network into phases.
    Study,
}

/// Draws lessons from games.
pub trait Teacher {
    /// Plays one game. Returns the value at which it ended or stopped.
    fn play(&mut self, learner: &mut Learner, deal: &Deal, rules: Rules) -> f32;

    /// Goes over earlier lessons, after the games of a step.
    fn revise(&mut self, _learner: &mut Learner) {}
}

/// A number of steps by one method.
pub struct Course {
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

impl Course {
    /// Trains `start`, or random weights. Given the network of the `chances`, it teaches `left`.
    pub fn run(&self, rules: Rules, start: Option<Network>, chances: Option<Network>) -> Network {
        let mut rng = fastrand::Rng::with_seed(self.first_seed());
        let mut start = start.unwrap_or_else(|| novice(&mut rng));
        if rules.cell {
            start.phases[0].rows.resize(CELL_FEATURES, Row([0; _]));
        }
        match self.method {
            Method::Practice => self.teach(rules, start, Practice::new(rng, chances)),
            Method::Study => self.teach(rules, specialised(start), Study::new(rng)),
        }
    }

    fn first_seed(&self) -> u64 {
        u64::from(self.series) << 48
    }

    fn teach(&self, rules: Rules, start: Network, mut teacher: impl Teacher) -> Network {
        let mut learner = Learner::new(start);
        let (mut sum, mut games) = (0.0, 0);
        for step in 0..self.steps {
            let first_seed = self.first_seed() + step * self.games;
            for seed in first_seed..first_seed + self.games {
                let deal = Deal::from_seed(seed, rules.ranks).expect("a preset");
                sum += f64::from(teacher.play(&mut learner, &deal, rules));
                games += 1;
            }
            teacher.revise(&mut learner);
            let to_go = 1.0 - step as f32 / self.steps as f32;
            learner.step(self.rate * to_go * (step as f32 / WARM_UP).min(1.0));
            if (step + 1) % (self.steps / REPORTS) == 0 {
                let mean = sum / f64::from(games);
                eprintln!("{rules}: step {} of {}, mean value {mean:.5}", step + 1, self.steps);
                (sum, games) = (0.0, 0);
            }
        }
        learner.network
    }
}
