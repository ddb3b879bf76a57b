//! Takes a request through its route: admission, body, queue, handler.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::{AppendHeaders, IntoResponse, Response};
use kumalak_app::Host;
use kumalak_app::api::{
    self, ApiError, Call, Caller, Document, Handler, Queue, Route, Search, Sharing,
};
use kumalak_app::hall::Hall;
use kumalak_app::words::Language;
use kumalak_core::{Clock, StopSignal};

use super::cores::{Cores, Demand};
use super::outbox::Outbox;
use super::places::{Place, StopOnDrop};
use super::queues::Queues;
use super::stream::{self, Means};
use super::turn::Turn;
use super::upload;

/// A player is waiting for the computer's move, so it gets this many times an analysis's share.
const MOVE_WEIGHT: u32 = 8;
/// The owner's search counts for as much as a class's.
const OWNER_WEIGHT: u32 = 32;

/// What all requests share.
pub(super) struct Dispatcher {
    host: Arc<Host>,
    sharing: Arc<dyn Sharing>,
    pub hall: Arc<Hall>,
    owners_queues: Queues,
    guests_queues: Queues,
    guests_outbox: Outbox,
    cores: Arc<Cores>,
}

struct Uptime(Instant);

impl Clock for Uptime {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}

impl Dispatcher {
    pub(super) fn new(host: Arc<Host>, sharing: Arc<dyn Sharing>) -> Self {
        Self {
            cores: Cores::new(host.threads),
            hall: Arc::new(Hall::new(host.clone(), Arc::new(Uptime(Instant::now())))),
            host,
            sharing,
            owners_queues: Queues::new(Caller::Owner),
            guests_queues: Queues::new(Caller::Guest),
            guests_outbox: Outbox::default(),
        }
    }

    /// Whether every search has ended.
    pub(super) fn is_idle(&self) -> bool {
        self.cores.are_idle()
    }

    pub(super) async fn answer(
        &self,
        route: &Route,
        (caller, from): (Caller, IpAddr),
        lang: Language,
        request: Request,
    ) -> Result<Response, ApiError> {
        let (limit, queues) = (route.admit(caller)?, self.queues(caller));
        let query = request.uri().query().unwrap_or_default().to_owned();
        let path = request.uri().path().strip_prefix(api::ROOT).unwrap_or_default();
        let subject = route.subject(path).unwrap_or_default().to_owned();
        // Even an empty body must be read, or the connection ends with the answer.
        let (body, large_body) = upload::receive(request, limit, &queues.large_bodies).await?;

        // This future is dropped when the connection closes.
        let (stop, turn) = (StopSignal::new(), Arc::new(Turn::default()));
        let on_leaving = StopOnDrop(stop.clone());
        let (host, sharing, paused) = (self.host.clone(), self.sharing.clone(), turn.clone());
        let pause = Box::new(move || paused.pause());
        let hall = Some(self.hall.clone());
        let call =
            Call { host, sharing, hall, caller, from, lang, subject, query, body, stop, pause };

        let queue = route.queue_for_handler(&call);
        let reading = match queue {
            Queue::Reading => Arc::clone(&queues.readings).acquire_owned().await.ok(),
            _ => None,
        };
        if queue != Queue::Instant {
            turn.take(queues.for_handler(queue)).await;
        }
        match route.handler {
            Handler::Document(handler) if queue == Queue::Instant => {
                handler(&call).map(|document| self.send(document, caller))
            }
            Handler::Document(handler) => {
                let document = aside(turn, move || {
                    let _held = (large_body, reading);
                    handler(&call)
                });
                Ok(self.send(document.await?, caller))
            }
            Handler::Search(prepare) => {
                let (search, call) = aside(turn, move || Ok((prepare(&call)?, call))).await?;
                let queue = route.queue_for(&search);
                let place = queues.for_search(queue).take(from, &call.stop).await?;
                let means = self.provide(queue, &search, &call, place);
                stream::run(search, call, means, on_leaving)
            }
            Handler::Feed(follow) => Ok(stream::relay(aside(turn, move || follow(&call)).await?)),
        }
    }

    fn queues(&self, caller: Caller) -> &Queues {
        match caller {
            Caller::Owner => &self.owners_queues,
            Caller::Guest => &self.guests_queues,
        }
    }

    fn provide(&self, queue: Queue, search: &Search, call: &Call, place: Place) -> Means {
        let is_owners = call.caller == Caller::Owner;
        // A user who has the machine alone gets its cores, but for one to draw the page.
        let is_alone = is_owners && (self.sharing.url().is_none() || self.cores.are_idle());
        let threads = if is_alone { self.host.threads.max(2) - 1 } else { 1 };
        let weight = if queue == Queue::Move { MOVE_WEIGHT } else { 1 }
            * if is_owners { OWNER_WEIGHT } else { 1 };
        let demand = Demand { threads, weight, time: search.time(), stop: call.stop.clone() };
        let memory = self.host.memory.lend(call.caller, search.memory());
        Means { threads, memory, share: Arc::new(self.cores.join(demand)), _place: place }
    }

    fn send(&self, Document { content_type, headers, bytes }: Document, to: Caller) -> Response {
        let about =
            [(CONTENT_TYPE, content_type.into()), (CONTENT_LENGTH, bytes.len().to_string())];
        let body = match to {
            Caller::Owner => Body::from(bytes),
            Caller::Guest => self.guests_outbox.send(bytes),
        };
        (about, AppendHeaders(headers.iter().copied()), body).into_response()
    }
}

/// Runs work that may take some milliseconds away from the threads that answer connections.
async fn aside<T: Send + 'static>(
    turn: Arc<Turn>,
    work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    let done = tokio::task::spawn_blocking(move || {
        let answer = work();
        turn.end();
        answer
    });
    done.await.map_err(|_| ApiError::internal())?
}
