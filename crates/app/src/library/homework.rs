//! The homework that the user has set, and the results that have come back.

use rusqlite::Connection;

use super::fingerprint::Print;
use super::{Library, Result};

/// So that no guest can fill the disk. `docs/limits.md` has the same figure.
const MAX_RESULTS: u32 = 300;

/// A set or a result, as the table holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Paper {
    /// The print of the set, which is a set's own.
    pub set: Print,
    pub print: Print,
    /// All of it, as its link has it.
    pub code: String,
}

/// Version 2 of the tables.
pub(super) fn add_table(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch(
        "CREATE TABLE homework (
            id        INTEGER PRIMARY KEY,
            set_print BLOB NOT NULL,
            print     BLOB NOT NULL, -- the same as set_print for the set itself
            code      TEXT NOT NULL,
            UNIQUE (set_print, print)
        ) STRICT",
    )?)
}

impl Paper {
    /// In the order in which they came.
    pub(super) fn all(connection: &Connection) -> Result<Vec<Self>> {
        Self::select(connection, "true", [])
    }

    fn select(
        connection: &Connection,
        which: &str,
        values: impl rusqlite::Params,
    ) -> Result<Vec<Self>> {
        let query =
            format!("SELECT set_print, print, code FROM homework WHERE {which} ORDER BY id");
        let mut query = connection.prepare(&query)?;
        let found = query.query_map(values, |row| {
            Ok(row.try_into().ok().map(|(set, print, code)| Self { set, print, code }))
        })?;
        Ok(found.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// One that is there already stays as it is.
    pub(super) fn insert(&self, connection: &Connection) -> Result<()> {
        let statement = "INSERT OR IGNORE INTO homework VALUES (NULL, ?, ?, ?)";
        connection.prepare_cached(statement)?.execute((self.set, self.print, &self.code))?;
        Ok(())
    }
}

impl Library {
    /// The sets, the latest first, each with the number of its results.
    pub(crate) fn homework_sets(&self) -> Result<Vec<(Paper, u32)>> {
        self.read(|connection| {
            let sets = Paper::select(connection, "print = set_print", [])?.into_iter().rev();
            sets.map(|set| papers_of(connection, set.set).map(|all| (set, all - 1))).collect()
        })
    }

    /// `None` if the library does not have the set.
    pub(crate) fn homework_results(&self, set: &Paper) -> Result<Option<Vec<Paper>>> {
        let all = self.read(|connection| Paper::select(connection, "set_print = ?", [set.set]))?;
        let (sets, results): (Vec<_>, _) = all.into_iter().partition(|it| it.print == it.set);
        Ok((!sets.is_empty()).then_some(results))
    }

    pub(crate) fn add_homework_set(&self, set: &Paper) -> Result<()> {
        self.write(|connection| set.insert(connection))
    }

    /// Keeps a result if its set is here, and says whether it is.
    pub(crate) fn add_homework_result(&self, result: &Paper) -> Result<bool> {
        self.write(|connection| {
            let known = papers_of(connection, result.set)?;
            if known > 0 {
                result.insert(connection)?;
            }
            match papers_of(connection, result.set)? > known.max(MAX_RESULTS + 1) {
                true => Err(wrong_input!("homework-full", limit = MAX_RESULTS)),
                false => Ok(known > 0),
            }
        })
    }

    /// Removes a result, or a set with all its results.
    pub(crate) fn remove_homework(&self, paper: &Paper) -> Result<usize> {
        let statement = "DELETE FROM homework WHERE set_print = ?1 AND ?2 IN (print, set_print)";
        self.write(|connection| Ok(connection.execute(statement, (paper.set, paper.print))?))
    }
}

/// The set and its results together.
fn papers_of(connection: &Connection, set: Print) -> Result<u32> {
    let mut query =
        connection.prepare_cached("SELECT count(*) FROM homework WHERE set_print = ?")?;
    Ok(query.query_row([set], |row| row.get(0))?)
}
