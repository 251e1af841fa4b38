//! The transposition table. Positions are compared in full, never by hash alone.

use std::hint::black_box;
use std::mem::replace;

use fearless_simd::prelude::*;
use prefetch_index::prefetch_index;

use super::arena::PAGE;
use super::lanes::{LaneBits, Lanes, first_lanes, unrolled};
use super::positions::Positions;
use crate::solver::alloc::{Mapped, OutOfMemory};

/// A position's words. The upper half of the last is a stamp: the generation in which it was added,
/// and under that its round.
type Key = [u64; 2];
const FIRST_GENERATION: u64 = 1 << 38;
const ROUND_UNIT: u64 = 1 << 32;

const SMALLEST_SIZE: usize = 1024;
/// The most slots that the faster caches can be expected to hold.
const CACHED_SIZE: usize = 16384;
/// Slots for each position of the round before.
const SPARSENESS: usize = 4;

/// An open-addressed set. Keys of an earlier generation count as empty slots, so clearing is free.
///
/// When it is full it is cleared, and grows if its limit allows. While it is small, a new key
/// simply replaces the one in its slot. Both only repeat work, and at the same points whatever was
/// solved before.
#[derive(Default)]
pub struct TranspositionTable {
    slots: Mapped,
    keys: Keys,
    /// How many of the slots are in use: a power of two, which is kept small to fit the cache.
    size: usize,
    largest_size: usize,
    count: usize,
    generation: u64,
    /// Whether moves can form cycles, in which two keys could replace each other for ever.
    has_cycles: bool,
}

/// A page of positions that are being looked up, aligned so that no vector straddles a cache line.
#[repr(C, align(64))]
struct Keys {
    columns: [u64; PAGE],
    bottoms: [u32; PAGE],
    slot_indexes: [u32; PAGE],
    /// A bit for each position that was not in the table.
    new: [u32; PAGE / 32],
}

impl Default for Keys {
    fn default() -> Self {
        Self { columns: [0; _], bottoms: [0; _], slot_indexes: [0; _], new: [0; _] }
    }
}

impl TranspositionTable {
    /// How many positions it can hold without forgetting.
    pub fn capacity(&self) -> usize {
        self.largest_size * 3 / 4
    }

    /// Starts a game with a limit of `bytes`. Its size will not depend on the last game.
    #[inline(always)]
    pub fn start_game(&mut self, bytes: usize, has_cycles: bool) {
        self.largest_size = 1 << (bytes / size_of::<Key>()).max(SMALLEST_SIZE).ilog2();
        (self.count, self.has_cycles) = (0, has_cycles);
    }

    /// Forgets everything, and prepares for about as many positions again.
    #[inline(always)]
    pub fn clear(&mut self) -> Result<(), OutOfMemory> {
        self.start_generation(SPARSENESS * self.count)
    }

    /// Makes room for at most a page of positions.
    #[inline(always)]
    pub fn make_room(&mut self, more: usize) -> Result<(), OutOfMemory> {
        // Probes are cheapest in a sparse set, but forgetting at the limit costs more than they do.
        let most = if self.size == self.largest_size { self.capacity() } else { self.size / 2 };
        if self.count + more > most { self.start_generation(4 * self.size) } else { Ok(()) }
    }

    /// Hashes the vector at index `at` of the page, for [`TranspositionTable::insert`].
    #[inline(always)]
    pub fn prepare<L: Lanes>(&mut self, at: usize, positions: &Positions<L>) {
        let Keys { columns, bottoms, slot_indexes, .. } = &mut self.keys;
        let columns: &mut [u32] = bytemuck::cast_slice_mut(columns);
        let [a, b, c, d, e, f] = positions.words();
        let pairs = [a.interleave(b), c.interleave(d), e.interleave(f)];
        let [left, right, codes] =
            unrolled!(at in [0 1 2] => [pairs[at].0.bitcast::<L::Quads>(), pairs[at].1.bitcast()]);
        for half in 0..2 {
            let (len, (front, back)) = (L::Quads::LEN, left[half].interleave(right[half]));
            let at = (at / len + half) * len % PAGE;
            front.store_slice(&mut columns[2 * at..][..len]);
            back.store_slice(&mut columns[2 * at + len..][..len]);
            codes[half].store_slice(&mut bottoms[at..][..len]);
            let mixed = left[half] * 0x9E37_79B1 + codes[half] * 0x2C1B_3C6D;
            let mixed = (mixed ^ mixed >> 15 ^ right[half] ^ right[half] >> 13) * 0x85EB_CA6B;
            let slots = mixed >> (u32::BITS - self.size.trailing_zeros());
            slots.store_slice(&mut slot_indexes[at..][..len]);
        }
    }

