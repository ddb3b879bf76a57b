//! Puts the application's routes and the page's files at their addresses.

use std::sync::Arc;

use axum::extract::Request;
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodFilter, any, get, on};
use axum::{Extension, Router};
use kumalak_app::api::{self, Method, ROUTES};

use super::dispatch::Dispatcher;
use super::error::{ServerError, refuse};
use super::guard::Ends;
use super::share::SharedAddress;
use super::{assets, guard};

pub(super) fn new(dispatcher: &Arc<Dispatcher>, shared: &Arc<SharedAddress>) -> Router {
    let mut router = Router::new();
    for route in ROUTES {
        let method = match route.method {
            Method::Get => MethodFilter::GET,
            Method::Post => MethodFilter::POST,
            Method::Put => MethodFilter::PUT,
        };
        let dispatcher = Arc::clone(dispatcher);
        let handler = move |Extension(caller),
                            Extension(ends),
                            Extension(lang),
                            request: Request| async move {
            let Ends { peer, .. } = ends;
            let answer = dispatcher.answer(route, (caller, peer), lang, request).await;
            answer.unwrap_or_else(|error| refuse(error, lang))
        };
        router = router.route(&format!("{}{}", api::ROOT, route.path), on(method, handler));
    }
    router
        .route("/api/{*unknown}", any(async |Extension(lang)| refuse(ServerError::NotFound, lang)))
        .route("/", get(assets::serve))
        .route("/{*path}", get(assets::serve))
        .method_not_allowed_fallback(async |Extension(lang)| refuse(ServerError::WrongMethod, lang))
        .layer(from_fn_with_state(Arc::clone(shared), guard::check))
}
