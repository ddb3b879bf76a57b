//! Damage, backups and restores.

use std::collections::BTreeSet;
use std::fs;

use kumalak_core::Limits;
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::Host;
use crate::coach::{PuzzleSearch, Reviews};
use crate::records;
use crate::words::UserError;

const PAGE: usize = 4096;
const GAMES: GameId = 150;

/// The first and every fiftieth game are too long for a page.
fn game(number: GameId) -> String {
    let comment = "word ".repeat(if number % 50 == 1 { 2_000 } else { 20 });
    format!("[White \"Player {number} of a club with a long name\"] 1. 76 {{{comment}}} 98 *\n\n")
}

fn library_of(numbers: impl Iterator<Item = GameId>) -> (TempDir, Library) {
    let folder = TempDir::new().unwrap();
    let library = Library::open(folder.path()).unwrap();
    let text: String = numbers.map(game).collect();
    library.import(records::read(text.as_bytes()).map(|game| game.ok())).unwrap();
    (folder, library)
}

fn file_of(folder: &TempDir) -> std::path::PathBuf {
    folder.path().join("library.sqlite")
}

fn opened(bytes: &[u8]) -> (TempDir, Library) {
    let folder = TempDir::new().unwrap();
    fs::write(file_of(&folder), bytes).unwrap();
    let library = Library::open(folder.path()).unwrap();
    (folder, library)
}

/// Each game that can be read, as `export --json` gives it.
fn contents(library: &Library) -> Vec<serde_json::Value> {
    let mut games = Vec::new();
    let take = |game: &_| {
        games.push(serde_json::json!(game));
        Result::Ok(())
    };
    library.export_whole(&Filter::default(), take).unwrap();
    games
}

fn numbers(games: &[serde_json::Value]) -> BTreeSet<GameId> {
    games.iter().map(|game| game["id"].as_i64().unwrap()).collect()
}

fn named(troubles: &[UserError]) -> BTreeSet<GameId> {
    let number = |text: String| text.split_once("game ")?.1.split([' ', ':']).next()?.parse().ok();
    troubles.iter().map(UserError::to_string).filter_map(number).collect()
}

fn backup_of(library: &Library) -> Backup {
    Backup::of_bytes(&library.back_up_in_memory().unwrap().1).unwrap()
}

/// A page's number, its table, its kind and the rows on it.
type Page = (usize, String, String, usize);

/// The file of a library with a review and a removed game.
fn sound_file() -> (Vec<u8>, Vec<Page>) {
    let (folder, library) = library_of(1..=GAMES + 1);
    library.store_review(7, "engine", &"a review").unwrap();
    library.remove(&[GAMES + 1]).unwrap();
    let pages = {
        let query = "SELECT pageno, name, pagetype, ncell FROM dbstat";
        let mut query = library.connection.prepare(query).unwrap();
        let page = |(number, table, kind, rows): (u32, _, _, u32)| {
            (number as usize, table, kind, rows as usize)
        };
        query.query_map([], |row| row.try_into().map(page)).unwrap().flatten().collect()
    };
    drop(library);
    (fs::read(file_of(&folder)).unwrap(), pages)
}

fn wiped(sound: &[u8], page: usize) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    bytes[(page - 1) * PAGE..][..PAGE].fill(0);
    bytes
}

#[test]
fn a_wiped_page_takes_only_the_records_on_it_and_those_are_named() {
    let (sound, pages) = sound_file();
    let whole = contents(&opened(&sound).1);
    let mut kinds = BTreeSet::new();
    for (page, table, kind, rows) in pages {
        let (_folder, library) = opened(&wiped(&sound, page));
        let saved = contents(&library);
        let expected = match (&*table, &*kind) {
            ("records", "leaf") => rows,
            ("records", "overflow") => 1,
            _ => 0,
        };
        let lost = &numbers(&whole) - &numbers(&saved);
        assert_eq!((lost.len(), &lost), (expected, &named(&library.troubles())), "{table} {kind}");
        let is_as_it_was = |game| whole.contains(game) || table == "findings";
        assert!(saved.iter().all(is_as_it_was), "{table} {kind}");
        assert!(saved.is_sorted_by_key(|game| game["id"].as_i64()));
        kinds.insert(format!("{table} {kind}"));
    }
    for kind in
        ["records internal", "records overflow", "games internal", "games_by_white internal"]
    {
        assert!(kinds.contains(kind), "{kinds:?}");
    }
}

