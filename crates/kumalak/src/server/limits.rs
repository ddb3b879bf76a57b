//! What the server allows its connections and their work. `docs/limits.md` lists the same figures.

use std::time::Duration;

/// The open connections of the machine's own user, and again of all guests together. Both fit the
/// 1,024 files that a program may usually have open.
pub(super) const MAX_CONNECTIONS: usize = 400;
/// A request's address and headers.
pub(super) const MAX_HEAD_BYTES: usize = 128 * 1024;
/// The wait for those, on a new connection or between requests.
pub(super) const MAX_HEAD_TIME: Duration = Duration::from_secs(30);
/// The wait for a body to arrive.
pub(super) const MAX_BODY_TIME: Duration = Duration::from_secs(30);

/// The jobs that need no search, at once. Others wait their turn.
pub(super) const MAX_QUICK_JOBS: usize = 16;
/// The computer's moves being searched at once.
pub(super) const MAX_MOVE_SEARCHES: usize = 64;
/// Analyses, proofs and reviews at once.
pub(super) const MAX_LONG_SEARCHES: usize = 8;
/// How many of those the guests may hold, so that a class cannot shut out its teacher.
pub(super) const MAX_GUEST_LONG_SEARCHES: usize = 6;
/// The wait for a free place. It lets a page's stopped search end before its next is refused.
pub(super) const MAX_SEARCH_WAIT: Duration = Duration::from_millis(500);
