//! A game as the tables hold it.

use rusqlite::types::ValueRef;
use rusqlite::{Connection, OptionalExtension};
use unicode_normalization::UnicodeNormalization;

use super::fingerprint::{self, Print};
use super::search::WITH_RECORDS;
use super::{GameId, Period, Result};
use crate::records::{self, GameRecord};

pub(super) struct Row {
    print: Print,
    older_prints: Vec<Print>,
    game: &'static str,
    white: String,
    black: String,
    date: Option<u32>,
    result: &'static str,
    plies: u32,
    tags: String,
    words: String,
    pgn: String,
}

impl Row {
    pub(super) fn new(game: &GameRecord) -> Self {
        let (tags, moves) = (game.tags(), game.moves());
        let name = |side| fold(tags.get(side).unwrap_or_default());
        let date = tags.get("Date").and_then(|date| date.parse::<Period>().ok());
        let (print, older_prints) = fingerprint::of(game, &moves);
        Self {
            print,
            older_prints,
            game: game.rules().game().name,
            white: name("White"),
            black: name("Black"),
            date: date.map(|period| period.first),
            result: game.result().into(),
            plies: moves.len() as u32,
            tags: serde_json::to_string(tags).expect("tags are texts"),
            words: tags.iter().map(|(_, value)| fold(value)).collect::<Vec<_>>().join("\n"),
            pgn: game.pgn(),
        }
    }

    /// Roughly the memory that this takes.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&self.older_prints[..])
            + self.tags.len()
            + self.words.len()
            + self.pgn.len()
    }

    /// The game that is the same as this, or was when it came in.
    pub(super) fn find(&self, connection: &Connection) -> Result<Option<GameId>> {
        let query = "SELECT id FROM games WHERE first_print = ?1 OR print = ?1";
        let mut query = connection.prepare_cached(query)?;
        for print in [&self.print].into_iter().chain(&self.older_prints) {
            if let Some(id) = query.query_row([print], |row| row.get(0)).optional()? {
                return Ok(Some(id));
            }
        }
        Ok(None)
    }

    pub(super) fn insert(&self, connection: &Connection) -> Result<GameId> {
        self.insert_as(connection, None, self.print)
    }

    /// Stores a game that has been in a library, with what is known of its number and first print.
    pub(super) fn put_back(
        &self,
        connection: &Connection,
        id: Option<GameId>,
        first_print: Option<Print>,
    ) -> Result<GameId> {
        let first_print = first_print.unwrap_or(self.print);
        let mut query = connection.prepare_cached("SELECT id FROM games WHERE first_print = ?")?;
        // An edit may have made it like another game, and both are to be kept.
        let is_taken = query.exists([first_print])?;
        let first_print = if is_taken { fastrand::u128(..).to_le_bytes() } else { first_print };
        self.insert_as(connection, id, first_print)
    }

    fn insert_as(
        &self,
        connection: &Connection,
        id: Option<GameId>,
        first: Print,
    ) -> Result<GameId> {
        let Self { print, game, white, black, date, result, plies, tags, words, pgn, .. } = self;
        let id = connection
            .prepare_cached("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .insert((id, first, print, game, white, black, date, result, plies))?;
        connection
            .prepare_cached("INSERT INTO records VALUES (?, ?, ?, ?)")?
            .execute((id, tags, words, pgn))?;
        Ok(id)
    }

    /// Stores a change of tags or moves.
    pub(super) fn update(&self, connection: &Connection, id: GameId) -> Result<()> {
        let Self { print, white, black, date, result, plies, tags, words, pgn, .. } = self;
        let games = "UPDATE games SET (print, white, black, date, result, plies)
                     = (?, ?, ?, ?, ?, ?) WHERE id = ?";
        connection
            .prepare_cached(games)?
            .execute((print, white, black, date, result, plies, id))?;
        let records = "UPDATE records SET (tags, words, pgn) = (?, ?, ?) WHERE game = ?";
        connection.prepare_cached(records)?.execute((tags, words, pgn, id))?;
        Ok(())
    }
}

/// The outer error is the library's, and the inner one that of a game which cannot be read.
pub(super) fn read(connection: &Connection, id: GameId) -> Result<Result<GameRecord>> {
    let query = format!("SELECT pgn FROM {WITH_RECORDS} WHERE id = ?");
    let mut query = connection.prepare_cached(&query)?;
    let game = query.query_row([id], |row| Ok(parse(id, row.get_ref(0)?))).optional()?;
    game.ok_or_else(|| wrong_input!("library-no-game", id = id))
}

pub(super) fn parse(id: GameId, pgn: ValueRef) -> Result<GameRecord> {
    // SQLite does not notice when the last page of a long text has been wiped.
    let game = match pgn.as_str() {
        Ok(pgn) if !pgn.ends_with('\0') => {
            records::from_stored(pgn).map_err(|refusal| refusal.error)
        }
        _ => Err(failure!("library-game-garbled")),
    };
    game.map_err(|error| error.into_failure().at(msg!("library-place-unreadable-game", id = id)))
}

/// The highest number that a game has ever had.
pub(super) fn last_number(connection: &Connection) -> Result<GameId> {
    let query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'";
    Ok(connection.prepare_cached(query)?.query_row([], |row| row.get(0))?)
}

/// Keeps the numbers up to `last` from new games.
pub(super) fn use_up_numbers(connection: &Connection, last: GameId) -> Result<()> {
    // A number beyond any real library is damage, and would leave none for new games.
    if last > last_number(connection)? && last <= u32::MAX.into() {
        connection.execute("DELETE FROM sqlite_sequence WHERE name = 'games'", [])?;
        connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", [last])?;
    }
    Ok(())
}

/// A text as searches compare it.
pub(super) fn fold(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    if words.is_ascii() { words } else { words.nfc().collect() }
}
