use kumalak_core::GameResult;
use rusqlite::params_from_iter;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Filter, GameId, Library, Result, row};
use crate::records::GameRecord;
use crate::words::UserError;

pub(super) const WITH_RECORDS: &str = "games JOIN records ON records.game = id";

/// A game in a list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    pub id: GameId,
    pub game: String,
    /// Every value is a string.
    #[cfg_attr(test, ts(type = "Tags"))]
    pub tags: Map<String, Value>,
    #[cfg_attr(test, ts(type = "GameResult"))]
    pub result: GameResult,
    pub plies: u32,
    /// Whether a review is stored.
    pub reviewed: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Player {
    pub name: String,
    pub games: u32,
}

impl Library {
    pub fn get(&self, id: GameId) -> Result<GameRecord> {
        row::load(&self.connection, id)
    }

    pub fn count(&self, filter: &Filter) -> Result<u32> {
        let condition = filter.condition();
        let query = format!("SELECT count(*) FROM games WHERE {}", condition.sql());
        let parameters = params_from_iter(condition.parameters);
        Ok(self.connection.query_row(&query, parameters, |row| row.get(0))?)
    }

    pub fn ids(&self, filter: &Filter) -> Result<Vec<GameId>> {
        let mut ids = Vec::new();
        self.select::<UserError>("id FROM games", filter, 0, None, |row| {
            ids.push(row.get(0)?);
            Ok(())
        })?;
        Ok(ids)
    }

    /// A page of the games.
    pub fn list(&self, filter: &Filter, offset: u32, limit: u32) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        self.for_each_entry::<UserError>(filter, offset, Some(limit), |entry| {
            entries.push(entry);
            Ok(())
        })?;
        Ok(entries)
    }

    /// As [`list`](Self::list), without holding the games in memory.
    pub fn for_each_entry<E: From<UserError>>(
        &self,
        filter: &Filter,
        offset: u32,
        limit: Option<u32>,
        mut take: impl FnMut(Entry) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let columns = format!(
            "id, games.game, tags, result, plies,
             EXISTS (SELECT * FROM findings WHERE findings.game = id AND kind = 'review')
             FROM {WITH_RECORDS}"
        );
        self.select(&columns, filter, offset, limit, |row| take(entry(row)?))
    }

    /// Everybody who has a game, the busiest first.
    pub fn players(&self) -> Result<Vec<Player>> {
        // A name is spelt as in the player's latest game, which `max` picks `side` from.
        let query = "
            SELECT tags ->> side, games FROM (
                SELECT name, max(id) AS latest, side, count(DISTINCT id) AS games
                FROM (SELECT white AS name, id, 'White' AS side FROM games
                      UNION ALL SELECT black, id, 'Black' FROM games)
                WHERE name NOT IN ('', '?') GROUP BY name)
            JOIN records ON game = latest ORDER BY games DESC, name";
        let mut query = self.connection.prepare(query)?;
        let players =
            query.query_map([], |row| Ok(Player { name: row.get(0)?, games: row.get(1)? }));
        Ok(players?.collect::<rusqlite::Result<_>>()?)
    }

    pub(super) fn select<E: From<UserError>>(
        &self,
        columns_and_tables: &str,
        filter: &Filter,
        offset: u32,
        limit: Option<u32>,
        mut take: impl FnMut(&rusqlite::Row) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let (condition, order) = (filter.condition(), filter.order());
        let query = format!(
            "SELECT {columns_and_tables} WHERE {} ORDER BY {order} LIMIT {} OFFSET {offset}",
            condition.sql(),
            limit.map_or(-1, i64::from),
        );
        let mut query = self.connection.prepare(&query).map_err(UserError::from)?;
        let mut rows =
            query.query(params_from_iter(condition.parameters)).map_err(UserError::from)?;
        while let Some(row) = rows.next().map_err(UserError::from)? {
            take(row)?;
        }
        Ok(())
    }
}

fn entry(row: &rusqlite::Row) -> Result<Entry> {
    let (id, game, tags, result, plies, reviewed): (_, _, String, String, _, _) = row.try_into()?;
    let parsed = serde_json::from_str(&tags).ok().zip(result.parse().ok());
    let (tags, result) = parsed.ok_or_else(|| failure!("library-damaged"))?;
    Ok(Entry { id, game, tags, result, plies, reviewed })
}
