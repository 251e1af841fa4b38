//! The best score after each legal move, for less than a solve of each.
//!
//! Moves that come to the same [`Form`] share one answer. Each answer then bounds the others: a
//! table is at least as good as any that it can still reach, and a good line from one table, followed
//! as a [`Script`] from another, is often as good there.

mod form;

use self::form::Form;
use super::board::Board;
use super::deck::Deck;
use super::job::Job;
use super::script::Script;
use super::turn::Turn;
use super::{Line, OutOfMemory, Pruning, Query, Solution, Solver, by_columns};
use crate::{Game, Move};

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

impl Solver {
    /// Judges each legal move of `game`. The query's budget is for each search, and no lines are
    /// kept. Once `interrupted` says so, it gives what is proven so far.
    pub fn analyze(
        &mut self,
        game: &Game,
        query: Query,
        interrupted: &dyn Fn() -> bool,
    ) -> Result<Analysis, OutOfMemory> {
        let (legal, pruning) = (game.table().legal_moves(), self.pruning);
        let present = Form::of(game, None, pruning);
        let mut cases: Vec<Case> = Vec::with_capacity(legal.len());
        let mut place = |step: Move| {
            let form = Form::of(game, Some(step), pruning);
            cases.iter().position(|case| case.form == form).unwrap_or_else(|| {
                let known = Solution::between(0, game.table().after(step).left() as u8);
                cases.push(Case { form, first: (form != present).then_some(step), known });
                cases.len() - 1
            })
        };
        let places: Vec<usize> = legal.iter().map(|&step| place(step)).collect();

        // A table that reaches another goes after it, since a win there is a win for both.
        let reaches = |one: &Case, other: &Case| match (one.first, other.first) {
            (None, _) => true,
            (Some(Move::Deal), Some(fill)) => form::can_wait(game, fill, pruning),
            _ => false,
        };
        let mut order: Vec<usize> = (0..cases.len()).rev().collect();
        order.sort_by_cached_key(|&at| {
            cases.iter().filter(|other| reaches(&cases[at], other)).count()
        });

        let mut nodes = 0;
        for (turn, &at) in order.iter().enumerate() {
            let mut after = game.restarted_here();
            cases[at].first.into_iter().for_each(|step| after.play(step).expect("it is legal"));
            let is_last = turn + 1 == order.len();
            let line = if is_last { Line::Omitted } else { Line::AsFound };
            let mut job = Job::new(&after, Query { line, ..query }, pruning, interrupted);
            job.start_from(&cases[at].known);
            job.lines_from = WORTH_A_SCRIPT;
            if !job.is_done() {
                self.settle(&mut job)?;
            }
            let found = job.solution();
            nodes += found.nodes;
            for other in 0..cases.len() {
                if other == at || reaches(&cases[at], &cases[other]) {
                    cases[other].known.left_min = cases[other].known.left_min.max(found.left_min);
                }
                if other == at || reaches(&cases[other], &cases[at]) {
                    cases[other].known.left_max = cases[other].known.left_max.min(found.left_max);
                }
            }
            if !found.moves.is_empty() && cases.iter().any(|case| case.known.left().is_none()) {
                let line = [cases[at].first.as_slice(), &found.moves].concat();
                by_columns!(game.table().rules().columns, follow(game, &line, &mut cases, pruning));
            }
        }
        let moves = legal.into_iter().zip(places).map(|(step, at)| (step, cases[at].known.clone()));
        Ok(Analysis { moves: moves.collect(), nodes })
    }
}

/// Tries `line` after the first move of each case.
fn follow<const N: usize>(game: &Game, line: &[Move], cases: &mut [Case], pruning: Pruning) {
    let deck = Deck::<N>::new(game, pruning);
    let (script, mut start) = (Script::new(&deck, line), Board::EMPTY);
    start.make(Turn::Deal, &deck, 0);
    for case in cases.iter_mut().filter(|case| case.known.left().is_none()) {
        let Some(step) = case.first else { continue };
        let (mut board, round) = (start, usize::from(step == Move::Deal));
        board.make(Turn::of(step, game.table().position()), &deck, round);
        if let Some(outcome) = script.outcome_from(board, round) {
            case.known.left_max = case.known.left_max.min(outcome.left);
        }
    }
}
