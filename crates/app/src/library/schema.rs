//! The versions of the library's tables, and the marks by which a file tells its own.

use rusqlite::Connection;

use super::Result;

/// "KMLK": tells our file from another program's.
const APPLICATION_ID: i64 = 0x4b4d_4c4b;

/// Turns one version of the tables into the next. It runs inside a transaction, with foreign keys
/// checked only at its end, so it may rebuild a table.
pub(super) type Migration = fn(&Connection) -> Result<()>;

/// `schema.sql` is version 1, and stays as it was released. A change is a new migration at the end
/// of this list, which new libraries go through too. `rescue.rs` knows each table by its columns.
pub(super) const SCHEMA: Schema =
    Schema { migrations: &[super::homework::add_table, super::club::add_tables] };

#[derive(Clone, Copy)]
pub(super) struct Schema {
    pub(super) migrations: &'static [Migration],
}

impl Schema {
    pub(super) fn version(self) -> usize {
        self.migrations.len() + 1
    }

    /// The version of a database: 0 if it is empty, and an error if this program must not use it.
    pub(super) fn version_of(self, connection: &Connection) -> Result<usize> {
        let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                     FROM pragma_application_id, pragma_user_version";
        let marks: (i64, i64, i64) = connection.query_row(query, [], |row| row.try_into())?;
        match marks {
            (0, 0, 0) => Ok(0),
            (APPLICATION_ID, found, _) if found > self.version() as i64 => {
                Err(failure!("library-newer", found = found, known = self.version()))
            }
            (APPLICATION_ID, found @ 1.., _) => Ok(found as usize),
            _ => Err(failure!("library-foreign")),
        }
    }

    /// Whether a file with this `application_id` and `user_version` is one that this program reads.
    pub(super) fn knows(self, (application, version): (i64, i64)) -> bool {
        application == APPLICATION_ID && version <= self.version() as i64
    }

    /// Raises the tables from `version` to the next. The caller holds the transaction.
    pub(super) fn step(self, connection: &Connection, version: usize) -> Result<()> {
        match version.checked_sub(1) {
            Some(index) => self.migrations[index](connection)?,
            None => {
                connection.execute_batch(include_str!("schema.sql"))?;
                connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            }
        }
        Ok(connection.pragma_update(None, "user_version", version as i64 + 1)?)
    }
}
