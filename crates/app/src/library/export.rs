use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::search::WITH_RECORDS;
use super::{Filter, GameId, Library, Stamped, row};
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
    /// Writes the games as PGN, with an empty line after each, and counts them.
    /// [`troubles`](Self::troubles) names those that cannot be read.
    pub fn export<E: From<UserError> + From<io::Error>>(
        &self,
        filter: &Filter,
        out: &mut impl Write,
    ) -> Result<u64, E> {
        self.export_as(filter, out, |_, game| Ok(game.pgn()))
    }

    /// As [`export`](Self::export), with each game as `pgn` writes it.
    pub(crate) fn export_as<E: From<UserError> + From<io::Error>>(
        &self,
        filter: &Filter,
        out: &mut impl Write,
        pgn: impl Fn(GameId, &GameRecord) -> Result<String, UserError>,
    ) -> Result<u64, E> {
        let mut count = 0;
        self.for_each_record::<E>(filter, |id, game| {
            count += 1;
            Ok(writeln!(out, "{}", pgn(id, &game)?)?)
        })?;
        Ok(count)
    }

    /// As [`export`](Self::export), but hands each game to `take` with its review and puzzles.
    pub fn export_whole<E: From<UserError>>(
        &self,
        filter: &Filter,
        mut take: impl FnMut(&Exported) -> Result<(), E>,
    ) -> Result<u64, E> {
        let mut count = 0;
        // While the list is being read, the library looks the same whatever others do to it.
        self.for_each_record(filter, |id, game| {
            let review = self.or_pass_over(id, self.review(id))?.flatten();
            let puzzles = self.or_pass_over(id, self.puzzles(id))?.flatten();
            count += 1;
            take(&Exported { id, pgn: game.pgn(), game, review, puzzles })
        })?;
        Ok(count)
    }

    /// All the games that can be read.
    pub(crate) fn records(&self, filter: &Filter) -> Result<Vec<GameRecord>, UserError> {
        let mut games = Vec::new();
        self.for_each_record::<UserError>(filter, |_, game| {
            games.push(game);
            Ok(())
        })?;
        Ok(games)
    }

    /// Hands over each game that can be read.
    pub(super) fn for_each_record<E: From<UserError>>(
        &self,
        filter: &Filter,
        mut take: impl FnMut(GameId, GameRecord) -> Result<(), E>,
    ) -> Result<(), E> {
        self.select(&format!("pgn FROM {WITH_RECORDS}"), filter, 0, None, |id, found| {
            let game = row::parse(id, found.get_ref(1).map_err(UserError::from)?);
            self.or_pass_over(id, game)?.map_or(Ok(()), |game| take(id, game))
        })
    }
}
