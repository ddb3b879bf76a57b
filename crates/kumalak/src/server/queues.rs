//! Decides which work may run. The owner and the guests each have queues of their own.

use std::sync::Arc;

use kumalak_app::api::{Caller, Queue};
use tokio::sync::Semaphore;

use super::limits::{
    GUESTS_JOBS, JobLimits, MAX_LIBRARY_READS, MAX_LIVE_STEPS, MAX_LONG_SEARCHES,
    MAX_MOVE_SEARCHES, MAX_REVIEWS, MAX_WRITES, OWNERS_JOBS,
};
use super::places::{GiveWay, Places};

pub(super) struct Queues {
    quick: Arc<Semaphore>,
    live: Arc<Semaphore>,
    records: Arc<Semaphore>,
    library: Arc<Semaphore>,
    writes: Arc<Semaphore>,
    pub readings: Arc<Semaphore>,
    pub large_bodies: Arc<Semaphore>,
    moves: Places,
    long: Places,
    reviews: Places,
}

impl Queues {
    pub(super) fn new(caller: Caller) -> Self {
        let JobLimits { quick, records, readings, large_bodies } = match caller {
            Caller::Owner => OWNERS_JOBS,
            Caller::Guest => GUESTS_JOBS,
        };
        let semaphore = |places| Arc::new(Semaphore::new(places));
        Self {
            quick: semaphore(quick),
            live: semaphore(MAX_LIVE_STEPS),
            records: semaphore(records),
            library: semaphore(MAX_LIBRARY_READS),
            writes: semaphore(MAX_WRITES),
            readings: semaphore(readings),
            large_bodies: semaphore(large_bodies),
            moves: Places::new(MAX_MOVE_SEARCHES, GiveWay::Always),
            long: Places::new(MAX_LONG_SEARCHES, GiveWay::Always),
            reviews: Places::new(MAX_REVIEWS, GiveWay::ToOthers),
        }
    }

    /// Where a handler waits for its turn, for as long as that takes.
    pub(super) fn for_handler(&self, queue: Queue) -> &Arc<Semaphore> {
        match queue {
            Queue::Record | Queue::Reading | Queue::Review => &self.records,
            Queue::Live => &self.live,
            Queue::Library => &self.library,
            Queue::Write => &self.writes,
            Queue::Instant | Queue::Quick | Queue::Move | Queue::Long => &self.quick,
        }
    }

    pub(super) fn for_search(&self, queue: Queue) -> &Places {
        match queue {
            Queue::Move => &self.moves,
            Queue::Review => &self.reviews,
            _ => &self.long,
        }
    }
}
