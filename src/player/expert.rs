//! The strongest player: a learned evaluation, with a deeper search of close choices near the end.

use itertools::Itertools;

use super::afterstates::{Afterstates, Scope};
use super::endgame::Endgame;
use super::evaluator::{Evaluator, heuristic_cost};
use super::features::{COLUMNS, Features};
use super::look_ahead::LookAhead;
use super::network::chance;
use crate::game::{Dealing, Rules, View};

/// The lines that `expert` considers. Under `pysol` it may decline a discard before the last row,
/// where the gain can be counted exactly. Earlier, the gain is less than the network's error.
pub fn widest_scope(view: &View) -> Scope {
    let (rules, stock) = (view.rules(), view.unseen().len());
    match rules.dealing {
        _ if rules == Rules::PYSOL && stock <= COUNTED_STOCK => Scope::UpToColumnOrder,
        // Only a short last row tells the columns apart.
        Dealing::Gaps if stock >= rules.columns => Scope::Uncovering,
        _ => Scope::Discarding,
    }
}

/// No afterstate is expected to leave this many cards fewer than the one that is likeliest to win.
const MOST_SAVED: f64 = 4.0;
/// Afterstates within this many cards' utility of the best are counted exactly too, near the end.
const CLOSE_IN_CARDS: f32 = 0.3;

/// With this few cards unseen, afterstates whose logit is within [`CLOSE`] of the best are counted
/// exactly, unless the best is below [`HOPELESS`] or lone moves give too many column orders.
const COUNTED_STOCK: usize = 4;
const CLOSE: f32 = 1.0;
const HOPELESS: f32 = -6.0;
/// The most views that the exact counts of one choice may visit.
const COUNTING_BUDGET: u64 = 20_000;

/// Pairs of a stock size and a margin. Under `aces-high`, with at most that many cards unseen, the
/// afterstates within that margin of the best logit get a look-ahead. Earlier, it costs more and
/// gains less.
const LOOK_AHEAD_MARGINS: [(usize, f32); 3] = [(8, 0.2), (10, 0.1), (13, 0.025)];
/// Beyond this logit, either way, too little is at stake for a look-ahead.
const DECIDED: f32 = 4.0;
/// The look-ahead's weight in a blend with the static evaluation. Their errors partly cancel.
const LOOK_AHEAD_WEIGHT: f64 = 0.75;

#[derive(Default)]
pub struct Expert {
    pub endgame: Endgame,
    pub look_ahead: LookAhead,
    /// The index and the value of each afterstate that may still be chosen.
    candidates: Vec<(usize, f32)>,
    /// By the index of an afterstate, its features, which both networks use.
    features: Vec<Features>,
}

impl Expert {
    pub fn choose(&mut self, afterstates: &Afterstates) -> usize {
        if afterstates.undominated().nth(1).is_none() {
            return afterstates.undominated().next().expect("one is undominated");
        }
        self.candidates.clear();
        self.features.resize_with(afterstates.count().max(self.features.len()), Features::default);
        let rules = afterstates.view(0).rules();
        let (evaluator, stock) = (Evaluator::nearest(rules), afterstates.view(0).unseen().len());
        for at in afterstates.undominated() {
            let (view, features) = (afterstates.view(at), &mut self.features[at]);
            let logit = evaluator.map(|it| it.win.output_and_features(view, features));
            self.candidates.push((at, logit.unwrap_or_else(|| -heuristic_cost(view))));
        }
        let (mut best, top) = argmax(self.candidates.iter().copied());
        let too_wide = rules.columns > COLUMNS && rules.lone_moves;
        let is_countable = stock <= COUNTED_STOCK && !too_wide;
        let is_counted = is_countable && top >= HOPELESS;
        let look_ahead_margin = LOOK_AHEAD_MARGINS.into_iter().find(|&(most, _)| stock <= most);
        let look_ahead_margin =
            look_ahead_margin.filter(|_| rules == Rules::ACES_HIGH && top.abs() < DECIDED);
        let margin =
            if is_counted { CLOSE } else { look_ahead_margin.map_or(0.0, |(_, margin)| margin) };
        let is_close = |&(_, logit): &(usize, f32)| logit > top - margin;
        let is_near_tie = self.candidates.iter().filter(|at| is_close(at)).count() > 1;
        if is_near_tie {
            self.candidates.retain(is_close);
        }
        match (evaluator, is_near_tie) {
            (None, false) => return best,
            (Some(evaluator), false) => best = self.best_by_utility(evaluator, afterstates, top),
            (Some(evaluator), true) if !is_counted => {
                return self.best_by_look_ahead(evaluator, afterstates);
            }
            (_, true) => {}
        }
        let is_open = is_countable && self.candidates.len() > 1;
        if is_open { self.best_by_count(afterstates, best) } else { best }
    }

    /// The afterstate with the greatest utility, of those whose chance is near that of the `top`
    /// logit. It leaves in `candidates` those with nearly as much.
    fn best_by_utility(
        &mut self,
        evaluator: &Evaluator,
        afterstates: &Afterstates,
        top: f32,
    ) -> usize {
        let card = evaluator.card_value;
        let least = evaluator.chance(top) - MOST_SAVED * card;
        self.candidates.retain(|&(_, logit)| least < 0.0 || evaluator.chance(logit) > least);
        if self.candidates.len() == 1 {
            return self.candidates[0].0;
        }
        for (at, logit) in &mut self.candidates {
            let (view, features) = (afterstates.view(*at), &self.features[*at]);
            *logit = (evaluator.evaluate_with(view, features, *logit).utility(card) / card) as f32;
        }
        let (best, most) = argmax(self.candidates.iter().copied());
        self.candidates.retain(|&(_, utility)| utility > most - CLOSE_IN_CARDS);
        best
    }

    /// The best of `candidates` after a look-ahead over the next card.
    fn best_by_look_ahead(&mut self, evaluator: &Evaluator, afterstates: &Afterstates) -> usize {
        let blend = |&(at, logit): &(usize, f32)| {
            let ahead = self.look_ahead.chance(&evaluator.win, afterstates.view(at));
            (at, LOOK_AHEAD_WEIGHT * ahead + (1.0 - LOOK_AHEAD_WEIGHT) * chance(logit))
        };
        argmax(self.candidates.iter().map(blend)).0
    }

    /// The one of `candidates` that, counted exactly, wins most often and then leaves the fewest
    /// cards.
    fn best_by_count(&mut self, afterstates: &Afterstates, favourite: usize) -> usize {
        self.endgame.reset(COUNTING_BUDGET);
        let rivals = self.candidates.iter().map(|&(at, _)| at).filter(|&at| at != favourite);
        let totals_of =
            |at| Some((at, self.endgame.totals_before_deal(afterstates.view(at), &|| false)?));
        let totals = std::iter::once(favourite).chain(rivals).map_while(totals_of);
        let mut totals = totals.take_while_inclusive(|(_, it)| !it.is_sure_win()).peekable();
        if totals.peek().is_some() { argmax(totals).0 } else { favourite }
    }
}

/// The index with the greatest value, and that value. Of equals it is the first.
pub(crate) fn argmax<V: PartialOrd>(values: impl Iterator<Item = (usize, V)>) -> (usize, V) {
    let better = |best: (usize, V), other: (usize, V)| if other.1 > best.1 { other } else { best };
    values.reduce(better).expect("there is a value")
}
