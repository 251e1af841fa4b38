//! Advice for someone who cannot see the stock.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::rollouts::Rollouts;
use crate::game::{Move, Position, View};
use crate::player::afterstates::{Afterstates, Scope, columns_are_symmetric};
use crate::player::endgame::Endgame;
use crate::player::evaluator::{Evaluation, Evaluator, is_trained};
use crate::player::expert::{logit, widest_scope};
use crate::player::last_round::LastRound;

/// One line to the next deal, and its evaluation.
#[derive(Clone, Debug, PartialEq)]
pub struct HintOption {
    /// The moves, ending with the deal; or, with an empty stock, those that end the game.
    pub moves: Vec<Move>,
    /// What to expect after the moves. It is NaN if the hint was stopped before anything was known.
    pub evaluation: Evaluation,
}

/// Advice on one view.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// At least one, by chance and then by `left`. Lines that differ only in the order of symmetric
    /// columns are listed once.
    pub options: Vec<HintOption>,
    /// Each legal move in its usual order, with the evaluation of the best line that starts with
    /// it.
    pub moves: Vec<(Move, Evaluation)>,
    /// Whether the evaluations are those of the best play, counted over every order of the stock.
    /// Otherwise they are estimates for `expert`.
    pub exact: bool,
}

/// The hint for `view`, at the usual effort. A [`Hinter`] can make less or more, and be stopped.
pub fn hint(view: &View) -> Hint {
    Hinter::new(1.0).hint(view, &|| false)
}

/// With at most this many unseen cards, a trained preset with `must_discard` always gets an exact
/// count, unless the effort is 0.
const ALWAYS_EXACT: usize = 8;
/// With at most this many unseen cards, an exact count is tried within a budget.
pub(super) const SOMETIMES_EXACT: usize = 12;
/// The most views that are searched for afterstates.
const MAX_VIEWS: usize = 20_000;
/// The most options that are estimated by rollouts.
const MOST_ESTIMATED: usize = 24;

/// Works out hints. Its effort is counted in views, not seconds, so a view always gets the same
/// hint.
pub struct Hinter {
    effort: u64,
    endgame: Endgame,
    rollouts: Rollouts,
    afterstates: Afterstates,
    /// The afterstates that follow one legal move.
    onward: Afterstates,
}

/// The distinct afterstates that a hint evaluates.
#[derive(Default)]
struct Candidates {
    views: Vec<View>,
    /// The first views are the hint's options. This has the index of each in its [`Afterstates`].
    afterstates: Vec<usize>,
    places: FxHashMap<Position, usize>,
    ignores_order: bool,
}

impl Candidates {
    /// The `afterstates` with `some` indexes, without duplicates.
    fn of(
        afterstates: &Afterstates,
        some: impl Iterator<Item = usize>,
        ignores_order: bool,
    ) -> Self {
        let mut candidates = Self { ignores_order, ..Self::default() };
        for index in some {
            if candidates.add(afterstates.view(index)) == candidates.afterstates.len() {
                candidates.afterstates.push(index);
            }
        }
        candidates
    }

    fn key(&self, view: &View) -> Position {
        if self.ignores_order { view.position().sorted() } else { *view.position() }
    }

    fn place_of(&self, view: &View) -> Option<usize> {
        self.places.get(&self.key(view)).copied()
    }

    fn add(&mut self, view: &View) -> usize {
        *self.places.entry(self.key(view)).or_insert_with(|| {
            self.views.push(*view);
            self.views.len() - 1
        })
    }
}

impl Hinter {
    /// The effort of a hint that a person waits for: some tenths of a second.
    const FULL_EFFORT: f64 = 600_000.0;

    /// A hinter that makes this `share` of the usual effort.
    pub fn new(share: f64) -> Self {
        let effort = (share * Self::FULL_EFFORT).ceil() as u64;
        let (endgame, afterstates, onward) = Default::default();
        Self { effort, endgame, rollouts: Rollouts::new(effort, share), afterstates, onward }
    }

    /// The hint for `view`. Once `stopped` returns true, it answers with what it has.
    pub fn hint(&mut self, view: &View, stopped: &dyn Fn() -> bool) -> Hint {
        let legal = view.legal_moves();
        let targets: Vec<_> =
            legal.iter().map(|&step| (view.after(step), step == Move::Deal)).collect();
        let (options, evaluations, exact) = self.evaluate(view, &targets, stopped);
        Hint { options, moves: legal.into_iter().zip(evaluations).collect(), exact }
    }

