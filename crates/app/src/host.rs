use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use kumalak_togyz::BestemsheTable;

use crate::coach::{RecentReviews, ReviewsInMemory};
use crate::games::{AnyEngine, Shelf, Storage, TABLES_FOLDER};
use crate::library::{Library, Vault};
use crate::memory::MemoryBudget;
use crate::words::UserError;

/// What the application is given to run on. One lasts as long as its door.
///
/// It keeps finished tables, but no engine: that would escape the memory budget, and only a new one
/// repeats its answers.
pub struct Host {
    /// The folder of the user's data, which may not exist yet, or why there is none.
    pub data_folder: Result<PathBuf, UserError>,
    /// Holds the library in place of that folder.
    pub vault: Option<Arc<dyn Vault>>,
    pub threads: usize,
    /// What the searches of several callers share.
    pub memory: MemoryBudget,
    /// What Bestemshe's table may take beside that. Without this it comes out of each search's own.
    pub table_memory: Option<u64>,
    /// The clock, by which a game gets its date.
    pub now: fn() -> SystemTime,
    pub recent_reviews: Box<dyn RecentReviews>,
    shelf: Shelf,
}

impl Host {
    pub fn new(data_folder: Result<PathBuf, UserError>, threads: usize) -> Self {
        let (vault, memory, table_memory, shelf) = Default::default();
        let recent_reviews = Box::<ReviewsInMemory>::default();
        Self {
            data_folder,
            vault,
            threads,
            memory,
            table_memory,
            now: SystemTime::now,
            recent_reviews,
            shelf,
        }
    }

    /// The date in Greenwich, as a record writes it.
    pub(crate) fn today(&self) -> String {
        let now = humantime::format_rfc3339_seconds((self.now)()).to_string();
        now.split('T').next().unwrap_or_default().replace('-', ".")
    }

    /// A new engine for any game, with the user's stored tables.
    pub fn engine(&self) -> AnyEngine {
        AnyEngine::new(self.storage())
    }

    pub fn bestemshe_table(&self) -> BestemsheTable {
        self.storage().bestemshe_table()
    }

    fn storage(&self) -> Storage {
        let (data_folder, shelf) = (self.data_folder.clone().ok(), self.shelf.clone());
        Storage { data_folder, shelf, table_memory: self.table_memory }
    }

    /// The library to read or change. If there is none yet, it is empty and is not made.
    pub fn library(&self) -> Result<Library, UserError> {
        match &self.vault {
            Some(vault) => Library::open_existing_in(vault),
            None => Library::open_existing(self.folder()?),
        }
    }

    /// The library to add games to.
    pub fn lasting_library(&self) -> Result<Library, UserError> {
        match &self.vault {
            Some(vault) => Library::open_in(vault),
            None => Library::open(self.folder()?),
        }
    }

    /// The files that only the library itself may write.
    pub fn library_files(&self) -> Vec<PathBuf> {
        self.folder().map(Library::files).unwrap_or_default()
    }

    /// Where the stored exact answers are.
    pub fn tables_folder(&self) -> Result<PathBuf, UserError> {
        Ok(self.folder()?.join(TABLES_FOLDER))
    }

    pub(crate) fn folder(&self) -> Result<&Path, UserError> {
        self.data_folder.as_deref().map_err(Clone::clone)
    }
}
