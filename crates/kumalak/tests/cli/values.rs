//! `kumalak values`, `solve --nim-value`, and octal games in records.

use serde_json::json;

use crate::support::{Sandbox, run};

#[test]
fn json_has_the_values_and_only_a_proven_period() {
    let expected = json!({
        "game": "octal", "rule": "take:1,3,4", "values": [0, 1, 0, 1, 2, 3, 2, 0],
        "period": 7, "preperiod": 0, "obstacle": null,
    });
    assert_eq!(run("values octal --rule 0.3033 --upto 7 --json").json(), expected);
    for (call, last, period) in [
        ("kayles --upto 0", 0, json!([71, 12])),
        ("nim --upto 9", 9, json!([null, null])),
        ("octal --rule 0.007 --upto 15 --time 1ns", 4, json!([null, null])),
    ] {
        let table = run(&format!("values {call} --json")).json();
        assert_eq!(table["values"].as_array().unwrap().last().unwrap(), last, "{call}");
        assert_eq!(json!([table["preperiod"], table["period"]]), period, "{call}");
    }
}

#[test]
fn the_manuals_table_is_what_is_printed() {
    let printed = run("values octal --rule 0.07 --upto 19").stdout;
    assert!(
        printed.lines().count() == 3
            && include_str!("../../../../docs/research.md").contains(&printed)
    );
}

#[test]
fn a_wrong_call_names_its_cause() {
    for (call, cause) in [
        ("values octal --rule 0.79 --upto 5", "digit 2 after the point is 9"),
        ("values octal --upto 50000001", "50000000"),
        ("values kayles --rule 0.07 --upto 5", "one"),
        ("values wythoff --upto 5", "kayles"),
        ("solve nim --misere --nim-value", "--normal"),
        ("solve togyz --nim-value", "not a take-away game"),
    ] {
        let refusal = run(call).exits(2);
        assert!(refusal.stderr.contains(cause), "{refusal:?}");
    }
}

#[test]
fn a_nim_value_is_searched_for_only_on_request_and_within_the_limits() {
    let solve = |call: &str| run(&format!("solve {call} --normal --json")).json();
    assert_eq!(solve("wythoff 1 1000")["nim_value"], json!(null));
    assert_eq!(solve("wythoff 1 1000 --nim-value")["nim_value"], "1001");
    // A row of TacTix is worth its length.
    assert_eq!(solve("tactix 19x1")["nim_value"], json!(null));
    assert_eq!(solve("tactix 19x1 --nim-value")["nim_value"], "19");
    for call in ["wythoff 1000000 1000001", "tactix 7x7"] {
        let answer = solve(&format!("{call} --nim-value --time 1s"));
        assert_eq!(json!([answer["outcome"], answer["nim_value"]]), json!(["win", null]), "{call}");
        assert_eq!(answer["obstacle"]["code"], "memory", "{call}");
    }
}

#[test]
fn a_game_with_splits_is_saved_and_read_back() {
    let sandbox = Sandbox::new();
    sandbox
        .pipe("play octal 9 --rule .070 --normal --two-players -o game.pgn", "1:2/3\n2:2/1\n1 2\n")
        .exits(0);
    let game = sandbox.run("convert game.pgn --json").json();
    assert_eq!(
        json!([game["game"], game["rule"], game["result"]]),
        json!(["octal", "0.07", "1-0"])
    );
    let pgn = sandbox.run("convert game.pgn").stdout;
    assert!(pgn.contains("1. 1:2/3 2:2/1 2. 1:2 1-0"), "{pgn}");
    // The move 1:2/2 must not be taken for a drawn result.
    sandbox.pipe("play octal 6 --rule 0.07 --two-players -o half.pgn", "1:2/2\n").exits(0);
    assert_eq!(sandbox.run("convert half.pgn --json").json()["result"], "*");
}
