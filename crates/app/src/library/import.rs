use rusqlite::Connection;
use serde::Serialize;

use super::line::replace_notes;
use super::positions::{self, Visit};
use super::row::Row;
use super::{GameId, Library, Result};
use crate::records::GameRecord;

/// About 8,000 games go into one transaction: enough to fill the index of positions quickly, yet
/// few enough that other writers wait only seconds.
const BATCH_BYTES: usize = 24 << 20;
/// About how much more memory a checked record takes than its row.
const RECORD_SHARE: usize = 10;
const IMPORT_CACHE_KIB: i64 = 32 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Added {
    pub id: GameId,
    /// Whether the game was there already.
    pub duplicate: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportCounts"))]
pub struct Imported {
    pub added: u64,
    pub duplicates: u64,
    pub refused: u64,
    /// The duplicates whose notes were updated, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub replaced: Option<u64>,
}

/// What becomes of a game's comments, marks and variations when a duplicate brings others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notes {
    Keep,
    Replace,
}

/// A game on its way in.
struct Incoming {
    row: Row,
    visits: Vec<Visit>,
    /// The game itself, if its notes are to replace others.
    annotated: Option<GameRecord>,
}

/// As [`Library::add`], within the caller's transaction.
pub(super) fn add_game(connection: &Connection, game: &GameRecord) -> Result<()> {
    let row = Row::new(game);
    match row.find(connection)? {
        Some(_) => Ok(()),
        None => positions::insert(connection, positions::of_game(row.insert(connection)?, game)),
    }
}

impl Library {
    /// Saves one game, unless it is there already.
    pub fn add(&self, game: &GameRecord) -> Result<Added> {
        let (row, visits) = (Row::new(game), positions::visits(game));
        Ok(self.add_batch(vec![Incoming { row, visits, annotated: None }], &mut 0)?[0])
    }

    /// Saves the games that are not there yet. If this is cut short, whole games have been saved,
    /// and doing it again adds the rest. `None` stands for a game that was refused.
    pub fn import(&self, games: impl Iterator<Item = Option<GameRecord>>) -> Result<Imported> {
        self.import_with(games, Notes::Keep)
    }

    /// As [`import`](Self::import). A duplicate with no notes of its own never replaces any.
    pub fn import_with(
        &self,
        games: impl Iterator<Item = Option<GameRecord>>,
        notes: Notes,
    ) -> Result<Imported> {
        self.connection.pragma_update(None, "cache_size", -IMPORT_CACHE_KIB)?;
        let mut games = games.fuse();
        let (mut imported, mut replaced) = (Imported::default(), 0);
        loop {
            let (mut batch, mut bytes) = (Vec::new(), 0);
            while bytes < BATCH_BYTES
                && let Some(game) = games.next()
            {
                let Some(game) = game else {
                    imported.refused += 1;
                    continue;
                };
                let (row, visits) = (Row::new(&game), positions::visits(&game));
                bytes += row.bytes() + size_of_val(&visits[..]);
                let replaces =
                    notes == Notes::Replace && game.line().iter().any(|mv| mv.has_notes());
                bytes += usize::from(replaces) * RECORD_SHARE * row.bytes();
                batch.push(Incoming { row, visits, annotated: replaces.then_some(game) });
            }
            if batch.is_empty() {
                let replaced = (notes == Notes::Replace).then_some(replaced);
                return Ok(Imported { replaced, ..imported });
            }
            for added in self.add_batch(batch, &mut replaced)? {
                imported.added += u64::from(!added.duplicate);
                imported.duplicates += u64::from(added.duplicate);
            }
        }
    }

    fn add_batch(&self, batch: Vec<Incoming>, replaced: &mut u64) -> Result<Vec<Added>> {
        self.write(|connection| {
            let (mut added, mut all_visits) = (Vec::new(), Vec::new());
            for Incoming { row, visits, annotated } in batch {
                let known = row.find(connection)?;
                let id = known.map_or_else(|| row.insert(connection), Ok)?;
                if known.is_none() {
                    all_visits.extend(visits.into_iter().map(|visit| (visit, id)));
                } else if let Some(game) = annotated {
                    *replaced += u64::from(replace_notes(connection, id, &game)?);
                }
                added.push(Added { id, duplicate: known.is_some() });
            }
            positions::insert(connection, all_visits)?;
            Ok(added)
        })
    }
}
