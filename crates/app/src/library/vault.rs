//! The library in a browser, whose storage only SQLite and the door can reach.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::Connection;

use super::migration::{copy_pages, migrate};
use super::place::{FILE_NAME, Place, free_name};
use super::schema::Schema;
use super::{Library, Result};

/// Files by their bare names. One program has them at a time, and SQLite keeps no log in them.
pub trait Vault: Send + Sync {
    /// Whether the user's browser grants storage. It fails if the files cannot be reached now.
    fn is_granted(&self) -> Result<bool>;
    fn connect(&self, name: &str) -> Result<Connection>;
    fn has(&self, name: &str) -> Result<bool>;
    /// Only of a file that no connection has open.
    fn read(&self, name: &str) -> Result<Vec<u8>>;
    /// Makes a new file, whole or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<()>;
    fn remove(&self, name: &str) -> Result<()>;
}

impl Library {
    /// As [`open`](Self::open).
    pub(crate) fn open_in(vault: &Arc<dyn Vault>) -> Result<Self> {
        if !vault.is_granted()? {
            return Err(failure!("storage-refused"));
        }
        Self::open_at(Arc::new(Arc::clone(vault)))
    }

    /// As [`open_existing`](Self::open_existing).
    pub(crate) fn open_existing_in(vault: &Arc<dyn Vault>) -> Result<Self> {
        if vault.is_granted()? && vault.has(FILE_NAME)? {
            Self::open_in(vault)
        } else {
            Self::empty()
        }
    }
}

impl Place for Arc<dyn Vault> {
    fn open(&self, schema: Schema) -> Result<Library> {
        let connection = self.connect(FILE_NAME)?;
        if schema.version_of(&connection)? < schema.version() {
            migrate(&connection, schema, Some(self))?;
        }
        connection.pragma_update(None, "foreign_keys", true)?;
        Ok(Library::new(connection, schema))
    }

    fn bytes(&self) -> Option<Vec<u8>> {
        self.read(FILE_NAME).ok()
    }

    fn keep_copy(&self, label: &str) -> Result<PathBuf> {
        let copy = name_of_copy(&**self, label);
        // The caller has written nothing yet, so a second connection may read.
        let copied = copy_pages(&self.connect(FILE_NAME)?, &mut self.connect(&copy)?);
        copied.inspect_err(|_| self.drop_copy(copy.as_ref()))?;
        Ok(copy.into())
    }

    fn drop_copy(&self, copy: &Path) {
        self.remove(&copy.to_string_lossy()).ok();
    }

    fn set_aside(&self, label: &str) -> Result<PathBuf> {
        let copy = name_of_copy(&**self, label);
        self.write(&copy, &self.read(FILE_NAME)?)?;
        self.remove(FILE_NAME)?;
        Ok(copy.into())
    }
}

fn name_of_copy(vault: &dyn Vault, label: &str) -> String {
    let exists = |path: &Path| vault.has(&path.to_string_lossy()).unwrap_or(false);
    free_name(FILE_NAME.as_ref(), label, exists).display().to_string()
}
