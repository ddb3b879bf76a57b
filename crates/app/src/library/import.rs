use serde::Serialize;

use super::positions::{self, Visit};
use super::row::Row;
use super::{GameId, Library, Result};
use crate::records::GameRecord;

/// About 8,000 games go into one transaction: enough to fill the index of positions quickly, yet
/// few enough that other writers wait only seconds.
const BATCH_BYTES: usize = 24 << 20;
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
}

impl Library {
    /// Saves one game, unless it is there already.
    pub fn add(&self, game: &GameRecord) -> Result<Added> {
        Ok(self.add_batch(vec![(Row::new(game), positions::visits(game))])?[0])
    }

    /// Saves the games that are not there yet. If this is cut short, whole games have been saved,
    /// and doing it again adds the rest. `None` stands for a game that was refused.
    pub fn import(&self, games: impl Iterator<Item = Option<GameRecord>>) -> Result<Imported> {
        self.connection.pragma_update(None, "cache_size", -IMPORT_CACHE_KIB)?;
        let mut games = games.fuse();
        let mut imported = Imported::default();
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
                batch.push((row, visits));
            }
            if batch.is_empty() {
                return Ok(imported);
            }
            for added in self.add_batch(batch)? {
                imported.added += u64::from(!added.duplicate);
                imported.duplicates += u64::from(added.duplicate);
            }
        }
    }

    fn add_batch(&self, batch: Vec<(Row, Vec<Visit>)>) -> Result<Vec<Added>> {
        self.write(|connection| {
            let (mut added, mut all_visits) = (Vec::new(), Vec::new());
            for (row, visits) in batch {
                let known = row.find(connection)?;
                let id = known.map_or_else(|| row.insert(connection), Ok)?;
                if known.is_none() {
                    all_visits.extend(visits.into_iter().map(|visit| (visit, id)));
                }
                added.push(Added { id, duplicate: known.is_some() });
            }
            positions::insert(connection, all_visits)?;
            Ok(added)
        })
    }
}
