use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::search::WITH_RECORDS;
use super::{Filter, GameId, Library, Stamped};
use crate::records::GameRecord;
use crate::words::UserError;

/// All that the library holds about a game.
#[derive(Serialize)]
pub struct Exported {
    id: GameId,
    #[serde(flatten)]
    game: GameRecord,
    pgn: String,
    review: Option<Stamped<Value>>,
    puzzles: Option<Stamped<Vec<Value>>>,
}

impl Library {
    /// Writes the games as PGN, with an empty line after each.
    pub fn export<E: From<UserError> + From<io::Error>>(
        &self,
        filter: &Filter,
        out: &mut impl Write,
    ) -> Result<(), E> {
        self.select(&format!("pgn FROM {WITH_RECORDS}"), filter, 0, None, |row| {
            let pgn: String = row.get(0).map_err(UserError::from)?;
            Ok(writeln!(out, "{pgn}")?)
        })
    }

    /// Hands each game to `take`, with its stored review and puzzles.
    pub fn export_whole<E: From<UserError>>(
        &self,
        filter: &Filter,
        mut take: impl FnMut(&Exported) -> Result<(), E>,
    ) -> Result<(), E> {
        // While the list is being read, the library looks the same whatever others do to it.
        self.for_each_entry(filter, 0, None, |entry| {
            let (id, game) = (entry.id, self.get(entry.id)?);
            let (review, puzzles) = (self.review(id)?, self.puzzles(id)?);
            take(&Exported { id, pgn: game.pgn(), game, review, puzzles })
        })
    }
}
