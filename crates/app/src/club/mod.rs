//! A club's live games and tournaments, as plain state machines. Nothing here reads a clock, a file
//! or a socket: `hall` and `api` do that.

mod clock;
pub mod limits;
mod name;
pub mod papers;
mod pasted;
mod room;
mod secret;
mod terms;
pub mod tournament;

pub use self::clock::TimeControl;
pub use self::name::Name;
pub use self::pasted::pasted_names;
pub use self::room::{Fixture, Room, RoomHeading, RoomView, Stage, StoredRoom};
pub use self::secret::{Secret, short_code};
pub use self::terms::Terms;

type Result<T> = std::result::Result<T, crate::words::UserError>;
