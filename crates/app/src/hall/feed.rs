//! Events on their way to one connection.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use crate::api::Event;

/// A reader that is so far behind misses a room's earlier updates, but never its latest.
const PATIENT_EVENTS: usize = 64;
/// One that is this far behind is cut off, and starts afresh if it is still there.
const MAX_EVENTS: usize = 2_000;

/// A room's view, made once for all who follow it.
pub(super) struct News {
    pub code: String,
    pub json: String,
}

/// The reading end. Dropping it gives up its place.
pub struct Feed(pub(super) Arc<Mailbox>);

#[derive(Default)]
pub(super) struct Mailbox(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    events: VecDeque<(&'static str, Arc<News>)>,
    is_closed: bool,
    reader: Option<Waker>,
}

impl Feed {
    /// The next event, or `None` at the end. If there is none yet, `waker` is woken when there is.
    pub fn poll(&self, waker: &Waker) -> Poll<Option<Event>> {
        let mut contents = self.0.contents();
        match contents.events.pop_front() {
            Some((name, news)) => Poll::Ready(Some(Event { name, data: news.json.clone() })),
            None if contents.is_closed => Poll::Ready(None),
            None => {
                contents.reader = Some(waker.clone());
                Poll::Pending
            }
        }
    }
}

impl Mailbox {
    pub(super) fn send(&self, name: &'static str, news: &Arc<News>) {
        let mut contents = self.contents();
        if contents.events.len() >= PATIENT_EVENTS && name == "update" {
            contents.events.retain(|(_, earlier)| earlier.code != news.code);
        }
        contents.is_closed |= contents.events.len() >= MAX_EVENTS;
        if !contents.is_closed {
            contents.events.push_back((name, news.clone()));
        }
        contents.wake();
    }

    pub(super) fn close(&self) {
        let mut contents = self.contents();
        contents.is_closed = true;
        contents.wake();
    }

    pub(super) fn is_closed(&self) -> bool {
        self.contents().is_closed
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Contents {
    fn wake(&mut self) {
        self.reader.take().into_iter().for_each(Waker::wake);
    }
}
