//! Learning from games with the luck taken out, for rules that deal card by card.
//!
//! The luck of one card is several times the error of a practised network, and hides it. So each
//! view is compared with the mean over every next card, and its sample is the sum of those
//! TD errors as the game goes on, fading as in TD(λ). The first TD error alone is not enough: a
//! network that learns from it agrees with its own look-ahead, but wins no more.
//!
//! Beside the game runs a rival line, which parts from it at a choice and meets the same cards.
//! Choices hang on the difference between two such views, so an error in that counts the most.

use aceshigh::player::features::DETAILED_FEATURES;
use aceshigh::player::network::{Network, Phase, Row, WIDTH, chance};
use aceshigh::player::{Afterstates, LookAhead, Scope, equivalent_cards};
use aceshigh::{Card, DECK_SIZE, Deal, Rules, View};

use crate::optimizer::Optimizer;
use crate::replay_buffer::{ReplayBuffer, Sample};
use crate::run::SelfPlay;

/// The ends of the stages of each phase. Early choices turn on far smaller differences than late
/// ones, and a first layer that serves both attends to the late.
const PHASES: [&[u8]; 3] =
    [&[40, 34, 28, 24], &[20, 16, 14, 12, 10], &[9, 8, 7, 6, 5, 4, 3, 2, 1, 0]];
/// The stock at which a game's samples begin is one of these. It gives each phase as many samples.
const START_STOCKS: [usize; 7] = [DECK_SIZE, 24, 24, 10, 10, 10, 10];
/// The most cards that a rival line meets.
const RIVAL_CARDS: usize = 8;
/// Most games stop once their chance is below this.
const HOPELESS: f32 = 0.003;
const MAX_VIEWS: usize = 500;

/// A network in [`PHASES`] that gives the same outputs, with empty rows for details it lacks.
pub fn split_into_phases(network: Network) -> Network {
    let source = |end: u8| &network.phases[network.phase(usize::from(end) + 1)];
    let stage = |&end: &u8| source(end).stages[source(end).stage(usize::from(end) + 1)];
    let phase = |ends: &[u8]| {
        let mut rows = source(ends[0]).rows.clone();
        rows.resize(DETAILED_FEATURES, Row([0; WIDTH]));
        Phase { rows, stages: ends.iter().map(stage).collect(), ends: ends.to_vec() }
    };
    Network { phases: PHASES.map(phase).into() }
}

/// How much of the next view's correction a view takes on. Late TD errors are large, and are
/// mostly tactics that could not be foreseen.
fn lambda(stock: usize) -> f32 {
    (0.6 + 0.015 * stock as f32).min(0.92)
}

/// A view just before a deal, with its chance before and after a look at the next card.
#[derive(Clone, Copy)]
struct Checked {
    view: View,
    before: f32,
    after: f32,
}

/// The views of both lines at one size of the stock.
struct Turn {
    chosen: Checked,
    /// With the number of cards that it has met since the lines parted.
    rival: Option<(Checked, usize)>,
}

/// Plays games, buffers their samples, and hands them to a optimizer several times each.
pub struct ExpectedTd {
    rng: fastrand::Rng,
    afterstates: Afterstates,
    /// The undominated afterstates with their outputs, the best first.
    ranking: Vec<(usize, f32)>,
    look_ahead: LookAhead,
    /// The next cards to look at, each with the chance of the group that it stands for.
    cards: Vec<(Card, f32)>,
    trajectory: Vec<Turn>,
    buffers: [ReplayBuffer; PHASES.len()],
}

