//! A ceiling on the worker's memory. A browser grants more than a phone has, and then ends the tab
//! without a word; a refusal here ends only the worker, and the page says why.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A worker has one thread, so plain loads and stores will do.
struct Heap {
    used: AtomicUsize,
    ceiling: AtomicUsize,
}

#[global_allocator]
static HEAP: Heap = Heap { used: AtomicUsize::new(0), ceiling: AtomicUsize::new(usize::MAX) };

pub fn set_ceiling(bytes: usize) {
    HEAP.ceiling.store(bytes, Relaxed);
}

impl Heap {
    /// Lets `allocate` put a block of `new` bytes in the place of one of `old`, if it fits.
    fn exchange(&self, old: usize, new: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        let used = (self.used.load(Relaxed) - old).saturating_add(new);
        if new > old && used > self.ceiling.load(Relaxed) {
            return std::ptr::null_mut();
        }
        let block = allocate();
        if !block.is_null() {
            self.used.store(used, Relaxed);
        }
        block
    }
}

// SAFETY: each call either fails or is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the ones that it needs.
        self.exchange(0, layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        self.exchange(layout.size(), size, || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.used.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}
