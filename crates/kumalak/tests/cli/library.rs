//! `kumalak library`

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Sandbox, data};

const GAMES: &str = r#"
[White "Әлия"] [Black "nick7"] [Date "2026.03.14"] [Event "School cup"] 1. 76 98 1-0
[White "nick7"] [Black "ӘЛИЯ"] [Date "2026.04.??"] 1. 76 {solid} 76 0-1
[White "<script>"] [Black "O'Neil\"; --"] [Date "2025.12.31"] 1. 76 98 2. 66 1/2-1/2
[White "Әлия"] [Black "Bek"] 1. 87 *
[Variant "Nim"] [White "Bek"] 1. 1:1 *
"#;

fn library() -> Sandbox {
    let sandbox = Sandbox::new();
    assert_eq!(import(&sandbox, GAMES), [5, 0, 0]);
    sandbox
}

/// The games added, the duplicates and the refusals.
fn import(sandbox: &Sandbox, text: &str) -> [u64; 3] {
    let counts = sandbox.pipe("library import - --json", text).json_lines().remove(0);
    ["added", "duplicates", "refused"].map(|field| counts[field].as_u64().unwrap())
}

fn ids(sandbox: &Sandbox, flags: &str) -> Vec<u64> {
    let entries = sandbox.run(&format!("library list --json {flags}")).exits(0).json_lines();
    entries.iter().map(|entry| entry["id"].as_u64().unwrap()).collect()
}

fn explore(sandbox: &Sandbox, flags: &str) -> Value {
    sandbox.run(&format!("library explore --json {flags}")).json()
}

/// Copies of one long game, each under another tag.
fn many_games(count: usize) -> String {
    let moves = fs::read_to_string(data("forms/pits-only.txt")).unwrap();
    (0..count).map(|round| format!("[Round \"{round}\"]\n{moves}\n")).collect()
}

