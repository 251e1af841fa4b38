//! Advice for someone who cannot see the stock.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::rollouts::Estimator;
use crate::game::{Move, Position, Table};
use crate::player::afterstates::{Scope, Ways, columns_are_alike};
use crate::player::endgame::Endgame;
use crate::player::evaluator::{Judge, Outlook, is_trained};
use crate::player::expert::{merit, widest_scope};
use crate::player::last_round::Finish;

/// One way to reach the next deal.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The moves, ending with the deal; or, with an empty stock, those that end the game.
    pub moves: Vec<Move>,
    /// What comes of them. It is NaN if the hint was stopped before anything was known.
    pub outlook: Outlook,
}

/// The ways to reach the next deal.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// At least one, by chance and then by `left`. Of ways that differ only in the order of columns
    /// which the stock treats alike, there is one.
    pub choices: Vec<Choice>,
    /// Each legal move in its usual order, and what comes of the best way on from it.
    pub moves: Vec<(Move, Outlook)>,
    /// Whether the outlooks are those of the best play, counted over every order of the stock.
    /// Otherwise they are estimates for `expert`.
    pub exact: bool,
}

/// Up to this many unseen cards, the trained presets in which discards are compulsory are counted
/// exactly at any effort but none,
const ALWAYS_EXACT: usize = 8;
/// and up to this many, an exact count is tried.
pub(super) const SOMETIMES_EXACT: usize = 12;
/// The most tables on the way to the next deal.
const WAYS_LIMIT: usize = 20_000;
/// The most ways that are listed with an estimate.
const MOST_ESTIMATED: usize = 24;

/// Works out hints. Its effort is counted in tables, not seconds, so it always answers the same.
pub struct Adviser {
    effort: u64,
    endgame: Endgame,
    estimator: Estimator,
    ways: Ways,
    /// The ways on from one move.
    onward: Ways,
}

/// The tables that a hint judges, each just before the deal.
#[derive(Default)]
struct Ends {
    tables: Vec<Table>,
    /// The way to each of the first tables, which are the choices.
    ways: Vec<usize>,
    places: FxHashMap<Position, usize>,
    ignores_order: bool,
}

impl Ends {
    /// The ends of `some` of the `ways`, each once.
    fn of(ways: &Ways, some: impl Iterator<Item = usize>, ignores_order: bool) -> Self {
        let mut ends = Self { ignores_order, ..Self::default() };
        for way in some {
            if ends.add(ways.table(way)) == ends.ways.len() {
                ends.ways.push(way);
            }
        }
        ends
    }

    fn key(&self, table: &Table) -> Position {
        if self.ignores_order { table.position().sorted() } else { *table.position() }
    }

    fn place_of(&self, table: &Table) -> Option<usize> {
        self.places.get(&self.key(table)).copied()
    }

    fn add(&mut self, table: &Table) -> usize {
        *self.places.entry(self.key(table)).or_insert_with(|| {
            self.tables.push(*table);
            self.tables.len() - 1
        })
    }
}

impl Adviser {
    /// The effort of a hint that a person waits for: some tenths of a second.
    const FULL_EFFORT: f64 = 600_000.0;

    /// An adviser that makes this `share` of the usual effort.
    pub fn new(share: f64) -> Self {
        let effort = (share * Self::FULL_EFFORT).ceil() as u64;
        let (endgame, ways, onward) = Default::default();
        Self { effort, endgame, estimator: Estimator::new(effort, share), ways, onward }
    }

    /// The ways on from `table`. Once `stopped` says so, it makes do with what it has by then.
    pub fn hint(&mut self, table: &Table, stopped: &dyn Fn() -> bool) -> Hint {
        let legal = table.legal_moves();
        let afters: Vec<_> =
            legal.iter().map(|&step| (table.after(step), step == Move::Deal)).collect();
        let (choices, outlooks, exact) = self.judge(table, &afters, stopped);
        Hint { choices, moves: legal.into_iter().zip(outlooks).collect(), exact }
    }

