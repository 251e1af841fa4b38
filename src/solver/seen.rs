//! The tables that a search has met. They are compared in full, never by hash alone.

use std::hint::black_box;
use std::ops::Range;

use super::lanes::{Lane, Picks};
use super::packed::pairs;
use super::pile::{PAGE, Pile};
use super::room::OutOfMemory;
use super::slots::Slots;
use crate::MAX_COLUMNS;

/// A key is a table's numbers, as words. The upper half of its last word is left for a stamp: the
/// era in which it was added, and under that its round.
const MOST_WORDS: usize = 2 * MAX_COLUMNS;
const FIRST_ERA: u64 = 1 << 38;
const FIRST_ROUND: u64 = 1 << 32;

const SMALLEST_SIZE: usize = 1024;
/// The most slots that the faster caches can be expected to hold.
const CACHED_SIZE: usize = 16384;
/// Slots for each table of the round before.
const SPARSENESS: usize = 4;

/// An open-addressed set. Keys of an earlier era count as empty slots, so forgetting is free.
///
/// When it is full it forgets everything, and grows if its limit allows. While it is small, a key
/// simply takes the slot of any other. Both only repeat work, and at the same points whatever was
/// solved before.
pub struct Seen {
    slots: Slots,
    /// How many slots there are, and how many of those are in use: powers of two, the second kept
    /// small for the cache's sake.
    mapped: usize,
    size: usize,
    largest_size: usize,
    words: usize,
    count: usize,
    era: u64,
    /// Whether moves can go round in circles, in which two keys could push each other out for ever.
    has_circles: bool,
}

impl Seen {
    /// A set for tables of this shape that takes at most `bytes`.
    pub fn new<T: Lane, const N: usize>(bytes: usize) -> Self {
        let words = words::<T, N>();
        let largest_size = 1 << (bytes / (words * size_of::<u64>())).max(SMALLEST_SIZE).ilog2();
        Self {
            slots: Slots::default(),
            mapped: 0,
            size: 0,
            largest_size,
            words,
            count: 0,
            era: 0,
            has_circles: false,
        }
    }

    /// How many tables it can hold without forgetting.
    pub fn capacity(&self) -> usize {
        self.largest_size * 3 / 4
    }

    /// Keeps the last game from having a say in the size.
    pub fn start_game(&mut self, has_circles: bool) {
        (self.count, self.has_circles) = (0, has_circles);
    }

    /// Forgets everything, and prepares for about as many tables again.
    #[inline(always)]
    pub fn clear(&mut self) -> Result<(), OutOfMemory> {
        self.start_era(SPARSENESS * self.count)
    }

    /// Makes room for at most a page of tables.
    #[inline(always)]
    pub fn make_room(&mut self, more: usize) -> Result<(), OutOfMemory> {
        // Probes are cheapest in a sparse set, but forgetting at the limit costs more than they do.
        let most = if self.size == self.largest_size { self.capacity() } else { self.size / 2 };
        if self.count + more > most { self.start_era(4 * self.size) } else { Ok(()) }
    }

    /// Adds one vector of tables, and picks those that are new to this round.
    #[inline(always)]
    pub fn insert<T: Lane, const N: usize>(
        &mut self,
        pile: &Pile<T, N>,
        tables: Range<usize>,
        round: usize,
    ) -> Picks {
        let (words, era, size, rows) =
            (words::<T, N>(), self.era, self.size, pile.rows(tables.start));
        let slots = &mut self.slots.words()[..size * words];
        let key_of = |table: usize| {
            let pair = |pair: usize| {
                if pair < pairs(N) { rows[pair][table % PAGE] } else { Default::default() }
            };
            let mut key = [0; MOST_WORDS];
            for (word, key) in key[..words].iter_mut().enumerate() {
                *key = T::word(pair, word);
            }
            // The stamp has no say in the slot, since the era depends on earlier games.
            let home = home(&key[..words], size);
            key[words - 1] |= era | (round as u64 * FIRST_ROUND);
            (key, home)
        };
        let mut new = 0;
        if size > CACHED_SIZE || self.has_circles {
            // Touch every slot first, so that the waits for memory overlap.
            black_box(
                tables.clone().fold(0, |touched, table| touched ^ slots[key_of(table).1 * words]),
            );
            for (key, home) in tables.rev().map(key_of) {
                new = 2 * new + Picks::from(probe(slots, home, era, &key[..words]));
            }
        } else {
            for (key, home) in tables.rev().map(key_of) {
                let slot = &mut slots[home * words..][..words];
                new = 2 * new + Picks::from(difference(slot, &key[..words]) != 0);
                slot.copy_from_slice(&key[..words]);
            }
        }
        self.count += new.count_ones() as usize;
        new
    }

    #[inline(always)]
    fn start_era(&mut self, size: usize) -> Result<(), OutOfMemory> {
        self.size = if size <= SMALLEST_SIZE {
            SMALLEST_SIZE
        } else {
            size.next_power_of_two().min(self.largest_size)
        };
        (self.era, self.count) = (self.era.wrapping_add(FIRST_ERA), 0);
        if self.era == 0 || self.mapped < self.size { self.map() } else { Ok(()) }
    }

    #[cold]
    fn map(&mut self) -> Result<(), OutOfMemory> {
        (self.slots, self.mapped) = (Slots::default(), 0);
        (self.slots, self.mapped, self.era) =
            (Slots::zeroed(self.size * self.words)?, self.size, FIRST_ERA);
        Ok(())
    }
}

const fn words<T: Lane, const N: usize>() -> usize {
    (pairs(N) * size_of::<[T; 2]>() + size_of::<u32>()).div_ceil(size_of::<u64>())
}

/// The slot where the search for `key` starts.
#[inline(always)]
fn home(key: &[u64], size: usize) -> usize {
    let mix = |hash: u64, word: &u64| hash.wrapping_mul(0x2C1B_3C6D).wrapping_add(*word);
    let hash = key.iter().rev().fold(0, mix).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (hash >> (u64::BITS - size.trailing_zeros())) as usize
}

#[inline(always)]
fn difference(slot: &[u64], key: &[u64]) -> u64 {
    slot.iter().zip(key).fold(0, |bits, (old, new)| bits | (old ^ new))
}

/// Puts `key` in the first slot from `at` on that is free or has it, and tells whether it was new.
#[inline(always)]
fn probe(slots: &mut [u64], mut at: usize, era: u64, key: &[u64]) -> bool {
    loop {
        let slot = &mut slots[at * key.len()..][..key.len()];
        let empty = slot[key.len() - 1] < era;
        // Empty or equal cannot be predicted, so keep the compiler from making two branches of it.
        if black_box(difference(slot, key) & u64::from(empty).wrapping_sub(1)) == 0 {
            slot.copy_from_slice(key);
            return empty;
        }
        at = (at + 1) & (slots.len() / key.len() - 1);
    }
}