    /// Adds the first `count` prepared positions.
    #[inline(always)]
    pub fn insert(&mut self, count: usize, round: usize) {
        // The stamp is not hashed, since the generation depends on earlier games and `nodes` must
        // not.
        let (slots, stamp) =
            (&mut self.slots.items()[..self.size], self.generation | (round as u64 * ROUND_UNIT));
        if self.size > CACHED_SIZE || self.has_cycles {
            self.keys.probe(slots, count, stamp);
        } else {
            self.keys.overwrite(slots, count, stamp);
        }
    }

    /// The lanes that were new to their round, in the inserted vector at index `at`.
    #[inline(always)]
    pub fn count_new<L: Lanes>(&mut self, at: usize) -> LaneBits {
        let new = self.keys.new[at % PAGE / 32] >> (at % 32) & first_lanes::<L>(L::LEN);
        self.count += new.count_ones() as usize;
        new
    }

    #[inline(always)]
    fn start_generation(&mut self, size: usize) -> Result<(), OutOfMemory> {
        self.size = size.max(SMALLEST_SIZE).next_power_of_two().min(self.largest_size);
        (self.generation, self.count) = (self.generation.wrapping_add(FIRST_GENERATION), 0);
        let is_too_small = self.slots.items::<Key>().len() < self.size;
        if self.generation == 0 || is_too_small { self.map() } else { Ok(()) }
    }

    #[cold]
    fn map(&mut self) -> Result<(), OutOfMemory> {
        // The old slots are freed first.
        self.slots = Mapped::default();
        self.slots = Mapped::zeroed(self.size * size_of::<Key>(), true)?;
        self.generation = FIRST_GENERATION;
        Ok(())
    }
}

impl Keys {
    /// Fills `new` with what `insert` says of the key and slot of each position.
    #[inline(always)]
    fn each(&mut self, count: usize, stamp: u64, mut insert: impl FnMut(Key, usize) -> bool) {
        let mut new = 0;
        // Backwards, so that the last bit shifted into each word is its first.
        for at in (0..count.min(PAGE)).rev() {
            let key = [self.columns[at], u64::from(self.bottoms[at]) | stamp];
            new = new << 1 | u32::from(insert(key, self.slot_indexes[at] as usize));
            self.new[at / 32] = new;
        }
    }

    /// Puts each key in its slot, in place of any other.
    #[inline(never)]
    fn overwrite(&mut self, slots: &mut [Key], count: usize, stamp: u64) {
        self.each(count, stamp, |key, at| difference(replace(&mut slots[at], key), key) != 0);
    }

    /// Puts each key in the first slot from its own on that is free or has it.
    #[inline(never)]
    fn probe(&mut self, slots: &mut [Key], count: usize, stamp: u64) {
        // The waits for memory overlap if every slot is asked for first.
        self.slot_indexes[..count].iter().for_each(|&at| prefetch_index(&*slots, at as usize));
        let is_free = |slot: Key| slot[1] < stamp - stamp % FIRST_GENERATION;
        self.each(count, stamp, |key, mut at| {
            // Whether a slot is free or equal cannot be predicted, so keep the compiler from making
            // two branches.
            while black_box(
                difference(slots[at], key) & u64::from(is_free(slots[at])).wrapping_sub(1),
            ) != 0
            {
                at = (at + 1) & (slots.len() - 1);
            }
            is_free(replace(&mut slots[at], key))
        });
    }
}

#[inline(always)]
fn difference(slot: Key, key: Key) -> u64 {
    (slot[0] ^ key[0]) | (slot[1] ^ key[1])
}
