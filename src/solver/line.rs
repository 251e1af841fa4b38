//! The moves that lead to a table. The search stores no links, but its lists are still in memory:
//! each table's parent is found by repeating the step that made it.

use super::cuts::late_fills::take_marks;
use super::lanes::{Lanes, each, vectorized};
use super::memory::{Action, Memory, Step};
use super::pile::vectors;
use super::play::Play;
use super::replay::Replay;
use super::tables::Tables;
use crate::{Card, Game, Move, Table};

/// How many cards each column holds.
type Heights<const N: usize> = [usize; N];

/// One step along a line: a deal or a move, and then discards down to `settled`.
struct Leg<const N: usize> {
    action: Action,
    round: usize,
    moved: Heights<N>,
    settled: Heights<N>,
}

/// The moves from `game` to `table`, which the last step of the trail has just made.
pub fn to<L: Lanes, const N: usize>(
    table: &Tables<L, N>,
    game: &Game,
    play: &Play<L, N>,
    memory: &Memory<L::Lane, N>,
) -> Vec<Move> {
    let legs = vectorized!(L, table.stacks[0].cpu(), legs_to(*table, play, memory));
    let mut replay = Replay::from(game);
    for leg in legs.iter().rev() {
        match leg.action {
            Action::Deal => replay.deal(play.layout.rounds[leg.round].deals),
            Action::Move => replay.make(leg.opening_move(replay.table())),
        }
        replay.settle(|table, card| leg.is_gone(table, card));
    }
    replay.finish()
}

/// The legs from the last to the first.
#[inline(always)]
fn legs_to<L: Lanes, const N: usize>(
    mut table: Tables<L, N>,
    play: &Play<L, N>,
    memory: &Memory<L::Lane, N>,
) -> Vec<Leg<N>> {
    let mut legs = Vec::new();
    for mut steps in memory.trail.chunk_by(|one, next| one.round == next.round).rev() {
        while !steps.is_empty() {
            // The earliest step that makes the table gives the shortest line.
            let mut at = 0;
            let (parent, moved) = loop {
                match parent(&table, &steps[at], play, memory) {
                    Some(found) => break found,
                    None => at += 1,
                }
            };
            legs.push(Leg {
                action: steps[at].action,
                round: steps[at].round,
                moved: heights(&moved),
                settled: heights(&table),
            });
            (table, steps) = (parent, &steps[..at]);
        }
    }
    legs
}

/// A table of `step` that leads to `child`, and what it is just after the deal or move.
#[inline(always)]
fn parent<L: Lanes, const N: usize>(
    child: &Tables<L, N>,
    step: &Step,
    play: &Play<L, N>,
    memory: &Memory<L::Lane, N>,
) -> Option<(Tables<L, N>, Tables<L, N>)> {
    let cpu = child.stacks[0].cpu();
    for at in vectors::<L>(&step.tables) {
        let found = if step.action == Action::Deal {
            let (mut tables, present) = memory.ready.load::<L>(cpu, at, step.tables.end);
            let passed_over = take_marks(&mut tables);
            let mut dealt = tables;
            dealt.deal(&play.laying(cpu, step.round), !passed_over);
            settling_to(child, &tables, &dealt, present, step.round, play)
        } else {
            let (tables, present) = memory.open.load::<L>(cpu, at, step.tables.end);
            let mut found = None;
            play.moves(
                &tables,
                step.round,
                present,
                #[inline(always)]
                |moved, legal, _| {
                    if found.is_none() {
                        found = settling_to(child, &tables, moved, legal, step.round, play);
                    }
                },
            );
            found
        };
        if found.is_some() {
            return found;
        }
    }
    None
}

/// One of the `legal` lanes in which `moved` settles to `child`, `before` and after the move.
#[inline(always)]
fn settling_to<L: Lanes, const N: usize>(
    child: &Tables<L, N>,
    before: &Tables<L, N>,
    moved: &Tables<L, N>,
    mut legal: L,
    round: usize,
    play: &Play<L, N>,
) -> Option<(Tables<L, N>, Tables<L, N>)> {
    // Settling only takes cards away, which rules most vectors out unsettled.
    for (&kept, &stack) in child.stacks.iter().zip(&moved.stacks) {
        legal = legal & (kept & !stack).is(0);
    }
    if !legal.any() {
        return None;
    }
    let lane = each((legal & settled(*moved, round, play).equals(child)).picks()).next()?;
    Some((before.spread(lane), moved.spread(lane)))
}

#[inline(never)]
fn settled<L: Lanes, const N: usize>(
    mut tables: Tables<L, N>,
    round: usize,
    play: &Play<L, N>,
) -> Tables<L, N> {
    vectorized!(L, tables.stacks[0].cpu(), play.settle(&mut tables, round));
    tables
}

fn heights<L: Lanes, const N: usize>(table: &Tables<L, N>) -> Heights<N> {
    table.stacks.map(|stack| stack.lane(0).count_ones() as usize)
}

impl<const N: usize> Leg<N> {
    fn opening_move(&self, table: &Table) -> Move {
        let position = table.position();
        let height = |column: usize| position.downwards(column).count();
        let from = (0..N).find(|&column| self.moved[column] < height(column));
        let card = from.and_then(|column| position.top(column)).expect("a move takes a card");
        match (0..N).find(|&column| self.moved[column] > height(column)) {
            Some(gap) => Move::Fill(card, gap as u8),
            None => Move::Discard(card),
        }
    }

    /// Whether this top card is one too many for its column.
    fn is_gone(&self, table: &Table, card: Card) -> bool {
        let position = table.position();
        let too_tall = |column: usize| position.downwards(column).count() > self.settled[column];
        position.column_under(card).is_some_and(too_tall)
    }
}
