//! Sets of columns.

use derive_more::{BitAnd, BitOr, Not};

use crate::bits::ones;

/// A set of columns: one bit for each, the leftmost lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BitAnd, BitOr, Not)]
pub struct ColumnSet(pub u8);

impl ColumnSet {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn all(width: usize) -> Self {
        Self((1 << width) - 1)
    }

    #[inline(always)]
    pub fn of<T>(columns: &[T], test: impl Fn(&T) -> bool) -> Self {
        Self(columns.iter().rev().fold(0, |bits, column| 2 * bits + u8::from(test(column))))
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `column`, which may be any number.
    #[inline]
    pub const fn contains(self, column: usize) -> bool {
        column < u8::BITS as usize && self.0 >> column & 1 == 1
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        ones(self.0.into())
    }
}
