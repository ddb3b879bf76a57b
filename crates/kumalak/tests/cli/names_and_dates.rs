//! How the library tells players and dates apart: in searches, the explorer and edits.

use serde_json::{Value, json};

use crate::support::Sandbox;

const GAMES: &str = r#"
[White "Пётр"] [Black "O'Neil $1"] [Date "2024.12.??"] [Event "Ёлка"] 1. 76 98 1-0
[White "O'Neil $1"] [Black "Пётр"] [Date "2024.12.31"] 1. 76 76 0-1
[White "Bek"] [Black "Пётр"] [Date "2024.??.??"] 1. 87 66 0-1
[White "Петр"] [Black "Bek"] [Date "2024.02.??"] 1. 87 87 1/2-1/2
[White "Bek"] [Date "spring"] 1. 98 *
"#;

fn library() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.pipe("library import -", GAMES).exits(0);
    sandbox
}

fn ids(sandbox: &Sandbox, flags: &str) -> Value {
    let entries = sandbox.run(&format!("library list --json {flags}")).exits(0).json_lines();
    entries.iter().map(|entry| entry["id"].clone()).collect()
}

#[test]
fn searches_join_ye_with_yo_and_take_whole_months_and_years() {
    let sandbox = library();
    for (flags, expected) in [
        ("--player петр", json!([1, 2, 3, 4])),
        ("--player ПЁТР --side white", json!([1, 4])),
        ("--player пет", json!([])),
        ("--search елк", json!([1])),
        ("--since 2024-12-01 --until 2024-12-31", json!([1, 2])),
        ("--since 2024-12-02 --until 2024-12-31", json!([2])),
        ("--since 2024-12-01 --until 2024-12-30", json!([])),
        ("--since 2024-02-01 --until 2024-02-28", json!([])),
        ("--since 2024-02-01 --until 2024-02-29", json!([4])),
        ("--since 2024-01-01 --until 2024-12-31", json!([1, 2, 3, 4])),
        ("--since 2024-01 --until 2024-11", json!([4])),
    ] {
        assert_eq!(ids(&sandbox, flags), expected, "{flags}");
    }
}

#[test]
fn the_explorer_keeps_a_players_moves_apart_from_those_against_them() {
    let sandbox = library();
    let explore = |flags: &str| sandbox.run(&format!("library explore --player пётр {flags}"));
    let (both, white) = (explore("--json").json(), explore("--json --side white").json());
    assert_eq!((&both["mover"], &both["score"]), (&json!("white"), &json!(0.75)));
    assert_eq!((&both["moves"], &white["against"]), (&white["moves"], &Value::Null));
    assert_eq!((&both["against"]["games"], &both["against"]["score"]), (&json!(2), &json!(0.0)));
    let text = explore("").stdout;
    let (own, against) = text.split_once("White’s moves against “пётр”").unwrap();
    assert!(own.starts_with("Moves by “пётр” as White") && own.contains("75%"), "{text}");
    assert!(against.contains("White’s score") && !against.contains("75%"), "{text}");
}

#[test]
fn a_merge_is_told_with_the_commands_that_take_it_back() {
    let sandbox = library();
    let before = sandbox.run("library export").stdout;
    for edit in [r#"--rename "o'neil $1" bek"#, "--rename Петр Пётр", "1 --set Black=Bek"] {
        sandbox.run(&format!("library edit {edit} --no-merge")).exits(2);
        assert_eq!(sandbox.run("library export").stdout, before);

        let merged = sandbox.run(&format!("library edit {edit} --json")).exits(0);
        assert_ne!(sandbox.run("library export").stdout, before);
        assert_eq!(merged.json_lines()[0]["renamed"][0]["merged"], true);
        for command in merged.stderr.lines().filter_map(|line| line.strip_prefix("  kumalak ")) {
            sandbox.run(command).exits(0);
        }
        assert_eq!(sandbox.run("library export").stdout, before, "{edit}");
    }
}

#[test]
fn a_new_name_a_new_case_a_filled_gap_and_an_exchange_of_sides_merge_nobody() {
    let sandbox = library();
    for edit in [
        "--rename Bek BEK",
        "--rename BEK Bekzat",
        "5 --set Black=Пётр",
        "3 --set White=Пётр --set Black=Bekzat",
    ] {
        let edited = sandbox.run(&format!("library edit {edit} --no-merge")).exits(0);
        assert_eq!(edited.stderr, "", "{edit}");
    }
}

#[test]
fn an_edit_sets_no_date_that_cannot_be_read() {
    let sandbox = library();
    for tag in ["Date=yesterday", "date=2024.02.30", "Дата=03/04/2024"] {
        let refused = sandbox.run(&format!("library edit 1 --set {tag}")).exits(2);
        assert!(refused.stderr.contains("is not a date"), "{tag}");
    }
    sandbox.run("library edit 5 --set Round=2").exits(0);
    sandbox.run("library edit 5 --set Date=14.03.2026").exits(0);
    assert_eq!(ids(&sandbox, "--date 2026-03"), json!([5]));
}
