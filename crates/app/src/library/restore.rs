//! Brings back what a backup has and the library lacks. Nothing that the library has is given up.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB, OpenFlags, OptionalExtension};
use serde::Serialize;

use super::club::{self, RoomRow, TournamentRow};
use super::findings::Finding;
use super::fingerprint::Print;
use super::migration::migrated_in_memory;
use super::pages::MAGIC;
use super::row::{self, Row};
use super::schema::SCHEMA;
use super::store::{is_complete, open_immutable};
use super::{Filter, GameId, Library, Paper, Result, positions};
use crate::records::GameRecord;
use crate::words::UserError;

/// Few enough that other writers wait only a moment.
const GAMES_PER_TRANSACTION: usize = 2_000;

/// A library that is only read from.
pub struct Backup(Library);

#[derive(Default, Serialize)]
pub struct Restored {
    pub added: u64,
    /// The games that the library had already.
    pub duplicates: u64,
    pub tournaments: u64,
    /// Where the library's old file is kept, if it was damaged.
    pub damaged_file: Option<String>,
    /// The games, of the backup or of a damaged library, that could not be brought back.
    #[serde(skip)]
    pub troubles: Vec<UserError>,
}

/// A game of the backup.
struct Saved {
    id: GameId,
    game: GameRecord,
    first_print: Option<Print>,
    findings: Vec<Finding>,
}

/// The numbers that the library had given out before the restore.
struct Numbers {
    last: GameId,
    /// Those of the games that damage took.
    lost: HashMap<Print, GameId>,
}

impl Backup {
    pub fn of_file(path: &Path) -> Result<Self> {
        let unreadable = |error| UserError::cannot_read(path, &error);
        // SQLite would not say why it cannot open the file.
        std::fs::File::open(path).and_then(|mut file| file.read(&mut [0])).map_err(unreadable)?;
        let connection = match is_complete(path) {
            true => open_immutable(path),
            // It is a library that was not closed, and its last games are in the log.
            false => Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?),
        };
        let backup = connection
            .and_then(Self::of)
            .or_else(|error| Self::salvaged(&std::fs::read(path).map_err(unreadable)?, error));
        backup.map_err(|error| error.at(msg!("verbatim", text = path.display().to_string())))
    }

    pub fn of_bytes(bytes: &[u8]) -> Result<Self> {
        let opened = || {
            let rest = bytes.strip_prefix(MAGIC).filter(|rest| rest.len() > 4);
            let rest = rest.ok_or_else(|| failure!("library-foreign"))?;
            // Two bytes of the header ask for a log, which a database in memory cannot have.
            let without_log = bytes[..MAGIC.len() + 2].chain(&[1, 1][..]).chain(&rest[4..]);
            let mut connection = Connection::open_in_memory()?;
            connection.deserialize_read_exact(MAIN_DB, without_log, bytes.len(), true)?;
            Self::of(connection)
        };
        opened().or_else(|error| Self::salvaged(bytes, error))
    }

    fn of(connection: Connection) -> Result<Self> {
        let connection = match SCHEMA.version_of(&connection)? {
            0 => return Err(failure!("library-foreign")),
            version if version < SCHEMA.version() => migrated_in_memory(&connection, SCHEMA)?,
            _ => connection,
        };
        Ok(Self(Library::new(connection, SCHEMA)))
    }

    fn salvaged(bytes: &[u8], error: UserError) -> Result<Self> {
        let with_games = |library: Library| match library.count(&Filter::default())? {
            0 if library.tournaments()?.is_empty() => Err(failure!("library-damaged")),
            _ => Ok(Self(library)),
        };
        Library::salvaged(bytes, error).and_then(with_games).map_err(|error| match error.code() {
            "library-foreign" => wrong_input!("backup-foreign"),
            "library-newer" => wrong_input!("backup-newer"),
            "library-damaged" => wrong_input!("backup-damaged"),
            _ => error,
        })
    }

    fn saved(&self, id: GameId, game: GameRecord) -> Result<Saved> {
        let (first_print, findings) = self.0.read(|connection| {
            let mut query =
                connection.prepare_cached("SELECT first_print FROM games WHERE id = ?")?;
            Ok((query.query_row([id], |row| row.get(0)).ok(), Finding::all_of(connection, id)?))
        })?;
        Ok(Saved { id, game, first_print, findings })
    }
}

