//! An arena for lists of positions, as a structure of arrays, so that a vector of them loads at
//! once.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{LaneBits, Lanes, MOST_LANES, first_lanes, first_lanes_mask, masked, unrolled};
use super::positions::Positions;

/// The most positions that are expanded at a time, so that their successors stay in the cache.
pub const PAGE: usize = 256;

/// A stack of lists of positions, with one row for each word of a position. A row's `SIZE` is a
/// power of two plus a [`MARGIN`], so that a masked index needs no bounds check.
pub struct Arena<'a, L: Lanes, const ROWS: usize, const SIZE: usize> {
    cpu: L::Cpu,
    rows: &'a mut [[i16; SIZE]; ROWS],
    /// How many positions it holds. Lowering this drops the rest.
    pub len: usize,
}

/// Room for a vector to overrun a row. It also keeps the rows from mapping to the same cache sets.
pub const MARGIN: usize = 11 * MOST_LANES;

/// For each subset of eight lanes, the byte shuffle that packs those lanes at the front.
static COMPRESS: Orders = {
    let (mut orders, mut at, mut count) = ([[0; _]; _], 0, 0);
    while at < 256 * 8 {
        let (bitmask, lane) = (at / 8, at % 8);
        count = if lane == 0 { 0 } else { count };
        (orders[bitmask][2 * count], orders[bitmask][2 * count + 1]) =
            (2 * lane as u8, 2 * lane as u8 + 1);
        (at, count) = (at + 1, count + (bitmask >> lane & 1));
    }
    Orders(orders)
};

/// Byte shuffles, aligned for vector loads.
#[repr(align(16))]
struct Orders([[u8; 16]; 256]);

impl<'a, L: Lanes, const ROWS: usize, const SIZE: usize> Arena<'a, L, ROWS, SIZE> {
    pub const CAPACITY: usize = SIZE - MARGIN;

    /// An empty arena in the first part of `words`, which is left with the rest.
    #[inline(always)]
    pub fn within(cpu: L::Cpu, words: &mut &'a mut [i16]) -> Self {
        let own =
            words.split_off_mut(..ROWS * SIZE).and_then(|own| own.as_chunks_mut().0.as_mut_array());
        Self { cpu, rows: own.expect("there is room"), len: 0 }
    }

    /// Starts a list on top, aligned to the widest vector, and returns its index.
    #[inline(always)]
    pub fn start_list(&mut self) -> usize {
        self.len = self.len.next_multiple_of(MOST_LANES);
        self.len
    }

    /// One word of each position in the vector at index `at`.
    #[inline(always)]
    pub fn row(&self, at: usize, row: usize) -> L {
        L::from_slice(self.cpu, &self.rows[row][at % Self::CAPACITY..][..L::LEN])
    }

    /// The vector of positions from `at` on. Past the end of a list, the lanes hold anything.
    #[inline(always)]
    pub fn positions(&self, at: usize) -> Positions<L> {
        Positions::of(unrolled!(row in [0 1 2 3 4 5] => self.row(at, row)))
    }

    /// The vector of positions at index `at`, and the lanes that are before `end`. The other lanes
    /// are emptied, or their stale cards would keep the whole vector discarding.
    #[inline(always)]
    pub fn load(&self, at: usize, end: usize) -> (Positions<L>, LaneBits) {
        let present = first_lanes_mask::<L>(self.cpu, end - at);
        let mut positions = self.positions(at);
        positions.columns = unrolled!(column in 0..4 => masked(present, positions.columns[column]));
        (positions, first_lanes::<L>(end - at))
    }

    /// Appends the positions in the lanes of `bitmask`.
    #[inline(always)]
    pub fn push(&mut self, words: &[L; ROWS], bitmask: LaneBits) {
        debug_assert!(self.len < Self::CAPACITY);
        let (place, rows) = (self.len % Self::CAPACITY, self.rows.iter_mut().zip(words));
        if L::LEN > 16 {
            let mask = L::Mask::from_bitmask(self.cpu, bitmask.into());
            for (row, words) in rows {
                // On AMD's processors, the form that zeroes the other lanes waits for the last row.
                words.compress_merge(mask, *words).store_slice(&mut row[place..][..L::LEN]);
            }
        } else {
            // Only AVX-512 can compress a whole vector, so each half is packed by itself.
            let [front, back] = [bitmask as u8, (bitmask >> 8) as u8].map(usize::from);
            let order = [COMPRESS.0[front], COMPRESS.0[back]];
            let order = L::ByteVector::from_slice(self.cpu, order.as_flattened());
            for (row, words) in rows {
                let packed = words.swizzle_dyn_within_blocks(order);
                row[place..][..8].copy_from_slice(&packed.as_slice()[..8]);
                row[place + front.count_ones() as usize..][..8]
                    .copy_from_slice(&packed.as_slice()[8..]);
            }
        }
        self.len += bitmask.count_ones() as usize;
    }
}

/// Where each vector of a list starts.
#[inline(always)]
pub fn vectors<L: Lanes>(list: &Range<usize>) -> impl Iterator<Item = usize> + use<L> {
    (list.start / L::LEN..list.end.div_ceil(L::LEN)).map(|vector| vector * L::LEN)
}

/// A list in parts of at most `length` positions, a whole number of vectors.
#[inline(always)]
pub fn parts(list: &Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> + use<> {
    let end = list.end;
    list.clone().step_by(length).map(move |start| start..end.min(start + length))
}
