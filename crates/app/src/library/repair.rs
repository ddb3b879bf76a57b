//! Puts what can be read of a damaged library in its place, and keeps the old file beside it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::migration::copy_pages;
use super::rescue::{Rescue, Trace};
use super::{GameId, Library, Result};

const LABEL: &str = "damaged";

pub(super) struct Repair {
    pub(super) old_file: PathBuf,
    pub(super) lost: BTreeMap<GameId, Trace>,
}

impl Library {
    /// A sound library is returned as it is.
    pub(super) fn repaired(mut self) -> Result<(Self, Option<Repair>)> {
        let before = changes_by_others(&self.connection)?;
        self.check_pages()?;
        let (Some(Rescue { connection: rescued, lost, .. }), Some(place)) =
            (self.rescue.take(), self.place.clone())
        else {
            return Ok((self, None));
        };
        let old_file = match self.unwritable.take() {
            // SQLite cannot open the file, so no other program is using it.
            Some(error) if error.code() == "library-damaged" => {
                let old_file = place.set_aside(LABEL)?;
                self = Self::open_at(place)?;
                old_file
            }
            Some(error) => return Err(error),
            None => {
                let _lock =
                    Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
                if changes_by_others(&self.connection)? != before {
                    return Err(failure!("library-busy"));
                }
                place.keep_copy(LABEL)?
            }
        };
        // Through SQLite's locks, so that programs which have the library open see the new one.
        copy_pages(&rescued, &mut self.connection)?;
        Ok((self, Some(Repair { old_file, lost })))
    }
}

/// A number that changes whenever another connection writes.
fn changes_by_others(connection: &Connection) -> Result<i64> {
    Ok(connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
}
