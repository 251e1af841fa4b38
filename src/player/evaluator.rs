//! Static evaluation of an afterstate: by networks where there are some, or else by a heuristic.

use std::sync::LazyLock;

use derive_more::{Add, Div, Mul, Sub};

use super::features::{COLUMNS, Features};
use super::network::{Network, cards_left, chance};
use crate::game::{Dealing, FillRule, Rules, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Add, Sub, Mul, Div)]
pub struct Evaluation {
    pub chance: f64,
    pub left: f64,
}

impl Evaluation {
    /// The evaluation of a game that is sure to leave this many cards.
    pub fn certain(left: usize) -> Self {
        Self { chance: f64::from(left == 0), left: left as f64 }
    }

    /// The chance to win, less `card_value` for each card that is expected to be left.
    pub fn utility(self, card_value: f64) -> f64 {
        self.chance - card_value * self.left
    }
}

/// How much steeper the log-odds fall below [`Evaluator::tail_start`].
const TAIL_SLOPE: f32 = 0.3;

pub struct Evaluator {
    rules: Rules,
    /// The chance to win that is given up for one card fewer. Dealt in rows, it is just enough
    /// for `expert` to leave clearly fewer cards than `greedy`.
    pub card_value: f64,
    /// Below these log-odds, games are won less often than the `win` network says.
    tail_start: f32,
    /// Gives the log-odds of a win.
    pub win: LazyLock<Network>,
    /// Gives the mean `left`.
    pub left: LazyLock<Network>,
}

macro_rules! evaluator {
    ($rules:ident, $preset:literal, $card:literal, $tail_start:literal) => {
        Evaluator {
            rules: Rules::$rules,
            card_value: $card,
            tail_start: $tail_start,
            win: evaluator!($preset),
            left: evaluator!(concat!($preset, "-left")),
        }
    };
    ($name:expr) => {
        LazyLock::new(|| Network::from_bytes(include_bytes!(concat!("weights/", $name, ".bin"))))
    };
}

static EVALUATORS: [Evaluator; 8] = [
    evaluator!(ACES_HIGH, "aces-high", 0.001, -4.0),
    evaluator!(ACES_UP, "aces-up", 0.0043, -3.5),
    evaluator!(CLASSIC, "classic", 0.0105, -3.5),
    evaluator!(ACES_ONLY, "aces-only", 0.012, -5.0),
    evaluator!(PYSOL, "pysol", 0.0045, -3.5),
    evaluator!(RUSSIAN_ACES, "russian-aces", 0.004, -3.5),
    evaluator!(FIRING_SQUAD, "firing-squad", 0.002, -4.0),
    evaluator!(FORTUNES, "fortunes", 0.0045, -3.5),
];

/// Whether `expert` has weights for exactly these rules. Otherwise it uses a general method.
pub fn is_trained(rules: Rules) -> bool {
    EVALUATORS.iter().any(|evaluator| evaluator.rules == rules)
}

impl Evaluator {
    /// The evaluator of the most similar trained rules, if any have this many columns.
    pub fn nearest(rules: Rules) -> Option<&'static Self> {
        let similar = match rules.dealing {
            _ if rules.columns != COLUMNS => return None,
            // To the other networks, a card in the cell would look discarded.
            _ if rules.cell => Rules::FIRING_SQUAD,
            Dealing::Card => Rules::ACES_HIGH,
            Dealing::Gaps => Rules::RUSSIAN_ACES,
            _ if rules.fill == FillRule::Stacks => Rules::FORTUNES,
            _ if rules.fill != FillRule::Any => Rules::ACES_ONLY,
            _ if rules.must_fill => Rules::CLASSIC,
            _ if !rules.must_discard => Rules::PYSOL,
            _ => Rules::ACES_UP,
        };
        EVALUATORS.iter().find(|evaluator| evaluator.rules == similar)
    }

    /// The chance that an output of the `win` network stands for. Training stops most hopeless
    /// games, and `expert` plays them for the score, so the smallest chances are marked down.
    pub fn chance(&self, output: f32) -> f64 {
        chance(output + TAIL_SLOPE * (output - self.tail_start).min(0.0))
    }

    /// Evaluates `view`, for which the `win` network found these `features` and gave this `logit`.
    pub fn evaluate_with(&self, view: &View, features: &Features, logit: f32) -> Evaluation {
        let chance = self.chance(logit);
        let left = cards_left(self.left.activations(features, view.unseen().len()).output);
        // A game that is lost leaves a card at least.
        Evaluation { chance, left: left.min(view.left() as f64).max(1.0 - chance) }
    }

    pub fn evaluate(&self, view: &View) -> Evaluation {
        let mut features = Features::default();
        let logit = self.win.output_and_features(view, &mut features);
        self.evaluate_with(view, &features, logit)
    }
}

/// A heuristic for the work left on the table, with any number of columns. Every card counts, and
/// counts again for each card that it covers: the more so, the fewer cards remain that beat it. A
/// card in the cell counts as if it covered one.
pub fn heuristic_cost(view: &View) -> f32 {
    let position = view.position();
    let remaining = position.cards() | view.unseen();
    let mut heuristic_cost = if position.cell().is_some() { 2.0 } else { 0.0 };
    for column in 0..position.width() {
        let mut covering = 0.0;
        for card in position.top_down(column) {
            heuristic_cost += 1.0 + covering;
            covering += 2.0 / (1 + (card.beaten_by() & remaining).len()) as f32;
        }
    }
    heuristic_cost
}
