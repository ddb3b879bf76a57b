//! `library backup` and `restore`, and the commands on a library that is not whole.

use std::fs;

use rusqlite::Connection;
use serde_json::json;

use crate::support::Sandbox;

const GAMES: &str = "[White \"A\"] 1. 76 98 *\n\n[White \"A\"] 1. 87 *\n\n[White \"A\"] 1. 76 *\n";

fn library() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.pipe("library import -", GAMES).exits(0);
    sandbox
}

fn open(sandbox: &Sandbox) -> Connection {
    Connection::open(sandbox.path("home/library.sqlite")).unwrap()
}

fn export(sandbox: &Sandbox) -> String {
    sandbox.run("library export --json").exits(0).stdout
}

#[test]
fn a_backup_has_what_waits_in_the_log_and_opens_as_a_library() {
    let sandbox = library();
    let other_program = open(&sandbox);
    other_program.query_row("SELECT count(*) FROM games", [], |_| Ok(())).unwrap();
    sandbox.pipe("library import -", "1. 98 *").exits(0);
    sandbox.run("library review --id 4 --nodes 50").exits(0);
    assert!(sandbox.path("home/library.sqlite-wal").metadata().unwrap().len() > 0);

    assert_eq!(sandbox.run("library backup club.sqlite --json").json()["games"], 4);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 2);
    let renamed = Sandbox::new();
    fs::create_dir(renamed.path("home")).unwrap();
    fs::copy(sandbox.path("club.sqlite"), renamed.path("home/library.sqlite")).unwrap();
    assert_eq!(export(&renamed), export(&sandbox));

    for source in ["club.sqlite", "home/library.sqlite"] {
        let (new, file) = (Sandbox::new(), sandbox.path(source));
        let counts = new.run_args(["library", "restore", file.to_str().unwrap(), "--json"], "");
        assert_eq!(
            counts.json(),
            json!({ "added": 4, "duplicates": 0, "tournaments": 0, "damaged_file": null })
        );
        assert_eq!(export(&new), export(&sandbox));
    }
}

#[test]
fn a_file_that_is_no_backup_changes_nothing() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("games.pgn"), GAMES).unwrap();
    for (file, cause) in
        [("games.pgn", "not a backup"), ("gone", "no such file"), (".", "cannot read")]
    {
        let refusal = sandbox.run(&format!("library restore {file}")).exits(1).stderr;
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(!sandbox.path("home").exists());
}

#[test]
fn every_command_goes_on_past_a_garbled_game_and_names_it() {
    let sandbox = library();
    open(&sandbox)
        .execute("UPDATE records SET pgn = '1. 00', tags = '' WHERE game = 2", [])
        .unwrap();
    let json_lines = |call: &str| {
        let run = sandbox.run(&format!("library {call} --json")).exits(1);
        assert!(run.stderr.contains("game 2 cannot be read"), "{call}: {run:?}");
        run.json_lines()
    };
    assert_eq!(json_lines("list").len(), 3);
    assert_eq!(json_lines("export").len(), 2);
    assert_eq!(json_lines("review --nodes 50").len(), 2);
    json_lines("puzzles --nodes 50");
    assert!(json_lines("export")[1]["puzzles"].is_object());
    assert_eq!(json_lines("edit 1 2 3 --set Round=1")[0]["changed"], 2);
    assert_eq!(json_lines("edit --rename A B")[0]["changed"], 2);
    assert_eq!(json_lines("backup club.sqlite")[0]["games"], 3);
    sandbox.run("library remove 2").exits(0);
    assert_eq!(export(&sandbox).lines().count(), 2);
}

#[test]
fn what_is_rescued_does_not_replace_a_whole_copy() {
    let sandbox = library();
    let long = format!("[White \"Long\"] 1. 76 {{{}}} *", "word ".repeat(3_000));
    sandbox.pipe("library import -", long).exits(0);
    let whole = export(&sandbox);
    let copies = [("export -o", "all.pgn", "all.rescued.pgn"), ("backup", "b.db", "b.rescued.db")];
    for (call, file, _) in copies {
        sandbox.run(&format!("library {call} {file}")).exits(0);
    }
    let query = "SELECT min(pageno) FROM dbstat WHERE pagetype = 'overflow'";
    let page: u32 = open(&sandbox).query_row(query, [], |row| row.get(0)).unwrap();
    let mut bytes = fs::read(sandbox.path("home/library.sqlite")).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0);
    fs::write(sandbox.path("home/library.sqlite"), bytes).unwrap();

    for (call, file, beside) in copies {
        let older = fs::read(sandbox.path(file)).unwrap();
        let said = sandbox.run(&format!("library {call} {file}")).exits(1).stderr;
        assert!(said.contains("game 4 (long") && said.contains(beside), "{said}");
        assert!(fs::read(sandbox.path(file)).unwrap() == older);
    }
    assert_eq!(sandbox.run("convert all.rescued.pgn --json").exits(0).json_lines().len(), 3);
    assert_eq!(sandbox.run("library restore b.db --json").json()["added"], 1);
    assert!(export(&sandbox) == whole && sandbox.path("home/library.damaged.sqlite").exists());
}
