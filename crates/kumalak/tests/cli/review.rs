//! `review`, `library review` and `library puzzles`.

use std::fs;

use serde_json::{Value, json};

use crate::support::Sandbox;

/// The first player lets a won game of Nim go, the second gives it back, and the first wins.
const NIM: &str = r#"[Variant "nim"]
[Ending "normal"]
[FEN "3,4,5"]
[White "<script>alert(1)</script>"]
[Black "../Әсел"]

1. 1:3 2:4 2. 3:5 1-0
"#;

/// Black, at move 40, misses a capture that wins at once.
const MISSED_WIN: &str = r#"[White "Aida"]
[Black "Bek"]
[FEN "2S,7,1S/5S,7,2S 76 76 N 40"]

40... 1 *
"#;

fn with_games() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("games.pgn"), format!("{NIM}\n{MISSED_WIN}")).unwrap();
    sandbox
}

fn field(items: &Value, name: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[name].clone()).collect()
}

#[test]
fn a_take_away_game_is_judged_exactly() {
    let review = Sandbox::new().pipe("review - --json", NIM).json();
    let moves = &review["moves"];
    assert_eq!(review["engine"], kumalak_togyz::review::ENGINE);
    assert_eq!(review["tags"]["Black"], "../Әсел");
    assert_eq!(field(moves, "ply"), json!([1, 2, 3]));
    assert_eq!(field(moves, "side"), json!(["white", "black", "white"]));
    assert_eq!(field(moves, "move"), json!(["1:3", "2:4", "3:5"]));
    assert_eq!(field(moves, "best_move"), json!(["1:2", "3:1", "3:5"]));
    assert_eq!(field(moves, "score_lost"), json!([1.0, 1.0, 0.0]));
    assert_eq!(field(moves, "verdict"), json!(["blunder", "blunder", "best"]));
    assert_eq!((&review["turning_point"], &review["proven_from"]), (&json!(2), &json!(2)));
}

#[test]
fn the_text_numbers_moves_as_the_record_does_and_names_proofs() {
    let text = Sandbox::new().pipe("review - --nodes 50000", MISSED_WIN).exits(0).stdout;
    for expected in
        ["Aida – Bek", "40…\u{a0}12??", "Better: 40…\u{a0}91(82)", "A win was proven here"]
    {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn reports_are_self_contained_and_names_stay_text() {
    let sandbox = with_games();
    sandbox.run("review games.pgn --nodes 50000 --html out --lang kk").exits(0);
    let names = ["001-script-alert-1-script-Әсел.html", "002-Aida-Bek.html", "index.html"];
    assert_eq!(fs::read_dir(sandbox.path("out")).unwrap().count(), names.len());
    let pages = names.map(|name| fs::read_to_string(sandbox.path("out").join(name)).unwrap());
    for page in &pages {
        assert!(page.contains(r#"lang="kk""#));
        assert!(["<script", "<link", " src=", "url("].iter().all(|part| !page.contains(part)));
    }
    assert!(pages[0].contains("&lt;script&gt;alert(1)"));
    assert_eq!(pages[0].matches("<svg").count(), 3, "a graph and two diagrams");
    assert!(pages[2].contains(r#"href="002-Aida-Bek.html""#));
}

#[test]
fn games_keep_their_order_and_a_refused_one_does_not_stop_the_rest() {
    let game =
        |n: usize| format!("[Round \"{n}\"]\n\n{} *\n\n", ["", "1. 7 7 2. 9 8", "1. 7 77"][n % 3]);
    let records: String = (0..30).map(game).collect();
    let run = Sandbox::new().pipe("review - --nodes 300 --threads 3 --json", records).exits(1);
    let rounds: Vec<_> =
        run.json_lines().iter().map(|game| game["tags"]["Round"].clone()).collect();
    let expected: Vec<_> = (0..30).filter(|n| n % 3 != 2).map(|n| json!(n.to_string())).collect();
    assert_eq!(rounds, expected);
    assert_eq!(run.json_lines()[0]["accuracy"], json!({ "white": null, "black": null }));
}

#[test]
fn a_bad_folder_fails_before_any_review() {
    let run = with_games().run("review games.pgn --html games.pgn/out").exits(1);
    assert!(run.stdout.is_empty() && run.stderr.contains("games.pgn"), "{run:?}");
}

#[test]
fn the_library_keeps_its_reviews() {
    let sandbox = Sandbox::new();
    sandbox.pipe("library import -", "1. 1 1 2. 3 3 3. 2 4 *").exits(0);
    let review =
        |flags: &str| sandbox.run(&format!("library review --json --threads 1 {flags}")).json();
    let first = review("--nodes 20000");
    assert_eq!(first["id"], 1);
    assert_eq!(review("--depth 1"), first);
    assert_ne!(review("--depth 1 --again"), first);
}

#[test]
fn missed_wins_become_puzzles_for_the_player_who_missed_them() {
    let sandbox = with_games();
    sandbox.run("library import games.pgn").exits(0);
    let solutions = |flags: &str| {
        let run = sandbox.run(&format!("library puzzles --nodes 50000 --json {flags}")).exits(0);
        field(&run.json_lines().into(), "solution")
    };
    assert_eq!(solutions("--limit 1"), json!(["1:2"]));
    assert_eq!(solutions(""), json!(["1:2", "3:1", "91(82)"]));
    assert_eq!(solutions("--player bek"), json!(["91(82)"]));
    assert_eq!(solutions("--player aida"), json!([]));

    sandbox.run("library puzzles --html sheet.html").exits(0);
    let sheet = fs::read_to_string(sandbox.path("sheet.html")).unwrap();
    let (questions, answers) = sheet.split_once(r#"class="answers""#).unwrap();
    assert_eq!(questions.matches("<svg").count(), 3);
    assert!(!questions.contains("91(82)") && answers.contains("91(82)"));
    assert!(!sheet.contains("<script"));
}