#[test]
fn games_are_found_by_player_date_result_and_position() {
    let sandbox = library();
    let cases: [(&str, &[u64]); 13] = [
        ("", &[1, 2, 3, 4, 5]),
        ("--player әлия", &[1, 2, 4]),
        ("--player Әлия --side black", &[2]),
        ("--player nick", &[]),
        (r#"--player "O'Neil\"; --""#, &[3]),
        ("--date 2026", &[1, 2]),
        ("--since 2026-04", &[2]),
        ("--until 14.03.2026", &[1, 3]),
        ("--result 1/2-1/2", &[3]),
        ("--moves '7 9'", &[1, 3]),
        ("--search CUP", &[1]),
        ("--game nim", &[5]),
        ("--id 1,3,4 --newest --limit 2", &[4, 3]),
    ];
    for (flags, expected) in cases {
        assert_eq!(ids(&sandbox, flags), expected, "{flags}");
    }
    assert!(sandbox.run("library list").stdout.contains("<script>  O'Neil\"; --"));
    assert_eq!(sandbox.run("library players --json").json_lines()[0]["games"], 3);
    sandbox.run("library list --since March").exits(2);
}

#[test]
fn the_explorer_counts_and_scores_for_the_mover() {
    let sandbox = library();
    let start = explore(&sandbox, "");
    assert_eq!(
        start["moves"],
        json!([
            { "move": "76(10)", "games": 3, "white_wins": 1, "draws": 1, "black_wins": 1, "score": 0.5 },
            { "move": "87(10)", "games": 1, "white_wins": 0, "draws": 0, "black_wins": 0, "score": null },
        ])
    );
    assert_eq!(explore(&sandbox, "--moves 7")["moves"][0]["score"], 0.25);
    assert_eq!(explore(&sandbox, "--moves 7 --player әлия --side black")["score"], 1.0);
    assert_eq!(explore(&sandbox, "--rule no-tuzdyk")["games"], 0);

    sandbox.run("library edit 2 --set Result=1-0").exits(0);
    sandbox.run("library remove 3").exits(0);
    let changed = &explore(&sandbox, "")["moves"][0];
    assert_eq!((&changed["games"], &changed["score"]), (&json!(2), &json!(1.0)));
}

#[test]
fn edits_do_not_bring_a_game_in_twice() {
    let sandbox = library();
    assert_eq!(sandbox.run("library edit --rename NICK7 Бекзат --json").json()["changed"], 2);
    sandbox.run("library edit 1 4 --set Round=3 --unset Event").exits(0);
    assert_eq!(ids(&sandbox, "--player бекзат"), [1, 2]);
    let tags = json!({ "White": "Әлия", "Black": "Бекзат", "Date": "2026.03.14", "Round": "3", "Result": "1-0" });
    assert_eq!(sandbox.run("library list --id 1 --json").json()["tags"], tags);

    assert_eq!(import(&sandbox, GAMES), [0, 5, 0]);
    for form in ["pgn", "json"] {
        let export = sandbox.run(&format!("library export --to {form}")).exits(0).stdout;
        assert_eq!(import(&sandbox, &export), [0, 5, 0]);
        let other = Sandbox::new();
        assert_eq!(import(&other, &export), [5, 0, 0]);
        assert!(other.run("library export").stdout.contains("{solid}"));
    }
    sandbox.run("library remove 5").exits(0);
    assert_eq!(import(&sandbox, &format!("{GAMES}\n1. 00")), [1, 4, 1]);
    assert_eq!(ids(&sandbox, "--game nim"), [6]);
}

#[test]
fn a_refused_change_changes_nothing() {
    let sandbox = library();
    import(&sandbox, &many_games(1));
    let before = sandbox.run("library export").stdout;
    for line in [
        "edit 1 99 --set Round=1",
        "edit 1 --set Round=1 --set FEN=1",
        "edit 1 --set 'A B=1'",
        "edit 1 --set Result=won",
        "edit 1 6 --set Result=0-1",
        "edit --rename nobody Bek",
        "edit --rename Bek ' '",
        "edit 1",
        "remove 1 99",
    ] {
        sandbox.run(&format!("library {line}")).exits(2);
    }
    assert_eq!(sandbox.run("library export").stdout, before);
}

#[test]
fn looking_does_not_make_a_library() {
    let sandbox = Sandbox::new();
    assert_eq!(ids(&sandbox, ""), [0; 0]);
    assert!(!sandbox.path("home").exists());
}

#[test]
fn a_newer_or_foreign_file_is_refused_and_left_untouched() {
    let sandbox = library();
    let file = sandbox.path("home/library.sqlite");
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let newer = fs::read(&file).unwrap();
    for (contents, cause) in [(newer, "newer Kumalak"), (b"my notes".repeat(99), "not a Kumalak")] {
        fs::write(&file, &contents).unwrap();
        for line in ["library list", "library import -", "library remove 1"] {
            assert!(sandbox.run(line).exits(1).stderr.contains(cause), "{line}");
        }
        assert!(fs::read(&file).unwrap() == contents);
        assert_eq!(fs::read_dir(sandbox.path("home")).unwrap().count(), 1);
    }
}

#[test]
fn simultaneous_imports_add_each_game_once() {
    let (sandbox, games) = (Sandbox::new(), many_games(30));
    let added: u64 = std::thread::scope(|scope| {
        let imports = [(); 4].map(|()| scope.spawn(|| import(&sandbox, &games)[0]));
        imports.into_iter().map(|thread| thread.join().unwrap()).sum()
    });
    assert_eq!((added, &explore(&sandbox, "")["games"]), (30, &json!(30)));
}

#[test]
fn a_writer_does_not_block_readers() {
    let sandbox = library();
    let writer = rusqlite::Connection::open(sandbox.path("home/library.sqlite")).unwrap();
    writer.execute_batch("BEGIN EXCLUSIVE; DELETE FROM games").unwrap();
    assert_eq!(ids(&sandbox, "").len(), 5);
}

/// Checks that what a broken import left is consistent, and that another finishes the job.
fn finish_import(sandbox: &Sandbox, count: u64) {
    let kept = ids(sandbox, "--moves '8 6'").len();
    assert_eq!(ids(sandbox, "").len(), 5 + kept);
    sandbox.run("library import games.pgn").exits(0);
    assert_eq!(explore(sandbox, "--moves '8 6'")["games"], count);
}

#[test]
fn a_killed_import_leaves_the_library_whole() {
    let sandbox = library();
    // Long comments make this more than an import saves at one time.
    let games = many_games(900).replace("]\n", &format!("]\n{{{}}}\n", "word ".repeat(6_000)));
    fs::write(sandbox.path("games.pgn"), &games).unwrap();
    let mut command = sandbox.command();
    command.args(["library", "import", "-"]).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    // While its input is open, the import cannot end.
    let mut input = child.stdin.take().unwrap();
    let feeder = std::thread::spawn(move || (input.write_all(games.as_bytes()), input));
    let log = sandbox.path("home/library.sqlite-wal");
    while !log.metadata().is_ok_and(|log| log.len() > 0) {
        assert!(child.try_wait().unwrap().is_none(), "the import has ended");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    drop(feeder.join());
    assert!(ids(&sandbox, "").len() < 5 + 900);
    finish_import(&sandbox, 900);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_library_whole() {
    let sandbox = library();
    fs::write(sandbox.path("games.pgn"), many_games(200)).unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 200; exec "$0" library import games.pgn --lang en"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_kumalak")]).current_dir(sandbox.path(""));
    let output = shell.env("KUMALAK_HOME", sandbox.path("home")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("full"), "{output:?}");
    finish_import(&sandbox, 200);
}

