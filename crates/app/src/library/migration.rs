//! Brings a library up to this program's version, and keeps a copy of it first.

use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::Result;
use super::place::Place;
use super::schema::Schema;

/// Runs each migration that the database lacks, in a transaction of its own. `place` is where it
/// lies, unless it is in memory.
pub(super) fn migrate(
    connection: &Connection,
    schema: Schema,
    place: Option<&dyn Place>,
) -> Result<()> {
    // Otherwise, rebuilding a table would delete the rows that refer to it.
    connection.pragma_update(None, "foreign_keys", false)?;
    let mut uncopied = place;
    loop {
        let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
        // Read under the lock: another program may have been quicker.
        let version = schema.version_of(&transaction)?;
        if version == schema.version() {
            return Ok(());
        }
        if version == 0 {
            // There is nothing to copy, and no other program should see it half made.
            (0..schema.version()).try_for_each(|version| schema.step(&transaction, version))?;
            return Ok(transaction.commit()?);
        }
        let copy =
            uncopied.take().map(|place| place.keep_copy(&format!("v{version}"))).transpose()?;
        let done = schema.step(&transaction, version).and_then(|()| commit_if_whole(transaction));
        if let (Err(_), Some(place), Some(copy)) = (&done, place, copy) {
            // The file is as it was, and each new try would leave one more copy.
            place.drop_copy(&copy);
        }
        done?;
    }
}

/// The database in memory, at this program's version, for a file that cannot be written.
pub(super) fn migrated_in_memory(source: &Connection, schema: Schema) -> Result<Connection> {
    let copy = copy_in_memory(source)?;
    migrate(&copy, schema, None)?;
    Ok(copy)
}

fn commit_if_whole(transaction: Transaction) -> Result<()> {
    if transaction.prepare("PRAGMA foreign_key_check")?.exists([])? {
        return Err(failure!("library-damaged"));
    }
    Ok(transaction.commit()?)
}

pub(super) fn copy_in_memory(source: &Connection) -> Result<Connection> {
    let mut copy = Connection::open_in_memory()?;
    copy_pages(source, &mut copy)?;
    Ok(copy)
}

/// Fills an empty file, and makes no other beside it.
pub(super) fn copy_to_file(source: &Connection, file: &Path) -> Result<()> {
    let mut copy = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    copy.pragma_update(None, "journal_mode", "off")?;
    copy_pages(source, &mut copy)
}

pub(super) fn copy_pages(source: &Connection, copy: &mut Connection) -> Result<()> {
    match Backup::new(source, copy)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(failure!("library-busy")),
    }
}

#[cfg(test)]
mod tests;
