//! Memory for large tables that are read at random.

use std::ops::{Deref, DerefMut};

/// Zeroed bytes that begin at a cache line. The system supplies pages as they are first touched,
/// huge ones where it can.
#[derive(Debug)]
pub struct Pages {
    memory: system::Memory,
    bytes: usize,
}

impl Pages {
    /// `None` if the system refuses.
    pub fn new(bytes: usize) -> Option<Self> {
        Some(Self { memory: system::zeroed(bytes)?, bytes })
    }

    /// Whether [`new`](Self::new) might succeed. WebAssembly never gives memory back, so there it
    /// is not tried.
    pub fn might_fit(bytes: usize) -> bool {
        cfg!(target_family = "wasm") || Self::new(bytes).is_some()
    }

    /// Fails as any allocation does.
    pub fn copy_of(bytes: &[u8]) -> Self {
        let refused = || std::alloc::handle_alloc_error(std::alloc::Layout::for_value(bytes));
        let mut pages = Self::new(bytes.len()).unwrap_or_else(refused);
        pages.copy_from_slice(bytes);
        pages
    }
}

impl Deref for Pages {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.memory)[..self.bytes]
    }
}

impl DerefMut for Pages {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.memory)[..self.bytes]
    }
}

#[cfg(not(target_family = "wasm"))]
mod system {
    const HUGE_PAGE: usize = 2 << 20;

    pub(super) type Memory = memmap2::MmapMut;

    pub(super) fn zeroed(bytes: usize) -> Option<Memory> {
        // Only whole huge pages are granted.
        let is_large = bytes >= HUGE_PAGE * 3 / 4;
        let mapped = if is_large { bytes.checked_next_multiple_of(HUGE_PAGE)? } else { bytes };
        let memory = Memory::map_anon(mapped).ok()?;
        // Only a hint: without huge pages a table is slower, not wrong.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Some(memory)
    }
}

#[cfg(target_family = "wasm")]
mod system {
    #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C, align(64))]
    pub(super) struct Line([u8; 64]);

    // Not a box, whose move would invalidate the pointers that tables keep into it.
    pub(super) type Memory = Vec<Line>;

    pub(super) fn zeroed(bytes: usize) -> Option<Memory> {
        bytemuck::try_zeroed_vec(bytes.div_ceil(size_of::<Line>())).ok()
    }
}