#[test]
fn a_restore_repairs_any_kind_of_page_and_keeps_the_damaged_file() {
    let (sound, mut pages) = sound_file();
    let (whole, backup) = (contents(&opened(&sound).1), Backup::of_bytes(&sound).unwrap());
    pages.sort_by_key(|(_, table, kind, _)| (table.clone(), kind.clone()));
    pages.dedup_by_key(|(_, table, kind, _)| (table.clone(), kind.clone()));
    for (page, table, kind, _) in pages {
        let (folder, library) = opened(&wiped(&sound, page));
        // All that a page shows can be had meanwhile.
        assert!(library.players().unwrap().len() > 100);
        let newest = Filter { newest_first: true, ..Filter::default() };
        assert_eq!(library.list(&newest, 5, 100).unwrap().len(), 100, "{table} {kind}");
        let (rules, start) = find_position(None, None, None, "").unwrap();
        assert!(
            library.explore(rules, &start, &Filter::default()).unwrap().played.total.games > 100
        );

        let restored = library.restore(&backup).unwrap();
        assert_eq!(restored.troubles, [], "{table} {kind}");
        let kept = fs::read(restored.damaged_file.unwrap()).unwrap();
        assert!(kept[PAGE..] == wiped(&sound, page)[PAGE..], "{table} {kind}");
        let library = Library::open(folder.path()).unwrap();
        library.check(&Filter::default()).unwrap();
        assert!(contents(&library) == whole && library.troubles().is_empty(), "{table} {kind}");
        let new = records::from_pgn("1. 87 *").unwrap();
        assert_eq!(library.add(&new).unwrap().id, GAMES + 2, "{table} {kind}");
    }
}

#[test]
fn the_backup_of_a_damaged_or_cut_file_is_sound() {
    let (sound, pages) = sound_file();
    let leaf = pages.iter().find(|(_, table, kind, _)| table == "records" && kind == "leaf");
    for bytes in [wiped(&sound, leaf.unwrap().0), sound[..sound.len() * 3 / 4].to_vec()] {
        let (_folder, damaged) = opened(&bytes);
        let (games, copy) = damaged.back_up_in_memory().unwrap();
        let (folder, library) = opened(&copy);
        library.check(&Filter::default()).unwrap();
        assert!(library.troubles().is_empty() && Library::has_log(&file_of(&folder)));
        let (saved, lost) = (numbers(&contents(&library)), named(&damaged.troubles()));
        assert!(saved.len() == games as usize && !saved.is_empty() && !lost.is_empty());
        let last = *saved.union(&lost).last().unwrap();
        assert_eq!(&saved ^ &lost, (1..=last).collect());
        let end = damaged.troubles().pop().unwrap().to_string();
        assert!(last == GAMES || end.contains(&format!("{} to {}", last + 1, GAMES + 1)), "{end}");
    }
}

#[test]
fn a_library_with_nothing_left_can_be_restored_but_is_no_backup() {
    let (sound, _) = sound_file();
    assert_eq!(Backup::of_bytes(&sound[..PAGE]).err().unwrap().code(), "backup-damaged");
    let (_folder, library) = opened(&sound[..PAGE]);
    assert_eq!(library.restore(&Backup::of_bytes(&sound).unwrap()).unwrap().added, GAMES as u64);
}

#[test]
fn no_bytes_make_a_rescue_panic() {
    let (folder, library) = library_of(1..=30);
    drop(library);
    let (sound, mut chance) = (fs::read(file_of(&folder)).unwrap(), fastrand::Rng::with_seed(1));
    let mut rescued = 0;
    for _ in 0..100 {
        let mut bytes = sound.clone();
        for _ in 0..40 {
            // A page's header and its last cells decide how the rest is read.
            let offset = [chance.usize(..40), PAGE - chance.usize(1..200)][chance.usize(..2)];
            bytes[chance.usize(..sound.len() / PAGE) * PAGE + offset] = chance.u8(..);
        }
        rescued += rescue::Rescue::of(&pages::Pages::new(&bytes)).unwrap().saved;
    }
    assert!(rescued > 0);
}

#[test]
fn a_restore_only_adds() {
    let (folder, library) = library_of(1..=3);
    library.store_review(1, "engine", &"old").unwrap();
    library.store_review(3, "engine", &"old").unwrap();
    let backup = backup_of(&library);
    library.remove(&[1]).unwrap();
    library.edit_tags(&[2], &[("Round".into(), Some("9".into()))], Merging::Allow).unwrap();
    library.store_review(3, "engine", &"new").unwrap();
    library.add(&records::from_pgn(&game(4)).unwrap()).unwrap();
    let before = contents(&library);

    for expected in [(1, 2), (0, 3)] {
        let restored = Library::open(folder.path()).unwrap().restore(&backup).unwrap();
        assert_eq!((restored.added, restored.duplicates), expected);
    }
    let after = contents(&library);
    assert_eq!((&after[..3], after.len()), (&before[..], 4));
    assert_eq!((&after[3]["id"], &after[3]["review"]["value"]), (&5.into(), &"old".into()));
}

