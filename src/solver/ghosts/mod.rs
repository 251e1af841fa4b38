//! Declined discards, without a branch for each.
//!
//! With `lone_moves` and without `must_fill`, or without fills, a beaten card that is kept does only
//! one kind of good: it may beat a lower card later. So instead of the real game we search its
//! *shadow*, in which a beaten card goes at once but leaves a *ghost* in its column.
//!
//! - A ghost that no card lies on may be *raised* to beat the top of another column. It may also
//!   sit in any gap, as well as where it is.
//! - The ghosts above a card that moves or is discarded die, as do those in a gap that is filled.
//! - Equal tables merge, and share their ghosts.
//!
//! **Every real line has a shadow** whose columns are subsets of the real ones, with a ghost in the
//! right column for each missing card that is not [spent](super::cuts::spent_cards). That holds at
//! the start, and dropping a card for a ghost keeps it true. So does a real move of a missing card:
//! the shadow stands still, and if the card filled a gap, its ghost was there already. A real move
//! of any other card is legal in the shadow too. The card is on top there, a real gap is a gap there,
//! and its beater is a top or an uncovered ghost. It may be alone in its column, and the shadow may
//! have more gaps at the deal, which is why the switches matter. The ghosts that die stood for no
//! real card, as none lay there.
//!
//! So no real line leaves fewer cards than the best shadow, and a shadow line that raises no ghost
//! is a real line. If the best one does raise some, those cards become *branched*: they stay until a
//! move discards them, and leave no ghost. Then we search again. Each pass branches a new card, so
//! the passes end.
//!
//! A later pass is small, since it follows a [guide](guide): the lines of the pass before that were
//! good enough. Any real line of interest has its shadow among those.

mod chart;
mod deck;
mod graph;
mod guide;
mod line;
mod pass;
mod shadow;

use self::deck::Deck;
pub use self::graph::Graph;
use self::guide::Guide;
use self::pass::Pass;
use super::budget::Flow;
use super::job::Job;
use crate::{Fill, Rules};

pub fn holds(rules: Rules) -> bool {
    let Rules { must_discard, fill, must_fill, lone_moves, columns: _, ranks: _, dealing: _ } =
        rules;
    !must_discard && (fill == Fill::None || (lone_moves && !must_fill))
}

/// Finds the best line that beats the job's bar, or proves that there is none.
pub fn search<const N: usize>(job: &mut Job, graph: &mut Graph<N>) -> Flow {
    let mut deck = Deck::new(job.game, job.pruning);
    let mut guide = None;
    while !job.is_done() {
        let found: &Guide = guide.insert(Pass::run(job, &deck, graph, guide.as_ref())?);
        let left = found.smallest_left().unwrap_or(job.bar);
        job.rule_out_below(left);
        let raised = found.raised();
        if raised == 0 && left < job.bar {
            job.improve(left, |game| line::replay(game, &deck, found));
        }
        deck.branched |= raised;
    }
    Ok(())
}
