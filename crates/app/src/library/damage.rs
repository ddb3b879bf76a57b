//! Going on past a game that cannot be read, or a damaged page, and keeping count of what is missed.

use std::collections::BTreeMap;

use rusqlite::{Connection, MAIN_DB};

use super::migration::copy_in_memory;
use super::pages::Pages;
use super::rescue::Rescue;
use super::{GameId, Library, Result};
use crate::words::UserError;

/// What has gone wrong since the library was opened, without stopping the work.
#[derive(Default)]
pub(crate) struct Troubles {
    games: BTreeMap<GameId, UserError>,
    removed: Vec<GameId>,
}

impl Library {
    /// Why the answers so far may lack something: damage to the file, and each game passed over.
    pub fn troubles(&self) -> Vec<UserError> {
        let mut games = self.troubles.borrow().games.clone();
        let lost = self.rescue.get().into_iter().flat_map(|rescue| &rescue.lost);
        games.extend(lost.map(|(&id, trace)| (id, trace.error(id))));
        let damage = self.rescue.get().map(|_| failure!("library-rescued"));
        let cut_off = self.rescue.get().and_then(|rescue| rescue.cut_off.clone());
        damage.into_iter().chain(games.into_values()).chain(cut_off).collect()
    }

    /// The games that were passed over because another program had removed them.
    pub fn removed_meanwhile(&self) -> Vec<GameId> {
        self.troubles.borrow().removed.clone()
    }

    /// Closes the library in the middle of a job.
    pub(crate) fn into_troubles(self) -> Troubles {
        self.troubles.into_inner()
    }

    /// Goes on with that job.
    pub(crate) fn with_troubles(self, troubles: Troubles) -> Self {
        self.troubles.replace(troubles);
        self
    }

    pub(crate) fn has_passed_over(&self, id: GameId) -> bool {
        self.troubles.borrow().games.contains_key(&id)
    }

    /// `None` if what failed concerns this game alone, so that the work can go on with the next.
    pub(crate) fn or_pass_over<T>(&self, id: GameId, result: Result<T>) -> Result<Option<T>> {
        let error = match result {
            Ok(value) => return Ok(Some(value)),
            Err(error) => error,
        };
        let mut troubles = self.troubles.borrow_mut();
        let error = match error.code() {
            "library-no-game" => {
                troubles.removed.push(id);
                return Ok(None);
            }
            "library-damaged" => error.at(msg!("library-place-game", id = id)),
            "library-game-lost" | "library-game-garbled" | "library-findings-unreadable" => error,
            code if code.starts_with("library-") || code == "cannot-write" => return Err(error),
            _ => error,
        };
        troubles.games.entry(id).or_insert(error);
        Ok(None)
    }

    /// Does `work` on the file, or, once that proves damaged, on what can be saved of it.
    pub(super) fn read<T>(&self, mut work: impl FnMut(&Connection) -> Result<T>) -> Result<T> {
        if self.rescue.get().is_none() {
            match work(&self.connection) {
                Err(error) if error.code() == "library-damaged" => {}
                done => return done,
            }
        }
        work(&self.rescued()?.connection)
    }

    /// Looks at every page, so that no damage comes to light later.
    pub(super) fn check_pages(&self) -> Result<()> {
        self.read(|connection| {
            let verdict: String =
                connection.query_row("PRAGMA quick_check(1)", [], |r| r.get(0))?;
            if verdict == "ok" { Ok(()) } else { Err(failure!("library-damaged")) }
        })
    }

    /// The file, unless it has proved damaged.
    pub(super) fn readable(&self) -> &Connection {
        self.rescue.get().map_or(&self.connection, |rescue| &rescue.connection)
    }

    pub(super) fn rescued(&self) -> Result<&Rescue> {
        if let Some(rescue) = self.rescue.get() {
            return Ok(rescue);
        }
        // Unlike the file's own bytes, the copy has what waits in the log.
        let mut copy = copy_in_memory(&self.connection)?;
        let rescue = Rescue::of(&Pages::new(&copy.serialize(MAIN_DB)?))?;
        Ok(self.rescue.get_or_init(|| rescue))
    }
}
