//! What a route gives: a whole document, or a search that tells of its work in events.

use std::ops::ControlFlow;
use std::time::Duration;

use kumalak_core::{Limits, Progress};
use serde::Serialize;
use serde_json::json;

use super::call::Call;
use super::error::ApiError;
use crate::words::Language;

pub struct Document {
    pub content_type: &'static str,
    /// Further headers, as HTTP names them.
    pub headers: &'static [(&'static str, &'static str)],
    pub bytes: Vec<u8>,
}

impl Document {
    pub(super) fn json(value: &impl Serialize) -> Result<Self, ApiError> {
        let bytes = serde_json::to_vec(value).map_err(|_| ApiError::internal())?;
        Ok(Self { content_type: "application/json", headers: &[], bytes })
    }

    pub(super) fn svg(picture: String) -> Self {
        Self { content_type: "image/svg+xml", headers: &[], bytes: picture.into() }
    }

    /// A self-contained page to print. Its style sheet is inside it, and it may run no script.
    pub(super) fn printable(page: String) -> Self {
        const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; \
                              base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
        let headers = &[("content-security-policy", POLICY)];
        Self { content_type: "text/html; charset=utf-8", headers, bytes: page.into() }
    }
}

/// An `update` or a `progress` while a search runs, and `done` or `error` at its end.
#[derive(Debug)]
pub struct Event {
    pub name: &'static str,
    /// As JSON.
    pub data: String,
}

/// How far a long job has come.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Progress"))]
pub(super) struct ProgressView {
    job: &'static str,
    done: u64,
    total: u64,
    /// The size of the file that the job will write.
    file_bytes: Option<u64>,
}

impl Event {
    fn new(name: &'static str, data: &impl Serialize) -> Self {
        Self { name, data: json!(data).to_string() }
    }

    pub fn error(error: &ApiError, lang: Language) -> Self {
        Self::new("error", &error.view(lang))
    }
}

/// A search's line to its page.
pub(super) struct Updates<'a>(&'a dyn Fn(Event));

impl Updates<'_> {
    pub(super) fn send(&self, update: &impl Serialize) {
        (self.0)(Event::new("update", update));
    }
}

type Work = dyn FnOnce(&Call, Limits, &Updates) -> Result<Next, ApiError> + Send;

/// A part of a job: either a search, or a short turn at the library.
pub(super) struct Step {
    uses_library: bool,
    work: Box<Work>,
}

pub(super) enum Next {
    Step(Step),
    Done(Event),
}

impl Step {
    pub(super) fn search(
        work: impl FnOnce(&Call, Limits, &Updates) -> Result<Next, ApiError> + Send + 'static,
    ) -> Self {
        Self { uses_library: false, work: Box::new(work) }
    }

    pub(super) fn at_library(
        work: impl FnOnce(&Call, Limits, &Updates) -> Result<Next, ApiError> + Send + 'static,
    ) -> Self {
        Self { uses_library: true, work: Box::new(work) }
    }
}

impl Next {
    pub(super) fn done(answer: &impl Serialize) -> Self {
        Self::Done(Event::new("done", answer))
    }
}

/// A checked request, ready to run on any thread.
pub struct Search {
    memory: u64,
    time: Option<Duration>,
    step: Step,
}

impl Search {
    pub(super) fn in_steps(memory: u64, first: Step) -> Self {
        Self { memory, time: None, step: first }
    }

    pub(super) fn timed<T: Serialize>(
        time: Duration,
        memory: u64,
        work: impl FnOnce(&Call, Limits, &Updates) -> Result<T, ApiError> + Send + 'static,
    ) -> Self {
        let work =
            |call: &Call, limits, updates: &Updates| Ok(Next::done(&work(call, limits, updates)?));
        Self { memory, time: Some(time), step: Step::search(work) }
    }

    /// The bytes that it would like to have. It is 0 if the answer is only to be looked up.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// The time within which it must answer, if it is one search and can answer whenever it is
    /// stopped. A job of many searches has none: it gives each so much time on its clock.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// Runs with the threads, the memory and the clock of `limits`, until the call is stopped.
    /// Hands the events to `emit` as they come, but for the last, which it returns.
    pub fn run(
        mut self,
        call: &Call,
        limits: Limits,
        emit: impl Fn(Event) + Clone + Send + Sync + 'static,
    ) -> Event {
        loop {
            match self.step(call, limits.clone(), emit.clone()) {
                ControlFlow::Continue(rest) => self = rest,
                ControlFlow::Break(last) => return last,
            }
        }
    }

    /// Whether the next [`step`](Self::step) opens the library. Such a step is short.
    pub fn uses_library(&self) -> bool {
        self.step.uses_library
    }

    /// A part of [`run`](Self::run), for a door that must wait its turn at the library.
    pub fn step(
        self,
        call: &Call,
        mut limits: Limits,
        emit: impl Fn(Event) + Clone + Send + Sync + 'static,
    ) -> ControlFlow<Event, Self> {
        if let Some(time) = self.time {
            limits = limits.with_time(time);
        }
        let on_progress = emit.clone();
        let report = move |Progress { job, done, total, file_bytes, .. }| {
            on_progress(Event::new("progress", &ProgressView { job, done, total, file_bytes }));
        };
        let limits = limits.with_stop(call.stop.clone()).with_progress(report);
        match (self.step.work)(call, limits, &Updates(&emit)) {
            Ok(Next::Step(step)) => ControlFlow::Continue(Self { step, ..self }),
            Ok(Next::Done(last)) => ControlFlow::Break(last),
            Err(error) => ControlFlow::Break(Event::error(&error, call.lang)),
        }
    }
}
