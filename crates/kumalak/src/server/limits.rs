//! What the server allows its connections and their work. `docs/limits.md` lists the same figures.

use std::time::Duration;

/// The open connections of the machine's own user, and again of all guests together: two for each
/// player of the largest tournament, and the watchers.
pub(super) const MAX_CONNECTIONS: usize = 1_600;
/// The open files that are left for all else, where the system allows too few for both.
pub(super) const SPARE_FILES: usize = 224;
/// A request's address and headers.
pub(super) const MAX_HEAD_BYTES: usize = 128 * 1024;
/// The wait for those, on a new connection or between requests.
pub(super) const MAX_HEAD_TIME: Duration = Duration::from_secs(30);
/// The wait for a body to arrive.
pub(super) const MAX_BODY_TIME: Duration = Duration::from_secs(30);
/// A body of up to this size needs no place, so no other upload can keep it waiting.
pub(super) const SMALL_BODY_BYTES: usize = 256 * 1024;
/// The silence after which a larger one gives up its place, if no other is free.
pub(super) const MAX_BODY_SILENCE: Duration = Duration::from_secs(3);
/// The answers that guests have yet to fetch, together.
pub(super) const MAX_UNSENT_BYTES: usize = 64 << 20;

/// How many jobs that need no search may run at once. Others wait their turn.
pub(super) struct JobLimits {
    pub quick: usize,
    /// One record may take some hundred megabytes.
    pub records: usize,
    pub readings: usize,
    pub large_bodies: usize,
}

pub(super) const OWNERS_JOBS: JobLimits =
    JobLimits { quick: 8, records: 2, readings: 8, large_bodies: 8 };
pub(super) const GUESTS_JOBS: JobLimits =
    JobLimits { quick: 8, records: 2, readings: 16, large_bodies: 2 };
/// Steps in live games at once. Only one has the rooms at a time.
pub(super) const MAX_LIVE_STEPS: usize = 4;
/// Looks into the library at once.
pub(super) const MAX_LIBRARY_READS: usize = 8;
/// Changes to the library at once. It lets only one write anyway.
pub(super) const MAX_WRITES: usize = 2;

/// The computer's moves being searched at once: for the owner, and again for all guests.
pub(super) const MAX_MOVE_SEARCHES: usize = 64;
/// Analyses and proofs, likewise.
pub(super) const MAX_LONG_SEARCHES: usize = 64;
/// Reviews and searches for puzzles, likewise.
pub(super) const MAX_REVIEWS: usize = 40;
/// The wait for a stopped search to leave its place.
pub(super) const MAX_SEARCH_WAIT: Duration = Duration::from_secs(5);
