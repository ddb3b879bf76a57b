//! Takes a request through its route: admission, body, queue, handler.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::{AppendHeaders, IntoResponse, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use kumalak_app::Host;
use kumalak_app::api::{ApiError, Call, Caller, Document, Handler, Queue, Route, Sharing};
use kumalak_app::memory::MIN_SEARCH_MEMORY;
use kumalak_app::words::Language;

use super::error::ServerError;
use super::limits::MAX_BODY_TIME;
use super::queues::Queues;
use super::stream;

/// What all requests share.
pub(super) struct Dispatcher {
    pub host: Arc<Host>,
    pub sharing: Arc<dyn Sharing>,
    pub queues: Queues,
}

impl Dispatcher {
    pub(super) async fn answer(
        &self,
        route: &Route,
        caller: Caller,
        lang: Language,
        request: Request,
    ) -> Result<Response, ApiError> {
        let limit = route.admit(caller)?;
        // Its place comes before its body, so that only so many files are in memory at once.
        let long_job = match (route.handler, route.queue) {
            (Handler::Document(_), queue @ (Queue::Move | Queue::Long)) => {
                Some(self.queues.take(queue, caller, MIN_SEARCH_MEMORY).await?)
            }
            _ => None,
        };
        let (host, sharing) = (Arc::clone(&self.host), Arc::clone(&self.sharing));
        let query = request.uri().query().unwrap_or_default().to_owned();
        // Even an empty body must be read, or the connection ends with the answer.
        let call = Call { host, sharing, caller, lang, query, body: body(request, limit).await? };
        match route.handler {
            Handler::Document(handler) if route.queue == Queue::Instant => handler(&call).map(send),
            Handler::Document(handler) => {
                let document = self.quickly(caller, move || {
                    let _held = long_job;
                    handler(&call)
                });
                document.await.map(send)
            }
            Handler::Search(prepare) => {
                let (search, call) =
                    self.quickly(caller, move || Ok((prepare(&call)?, call))).await?;
                let permit = self.queues.take(route.queue_for(&search), caller, search.memory());
                stream::run(permit.await?, search, call)
            }
        }
    }

    /// Runs work that may take some milliseconds away from the threads that answer connections.
    async fn quickly<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let permit = self.queues.take(Queue::Quick, caller, 0).await?;
        let done = tokio::task::spawn_blocking(move || {
            let _held = permit;
            work()
        });
        done.await.map_err(|_| ApiError::internal())?
    }
}

/// A body of at most `limit` bytes.
async fn body(request: Request, limit: usize) -> Result<Vec<u8>, ApiError> {
    let too_large = ServerError::BodyTooLarge { limit };
    let length = request.headers().get(CONTENT_LENGTH);
    if length.and_then(|text| text.to_str().ok()?.parse().ok()) > Some(limit as u64) {
        return Err(too_large.into());
    }
    let read = async {
        // Collecting the pieces first would hold a file in memory twice.
        let (mut body, mut bytes) = (Limited::new(request.into_body(), limit), Vec::new());
        while let Some(frame) = body.frame().await {
            match frame {
                Ok(frame) => bytes.extend_from_slice(&frame.into_data().unwrap_or_default()),
                Err(error) if error.is::<LengthLimitError>() => return Err(too_large.into()),
                Err(error) => return Err(ApiError::malformed(error)),
            }
        }
        Ok(bytes)
    };
    tokio::time::timeout(MAX_BODY_TIME, read).await.or(Err(ServerError::BodyTooSlow))?
}

fn send(Document { content_type, headers, bytes }: Document) -> Response {
    let headers = AppendHeaders(headers.iter().copied());
    ([(CONTENT_TYPE, content_type)], headers, Body::from(bytes)).into_response()
}
