//! Where a library's file lies, and all that is done to it without SQLite.

use std::fs::File;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::migration::copy_to_file;
use super::schema::Schema;
use super::store::{SIDE_FILES, with_suffix};
use super::{Library, Result};
use crate::words::UserError;

pub(super) const FILE_NAME: &str = "library.sqlite";

pub(super) trait Place: Send + Sync {
    /// Opens the library, and makes it if there is none.
    fn open(&self, schema: Schema) -> Result<Library>;
    fn bytes(&self) -> Option<Vec<u8>>;
    /// Copies the library, with what waits in its log, to a [`free_name`].
    fn keep_copy(&self, label: &str) -> Result<PathBuf>;
    fn drop_copy(&self, copy: &Path);
    /// Moves the file to a [`free_name`].
    fn set_aside(&self, label: &str) -> Result<PathBuf>;
}

/// Such as `library.v1.sqlite` for the label `v1`, or else `library.v1-2.sqlite`.
pub(super) fn free_name(file: &Path, label: &str, exists: impl Fn(&Path) -> bool) -> PathBuf {
    let name = |attempt| match attempt {
        1 => file.with_extension(format!("{label}.sqlite")),
        _ => file.with_extension(format!("{label}-{attempt}.sqlite")),
    };
    (1..).map(name).find(|path| !exists(path)).expect("some name is free")
}

/// The data folder on a disk.
pub(super) struct Folder(pub(super) PathBuf);

impl Folder {
    pub(super) fn file(&self) -> PathBuf {
        self.0.join(FILE_NAME)
    }
}

impl Place for Folder {
    fn open(&self, schema: Schema) -> Result<Library> {
        Library::open_with(&self.0, schema)
    }

    fn bytes(&self) -> Option<Vec<u8>> {
        std::fs::read(self.file()).ok()
    }

    fn keep_copy(&self, label: &str) -> Result<PathBuf> {
        let file = self.file();
        let path = free_name(&file, label, Path::exists);
        let unwritable = |error| UserError::cannot_write(&path, &error);
        // The caller's lock gives it this name too. What a killed program left there is dropped.
        let part = tempfile::TempPath::try_from_path(file.with_extension("copying"))
            .map_err(unwritable)?;
        let handle = File::create(&part).map_err(unwritable)?;
        // SQLite copies nothing from a connection that is writing, as the caller's is.
        let source = Connection::open_with_flags(&file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        copy_to_file(&source, &part)?;
        handle
            .set_permissions(file.metadata().map_err(unwritable)?.permissions())
            .map_err(unwritable)?;
        handle.sync_all().map_err(unwritable)?;
        drop(handle);
        part.persist(&path).map_err(|failed| unwritable(failed.error))?;
        Ok(path)
    }

    fn drop_copy(&self, copy: &Path) {
        std::fs::remove_file(copy).ok();
    }

    fn set_aside(&self, label: &str) -> Result<PathBuf> {
        let file = self.file();
        let kept = free_name(&file, label, Path::exists);
        for suffix in SIDE_FILES.into_iter().chain([""]) {
            let (old, new) = (with_suffix(&file, suffix), with_suffix(&kept, suffix));
            if old.exists() {
                std::fs::rename(old, &new)
                    .map_err(|error| UserError::cannot_write(&new, &error))?;
            }
        }
        Ok(kept)
    }
}
