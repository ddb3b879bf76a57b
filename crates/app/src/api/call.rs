//! One request: who sent it, what it says, and what of the host they may use.

use std::net::IpAddr;
use std::sync::Arc;

use kumalak_core::StopSignal;
use serde::de::DeserializeOwned;

use super::error::ApiError;
use super::limits::{MAX_FILE_BYTES, MAX_GUEST_FILE_BYTES};
use crate::Host;
use crate::hall::Hall;
use crate::library::Library;
use crate::words::{Language, Localiser, UserError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    /// The machine's own user.
    Owner,
    /// Anyone who came by the shared address.
    Guest,
}

/// The door's way to let guests in.
pub trait Sharing: Send + Sync {
    /// Where guests reach the app now, with no slash at the end.
    fn url(&self) -> Option<String>;
    /// Whether it cannot be switched off.
    fn is_always_on(&self) -> bool;
    fn switch(&self, on: bool) -> Result<(), UserError>;
}

pub struct Call {
    pub host: Arc<Host>,
    pub sharing: Arc<dyn Sharing>,
    /// Only a server has live games.
    pub hall: Option<Arc<Hall>>,
    pub caller: Caller,
    pub from: IpAddr,
    pub lang: Language,
    /// What stands in the address for the `{…}` of the route's path.
    pub subject: String,
    /// The address after its `?`.
    pub query: String,
    pub body: Vec<u8>,
    /// Given when the caller has left, or the work must give way to another's.
    pub stop: StopSignal,
    /// Called between the steps of a long answer, so that the door can let other work have a turn.
    pub pause: Box<dyn Fn() + Send + Sync>,
}

impl Caller {
    pub(super) fn max_file_bytes(self) -> usize {
        match self {
            Self::Owner => MAX_FILE_BYTES,
            Self::Guest => MAX_GUEST_FILE_BYTES,
        }
    }
}

impl Call {
    pub(super) fn words(&self) -> Localiser {
        self.lang.localiser()
    }

    pub(super) fn params<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        let pairs =
            serde_urlencoded::Deserializer::new(form_urlencoded::parse(self.query.as_bytes()));
        serde_path_to_error::deserialize(pairs).map_err(|error| {
            ApiError::malformed(format!("Failed to deserialize query string: {error}"))
        })
    }

    /// The body as JSON, whatever type the request gives it.
    pub(super) fn sent<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        serde_json::from_slice(&self.body).map_err(ApiError::malformed)
    }

    /// `steps`, with a pause before each, until the call is stopped.
    pub(super) fn paced<I: Iterator>(&self, mut steps: I) -> impl Iterator<Item = I::Item> {
        std::iter::from_fn(move || {
            (self.pause)();
            if self.stop.is_stopped() { None } else { steps.next() }
        })
    }

    pub(super) fn hall(&self) -> Result<&Hall, ApiError> {
        self.hall.as_deref().ok_or_else(|| ApiError::new(501, failure!("needs-program")))
    }

    /// The library to read or change. If there is none yet, it is empty and is not made.
    pub(super) fn library(&self) -> Result<Library, ApiError> {
        Ok(self.own_host()?.library()?)
    }

    /// The library to add games to.
    pub(super) fn lasting_library(&self) -> Result<Library, ApiError> {
        Ok(self.own_host()?.lasting_library()?)
    }

    /// Every way to the library's games leads through here, since routes for everyone may name one.
    /// Only homework that is handed in, rooms and tournaments go round it.
    fn own_host(&self) -> Result<&Host, ApiError> {
        match self.caller {
            Caller::Owner => Ok(&self.host),
            Caller::Guest => Err(ApiError::owner_only()),
        }
    }
}
