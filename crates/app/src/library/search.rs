use std::collections::HashSet;

use kumalak_core::{GameResult, Side};
use rusqlite::params_from_iter;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Filter, GameId, Library, Result, row};
use crate::records::GameRecord;
use crate::words::UserError;

pub(super) const WITH_RECORDS: &str = "games LEFT JOIN records ON records.game = id";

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
        let game = self.read(|connection| row::read(connection, id));
        match self.rescue.get().and_then(|rescue| rescue.lost.get(&id)) {
            Some(trace) => Err(trace.error(id)),
            None => game?,
        }
    }

    pub fn count(&self, filter: &Filter) -> Result<u32> {
        let condition = filter.condition();
        let query = format!("SELECT count(*) FROM games WHERE {}", condition.sql());
        let parameters = || params_from_iter(&condition.parameters);
        self.read(|connection| Ok(connection.query_row(&query, parameters(), |row| row.get(0))?))
    }

    pub fn ids(&self, filter: &Filter) -> Result<Vec<GameId>> {
        let mut ids = Vec::new();
        self.select::<UserError>("NULL FROM games", filter, 0, None, |id, _| {
            ids.push(id);
            Ok(())
        })?;
        Ok(ids)
    }

    /// The games in which the filter's player had White, and those with Black. With no player, all.
    pub(crate) fn ids_by_side(&self, filter: &Filter) -> Result<[HashSet<GameId>; 2]> {
        let games = |side| match filter.side {
            Some(only) if only != side && filter.player.is_some() => Ok(HashSet::new()),
            _ => self.ids(&Filter { side: Some(side), ..filter.clone() }).map(HashSet::from_iter),
        };
        Ok([games(Side::White)?, games(Side::Black)?])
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
            "games.game, tags, result, plies,
             EXISTS (SELECT * FROM findings WHERE findings.game = id AND kind = 'review')
             FROM {WITH_RECORDS}"
        );
        self.select(&columns, filter, offset, limit, |id, row| {
            self.or_pass_over(id, self.entry(id, row))?.map_or(Ok(()), &mut take)
        })
    }

    /// Everybody who has a game, the busiest first.
    pub fn players(&self) -> Result<Vec<Player>> {
        // A name is spelt as in the player's latest game, which `max` picks `side` from.
        let query = "
            SELECT coalesce(CASE WHEN json_valid(tags) THEN tags ->> side END, name), games FROM (
                SELECT name, max(id) AS latest, side, count(DISTINCT id) AS games
                FROM (SELECT white AS name, id, 'White' AS side FROM games
                      UNION ALL SELECT black, id, 'Black' FROM games)
                WHERE name NOT IN ('', '?') GROUP BY name)
            LEFT JOIN records ON game = latest ORDER BY games DESC, name";
        self.read(|connection| {
            let mut query = connection.prepare(query)?;
            let players = query.query_map([], |row| {
                let name = String::from_utf8_lossy(row.get_ref(0)?.as_bytes().unwrap_or_default());
                Ok(Player { name: name.into_owned(), games: row.get(1)? })
            });
            Ok(players?.collect::<rusqlite::Result<_>>()?)
        })
    }

    /// Hands over each game's number, and a row with the columns named from its second place on.
    pub(super) fn select<E: From<UserError>>(
        &self,
        columns_and_tables: &str,
        filter: &Filter,
        mut offset: u32,
        mut limit: Option<u32>,
        mut take: impl FnMut(GameId, &rusqlite::Row) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        // After a damaged page, the rest comes from what is rescued.
        let mut last = None;
        self.read(|connection| {
            let (condition, order) = (filter.condition_after(last), filter.order());
            let mut query = connection.prepare(&format!(
                "SELECT id, {columns_and_tables} WHERE {} ORDER BY {order} LIMIT {} OFFSET {offset}",
                condition.sql(),
                limit.map_or(-1, i64::from),
            ))?;
            let mut rows = query.query(params_from_iter(condition.parameters))?;
            while let Some(row) = rows.next()? {
                let id = row.get(0)?;
                if let Err(error) = take(id, row) {
                    return Ok(Err(error));
                }
                (last, offset, limit) = (Some(id), 0, limit.map(|left| left - 1));
            }
            Ok(Ok(()))
        })?
    }

    fn entry(&self, id: GameId, row: &rusqlite::Row) -> Result<Entry> {
        let garbled =
            || failure!("library-game-garbled").at(msg!("library-place-unreadable-game", id = id));
        let text = |column| row.get_ref(column).ok().and_then(|value| value.as_str().ok());
        let tags = match text(2).and_then(|tags| serde_json::from_str(tags).ok()) {
            Some(tags) => tags,
            // Even with no tags it is listed, so that it can be chosen and removed.
            None => self.or_pass_over(id, self.get(id))?.map_or_else(Map::new, |game| {
                game.tags().iter().map(|(name, value)| (name.into(), value.into())).collect()
            }),
        };
        let game = text(1).ok_or_else(garbled)?.to_owned();
        let result = text(3).and_then(|result| result.parse().ok()).ok_or_else(garbled)?;
        let plies = row.get(4).map_err(|_| garbled())?;
        Ok(Entry { id, game, tags, result, plies, reviewed: row.get(5)? })
    }
}
