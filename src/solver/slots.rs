//! Zeroed words for a hash table.

use memmap2::MmapMut;

use super::room::{OutOfMemory, check_headroom};

/// Memory straight from the system, so that it can come in huge pages. Scattered reads of a large
/// table otherwise spend most of their time translating addresses.
#[derive(Default)]
pub struct Slots(Option<MmapMut>);

impl Slots {
    pub fn zeroed(words: usize) -> Result<Self, OutOfMemory> {
        let memory = MmapMut::map_anon(words * size_of::<u64>()).map_err(|_| OutOfMemory)?;
        check_headroom(memory.len())?;
        // Only advice: the table works as well without.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self(Some(memory)))
    }

    #[inline(always)]
    pub fn words(&mut self) -> &mut [u64] {
        self.0.as_deref_mut().map_or(&mut [], bytemuck::cast_slice_mut)
    }
}
