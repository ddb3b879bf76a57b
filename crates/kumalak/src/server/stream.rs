//! Runs a search on a thread of its own, and sends what it finds as server-sent events.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use axum::response::sse::{self, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use kumalak_app::api::limits::MAX_SEARCH_TIME;
use kumalak_app::api::{ApiError, Call, Event, Search};
use kumalak_core::StopSignal;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;

use super::error::ServerError;
use super::queues::Permit;

/// A reader that falls further behind misses updates, but never the last event.
const QUEUED_EVENTS: usize = 128;
/// As much as a main thread has: the searches recurse.
const STACK_BYTES: usize = 8 << 20;

/// Lives in the response's body, which is dropped when the connection closes.
struct StopOnDrop {
    signal: StopSignal,
    /// Ends a job of many searches, which no one time limit covers.
    deadline: JoinHandle<()>,
}

impl StopOnDrop {
    fn new(signal: StopSignal) -> Self {
        let at_deadline = signal.clone();
        let deadline = tokio::spawn(async move {
            tokio::time::sleep(MAX_SEARCH_TIME + Duration::from_secs(1)).await;
            at_deadline.stop();
        });
        Self { signal, deadline }
    }
}

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.signal.stop();
        self.deadline.abort();
    }
}

/// Starts `search`, and answers with its events.
pub(super) fn run(permit: Permit, search: Search, call: Call) -> Result<Response, ApiError> {
    let (sender, receiver) = mpsc::channel(QUEUED_EVENTS);
    let last_event = sender.clone().try_reserve_owned().map_err(|_| ApiError::internal())?;
    let stop = StopOnDrop::new(StopSignal::new());
    let signal = stop.signal.clone();

    let work = move || {
        let emit = move |event| drop(sender.try_send(event));
        let last =
            catch_unwind(AssertUnwindSafe(|| search.run(&call, &permit.memory, signal, emit)));
        drop(permit);
        last_event.send(last.unwrap_or_else(|_| Event::error(&ApiError::internal(), call.lang)));
    };
    let thread = std::thread::Builder::new().name("search".into()).stack_size(STACK_BYTES);
    thread.spawn(work).or(Err(ServerError::Busy))?;

    let events = ReceiverStream::new(receiver).map(move |Event { name, data }| {
        let _held = &stop;
        Ok::<_, Infallible>(sse::Event::default().event(name).data(data))
    });
    Ok(Sse::new(events).keep_alive(KeepAlive::default()).into_response())
}
