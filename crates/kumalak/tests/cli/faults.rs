//! Small records of kinds that are easily misread, and games that are not whole.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, data};

fn convert(file: &str, form: &str) -> Run {
    let bytes = fs::read(data(&format!("faults/{file}"))).unwrap();
    Sandbox::new().pipe(&format!("convert - --to {form}"), bytes).exits(0)
}

/// The moves without their totals, and the result.
fn play(game: &Value) -> String {
    let moves = game["moves"].as_array().unwrap().iter().chain([&game["result"]]);
    let words = moves.map(|text| text.as_str().unwrap().split('(').next().unwrap());
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_is_read_rightly() {
    let ten = "76 98 66 87 12 76 25 78 48 36X";
    let cases: [(&str, &[&str], &str); 10] = [
        ("diagram.txt", &[&format!("{ten} 94 16 1-0")], ""),
        ("one-game-two-columns.txt", &["76 98 66 87 12 76 25 78 1-0"], ""),
        ("two-games-side-by-side.txt", &["76 98 66 87 *", "87 66 89 11 *"], "cannot be placed"),
        ("numbered-players.txt", &["76 98 1-0"], ""),
        ("hyphenated-town.txt", &["76 98 1-0"], ""),
        ("windows-1251-latin-names.txt", &[&format!("{ten} 1-0")], ""),
        ("semicolon-comment.pgn", &["76 98 1-0", "87 66 0-1"], ""),
        ("percent-in-comment.pgn", &["76 98 *"], ""),
        ("null-move.pgn", &["76 98 66 *"], "“-- 66” is kept as a comment"),
        ("from-position.pgn", &["12 12 *"], ""),
    ];
    for (file, expected, warning) in cases {
        let run = convert(file, "json");
        assert!(
            run.stderr.contains(warning) && run.stderr.is_empty() == warning.is_empty(),
            "{run:?}"
        );
        assert_eq!(run.json_lines().iter().map(play).collect::<Vec<_>>(), expected, "{file}");
    }
}

#[test]
fn numbered_players_keep_their_towns() {
    for (file, town) in [("numbered-players.txt", "North"), ("hyphenated-town.txt", "Upper-Town")] {
        let tags = json!({
            "Date": "2022.02.01", "Site": "Town city",
            "White": "Alpha A.", "WhiteTown": town, "Black": "Beta B.", "BlackTown": "South",
        });
        assert_eq!(convert(file, "json").json()["tags"], tags);
    }
}

#[test]
fn a_heading_above_two_games_is_given_to_neither() {
    let games = convert("two-games-side-by-side.txt", "json").json_lines();
    assert!(games.iter().all(|game| game["tags"] == json!({})));
}

#[test]
fn a_stated_result_stands_after_a_repetition() {
    let run = convert("result-after-repetition.pgn", "json");
    assert_eq!((run.stderr.as_str(), &run.json_lines()[0]["result"]), ("", &json!("1-0")));
    let text = fs::read_to_string(data("faults/result-after-repetition.pgn")).unwrap();
    let unstated = Sandbox::new().pipe("convert - --json", text.replace("1-0", "*"));
    assert_eq!(unstated.json()["result"], "1/2-1/2");
}

#[test]
fn a_null_move_ends_its_variation_however_it_is_written() {
    for variation in
        ["1... Z0 2. 66", "1... -- (1... 87) 2. 66", "1... 87 2. -- 66", "1... 87 2. 22 --"]
    {
        let run =
            Sandbox::new().pipe("convert - --json", format!("1. 76 98 ({variation}) 2. 66 *"));
        assert!(run.stderr.contains("cannot pass"), "{run:?}");
        assert_eq!(play(&run.json()), "76 98 66 *");
    }
    let dots = Sandbox::new().pipe("convert -", "1. 76 98 (1. -- 87) 2. 66 *");
    assert!(dots.stdout.contains("(1... 87(2))") && dots.stderr.is_empty(), "{dots:?}");
    Sandbox::new().pipe("convert -", "1. 76 98 2. -- 12").exits(1);
}

#[test]
fn what_is_written_is_standard() {
    assert!(
        convert("percent-in-comment.pgn", "pgn").stdout.lines().all(|line| !line.starts_with('%'))
    );
    let text = "[FEN \"8,1S/1S,8 80 80 S 1\"]\n[Time \"12:00\"]\n[White \"A\"]\n1. 1 1 0-1 {flag}";
    assert_eq!(
        Sandbox::new().pipe("convert -", text).stdout,
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A\"]\n\
         [Black \"?\"]\n[Result \"0-1\"]\n[Time \"12:00\"]\n[SetUp \"1\"]\n\
         [FEN \"8,1S/1S,8 80 80 S 1\"]\n\n1. 12 12 {flag} 0-1\n\n"
    );
}

#[test]
fn a_game_with_a_gap_is_named_or_on_request_cut() {
    let sandbox = Sandbox::new();
    let text =
        "1.\tAlpha A. (North)\n2.\tBeta B. (South)\n1. 76 98\n2. 66 87\n6. 94 16\nResult 1 - 0\n";
    fs::write(sandbox.path("torn.txt"), text).unwrap();
    let refused = sandbox.run("convert torn.txt").exits(1).stderr;
    assert!(refused.contains("line 5: Alpha A. – Beta B.: move 3 is missing"), "{refused}");
    assert!(refused.contains("--partial") && !refused.contains("correction"), "{refused}");

    let game = sandbox.run("convert torn.txt --partial --json").exits(0).json();
    assert_eq!(
        (play(&game).as_str(), &game["tags"]["Termination"]),
        ("76 98 66 87 1-0", &json!("incomplete record"))
    );
    assert_eq!(sandbox.run("library import torn.txt --partial --json").json()["added"], 1);

    sandbox.run("convert torn.txt --partial -o torn.txt").exits(1);
    assert_eq!(fs::read_to_string(sandbox.path("torn.txt")).unwrap(), text);
}
