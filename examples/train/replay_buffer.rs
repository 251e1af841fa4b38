//! Lessons that cost too much to be used only once.

use aceshigh::View;
use aceshigh::player::network::chance;

use crate::optimizer::Learner;

/// The lessons on a full shelf.
const CAPACITY: usize = 500_000;
/// The lessons that a shelf gives for one step.
const BATCH: usize = 1024;
/// How much more an error counts in the difference between two lines than in their level,
const CONTRAST: f32 = 1.5;
/// and at the choice where they part.
const CHOICE_CONTRAST: f32 = 4.0;

/// One or two views with the same stock, each with the chance that it should be given.
pub struct Lesson {
    pub chosen: (View, f32),
    pub rival: Option<(View, f32)>,
    /// Whether they are two ways from one view.
    pub is_choice: bool,
}

/// The latest lessons of one phase.
#[derive(Default)]
pub struct Shelf {
    lessons: Vec<Lesson>,
    added: usize,
}

impl Shelf {
    /// Adds a lesson, in place of the oldest if there is no room.
    pub fn add(&mut self, lesson: Lesson) {
        match self.lessons.get_mut(self.added % CAPACITY) {
            Some(oldest) => *oldest = lesson,
            None => self.lessons.push(lesson),
        }
        self.added += 1;
    }

    /// Teaches a batch of lessons, drawn at random.
    pub fn teach(&self, learner: &mut Learner, rng: &mut fastrand::Rng) {
        for _ in 0..BATCH.min(self.lessons.len()) {
            self.lessons[rng.usize(..self.lessons.len())].teach(learner);
        }
    }
}

impl Lesson {
    fn teach(&self, learner: &mut Learner) {
        let evaluator = |(view, target): &(View, f32)| {
            let activations = learner.network.activations(view);
            (activations, chance(activations.output) as f32 - target)
        };
        // Errors shrink as the stock grows, and so do the margins between ways.
        let weight = self.chosen.0.unseen().len() as f32 / 2.0;
        let (activations, error) = evaluator(&self.chosen);
        let mut contrast = 0.0;
        if let Some(rival) = &self.rival {
            let (rival_activity, rival_error) = evaluator(rival);
            let stress = if self.is_choice { CHOICE_CONTRAST } else { CONTRAST };
            contrast = stress
                * likeness(activations.output, rival_activity.output)
                * (error - rival_error);
            learner.learn(&rival.0, &rival_activity, weight * (rival_error - contrast));
        }
        learner.learn(&self.chosen.0, &activations, weight * (error + contrast));
    }
}

/// From 1 for two scores that are equally in doubt, down to 0 if only one is. A certain view's
/// chance cannot move to mend a contrast, and its score would run away in the attempt.
fn likeness(one: f32, other: f32) -> f32 {
    let doubt = |score: f32| (chance(score) * (1.0 - chance(score))) as f32 + 1e-6;
    let (one, other) = (doubt(one), doubt(other));
    one.min(other) / one.max(other)
}
