//! Refusals over HTTP.

use axum::Extension;
use axum::http::header::{ACCEPT, CONTENT_LENGTH, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Response};
use kumalak_app::api::{ApiError, Document};
use kumalak_app::words::Language;

/// The refusals that only a server has.
#[derive(Clone, Copy, Debug)]
pub(super) enum ServerError {
    ForeignHost,
    ForeignOrigin,
    NotFound,
    WrongMethod,
    BodyTooSlow,
    BodyTooLarge { limit: usize },
    Busy,
}

impl From<ServerError> for ApiError {
    fn from(error: ServerError) -> Self {
        use ServerError::*;
        let (status, error) = match error {
            ForeignHost => (StatusCode::FORBIDDEN, failure!("foreign-host")),
            ForeignOrigin => (StatusCode::FORBIDDEN, failure!("foreign-origin")),
            NotFound => return Self::no_such_address(),
            WrongMethod => return Self::wrong_method(),
            BodyTooSlow => (StatusCode::REQUEST_TIMEOUT, failure!("body-too-slow")),
            BodyTooLarge { limit } => return Self::too_large(limit),
            Busy => (StatusCode::SERVICE_UNAVAILABLE, failure!("server-busy")),
        };
        Self::new(status.as_u16(), error)
    }
}

pub(super) fn refuse(error: impl Into<ApiError>, lang: Language) -> Response {
    let error = error.into();
    let status = StatusCode::from_u16(error.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let retry = (status == StatusCode::SERVICE_UNAVAILABLE).then_some((RETRY_AFTER, "2"));
    let body = error.json(lang);
    (status, [(CONTENT_TYPE, "application/json")], AppendHeaders(retry), Extension(error), body)
        .into_response()
}

/// Whether a browser asks for a page to show. It sends no `Sec-Fetch-Dest` to a shared address.
pub(super) fn wants_page(headers: &HeaderMap) -> bool {
    headers.get(ACCEPT).is_some_and(|accept| accept.as_bytes().starts_with(b"text/html"))
}

/// Turns a refusal's JSON into a page, and leaves any other answer as it is.
pub(super) fn as_page(mut response: Response, lang: Language) -> Response {
    let Some(error) = response.extensions_mut().remove::<ApiError>() else { return response };
    let Document { content_type, headers, bytes } = error.page(lang, "");
    let (mut head, _) = response.into_parts();
    head.headers.remove(CONTENT_LENGTH);
    for (name, value) in [("content-type", content_type)].iter().chain(headers) {
        head.headers.insert(*name, HeaderValue::from_static(value));
    }
    Response::from_parts(head, bytes.into())
}
