//! `kumalak play`, through a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::Sandbox;

/// Answers each of the computer's moves with the first legal one, and gives the last state.
fn play_to_the_end(game: &str) -> Value {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command();
    command.args(["play", game, "--json", "--first", "me", "--level", "2", "--nodes", "500"]);
    command.args(["--seed", "1", "--threads", "1"]).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut state = Value::Null;
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        state = serde_json::from_str(&line.unwrap()).unwrap();
        if let Some(mv) = state["legal_moves"][0].as_str().filter(|_| state["mover"] == "white") {
            writeln!(child.stdin.as_ref().unwrap(), "{mv}").unwrap();
        }
    }
    assert!(child.wait().unwrap().success());
    state
}

#[test]
fn every_game_can_be_played_to_its_end() {
    for game in ["nim", "wythoff", "kayles", "tactix", "brooke", "octal", "togyz", "bestemshe"] {
        let end = play_to_the_end(game);
        assert!(end["result"] != "*" && end["legal_moves"] == json!([]), "{end}");
    }
}

#[test]
fn a_mistyped_move_is_explained_and_asked_for_again() {
    let input = "undo\n3:1\n2:9\nhint\n2:2\n";
    let game = Sandbox::new().pipe("play nim 1 2 --first me --level 8", input).exits(0);
    let complaints: Vec<_> = game.stderr.lines().collect();
    let [undo, heap, amount] = complaints[..] else { panic!("{complaints:?}") };
    assert!(
        undo.contains("no move to take back")
            && heap.contains("heap 3")
            && amount.contains("heap 2")
    );
    assert!(game.stdout.contains("Hint: 2:2 (proven win)"), "{}", game.stdout);
    assert!(game.stdout.ends_with("You win! (1-0)\n"), "{}", game.stdout);
}

#[test]
fn undo_takes_back_the_reply_too() {
    let states =
        Sandbox::new().pipe("play nim --first computer --json", "4:1\nназад\n").json_lines();
    let plies: Vec<_> =
        states.iter().map(|state| state["played"].as_array().unwrap().len()).collect();
    assert_eq!(plies[plies.len() - 1], 1);
    assert_eq!(states[1], states[states.len() - 1]);
}

#[test]
fn the_lot_falls_on_either_side() {
    let begins = |seed| {
        let game = Sandbox::new().run(&format!("play nim --seed {seed}")).exits(0);
        game.stdout.contains("By lot, you move first")
    };
    let lots: Vec<bool> = (0..8).map(begins).collect();
    assert!(lots.contains(&true) && lots.contains(&false), "{lots:?}");
    assert_eq!(begins(3), lots[3]);
}

#[test]
fn a_resigned_game_is_saved_with_its_result() {
    let sandbox = Sandbox::new();
    let input = "7\nsave early.pgn\nsave early.pgn\nsave\nresign\n";
    let game = sandbox.pipe("play togyz --two-players -o game.pgn", input).exits(0);
    assert!(game.stdout.ends_with("Black resigns. (1-0)\n"), "{}", game.stdout);
    assert!(game.stderr.contains("early.pgn exists already"), "{}", game.stderr);
    for (file, result) in [("game.pgn", "1-0"), ("early.pgn", "*")] {
        let record = sandbox.run(&format!("convert {file} --to json")).json();
        assert_eq!([&record["moves"], &record["result"]], [&json!(["76(10)"]), &json!(result)]);
    }
    assert_eq!(sandbox.run("library list --json").json()["result"], "*");
}

#[test]
fn an_unfinished_game_says_how_to_go_on() {
    let sandbox = Sandbox::new();
    let left =
        sandbox.pipe("play tactix 3x2 --normal --rule outer --two-players --json", "a1\nq\nb1\n");
    let command = left.stderr.lines().last().unwrap().trim().strip_prefix("kumalak ").unwrap();
    assert_eq!(sandbox.run(&format!("{command} --json")).json(), left.json_lines()[1]);
}

#[test]
fn wythoffs_game_may_not_start_from_equal_heaps() {
    Sandbox::new().run("play wythoff 5 5").exits(2);
    assert!(Sandbox::new().run("play nim 0 0").exits(2).stderr.contains("already over"));
    Sandbox::new().run("solve wythoff 5 5").exits(0);
}

#[test]
fn the_game_is_saved_even_if_the_input_turns_binary() {
    let sandbox = Sandbox::new();
    sandbox.pipe("play togyz --two-players -o game.pgn", "7\n\0\n").exits(1);
    assert_eq!(sandbox.run("convert game.pgn --json").json()["moves"], json!(["76(10)"]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_that_cannot_be_saved_is_given_as_a_command() {
    let game = Sandbox::new().pipe("play nim 2 --two-players -o /dev/full", "1:1\n1:1\n").exits(1);
    assert!(game.stderr.contains(r#"kumalak play nim "2" --moves "1:1 1:1""#), "{game:?}");
}
