//! The working memory that searches share. `docs/limits.md` lists the same figures.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// The working memory of one search. Building the largest stored table takes most of it.
pub const MAX_SEARCH_MEMORY: u64 = 640 << 20;
/// The working memory that all searches share.
pub const SHARED_SEARCH_MEMORY: u64 = 2048 << 20;
/// What a search still gets when the shared memory has run out.
pub const MIN_SEARCH_MEMORY: u64 = 8 << 20;

/// A clone is the same budget.
#[derive(Clone, Debug, Default)]
pub struct MemoryBudget {
    lent: Arc<AtomicU64>,
}

/// Bytes that a search may use. Dropping this gives them back.
#[derive(Debug)]
pub struct Loan {
    bytes: u64,
    budget: MemoryBudget,
}

impl MemoryBudget {
    /// Lends at most half of what is left, so that later searches get some too.
    pub fn lend(&self, wanted: u64) -> Loan {
        let share = |lent: u64| {
            wanted.min((SHARED_SEARCH_MEMORY.saturating_sub(lent) / 2).max(MIN_SEARCH_MEMORY))
        };
        let order = Ordering::Relaxed;
        let bytes = share(self.lent.update(order, order, |lent| lent + share(lent)));
        Loan { bytes, budget: self.clone() }
    }

    pub fn is_idle(&self) -> bool {
        self.lent.load(Ordering::Relaxed) == 0
    }
}

impl Loan {
    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.budget.lent.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}
