//! The memory of a hash table that threads share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kumalak_core::internal::Pages;

/// One cache line.
pub(crate) type Bucket = [AtomicU64; 8];

/// Zeroed buckets.
pub(crate) struct Slots {
    first: *const Bucket,
    count: usize,
    _memory: Pages,
}

// SAFETY: the pointer only leads into `_memory`, which may be sent, and only to atomics.
unsafe impl Send for Slots {}
// SAFETY: as above.
unsafe impl Sync for Slots {}

impl Slots {
    const SMALLEST: usize = 4096;
    /// The most that is kept free beside a table.
    const ROOM: usize = 256 << 20;

    /// As many buckets as fit in `bytes`. Under a cap on memory it takes fewer: at most half of
    /// what is left, since stacks and the other tables need room too.
    pub(crate) fn new(bytes: u64) -> Self {
        let wanted = usize::try_from(bytes).unwrap_or(usize::MAX);
        let leaves_room =
            |bytes: usize| Pages::might_fit(bytes.saturating_add(bytes.min(Self::ROOM)));
        let mut memory = std::iter::successors(Some(wanted), |bytes| Some(bytes / 2))
            .take_while(|&bytes| bytes > Self::SMALLEST)
            .filter(|&bytes| leaves_room(bytes))
            .find_map(Pages::new)
            .unwrap_or_else(|| Pages::copy_of(&[0; Self::SMALLEST]));
        let bytes = memory.len();
        let first = memory.as_mut_ptr().cast_const().cast();
        Self { first, count: bytes / size_of::<Bucket>(), _memory: memory }
    }

    #[inline(always)]
    pub(crate) fn buckets(&self) -> &[Bucket] {
        // SAFETY: the memory is aligned, holds `count` buckets, lives as long as `self` and
        // is reached in no other way. Any bits are a valid atomic.
        unsafe { std::slice::from_raw_parts(self.first, self.count) }
    }

    pub(crate) fn clear(&mut self) {
        self.buckets().as_flattened().iter().for_each(|word| word.store(0, Relaxed));
    }

    /// The bucket that the high bits of `hash` choose.
    #[inline(always)]
    pub(crate) fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets()[((u128::from(hash) * self.count as u128) >> 64) as usize]
    }

    /// Starts fetching a bucket that will be needed soon.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub(crate) fn prefetch(&self, hash: u64) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.bucket(hash).as_ptr().cast());
        }
    }
}
