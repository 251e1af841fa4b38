//! What `expert` makes of a table just before a deal, without a look ahead.

use std::sync::LazyLock;

use super::features::COLUMNS;
use super::network::{Network, cards_left, chance};
use crate::game::{Dealing, FillRule, Rules, View};

/// How a game is expected to end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evaluation {
    /// The chance to win.
    pub chance: f64,
    /// The mean `left`.
    pub left: f64,
}

impl Evaluation {
    /// That of a game which leaves so many cards.
    pub fn certain(left: usize) -> Self {
        Self { chance: f64::from(left == 0), left: left as f64 }
    }

    /// Higher is better, if a card is worth so much of a chance.
    pub fn utility(self, card: f64) -> f64 {
        self.chance - card * self.left
    }
}

/// How much faster the log-odds fall where they are in doubt.
const TAIL_SLOPE: f32 = 0.3;

/// The two networks of one preset.
pub struct Evaluator {
    rules: Rules,
    /// The chance to win that is given up for one card fewer. Dealt in rows, it is the least at which
    /// `expert` leaves fewer cards than `greedy`.
    pub card_value: f64,
    /// Below this score, games are won less often than the first network says.
    tail_start: f32,
    /// Scores the log-odds of a win.
    pub win: LazyLock<Network>,
    /// Scores the mean `left`.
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

static EVALUATORS: [Evaluator; 7] = [
    evaluator!(ACES_HIGH, "aces-high", 0.001, -4.0),
    evaluator!(ACES_UP, "aces-up", 0.0043, -3.5),
    evaluator!(CLASSIC, "classic", 0.0105, -3.5),
    evaluator!(ACES_ONLY, "aces-only", 0.012, -5.0),
    evaluator!(PYSOL, "pysol", 0.0045, -3.5),
    evaluator!(RUSSIAN_ACES, "russian-aces", 0.004, -3.5),
    evaluator!(FIRING_SQUAD, "firing-squad", 0.002, -4.0),
];

/// Whether `expert` has weights for exactly these rules. Otherwise it uses a general method.
pub fn is_trained(rules: Rules) -> bool {
    EVALUATORS.iter().any(|evaluator| evaluator.rules == rules)
}

impl Evaluator {
    /// That of the most similar trained rules, if any have this many columns.
    pub fn nearest(rules: Rules) -> Option<&'static Self> {
        let similar = match rules.dealing {
            _ if rules.columns != COLUMNS => return None,
            // To the others, a card in the cell would look discarded.
            _ if rules.cell => Rules::FIRING_SQUAD,
            Dealing::Card => Rules::ACES_HIGH,
            Dealing::Gaps => Rules::RUSSIAN_ACES,
            _ if rules.fill != FillRule::Any => Rules::ACES_ONLY,
            _ if rules.must_fill => Rules::CLASSIC,
            _ if !rules.must_discard => Rules::PYSOL,
            _ => Rules::ACES_UP,
        };
        EVALUATORS.iter().find(|evaluator| evaluator.rules == similar)
    }

    /// The chance that a score of the first network stands for. Training stops most hopeless games,
    /// and `expert` plays them for the score, so the smallest are marked down.
    pub fn chance(&self, output: f32) -> f64 {
        chance(output + TAIL_SLOPE * (output - self.tail_start).min(0.0))
    }

    /// Its opinion of `view`, to which the first network gave `output`.
    pub fn evaluate_with(&self, view: &View, output: f32) -> Evaluation {
        // A game that is lost leaves a card at least.
        let (chance, left) = (self.chance(output), cards_left(self.left.output(view)));
        Evaluation { chance, left: left.min(view.left() as f64).max(1.0 - chance) }
    }

    pub fn evaluate(&self, view: &View) -> Evaluation {
        self.evaluate_with(view, self.win.output(view))
    }
}

/// A rough count of the work left on the table, for any number of columns. Every card counts, and
/// counts again for each card that it covers: the more so, the fewer cards remain that beat it. A
/// card in the cell is as if it covered one.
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