    /// The choices at `table`, the outlook from each of some tables that it leads to, and whether
    /// all that is exact. Such a table comes with whether it is dealt on as it is.
    pub(super) fn judge(
        &mut self,
        table: &Table,
        afters: &[(Table, bool)],
        stopped: &dyn Fn() -> bool,
    ) -> (Vec<Choice>, Vec<Outlook>, bool) {
        if table.unseen().is_empty() {
            return judge_the_finish(table, afters);
        }
        let counted = self.counting_budget(table).and_then(|budget| {
            let (ends, reached) = self.survey(table, afters, Scope::UpToColumnOrder, usize::MAX);
            self.endgame.reset(Some(budget).filter(|_| self.ways.is_complete())?);
            let count = |table| self.endgame.outlook_before_deal(table, stopped);
            Some((ends.tables.iter().map(count).collect::<Option<Vec<_>>>()?, ends, reached))
        });
        let exact = counted.is_some();
        let (mut outlooks, ends, reached) = counted.unwrap_or_else(|| {
            let (ends, reached) = self.survey(table, afters, widest_scope(table), MOST_ESTIMATED);
            (self.estimator.estimate(table, &ends.tables, stopped), ends, reached)
        });
        if !exact {
            let card = Judge::nearest(table.rules()).map_or(0.0, |judge| judge.card);
            follow_worth(&mut outlooks, ends.ways.len(), card);
        }
        let choice = |(&way, &outlook)| {
            let mut moves = Vec::new();
            self.ways.write(way, &mut moves);
            moves.push(Move::Deal);
            Choice { moves, outlook }
        };
        let mut choices: Vec<Choice> = ends.ways.iter().zip(&outlooks).map(choice).collect();
        choices.sort_by(|one, other| best_first(&one.outlook, &other.outlook));
        let best =
            |places: Vec<usize>| places.into_iter().map(|at| outlooks[at]).min_by(best_first);
        (choices, reached.into_iter().filter_map(best).collect(), exact)
    }

    /// How many tables an exact count may visit, if one is worth a try.
    fn counting_budget(&self, table: &Table) -> Option<u64> {
        let rules = table.rules();
        match table.unseen().len() {
            _ if self.effort == 0 => None,
            ..=ALWAYS_EXACT if is_trained(rules) && rules.must_discard => Some(u64::MAX),
            ..=ALWAYS_EXACT => Some(5 * self.effort),
            unseen => (unseen <= SOMETIMES_EXACT).then_some(2 * self.effort),
        }
    }

    /// Finds the `most` promising ways from `table`, and for each of `afters` the places of the ends
    /// that it leads to. If there is none, its own most promising end is added.
    fn survey(
        &mut self,
        table: &Table,
        afters: &[(Table, bool)],
        scope: Scope,
        most: usize,
    ) -> (Ends, Vec<Vec<usize>>) {
        let ignores_order = scope == Scope::Uncovering || columns_are_alike(table);
        self.ways.find(table, scope, WAYS_LIMIT);
        let mut ends = Ends::of(&self.ways, 0..self.ways.count(), ignores_order);
        if ends.ways.len() > most {
            let mut ranked: Vec<_> = ends.tables.iter().map(promise).zip(ends.ways).collect();
            ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
            ends = Ends::of(&self.ways, ranked[..most].iter().map(|&(_, way)| way), ignores_order);
        }
        let reach = |(after, is_dealt_on): &(Table, bool)| {
            if *is_dealt_on {
                return vec![ends.add(after)];
            }
            self.onward.find(after, scope, WAYS_LIMIT);
            let known: Vec<_> = self.onward.tables().filter_map(|end| ends.place_of(end)).collect();
            if known.iter().any(|&at| at < ends.ways.len()) {
                return known;
            }
            let promising = self
                .onward
                .tables()
                .map(|end| (promise(end), end))
                .max_by(|one, other| one.0.total_cmp(&other.0));
            vec![ends.add(promising.expect("there is a way").1)]
        };
        let reached = afters.iter().map(reach).collect();
        (ends, reached)
    }
}

fn best_first(one: &Outlook, other: &Outlook) -> Ordering {
    other.chance.total_cmp(&one.chance).then(one.left.total_cmp(&other.left))
}

/// Higher is better, at first sight.
fn promise(table: &Table) -> f64 {
    Judge::nearest(table.rules())
        .map_or_else(|| merit(table).into(), |judge| judge.outlook(table).worth(judge.card))
}

/// Makes the order by chance and then by `left` that of `expert`. A way that it would pass over for
/// the score leads by little, and is given the chance of the one preferred.
/// Nor does any table beyond the first `choices` beat the best of those.
fn follow_worth(outlooks: &mut [Outlook], choices: usize, card: f64) {
    let (choices, others) = outlooks.split_at_mut(choices);
    let mut ranked: Vec<_> = choices.iter_mut().collect();
    ranked.sort_by(|one, other| other.worth(card).total_cmp(&one.worth(card)));
    for at in 1..ranked.len() {
        ranked[at].chance = ranked[at].chance.min(ranked[at - 1].chance);
    }
    others
        .iter_mut()
        .filter(|other| best_first(other, ranked[0]).is_lt())
        .for_each(|other| *other = *ranked[0]);
}

fn judge_the_finish(table: &Table, afters: &[(Table, bool)]) -> (Vec<Choice>, Vec<Outlook>, bool) {
    let (mut finish, mut moves, mut exact) = (Finish::default(), Vec::new(), true);
    let mut outlook = |finish: &mut Finish, table: &Table| {
        let outlook = Outlook::certain(finish.search(table));
        exact &= finish.is_proven();
        outlook
    };
    let outlooks = afters.iter().map(|(after, _)| outlook(&mut finish, after)).collect();
    let outlook = outlook(&mut finish, table);
    finish.play(table, |step| moves.push(step));
    (vec![Choice { moves, outlook }], outlooks, exact)
}
