//! The line with the fewest moves.
//!
//! Lines that leave the same number of cards have the same deals and as many discards, so they
//! differ only in their fills. The search allows no fill, then one, then two, until a line is good
//! enough or the line in hand turns out to be the shortest.
//!
//! A short cut may be taken here only if it never costs a fill:
//!
//! - [Eager discards](super::cuts::eager_discards) hold: the line that discards at once makes the
//!   same fills, less those of the beaten card.
//! - [Idle rounds](super::cuts::idle_rounds) and [frozen suits](super::cuts::frozen_suits) rule out
//!   no line that is good enough.
//! - [Dead weight](super::cuts::dead_weight) does not hold, since shedding it takes a fill.
//! - [Late fills](super::cuts::late_fills) hold in the form that `waiting` gives them.
//! - [Ghosts](super::ghosts) hold: a shadow makes only fills that its real line makes. So if no
//!   shadow is short enough, no real line is. One that raises no ghost is real, and after any other
//!   the raised cards are branched.
//!
//! [Owed fills](super::cuts::owed_fills) are a short cut of this search alone.

mod pass;
mod waiting;
mod walker;

use self::pass::Pass;
use self::walker::Haunted;
use super::board::Board;
use super::budget::Flow;
use super::deck::{Cards, Deck};
use super::ghosts;
use super::job::Job;
use super::script::Script;
use super::turn::{Turns, replay};
use super::{Line, Pruning};

/// Makes the line of `job` as short as its query asks, in about `limit` bytes.
pub fn shorten<const N: usize>(job: &mut Job, limit: usize) {
    let mut deck = Deck::<N>::new(job.game, Pruning { dead_weight: false, ..job.pruning });
    let mut script = Script::new(&deck, &job.best.moves);
    // A script may also make discards that the line declined, and spread the aces of a won game.
    if script.trim() || !deck.layout.rules.must_discard || job.best.moves.is_empty() {
        job.best.moves = script.moves(job.game);
    }
    let outcome = script.outcome();
    job.best.left_max = outcome.left;
    job.publish();
    if job.query.line == Line::Shortest && job.best.left().is_some() {
        // Whatever stops the search, the line in hand stands, unproven.
        let Ok(found) = with_fewer_fills(outcome.fills, &mut deck, job, limit) else { return };
        if let Some(line) = found {
            job.best.moves = replay(job.game, &deck, &line);
        }
        job.best.shortest = true;
    }
}

/// The shortest of the best lines, if it has fewer than `fills`.
fn with_fewer_fills<const N: usize>(
    fills: u8,
    deck: &mut Deck<N>,
    job: &mut Job,
    limit: usize,
) -> Flow<Option<Turns>> {
    let (rules, pruning) = (deck.layout.rules, job.pruning);
    let (mut real, mut shadows) =
        (Pass::<Board<N>, N>::new(limit), Pass::<Haunted<N>, N>::new(limit));
    let mut branched = 0;
    for most in 0..fills {
        // Most shortest lines decline nothing, and those are far quicker to search.
        deck.branched = 0;
        if let Some((_, line)) = real.run(deck, most, job)? {
            return Ok(Some(line));
        }
        if rules.must_discard && pruning.eager_discards {
            continue;
        }
        if !(pruning.ghosts && ghosts::holds(rules)) {
            deck.branched = Cards::MAX;
            match real.run(deck, most, job)? {
                Some((_, line)) => return Ok(Some(line)),
                None => continue,
            }
        }
        real = Pass::new(limit);
        deck.branched = branched;
        while let Some((end, line)) = shadows.run(deck, most, job)? {
            if end.raised == 0 {
                return Ok(Some(line));
            }
            branched |= end.raised;
            deck.branched = branched;
        }
    }
    Ok(None)
}
