//! The best score after each legal move, for less than a solve of each.
//!
//! Moves that come to the same [`Form`] share one answer. Each answer then bounds the others: a
//! table is at least as good as any that it can still reach, and a good line from one table, followed
//! as a [`Script`] from another, is often as good there.

mod canonical;

use self::canonical::Form;
use super::context::Job;
use super::line::Script;
use super::{Line, OutOfMemory, Pruning, Query, Solution, Solver};
use crate::game::{Game, Move};

/// A shorter search is cheaper to repeat than its line is to spell out and follow.
const WORTH_A_SCRIPT: u64 = 4000;

/// What is proven about each legal move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Each legal move in its usual order, and the bounds on `left` after it.
    pub moves: Vec<(Move, Solution)>,
    /// Positions searched in all.
    pub nodes: u64,
}

/// The moves of one form.
struct Case {
    form: Form,
    /// One of them, or none for the form of the present table.
    first: Option<Move>,
    known: Solution,
}

impl Case {
    /// Whether every line from `other` is open from here too.
    fn reaches(&self, other: &Self, game: &Game, pruning: Pruning) -> bool {
        match (self.first, other.first) {
            (None, _) => true,
            (Some(Move::Deal), Some(fill)) => canonical::can_wait(game, fill, pruning),
            _ => false,
        }
    }
}

impl Solver {
    /// Judges each legal move of `game`. The query's budget is for each search, and no lines are
    /// kept. Once `interrupted` says so, it gives what is proven so far. It shows `report` how to
    /// get that before each search.
    pub fn analyze(
        &mut self,
        game: &Game,
        query: Query,
        interrupted: &dyn Fn() -> bool,
        report: &dyn Fn(&dyn Fn() -> Analysis),
    ) -> Result<Analysis, OutOfMemory> {
        let (pruning, mut nodes) = (self.pruning, 0);
        let (mut cases, places) = cases(game, pruning);
        let analysis = |cases: &[Case], nodes| {
            let moves = places.iter().map(|&(step, at)| (step, cases[at].known.clone()));
            Analysis { moves: moves.collect(), nodes }
        };
        // A table that reaches another goes after it, since a win there is a win for both.
        let reached =
            |one: &Case| cases.iter().filter(|other| one.reaches(other, game, pruning)).count();
        let mut order: Vec<usize> = (0..cases.len()).collect();
        order.sort_by_key(|&at| reached(&cases[at]));

        for &at in &order {
            if cases[at].known.left().is_some() {
                continue;
            }
            report(&|| analysis(&cases, nodes));
            let mut after = game.restarted_here();
            cases[at].first.into_iter().for_each(|step| after.play(step).expect("it is legal"));
            let line = if order.last() == Some(&at) { Line::Omitted } else { Line::AsFound };
            let job = Job::new(&after, Query { line, ..query }, pruning, interrupted);
            let mut job = Job { lines_from: WORTH_A_SCRIPT, ..job };
            job.start_from(&cases[at].known);
            if !job.is_done() {
                self.settle(&mut job)?;
            }
            let found = job.solution();
            nodes += found.nodes;
            share(&found, at, &mut cases, game, pruning);
        }
        Ok(analysis(&cases, nodes))
    }
}

/// The cases of a game, and each legal move with the place of its case.
fn cases(game: &Game, pruning: Pruning) -> (Vec<Case>, Vec<(Move, usize)>) {
    let (present, mut cases) = (Form::of(game, None, pruning), Vec::<Case>::new());
    let place = |step: Move| {
        let form = Form::of(game, Some(step), pruning);
        let at = cases.iter().position(|case| case.form == form).unwrap_or_else(|| {
            let known = Solution::between(0, game.table().after(step).left() as u8);
            cases.push(Case { form, first: (form != present).then_some(step), known });
            cases.len() - 1
        });
        (step, at)
    };
    let places = game.table().legal_moves().into_iter().map(place).collect();
    (cases, places)
}

/// Tells every case what follows for it from that which was `found` for one of them.
fn share(found: &Solution, solved: usize, cases: &mut [Case], game: &Game, pruning: Pruning) {
    for other in 0..cases.len() {
        let reaches =
            |from: usize, to: usize| from == to || cases[from].reaches(&cases[to], game, pruning);
        let (is_no_better, is_no_worse) = (reaches(solved, other), reaches(other, solved));
        let known = &mut cases[other].known;
        if is_no_better {
            known.left_min = known.left_min.max(found.left_min);
        }
        if is_no_worse {
            known.left_max = known.left_max.min(found.left_max);
        }
    }
    if !found.moves.is_empty() {
        let line = [cases[solved].first.as_slice(), &found.moves].concat();
        follow(&Script::new(game, &line), cases);
    }
}

/// Tries `script` after the first move of each case.
fn follow(script: &Script, cases: &mut [Case]) {
    for case in cases.iter_mut().filter(|case| case.known.left().is_none()) {
        if let Some(left) = case.first.and_then(|first| script.left_after(first)) {
            case.known.left_max = case.known.left_max.min(left);
        }
    }
}
