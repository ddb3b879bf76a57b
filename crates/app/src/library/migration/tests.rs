//! Invented migrations, on the library as it was first released.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::library::place::Place;
use crate::library::schema::{Migration, SCHEMA, Schema};
use crate::library::{Filter, Library, Vault};
use crate::records;
use crate::words::UserError;

const RELEASED: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../kumalak/tests/data/formats/library-1.sqlite");

const ADD_TABLE: Migration = |connection| {
    Ok(connection.execute_batch("CREATE TABLE notes AS SELECT id AS game FROM games")?)
};
/// The way to change a column in SQLite. Other tables refer to this one.
const REBUILD_GAMES: Migration = |connection| {
    let query = "SELECT sql FROM sqlite_schema WHERE name = 'games'";
    let table: String = connection.query_row(query, [], |row| row.get(0))?;
    connection.execute_batch(&table.replacen("games", "fresh", 1))?;
    Ok(connection.execute_batch(
        "INSERT INTO fresh SELECT * FROM games; DROP TABLE games; ALTER TABLE fresh RENAME TO games",
    )?)
};
const FAIL_HALFWAY: Migration =
    |connection| Ok(connection.execute_batch("DELETE FROM records; SELECT * FROM nowhere")?);
const ORPHAN_RECORDS: Migration = |connection| Ok(connection.execute_batch("DELETE FROM games")?);

const FIRST: Schema = Schema { migrations: &[] };
const SECOND: Schema = Schema { migrations: &[ADD_TABLE] };
const THIRD: Schema = Schema { migrations: &[ADD_TABLE, REBUILD_GAMES] };

fn released() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("library.sqlite"), fs::read(RELEASED).unwrap()).unwrap();
    folder
}

fn open(folder: &TempDir, schema: Schema) -> Result<Library, UserError> {
    Library::open_with(folder.path(), schema)
}

/// Every game with its review and puzzles.
fn contents(library: &Library) -> Vec<String> {
    let mut games = Vec::new();
    let take = |game: &_| {
        games.push(serde_json::to_string(game).unwrap());
        Ok::<_, UserError>(())
    };
    library.export_whole(&Filter::default(), take).unwrap();
    games
}

fn released_contents() -> Vec<String> {
    let games = contents(&open(&released(), FIRST).unwrap());
    assert!(games.len() == 3 && games[0].contains("\"verdict\""));
    games
}

