//! Takes a request through its route, in steps. Between two of them the worker can wait for the
//! library, which it cannot do inside one.

use std::net::Ipv4Addr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use kumalak_app::api::{
    ApiError, Call, Caller, Document, Event, Handler, Method, Queue, Route, Search, find_route,
};
use kumalak_app::failure;
use kumalak_app::words::Language;
use kumalak_core::{Clock, Limits, StopSignal};
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::{Door, page, storage};

/// A body is held several times over while it is read.
const BODIES_IN_MEMORY: u64 = 4;

#[wasm_bindgen]
pub struct Job {
    call: Call,
    stage: Stage,
    memory: u64,
    /// Where the app's pages lie, if a refusal is to be one of them.
    root: Option<String>,
}

enum Stage {
    Refused(ApiError),
    Handler { route: &'static Route, has_library: bool },
    Search(Search),
    Done,
}

pub fn name_of(method: Method) -> &'static str {
    match method {
        Method::Get => "GET",
        Method::Post => "POST",
        Method::Put => "PUT",
    }
}

fn find<'a>(method: &str, path: &'a str) -> Result<(&'static Route, &'a str), ApiError> {
    let mut methods = [Method::Get, Method::Post, Method::Put].into_iter();
    find_route(methods.find(|&it| name_of(it) == method).ok_or_else(ApiError::wrong_method)?, path)
}

fn admit(route: &'static Route, body_bytes: f64, memory: u64) -> Result<Stage, ApiError> {
    let (limit, room) = (route.admit(Caller::Owner)?, memory / BODIES_IN_MEMORY);
    if body_bytes > room as f64 && room < limit as u64 {
        Err(ApiError::new(413, failure!("file-too-large-for-site", size = room >> 20)))
    } else if body_bytes > limit as f64 {
        Err(ApiError::too_large(limit))
    } else {
        let has_library = matches!(route.queue, Queue::Library | Queue::Write);
        Ok(Stage::Handler { route, has_library })
    }
}

#[wasm_bindgen]
impl Job {
    /// `as_page` says that a person has opened the address.
    #[wasm_bindgen(constructor)]
    pub fn new(
        door: &Door,
        method: &str,
        path: &str,
        query: String,
        body_bytes: f64,
        as_page: bool,
    ) -> Self {
        let asked = form_urlencoded::parse(query.as_bytes()).filter(|(name, _)| name == "lang");
        let lang = asked.filter_map(|(_, tag)| Language::from_tag(&tag)).next().unwrap_or_default();
        let stop = StopSignal::new();
        let watch = Watch::new(&stop);
        let found = find(method, path);
        let call = Call {
            host: door.host.clone(),
            sharing: door.site.clone(),
            hall: None,
            caller: Caller::Owner,
            from: Ipv4Addr::LOCALHOST.into(),
            lang,
            subject: found.as_ref().map_or("", |&(_, subject)| subject).into(),
            query,
            body: Vec::new(),
            stop,
            pause: Box::new(move || watch.look()),
        };
        let stage = found.and_then(|(route, _)| admit(route, body_bytes, door.memory));
        let stage = stage.unwrap_or_else(Stage::Refused);
        Self { call, stage, memory: door.memory, root: as_page.then(|| door.site.root.clone()) }
    }

    /// The body of a refused request need not be read.
    #[wasm_bindgen(js_name = wantsBody)]
    pub fn wants_body(&self) -> bool {
        matches!(self.stage, Stage::Handler { .. })
    }

    #[wasm_bindgen(js_name = setBody)]
    pub fn set_body(&mut self, body: Vec<u8>) {
        self.call.body = body;
    }

    #[wasm_bindgen(js_name = isDone)]
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// Whether storage must be opened for the next step.
    #[wasm_bindgen(js_name = usesLibrary)]
    pub fn uses_library(&self) -> bool {
        match &self.stage {
            Stage::Handler { has_library, .. } => *has_library,
            Stage::Search(search) => search.uses_library(),
            Stage::Refused(_) | Stage::Done => false,
        }
    }

    pub fn step(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Handler { route, .. } => match self.handle(route) {
                // A route that may name a stored game asks for the library before it does anything.
                Err(_) if storage::was_wanted() => Stage::Handler { route, has_library: true },
                handled => handled.unwrap_or_else(Stage::Refused),
            },
            Stage::Search(search) => self.search(search),
            Stage::Refused(error) => self.refuse(&error),
            Stage::Done => Stage::Done,
        };
    }
}

impl Job {
    fn handle(&self, route: &Route) -> Result<Stage, ApiError> {
        match route.handler {
            Handler::Document(handler) => Ok(send(200, &handler(&self.call)?)),
            Handler::Search(prepare) => {
                let search = prepare(&self.call)?;
                page::answer(
                    200,
                    &json!([["content-type", "text/event-stream"]]).to_string(),
                    None,
                );
                Ok(Stage::Search(search))
            }
            // With no hall, it can only refuse.
            Handler::Feed(follow) => follow(&self.call).map(|_| Stage::Done),
        }
    }

    fn search(&self, search: Search) -> Stage {
        let watch = Watch::new(&self.call.stop);
        let limits = Limits::new().with_memory(search.memory().min(self.memory));
        let limits = limits.with_clock(Arc::new(watch.clone()));
        let emit = move |Event { name, data }| {
            page::event(name, &data);
            // The building of a table looks at no clock, but tells how far it has come.
            watch.look();
        };
        match search.step(&self.call, limits, emit.clone()) {
            ControlFlow::Continue(rest) => Stage::Search(rest),
            ControlFlow::Break(last) => {
                emit(last);
                Stage::Done
            }
        }
    }

    fn refuse(&self, error: &ApiError) -> Stage {
        let lang = self.call.lang;
        let document = match &self.root {
            Some(root) => error.page(lang, root),
            None => Document {
                content_type: "application/json",
                headers: &[],
                bytes: error.json(lang).into(),
            },
        };
        send(error.status, &document)
    }
}

fn send(status: u16, Document { content_type, headers, bytes }: &Document) -> Stage {
    let headers = [&[("content-type", *content_type)], *headers].concat();
    page::answer(status, &json!(headers).to_string(), Some(bytes));
    Stage::Done
}

/// A busy worker gets no message. So whenever a search looks at its clock, the clock asks whether
/// the page still wants the answer.
#[derive(Clone)]
struct Watch {
    began: Instant,
    stop: StopSignal,
}

impl Watch {
    fn new(stop: &StopSignal) -> Self {
        Self { began: Instant::now(), stop: stop.clone() }
    }

    fn look(&self) {
        if page::has_left() {
            self.stop.stop();
        }
    }
}

impl Clock for Watch {
    fn now(&self) -> Duration {
        self.look();
        self.began.elapsed()
    }
}
