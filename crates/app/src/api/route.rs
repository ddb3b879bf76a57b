use super::answer::{Document, Search};
use super::call::{Call, Caller};
use super::error::ApiError;
use super::limits::{MAX_BACKUP_BYTES, MAX_BODY_BYTES};

/// One line of the table of routes.
pub struct Route {
    pub method: Method,
    pub path: &'static str,
    pub access: Access,
    pub queue: Queue,
    pub body: Body,
    pub handler: Handler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Get,
    Post,
    Put,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Everyone,
    Owner,
}

/// What work waits for. Each kind has places of its own, so that none keeps another waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    /// It needs no game and no library, and never waits.
    Instant,
    /// Replaying games and using the library, for some milliseconds.
    Quick,
    /// The computer's move, for which a player is waiting.
    Move,
    /// Analyses, proofs and reviews.
    Long,
}

/// What a request may carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    /// One game at most.
    Small,
    /// A file of records.
    File,
    /// A whole library.
    Backup,
}

#[derive(Clone, Copy)]
pub enum Handler {
    /// Answers at one go.
    Document(fn(&Call) -> Result<Document, ApiError>),
    /// Checks the request, which is quick work, and gives the search that waits in the route's queue.
    Search(fn(&Call) -> Result<Search, ApiError>),
}

impl Route {
    /// Refuses a caller who may not use this route, or else says how large a body they may send.
    pub fn admit(&self, caller: Caller) -> Result<usize, ApiError> {
        match (self.access, caller, self.body) {
            (Access::Owner, Caller::Guest, _) => Err(ApiError::owner_only()),
            (_, _, Body::Small) => Ok(MAX_BODY_BYTES),
            (_, _, Body::File) => Ok(caller.max_file_bytes()),
            (_, _, Body::Backup) => Ok(MAX_BACKUP_BYTES),
        }
    }

    /// Where a search of this route waits. One that only looks its answer up waits for no long one.
    pub fn queue_for(&self, search: &Search) -> Queue {
        if search.memory() == 0 { Queue::Move } else { self.queue }
    }
}
