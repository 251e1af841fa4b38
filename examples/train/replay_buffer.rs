//! A replay buffer, for samples that cost too much to be used only once.

use aceshigh::View;
use aceshigh::player::network::chance;

use crate::optimizer::{Optimizer, activations};

/// The samples on a full buffer.
const CAPACITY: usize = 500_000;
/// The samples that a buffer gives for one step.
const BATCH: usize = 1024;
/// How much more an error counts in the difference between two lines than in their level.
const CONTRAST: f32 = 1.5;
/// How much more an error in that difference counts at the choice where the lines part.
const CHOICE_CONTRAST: f32 = 4.0;

/// One or two views with the same stock, each with the chance that it should be given.
pub struct Sample {
    pub chosen: (View, f32),
    pub rival: Option<(View, f32)>,
    /// Whether they are two afterstates from one view.
    pub is_choice: bool,
}

/// The latest samples of one phase.
#[derive(Default)]
pub struct ReplayBuffer {
    lessons: Vec<Sample>,
    added: usize,
}

impl ReplayBuffer {
    /// Adds a sample, in place of the oldest if there is no room.
    pub fn add(&mut self, sample: Sample) {
        match self.lessons.get_mut(self.added % CAPACITY) {
            Some(oldest) => *oldest = sample,
            None => self.lessons.push(sample),
        }
        self.added += 1;
    }

    /// Teaches a batch of samples, drawn at random.
    pub fn train(&self, optimizer: &mut Optimizer, rng: &mut fastrand::Rng) {
        for _ in 0..BATCH.min(self.lessons.len()) {
            self.lessons[rng.usize(..self.lessons.len())].train(optimizer);
        }
    }
}

impl Sample {
    fn train(&self, optimizer: &mut Optimizer) {
        let evaluator = |(view, target): &(View, f32)| {
            let activations = activations(&optimizer.network, view);
            (activations, chance(activations.output) as f32 - target)
        };
        // Errors shrink as the stock grows, and so do the margins between afterstates.
        let weight = self.chosen.0.unseen().len() as f32 / 2.0;
        let (activations, error) = evaluator(&self.chosen);
        let mut contrast = 0.0;
        if let Some(rival) = &self.rival {
            let (rival_activity, rival_error) = evaluator(rival);
            let stress = if self.is_choice { CHOICE_CONTRAST } else { CONTRAST };
            contrast = stress
                * likeness(activations.output, rival_activity.output)
                * (error - rival_error);
            optimizer.accumulate(&rival.0, &rival_activity, weight * (rival_error - contrast));
        }
        optimizer.accumulate(&self.chosen.0, &activations, weight * (error + contrast));
    }
}

/// From 1 for two outputs that are equally in doubt, down to 0 if only one is. A certain view's
/// chance cannot move to mend a contrast, and its output would run away in the attempt.
fn likeness(one: f32, other: f32) -> f32 {
    let doubt = |score: f32| (chance(score) * (1.0 - chance(score))) as f32 + 1e-6;
    let (one, other) = (doubt(one), doubt(other));
    one.min(other) / one.max(other)
}
