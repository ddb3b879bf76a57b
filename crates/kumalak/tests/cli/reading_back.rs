//! Whatever the library accepts can be exported, and the export holds the same games.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::Sandbox;

const MIB: usize = 1 << 20;

fn counts(sandbox: &Sandbox, text: &str) -> Value {
    let counts = sandbox.pipe("library import - --json", text).json_lines().remove(0);
    json!([counts["added"], counts["duplicates"], counts["refused"]])
}

fn export(sandbox: &Sandbox) -> String {
    sandbox.run("library export").exits(0).stdout
}

/// A game of sizes near the limits, which writing it may push past them.
fn large_game(rng: &mut fastrand::Rng, number: usize) -> String {
    let mut text = |most: usize| {
        let word = ["a ", "% ", "ә\" ", "longer-word ", "x", "\\"][rng.usize(..6)];
        word.repeat([0, 5, most / 2, most - 10, most][rng.usize(..5)] / word.len())
    };
    let tags: String = (0..3).map(|n| format!("[T{n} \"{}.\"]\n", text(16_000))).collect();
    let comments: String = (0..number % 5 * 6).map(|_| format!("{{{}}}\n", text(65_536))).collect();
    let variations = "(7 7 9 8)\n".repeat(number % 3 * 2400);
    format!(
        "[Round \"{number}\"]\n{tags}\n1. 87 {comments}{variations} 66 1-0 {{{}}}\n\n",
        text(65_536)
    )
}

#[test]
fn games_near_the_limits_are_refused_or_read_back() {
    let mut rng = fastrand::Rng::with_seed(12);
    let file: String = (0..20).map(|number| large_game(&mut rng, number)).collect();
    let (first, second) = (Sandbox::new(), Sandbox::new());
    let imported = counts(&first, &file);
    let [added, refused] = [0, 2].map(|at| imported[at].as_u64().unwrap());
    assert!(added >= 5 && refused >= 1 && added + refused == 20, "{imported}");

    let exported = export(&first);
    assert_eq!(counts(&first, &exported), json!([0, added, 0]));
    assert_eq!(counts(&second, &exported), json!([added, 0, 0]));
    assert!(export(&second) == exported);
    let as_json = first.run("library export --to json").exits(0).stdout;
    assert_eq!(counts(&second, &as_json), json!([0, added, 0]));
}

#[test]
fn a_game_that_would_grow_too_large_is_refused_on_import_and_on_edit() {
    let game = |bytes: usize| {
        format!("1. 87 {}\n66 *\n\n", format!("{{{}}}\n", "a ".repeat(500)).repeat(bytes / 1003))
    };
    let sandbox = Sandbox::new();
    let grows = game(MIB - 40_000).replace("66 *", &format!("{} 66 *", "(7 7)".repeat(6000)));
    let run = sandbox.pipe("library import -", grows).exits(1);
    assert!(run.stderr.contains("could not be read back"), "{run:?}");

    assert_eq!(counts(&sandbox, &game(MIB - 4000)), json!([1, 0, 0]));
    let run = sandbox.run(&format!("library edit 1 --tag Note={}", "a".repeat(10_000)));
    assert!(run.stderr.contains("could not be read back"), "{run:?}");
    assert_eq!(counts(&Sandbox::new(), &export(&sandbox)), json!([1, 0, 0]));
}

fn library(sandbox: &Sandbox) -> rusqlite::Connection {
    rusqlite::Connection::open(sandbox.path("home/library.sqlite")).unwrap()
}

#[test]
fn games_that_the_release_stored_past_the_limits_open_whole() {
    let sandbox = Sandbox::new();
    counts(&sandbox, "1. 87 *\n\n1. 76 *\n\n1. 98 *");
    let stored =
        |words: usize, mv| format!("[Result \"*\"]\n\n{{{}}} 1. {mv} *\n", "word\n".repeat(words));
    for (id, pgn) in [(1, stored(14_000, "87(10)")), (2, stored(MIB / 4, "76(10)"))] {
        library(&sandbox).execute("UPDATE records SET pgn = ? WHERE game = ?", (pgn, id)).unwrap();
    }
    sandbox.run("library edit 2 --tag White=A").exits(0);
    let exported = export(&sandbox);
    assert_eq!(exported.matches("word").count(), 14_000 + MIB / 4);
    assert_eq!(counts(&Sandbox::new(), &exported), json!([2, 0, 1]));
}

#[test]
fn placeholders_and_setup_make_no_second_game() {
    let sandbox = Sandbox::new();
    let (bare, from_position) =
        ("[White \"A\"]\n1. 87 *\n", "[FEN \"8,1S/1S,8 80 80 S 1\"]\n1. 1 *\n");
    let with_placeholder = "[Event \"?\"]\n[White \"B\"]\n1. 76 *\n";
    let all = [bare, from_position, with_placeholder].concat();
    counts(&sandbox, &all);
    // The release's print of the third game.
    let start = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 1";
    let print =
        Sha256::digest(format!("togyz\nstandard\n\n{start}\n76(10)\n*\nEvent\n?\nWhite\nB\n"));
    let statement = "UPDATE games SET first_print = ?1, print = ?1 WHERE id = 3";
    library(&sandbox).execute(statement, [&print[..16]]).unwrap();

    assert_eq!(counts(&sandbox, &all), json!([0, 3, 0]));
    assert_eq!(counts(&sandbox, &export(&sandbox)), json!([0, 3, 0]));
    assert_eq!(counts(&sandbox, "[Event \"Cup\"]\n[White \"B\"]\n1. 76 *"), json!([1, 0, 0]));
}
