//! Asking the system for memory that it may not have.

use std::hint::black_box;

use memmap2::MmapMut;
use thiserror::Error;

/// The system refused the memory that a search needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("not enough memory for the search")]
pub struct OutOfMemory;

/// What a search leaves free, since the small allocations of the rest of the program cannot fail
/// gracefully.
const HEADROOM: usize = 4 << 20;

/// Makes room for `more` items.
#[inline(always)]
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    if list.capacity() - list.len() >= more { Ok(()) } else { grow(list, more) }
}

/// A list of `count` times `value`.
pub fn filled<T: Clone>(value: T, count: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut list = Vec::new();
    reserve(&mut list, count)?;
    list.resize(count, value);
    Ok(list)
}

#[cold]
fn grow<T>(list: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    // Doubling a long list would ask for much that is never used.
    let step = list.capacity().min(HEADROOM / size_of::<T>()).max(list.capacity() / 8);
    list.try_reserve_exact(more.max(step)).map_err(|_| OutOfMemory)?;
    check_headroom(list.capacity() * size_of::<T>())
}

/// Fails if an allocation of `bytes` has taken nearly the last of the memory.
pub fn check_headroom(bytes: usize) -> Result<(), OutOfMemory> {
    if bytes >= HEADROOM / 16 {
        black_box(MmapMut::map_anon(HEADROOM).map_err(|_| OutOfMemory)?);
    }
    Ok(())
}
