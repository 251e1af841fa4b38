//! Tables in the form that is stored: two bottom faces share a number, and numbers go in pairs.

use super::lanes::Lanes;
use super::tables::Tables;

/// How many pairs a table of so many columns takes. It is never more than its columns.
pub const fn pairs(columns: usize) -> usize {
    (columns + columns.div_ceil(2)).div_ceil(2)
}

/// One pair of the stored form: the stacks come first, and then the bottom faces.
#[inline(always)]
pub fn pack<L: Lanes, const N: usize>(tables: &Tables<L, N>, pair: usize) -> [L; 2] {
    let mut numbers = [tables.all(0); 2];
    for (at, number) in (2 * pair..).zip(&mut numbers) {
        *number = match at.checked_sub(N).map(|at| &tables.bottoms[N.min(2 * at)..]) {
            None => tables.stacks[at],
            Some(&[low, high, ..]) => low | high.byte_up(),
            Some(&[low]) => low,
            Some(&[]) => *number,
        };
    }
    numbers
}

/// The tables where `present` holds. The other lanes get no cards, which would keep the whole
/// vector discarding for nothing.
#[inline(always)]
pub fn unpack<L: Lanes, const N: usize>(pairs: &[[L; 2]; N], present: L) -> Tables<L, N> {
    let (numbers, mut tables) = (pairs.as_flattened(), Tables::empty(present.cpu()));
    for column in 0..N {
        let faces = numbers[N + column / 2];
        tables.stacks[column] = numbers[column] & present;
        tables.bottoms[column] =
            if column.is_multiple_of(2) { faces & faces.all(0xFF) } else { faces.byte_down() };
    }
    tables
}
