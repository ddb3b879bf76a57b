//! Makes a sound library, in memory, of all that can be read in a damaged one.

use std::collections::BTreeMap;

use rusqlite::Connection;
use rusqlite::types::Value::{Blob, Integer, Null, Text};
use serde::de::IgnoredAny;

use super::club::{RoomRow, TournamentRow};
use super::findings::Finding;
use super::fingerprint::Print;
use super::migration::migrate;
use super::pages::Pages;
use super::row::{self, Row};
use super::schema::SCHEMA;
use super::{GameId, Paper, Result, positions};
use crate::words::UserError;

pub(super) struct Rescue {
    /// The games that were saved, under their old numbers.
    pub(super) connection: Connection,
    pub(super) saved: usize,
    pub(super) lost: BTreeMap<GameId, Trace>,
    /// Names the last games of a file that is cut short, of which nothing at all is left.
    pub(super) cut_off: Option<UserError>,
}

/// What is known of a game besides its record.
#[derive(Clone, Default)]
pub(super) struct Trace {
    pub(super) first_print: Option<Print>,
    /// The players, the date and the result.
    details: Option<String>,
}

/// The rows of a database, told apart by their columns.
#[derive(Default)]
struct Remains {
    traces: BTreeMap<GameId, Trace>,
    records: BTreeMap<GameId, String>,
    findings: BTreeMap<(GameId, String), Finding>,
    homework: BTreeMap<i64, Paper>,
    tournaments: BTreeMap<i64, TournamentRow>,
    rooms: BTreeMap<i64, RoomRow>,
    last_number: GameId,
}

impl Rescue {
    pub(super) fn of(pages: &Pages) -> Result<Self> {
        let Remains { mut traces, records, findings, homework, tournaments, rooms, last_number } =
            Remains::of(pages);
        let last_seen = traces.keys().chain(records.keys()).max().copied().unwrap_or_default();
        let cut_off = (pages.is_cut_short() && last_seen < last_number)
            .then(|| failure!("library-cut-short", first = last_seen + 1, last = last_number));
        let connection = Connection::open_in_memory()?;
        migrate(&connection, SCHEMA, None)?;
        let transaction = connection.unchecked_transaction()?;
        let (mut saved, mut visits) = (0, Vec::new());
        for (id, pgn) in records {
            let trace = traces.entry(id).or_default();
            let Ok(game) = row::parse(id, pgn.as_str().into()) else { continue };
            Row::new(&game).put_back(&transaction, Some(id), trace.first_print)?;
            visits.extend(positions::of_game(id, &game));
            traces.remove(&id);
            saved += 1;
        }
        positions::insert(&transaction, visits)?;
        for ((id, _), finding) in findings {
            finding.insert(&transaction, id)?;
        }
        homework.values().try_for_each(|paper| paper.insert(&transaction))?;
        tournaments.values().try_for_each(|row| row.insert(&transaction).map(drop))?;
        rooms.values().try_for_each(|row| row.insert(&transaction))?;
        row::use_up_numbers(&transaction, last_number.max(last_seen))?;
        transaction.commit()?;
        Ok(Self { connection, saved, lost: traces, cut_off })
    }
}

impl Trace {
    pub(super) fn error(&self, id: GameId) -> UserError {
        failure!("library-game-lost").at(match &self.details {
            Some(details) => msg!("library-place-known-game", id = id, details = details),
            None => msg!("library-place-game", id = id),
        })
    }
}

impl Remains {
    fn of(pages: &Pages) -> Self {
        let mut remains = Self::default();
        for (id, values) in pages.table_rows() {
            match &values[..] {
                [
                    Null,
                    Blob(first),
                    Blob(_),
                    _,
                    Text(white),
                    Text(black),
                    date,
                    Text(result),
                    _,
                ] => {
                    let date = match date {
                        Integer(d) => {
                            format!(", {}.{:02}.{:02}", d / 10_000, d / 100 % 100, d % 100)
                        }
                        _ => String::new(),
                    };
                    let details = Some(format!("{white} – {black}{date}, {result}"));
                    let first_print = first[..].try_into().ok();
                    remains.traces.entry(id).or_insert(Trace { first_print, details });
                }
                [Null, Blob(set), Blob(print), Text(code)] => {
                    if let (Ok(set), Ok(print)) = (set[..].try_into(), print[..].try_into()) {
                        remains.homework.insert(id, Paper { set, print, code: code.clone() });
                    }
                }
                [Null, Blob(uid), Integer(revision), Text(json)] => {
                    let (uid, json) = (uid.clone(), json.clone());
                    let row = TournamentRow { id, uid, revision: *revision, json };
                    remains.tournaments.entry(id).or_insert(row);
                }
                [Null, Text(code), tournament @ (Integer(_) | Null), Text(json)] => {
                    let tournament = if let Integer(id) = tournament { Some(*id) } else { None };
                    let row = RoomRow { code: code.clone(), tournament, json: json.clone() };
                    remains.rooms.entry(id).or_insert(row);
                }
                [Null, _, _, Text(pgn)] => {
                    remains.records.entry(id).or_insert_with(|| pgn.clone());
                }
                [Integer(game), Text(kind), Text(engine), Text(json)]
                    if serde_json::from_str::<IgnoredAny>(json).is_ok() =>
                {
                    let [kind, engine, json] = [kind, engine, json].map(String::clone);
                    let key = (*game, kind.clone());
                    remains.findings.entry(key).or_insert(Finding { kind, engine, json });
                }
                [Text(table), Integer(last)] if table == "games" => {
                    remains.last_number = remains.last_number.max(*last);
                }
                _ => {}
            }
        }
        if pages.knows_free_pages() {
            // A game that both tables have lost may still be named by an index.
            for entry in pages.index_entries() {
                if let [Blob(_) | Text(_), Integer(id)] = entry[..] {
                    remains.traces.entry(id).or_default();
                }
            }
        } else {
            // A removed game may have left a row of one table in a free page.
            remains.records.retain(|id, _| remains.traces.contains_key(id));
        }
        remains
    }
}
