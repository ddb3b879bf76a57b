//! Everything that one request may ask for. `docs/limits.md` lists the same figures.

use std::time::Duration;

const MIB: usize = 1 << 20;

/// The body of a request that holds one game.
pub(super) const MAX_BODY_BYTES: usize = 256 * 1024;
/// A file of records from a guest.
pub(super) const MAX_GUEST_FILE_BYTES: usize = 8 * MIB;
/// A file of records from the machine's own user.
pub(super) const MAX_FILE_BYTES: usize = 64 * MIB;
/// A backup to restore: about 150,000 games.
pub(super) const MAX_BACKUP_BYTES: usize = 512 * MIB;
/// The text of a start.
pub(super) const MAX_POSITION_BYTES: usize = 4096;
/// The moves of one game.
pub(crate) const MAX_MOVES: usize = 2_000;
/// The text of all the positions of a game that a guest has reviewed. A review holds them thrice.
pub(super) const MAX_GUEST_REVIEW_BYTES: usize = 256 * 1024;
/// The games of a file, or of the library, in one answer.
pub(super) const MAX_LISTED_GAMES: usize = 500;
/// The puzzles in one answer or worksheet.
pub(super) const MAX_PUZZLES: usize = 60;
/// The moves whose effects are asked for at once.
pub(super) const MAX_EFFECTS: usize = 100;
/// The lines of one analysis.
pub(super) const MAX_LINES: usize = 100;

/// The time for the computer's move.
pub(super) const MAX_MOVE_TIME: Duration = Duration::from_secs(30);
/// The time for an analysis, a proof, a review or a search for puzzles.
pub const MAX_SEARCH_TIME: Duration = Duration::from_secs(300);
/// The largest heap in a table of nim-values.
pub const MAX_VALUES: u64 = 1_000_000;
