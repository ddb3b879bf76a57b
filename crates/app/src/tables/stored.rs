//! The stored tables of exact answers: their state, and building and verifying them.

use std::path::{Path, PathBuf};

use kumalak_core::Limits;
use kumalak_takeaway::tactix::{self, TableError};
use kumalak_togyz::BestemsheTable;
use serde::Serialize;

use super::bestemshe;
use crate::Host;
use crate::games::Description;
use crate::words::{Message, UserError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    TacTix(tactix::Table),
    Bestemshe,
}

impl Table {
    pub fn all() -> impl Iterator<Item = Self> {
        tactix::Table::all().map(Self::TacTix).chain([Self::Bestemshe])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::TacTix(table) => table.name(),
            Self::Bestemshe => bestemshe::NAME,
        }
    }

    pub fn is_shipped(self) -> bool {
        matches!(self, Self::TacTix(table) if table.is_shipped())
    }

    pub fn file_bytes(self) -> u64 {
        match self {
            Self::TacTix(table) => table.file_bytes(),
            Self::Bestemshe => BestemsheTable::new().bytes(&Limits::new()),
        }
    }

    pub fn path(self, folder: &Path) -> PathBuf {
        match self {
            Self::TacTix(table) => table.path(folder),
            Self::Bestemshe => BestemsheTable::path(folder),
        }
    }
}

#[derive(Clone, Copy, Serialize, strum::IntoStaticStr, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TableState"))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Shipped,
    Stored,
    Partial,
    Missing,
    Damaged,
    Unreadable,
}

impl State {
    pub fn of(table: Table, folder: &Path) -> Self {
        let Table::TacTix(table) = table else {
            return bestemshe::state(&BestemsheTable::new().in_folder(folder));
        };
        match table.check(folder) {
            Ok(()) if table.is_shipped() => Self::Shipped,
            Ok(()) => Self::Stored,
            Err(TableError::Missing { .. }) => Self::Missing,
            Err(TableError::Damaged { .. }) => Self::Damaged,
            Err(_) => Self::Unreadable,
        }
    }

    pub fn message(self, table: Table) -> Message {
        match (self, table) {
            (Self::Missing, Table::Bestemshe) => msg!("tables-on-request"),
            _ => Message::new(format!("tables-{}", <&str>::from(self))),
        }
    }
}

/// What to add to a proof that has run out of time, if it may have been building a table.
pub fn unfinished(host: &Host, game: &Description) -> Option<Message> {
    let is_partial = || matches!(bestemshe::state(&host.bestemshe_table()), State::Partial);
    (game.has_table && is_partial()).then(|| msg!("tables-unfinished"))
}

/// What became of one table.
pub struct Report {
    /// A word for scripts.
    pub result: &'static str,
    pub sentence: Message,
}

/// Computes a table: Bestemshe's from its last sound layer, the others from nothing. One that ships
/// is compared with the program's own.
pub fn build(table: Table, folder: &Path, limits: &Limits) -> Result<Report, UserError> {
    let (name, path) = (table.name(), table.path(folder).display().to_string());
    match table {
        Table::TacTix(table) => {
            table.build(folder, limits).map_err(|error| UserError::from_library(&error))?;
        }
        Table::Bestemshe => {
            let built = bestemshe::whole(folder, limits)?.build(limits);
            built.map_err(|error| bestemshe::failure(&error, folder))?;
        }
    }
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
    let verified = match table {
        Table::TacTix(it) => it
            .verify(folder, limits)
            .map(|()| State::Stored)
            .map_err(|why| UserError::from_library(&why)),
        Table::Bestemshe => bestemshe::verify(folder, limits),
    };
    match verified {
        Ok(State::Partial) => {
            Ok(Report { result: "correct", sentence: msg!("tables-verified-in-part", name = name) })
        }
        Ok(_) => Ok(Report { result: "correct", sentence: msg!("tables-verified", name = name) }),
        Err(error) if error.code() == "table-missing" && !is_required => {
            Ok(Report { result: "missing", sentence: msg!("tables-skipped", name = name) })
        }
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::words::tests::{assert_errors_are_worded, assert_worded};

    #[test]
    fn every_error_and_state_has_its_words() {
        assert_errors_are_worded(tactix::Error::VARIANTS);
        assert_errors_are_worded(TableError::VARIANTS);
        assert_worded("tables-", State::VARIANTS);
    }
}
