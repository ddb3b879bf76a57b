//! A copy of the whole library, taken while others may be using it.

use std::path::Path;

use rusqlite::{Connection, MAIN_DB};

use super::migration::{copy_in_memory, copy_to_file};
use super::{Filter, Library, Result};

impl Library {
    /// Fills the empty file at `path`, and counts the games. Of a damaged library it takes all that
    /// can be read; [`troubles`](Self::troubles) names the rest.
    pub fn back_up_to(&self, path: &Path) -> Result<u32> {
        Ok(self.back_up(|source| copy_to_file(source, path))?.0)
    }

    /// As [`back_up_to`](Self::back_up_to), with the file's bytes.
    pub fn back_up_in_memory(&self) -> Result<(u32, Vec<u8>)> {
        self.back_up(|source| Ok(copy_in_memory(source)?.serialize(MAIN_DB)?.to_vec()))
    }

    /// Looks at every page and reads the games, so that [`troubles`](Self::troubles) is complete.
    pub fn check(&self, filter: &Filter) -> Result<()> {
        self.check_pages()?;
        self.for_each_record(filter, |_, _| Ok(()))
    }

    fn back_up<T>(&self, copy: impl FnOnce(&Connection) -> Result<T>) -> Result<(u32, T)> {
        if self.place.is_none() {
            return Err(failure!("library-nothing-to-back-up"));
        }
        // What is checked and counted is then what is copied.
        let _snapshot = self.connection.unchecked_transaction()?;
        let all = Filter::default();
        self.check(&all)?;
        let games = self.count(&all)?;
        Ok((games, copy(self.readable())?))
    }
}