fn files(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn version(folder: &TempDir) -> i64 {
    let connection = Connection::open(folder.path().join("library.sqlite")).unwrap();
    connection.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// What the first version finds in a copy, once that has the library's name.
fn restored(copy: &Path) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    fs::copy(copy, folder.path().join("library.sqlite")).unwrap();
    contents(&open(&folder, FIRST).unwrap())
}

fn add_game(library: &Library) -> Result<i64, UserError> {
    library.add(&records::from_pgn("1. 76 98").unwrap()).map(|added| added.id)
}

#[test]
fn the_released_library_opens_whole_in_this_version() {
    assert_eq!(contents(&open(&released(), SCHEMA).unwrap()), released_contents());
}

#[test]
fn migrations_lose_nothing_and_leave_one_copy_of_the_old_file() {
    let folder = released();
    for _ in 0..2 {
        assert_eq!(contents(&open(&folder, THIRD).unwrap()), released_contents());
    }
    assert_eq!(version(&folder), 3);
    assert_eq!(files(&folder), ["library.sqlite", "library.v1.sqlite"]);
    assert_eq!(restored(&folder.path().join("library.v1.sqlite")), released_contents());

    // Foreign keys hold again.
    let library = open(&folder, THIRD).unwrap();
    library.remove(&[1]).unwrap();
    assert!(library.review::<serde_json::Value>(1).unwrap().is_none());
}

/// As a browser's storage is, but in a folder.
struct FolderVault(PathBuf);

impl Vault for FolderVault {
    fn is_granted(&self) -> Result<bool, UserError> {
        Ok(true)
    }

    fn connect(&self, name: &str) -> Result<Connection, UserError> {
        Ok(Connection::open(self.0.join(name))?)
    }

    fn has(&self, name: &str) -> Result<bool, UserError> {
        Ok(self.0.join(name).exists())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, UserError> {
        Ok(fs::read(self.0.join(name)).unwrap())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), UserError> {
        fs::write(self.0.join(name), bytes).unwrap();
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), UserError> {
        fs::remove_file(self.0.join(name)).unwrap();
        Ok(())
    }
}

#[test]
fn a_browsers_library_is_migrated_with_the_same_care() {
    let folder = released();
    let vault: Arc<dyn Vault> = Arc::new(FolderVault(folder.path().into()));
    assert!(vault.open(Schema { migrations: &[FAIL_HALFWAY] }).is_err());
    assert_eq!(files(&folder), ["library.sqlite"]);

    assert_eq!(contents(&vault.open(THIRD).unwrap()), released_contents());
    assert_eq!(files(&folder), ["library.sqlite", "library.v1.sqlite"]);
    assert_eq!(restored(&folder.path().join("library.v1.sqlite")), released_contents());
    assert_eq!(vault.open(FIRST).err().unwrap().code(), "library-newer");
}

#[test]
fn the_copy_has_what_was_still_in_the_log_and_replaces_no_earlier_one() {
    let folder = released();
    fs::write(folder.path().join("library.v1.sqlite"), "earlier").unwrap();
    fs::write(folder.path().join("library.copying"), "left by a killed program").unwrap();
    let older_program = open(&folder, FIRST).unwrap();
    add_game(&older_program).unwrap();
    open(&folder, SECOND).unwrap();

    assert_eq!(restored(&folder.path().join("library.v1-2.sqlite")).len(), 4);
    assert_eq!(fs::read(folder.path().join("library.v1.sqlite")).unwrap(), b"earlier");
    assert_eq!(older_program.remove(&[1]).unwrap_err().code(), "library-newer");
}

#[test]
fn a_migration_that_fails_changes_nothing() {
    let faulty: [(&[Migration], _); 2] =
        [(&[FAIL_HALFWAY], "library-failed"), (&[ORPHAN_RECORDS], "library-damaged")];
    for (migrations, code) in faulty {
        let folder = released();
        assert_eq!(open(&folder, Schema { migrations }).err().unwrap().code(), code);
        assert_eq!(files(&folder), ["library.sqlite"]);
        assert_eq!(contents(&open(&folder, FIRST).unwrap()), released_contents());
    }
}

#[test]
fn the_migrations_before_a_failed_one_stay_and_so_does_the_copy() {
    let folder = released();
    assert!(open(&folder, Schema { migrations: &[ADD_TABLE, FAIL_HALFWAY] }).is_err());
    assert_eq!(version(&folder), 2);
    assert_eq!(contents(&open(&folder, THIRD).unwrap()), released_contents());
    assert_eq!(files(&folder), ["library.sqlite", "library.v1.sqlite", "library.v2.sqlite"]);
}

#[test]
fn programs_that_start_together_migrate_once() {
    let folder = released();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| assert_eq!(contents(&open(&folder, THIRD).unwrap()).len(), 3));
        }
    });
    assert_eq!(version(&folder), 3);
    let copies = files(&folder).into_iter().filter(|name| name.starts_with("library.v1"));
    assert_eq!(copies.count(), 1);
}

#[test]
fn a_new_library_has_the_latest_tables_and_no_copy() {
    let folder = TempDir::new().unwrap();
    assert_eq!(add_game(&open(&folder, THIRD).unwrap()), Ok(1));
    assert_eq!(version(&folder), 3);
    assert_eq!(files(&folder), ["library.sqlite"]);
}

#[test]
fn an_old_library_that_cannot_be_written_is_read_and_left_as_it_is() {
    let folder = released();
    let file = folder.path().join("library.sqlite");
    // The tests may run as root, whom no permission stops.
    let library = Library::freeze(&file, THIRD, failure!("library-read-only")).unwrap();
    assert_eq!(contents(&library), released_contents());
    assert_eq!(THIRD.version_of(&library.connection), Ok(3));
    assert_eq!(add_game(&library).unwrap_err().code(), "library-read-only");
    assert_eq!(fs::read(file).unwrap(), fs::read(RELEASED).unwrap());
    assert_eq!(files(&folder), ["library.sqlite"]);
}
