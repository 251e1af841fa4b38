//! When to run ahead with a few tables, and with which. Nothing here can change an answer.

use super::Pruning;
use super::face::is_ace;
use super::lanes::{Lane, Lanes, MOST_LANES, each};
use super::memory::{Memory, Step};
use super::pile::vectors;
use super::room::{OutOfMemory, reserve};
use super::tables::Tables;
use crate::{DECK_SIZE, Dealing, Fill, MAX_COLUMNS, Rules, SUITS};

/// Decides when a scout is due. Their widths grow with the lists, so that those that find nothing
/// add only a fraction to the search. The numbers are the best of those measured.
pub struct Schedule {
    /// How long a list must be for the next scout.
    due_at: usize,
    /// How many times longer it must be for the one after.
    growth: usize,
}

const AT_ONCE: usize = 0;
/// A scout takes one table in so many, and is cut back to that when it has twice as many.
const SHARE: usize = 6;
/// Lists shorter than this are cheaper to finish than to scout, once the end is near.
const LONG_LIST: usize = 2000;

impl Schedule {
    pub fn new(rules: Rules, pruning: Pruning) -> Self {
        let (due_at, growth) = match rules.dealing {
            _ if !pruning.scouts => (usize::MAX, 1),
            // With more columns than suits, some top card is beaten unless there is a gap. So if
            // any card may fill one, every line wins, and the very first table is enough.
            _ if rules.columns > SUITS && rules.fill == Fill::Any => (AT_ONCE, 8),
            Dealing::Card => (24, 3),
            Dealing::Row | Dealing::All => (64, 6),
        };
        Self { due_at, growth }
    }

    /// The width of the scout to send from `step`, if one is due.
    #[inline(always)]
    pub fn scout(&mut self, step: &Step, last_round: usize) -> Option<usize> {
        let length = step.tables.len();
        let nearly_done = step.round + 2 >= last_round && length < LONG_LIST;
        if length < self.due_at || (nearly_done && self.due_at != AT_ONCE) {
            return None;
        }
        self.due_at = length * self.growth;
        Some(length.div_ceil(SHARE))
    }
}

const WORST_RANK: usize = 2 * (DECK_SIZE + SUITS) + MAX_COLUMNS;

/// Lower is more promising: few cards, aces out of the way, and few cards covered.
#[inline(always)]
fn rank<L: Lanes, const N: usize>(tables: &Tables<L, N>) -> L {
    let (mut cards, mut gaps) = (tables.card_count() + tables.all(SUITS as i64), tables.all(0));
    for (column, &bottom) in tables.bottoms.iter().enumerate() {
        cards = cards + is_ace(bottom);
        gaps = gaps - tables.is_gap(column);
    }
    cards + cards + gaps
}

/// Leaves `step` only its `width` most promising tables, which are copied to a new list.
#[inline(always)]
pub fn narrow<L: Lanes, const N: usize>(
    cpu: L::Cpu,
    memory: &mut Memory<L::Lane, N>,
    step: &mut Step,
    width: usize,
) -> Result<(), OutOfMemory> {
    let (list, mut ranks) = (step.tables.clone(), std::mem::take(&mut memory.ranks));
    let missing = (list.len() + MOST_LANES).saturating_sub(ranks.len());
    reserve(&mut ranks, missing)?;
    ranks.resize(ranks.len() + missing, L::Lane::default());
    let pile = memory.pile(step.action);
    let start = pile.start_list();
    pile.reserve(start + width)?;

    for at in vectors::<L>(&list) {
        let (tables, present) = pile.load::<L>(cpu, at, list.end);
        (rank(&tables) | !present)
            .least(present.all(WORST_RANK as i64))
            .store(&mut ranks[at - list.start..]);
    }
    let (cut, mut ties) = cut(&ranks[..list.len().next_multiple_of(L::COUNT)], width);
    for at in vectors::<L>(&list) {
        let (tables, present) = pile.load::<L>(cpu, at, list.end);
        let rank = L::load(cpu, &ranks[at - list.start..]);
        let mut picks = (present & rank.all(cut).exceeds(rank)).picks();
        for lane in each((present & rank.is(cut)).picks()).take(ties) {
            picks |= 1 << lane;
            ties -= 1;
        }
        pile.push(&tables, L::mask(cpu, picks));
    }
    step.tables = start..pile.len();
    memory.ranks = ranks;
    Ok(())
}

/// The worst rank among the best `width`, and how many of that rank are among them.
#[inline(always)]
fn cut<T: Lane>(ranks: &[T], width: usize) -> (i64, usize) {
    let (mut counts, mut best) = ([0u32; WORST_RANK + 1], WORST_RANK);
    for &rank in ranks {
        counts[rank.into() as usize] += 1;
        best = best.min(rank.into() as usize);
    }
    let (mut cut, mut ties) = (best, width as u32);
    while counts[cut] < ties {
        ties -= counts[cut];
        cut += 1;
    }
    (cut as i64, ties as usize)
}
