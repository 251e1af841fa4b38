//! The tables that a search has met. They are compared in full, never by hash alone.

use std::hint::black_box;

use super::lanes::{Lanes, MOST_LANES};
use super::packed::Packed;
use super::room::{OutOfMemory, reserve};
use super::slots::Slots;
use crate::MAX_COLUMNS;

/// A key is a table's numbers, as words. The upper half of its last word is left for a stamp: the
/// era in which it was added, and under that its round.
const MOST_WORDS: usize = 2 * MAX_COLUMNS;
const FIRST_ERA: u64 = 1 << 38;
const FIRST_ROUND: u64 = 1 << 32;

const SMALLEST_SIZE: usize = 1024;
/// The most slots that the fastest cache can be expected to hold.
const CACHED_SIZE: usize = 2048;
/// Slots for each table of the round before.
const SPARSENESS: usize = 8;

/// An open-addressed set. Keys of an earlier era count as empty slots, so forgetting is free.
///
/// It is exact until it reaches its limit, and then forgets everything. That only repeats work,
/// and happens at the same point whatever was solved before.
pub struct Seen {
    slots: Slots,
    words: usize,
    /// How many slots are in use: a power of two, kept small for the cache's sake.
    size: usize,
    largest_size: usize,
    count: usize,
    /// The count at which to grow, or to forget.
    full_at: usize,
    era: u64,
    /// The keys of one vector, word by word.
    arrivals: [u64; 3 * MOST_LANES],
}

impl Seen {
    /// A set for tables of this shape that takes at most `bytes`, even while it grows.
    pub fn new<L: Lanes, const N: usize>(bytes: usize) -> Self {
        let words = words::<L, N>();
        let slots = (bytes / (words * size_of::<u64>()) * 8 / 9).max(SMALLEST_SIZE);
        let largest_size = 1 << slots.ilog2();
        Self {
            slots: Slots::default(),
            words,
            size: 0,
            largest_size,
            count: 0,
            full_at: 0,
            era: 0,
            arrivals: [0; _],
        }
    }

    /// How many tables it can hold without forgetting.
    pub fn capacity(&self) -> usize {
        self.largest_size * 3 / 4
    }

    /// Forgets everything, and prepares for about as many tables again.
    #[inline(always)]
    pub fn clear(&mut self) -> Result<(), OutOfMemory> {
        self.start_era((SPARSENESS * self.count).next_power_of_two())
    }

    /// Makes room for at most a page of tables.
    #[inline(always)]
    pub fn make_room(&mut self, more: usize) -> Result<(), OutOfMemory> {
        if self.count + more > self.full_at { self.grow() } else { Ok(()) }
    }

    /// Adds the first `count` tables, and returns the mask of those that are new to this round.
    #[inline(always)]
    pub fn insert<L: Lanes, const N: usize>(
        &mut self,
        tables: &Packed<L, N>,
        count: usize,
        round: usize,
    ) -> L {
        let (words, zero) = (words::<L, N>(), tables.row(0).all(0));
        for word in 0..words {
            let mut rows = [zero; 4];
            for (row, lanes) in (word * L::PER_WORD..Packed::<L, N>::ROWS).zip(&mut rows) {
                *lanes = *tables.row(row);
            }
            L::store_words(rows, &mut self.arrivals[word * L::COUNT..]);
        }
        let (era, size) = (self.era, self.size);
        let slots = &mut self.slots.words()[..size * words];
        let key_of = |lane: usize| {
            let mut key = [0; MOST_WORDS];
            for (word, key) in key[..words].iter_mut().enumerate() {
                *key = self.arrivals[word * L::COUNT + lane];
            }
            key[words - 1] |= era | (round as u64 * FIRST_ROUND);
            key
        };
        let lanes = 0..count.min(L::COUNT);
        if size > CACHED_SIZE {
            // Touch every slot first, so that the waits for memory overlap.
            let mut touched = 0;
            for lane in lanes.clone() {
                touched ^= slots[home(&key_of(lane)[..words], size) * words];
            }
            black_box(touched);
        }
        let mut new = 0;
        for lane in lanes.rev() {
            new = 2 * new + u32::from(insert(slots, size, era, &key_of(lane)[..words]));
        }
        self.count += new.count_ones() as usize;
        L::mask(zero.cpu(), new)
    }

    #[cold]
    fn grow(&mut self) -> Result<(), OutOfMemory> {
        if self.size == self.largest_size {
            return self.start_era(self.size);
        }
        let (last, mut kept) = (self.words - 1, Vec::new());
        reserve(&mut kept, self.count * self.words)?;
        let slots = self.slots.words().chunks(self.words).take(self.size);
        slots.filter(|key| key[last] >= self.era).for_each(|key| kept.extend_from_slice(key));
        self.start_era(4 * self.size)?;
        for key in kept.chunks_mut(self.words) {
            key[last] = self.era | (key[last] % FIRST_ERA);
            insert(self.slots.words(), self.size, self.era, key);
            self.count += 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn start_era(&mut self, size: usize) -> Result<(), OutOfMemory> {
        let size = size.min(self.largest_size).max(SMALLEST_SIZE);
        self.era = self.era.wrapping_add(FIRST_ERA);
        if self.era == 0 || self.slots.words().len() < size * self.words {
            (self.slots, self.era) = (Slots::zeroed(size * self.words)?, FIRST_ERA);
        }
        // Probes are cheapest in a sparse set, but forgetting costs more than they do.
        let full_at = if size == self.largest_size { self.capacity() } else { size / 2 };
        (self.size, self.count, self.full_at) = (size, 0, full_at);
        Ok(())
    }
}

const fn words<L: Lanes, const N: usize>() -> usize {
    let half_a_word = L::PER_WORD.div_ceil(2);
    (Packed::<L, N>::ROWS + half_a_word).div_ceil(L::PER_WORD)
}

/// The slot where the search for `key` starts.
#[inline(always)]
fn home(key: &[u64], size: usize) -> usize {
    let mix =
        |hash: u64, word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (key.iter().fold(0, mix) >> (u64::BITS - size.trailing_zeros())) as usize
}

/// Puts `key` in one of the first `size` slots, and tells whether it was new.
#[inline(always)]
fn insert(slots: &mut [u64], size: usize, era: u64, key: &[u64]) -> bool {
    let mut at = home(key, size);
    loop {
        let slot = &mut slots[at * key.len()..(at + 1) * key.len()];
        let empty = slot[key.len() - 1] < era;
        let difference = slot.iter().zip(key).fold(0, |bits, (old, new)| bits | (old ^ new));
        // Empty or equal cannot be predicted, so keep the compiler from making two branches of it.
        if black_box(difference & u64::from(empty).wrapping_sub(1)) == 0 {
            slot.copy_from_slice(key);
            return empty;
        }
        at = (at + 1) & (size - 1);
    }
}
