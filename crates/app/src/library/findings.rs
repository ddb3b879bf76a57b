//! Stored reviews and puzzles, each stamped with the engine that found it.

use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{GameId, Library, Result};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stamped<T> {
    /// The engine's version.
    pub engine: String,
    pub value: T,
}

/// A review or a list of puzzles as the table holds it, to be copied without being understood.
pub(super) struct Finding {
    pub(super) kind: String,
    pub(super) engine: String,
    pub(super) json: String,
}

impl Finding {
    pub(super) fn all_of(connection: &Connection, id: GameId) -> Result<Vec<Self>> {
        let query = "SELECT kind, engine, json FROM findings WHERE game = ? AND json_valid(json)";
        let mut query = connection.prepare_cached(query)?;
        let found = query.query_map([id], |row| {
            Ok(row.try_into().ok().map(|(kind, engine, json)| Self { kind, engine, json }))
        })?;
        Ok(found.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// Gives whether the library has the game.
    pub(super) fn insert(&self, connection: &Connection, id: GameId) -> Result<bool> {
        let statement =
            "INSERT OR REPLACE INTO findings SELECT id, ?, ?, ? FROM games WHERE id = ?";
        let Self { kind, engine, json } = self;
        Ok(connection.prepare_cached(statement)?.execute((kind, engine, json, id))? > 0)
    }
}

impl Library {
    /// Replaces the game's stored review, and drops the puzzles that came of the old one.
    pub(crate) fn store_review(
        &self,
        id: GameId,
        engine: &str,
        review: &impl Serialize,
    ) -> Result<()> {
        self.store(id, "review", engine, review)
    }

    pub(crate) fn review<T: DeserializeOwned>(&self, id: GameId) -> Result<Option<Stamped<T>>> {
        self.stored(id, "review")
    }

    /// Replaces the game's stored puzzles. An empty list says that it has none.
    pub(crate) fn store_puzzles(
        &self,
        id: GameId,
        engine: &str,
        puzzles: &[impl Serialize],
    ) -> Result<()> {
        self.store(id, "puzzles", engine, &puzzles)
    }

    /// `None` if the game has not been searched for puzzles.
    pub(crate) fn puzzles<T: DeserializeOwned>(
        &self,
        id: GameId,
    ) -> Result<Option<Stamped<Vec<T>>>> {
        self.stored(id, "puzzles")
    }

    fn store(&self, id: GameId, kind: &str, engine: &str, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(value)
            .map_err(|error| failure!("library-failed", reason = error.to_string()))?;
        let finding = Finding { kind: kind.to_owned(), engine: engine.to_owned(), json };
        self.write(|connection| {
            connection.execute("DELETE FROM findings WHERE game = ? AND kind = 'puzzles'", [id])?;
            match finding.insert(connection, id)? {
                true => Ok(()),
                false => Err(wrong_input!("library-no-game", id = id)),
            }
        })
    }

    fn stored<T: DeserializeOwned>(&self, id: GameId, kind: &str) -> Result<Option<Stamped<T>>> {
        // As bytes, so that a garbled text is this game's fault and not the library's.
        let query = "SELECT CAST(engine AS BLOB), CAST(json AS BLOB) FROM findings
                     WHERE game = ? AND kind = ?";
        let found: Option<(Vec<u8>, Vec<u8>)> = self.read(|connection| {
            let mut query = connection.prepare_cached(query)?;
            Ok(query.query_row((id, kind), |row| row.try_into()).optional()?)
        })?;
        let Some((engine, json)) = found else { return Ok(None) };
        let engine = String::from_utf8_lossy(&engine).into_owned();
        match serde_json::from_slice(&json) {
            Ok(value) => Ok(Some(Stamped { engine, value })),
            Err(error) => Err(failure!(
                "library-findings-unreadable",
                id = id,
                engine = engine,
                reason = error.to_string()
            )),
        }
    }
}
