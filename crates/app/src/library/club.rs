//! The club's rooms and tournaments. Each is one row, which holds it as JSON.

use std::collections::HashMap;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Params};
use serde::Serialize;

use super::import::add_game;
use super::{Library, Result};
use crate::club::tournament::Tournament;
use crate::club::{Room, StoredRoom};
use crate::records::GameRecord;

#[derive(Clone)]
pub(super) struct RoomRow {
    pub code: String,
    pub tournament: Option<i64>,
    pub json: String,
}

#[derive(Clone)]
pub(super) struct TournamentRow {
    pub id: i64,
    pub uid: Vec<u8>,
    pub revision: i64,
    pub json: String,
}

/// The club's tables, within one transaction.
pub(crate) struct Ledger<'a>(&'a Connection);

/// Version 3 of the tables.
pub(super) fn add_tables(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch(
        "CREATE TABLE tournaments (
            id       INTEGER PRIMARY KEY AUTOINCREMENT,
            uid      BLOB NOT NULL,    -- the same in every copy of it
            revision INTEGER NOT NULL, -- counts its changes
            json     TEXT NOT NULL
        ) STRICT;
        CREATE TABLE rooms (
            id         INTEGER PRIMARY KEY,
            code       TEXT NOT NULL UNIQUE,
            tournament INTEGER,
            json       TEXT NOT NULL
        ) STRICT",
    )?)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("its keys are texts")
}

impl RoomRow {
    pub(super) fn all(connection: &Connection) -> Result<Vec<Self>> {
        let mut query =
            connection.prepare("SELECT code, tournament, json FROM rooms ORDER BY id")?;
        let rows = query.query_map([], |row| {
            Ok(row.try_into().ok().map(|(code, tournament, json)| Self { code, tournament, json }))
        })?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// One that is there already stays as it is.
    pub(super) fn insert(&self, connection: &Connection) -> Result<()> {
        let statement = "INSERT OR IGNORE INTO rooms VALUES (NULL, ?, ?, ?)";
        connection.execute(statement, (&self.code, self.tournament, &self.json))?;
        Ok(())
    }

    fn open(&self) -> Option<Room> {
        Room::reopen(serde_json::from_str::<StoredRoom>(&self.json).ok()?, self.tournament).ok()
    }
}

impl TournamentRow {
    pub(super) fn all(connection: &Connection) -> Result<Vec<Self>> {
        Self::select(connection, "true", [])
    }

    fn select(connection: &Connection, which: &str, values: impl Params) -> Result<Vec<Self>> {
        let query =
            format!("SELECT id, uid, revision, json FROM tournaments WHERE {which} ORDER BY id");
        let mut query = connection.prepare_cached(&query)?;
        let rows = query.query_map(values, |row| {
            Ok(row.try_into().ok().map(|(id, uid, revision, json)| Self {
                id,
                uid,
                revision,
                json,
            }))
        })?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// Under its own number if that is free, and gives the number.
    pub(super) fn insert(&self, connection: &Connection) -> Result<i64> {
        // A number beyond any real library is damage, and would leave none for new tournaments.
        let statement = "INSERT INTO tournaments VALUES (
            (SELECT ?1 WHERE ?1 BETWEEN 1 AND 1e9 AND ?1 NOT IN (SELECT id FROM tournaments)),
            ?2, ?3, ?4)";
        Ok(connection.prepare(statement)?.insert((
            self.id,
            &self.uid,
            self.revision,
            &self.json,
        ))?)
    }

