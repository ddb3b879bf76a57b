//! What an edit does to players' names: whom it merges, and what takes it back.

use std::collections::BTreeMap;

use kumalak_core::Side;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::row::fold;
use super::{GameId, Result};
use crate::records::GameRecord;

/// What to do if an edit gives one player's games the name of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merging {
    Allow,
    Refuse,
}

/// A name that an edit has replaced on one side of some games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Renamed {
    #[cfg_attr(test, ts(type = "Side"))]
    pub side: Side,
    pub from: String,
    pub to: String,
    pub ids: Vec<GameId>,
    /// Whether `to` was another player's name already.
    #[serde(default)]
    pub merged: bool,
}

/// Gathers the changes of name in one edit.
#[derive(Default)]
pub(super) struct Renamings {
    pub(super) all: Vec<Renamed>,
    /// Whether each new name had games before the edit gave it any.
    was_taken: BTreeMap<String, bool>,
}

/// White's name and Black's, unless it is unknown.
pub(super) type Names = [Option<String>; 2];

pub(super) fn names(game: &GameRecord) -> Names {
    [Side::White, Side::Black].map(|side| {
        game.tags().get(side.into()).filter(|name| !["", "?"].contains(name)).map(String::from)
    })
}

/// The games with this name. Unlike a search, it tells е from ё, as the list of players does.
pub(super) fn games_of(connection: &Connection, name: &str) -> Result<Vec<GameId>> {
    let query = "SELECT id FROM games WHERE white = ?1 OR black = ?1 ORDER BY id";
    let mut query = connection.prepare_cached(query)?;
    let ids = query.query_map([fold(name)], |row| row.get(0))?;
    Ok(ids.collect::<rusqlite::Result<_>>()?)
}

impl Renamings {
    /// Notes a game's change, which must not be stored yet.
    pub(super) fn note(
        &mut self,
        connection: &Connection,
        id: GameId,
        before: &Names,
        after: &Names,
    ) -> Result<()> {
        let has = |names: &Names, name: &str| {
            names.iter().flatten().any(|other| fold(other) == fold(name))
        };
        for side in [Side::White, Side::Black] {
            let Some(to) = &after[side.index()] else { continue };
            let was_taken = self.was_taken(connection, to)?;
            let Some(from) = before[side.index()].as_ref().filter(|from| *from != to) else {
                continue;
            };
            // Another letter case, or an exchange of sides, leaves the game with the same people.
            let merged = was_taken && !(has(after, from) && has(before, to));
            let is_same = |known: &&mut Renamed| {
                (known.side, &known.from, &known.to, known.merged) == (side, from, to, merged)
            };
            match self.all.iter_mut().find(is_same) {
                Some(known) => known.ids.push(id),
                None => {
                    let (from, to) = (from.clone(), to.clone());
                    self.all.push(Renamed { side, from, to, ids: vec![id], merged });
                }
            }
        }
        Ok(())
    }

    pub(super) fn check(&self, merging: Merging) -> Result<()> {
        match self.all.iter().find(|renamed| renamed.merged && merging == Merging::Refuse) {
            Some(Renamed { from, to, .. }) => {
                Err(wrong_input!("library-name-taken", from = from, to = to))
            }
            None => Ok(()),
        }
    }

    fn was_taken(&mut self, connection: &Connection, name: &str) -> Result<bool> {
        let name = fold(name);
        if let Some(&known) = self.was_taken.get(&name) {
            return Ok(known);
        }
        let query = "SELECT id FROM games WHERE white = ?1 OR black = ?1";
        let is_taken = connection.prepare_cached(query)?.exists([&name])?;
        self.was_taken.insert(name, is_taken);
        Ok(is_taken)
    }
}