impl Library {
    /// Adds the games, reviews, puzzles, homework, tournaments and rooms that the library lacks. A
    /// damaged one is first made anew from what can be read of it. If this is cut short, doing it
    /// again adds the rest.
    pub fn restore(self, backup: &Backup) -> Result<Restored> {
        backup.0.check_pages()?;
        let (library, repair) = self.repaired()?;
        let (damaged_file, mut lost): (Option<PathBuf>, _) =
            repair.map_or_else(Default::default, |repair| (Some(repair.old_file), repair.lost));
        let damaged_file = damaged_file.map(|path| path.display().to_string());
        let mut restored = Restored { damaged_file, ..Restored::default() };
        let prints = lost.iter().filter_map(|(&id, trace)| Some((trace.first_print?, id)));
        let numbers =
            Numbers { last: row::last_number(&library.connection)?, lost: prints.collect() };

        let mut batch = Vec::new();
        backup.0.for_each_record(&Filter::default(), |id, game| {
            batch.push(backup.saved(id, game)?);
            match batch.len() {
                GAMES_PER_TRANSACTION => library.take_in(&mut batch, &numbers, &mut restored),
                _ => Ok(()),
            }
        })?;
        library.take_in(&mut batch, &numbers, &mut restored)?;
        let last_of_backup = backup.0.read(row::last_number)?;
        let homework = backup.0.read(Paper::all)?;
        let (tournaments, rooms) =
            (backup.0.read(TournamentRow::all)?, backup.0.read(RoomRow::all)?);
        restored.tournaments = library.write(|connection| {
            homework.iter().try_for_each(|paper| paper.insert(connection))?;
            row::use_up_numbers(connection, last_of_backup)?;
            club::restore(connection, &tournaments, &rooms)
        })?;

        lost.retain(|&id, _| library.get(id).is_err());
        let in_backup = |error: UserError| match error.code() {
            "library-rescued" => failure!("backup-rescued"),
            _ => error.at(msg!("library-place-backup")),
        };
        restored.troubles = backup.0.troubles().into_iter().map(in_backup).collect();
        restored.troubles.extend(lost.iter().map(|(&id, trace)| trace.error(id)));
        Ok(restored)
    }

    fn take_in(
        &self,
        batch: &mut Vec<Saved>,
        numbers: &Numbers,
        counts: &mut Restored,
    ) -> Result<()> {
        self.write(|connection| {
            let mut visits = Vec::new();
            for saved in batch.drain(..) {
                let row = Row::new(&saved.game);
                let known = saved.twin(connection, &row, numbers)?;
                let id = match known {
                    Some(id) if row::read(connection, id)?.is_ok() => {
                        counts.duplicates += 1;
                        id
                    }
                    _ => {
                        let id = saved.put_back(connection, &row, known, numbers)?;
                        visits.extend(positions::of_game(id, &saved.game));
                        counts.added += 1;
                        id
                    }
                };
                // Puzzles belong to the review that they came of, so the two are never mixed.
                if Finding::all_of(connection, id)?.is_empty() {
                    for finding in &saved.findings {
                        finding.insert(connection, id)?;
                    }
                }
            }
            positions::insert(connection, visits)
        })
    }
}

impl Saved {
    /// The same game in the library, whatever has been changed in either since it was imported.
    fn twin(
        &self,
        connection: &Connection,
        row: &Row,
        numbers: &Numbers,
    ) -> Result<Option<GameId>> {
        let mut query = connection.prepare_cached("SELECT id FROM games WHERE first_print = ?")?;
        match query.query_row([self.first_print], |row| row.get(0)).optional()? {
            Some(id) => Ok(Some(id)),
            // Two games of the backup that edits have made alike both come back.
            None => Ok(row.find(connection)?.filter(|&id| id <= numbers.last)),
        }
    }

    /// Stores the game, in place of `garbled` if there is one. It keeps its number where it can.
    fn put_back(
        &self,
        connection: &Connection,
        row: &Row,
        garbled: Option<GameId>,
        numbers: &Numbers,
    ) -> Result<GameId> {
        if let Some(id) = garbled {
            connection.execute("DELETE FROM positions WHERE game = ?", [id])?;
            connection.execute("INSERT OR IGNORE INTO records VALUES (?, '', '', '')", [id])?;
            return row.update(connection, id).map(|()| id);
        }
        let own = self.first_print.and_then(|print| numbers.lost.get(&print).copied());
        let unused = (self.id > row::last_number(connection)?).then_some(self.id);
        row.put_back(connection, own.or(unused), self.first_print)
    }
}
