//! Which of a game's misses become puzzles, and which of those go on a worksheet.

use serde_json::{Value, json};

use crate::support::Sandbox;

/// Each side could even the heaps at every move, and never does.
const MISSES_IN_TURN: &str =
    r#"[Variant "Nim"] [Ending "normal"] [FEN "5,8"] 1:1 2:1 1:1 2:1 1:1 *"#;

fn library() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.pipe("library import -", MISSES_IN_TURN).exits(0);
    sandbox
}

fn plies(sandbox: &Sandbox, flags: &str) -> Value {
    let run = sandbox.run(&format!("library puzzles --nodes 1000 --json {flags}")).exits(0);
    run.json_lines().iter().map(|puzzle| puzzle["ply"].clone()).collect()
}

#[test]
fn a_move_that_is_missed_again_is_one_puzzle_even_in_a_stored_list() {
    let sandbox = library();
    assert_eq!(plies(&sandbox, ""), json!([1, 2]));

    let exported = sandbox.run("library export --json").json();
    let at = |ply: usize, solution: &str| {
        let mut puzzle = exported["puzzles"]["value"][(ply + 1) % 2].clone();
        (puzzle["ply"], puzzle["solution"]) = (ply.into(), solution.into());
        puzzle["position"] = format!("{ply},99").into();
        puzzle
    };
    let stored = json!([
        at(1, "91(70)"),
        at(2, "23"),
        at(3, "91(72)"),
        at(4, "23"),
        at(5, "91(72)"),
        at(6, "12"),
        at(41, "91(72)"),
    ]);
    let file = rusqlite::Connection::open(sandbox.path("home/library.sqlite")).unwrap();
    file.execute("UPDATE findings SET json = ? WHERE kind = 'puzzles'", [stored.to_string()])
        .unwrap();
    assert_eq!(plies(&sandbox, ""), json!([1, 2, 6, 41]));
}

#[test]
fn puzzles_are_picked_by_their_numbers() {
    let sandbox = library();
    assert_eq!(plies(&sandbox, "--pick 2"), json!([2]));
    sandbox.run("library puzzles --pick 3").exits(2);
}
