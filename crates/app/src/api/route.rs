use super::answer::{Document, Search};
use super::call::{Call, Caller};
use super::error::ApiError;
use super::limits::{MAX_BACKUP_BYTES, MAX_BODY_BYTES};
use crate::hall::Feed;

/// One line of the table of routes.
pub struct Route {
    pub method: Method,
    /// One segment may be a name in braces, which stands for any.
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
    /// Replaying a game, for a millisecond or so.
    Quick,
    /// A step in a live game, for which a clock may be running.
    Live,
    /// Holding a whole record with all its positions.
    Record,
    /// Reading a file, which takes a turn in the queue for records between any two pauses.
    Reading,
    /// Looking into the library.
    Library,
    /// Changing the library, which may wait a minute for another program.
    Write,
    /// The computer's move, for which a player is waiting.
    Move,
    /// Analyses and proofs.
    Long,
    /// Reviews and the search for puzzles.
    Review,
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
    /// Checks the request, and gives the search that waits in the route's queue.
    Search(fn(&Call) -> Result<Search, ApiError>),
    /// Gives events as they happen, with no thread and no place among the searches.
    Feed(fn(&Call) -> Result<Feed, ApiError>),
}

impl Route {
    /// What `path` has in place of the braces, if it is this route's. It is empty if there are none.
    pub fn subject<'a>(&self, path: &'a str) -> Option<&'a str> {
        let Some((before, rest)) = self.path.split_once('{') else {
            return (path == self.path).then_some("");
        };
        let subject = path.strip_prefix(before)?.strip_suffix(rest.split_once('}')?.1)?;
        Some(subject).filter(|subject| !subject.is_empty() && !subject.contains('/'))
    }

    /// Refuses a caller who may not use this route, or else says how large a body they may send.
    pub fn admit(&self, caller: Caller) -> Result<usize, ApiError> {
        match (self.access, caller, self.body) {
            (Access::Owner, Caller::Guest, _) => Err(ApiError::owner_only()),
            (_, _, Body::Small) => Ok(MAX_BODY_BYTES),
            (_, _, Body::File) => Ok(caller.max_file_bytes()),
            (_, _, Body::Backup) => Ok(MAX_BACKUP_BYTES),
        }
    }

    /// Where a call waits for the route's handler. A long request keeps no ordinary move waiting.
    pub fn queue_for_handler(&self, call: &Call) -> Queue {
        const LONG_REQUEST_BYTES: usize = 8 * 1024;
        let is_long = call.query.len() + call.body.len() > LONG_REQUEST_BYTES;
        match self.queue {
            Queue::Review => Queue::Record,
            Queue::Quick | Queue::Live | Queue::Move | Queue::Long if is_long => Queue::Record,
            Queue::Move | Queue::Long => Queue::Quick,
            queue => queue,
        }
    }

    /// Where a search of this route waits. One that only looks its answer up waits for no long one.
    pub fn queue_for(&self, search: &Search) -> Queue {
        if search.memory() == 0 { Queue::Move } else { self.queue }
    }
}
