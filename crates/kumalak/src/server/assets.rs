//! The browser app's files, which are part of the binary.

use std::fmt::Write;

use axum::Extension;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use kumalak_app::words::Language;
use rust_embed::Embed;

use super::error::{ServerError, refuse};

#[derive(Embed)]
#[folder = "web"]
struct Web;

/// Serves a file. Any other address without an extension is a page, which the app draws.
pub(super) async fn serve(
    Extension(lang): Extension<Language>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let path = uri.path().trim_start_matches('/');
    let is_page = !path.rsplit('/').next().is_some_and(|name| name.contains('.'));
    let Some(file) = Web::get(if is_page { "index.html" } else { path }) else {
        return refuse(ServerError::NotFound, lang);
    };

    let mut tag = String::from('"');
    for byte in &file.metadata.sha256_hash()[..12] {
        let _ = write!(tag, "{byte:02x}");
    }
    tag.push('"');
    // The browser asks again each time, so that a new version shows at once.
    let caching = [(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache")];
    if headers.get(IF_NONE_MATCH).is_some_and(|known| known == &tag) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    (caching, [(CONTENT_TYPE, kind)], file.data).into_response()
}
