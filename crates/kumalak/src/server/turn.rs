//! A handler's turn in its queue.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::rota::SLICE;

#[derive(Default)]
pub(super) struct Turn(Mutex<Option<(OwnedSemaphorePermit, Instant)>>);

impl Turn {
    pub(super) async fn take(&self, queue: &Arc<Semaphore>) {
        let permit = Arc::clone(queue).acquire_owned().await;
        *self.held() = permit.ok().map(|permit| (permit, Instant::now()));
    }

    /// After a slice of time, goes to the back of the queue and blocks until its next turn.
    pub(super) fn pause(&self) {
        let spent = self.held().take_if(|(_, since)| since.elapsed() >= SLICE);
        if let Some((permit, _)) = spent {
            let queue = Arc::clone(permit.semaphore());
            return_freed_memory();
            drop(permit);
            Handle::current().block_on(self.take(&queue));
        }
    }

    pub(super) fn end(&self) {
        let ended = self.held().take();
        if ended.as_ref().is_some_and(|(_, since)| since.elapsed() >= SLICE) {
            return_freed_memory();
        }
    }

    fn held(&self) -> MutexGuard<'_, Option<(OwnedSemaphorePermit, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// glibc keeps what a thread has freed for that thread, so the heavy jobs of sixteen threads would
/// add up even if they ran one after another.
fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and any thread may call it at any time.
    unsafe {
        libc::malloc_trim(0);
    }
}

#[tokio::test]
async fn a_long_handler_lets_those_who_wait_go_first() {
    let (queue, long) = (Arc::new(Semaphore::new(1)), Turn::default());
    long.take(&queue).await;
    let has_run = Arc::new(std::sync::OnceLock::new());
    let (other_queue, tell) = (Arc::clone(&queue), Arc::clone(&has_run));
    tokio::spawn(async move { other_queue.acquire().await.map(|_turn| tell.set(())).is_ok() });
    tokio::time::sleep(SLICE).await;
    assert!(has_run.get().is_none());

    let _long = tokio::task::spawn_blocking(move || (long.pause(), long)).await.unwrap();
    assert!(has_run.get().is_some() && queue.available_permits() == 0);
}
