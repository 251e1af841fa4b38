//! Rebuilds the line to a position. The search stores no parent links, but its lists are still in
//! memory, so each parent is found by repeating the step that made its child.

use super::arena::vectors;
use super::deal::DealtCards;
use super::fills::{self, columns_of};
use super::lanes::{COLUMNS, LaneBits, Lanes, bitmask};
use super::late_fills::unmark;
use super::memory::{Memory, Step, StepKind};
use super::movegen::MoveGen;
use super::positions::Positions;
use crate::bits::ones;
use crate::cpu::vectorized;
use crate::game::{Game, Move};
use crate::solver::line::{auto_discard, finish, make};

/// One edge of the search tree: the deal of a round or a fill, and then discards down to some
/// `heights`.
struct Edge {
    round: usize,
    fill: Option<i16>,
    heights: [usize; COLUMNS],
}

/// The moves from `game` to `position`, which the latest step of the search has made.
pub fn to<L: Lanes>(
    position: &Positions<L>,
    game: &Game,
    movegen: &MoveGen<L>,
    memory: &Memory<L>,
) -> Vec<Move> {
    let edges = vectorized!(position.cpu(), edges_to(*position, movegen, memory));
    let (mut game, rounds) = (game.without_history(), &movegen.layout.schedule.rounds);
    for edge in edges.iter().rev() {
        match edge.fill {
            None => (0..rounds[edge.round].deals).for_each(|_| make(&mut game, Move::Deal)),
            // An empty fill stands for discarding dead weight, which the replay does by itself.
            Some(0) => {}
            Some(fill) => {
                let (source, gap) = columns_of(fill);
                let card = game.view().position().top(source).expect("a fill takes a card");
                make(&mut game, Move::Fill(card, gap as u8));
            }
        }
        auto_discard(&mut game, |view, card| {
            let position = view.position();
            let too_tall = |column: usize| position.top_down(column).count() > edge.heights[column];
            position.source_of(card).is_some_and(too_tall)
        });
    }
    finish(game)
}

/// The edges from `position` back to the start.
#[inline(always)]
fn edges_to<L: Lanes>(
    mut position: Positions<L>,
    movegen: &MoveGen<L>,
    memory: &Memory<L>,
) -> Vec<Edge> {
    let mut edges = Vec::with_capacity(64);
    for mut steps in memory.steps.chunk_by(|one, next| one.round == next.round).rev() {
        // The earliest step that makes the position gives the shortest line.
        let mut at = 0;
        while !steps.is_empty() {
            let Some((parent, fill)) = parent(&position, &steps[at], movegen, memory) else {
                at += 1;
                continue;
            };
            let heights = position.columns.map(|column_bits| column_bits[0].count_ones() as usize);
            edges.push(Edge { round: steps[at].round, fill, heights });
            (position, steps, at) = (parent, &steps[..at], 0);
        }
    }
    edges
}

/// A position of `step` that leads to `child`, and the fill that it takes, if it is not the deal.
#[inline(always)]
fn parent<L: Lanes>(
    child: &Positions<L>,
    step: &Step,
    movegen: &MoveGen<L>,
    memory: &Memory<L>,
) -> Option<(Positions<L>, Option<i16>)> {
    let cpu = child.cpu();
    if step.kind == StepKind::Deal {
        let cards = DealtCards::new(cpu, movegen, step.round);
        for at in vectors::<L>(&step.positions) {
            let (mut positions, present) = memory.to_deal.load(at, step.positions.end);
            let (unmarked, mut dealt) = (unmark(&mut positions), positions);
            cards.lay_on(&mut dealt, unmarked);
            if let Some(lane) = lane_reaching(child, dealt, present, movegen) {
                return Some((positions.broadcast(lane), None));
            }
        }
        return None;
    }
    for at in vectors::<L>(&step.positions) {
        let (positions, present) = memory.to_fill.load(at, step.positions.end);
        let mut reduced = positions;
        for (mut moves, lanes) in movegen.move_mask(&mut reduced).by_sixteens(present) {
            while let Some((fill, filling)) = moves.take_fill(lanes) {
                let mut filled = reduced;
                fills::make(&mut filled, fill, &movegen.lookups);
                if let Some(lane) = lane_reaching(child, filled, filling, movegen) {
                    return Some((positions.broadcast(lane), Some(fill[lane])));
                }
            }
        }
    }
    None
}

/// One of `lanes` in which `moved` equals `child` after its automatic discards.
#[inline(always)]
fn lane_reaching<L: Lanes>(
    child: &Positions<L>,
    mut moved: Positions<L>,
    mut lanes: LaneBits,
    movegen: &MoveGen<L>,
) -> Option<usize> {
    // Discards only take cards away, so most vectors are ruled out before any is made.
    for (&kept, &column_bits) in child.columns.iter().zip(&moved.columns) {
        lanes &= bitmask((kept & !column_bits).simd_eq(0));
    }
    if lanes == 0 {
        return None;
    }
    movegen.auto_discard(&mut moved, movegen.layout.schedule.rules.beneath);
    for (one, other) in moved.words().into_iter().zip(child.words()) {
        lanes &= bitmask(one.simd_eq(other));
    }
    ones(lanes.into()).next()
}