#[test]
fn a_new_library_gets_the_backups_numbers_and_even_games_that_edits_made_alike() {
    let (_folder, library) = library_of(1..=5);
    library.remove(&[2, 5]).unwrap();
    library.edit_tags(&[3, 4], &[("White".into(), Some("Same".into()))], Merging::Allow).unwrap();
    let (folder, empty) = library_of(0..0);
    assert_eq!(empty.restore(&backup_of(&library)).unwrap().added, 3);
    let restored = Library::open(folder.path()).unwrap();
    assert_eq!(contents(&restored), contents(&library));
    assert!(restored.add(&records::from_pgn(&game(3)).unwrap()).unwrap().duplicate);
    assert_eq!(restored.add(&records::from_pgn(&game(9)).unwrap()).unwrap().id, 6);
}

#[test]
fn a_garbled_game_stops_no_other_and_a_backup_brings_it_back() {
    for garbage in ["'1. 00 ?'", "''", "CAST(x'ff00fe' AS TEXT)"] {
        let (folder, library) = library_of(2..=4);
        library
            .edit_tags(&[1, 2, 3], &[("Black".into(), Some("Bek".into()))], Merging::Allow)
            .unwrap();
        let (backup, whole) = (backup_of(&library), contents(&library));
        let garble = format!("UPDATE records SET pgn = {garbage}, tags = {garbage} WHERE game = 2");
        library.connection.execute(&garble, []).unwrap();
        let (host, all) = (Host::new(Ok(folder.path().into()), 1), Filter::default());
        let limits = Limits::new().with_nodes(50).with_threads(1);
        let jobs: [&dyn Fn(&Library) -> usize; 6] = [
            &|library| contents(library).len(),
            &|library| {
                library.list(&all, 0, 9).unwrap().iter().filter(|g| !g.tags.is_empty()).count()
            },
            &|library| library.rename_player("Bek", "Bek", Merging::Allow).unwrap().changed,
            &|library| library.edit_tags(&[1, 2, 3], &[], Merging::Allow).unwrap().changed,
            &|library| {
                let search = PuzzleSearch { host: &host, library, filter: &all, most: 9 };
                let mut games = search.further(2).unwrap();
                while let Some(study) = games.load_next(library).unwrap() {
                    games.keep(library, &study.find_puzzles(&host, &limits).unwrap()).unwrap();
                }
                assert!(search.known().unwrap().unsearched.is_empty());
                library.list(&all, 0, 9).unwrap().iter().filter(|game| game.reviewed).count()
            },
            &|library| review_all(&host, library, || {}).len(),
        ];
        for job in jobs {
            let library = host.library().unwrap();
            assert_eq!((job(&library), named(&library.troubles())), (2, [2].into()), "{garbage}");
        }
        assert_eq!(library.players().unwrap().len(), 4);
        assert_eq!(host.library().unwrap().restore(&backup).unwrap().added, 1);
        assert_eq!(contents(&library)[1], whole[1]);
    }
}

fn review_all(host: &Host, library: &Library, on_ply: impl Fn() + Sync) -> Vec<GameId> {
    let (mut reviewed, limits) = (Vec::new(), Limits::new().with_nodes(50).with_threads(1));
    let reviews = Reviews::of_library(library, &Filter::default(), true).unwrap();
    let delivered = reviews.run(host, &limits, on_ply, |id, _, _| {
        reviewed.extend(id);
        Result::Ok(())
    });
    delivered.map(|()| reviewed).unwrap()
}

#[test]
fn a_game_removed_during_its_review_or_before_it_is_passed_over() {
    let (folder, library) = library_of(2..=5);
    let host = Host::new(Ok(folder.path().into()), 1);
    let remove = || drop(host.library().unwrap().remove(&[1, 3]));
    assert_eq!(review_all(&host, &library, remove), [2, 4]);
    assert_eq!((library.removed_meanwhile(), library.troubles()), (vec![1, 3], vec![]));
}

#[test]
fn only_a_library_of_a_known_format_is_a_backup() {
    let (folder, library) = library_of(1..=2);
    library.connection.pragma_update(None, "user_version", 99).unwrap();
    drop(library);
    let other = folder.path().join("other.sqlite");
    Connection::open(&other).unwrap().execute_batch("CREATE TABLE games (id)").unwrap();
    let [newer, other] = [file_of(&folder), other].map(|path| fs::read(path).unwrap());
    let (text, path) = (game(1).into_bytes(), folder.path().join("file"));
    for (bytes, code) in [
        (newer, "backup-newer"),
        (other, "backup-foreign"),
        (text, "backup-foreign"),
        (vec![], "backup-foreign"),
    ] {
        fs::write(&path, &bytes).unwrap();
        for refused in [Backup::of_bytes(&bytes), Backup::of_file(&path)] {
            assert_eq!(refused.err().unwrap().code(), code);
        }
    }
}
