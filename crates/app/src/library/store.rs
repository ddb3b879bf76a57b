//! Opens the database, and words its faults.

use std::cell::{OnceCell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, Transaction, TransactionBehavior};

use super::Result;
use super::damage::Troubles;
use super::migration::{migrate, migrated_in_memory};
use super::pages::Pages;
use super::place::{FILE_NAME, Folder, Place};
use super::rescue::Rescue;
use super::schema::{SCHEMA, Schema};
use crate::words::UserError;

/// What SQLite adds to that name for the files that it keeps beside it.
pub(super) const SIDE_FILES: [&str; 3] = ["-wal", "-shm", "-journal"];
/// How long to wait for another program's write.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Library {
    pub(super) connection: Connection,
    schema: Schema,
    /// `None` if there is no file.
    pub(super) place: Option<Arc<dyn Place>>,
    /// Why it could be opened only to read.
    pub(super) unwritable: Option<UserError>,
    /// What is read instead of the file, once that has proved damaged.
    pub(super) rescue: OnceCell<Rescue>,
    pub(super) troubles: RefCell<Troubles>,
}

impl Library {
    /// The files that make up the library in a data folder, whether they exist or not.
    pub fn files(folder: &Path) -> Vec<PathBuf> {
        let path = folder.join(FILE_NAME);
        // SQLite follows a link, and keeps its other files where that leads.
        let path = path.canonicalize().unwrap_or(path);
        [""].into_iter().chain(SIDE_FILES).map(|suffix| with_suffix(&path, suffix)).collect()
    }

    /// Whether the library at `path` is open somewhere, or was not closed.
    pub fn has_log(path: &Path) -> bool {
        log_of(path).exists()
    }

    pub(super) fn new(connection: Connection, schema: Schema) -> Self {
        let (place, unwritable, rescue, troubles) = Default::default();
        Self { connection, schema, place, unwritable, rescue, troubles }
    }

    /// Opens the library in the data folder, and makes it if there is none. In a read-only folder
    /// or on a full disk it can still be read.
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        Self::open_at(Arc::new(Folder(folder.into())))
    }

    pub(super) fn open_at(place: Arc<dyn Place>) -> Result<Self> {
        let library = place.open(SCHEMA).or_else(|error| {
            match may_be_damage(&error).then(|| place.bytes()).flatten() {
                Some(bytes) => Self::salvaged(&bytes, error),
                None => Err(error),
            }
        })?;
        Ok(Self { place: Some(place), ..library })
    }

    /// The games in a file that SQLite cannot open, only to read. If it is not ours, `error` stands.
    pub(super) fn salvaged(bytes: &[u8], error: UserError) -> Result<Self> {
        let pages = Pages::new(bytes);
        if !may_be_damage(&error) || !pages.marks().is_none_or(|marks| SCHEMA.knows(marks)) {
            return Err(error);
        }
        let rescue = Rescue::of(&pages)?;
        if pages.marks().is_none() && rescue.saved == 0 {
            return Err(error);
        }
        let (rescue, unwritable) = (rescue.into(), Some(failure!("library-damaged")));
        Ok(Self { rescue, unwritable, ..Self::new(Connection::open_in_memory()?, SCHEMA) })
    }

    pub(super) fn open_with(folder: &Path, schema: Schema) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        std::fs::create_dir_all(folder).map_err(|error| UserError::cannot_write(folder, &error))?;
        let opened = match Self::open_to_write(&Folder(folder.into()), schema) {
            Err(error) if is_unwritable(&error) && is_complete(&path) => {
                Self::freeze(&path, schema, error)
            }
            opened => opened,
        };
        opened.map_err(|error| error.at(msg!("verbatim", text = path.display().to_string())))
    }

    /// As [`open`](Self::open), but a library that does not exist is empty and is not made.
    pub(crate) fn open_existing(folder: &Path) -> Result<Self> {
        if folder.join(FILE_NAME).try_exists().unwrap_or(true) {
            Self::open(folder)
        } else {
            Self::empty()
        }
    }

    pub(super) fn empty() -> Result<Self> {
        let connection = Connection::open_in_memory()?;
        migrate(&connection, SCHEMA, None)?;
        Ok(Self::new(connection, SCHEMA))
    }

    /// Does all of `work` or none of it.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if let Some(error) = &self.unwritable {
            return Err(error.clone());
        }
        // Taking the lock first lets SQLite wait for it; a reader that turns writer just fails.
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        // A newer program may have migrated the file since it was opened.
        self.schema.version_of(&transaction)?;
        let done = work(&transaction)?;
        transaction.commit()?;
        Ok(done)
    }

    fn open_to_write(folder: &Folder, schema: Schema) -> Result<Self> {
        let path = &folder.file();
        let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_URI);
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(PATIENCE)?;
        let has_log = !is_complete(path);
        // Reading would make a log as read-only as the file, and it would stay so.
        if !has_log && connection.is_readonly(MAIN_DB)? {
            return Err(failure!("library-read-only"));
        }
        // Until the file is known to be ours, even closing it must not write to it.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        let version = schema.version_of(&connection)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        // A new file has no log yet, and neither has the backup of a damaged one.
        if connection.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0))?
            != "wal"
        {
            start_log(&connection)?;
        }
        if version < schema.version() {
            migrate(&connection, schema, Some(folder))?;
        }
        connection.pragma_update(None, "foreign_keys", true)?;
        Ok(Self::new(connection, schema))
    }

    /// Opens the file as one that nobody changes, which needs no other file beside it.
    pub(super) fn freeze(path: &Path, schema: Schema, reason: UserError) -> Result<Self> {
        let connection = open_immutable(path)?;
        let connection = match schema.version_of(&connection)? {
            0 => return Err(reason),
            version if version < schema.version() => migrated_in_memory(&connection, schema)?,
            _ => connection,
        };
        Ok(Self { unwritable: Some(reason), ..Self::new(connection, schema) })
    }
}