impl SelfPlay for ExpectedTd {
    fn play(&mut self, optimizer: &mut Optimizer, deal: &Deal, rules: Rules) -> f32 {
        let network = &optimizer.network;
        let beginning = START_STOCKS[self.rng.usize(..START_STOCKS.len())];
        let stops_early = self.rng.u8(..16) != 0;
        let (mut view, mut rival) = (View::empty(rules).expect("a preset"), None);
        let mut outcome = 0.0;
        for &card in &deal.cards()[..deal.cards().len() - 1] {
            rival = rival
                .filter(|&(_, met)| met < RIVAL_CARDS)
                .map(|(rival, met)| (self.advance(network, rival, card), met + 1));
            view = self.advance(network, view, card);
            if view.unseen().len() > beginning {
                continue;
            }
            rival = rival.filter(|&(rival, _)| rival != view);
            rival = rival.or_else(|| Some((self.other_afterstate()?, 0)));

            self.sample_cards(&view, &rival.map_or(view, |(rival, _)| rival));
            let chosen = self.check(network, view);
            let rival = rival.map(|(rival, met)| (self.check(network, rival), met));
            self.trajectory.push(Turn { chosen, rival });
            outcome = chosen.after;
            if stops_early && outcome < HOPELESS {
                break;
            }
        }
        self.store_trajectory(network);
        outcome
    }

    fn replay(&mut self, optimizer: &mut Optimizer) {
        self.buffers.iter().for_each(|buffer| buffer.train(optimizer, &mut self.rng));
    }
}

impl ExpectedTd {
    pub fn new(rng: fastrand::Rng) -> Self {
        let (afterstates, ranking, look_ahead, cards, trajectory, buffers) = Default::default();
        Self { rng, afterstates, ranking, look_ahead, cards, trajectory, buffers }
    }

    /// Deals `card`, ranks the afterstates on, and takes the best.
    fn advance(&mut self, network: &Network, mut view: View, card: Card) -> View {
        view.deal(&[card]);
        self.afterstates.generate(&view, Scope::Discarding, MAX_VIEWS);
        self.ranking.clear();
        self.ranking.extend(self.afterstates.undominated().map(|way| (way, 0.0)));
        if self.ranking.len() > 1 {
            for (way, score) in &mut self.ranking {
                *score = network.output(self.afterstates.view(*way));
            }
            self.ranking.sort_by(|one, other| other.1.total_cmp(&one.1));
        }
        *self.afterstates.view(self.ranking[0].0)
    }

    /// Mostly one of the next best afterstates. Now and then any afterstate, since hints judge them
    /// all.
    fn other_afterstate(&mut self) -> Option<View> {
        let way = if self.rng.u8(..12) == 0 {
            self.rng.usize(..self.afterstates.count())
        } else {
            let choices = self.ranking.len();
            let mut draw = || self.rng.usize(1..choices);
            self.ranking[(choices > 1).then(|| draw().min(draw()))?].0
        };
        (way != self.ranking[0].0).then(|| *self.afterstates.view(way))
    }

    /// Draws a card from each group that is alike at both views.
    fn sample_cards(&mut self, one: &View, other: &View) {
        self.cards.clear();
        let stock = one.unseen().len();
        for group in equivalent_cards(&[one, other], 1 + stock / 10) {
            let card = group.iter().nth(self.rng.usize(..group.len())).expect("it is in range");
            self.cards.push((card, group.len() as f32 / stock as f32));
        }
    }

    fn check(&mut self, network: &Network, view: View) -> Checked {
        let share = |&(card, weight): &(Card, f32)| {
            weight * self.look_ahead.chance_after(network, view, card) as f32
        };
        let after = self.cards.iter().map(share).sum();
        Checked { view, before: chance(network.output(&view)) as f32, after }
    }

    /// Goes back through the game. Where a rival line ends, it takes the game's own correction.
    fn store_trajectory(&mut self, network: &Network) {
        let (mut correction, mut rival_correction) = (0.0, None);
        for Turn { chosen, rival } in self.trajectory.drain(..).rev() {
            let stock = chosen.view.unseen().len();
            let target = |checked: Checked, later: f32| checked.after + lambda(stock) * later;
            let later = rival_correction.unwrap_or(correction);
            let sample = Sample {
                chosen: (chosen.view, target(chosen, correction)),
                rival: rival.map(|(rival, _)| (rival.view, target(rival, later))),
                is_choice: matches!(rival, Some((_, 0))),
            };
            correction = sample.chosen.1 - chosen.before;
            let parted_sooner = rival.filter(|&(_, met)| met > 0);
            rival_correction = parted_sooner.map(|(rival, _)| target(rival, later) - rival.before);
            self.buffers[network.phase(stock)].add(sample);
        }
    }
}
