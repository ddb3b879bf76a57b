//! Bestemshe's table, which is built only on request: its state, and building and verifying it.

use std::path::Path;

use kumalak_core::{Limits, Obstacle};
use kumalak_togyz::{BestemsheTable, BuildError, TableState};

use super::stored::State;
use crate::words::UserError;

pub(super) const NAME: &str = "bestemshe";

/// Reads all of it, so that a damaged one is never called stored.
pub(crate) fn state(table: &BestemsheTable) -> State {
    match table.state(&Limits::new(), true) {
        Ok(TableState::Whole) => State::Stored,
        Ok(TableState::Partial) => State::Partial,
        Ok(TableState::Missing) => State::Missing,
        Ok(_) => State::Damaged,
        Err(_) => State::Unreadable,
    }
}

/// The whole table in `folder`, if the memory of `limits` can hold it.
pub(super) fn whole(folder: &Path, limits: &Limits) -> Result<BestemsheTable, UserError> {
    let table = BestemsheTable::new().in_folder(folder).with_memory(u64::MAX);
    let needed = table.bytes(limits) / 7 * 8;
    match limits.memory().filter(|&limit| limit < needed) {
        Some(limit) => Err(lacks_memory(needed, limit)),
        None => Ok(table),
    }
}

/// Says whether it is stored whole or in part.
pub(super) fn verify(folder: &Path, limits: &Limits) -> Result<State, UserError> {
    let table = whole(folder, limits)?;
    match state(&table) {
        State::Missing => Err(wrong_input!("table-missing", name = NAME)),
        state @ (State::Stored | State::Partial) => {
            let is_right = table.verify(limits).map_err(|error| failure(&error, folder))?;
            if is_right { Ok(state) } else { Err(failure!("table-wrong", name = NAME)) }
        }
        _ => Err(failure!("table-damaged", name = NAME)),
    }
}

pub(crate) fn failure(error: &BuildError, folder: &Path) -> UserError {
    match *error {
        BuildError::File(ref error) => {
            UserError::cannot_write(&BestemsheTable::path(folder), error)
        }
        BuildError::Hindered(Obstacle::Memory { needed, limit }) => lacks_memory(needed, limit),
        _ => failure!("table-stopped"),
    }
}

fn lacks_memory(needed: u64, limit: u64) -> UserError {
    failure!("table-memory", needed_mib = needed.div_ceil(1 << 20), limit_mib = limit >> 20)
}