    fn open(&self) -> Result<Tournament> {
        let opened = serde_json::from_str(&self.json).ok().filter(Tournament::is_sound);
        let mut tournament =
            opened.ok_or_else(|| failure!("club-tournament-garbled", id = self.id))?;
        (tournament.id, tournament.revision) = (self.id, self.revision);
        Ok(tournament)
    }
}

/// Adds what a backup has and the library lacks, and counts the tournaments. A later state of one
/// that is here comes in beside it, since the two may have gone different ways.
pub(super) fn restore(
    connection: &Connection,
    tournaments: &[TournamentRow],
    rooms: &[RoomRow],
) -> Result<u64> {
    let mut added = HashMap::new();
    for row in tournaments {
        let twins = TournamentRow::select(connection, "uid = ?", [&row.uid])?;
        let covers = |twin: &TournamentRow| {
            twin.open().is_ok() && (twin.revision > row.revision || twin.json == row.json)
        };
        if !twins.iter().any(covers) && row.open().is_ok() {
            added.insert(row.id, row.insert(connection)?);
        }
    }
    for room in rooms {
        // The library's own tournament knows better what became of its boards.
        match room.tournament.map(|id| added.get(&id).copied()) {
            Some(None) => {}
            moved => RoomRow { tournament: moved.flatten(), ..room.clone() }.insert(connection)?,
        }
    }
    Ok(added.len() as u64)
}

fn tournament(connection: &Connection, id: i64) -> Result<Tournament> {
    let found = TournamentRow::select(connection, "id = ?", [id])?.pop();
    found.ok_or_else(|| wrong_input!("club-no-tournament", id = id))?.open()
}

impl Library {
    /// Does all of `work` or none of it.
    pub(crate) fn write_club<T>(&self, work: impl FnOnce(&Ledger) -> Result<T>) -> Result<T> {
        self.write(|connection| work(&Ledger(connection)))
    }

    /// How long a write waits for another's, and whether it also waits for the disk. One that does
    /// not outlasts the program's death, but perhaps not the machine's.
    pub(crate) fn set_pace(&self, patience: Duration, waits_for_disk: bool) -> Result<()> {
        self.connection.busy_timeout(patience)?;
        let mode = if waits_for_disk { "full" } else { "normal" };
        Ok(self.connection.pragma_update(None, "synchronous", mode)?)
    }

    /// Those that can be read and that `is_wanted` by their codes, the oldest first.
    pub(crate) fn rooms(&self, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Room>> {
        let rows = self.read(RoomRow::all)?;
        Ok(rows.iter().filter(|row| is_wanted(&row.code)).filter_map(RoomRow::open).collect())
    }

    pub(crate) fn tournament(&self, id: i64) -> Result<Tournament> {
        self.read(|connection| tournament(connection, id))
    }

    pub(crate) fn tournament_revision(&self, id: i64) -> Result<Option<i64>> {
        let query = "SELECT revision FROM tournaments WHERE id = ?";
        self.read(|connection| {
            Ok(connection.query_row(query, [id], |row| row.get(0)).optional()?)
        })
    }

    /// The latest first. One that cannot be read is an error in its place.
    pub(crate) fn tournaments(&self) -> Result<Vec<Result<Tournament>>> {
        Ok(self.read(TournamentRow::all)?.iter().rev().map(TournamentRow::open).collect())
    }
}

impl Ledger<'_> {
    pub(crate) fn put_room(&self, room: &Room) -> Result<()> {
        let statement = "INSERT INTO rooms VALUES (NULL, ?1, ?2, ?3)
                         ON CONFLICT (code) DO UPDATE SET (tournament, json) = (?2, ?3)";
        let tournament = room.fixture().map(|fixture| fixture.tournament);
        self.0.prepare_cached(statement)?.execute((
            room.code(),
            tournament,
            json(room.stored()),
        ))?;
        Ok(())
    }

    pub(crate) fn remove_room(&self, code: &str) -> Result<()> {
        self.0.execute("DELETE FROM rooms WHERE code = ?", [code])?;
        Ok(())
    }

    pub(crate) fn add_game(&self, game: &GameRecord) -> Result<()> {
        add_game(self.0, game)
    }

    pub(crate) fn add_tournament(&self, tournament: &Tournament) -> Result<i64> {
        let uid = tournament.uid.clone().into();
        TournamentRow { id: 0, uid, revision: 1, json: json(tournament) }.insert(self.0)
    }

    /// Gives the tournament as `change` has left it, and what that gave.
    pub(crate) fn change_tournament<T>(
        &self,
        id: i64,
        change: impl FnOnce(&mut Tournament) -> Result<T>,
    ) -> Result<(Tournament, T)> {
        let mut tournament = tournament(self.0, id)?;
        let done = change(&mut tournament)?;
        let statement =
            "UPDATE tournaments SET (revision, json) = (?3, ?2) WHERE id = ?1 AND json != ?2";
        let next = tournament.revision.saturating_add(1);
        if self.0.prepare_cached(statement)?.execute((id, json(&tournament), next))? > 0 {
            tournament.revision = next;
        }
        Ok((tournament, done))
    }

    pub(crate) fn remove_tournament(&self, id: i64) -> Result<usize> {
        Ok(self.0.execute("DELETE FROM tournaments WHERE id = ?", [id])?)
    }
}
