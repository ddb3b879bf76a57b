//! Sends server-sent events: what a search finds on a thread of its own, or what happens in rooms.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::response::sse::{self, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use kumalak_app::api::{ApiError, Call, Event, Search};
use kumalak_app::hall::Feed;
use kumalak_app::memory::Loan;
use kumalak_core::Limits;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tokio_stream::{Stream, StreamExt};

use super::cores::Share;
use super::error::ServerError;
use super::places::{Place, StopOnDrop};

/// A reader that falls further behind misses updates, but never the last event.
const QUEUED_EVENTS: usize = 128;
/// As much as a main thread has: the searches recurse.
const STACK_BYTES: usize = 8 << 20;
/// By a longer silence a page knows that its connection has died.
const HEARTBEAT: Duration = Duration::from_secs(4);

/// What one search runs with. Dropping this gives it all back.
pub(super) struct Means {
    pub threads: usize,
    pub memory: Loan,
    pub share: Arc<Share>,
    pub _place: Place,
}

/// Starts `search`, and answers with its events.
pub(super) fn run(
    search: Search,
    call: Call,
    means: Means,
    on_leaving: StopOnDrop,
) -> Result<Response, ApiError> {
    let (sender, receiver) = mpsc::channel(QUEUED_EVENTS);
    let last_event = sender.clone().try_reserve_owned().map_err(|_| ApiError::internal())?;

    let work = move || {
        let limits = Limits::new().with_threads(means.threads).with_memory(means.memory.bytes());
        let limits = limits.with_clock(means.share.clone());
        let emit = move |event| drop(sender.try_send(event));
        let last = catch_unwind(AssertUnwindSafe(|| search.run(&call, limits, emit)));
        drop(means);
        last_event.send(last.unwrap_or_else(|_| Event::error(&ApiError::internal(), call.lang)));
    };
    let thread = std::thread::Builder::new().name("search".into()).stack_size(STACK_BYTES);
    thread.spawn(work).or(Err(ServerError::Busy))?;

    // The response's body is dropped when the connection closes.
    let events = ReceiverStream::new(receiver).map(move |event| {
        let _held = &on_leaving;
        encode(event)
    });
    Ok(Sse::new(events).keep_alive(KeepAlive::default()).into_response())
}

pub(super) fn relay(feed: Feed) -> Response {
    let events = Relay(feed).map(encode);
    Sse::new(events).keep_alive(KeepAlive::new().interval(HEARTBEAT)).into_response()
}

fn encode(Event { name, data }: Event) -> Result<sse::Event, Infallible> {
    Ok(sse::Event::default().event(name).data(data))
}

struct Relay(Feed);

impl Stream for Relay {
    type Item = Event;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Event>> {
        self.0.poll(context.waker())
    }
}