    /// The options at `view`, the evaluation of each of `targets`, and whether all are exact. A
    /// target is a view that `view` leads to, and whether the next move there must be the deal.
    pub(super) fn evaluate(
        &mut self,
        view: &View,
        targets: &[(View, bool)],
        stopped: &dyn Fn() -> bool,
    ) -> (Vec<HintOption>, Vec<Evaluation>, bool) {
        if view.unseen().is_empty() {
            return evaluate_last_round(view, targets);
        }
        let counted = self.counting_budget(view).and_then(|budget| {
            let (candidates, reached) =
                self.find_candidates(view, targets, Scope::UpToColumnOrder, usize::MAX);
            self.endgame.reset(Some(budget).filter(|_| self.afterstates.is_complete())?);
            let count = |view| self.endgame.evaluate(view, stopped);
            Some((
                candidates.views.iter().map(count).collect::<Option<Vec<_>>>()?,
                candidates,
                reached,
            ))
        });
        let exact = counted.is_some();
        let (mut evaluations, candidates, reached) = counted.unwrap_or_else(|| {
            let (candidates, reached) =
                self.find_candidates(view, targets, widest_scope(view), MOST_ESTIMATED);
            (self.rollouts.estimate(view, &candidates.views, stopped), candidates, reached)
        });
        if !exact {
            let card =
                Evaluator::nearest(view.rules()).map_or(0.0, |evaluator| evaluator.card_value);
            order_by_utility(&mut evaluations, candidates.afterstates.len(), card);
        }
        let option = |(&index, &evaluation)| {
            let mut moves = Vec::new();
            self.afterstates.append_moves(index, &mut moves);
            moves.push(Move::Deal);
            HintOption { moves, evaluation }
        };
        let mut options: Vec<HintOption> =
            candidates.afterstates.iter().zip(&evaluations).map(option).collect();
        options.sort_by(|one, other| best_first(&one.evaluation, &other.evaluation));
        let best =
            |places: Vec<usize>| places.into_iter().map(|at| evaluations[at]).min_by(best_first);
        (options, reached.into_iter().filter_map(best).collect(), exact)
    }

    /// How many views an exact count may visit, if one is worth a try.
    fn counting_budget(&self, view: &View) -> Option<u64> {
        let rules = view.rules();
        match view.unseen().len() {
            _ if self.effort == 0 => None,
            ..=ALWAYS_EXACT if is_trained(rules) && rules.must_discard => Some(u64::MAX),
            ..=ALWAYS_EXACT => Some(5 * self.effort),
            unseen => (unseen <= SOMETIMES_EXACT).then_some(2 * self.effort),
        }
    }

    /// Finds the `most` promising afterstates of `view`, and for each of `targets` the indexes of
    /// those that it leads to. A target that leads to none of them adds its own best afterstate.
    fn find_candidates(
        &mut self,
        view: &View,
        targets: &[(View, bool)],
        scope: Scope,
        most: usize,
    ) -> (Candidates, Vec<Vec<usize>>) {
        let ignores_order = scope == Scope::Uncovering || columns_are_symmetric(view);
        self.afterstates.generate(view, scope, MAX_VIEWS);
        let mut candidates =
            Candidates::of(&self.afterstates, 0..self.afterstates.count(), ignores_order);
        if candidates.afterstates.len() > most {
            let mut ranked: Vec<_> =
                candidates.views.iter().map(static_utility).zip(candidates.afterstates).collect();
            ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
            candidates = Candidates::of(
                &self.afterstates,
                ranked[..most].iter().map(|&(_, index)| index),
                ignores_order,
            );
        }
        let reach = |(after, is_dealt_on): &(View, bool)| {
            if *is_dealt_on {
                return vec![candidates.add(after)];
            }
            self.onward.generate(after, scope, MAX_VIEWS);
            let known: Vec<_> =
                self.onward.views().filter_map(|end| candidates.place_of(end)).collect();
            if known.iter().any(|&at| at < candidates.afterstates.len()) {
                return known;
            }
            let promising = self
                .onward
                .views()
                .map(|end| (static_utility(end), end))
                .max_by(|one, other| one.0.total_cmp(&other.0));
            vec![candidates.add(promising.expect("there is an afterstate").1)]
        };
        let reached = targets.iter().map(reach).collect();
        (candidates, reached)
    }
}

fn best_first(one: &Evaluation, other: &Evaluation) -> Ordering {
    other.chance.total_cmp(&one.chance).then(one.left.total_cmp(&other.left))
}

/// The utility of an afterstate without any search. Higher is better.
fn static_utility(view: &View) -> f64 {
    Evaluator::nearest(view.rules()).map_or_else(
        || logit(view).into(),
        |evaluator| evaluator.evaluate(view).utility(evaluator.card_value),
    )
}

/// Adjusts chances so that sorting by chance and then by `left` agrees with `expert`, which goes by
/// utility. An option that `expert` would pass over for a better score leads in chance only a
/// little, and is lowered to tie. Evaluations after the first `options` are capped at the best
/// option's.
fn order_by_utility(evaluations: &mut [Evaluation], options: usize, card: f64) {
    let (options, others) = evaluations.split_at_mut(options);
    let mut ranked: Vec<_> = options.iter_mut().collect();
    ranked.sort_by(|one, other| other.utility(card).total_cmp(&one.utility(card)));
    for at in 1..ranked.len() {
        ranked[at].chance = ranked[at].chance.min(ranked[at - 1].chance);
    }
    others
        .iter_mut()
        .filter(|other| best_first(other, ranked[0]).is_lt())
        .for_each(|other| *other = *ranked[0]);
}

fn evaluate_last_round(
    view: &View,
    targets: &[(View, bool)],
) -> (Vec<HintOption>, Vec<Evaluation>, bool) {
    let (mut last_round, mut moves, mut exact) = (LastRound::default(), Vec::new(), true);
    let mut evaluation = |last_round: &mut LastRound, view: &View| {
        let evaluation = Evaluation::certain(last_round.search(view));
        exact &= last_round.is_proven();
        evaluation
    };
    let evaluations = targets.iter().map(|(after, _)| evaluation(&mut last_round, after)).collect();
    let evaluation = evaluation(&mut last_round, view);
    last_round.play(view, |step| moves.push(step));
    (vec![HintOption { moves, evaluation }], evaluations, exact)
}
