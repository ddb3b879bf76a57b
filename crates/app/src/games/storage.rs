//! What an engine may keep beyond its own life.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use kumalak_togyz::BestemsheTable;

use super::TABLES_FOLDER;

#[derive(Debug, Default)]
pub(crate) struct Storage {
    /// Where files may be read and written.
    pub data_folder: Option<PathBuf>,
    pub shelf: Shelf,
    /// What a large table may take. Without this it comes out of a search's own memory.
    pub table_memory: Option<u64>,
}

impl Storage {
    pub(crate) fn bestemshe_table(&self) -> BestemsheTable {
        let mut table = self.shelf.get::<BestemsheTable>();
        if let Some(home) = &self.data_folder {
            table = table.in_folder(home.join(TABLES_FOLDER));
        }
        self.table_memory.into_iter().fold(table, BestemsheTable::with_memory)
    }
}

/// Finished tables in memory, each game's in a type of its own. A clone is the same shelf.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shelf(Arc<Mutex<HashMap<TypeId, Box<dyn Any + Send>>>>);

impl Shelf {
    /// A handle to the shelf's one `T`.
    pub(super) fn get<T: Any + Clone + Default + Send>(&self) -> T {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = all.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        kept.downcast_ref::<T>().expect("each type's entry holds that type").clone()
    }
}