#[test]
fn the_first_released_formats_still_open() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("home")).unwrap();
    fs::copy(data("formats/library-1.sqlite"), sandbox.path("home/library.sqlite")).unwrap();
    let saved = fs::read_to_string(data("formats/saved-games-1.pgn")).unwrap();
    // It is written again with nothing lost, and only the standard's tags added.
    let lines = |text: &str| {
        let is_added = |line: &&str| line.ends_with("?\"]") || line.starts_with("[SetUp");
        text.lines().filter(|line| !is_added(line)).map(String::from).collect::<BTreeSet<_>>()
    };
    let written = sandbox.pipe("convert -", &saved).exits(0).stdout;
    assert_eq!(lines(&written), lines(&saved));
    assert_eq!(import(&sandbox, &written), [0, 3, 0]);

    // The fingerprints and the keys of positions are made as they were.
    assert_eq!(import(&sandbox, &saved), [0, 3, 0]);
    assert_eq!(explore(&sandbox, "--moves '8 6 8 1 7 1'")["moves"][0]["move"], "44");
    assert_eq!(explore(&sandbox, "--game bestemshe")["games"], 1);
    assert_eq!(ids(&sandbox, "--player 'айгерим с.' --date 2026-03"), [1]);
    let first = sandbox.run("library export --id 1 --json").json();
    assert_eq!(first["review"]["value"]["moves"].as_array().unwrap().len(), 71);
}

/// The release made the file from `50. 1 *` at `1S,7,1S/1S,7,1S 80 78 S 50`, with
/// `library review --nodes 2000` and `library puzzles --nodes 2000`.
fn reviewed_by_the_release() -> (Sandbox, rusqlite::Connection) {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("home")).unwrap();
    fs::copy(data("formats/library-1-puzzle.sqlite"), sandbox.path("home/library.sqlite")).unwrap();
    let connection = rusqlite::Connection::open(sandbox.path("home/library.sqlite")).unwrap();
    (sandbox, connection)
}

#[test]
fn the_releases_review_and_puzzle_are_kept_and_exported_whole() {
    let (sandbox, connection) = reviewed_by_the_release();
    let stored = |kind: &str| -> Value {
        let json: String = connection
            .query_row("SELECT json FROM findings WHERE kind = ?", [kind], |row| row.get(0))
            .unwrap();
        serde_json::from_str(&json).unwrap()
    };
    let released = [stored("review"), stored("puzzles")];
    assert_eq!(released[1].as_array().unwrap().len(), 1);

    sandbox.run("library review --nodes 100").exits(0);
    assert_eq!(sandbox.run("library puzzles --nodes 100 --json").exits(0).json_lines().len(), 1);
    let export = sandbox.run("library export --json").json();
    assert_eq!([&export["review"]["value"], &export["puzzles"]["value"]], released.each_ref());

    sandbox.run("library review --again --nodes 100").exits(0);
    assert_ne!(stored("review")["engine"], released[0]["engine"]);
}

#[test]
fn a_review_that_cannot_be_read_is_named_and_kept() {
    let (sandbox, connection) = reviewed_by_the_release();
    connection.execute("UPDATE findings SET json = '[1]' WHERE kind = 'review'", []).unwrap();
    for command in ["library review --id 1", "library puzzles"] {
        let refusal = sandbox.run(command).exits(1).stderr;
        assert!(refusal.contains("library review --again --id 1"), "{refusal}");
    }
    assert_eq!(sandbox.run("library export --json").json()["review"]["value"], json!([1]));
    sandbox.run("library review --again --id 1 --nodes 100").exits(0);
    sandbox.run("library review --id 1").exits(0);
}

#[test]
fn a_read_only_library_is_read_and_gains_no_files() {
    let sandbox = library();
    let file = sandbox.path("home/library.sqlite");
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert_eq!(ids(&sandbox, "--id 1"), [1]);
    assert_eq!(fs::read_dir(sandbox.path("home")).unwrap().count(), 1);
}