pub(super) fn open_immutable(path: &Path) -> Result<Connection> {
    let escape = |byte: &u8| format!("%{byte:02x}");
    let name: String = path.as_os_str().as_encoded_bytes().iter().map(escape).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(format!("file:{name}?immutable=1"), flags)?)
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// With a write-ahead log, readers and a writer do not block each other.
fn start_log(connection: &Connection) -> Result<()> {
    // SQLite does not wait for the lock that the change of mode needs.
    let deadline = Instant::now() + PATIENCE;
    while let Err(error) = connection.pragma_update(None, "journal_mode", "wal") {
        let is_busy = error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy);
        if !is_busy || Instant::now() > deadline {
            return Err(error.into());
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}

/// Whether the file exists and no changes to it wait in a log.
pub(super) fn is_complete(path: &Path) -> bool {
    path.exists() && !log_of(path).metadata().is_ok_and(|log| log.len() > 0)
}

fn log_of(path: &Path) -> PathBuf {
    with_suffix(&path.canonicalize().unwrap_or_else(|_| path.into()), "-wal")
}

/// A file whose first page is damaged looks like another program's.
fn may_be_damage(error: &UserError) -> bool {
    ["library-foreign", "library-damaged"].contains(&error.code())
}

fn is_unwritable(error: &UserError) -> bool {
    ["library-read-only", "library-disk-full", "library-disk-failed", "cannot-write"]
        .contains(&error.code())
}

impl From<rusqlite::Error> for UserError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked) => failure!("library-busy"),
            Some(DiskFull) => failure!("library-disk-full"),
            Some(SystemIoFailure) => failure!("library-disk-failed"),
            Some(ReadOnly | CannotOpen | PermissionDenied) => failure!("library-read-only"),
            Some(NotADatabase) => failure!("library-foreign"),
            Some(DatabaseCorrupt) => failure!("library-damaged"),
            _ => failure!("library-failed", reason = error.to_string()),
        }
    }
}
