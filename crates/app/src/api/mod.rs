//! The API that `docs/http-api.md` describes, with no network in it.
//!
//! A door finds a request's [`Route`] in [`ROUTES`], admits the caller, waits in the route's
//! [`Queue`], and passes a [`Call`] to its [`Handler`].

mod answer;
mod call;
mod club;
mod coach;
mod error;
pub mod limits;
mod play;
mod route;
mod routes;
mod search;
mod setup;
mod share;
mod table;
#[cfg(test)]
mod tests;
mod training;
#[cfg(test)]
mod typescript;
mod values;

pub use self::answer::{Document, Event, Search};
pub use self::call::{Call, Caller, Sharing};
pub use self::error::ApiError;
pub use self::route::{Access, Body, Handler, Method, Queue, Route};
pub use self::routes::{ROUTES, find_route};

/// What stands before each route's path.
pub const ROOT: &str = "/api/v1";
