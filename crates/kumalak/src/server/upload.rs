//! Receives a request's body.

use std::sync::Arc;

use axum::extract::Request;
use axum::http::header::CONTENT_LENGTH;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use kumalak_app::api::ApiError;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout_at};

use super::error::ServerError;
use super::limits::{MAX_BODY_SILENCE, MAX_BODY_TIME, SMALL_BODY_BYTES};

/// A body of at most `limit` bytes. Once much of it has really come it needs one of `places`, so
/// that only so many large files are in memory at once.
pub(super) async fn receive(
    request: Request,
    limit: usize,
    places: &Arc<Semaphore>,
) -> Result<(Vec<u8>, Option<OwnedSemaphorePermit>), ApiError> {
    let too_large = ServerError::BodyTooLarge { limit };
    let length = request.headers().get(CONTENT_LENGTH);
    if length.and_then(|text| text.to_str().ok()?.parse().ok()) > Some(limit as u64) {
        return Err(too_large.into());
    }
    let deadline = Instant::now() + MAX_BODY_TIME;
    // Collecting the pieces first would hold a file in memory twice.
    let (mut body, mut bytes) = (Limited::new(request.into_body(), limit), Vec::new());
    let mut place = None;
    loop {
        let patience = deadline.min(Instant::now() + MAX_BODY_SILENCE);
        let is_in_the_way = || place.is_some() && places.available_permits() == 0;
        match timeout_at(patience, body.frame()).await {
            Ok(None) => return Ok((bytes, place)),
            Ok(Some(Ok(frame))) => bytes.extend_from_slice(&frame.into_data().unwrap_or_default()),
            Ok(Some(Err(error))) if error.is::<LengthLimitError>() => return Err(too_large.into()),
            Ok(Some(Err(error))) => return Err(ApiError::malformed(error)),
            Err(_) if patience < deadline && !is_in_the_way() => {}
            Err(_) => return Err(ServerError::BodyTooSlow.into()),
        }
        if place.is_none() && bytes.len() > SMALL_BODY_BYTES {
            let free = timeout_at(deadline, Arc::clone(places).acquire_owned()).await;
            place = Some(free.ok().and_then(Result::ok).ok_or(ServerError::Busy)?);
        }
    }
}
