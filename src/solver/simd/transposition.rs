//! The transposition table. Positions are compared in full, never by hash alone.

use std::hint::black_box;

use fearless_simd::{prelude::*, u8x16, u32x8};

use super::arena::{PAGE, VECTORS};
use super::lanes::{LANES, LaneBits, first_lanes, unrolled};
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
#[derive(Default)]
#[repr(C, align(64))]
struct Keys {
    columns: [[u64; 8]; PAGE / 8],
    bottoms: [[u32; 8]; PAGE / 8],
    slot_indexes: [[u32; 8]; PAGE / 8],
    is_new: [[u8; LANES]; VECTORS],
    new: [LaneBits; VECTORS],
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

    /// Hashes the vector with this index in the page, for [`TranspositionTable::insert`].
    #[inline(always)]
    pub fn prepare<S: Simd>(&mut self, vector: usize, positions: &Positions<S>) {
        let Keys { columns, bottoms, slot_indexes, .. } = &mut self.keys;
        let [a, b, c, d, e, f] = positions.words();
        let pairs = [a.interleave(b), c.interleave(d), e.interleave(f)];
        let [left, right, codes] =
            unrolled!(at in [0 1 2] => [pairs[at].0.bitcast::<u32x8<S>>(), pairs[at].1.bitcast()]);
        for half in 0..2 {
            let (at, (front, back)) =
                (2 * (vector % VECTORS) + half, left[half].interleave(right[half]));
            columns[at] = bytemuck::cast::<[[u32; 8]; 2], _>([front.into(), back.into()]);
            bottoms[at] = codes[half].into();
            let mixed = left[half] * 0x9E37_79B1 + codes[half] * 0x2C1B_3C6D;
            let mixed = (mixed ^ mixed >> 15 ^ right[half] ^ right[half] >> 13) * 0x85EB_CA6B;
            slot_indexes[at] = (mixed >> (u32::BITS - self.size.trailing_zeros())).into();
        }
    }

    /// Adds the first `count` prepared positions, and returns the lanes of each vector that are new
    /// to this round.
    #[inline(always)]
    pub fn insert<S: Simd>(&mut self, cpu: S, count: usize, round: usize) -> &[LaneBits] {
        // The stamp is not hashed, since the generation depends on earlier games and `nodes` must
        // not.
        let (slots, stamp) =
            (&mut self.slots.items()[..self.size], self.generation | (round as u64 * ROUND_UNIT));
        if self.size > CACHED_SIZE || self.has_cycles {
            self.keys.probe(slots, count, stamp);
        } else {
            self.keys.overwrite(slots, count, stamp);
        }
        let (new, is_new) = (&mut self.keys.new[..count.div_ceil(LANES)], &self.keys.is_new);
        for (vector, (new, is_new)) in new.iter_mut().zip(is_new).enumerate() {
            *new = u8x16::load_array(cpu, *is_new).simd_ne(0).to_bitmask() as LaneBits
                & first_lanes(count - vector * LANES);
            self.count += new.count_ones() as usize;
        }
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
    /// The key of each position and its slot, and where to say whether it is new.
    #[inline(always)]
    fn each(&mut self, count: usize, stamp: u64) -> impl Iterator<Item = (Key, usize, &mut u8)> {
        let (columns, bottoms) = (self.columns.as_flattened(), self.bottoms.as_flattened());
        let (slot_indexes, is_new) =
            (self.slot_indexes.as_flattened(), self.is_new.as_flattened_mut());
        is_new[..count.min(PAGE)].iter_mut().enumerate().map(move |(at, is_new)| {
            ([columns[at], u64::from(bottoms[at]) | stamp], slot_indexes[at] as usize, is_new)
        })
    }

    /// Puts each key in its slot, in place of any other.
    #[inline(never)]
    fn overwrite(&mut self, slots: &mut [Key], count: usize, stamp: u64) {
        for (key, slot_index, is_new) in self.each(count, stamp) {
            *is_new = (difference(std::mem::replace(&mut slots[slot_index], key), key) != 0).into();
        }
    }

    /// Puts each key in the first slot from its own on that is free or has it.
    #[inline(never)]
    fn probe(&mut self, slots: &mut [Key], count: usize, stamp: u64) {
        // Touch every slot first, so that the waits for memory overlap.
        black_box(
            self.each(count, stamp)
                .fold(0, |touched, (_, slot_index, _)| touched ^ slots[slot_index][0]),
        );
        for (key, mut at, is_new) in self.each(count, stamp) {
            let is_free = |slot: Key| slot[1] < stamp - stamp % FIRST_GENERATION;
            // Whether a slot is free or equal cannot be predicted, so keep the compiler from making
            // two branches.
            while black_box(
                difference(slots[at], key) & u64::from(is_free(slots[at])).wrapping_sub(1),
            ) != 0
            {
                at = (at + 1) & (slots.len() - 1);
            }
            *is_new = is_free(std::mem::replace(&mut slots[at], key)).into();
        }
    }
}

#[inline(always)]
fn difference(slot: Key, key: Key) -> u64 {
    (slot[0] ^ key[0]) | (slot[1] ^ key[1])
}
