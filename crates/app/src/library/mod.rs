//! The user's own game collection: one SQLite file, which several programs may use at once.

mod backup;
mod club;
mod damage;
mod date;
mod edit;
mod explore;
mod export;
mod filter;
mod findings;
mod fingerprint;
mod homework;
mod import;
mod line;
mod migration;
mod pages;
mod place;
mod positions;
mod renaming;
mod repair;
mod rescue;
mod restore;
mod row;
mod schema;
mod search;
mod store;
#[cfg(test)]
mod tests;
mod vault;

pub(crate) use self::club::Ledger;
pub(crate) use self::damage::Troubles;
pub use self::date::{Period, check_tag as check_date};
pub use self::edit::Edited;
pub use self::explore::{Continuations, Exploration, Tally};
pub use self::filter::{Filter, find_position};
pub(crate) use self::findings::Stamped;
pub(crate) use self::homework::Paper;
pub use self::import::{Added, Imported, Notes};
pub use self::pages::MAGIC as FILE_MARK;
pub use self::renaming::{Merging, Renamed};
pub use self::restore::{Backup, Restored};
pub use self::search::Entry;
pub use self::store::Library;
pub use self::vault::Vault;

/// A game's number in the library. That of a removed game is never used again.
pub type GameId = i64;

type Result<T> = std::result::Result<T, crate::words::UserError>;
