//! The moves that lead to a table. The search stores no links, but its lists are still in memory:
//! each table's parent is found by repeating the step that made it.

use fearless_simd::prelude::*;

use super::arena::vectors;
use super::deal::DealtCards;
use super::fills::columns_of;
use super::lanes::{COLUMNS, Picks, picks, vectorized};
use super::late_fills::unmark;
use super::memory::{Memory, Step, Work};
use super::movegen::{Choices, Play};
use super::positions::Tables;
use crate::bits::ones;
use crate::game::{Game, Move};
use crate::solver::line::Replay;

/// One step along a line: the deal of a round or a fill, and then discards down to some `heights`.
struct Leg {
    round: usize,
    fill: Option<i16>,
    heights: [usize; COLUMNS],
}

/// The moves from `game` to `table`, which the last step of the trail has just made.
pub fn to<S: Simd>(table: &Tables<S>, game: &Game, play: &Play<S>, memory: &Memory) -> Vec<Move> {
    let legs = vectorized!(table.cpu(), legs_to(*table, play, memory));
    let mut replay = Replay::from(game);
    for leg in legs.iter().rev() {
        match leg.fill {
            None => replay.deal(play.numbering.schedule.rounds[leg.round].deals),
            // Dead weight is shed like any card that has to go.
            Some(0) => {}
            Some(fill) => {
                let (source, gap) = columns_of(fill);
                let card = replay.table().position().top(source).expect("a fill takes a card");
                replay.make(Move::Fill(card, gap as u8));
            }
        }
        replay.settle(|table, card| {
            let position = table.position();
            let too_tall = |column: usize| position.downwards(column).count() > leg.heights[column];
            position.column_under(card).is_some_and(too_tall)
        });
    }
    replay.finish()
}

/// The legs from the last to the first.
#[inline(always)]
fn legs_to<S: Simd>(mut table: Tables<S>, play: &Play<S>, memory: &Memory) -> Vec<Leg> {
    let mut legs = Vec::with_capacity(64);
    for mut steps in memory.trail.chunk_by(|one, next| one.round == next.round).rev() {
        while !steps.is_empty() {
            // The earliest step that makes the table gives the shortest line.
            let mut at = 0;
            let (parent, fill) = loop {
                match parent(&table, &steps[at], play, memory) {
                    Some(found) => break found,
                    None => at += 1,
                }
            };
            let heights = table.stacks.map(|stack| stack[0].count_ones() as usize);
            legs.push(Leg { round: steps[at].round, fill, heights });
            (table, steps) = (parent, &steps[..at]);
        }
    }
    legs
}

/// A table of `step` that leads to `child`, and the fill that it takes, if it is not the deal.
#[inline(always)]
fn parent<S: Simd>(
    child: &Tables<S>,
    step: &Step,
    play: &Play<S>,
    memory: &Memory,
) -> Option<(Tables<S>, Option<i16>)> {
    let cpu = child.cpu();
    if step.work == Work::Deal {
        let cards = DealtCards::new(cpu, play.numbering, step.round);
        for at in vectors(&step.tables) {
            let (mut tables, present) = memory.ready.load(cpu, at, step.tables.end);
            let (unmarked, mut dealt) = (unmark(&mut tables), tables);
            cards.lay_on(&mut dealt, unmarked);
            if let Some(lane) = settling_to(child, dealt, present, play) {
                return Some((tables.spread(lane), None));
            }
        }
        return None;
    }
    for at in vectors(&step.tables) {
        let (tables, present) = memory.open.load(cpu, at, step.tables.end);
        let mut lighter = tables;
        let Choices { fills: mut untried, mut shed, .. } = play.choices(&mut lighter);
        while let filling @ 1.. = present & (picks(untried.simd_ne(0)) | std::mem::take(&mut shed))
        {
            let (fill, mut filled) = (untried & -untried, lighter);
            play.fill(&mut filled, fill);
            if let Some(lane) = settling_to(child, filled, filling, play) {
                return Some((tables.spread(lane), Some(fill[lane])));
            }
            untried ^= fill;
        }
    }
    None
}

/// One of the `lanes` in which `moved` settles to `child`.
#[inline(always)]
fn settling_to<S: Simd>(
    child: &Tables<S>,
    mut moved: Tables<S>,
    mut lanes: Picks,
    play: &Play<S>,
) -> Option<usize> {
    // Settling only takes cards away, which rules most vectors out unsettled.
    for (&kept, &stack) in child.stacks.iter().zip(&moved.stacks) {
        lanes &= picks((kept & !stack).simd_eq(0));
    }
    if lanes == 0 {
        return None;
    }
    play.settle(&mut moved);
    ones((lanes & picks(moved.equals(child))).into()).next()
}
