//! Memory for large tables that are read at random.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed bytes that begin at a page. The system supplies pages as they are first touched, huge
/// ones where it can.
pub(crate) struct Pages {
    memory: MmapMut,
    bytes: usize,
}

impl Pages {
    /// `None` if the system refuses.
    pub(crate) fn new(bytes: usize) -> Option<Self> {
        // Only whole huge pages are granted.
        let is_large = bytes >= HUGE_PAGE * 3 / 4;
        let mapped = if is_large { bytes.checked_next_multiple_of(HUGE_PAGE)? } else { bytes };
        let memory = MmapMut::map_anon(mapped).ok()?;
        // Only a hint: without huge pages a table is slower, not wrong.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Some(Self { memory, bytes })
    }

    /// Fails as any allocation does.
    pub(crate) fn copy_of(bytes: &[u8]) -> Self {
        let refused = || std::alloc::handle_alloc_error(std::alloc::Layout::for_value(bytes));
        let mut pages = Self::new(bytes.len()).unwrap_or_else(refused);
        pages.copy_from_slice(bytes);
        pages
    }
}

impl Deref for Pages {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.memory[..self.bytes]
    }
}

impl DerefMut for Pages {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.memory[..self.bytes]
    }
}
