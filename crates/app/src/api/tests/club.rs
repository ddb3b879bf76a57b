//! Rooms and tournaments through their routes, with a clock that is moved by hand.

mod rooms;
mod tournaments;

use std::task::{Poll, Waker};
use std::time::Duration;

use serde_json::{Value, json};

use super::Door;
use crate::api::{ApiError, Handler, Method};
use crate::hall::Feed;
use crate::words::Language;

fn code_of(error: &ApiError) -> (u16, String) {
    (error.status, json!(error.view(Language::En))["code"].as_str().unwrap().into())
}

impl Door {
    #[track_caller]
    fn get(&mut self, address: &str) -> Value {
        serde_json::from_str(&self.text(address)).unwrap()
    }

    #[track_caller]
    fn text(&mut self, address: &str) -> String {
        String::from_utf8(self.fetch(Method::Get, address, json!(null)).unwrap()).unwrap()
    }

    #[track_caller]
    fn refuses(&mut self, address: &str, body: Value, status: u16, code: &str) {
        let method = if body.is_null() { Method::Get } else { Method::Post };
        assert_eq!(code_of(&self.fetch(method, address, body).unwrap_err()), (status, code.into()));
    }

    fn follow(&self, address: &str) -> Result<Feed, (u16, String)> {
        let (route, call) = self.admit(Method::Get, address, json!(null)).unwrap();
        let Handler::Feed(follow) = route.handler else { panic!("{address} is no feed") };
        follow(&call).map_err(|error| code_of(&error))
    }

    /// Lets time pass as a server does.
    fn wait(&self, ms: u64) {
        for _ in 0..ms / 500 {
            self.skip(500);
            self.hall.tick();
        }
    }

    fn skip(&self, ms: u64) {
        *self.clock.0.lock().unwrap() += Duration::from_millis(ms);
    }

    /// Another server on the same data, after this one was killed.
    fn killed(self) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::at(folder)
    }

    fn restore(&mut self, backup: &[u8]) -> Value {
        let (route, mut call) = self.admit(Method::Post, "/library/restore", json!(null)).unwrap();
        let Handler::Document(restore) = route.handler else { panic!() };
        call.body = backup.into();
        serde_json::from_slice(&restore(&call).unwrap().bytes).unwrap()
    }

    fn backup(&mut self) -> Vec<u8> {
        self.fetch(Method::Get, "/library/backup", json!(null)).unwrap()
    }
}

/// The events that are waiting, and then `end` if there will be no more.
fn heard(feed: &Feed) -> Vec<(&'static str, Value)> {
    let mut events = Vec::new();
    while let Poll::Ready(event) = feed.poll(Waker::noop()) {
        let Some(event) = event else { return [events, vec![("end", json!(null))]].concat() };
        events.push((event.name, serde_json::from_str(&event.data).unwrap()));
    }
    events
}

fn names_heard(feed: &Feed) -> String {
    Vec::from_iter(heard(feed).into_iter().map(|(name, _)| name)).join(" ")
}
