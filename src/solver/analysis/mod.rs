//! The best score after each legal move, for less than the cost of a solve of each.
//!
//! Moves that lead to the same [`CanonicalKey`] share one answer. Each answer then bounds the
//! others: a position is at least as good as any that it can still reach, and a good line from one
//! position, replayed as a [`FlexibleLine`] from another, is often as good there.

mod canonical;

use self::canonical::CanonicalKey;
use super::context::Context;
use super::line::FlexibleLine;
use super::{LineKind, OutOfMemory, Pruning, Query, Solution, Solver};
use crate::game::{Game, Move};

/// A search of fewer nodes is cheaper to repeat than its line is to build and replay.
const MIN_NODES_TO_REUSE_LINE: u64 = 4000;

/// What is proven about each legal move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Each legal move in its usual order, and the bounds on `left` after it.
    pub moves: Vec<(Move, Solution)>,
    pub nodes: u64,
}

/// The legal moves that lead to one key.
struct MoveClass {
    key: CanonicalKey,
    /// One of these moves, or `None` if the key is that of the present position.
    first: Option<Move>,
    /// Whether that move is a fill that could as well be made after the deal.
    can_wait: bool,
    known: Solution,
}

impl MoveClass {
    /// Whether every line from `other` can be played from this class too.
    fn reaches(&self, other: &Self) -> bool {
        self.first.is_none_or(|first| first == Move::Deal && other.can_wait)
    }
}

impl Solver {
    /// Proves the bounds on `left` after each legal move of `game`. The query's budget is for each
    /// search, and no lines are kept. Once `stopped` returns true, it gives what is proven so far.
    /// Before each search, `report` gets a function that builds the analysis so far.
    pub fn analyze(
        &mut self,
        game: &Game,
        query: Query,
        stopped: &dyn Fn() -> bool,
        report: &dyn Fn(&dyn Fn() -> Analysis),
    ) -> Result<Analysis, OutOfMemory> {
        let (pruning, mut nodes) = (self.pruning, 0);
        let (mut classes, places) = classes(game, pruning);
        let analysis = |classes: &[MoveClass], nodes| {
            let moves = places.iter().map(|&(step, at)| (step, classes[at].known.clone()));
            Analysis { moves: moves.collect(), nodes }
        };
        // A class that reaches another is solved after it, since a win there is a win for both.
        let reached = |one: &MoveClass| classes.iter().filter(|other| one.reaches(other)).count();
        let mut order: Vec<usize> = (0..classes.len()).collect();
        order.sort_by_key(|&at| reached(&classes[at]));

        for &at in &order {
            if classes[at].known.left().is_some() {
                continue;
            }
            report(&|| analysis(&classes, nodes));
            let mut after = game.without_history();
            classes[at].first.into_iter().for_each(|step| after.play(step).expect("it is legal"));
            let line =
                if order.last() == Some(&at) { LineKind::Omitted } else { LineKind::AsFound };
            let ctx = Context::new(&after, Query { line, ..query }, pruning, stopped);
            let mut ctx = Context { min_nodes_for_line: MIN_NODES_TO_REUSE_LINE, ..ctx };
            ctx.best = classes[at].known.clone();
            ctx.cutoff = ctx.cutoff.min(ctx.best.left_max);
            if !ctx.is_done() {
                self.prove(&mut ctx)?;
            }
            let found = ctx.solution();
            nodes += found.nodes;
            share(&found, at, &mut classes, game);
        }
        Ok(analysis(&classes, nodes))
    }
}

/// The classes of a game's moves, and each legal move with the index of its class.
fn classes(game: &Game, pruning: Pruning) -> (Vec<MoveClass>, Vec<(Move, usize)>) {
    let (present, mut classes) = (CanonicalKey::of(game, None, pruning), Vec::<MoveClass>::new());
    let place = |step: Move| {
        let key = CanonicalKey::of(game, Some(step), pruning);
        let at = classes.iter().position(|class| class.key == key).unwrap_or_else(|| {
            let known = Solution::between(0, game.view().after(step).left() as u8);
            let first = (key != present).then_some(step);
            let can_wait = first.is_some_and(|fill| canonical::can_wait(game, fill, pruning));
            classes.push(MoveClass { key, first, can_wait, known });
            classes.len() - 1
        });
        (step, at)
    };
    let places = game.view().legal_moves().into_iter().map(place).collect();
    (classes, places)
}

/// Tightens the bounds of every class by what was `found` for the class `solved`.
fn share(found: &Solution, solved: usize, classes: &mut [MoveClass], game: &Game) {
    let line = (!found.moves.is_empty()).then(|| {
        FlexibleLine::new(game, &[classes[solved].first.as_slice(), &found.moves].concat())
    });
    for other in 0..classes.len() {
        let reaches = |from: usize, to: usize| from == to || classes[from].reaches(&classes[to]);
        let (is_no_better, is_no_worse) = (reaches(solved, other), reaches(other, solved));
        let MoveClass { first, known, .. } = &mut classes[other];
        if is_no_better {
            known.left_min = known.left_min.max(found.left_min);
        }
        if is_no_worse {
            known.left_max = known.left_max.min(found.left_max);
        }
        // The line, replayed after the first move of an unproven class, gives an upper bound.
        if let (Some(line), Some(first), None) = (&line, *first, known.left()) {
            known.left_max = known.left_max.min(line.left_after(first).unwrap_or(u8::MAX));
        }
    }
}
