//! Stored reviews and puzzles, each stamped with the engine that found it.

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{GameId, Library, Result};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stamped<T> {
    /// The engine's version.
    pub engine: String,
    pub value: T,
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
        let statement =
            "INSERT OR REPLACE INTO findings SELECT id, ?, ?, ? FROM games WHERE id = ?";
        self.write(|connection| {
            connection.execute("DELETE FROM findings WHERE game = ? AND kind = 'puzzles'", [id])?;
            match connection.execute(statement, (kind, engine, json, id))? {
                0 => Err(wrong_input!("library-no-game", id = id)),
                _ => Ok(()),
            }
        })
    }

    fn stored<T: DeserializeOwned>(&self, id: GameId, kind: &str) -> Result<Option<Stamped<T>>> {
        let query = "SELECT engine, json FROM findings WHERE game = ? AND kind = ?";
        let mut query = self.connection.prepare_cached(query)?;
        let found: Option<(String, String)> =
            query.query_row((id, kind), |row| row.try_into()).optional()?;
        let Some((engine, json)) = found else { return Ok(None) };
        match serde_json::from_str(&json) {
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
