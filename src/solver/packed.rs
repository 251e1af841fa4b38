//! Tables in the form that is stored: two bottom faces share a number.

use super::lanes::Lanes;
use super::tables::Tables;
use crate::MAX_COLUMNS;

/// A table as [`Packed::ROWS`] numbers, each an `R`: a vector, or a row of a page.
#[derive(Clone, Copy)]
pub struct Packed<R, const N: usize> {
    stacks: [R; N],
    bottoms: [R; MAX_COLUMNS / 2],
}

impl<R: Copy, const N: usize> Packed<R, N> {
    pub const ROWS: usize = N + N.div_ceil(2);

    #[inline(always)]
    pub fn filled_with(row: R) -> Self {
        Self { stacks: [row; N], bottoms: [row; _] }
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &R {
        if row < N { &self.stacks[row] } else { &self.bottoms[row - N] }
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut R {
        if row < N { &mut self.stacks[row] } else { &mut self.bottoms[row - N] }
    }
}

impl<L: Lanes, const N: usize> Packed<L, N> {
    #[inline(always)]
    pub fn new(tables: &Tables<L, N>) -> Self {
        let mut bottoms = [tables.all(0); _];
        for (column, &face) in tables.bottoms.iter().enumerate() {
            let pair = &mut bottoms[column / 2];
            *pair = *pair | if column.is_multiple_of(2) { face } else { face.byte_up() };
        }
        Self { stacks: tables.stacks, bottoms }
    }

    /// The tables where `present` holds. The other lanes get no cards, which would keep the whole
    /// vector discarding for nothing.
    #[inline(always)]
    pub fn unpack(&self, present: L) -> Tables<L, N> {
        let mut tables = Tables { stacks: self.stacks, bottoms: self.stacks };
        for column in 0..N {
            let pair = self.bottoms[column / 2];
            tables.stacks[column] = self.stacks[column] & present;
            tables.bottoms[column] =
                if column.is_multiple_of(2) { pair & pair.all(0xFF) } else { pair.byte_down() };
        }
        tables
    }
}
