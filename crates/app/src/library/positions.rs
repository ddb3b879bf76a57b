//! The index of positions, on which the explorer and the search by position rest.

use kumalak_core::GameResult;
use kumalak_togyz::{Position, Togyz};
use rusqlite::Connection;
use rustc_hash::FxHashSet;

use super::{GameId, Result};
use crate::records::GameRecord;

/// A result is stored as its place here.
pub(super) const RESULTS: [GameResult; 4] =
    [GameResult::WhiteWins, GameResult::BlackWins, GameResult::Draw, GameResult::Unfinished];

/// A game's passing through a position. The fields are in the order of the table's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Visit {
    key: i64,
    /// The pit played next, or 0.
    pit: u8,
    result: u8,
}

/// Differs between rule sets, whose positions may look alike. It is stored, so it must not change.
pub(super) fn key(rules: Togyz, position: &Position) -> i64 {
    let salt = u64::from(rules.pits()) * 2 + u64::from(rules.has_tuzdyks());
    (position.key() ^ salt).cast_signed()
}

/// The first visit to each position of the main line. A take-away game has none.
pub(super) fn visits(game: &GameRecord) -> Vec<Visit> {
    let Some(history) = game.togyz().map(|record| record.history()) else { return Vec::new() };
    let result = RESULTS.iter().take_while(|&&result| result != game.result()).count() as u8;
    let pits = history.moves().iter().map(|mv| mv.pit()).chain([0]);
    let keys = history.positions().iter().map(|position| key(*history.game(), position));
    let mut seen = FxHashSet::with_capacity_and_hasher(keys.len(), Default::default());
    let mut visits: Vec<_> = keys.zip(pits).map(|(key, pit)| Visit { key, pit, result }).collect();
    visits.retain(|visit| seen.insert(visit.key));
    visits
}

pub(super) fn insert(connection: &Connection, visits: Vec<(Visit, GameId)>) -> Result<()> {
    execute_for_each(connection, "INSERT INTO positions VALUES (?, ?, ?, ?)", visits)
}

pub(super) fn delete(connection: &Connection, visits: Vec<(Visit, GameId)>) -> Result<()> {
    let statement = "DELETE FROM positions WHERE (key, pit, result, game) = (?, ?, ?, ?)";
    execute_for_each(connection, statement, visits)
}

pub(super) fn of_game(id: GameId, game: &GameRecord) -> Vec<(Visit, GameId)> {
    visits(game).into_iter().map(|visit| (visit, id)).collect()
}

fn execute_for_each(
    connection: &Connection,
    statement: &str,
    mut visits: Vec<(Visit, GameId)>,
) -> Result<()> {
    // In the key's order, each page of the table is touched once.
    visits.sort_unstable();
    let mut statement = connection.prepare_cached(statement)?;
    for (Visit { key, pit, result }, game) in visits {
        statement.execute((key, pit, result, game))?;
    }
    Ok(())
}
