//! Decides which work may run, and with how much memory.

use std::sync::Arc;

use kumalak_app::api::{Caller, Queue};
use kumalak_app::memory::{Loan, MemoryBudget};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::ServerError;
use super::limits::{
    MAX_GUEST_LONG_SEARCHES, MAX_LONG_SEARCHES, MAX_MOVE_SEARCHES, MAX_QUICK_JOBS, MAX_SEARCH_WAIT,
};

pub(super) struct Queues {
    quick: Arc<Semaphore>,
    moves: Arc<Semaphore>,
    long: Arc<Semaphore>,
    guests_long: Arc<Semaphore>,
    memory: MemoryBudget,
}

/// The right to run one job. Dropping it frees its place and its memory.
pub(super) struct Permit {
    _places: Vec<OwnedSemaphorePermit>,
    pub memory: Loan,
}

impl Queues {
    pub(super) fn new(memory: MemoryBudget) -> Self {
        let semaphore = |places| Arc::new(Semaphore::new(places));
        Self {
            quick: semaphore(MAX_QUICK_JOBS),
            moves: semaphore(MAX_MOVE_SEARCHES),
            long: semaphore(MAX_LONG_SEARCHES),
            guests_long: semaphore(MAX_GUEST_LONG_SEARCHES),
            memory,
        }
    }

    /// Takes a place with up to `wanted` bytes of memory. A search waits only briefly for one.
    pub(super) async fn take(
        &self,
        queue: Queue,
        caller: Caller,
        wanted: u64,
    ) -> Result<Permit, ServerError> {
        let needed = match (queue, caller) {
            (Queue::Instant, _) => vec![],
            (Queue::Quick, _) => vec![&self.quick],
            (Queue::Move, _) => vec![&self.moves],
            (Queue::Long, Caller::Owner) => vec![&self.long],
            (Queue::Long, Caller::Guest) => vec![&self.guests_long, &self.long],
        };
        let deadline = tokio::time::Instant::now() + MAX_SEARCH_WAIT;
        let mut places = Vec::new();
        for semaphore in needed {
            let place = Arc::clone(semaphore).acquire_owned();
            let place = match queue {
                Queue::Quick => Ok(place.await),
                _ => tokio::time::timeout_at(deadline, place).await,
            };
            places.push(place.ok().and_then(Result::ok).ok_or(ServerError::Busy)?);
        }
        Ok(Permit { _places: places, memory: self.memory.lend(wanted) })
    }

    /// Whether every search has ended.
    pub(super) fn are_idle(&self) -> bool {
        self.memory.is_idle()
    }
}

#[cfg(test)]
mod tests {
    use kumalak_app::memory::{MAX_SEARCH_MEMORY, MIN_SEARCH_MEMORY, SHARED_SEARCH_MEMORY};

    use super::*;

    impl Permit {
        fn memory(&self) -> u64 {
            self.memory.bytes()
        }
    }

    #[tokio::test]
    async fn memory_is_bounded_and_comes_back() {
        let queues = Queues::new(MemoryBudget::default());
        let take = || queues.take(Queue::Move, Caller::Guest, MAX_SEARCH_MEMORY);
        let mut held = Vec::new();
        for _ in 0..MAX_MOVE_SEARCHES {
            held.push(take().await.unwrap());
        }
        let lent: u64 = held.iter().map(Permit::memory).sum();
        assert!(lent <= SHARED_SEARCH_MEMORY + MAX_MOVE_SEARCHES as u64 * MIN_SEARCH_MEMORY);
        assert_eq!(held.last().unwrap().memory(), MIN_SEARCH_MEMORY);
        assert!(matches!(take().await, Err(ServerError::Busy)));

        held.clear();
        assert_eq!(take().await.unwrap().memory(), MAX_SEARCH_MEMORY);
    }
}
