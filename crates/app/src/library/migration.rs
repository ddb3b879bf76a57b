//! Brings a library up to this program's version, and keeps a copy of it first.

use std::fs::File;
use std::path::{Path, PathBuf};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::Result;
use super::schema::Schema;
use crate::words::UserError;

/// Runs each migration that the database lacks, in a transaction of its own. `file` is where it
/// lies, unless it is in memory.
pub(super) fn migrate(connection: &Connection, schema: Schema, file: Option<&Path>) -> Result<()> {
    // Otherwise, rebuilding a table would delete the rows that refer to it.
    connection.pragma_update(None, "foreign_keys", false)?;
    let mut uncopied = file;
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
            uncopied.take().map(|file| keep_copy(file, &format!("v{version}"))).transpose()?;
        let done = schema.step(&transaction, version).and_then(|()| commit_if_whole(transaction));
        if let (Err(_), Some(copy)) = (&done, copy) {
            // The file is as it was, and each new try would leave one more copy.
            std::fs::remove_file(copy).ok();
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

/// Such as `library.v1.sqlite` for the label `v1`, or else `library.v1-2.sqlite`.
pub(super) fn free_name(file: &Path, label: &str) -> PathBuf {
    let name = |attempt| match attempt {
        1 => file.with_extension(format!("{label}.sqlite")),
        _ => file.with_extension(format!("{label}-{attempt}.sqlite")),
    };
    (1..).map(name).find(|path| !path.exists()).expect("some name is free")
}

/// Copies the library, with what waits in its log, to a [`free_name`].
pub(super) fn keep_copy(file: &Path, label: &str) -> Result<PathBuf> {
    let path = free_name(file, label);
    let unwritable = |error| UserError::cannot_write(&path, &error);
    // The caller's lock gives it this name too. What a killed program left there is dropped.
    let part =
        tempfile::TempPath::try_from_path(file.with_extension("copying")).map_err(unwritable)?;
    let handle = File::create(&part).map_err(unwritable)?;
    // SQLite copies nothing from a connection that is writing, as the caller's is.
    let source = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    copy_to_file(&source, &part)?;
    handle
        .set_permissions(file.metadata().map_err(unwritable)?.permissions())
        .map_err(unwritable)?;
    handle.sync_all().map_err(unwritable)?;
    drop(handle);
    part.persist(&path).map_err(|failed| unwritable(failed.error))?;
    Ok(path)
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
