//! What every request passes through: who may ask, and the headers of every answer.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::http::header::{ACCEPT_LANGUAGE, CACHE_CONTROL, CONNECTION, FORWARDED, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use kumalak_app::api::{self, ApiError, Caller};
use kumalak_app::words::Language;

use super::error::{ServerError, as_page, refuse, wants_page};
use super::listen::is_localhost;
use super::share::SharedAddress;

/// Set on every answer, unless its route has set the same header.
const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

/// The two ends of a connection.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    local: Option<IpAddr>,
    pub peer: IpAddr,
}

impl Ends {
    pub(super) fn new(local: Option<SocketAddr>, peer: SocketAddr) -> Self {
        let ip = |address: SocketAddr| address.ip().to_canonical();
        Self { local: local.map(ip), peer: ip(peer) }
    }

    pub(super) fn are_on_this_machine(self) -> bool {
        self.local.is_some_and(is_localhost) && self.peer.is_loopback()
    }
}

pub(super) async fn check(
    State(shared): State<Arc<SharedAddress>>,
    Extension(ends): Extension<Ends>,
    mut request: Request,
    next: Next,
) -> Response {
    let lang = language(&request);
    let has_body = !request.body().is_end_stream();
    let is_for_a_person = wants_page(request.headers());
    let mut response = match admit(&shared, ends, &request) {
        Ok(caller) => {
            request.extensions_mut().insert(caller);
            request.extensions_mut().insert(lang);
            next.run(request).await
        }
        Err(error) => refuse(error, lang),
    };
    if is_for_a_person {
        response = as_page(response, lang);
    }
    // A body that is left unread ends the connection, and the client must know not to use it again.
    if has_body && !response.status().is_success() {
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    }
    let headers = response.headers_mut();
    for (name, value) in HEADERS {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// `?lang=`, else the first language of `Accept-Language` that we speak, else English.
fn language(request: &Request) -> Language {
    let query = request.uri().query().unwrap_or("");
    let asked = query.split('&').filter_map(|pair| pair.strip_prefix("lang="));
    let accepted = text(request.headers(), ACCEPT_LANGUAGE.as_str()).unwrap_or("");
    asked.chain(accepted.split(',')).find_map(Language::from_tag).unwrap_or_default()
}

fn admit(shared: &SharedAddress, ends: Ends, request: &Request) -> Result<Caller, ApiError> {
    let headers = request.headers();
    let host = text(headers, HOST.as_str()).ok_or(ServerError::ForeignHost)?;
    let name = host_name(host).ok_or(ServerError::ForeignHost)?;
    let ip = name.parse::<IpAddr>().ok();
    let names_localhost = name == "localhost" || ip.is_some_and(is_localhost);
    // Any other name may be a web site's, pointed at this machine to get round the browser's rules.
    if !(names_localhost || (ip.is_some() && ip == ends.local) || shared.is_named(&name)) {
        return Err(ServerError::ForeignHost.into());
    }

    let is_own = |origin: &HeaderValue| {
        origin.as_bytes().eq_ignore_ascii_case(format!("http://{host}").as_bytes())
    };
    // A picture or a script on another site sends no `Origin`, but a link from there is welcome.
    let embedded = request.uri().path().starts_with(api::ROOT)
        && matches!(text(headers, "sec-fetch-site"), Some("cross-site" | "same-site"));
    if embedded || !headers.get_all(ORIGIN).iter().all(is_own) {
        return Err(ServerError::ForeignOrigin.into());
    }

    let proxied = headers.contains_key(FORWARDED) || headers.contains_key("x-forwarded-for");
    if ends.are_on_this_machine() && names_localhost && !proxied {
        Ok(Caller::Owner)
    } else if shared.is_open() {
        Ok(Caller::Guest)
    } else {
        Err(ApiError::not_shared())
    }
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// A `Host` header without its port and brackets, in lower case.
fn host_name(host: &str) -> Option<String> {
    let authority = host.parse::<Authority>().ok().filter(|_| !host.contains('@'))?;
    Some(authority.host().trim_matches(['[', ']']).to_ascii_lowercase())
}
