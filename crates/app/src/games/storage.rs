//! What an engine may keep beyond its own life.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Debug, Default)]
pub(crate) struct Storage {
    /// Where files may be read and written.
    pub data_folder: Option<PathBuf>,
    pub shelf: Shelf,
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
