//! A list of features that is quick to fill.

use prefetch_index::prefetch_index;

/// A byte indexes it, so it needs no bounds checks. The whole deck on the table has 251 common
/// features at most.
#[derive(Clone)]
pub struct List {
    items: [u16; 256],
    len: u8,
}

impl Default for List {
    fn default() -> Self {
        Self { items: [0; _], len: 0 }
    }
}

impl List {
    #[inline(always)]
    pub fn as_slice(&self) -> &[u16] {
        &self.items[..self.len.into()]
    }

    #[inline(always)]
    pub fn rewrite<'a, T>(&'a mut self, rows: &'a [T]) -> Writer<'a, T> {
        Writer { list: self, len: 0, rows }
    }
}

/// Fills a list. It has the cache fetch each feature's row meanwhile, since few are in it.
pub struct Writer<'a, T> {
    list: &'a mut List,
    /// Kept here until the end, so that it can stay in a register.
    len: u8,
    rows: &'a [T],
}

impl<T> Writer<'_, T> {
    #[inline(always)]
    pub fn push(&mut self, feature: usize) {
        self.push_if(true, feature);
    }

    /// This takes no branch.
    #[inline(always)]
    pub fn push_if(&mut self, is_present: bool, feature: usize) {
        prefetch_index(self.rows, feature);
        self.list.items[usize::from(self.len)] = feature as u16;
        self.len += u8::from(is_present);
    }
}

impl<T> Drop for Writer<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        self.list.len = self.len;
    }
}
