//! What a club may ask for. `docs/limits.md` lists the same figures.

use std::time::Duration;

const HOUR: Duration = Duration::from_secs(3600);

pub const MAX_NAME_LETTERS: usize = 40;
pub const MAX_TITLE_LETTERS: usize = 80;

pub const MAX_INITIAL_TIME: Duration = HOUR.saturating_mul(24);
pub const MAX_INCREMENT: Duration = HOUR;
/// A game that reaches so many moves is drawn.
pub const MAX_MOVES: usize = crate::api::limits::MAX_MOVES;

/// Rooms whose game has not ended. A tournament's boards are not counted.
pub const MAX_ROOMS: usize = 400;
/// Of those, the ones made from one guest's address. A whole class may come from one.
pub const MAX_GUESTS_ROOMS: usize = 120;
/// Of those again, the ones that wait for an opponent.
pub const MAX_GUESTS_OPEN_SEATS: usize = 20;
/// Beyond these, the room that ended first is forgotten. Its game is in the library.
pub const MAX_ENDED_ROOMS: usize = 400;
/// How long a room lasts in which nothing happens and no clock runs, while the server is up.
pub const ROOM_LIFE: Duration = HOUR.saturating_mul(2);
/// The same for one that waits for an opponent.
pub const OPEN_SEAT_LIFE: Duration = HOUR.checked_div(2).unwrap();

/// Guests who watch a room or the wall, in all.
pub const MAX_WATCHERS: usize = 500;
pub const MAX_WATCHERS_OF_ROOM: usize = 200;
/// A player's own connections are not counted as watchers. Beyond these, the oldest is ended.
pub const MAX_FEEDS_OF_SEAT: usize = 3;

pub const MAX_PLAYERS: usize = 500;
pub const MAX_ROUND_ROBIN_PLAYERS: usize = 64;
pub const MAX_SWISS_ROUNDS: usize = 30;
