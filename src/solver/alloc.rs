//! Allocation that fails with an error, not an abort.

use std::hint::black_box;

use bytemuck::Pod;
#[cfg(target_os = "linux")]
use memmap2::Advice;
use memmap2::MmapMut;
use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("not enough memory for the search")]
pub struct OutOfMemory;

/// What a search leaves free, since the small allocations of the rest of the program cannot fail
/// gracefully.
const HEADROOM: usize = 4 << 20;
const SMALLEST_STEP: usize = 32 << 10;

#[inline(always)]
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    if list.capacity() - list.len() >= more { Ok(()) } else { grow(list, more) }
}

#[cold]
fn grow<T>(list: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    // Doubling a short list would copy it often, and a long one would ask for much that is never used.
    let step = size_of_val(&list[..]).clamp(SMALLEST_STEP, HEADROOM) / size_of::<T>();
    list.try_reserve_exact(more.max(step).max(list.capacity() / 8)).map_err(|_| OutOfMemory)?;
    check_headroom(list.capacity() * size_of::<T>())
}

/// Fails if an allocation of `bytes` has taken nearly the last of the memory.
fn check_headroom(bytes: usize) -> Result<(), OutOfMemory> {
    if bytes >= HEADROOM / 16 {
        black_box(MmapMut::map_anon(HEADROOM).map_err(|_| OutOfMemory)?);
    }
    Ok(())
}

/// Zeroed memory straight from the system, which backs only the pages that are touched.
#[derive(Default)]
pub struct Mapped(Option<MmapMut>);

impl Mapped {
    /// Maps `bytes` of zeros. Memory with random access wants `huge_pages`, or TLB misses take most
    /// of the time. Memory that is used sparsely does not.
    pub fn zeroed(bytes: usize, huge_pages: bool) -> Result<Self, OutOfMemory> {
        let memory = MmapMut::map_anon(bytes).map_err(|_| OutOfMemory)?;
        check_headroom(bytes)?;
        // This is only advice to the kernel, so a failure does not matter.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(if huge_pages { Advice::HugePage } else { Advice::NoHugePage });
        #[cfg(not(target_os = "linux"))]
        let _ = huge_pages;
        Ok(Self(Some(memory)))
    }

    #[inline(always)]
    pub fn items<T: Pod>(&mut self) -> &mut [T] {
        self.0.as_deref_mut().map_or(&mut [], bytemuck::cast_slice_mut)
    }
}
