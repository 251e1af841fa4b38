//! Sets of columns.

use std::ops::{BitAnd, BitOr, Sub};

use crate::bits::ones;

/// A set of columns: one bit for each, the leftmost lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnSet(u8);

impl ColumnSet {
    /// No columns.
    pub const NONE: Self = Self(0);

    /// All the columns of a position of this width.
    #[inline]
    pub const fn all(width: usize) -> Self {
        Self((1 << width) - 1)
    }

    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The set as bits.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether it holds no column.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `column`, which may be any number.
    #[inline]
    pub const fn contains(self, column: usize) -> bool {
        column < u8::BITS as usize && self.0 >> column & 1 == 1
    }

    /// The columns from left to right.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        ones(self.0.into())
    }
}

impl BitAnd for ColumnSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for ColumnSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for ColumnSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
