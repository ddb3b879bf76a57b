//! The stored tables of exact answers: their state, and building and verifying them.

use std::path::Path;

use kumalak_core::Limits;
pub use kumalak_takeaway::tactix::Table;
use kumalak_takeaway::tactix::TableError;
use serde::Serialize;

use crate::words::{Message, UserError};

#[derive(Clone, Copy, Serialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Shipped,
    Stored,
    Missing,
    Damaged,
    Unreadable,
}

impl State {
    pub fn of(table: Table, folder: &Path) -> Self {
        match table.check(folder) {
            Ok(()) if table.is_shipped() => Self::Shipped,
            Ok(()) => Self::Stored,
            Err(TableError::Missing { .. }) => Self::Missing,
            Err(TableError::Damaged { .. }) => Self::Damaged,
            Err(_) => Self::Unreadable,
        }
    }

    pub fn message(self) -> Message {
        Message::new(format!("tables-{}", <&str>::from(self)))
    }
}

/// What became of one table.
pub struct Report {
    /// A word for scripts.
    pub result: &'static str,
    pub sentence: Message,
}

/// Computes a table from nothing. One that ships is compared with the program's own.
pub fn build(table: Table, folder: &Path, limits: &Limits) -> Result<Report, UserError> {
    let (name, path) = (table.name(), table.path(folder).display().to_string());
    table.build(folder, limits).map_err(|error| UserError::from_library(&error))?;
    let sentence = match table.is_shipped() {
        true => msg!("tables-built-same", name = name, path = path),
        false => msg!("tables-built", name = name, path = path),
    };
    Ok(Report { result: "built", sentence })
}

/// Checks a table against its checksum and a new search. A missing one fails if it `is_required`.
pub fn verify(
    table: Table,
    folder: &Path,
    limits: &Limits,
    is_required: bool,
) -> Result<Report, UserError> {
    let name = table.name();
    match table.verify(folder, limits) {
        Ok(()) => Ok(Report { result: "correct", sentence: msg!("tables-verified", name = name) }),
        Err(TableError::Missing { .. }) if !is_required => {
            Ok(Report { result: "missing", sentence: msg!("tables-skipped", name = name) })
        }
        Err(error) => Err(UserError::from_library(&error)),
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::words::tests::{assert_errors_are_worded, assert_worded};

    #[test]
    fn every_error_and_state_has_its_words() {
        assert_errors_are_worded(kumalak_takeaway::tactix::Error::VARIANTS);
        assert_errors_are_worded(TableError::VARIANTS);
        assert_worded("tables-", State::VARIANTS);
    }
}
