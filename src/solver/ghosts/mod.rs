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
//! A later pass is small, since it follows a [`Guide`]: the lines of the pass before that were
//! good enough. Any real line of interest has its shadow among those.

mod front;
mod graph;
mod guide;
mod part;
mod pass;
mod shadow;

use self::guide::Guide;
use self::part::Part;
pub use self::pass::Memory;
use self::pass::Pass;
pub use self::shadow::Shadow;
use super::budget::{Flow, Stop};
use super::deck::{Cards, Deck};
use super::job::Job;
use super::turn::replay;
use crate::{Fill, Rules};

pub fn holds(rules: Rules) -> bool {
    let Rules { must_discard, fill, must_fill, lone_moves, columns: _, ranks: _, dealing: _ } =
        rules;
    !must_discard && (fill == Fill::None || (lone_moves && !must_fill))
}

/// Some of the lines that are still to be searched.
struct Case {
    guide: Option<Guide>,
    branched: Cards,
    part: Part,
}

/// Tells `job` of the best line that beats its bar, if there is one, in about `limit` bytes.
pub fn search<const N: usize>(job: &mut Job, memory: &mut Memory<N>, limit: usize) -> Flow {
    if job.is_done() {
        return Ok(());
    }
    let mut deck = Deck::new(job.game, job.pruning);
    let mut cases = vec![Case { guide: None, branched: 0, part: Part::first(job.bar, limit) }];
    while let Some(Case { guide, branched, mut part }) = cases.pop().filter(|_| !job.is_done()) {
        deck.branched = branched;
        Pass {
            deck: &deck,
            guide: guide.as_ref(),
            part: &mut part,
            budget: &mut job.budget,
            memory,
        }
        .run()?;
        let is_all = cases.is_empty() && part.is_whole();
        cases.extend(part.next().map(|part| Case { guide, branched, part }));

        let Some(found) = memory.graph.finding(job.bar)? else { continue };
        if is_all {
            job.rule_out_below(found.left);
        }
        if found.raised == 0 {
            job.improve(found.left, |game| replay(game, &deck, &found.line));
        } else {
            let guides = cases.iter().flat_map(|case| &case.guide).chain([&found.guide]);
            let part = Part::first(job.bar, room_beside(guides.map(Guide::bytes).sum(), limit)?);
            cases.push(Case { guide: Some(found.guide), branched: branched | found.raised, part });
        }
    }
    Ok(())
}

/// The bytes for a pass while guides take so many. Ever smaller passes would mean ever more guides,
/// so in the hardest games the guides may go over the limit.
fn room_beside(guides: usize, limit: usize) -> Flow<usize> {
    if guides > 4 * limit {
        Err(Stop::Full)
    } else {
        Ok(limit.saturating_sub(guides).max(limit * 2 / 3))
    }
}
