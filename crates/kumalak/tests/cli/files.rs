//! No call writes over what it reads, over a library, or over more than it has to give.

use std::fs::{self, File};

use crate::support::Sandbox;

const GAMES: &str = "[White \"Aida\"]\n1. 76 {solid} 98 *\n\n[White \"Bek\"]\n1. 87 66 *\n";
const TYPO: &str = "\n[White \"Typo\"]\n1. 76 00 *\n";

fn with_games() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("club")).unwrap();
    fs::write(sandbox.path("club/mine.pgn"), GAMES).unwrap();
    sandbox
}

/// Runs a call that must fail, say `why`, and leave `file` as it was.
#[track_caller]
fn assert_kept(sandbox: &Sandbox, call: &str, file: &str, why: &str) {
    let before = fs::read(sandbox.path(file)).ok();
    let run = sandbox.run(call);
    assert!(run.status != 0 && run.stderr.contains(why), "{call}: {run:?}");
    assert!(fs::read(sandbox.path(file)).ok() == before, "{call}");
    assert_eq!(sandbox.drafts(), [""; 0], "{call}");
}

#[test]
fn an_input_is_not_an_output_by_any_spelling() {
    let sandbox = with_games();
    fs::hard_link(sandbox.path("club/mine.pgn"), sandbox.path("hard.pgn")).unwrap();
    let mut spellings = vec!["club/mine.pgn", "./club/../club/mine.pgn", "hard.pgn"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("club/mine.pgn", sandbox.path("soft.pgn")).unwrap();
        std::os::unix::fs::symlink("club", sandbox.path("door")).unwrap();
        spellings.extend(["soft.pgn", "door/mine.pgn"]);
    }
    for output in spellings.drain(..) {
        for call in [
            "review club/mine.pgn -o",
            "review club -o",
            "library import club/mine.pgn -o",
            "library import club -o",
            "library restore club/mine.pgn -o",
            "lab book new.book --games club -o",
            "lab tune new.tuning --openings club/mine.pgn -o",
            "lab train club/mine.pgn -o",
            "lab selfplay --network club/mine.pgn -o",
            "lab match club/mine.pgn level:1 -o",
            "lab match level:1 level:1 --openings club/mine.pgn --pgn",
        ] {
            assert_kept(&sandbox, &format!("{call} {output}"), output, "is read by this command");
        }
    }
}

#[test]
fn standard_input_is_an_input_too() {
    let sandbox = with_games();
    let file = sandbox.path("club/mine.pgn");
    for call in ["review -", "library import -", "solve nim -", "play togyz"] {
        let mut command = sandbox.command();
        command.args(call.split(' ')).arg("-o").arg(&file).stdin(File::open(&file).unwrap());
        assert_eq!(command.output().unwrap().status.code(), Some(2), "{call}");
    }
    sandbox.pipe("review - -o club/mine.pgn", GAMES).exits(2);
    sandbox.pipe("convert - -o club/mine.pgn", [GAMES, TYPO].concat()).exits(1);
    assert_eq!(fs::read_to_string(file).unwrap(), GAMES);
}

#[test]
fn two_results_do_not_share_a_file() {
    let sandbox = with_games();
    for call in [
        "library puzzles --html out -o ./out",
        "library backup out -o out",
        "lab match level:1 level:1 --pgn out -o out",
        "lab book out -o club/../out",
    ] {
        assert_kept(&sandbox, call, "out", "two different results");
    }
}

#[test]
fn only_the_library_writes_its_files() {
    let sandbox = with_games();
    sandbox.run("library import club").exits(0);
    for suffix in ["", "-wal", "-shm", "-journal"] {
        let file = format!("club/../home/library.sqlite{suffix}");
        for call in [
            "library export -o",
            "show nim -o",
            "play nim -o",
            "library backup",
            "library puzzles --html",
            "lab match level:1 level:1 --pgn",
            "lab selfplay -o",
        ] {
            assert_kept(&sandbox, &format!("{call} {file}"), &file, "a file of your library");
        }
    }
    let saving = sandbox.pipe("play nim --two-players", "save home/library.sqlite-wal\n");
    assert!(saving.stderr.contains("a file of your library"), "{saving:?}");
    sandbox.run("library backup club.sqlite").exits(0);
    assert_kept(&sandbox, "library export -o club.sqlite", "club.sqlite", "another database");
    assert_kept(&sandbox, "library backup club/mine.pgn", "club/mine.pgn", "holds game records");
}

