//! Learning from the network's own games, by TD(λ) (Sutton, 1988).
//!
//! At each choice one other afterstate is tried against the same cards. That teaches the network
//! about views it would not choose, and the luck of the deal cancels in the difference between the
//! two.

use aceshigh::player::network::{Activations, CARDS_PER_UNIT, Network, cards_left, chance};
use aceshigh::player::{Afterstates, Evaluation, LastRound, widest_scope};
use aceshigh::{Card, Deal, FillRule, Rules, View};

use crate::optimizer::{Optimizer, activations};
use crate::run::SelfPlay;

/// How much of a view's target comes from beyond the next view.
const LAMBDA: f32 = 0.6;
/// How much an error counts in the difference between two afterstates.
const CONTRAST: f32 = 0.5;
/// [`LAMBDA`] and [`CONTRAST`] when learning `left`, where the luck of the deal is many times the
/// margin between afterstates.
const FOR_LEFT: (f32, f32) = (0.2, 3.0);
/// Most games stop once their chance is below this, and leave their time to better ones.
const HOPELESS: f32 = 0.001;
/// While `left` is learned, a card is worth this much of a chance to win.
const CARD: f64 = 0.004;
const MAX_VIEWS: usize = 500;

/// A view just before a deal, as the network sees it.
#[derive(Clone, Copy)]
struct Rated {
    view: View,
    activations: Activations,
    /// What is learned: a chance, or the output that stands for a mean `left`.
    value: f32,
    /// The afterstate with the most is taken.
    utility: f64,
}

/// Plays games and hands their samples to a optimizer.
pub struct Td {
    rng: fastrand::Rng,
    /// If it is `left` that is learned, the finished network of the chances.
    chances: Option<Network>,
    lambda: f32,
    contrast: f32,
    afterstates: Afterstates,
    last_round: LastRound,
    /// The views chosen in this game, each with its error relative to the other afterstate tried.
    trajectory: Vec<(Rated, f32)>,
}

impl SelfPlay for Td {
    fn play(&mut self, optimizer: &mut Optimizer, deal: &Deal, rules: Rules) -> f32 {
        // With few fills, so many views look hopeless that their chances must be learned too.
        let fills_freely = matches!(rules.fill, FillRule::Any | FillRule::Stacks);
        let stops_early = self.rng.u8(..8) != 0 && fills_freely && self.chances.is_none();
        let (mut options, mut next) = (Vec::new(), Vec::new());
        let empty = View::empty(rules).expect("a preset");
        self.deal(&optimizer.network, empty, deal.cards(), &mut options);
        let outcome = loop {
            let chosen = options[0];
            if stops_early && chosen.value < HOPELESS {
                break chosen.value;
            }
            let stock = deal.last(chosen.view.unseen().len());
            let other = (options.len() > 1).then(|| &options[self.rng.usize(1..options.len())]);
            let other = other.map(|other| {
                (other, other.value - self.deal(&optimizer.network, other.view, stock, &mut next))
            });
            let reached = self.deal(&optimizer.network, chosen.view, stock, &mut next);
            let mut contrast = 0.0;
            if let Some((other, error)) = other {
                contrast = (chosen.value - reached - error) * self.contrast;
                optimizer.accumulate(&other.view, &other.activations, error - contrast);
            }
            self.trajectory.push((chosen, contrast));
            if next.is_empty() {
                break reached;
            }
            std::mem::swap(&mut options, &mut next);
        };
        self.learn_from_trajectory(optimizer, outcome);
        outcome
    }
}

impl Td {
    pub fn new(rng: fastrand::Rng, chances: Option<Network>) -> Self {
        let (lambda, contrast) = if chances.is_some() { FOR_LEFT } else { (LAMBDA, CONTRAST) };
        Self {
            rng,
            chances,
            lambda,
            contrast,
            afterstates: Afterstates::default(),
            last_round: LastRound::default(),
            trajectory: Vec::new(),
        }
    }

    /// Deals, lists the afterstates on with the best first, and returns the value from there. After
    /// the last deal there are no afterstates, and the value is certain.
    fn deal(
        &mut self,
        network: &Network,
        mut view: View,
        stock: &[Card],
        options: &mut Vec<Rated>,
    ) -> f32 {
        options.clear();
        view.deal(stock);
        if view.unseen().is_empty() {
            let left = self.last_round.search(&view);
            return if self.chances.is_some() {
                -(left as f32) / CARDS_PER_UNIT
            } else {
                f32::from(left == 0)
            };
        }
        self.afterstates.generate(&view, widest_scope(&view), MAX_VIEWS);
        options.extend(self.afterstates.views().map(|view| self.evaluate(network, view)));
        let score = |way: usize| options[way].utility;
        let best = (1..options.len())
            .fold(0, |best, way| if score(way) > score(best) { way } else { best });
        if best > 0 {
            options.swap(0, best);
        }
        options[0].value
    }

    fn evaluate(&self, network: &Network, &view: &View) -> Rated {
        let activations @ Activations { output: score, .. } = activations(network, &view);
        let evaluation = |chances: &Network| Evaluation {
            chance: chance(chances.output(&view)),
            left: cards_left(score),
        };
        match &self.chances {
            Some(chances) => Rated {
                view,
                activations,
                value: score,
                utility: evaluation(chances).utility(CARD),
            },
            None => Rated { view, activations, value: chance(score) as f32, utility: score.into() },
        }
    }

    fn learn_from_trajectory(&mut self, optimizer: &mut Optimizer, outcome: f32) {
        let mut target = outcome;
        for (chosen, contrast) in self.trajectory.iter().rev() {
            optimizer.accumulate(
                &chosen.view,
                &chosen.activations,
                chosen.value - target + contrast,
            );
            target = self.lambda * target + (1.0 - self.lambda) * chosen.value;
        }
        self.trajectory.clear();
    }
}
