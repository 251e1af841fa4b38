//! Zeroed words for a hash table.

use std::alloc::{Layout, handle_alloc_error};

use memmap2::MmapMut;

/// Memory straight from the system, so that it can come in huge pages. Scattered reads of a large
/// table otherwise spend most of their time translating addresses.
#[derive(Default)]
pub struct Slots(Option<MmapMut>);

impl Slots {
    pub fn zeroed(words: usize) -> Self {
        let Ok(memory) = MmapMut::map_anon(words * size_of::<u64>()) else {
            handle_alloc_error(Layout::array::<u64>(words).unwrap_or(Layout::new::<u64>()))
        };
        // Only advice: the table works as well without.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Self(Some(memory))
    }

    #[inline(always)]
    pub fn words(&mut self) -> &mut [u64] {
        self.0.as_deref_mut().map_or(&mut [], bytemuck::cast_slice_mut)
    }
}
