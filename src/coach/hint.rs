//! Advice for someone who cannot see the stock.

use std::cmp::Ordering;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::{Move, View};
use crate::player::afterstates::{Afterstates, Scope, columns_are_symmetric};
use crate::player::evaluator::{Evaluation, Evaluator, heuristic_cost, is_trained};
use crate::player::expert::widest_scope;
use crate::player::{Endgame, LastRound, Player, PlayerKind};

#[derive(Clone, Debug, PartialEq)]
pub struct HintOption {
    /// The moves, ending with the deal; or, with an empty stock, those that end the game.
    pub moves: Vec<Move>,
    /// What to expect after the moves. It is NaN if the hint was stopped before anything was known.
    pub evaluation: Evaluation,
}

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

/// The effort of a hint that a person waits for.
pub(super) const FULL_EFFORT: u64 = 600_000;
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
    /// A number of views, of which exact counts and rollouts each get some share.
    pub(super) effort: u64,
    pub(super) player: Player,
    /// The view that `player` goes to from each of some.
    pub(super) turns: FxHashMap<View, View>,
    endgame: Endgame,
    afterstates: Afterstates,
    /// The afterstates that follow one legal move.
    onward: Afterstates,
}

struct Candidates {
    views: Vec<View>,
    /// The first views are the hint's options. This has the index of each in its [`Afterstates`].
    options: Vec<usize>,
    /// For each target, the indexes of the views that it leads to.
    reached: Vec<Vec<usize>>,
}

impl Hinter {
    /// A hinter that makes this `share` of the usual effort.
    pub fn new(share: f64) -> Self {
        let effort = (share * FULL_EFFORT as f64).ceil() as u64;
        let player = Player::new(PlayerKind::Expert);
        let (turns, endgame, afterstates, onward) = Default::default();
        Self { effort, player, turns, endgame, afterstates, onward }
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
            let candidates =
                self.find_candidates(view, targets, Scope::UpToColumnOrder, usize::MAX);
            self.endgame.reset(Some(budget).filter(|_| self.afterstates.is_complete())?);
            let is_small = view.unseen().len() <= ALWAYS_EXACT;
            (is_small || self.endgame.may_fit(&candidates.views[0], stopped)).then_some(())?;
            let counts = candidates.views.iter().map(|view| self.endgame.evaluate(view, stopped));
            Some((counts.collect::<Option<Vec<_>>>()?, candidates))
        });
        let exact = counted.is_some();
        let (evaluations, candidates) = counted.unwrap_or_else(|| {
            let candidates =
                self.find_candidates(view, targets, widest_scope(view), MOST_ESTIMATED);
            let mut estimates = self.estimate(view, &candidates.views, stopped);
            let card = Evaluator::nearest(view.rules()).map_or(0.0, |it| it.card_value);
            order_by_utility(&mut estimates, candidates.options.len(), card);
            (estimates, candidates)
        });
        let option = |(&index, &evaluation)| {
            let mut moves = Vec::new();
            self.afterstates.append_moves(index, &mut moves);
            moves.push(Move::Deal);
            HintOption { moves, evaluation }
        };
        let mut options: Vec<_> = candidates.options.iter().zip(&evaluations).map(option).collect();
        options.sort_by(|one, other| best_first(&one.evaluation, &other.evaluation));
        let best =
            |places: Vec<usize>| places.into_iter().map(|at| evaluations[at]).min_by(best_first);
        (options, candidates.reached.into_iter().filter_map(best).collect(), exact)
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
    ) -> Candidates {
        let ignores_order = scope == Scope::Uncovering || columns_are_symmetric(view);
        let key =
            |end: &View| if ignores_order { end.position().sorted() } else { *end.position() };
        let (Self { afterstates, onward, .. }, mut seen) = (self, FxHashSet::default());
        afterstates.generate(view, scope, MAX_VIEWS);
        let mut options = Vec::from_iter(0..afterstates.count());
        options.retain(|&at| seen.insert(key(afterstates.view(at))));
        if options.len() > most {
            let utility = |at| (static_utility(afterstates.view(at)), at);
            let mut ranked: Vec<_> = options.into_iter().map(utility).collect();
            ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
            options = ranked[..most].iter().map(|&(_, at)| at).collect();
        }

        let mut views: Vec<_> = options.iter().map(|&at| *afterstates.view(at)).collect();
        let mut places: FxHashMap<_, usize> = views.iter().map(key).zip(0..).collect();
        let reach = |&(mut end, is_dealt_on): &(View, bool)| {
            if !is_dealt_on {
                onward.generate(&end, scope, MAX_VIEWS);
                let known: Vec<_> =
                    onward.views().filter_map(|end| places.get(&key(end)).copied()).collect();
                if known.iter().any(|&at| at < options.len()) {
                    return known;
                }
                end = *onward.best_by(static_utility);
            }
            let place = *places.entry(key(&end)).or_insert(views.len());
            views.extend((place == views.len()).then_some(end));
            vec![place]
        };
        let reached = targets.iter().map(reach).collect();
        Candidates { views, options, reached }
    }
}

fn best_first(one: &Evaluation, other: &Evaluation) -> Ordering {
    other.chance.total_cmp(&one.chance).then(one.left.total_cmp(&other.left))
}

/// The utility of an afterstate without any search. Higher is better.
fn static_utility(view: &View) -> f64 {
    Evaluator::nearest(view.rules()).map_or_else(
        || (-heuristic_cost(view)).into(),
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
    for other in others.iter_mut().filter(|other| best_first(other, ranked[0]).is_lt()) {
        *other = *ranked[0];
    }
}

fn evaluate_last_round(
    view: &View,
    targets: &[(View, bool)],
) -> (Vec<HintOption>, Vec<Evaluation>, bool) {
    let (mut last_round, mut moves, mut exact) = (LastRound::default(), Vec::new(), true);
    let mut evaluate = |view: &View| {
        let evaluation = Evaluation::certain(last_round.search(view));
        exact &= last_round.is_proven();
        evaluation
    };
    let evaluations = targets.iter().map(|(after, _)| evaluate(after)).collect();
    let evaluation = evaluate(view);
    last_round.play(view, |step| moves.push(step));
    (vec![HintOption { moves, evaluation }], evaluations, exact)
}
