//! Puts what can be read of a damaged library in its place, and keeps the old file beside it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::migration::{copy_pages, free_name, keep_copy};
use super::rescue::{Rescue, Trace};
use super::store::{SIDE_FILES, with_suffix};
use super::{GameId, Library, Result};
use crate::words::UserError;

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
        let (Some(Rescue { connection: rescued, lost, .. }), Some(path)) =
            (self.rescue.take(), self.path.clone())
        else {
            return Ok((self, None));
        };
        let old_file = match self.unwritable.take() {
            // SQLite cannot open the file, so no other program is using it.
            Some(error) if error.code() == "library-damaged" => {
                let old_file = set_aside(&path)?;
                self = Self::open(path.parent().unwrap_or(&path))?;
                old_file
            }
            Some(error) => return Err(error),
            None => {
                let _lock =
                    Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
                if changes_by_others(&self.connection)? != before {
                    return Err(failure!("library-busy"));
                }
                keep_copy(&path, LABEL)?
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

fn set_aside(path: &Path) -> Result<PathBuf> {
    let kept = free_name(path, LABEL);
    for suffix in SIDE_FILES.into_iter().chain([""]) {
        let (old, new) = (with_suffix(path, suffix), with_suffix(&kept, suffix));
        if old.exists() {
            std::fs::rename(old, &new).map_err(|error| UserError::cannot_write(&new, &error))?;
        }
    }
    Ok(kept)
}
