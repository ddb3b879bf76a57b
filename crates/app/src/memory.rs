//! The working memory that searches share. `docs/limits.md` lists the same figures.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::api::Caller;

/// The working memory of one search. Building the largest stored table takes most of it.
pub const MAX_SEARCH_MEMORY: u64 = 640 << 20;
/// The working memory that all searches share. Guests must leave enough for one of the owner's.
pub const SHARED_SEARCH_MEMORY: u64 = 2048 << 20;
/// What a search still gets when the shared memory has run out.
pub const MIN_SEARCH_MEMORY: u64 = 8 << 20;

/// A clone is the same budget.
#[derive(Clone, Debug, Default)]
pub struct MemoryBudget(Arc<Mutex<Lent>>);

#[derive(Debug, Default)]
struct Lent {
    to_owner: u64,
    to_guests: u64,
}

/// Bytes that a search may use. Dropping this gives them back.
#[derive(Debug)]
pub struct Loan {
    bytes: u64,
    borrower: Caller,
    budget: MemoryBudget,
}

impl MemoryBudget {
    /// Lends at most half of what is left, so that later searches get some too.
    pub fn lend(&self, borrower: Caller, wanted: u64) -> Loan {
        let mut lent = self.lent();
        let left = SHARED_SEARCH_MEMORY.saturating_sub(lent.to_owner + lent.to_guests);
        let reserved = MAX_SEARCH_MEMORY.saturating_sub(lent.to_owner);
        let most = match borrower {
            Caller::Owner => (left / 2).max(reserved),
            Caller::Guest => (left / 2).min(left.saturating_sub(reserved)),
        };
        let bytes = wanted.min(most.max(MIN_SEARCH_MEMORY));
        *lent.to(borrower) += bytes;
        Loan { bytes, borrower, budget: self.clone() }
    }

    pub fn is_idle(&self) -> bool {
        let lent = self.lent();
        lent.to_owner + lent.to_guests == 0
    }

    fn lent(&self) -> MutexGuard<'_, Lent> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lent {
    fn to(&mut self, borrower: Caller) -> &mut u64 {
        match borrower {
            Caller::Owner => &mut self.to_owner,
            Caller::Guest => &mut self.to_guests,
        }
    }
}

impl Loan {
    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        *self.budget.lent().to(self.borrower) -= self.bytes;
    }
}

#[test]
fn memory_is_bounded_comes_back_and_guests_leave_the_owners() {
    let budget = MemoryBudget::default();
    let borrow = |caller| budget.lend(caller, MAX_SEARCH_MEMORY);
    let mut loans = Vec::from_iter((0..64).map(|_| borrow(Caller::Guest)));
    assert_eq!([loans[0].bytes(), loans[63].bytes()], [MAX_SEARCH_MEMORY, MIN_SEARCH_MEMORY]);

    loans.extend((0..64).map(|_| borrow(Caller::Owner)));
    assert_eq!([loans[64].bytes(), loans[65].bytes()], [MAX_SEARCH_MEMORY, MIN_SEARCH_MEMORY]);
    let lent: u64 = loans.iter().map(Loan::bytes).sum();
    assert!(lent <= SHARED_SEARCH_MEMORY + 128 * MIN_SEARCH_MEMORY);

    drop(loans);
    assert!(budget.is_idle());
}
