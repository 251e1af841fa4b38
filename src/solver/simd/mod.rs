//! Sixteen tables at a time, in the vector instructions that are found at run time.
//!
//! To read it in order: `numbering`, `tables` and `fills` show how a table and a move are a few
//! small numbers, `play` has the rules on those, and `search` and `steps` are the search.

mod arena;
mod beam;
mod code;
mod deal;
mod expand;
mod fills;
mod lanes;
mod late_fills;
mod layout;
mod line;
mod lower_bound;
mod memory;
mod movegen;
mod positions;
mod search;
mod transposition;

use self::lanes::{COLUMNS, vector_cpu};
use self::layout::Numbering;
pub use self::memory::Storage;
use self::search::Search;
use super::budget::Flow;
use super::context::Job;
use super::pruning::idle_rounds;
use super::schedule::Schedule;
use crate::game::{Dealing, Fill, Rules};

/// Three columns are too tall for the lanes, and more than four are won too soon to fill them.
pub fn supports(rules: Rules) -> bool {
    matches!(
        rules,
        Rules {
            columns: COLUMNS,
            ranks: _,
            dealing: Dealing::Card | Dealing::Row | Dealing::All,
            fill: Fill::Any | Fill::Aces | Fill::None,
            must_discard: true,
            must_fill: _,
            lone_moves: _,
            cell: false,
            beneath: false,
        }
    )
}

/// Tells `job` of each better line that `rules` allow, in about `limit` bytes. It cannot if the
/// processor lacks the instructions, a column is too tall, or the system refuses the addresses.
pub fn search(
    job: &mut Job,
    rules: Rules,
    storage: &mut Option<Storage>,
    limit: usize,
) -> Option<Flow> {
    let cpu = vector_cpu()?;
    let schedule = schedule(job, rules);
    let numbering = Numbering::new(&schedule)?;
    if storage.is_none() {
        *storage = Storage::new().ok();
    }
    Some(Search::run(cpu, job, &numbering, storage.as_mut()?.memory(limit, rules.lone_moves)))
}

/// Constants spare a division for each card.
#[inline(always)]
fn schedule(job: &Job, rules: Rules) -> Schedule {
    let (game, is_idle) = (job.game, idle_rounds::test(rules, job.pruning.idle_rounds));
    match rules.dealing {
        Dealing::Row => {
            Schedule::new(game, Rules { columns: COLUMNS, dealing: Dealing::Row, ..rules }, is_idle)
        }
        _ => Schedule::new(game, Rules { columns: COLUMNS, ..rules }, is_idle),
    }
}
