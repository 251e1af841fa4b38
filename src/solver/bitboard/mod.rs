//! One table at a time, as a set of cards for each column, with [ghosts](super::pruning::folding) for
//! the discards that may be declined.
//!
//! It also finds the line with the fewest moves. Lines that leave the same number of cards have the
//! same deals and as many discards, so they differ only in their fills. A short cut is taken there
//! only if it never costs a fill:
//!
//! - [Eager discards](super::pruning::eager_discards) hold: the line that discards at once makes the
//!   same fills, less those of the beaten card.
//! - [Idle rounds](super::pruning::idle_rounds) and [frozen suits](super::pruning::frozen_suits) rule out
//!   no line that is good enough.
//! - [Dead weight](super::pruning::dead_weight) does not hold, since shedding it takes a fill.
//! - [Late fills](super::pruning::late_fills) hold in the form that `waiting` gives them.
//! - Ghosts hold: a shadow makes only fills that its real line makes, and a table is folded only
//!   into one that has had no more.

mod fold;
mod late_fills;
mod lower_bound;
mod movegen;
mod pass;
mod state;
mod subsets;

use self::pass::{Pass, Shorter};
use self::state::Shadow;
use super::bfs::Sweep;
use super::budget::{Flow, Halt};
use super::context::Job;
use crate::game::{Dealing, Fill, MAX_COLUMNS, Move, Rules};

/// The widths of the beams that go first, of those that go before each pass with ghosts, and of
/// those that shorten a line. Each fill that they save makes the proof several times smaller.
const BEAMS: [usize; 4] = [1, 8, 64, 512];
const HAUNTED_BEAMS: [usize; 2] = [16, 128];
const SHORTENING_BEAMS: [usize; 2] = [16, 64];

pub fn supports(rules: Rules) -> bool {
    matches!(
        rules,
        Rules {
            columns: 3..=6,
            ranks: _,
            dealing: Dealing::Card | Dealing::Row | Dealing::All,
            fill: Fill::Any | Fill::Aces | Fill::None,
            must_discard: _,
            must_fill: _,
            lone_moves: _,
            cell: false,
            beneath: _,
        }
    )
}

/// Tells `job` of the best line that beats its bar, if there is one, in about `limit` bytes. It
/// `scouts` first, unless another engine has tried the lines that decline nothing.
pub fn search(job: &mut Job, limit: usize, scouts: bool) -> Flow {
    let search = if is_narrow(job) { best::<4> } else { best::<MAX_COLUMNS> };
    search(job, limit, scouts)
}

/// Gives `job` a line with the fewest moves among its best.
pub fn shorten(job: &mut Job, limit: usize) -> Flow {
    if is_narrow(job) { shortest::<4>(job, limit) } else { shortest::<MAX_COLUMNS>(job, limit) }
}

fn is_narrow(job: &Job) -> bool {
    job.game.table().rules().columns <= 4
}

fn best<const N: usize>(job: &mut Job, limit: usize, scouts: bool) -> Flow {
    let (mut pass, mut sweep) = (Pass::<N>::new(job, None), Sweep::new(limit));
    job.rule_out_below(pass.floor());
    if job.is_done() {
        return Err(Halt::Proven);
    }
    let beams = |widths: &'static [usize]| if job.pruning.scouts { widths } else { &[] };
    let (real_beams, haunted_beams) =
        (beams(if scouts { &BEAMS } else { &[] }), beams(&HAUNTED_BEAMS));
    for &width in real_beams {
        match sweep.run(&mut pass, Some(width), job)? {
            true if pass.play.declines => break,
            true => return Ok(()),
            false => {}
        }
    }
    let beams = if pass.play.declines { haunted_beams } else { &[] };
    every_line(&mut pass, &mut sweep, beams, job)
}

fn shortest<const N: usize>(job: &mut Job, limit: usize) -> Flow {
    let fills = job.best.moves.iter().filter(|step| matches!(step, Move::Fill(..))).count() as u8;
    if fills == 0 {
        return Ok(());
    }
    let shorter = Shorter { left: job.best.left_max, bar: fills, floor: 0 };
    let (mut pass, mut sweep) = (Pass::<N>::new(job, Some(shorter)), Sweep::new(limit));
    // Most shortest lines decline nothing, so those go first.
    let beams = if job.pruning.scouts { &SHORTENING_BEAMS[..] } else { &[] };
    for width in beams.iter().copied().map(Some).chain([None]) {
        if sweep.run(&mut pass, width, job)? {
            break;
        }
    }
    if pass.play.declines { every_line(&mut pass, &mut sweep, &[], job) } else { Ok(()) }
}

/// Makes passes until the best line is a real one, and branches each ghost that another needed.
///
/// Some `beams` go first. One that meets such a line spares a pass that would only meet it too.
fn every_line<const N: usize>(
    pass: &mut Pass<N>,
    sweep: &mut Sweep<Shadow<N>>,
    mut beams: &[usize],
    job: &mut Job,
) -> Flow {
    pass.play.haunts = pass.play.declines;
    let widest = &beams[beams.len().saturating_sub(1)..];
    loop {
        let is_whole = sweep.run(pass, beams.first().copied(), job)?;
        match pass.haunted.take().filter(|&(value, ..)| value < pass.bar(job)) {
            None if is_whole => return Ok(()),
            None => beams = &beams[1..],
            Some((value, _, raised)) => {
                pass.play.branched |= raised;
                beams = if beams.is_empty() { widest } else { beams };
                match &mut pass.shorter {
                    _ if !is_whole => {}
                    Some(shorter) => shorter.floor = value,
                    None => job.rule_out_below(value),
                }
            }
        }
    }
}
