//! Lists of tables, stored so that a vector of them loads at once.

use std::ops::Range;

use super::lanes::{Lane, Lanes, MOST_LANES};
use super::packed::{pack, pairs, unpack};
use super::room::{OutOfMemory, reserve};
use super::tables::Tables;

/// Tables to a page.
pub const PAGE: usize = 256;

/// One pair of numbers of each table of a page, and room for a vector to spill over. Its fixed
/// length spares the bounds checks.
pub type Row<T> = [[T; 2]; PAGE + MOST_LANES];

#[repr(align(64))]
struct Page<T, const N: usize>([Row<T>; N]);

/// A stack of lists of tables.
#[derive(Default)]
pub struct Pile<T, const N: usize> {
    pages: Vec<Page<T, N>>,
    len: usize,
}

impl<T: Lane, const N: usize> Pile<T, N> {
    pub const BYTES_PER_TABLE: usize = size_of::<Page<T, N>>().div_ceil(PAGE);

    pub fn len(&self) -> usize {
        self.len
    }

    /// Gets the memory for `tables` in all, and for the start of the list after them.
    pub fn reserve(&mut self, tables: usize) -> Result<(), OutOfMemory> {
        let pages = (tables / PAGE + 2).saturating_sub(self.pages.len());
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
        (self.load_where(at, present), present)
    }

    /// The tables from `at` on where `mask` holds.
    #[inline(always)]
    pub fn load_where<L: Lanes<Lane = T>>(&self, at: usize, mask: L) -> Tables<L, N> {
        let (rows, mut packed) = (self.rows(at), [[mask; 2]; N]);
        for pair in 0..pairs(N) {
            packed[pair] = L::load_pairs(mask.cpu(), &rows[pair][at % PAGE..]);
        }
        unpack(&packed, mask)
    }

    /// The page that holds the table `at`.
    #[inline(always)]
    pub fn rows(&self, at: usize) -> &[Row<T>; N] {
        &self.pages[at / PAGE].0
    }

    /// Adds the tables where `mask` holds.
    #[inline(always)]
    pub fn push<L: Lanes<Lane = T>>(&mut self, tables: &Tables<L, N>, mask: L) {
        let (rows, place) = (&mut self.pages[self.len / PAGE].0, self.len % PAGE);
        let mut count = 0;
        for (pair, row) in rows.iter_mut().enumerate().take(pairs(N)) {
            count = mask.store_pairs(pack(tables, pair), &mut row[place..]);
        }
        self.len += count;
        if place + count >= PAGE {
            self.turn_page();
        }
    }

    /// Carries what spilled over the end of a page to the start of the next.
    #[cold]
    fn turn_page(&mut self) {
        self.cut_back(self.len);
        let page = self.len / PAGE;
        let (full, next) = self.pages.split_at_mut(page);
        for (full, next) in full[page - 1].0.iter().zip(&mut next[0].0).take(pairs(N)) {
            next[..MOST_LANES].copy_from_slice(&full[PAGE..]);
        }
    }

    #[cold]
    fn add_page(&mut self) {
        self.pages.push(Page([[[T::default(); 2]; _]; N]));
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
