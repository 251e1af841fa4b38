//! Lists of tables, stored so that a vector of them loads at once.

use std::ops::Range;

use super::lanes::{Lane, Lanes, MOST_LANES, Picks};
use super::packed::Packed;
use super::room::{OutOfMemory, reserve};
use super::tables::Tables;

/// Tables to a page.
pub const PAGE: usize = 256;

/// One number of each table of a page, and room for a vector to spill over. Its fixed length spares
/// the bounds checks.
type Row<T> = [T; PAGE + MOST_LANES];

#[repr(align(32))]
struct Page<T, const N: usize> {
    tables: Packed<Row<T>, N>,
    notes: Row<T>,
}

/// A stack of lists of tables. A table may carry a note.
#[derive(Default)]
pub struct Pile<T, const N: usize> {
    pages: Vec<Page<T, N>>,
    len: usize,
}

impl<T: Lane, const N: usize> Pile<T, N> {
    pub const BYTES_PER_TABLE: usize = size_of::<Page<T, N>>().div_ceil(PAGE);
    const ROWS: usize = Packed::<T, N>::ROWS;

    pub fn len(&self) -> usize {
        self.len
    }

    /// Gets the memory for `more` tables, and for the start of the list after them.
    #[inline(always)]
    pub fn reserve(&mut self, more: usize) -> Result<(), OutOfMemory> {
        let pages = ((self.len + more) / PAGE + 2).saturating_sub(self.pages.len());
        reserve(&mut self.pages, pages)
    }

    /// Starts a list on top and returns its place: a whole number of vectors, so that no load
    /// crosses into another page.
    #[inline(always)]
    pub fn start_list(&mut self) -> usize {
        self.cut_back(self.len.next_multiple_of(MOST_LANES));
        self.len
    }

    /// Goes on from `len`, dropping whatever lies above it.
    #[inline(always)]
    pub fn cut_back(&mut self, len: usize) {
        self.len = len;
        if self.pages.len() <= len / PAGE {
            self.add_page();
        }
    }

    /// The vector of tables from `at` on, and the mask of those before `end`.
    #[inline(always)]
    pub fn load<L: Lanes<Lane = T>>(
        &self,
        cpu: L::Cpu,
        at: usize,
        end: usize,
    ) -> (Tables<L, N>, L) {
        let present = L::first(cpu, end - at);
        (self.load_packed::<L>(cpu, at).unpack(present), present)
    }

    /// The same as stored. Lanes past the end of the list hold leftovers.
    #[inline(always)]
    pub fn load_packed<L: Lanes<Lane = T>>(&self, cpu: L::Cpu, at: usize) -> Packed<L, N> {
        let (page, mut packed) = (&self.pages[at / PAGE], Packed::filled_with(L::splat(cpu, 0)));
        for row in 0..Self::ROWS {
            *packed.row_mut(row) = L::load(cpu, &page.tables.row(row)[at % PAGE..]);
        }
        packed
    }

    #[inline(always)]
    pub fn notes<L: Lanes<Lane = T>>(&self, cpu: L::Cpu, at: usize) -> L {
        L::load(cpu, &self.pages[at / PAGE].notes[at % PAGE..])
    }

    #[inline(always)]
    pub fn push<L: Lanes<Lane = T>>(&mut self, tables: &Tables<L, N>, picks: Picks) {
        let (packed, packing) = (Packed::new(tables), tables.stacks[0].packing(picks));
        let (page, place) = (&mut self.pages[self.len / PAGE], self.len % PAGE);
        for row in 0..Self::ROWS {
            packed.row(row).store_picked(packing, &mut page.tables.row_mut(row)[place..]);
        }
        let count = picks.count_ones() as usize;
        self.len += count;
        if place + count >= PAGE {
            self.turn_page();
        }
    }

    #[inline(always)]
    pub fn push_noted<L: Lanes<Lane = T>>(
        &mut self,
        tables: &Tables<L, N>,
        picks: Picks,
        notes: L,
    ) {
        let row = &mut self.pages[self.len / PAGE].notes;
        notes.store_picked(notes.packing(picks), &mut row[self.len % PAGE..]);
        self.push(tables, picks);
    }

    /// Carries what spilled over the end of a page to the start of the next.
    #[cold]
    fn turn_page(&mut self) {
        self.cut_back(self.len);
        let page = self.len / PAGE;
        let (full, next) = self.pages.split_at_mut(page);
        let (full, next) = (&full[page - 1], &mut next[0]);
        for row in 0..Self::ROWS {
            next.tables.row_mut(row)[..MOST_LANES].copy_from_slice(&full.tables.row(row)[PAGE..]);
        }
        next.notes[..MOST_LANES].copy_from_slice(&full.notes[PAGE..]);
    }

    #[cold]
    fn add_page(&mut self) {
        let row = [T::default(); _];
        self.pages.push(Page { tables: Packed::filled_with(row), notes: row });
    }
}

/// Where each vector of a list starts.
#[inline(always)]
pub fn vectors<L: Lanes>(list: &Range<usize>) -> impl Iterator<Item = usize> + use<L> {
    (list.start / L::COUNT..list.end.div_ceil(L::COUNT)).map(|vector| vector * L::COUNT)
}

/// A list in parts of at most `length` tables, a whole number of vectors.
#[inline(always)]
pub fn parts(list: &Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> + use<> {
    let mut rest = list.clone();
    std::iter::from_fn(move || {
        let part = rest.start..rest.end.min(rest.start + length);
        rest.start = part.end;
        (!part.is_empty()).then_some(part)
    })
}