#[test]
fn nothing_does_not_replace_something() {
    let sandbox = with_games();
    let keeps = |call: &str, why| {
        assert_kept(&sandbox, &format!("{call} club/mine.pgn"), "club/mine.pgn", why);
    };
    keeps("library export -o", "nothing to write");
    assert_kept(&sandbox, "library export -o new.pgn", "new.pgn", "nothing to write");
    assert_kept(&sandbox, "library backup new.sqlite", "new.sqlite", "no library");
    sandbox.run("library import club").exits(0);
    for call in ["export", "export --json", "list", "review", "puzzles", "explore"] {
        keeps(&format!("library {call} --player Aidda -o"), "nothing to write");
    }
    keeps("solve nim - -o", "nothing to write");
    assert!(sandbox.run("play togyz --two-players -o club/mine.pgn").stderr.contains("No move"));
    assert_eq!(fs::read_to_string(sandbox.path("club/mine.pgn")).unwrap(), GAMES);

    sandbox.run("library backup club.sqlite").exits(0);
    sandbox.run("library remove 1 2").exits(0);
    assert_kept(&sandbox, "library backup club.sqlite", "club.sqlite", "nothing to write");
}

#[test]
fn a_missing_input_keeps_the_older_output() {
    let sandbox = with_games();
    fs::write(sandbox.path("all.pgn"), "older").unwrap();
    fs::create_dir(sandbox.path("empty")).unwrap();
    for call in
        ["convert club gone.pgn", "convert gone.pgn", "convert club empty", "review club gone"]
    {
        assert_kept(&sandbox, &format!("{call} -o all.pgn"), "all.pgn", "could not be read");
    }
}

#[test]
fn convert_works_in_place_unless_something_would_be_lost() {
    let (sandbox, file) = (with_games(), "club/mine.pgn");
    let converted = sandbox.run("convert club").exits(0).stdout;
    assert_kept(&sandbox, &format!("convert {file} --to json -o {file}"), file, "comments");
    for input in [file, "club"] {
        fs::write(sandbox.path(file), GAMES).unwrap();
        sandbox.run(&format!("convert {input} -o {file}")).exits(0);
        assert_eq!(fs::read_to_string(sandbox.path(file)).unwrap(), converted);
        fs::write(sandbox.path(file), [GAMES, TYPO].concat()).unwrap();
        assert_kept(&sandbox, &format!("convert {input} -o {file}"), file, "games were refused");
    }
    // Elsewhere, the good games still replace an older output.
    fs::write(sandbox.path("all.pgn"), "older").unwrap();
    sandbox.run("convert club -o all.pgn").exits(1);
    assert_eq!(fs::read_to_string(sandbox.path("all.pgn")).unwrap(), converted);
}

#[test]
fn an_older_output_is_replaced() {
    let sandbox = with_games();
    for call in [
        "review club --nodes 50 --html club -o club/review.log",
        "review - --nodes 50 -o review.txt",
        "review - --nodes 50 --json -o review.json",
        "library import - -o import.txt",
        "library export -o all.pgn",
        "library backup club.sqlite",
        "play togyz --two-players --moves 7 -o game.pgn",
    ] {
        sandbox.pipe(call, GAMES).exits(0);
        sandbox.pipe(call, GAMES).exits(0);
    }
}

#[test]
fn reports_do_not_replace_the_users_own_page() {
    let sandbox = with_games();
    fs::write(sandbox.path("index.html"), "<!DOCTYPE html><html lang=\"en\">Our club").unwrap();
    assert_kept(&sandbox, "review club --nodes 50 --html .", "index.html", "not a report");
}
