//! `kumalak lab`

use std::fs;

use serde_json::json;

use crate::support::{Sandbox, data, run};

#[test]
fn perft_counts_any_game() {
    assert_eq!(run("lab perft togyz --depth 5 --json").json()["nodes"], 43184);
    assert_eq!(run("lab perft nim 1,2 --depth 2").exits(0).stdout, "5\n");
    run("lab perft nim 1000000 --depth 1").exits(2);
}

#[test]
fn a_match_referees_another_program() {
    let engine = format!("{} engine", shlex::try_quote(env!("CARGO_BIN_EXE_kumalak")).unwrap());
    let args = ["lab", "match", &engine, "level:1", "--game", "bestemshe", "--nodes", "2000"];
    let args =
        args.into_iter().chain(["--games", "4", "--opening-plies", "0", "--seed", "1", "--json"]);
    let result = Sandbox::new().run_args(args, "").json();
    assert_eq!((&result["wins"], &result["illegal_moves"]), (&json!(4), &json!([0, 0])));
    assert_eq!(result["sprt"]["verdict"], "undecided");
}

#[test]
fn a_match_starts_from_a_file_of_openings_and_writes_its_games() {
    let sandbox = Sandbox::new();
    let utf16 = "\u{feff}7968\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [b"7968\n".to_vec(), "\u{feff}\r\n7 9 6 8 \r\n".into(), utf16] {
        fs::write(sandbox.path("openings.txt"), file).unwrap();
        sandbox.run("lab match level:3 level:1 --nodes 100 --games 2 --openings openings.txt --pgn games.pgn").exits(0);
    }
    let games = sandbox.run("convert games.pgn --to json").exits(0).json_lines();
    assert_eq!(games.len(), 6);
    assert_eq!([&games[0]["tags"]["White"], &games[1]["tags"]["White"]], ["level:3", "level:1"]);
    for game in games {
        let pits: String = game["moves"].as_array().unwrap()[..4]
            .iter()
            .map(|mv| &mv.as_str().unwrap()[..1])
            .collect();
        assert!(pits == "7968" && game["result"] != "*", "{game}");
    }

    for (file, place) in [("7968\n\n76 98\n", "line 3"), ("70", "line 1"), ("\n", "no openings")] {
        fs::write(sandbox.path("openings.txt"), file).unwrap();
        let refusal =
            sandbox.run("lab match level:1 level:1 --openings openings.txt").exits(2).stderr;
        assert!(refusal.contains("openings.txt") && refusal.contains(place), "{refusal}");
    }
}

#[test]
fn tuned_numbers_play_and_a_book_is_built_in_parts() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("openings.txt"), "7968\n").unwrap();
    sandbox.run("lab tune new.tuning --openings openings.txt --nodes 50 --games 4").exits(0);
    let result = sandbox
        .run("lab match new.tuning level:1 --nodes 500 --games 2 --opening-plies 0 --json")
        .json();
    assert_eq!(result["wins"], 2);

    let book = |flags: &str| sandbox.run(&format!("lab book new.book {flags} --json")).json();
    assert_eq!(book("--positions 30 --nodes 50")["positions"], 30);
    assert_eq!(book("--nodes 100 --part 1/2")["file"], "new.book.part-1-of-2");
    assert_eq!(book("--nodes 100")["positions"], 30);
    sandbox.run("lab book new.book --part 3/2").exits(2);
}

#[cfg(unix)]
#[test]
fn an_illegal_or_late_move_loses() {
    let sandbox = Sandbox::new();
    for (reply, forfeit) in [("echo bestmove 00", "illegal_moves"), (":", "time_losses")] {
        let script = format!(
            "while read c r; do case $c in ugi) echo ugiok;; isready) echo readyok;; go) {reply};; quit) exit;; esac; done"
        );
        fs::write(sandbox.path("mock.sh"), script).unwrap();
        let control =
            if forfeit == "time_losses" { "--time 1ms --opening-plies 0" } else { "--nodes 1" };
        let result = sandbox
            .run(&format!("lab match 'sh mock.sh' level:1 --games 2 {control} --json"))
            .json();
        assert_eq!((&result["losses"], &result[forfeit]), (&json!(2), &json!([2, 0])));
    }
}

#[test]
fn a_player_that_is_none_is_named() {
    assert!(run("lab match level:9 level:1").exits(2).stderr.contains("level:9"));
    assert!(run("lab match no-such-engine level:1").exits(1).stderr.contains("no-such-engine"));
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("text.net"), "hello").unwrap();
    assert!(
        sandbox.run("lab match text.net level:1").exits(1).stderr.contains("another kind of file")
    );
}

#[test]
fn self_play_and_training_make_a_network_that_plays() {
    let sandbox = Sandbox::new();
    for seed in [1, 2] {
        sandbox
            .run(&format!(
                "lab selfplay --game bestemshe --games 2 --seed {seed} -o {seed}.samples"
            ))
            .exits(0);
    }
    assert!(
        sandbox.run("lab train 1.samples 2.samples -o new.net --json").json()["positions"].as_u64()
            > Some(20)
    );
    assert_eq!(
        sandbox.run("lab match new.net level:2 --nodes 50 --games 2 --json").json()["games"],
        2
    );
    sandbox.run("lab match new.net level:2 --game togyz").exits(2);
    sandbox.run("lab learn more --from new.net --rounds 2 --games 2").exits(0);
    assert!(sandbox.path("more/2.net").exists());
}

/// `lab learn --game bestemshe --rounds 1 --games 300 --nodes 60 --seed 1` made the network, and
/// `lab selfplay --game bestemshe --games 2 --seed 1` the positions.
#[test]
fn the_first_released_network_and_positions_still_open() {
    let sandbox = Sandbox::new();
    for name in ["bestemshe-1.net", "bestemshe-1.samples"] {
        fs::copy(data(&format!("formats/{name}")), sandbox.path(name)).unwrap();
    }
    let glance = "setoption name MultiPV value 5\ngo depth 1\n";
    let output = sandbox.pipe("engine --network bestemshe-1.net", glance).exits(0).stdout;
    let score = |line: &str| line.split_once(" cp ")?.1.split(' ').next()?.parse::<i32>().ok();
    assert_eq!(output.lines().filter_map(score).collect::<Vec<_>>(), [17, 12, 2, 2, 0]);
    let trained = sandbox.run("lab train bestemshe-1.samples -o new.net --json").json();
    assert_eq!(trained["positions"], 143);
}
