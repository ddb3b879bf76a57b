//! `library report`, and notes on their way into and out of the library.

use std::fs;

use serde_json::json;

use crate::support::Sandbox;

const HOSTILE: &str = "<script>alert(1)</script>";

/// Aida opens with pit 2 three times, and once as the book does. She also has Black in one game.
fn club() -> Sandbox {
    let game = |white, black, date, moves| {
        format!("[White \"{white}\"] [Black \"{black}\"] [Date \"{date}\"] {moves} *\n\n")
    };
    let games = [
        game("Aida", HOSTILE, "2026.03.05", "2 9 3 8 4 1 5 9"),
        game("Aida", "Bek", "2026.01.20", "2 9 3 8 4 1 5 9"),
        game("AIDA", "Timur", "2026.02.11", "2 9"),
        game("Aida", "Bek", "2026.04.01", "7"),
        game("Bek", "Aida", "2026.05.01", "2 9"),
    ];
    let sandbox = Sandbox::new();
    sandbox.pipe("library import -", games.concat()).exits(0);
    sandbox
}

#[test]
fn a_report_finds_the_habit_and_its_counts_agree_with_the_reviews() {
    let sandbox = club();
    let report =
        sandbox.run("library report --player aida --nodes 2000 --json --html a.html").json();
    assert_eq!((&report["games"], &report["unreviewed"]), (&json!(5), &json!([])));
    let ids = report["history"].as_array().unwrap().iter().map(|game| game["id"].clone());
    assert_eq!(ids.collect::<Vec<_>>(), [2, 3, 1, 4, 5], "by date");

    let reviews = sandbox.run("library review --json").exits(0).json_lines();
    let (mut faults, mut accuracy) = (0, 0.0);
    for (review, side) in reviews.iter().zip(["white", "white", "white", "white", "black"]) {
        let own = review["moves"].as_array().unwrap().iter().filter(|mv| mv["side"] == side);
        faults += own.filter(|mv| mv["reasons"].is_array()).count() as u64;
        accuracy += review["accuracy"][side].as_f64().unwrap() / 5.0;
    }
    assert!((report["accuracy"].as_f64().unwrap() - accuracy).abs() < 0.051);
    for table in ["by_phase", "by_reason"] {
        let counts = report["faults"][table].as_object().unwrap().values();
        assert_eq!(counts.map(|count| count.as_u64().unwrap()).sum::<u64>(), faults);
    }
    let first = &report["repeated"][0];
    assert_eq!((&first["games"], &first["ids"]), (&json!(3), &json!([1, 2, 3])));
    assert_eq!(first["position"], reviews[0]["start"]);
    assert_eq!(first["why"], reviews[2]["moves"][0]["why"]);
    let links = report["practice"].as_array().unwrap();
    assert!(
        links.iter().any(|advice| advice["link"] == "/train/openings?theme=white"),
        "{links:?}"
    );

    let page = fs::read_to_string(sandbox.path("a.html")).unwrap();
    assert!(
        page.contains("in 3 games") && page.contains("&lt;script&gt;") && !page.contains("<script")
    );
    let as_black = sandbox.run("library report --player Aida --side black --json").json();
    assert_eq!((&as_black["games"], &as_black["repeated"]), (&json!(1), &json!([])));
    sandbox.run("library report").exits(2);
    assert!(sandbox.run("library report --player Aid").exits(2).stderr.contains("whole name"));
}

#[test]
fn a_report_says_where_a_player_leaves_the_book() {
    let sandbox = club();
    let in_book = |moves: &[&str]| {
        let book = sandbox.run(&format!("book togyz --moves '{}' --json", moves.join(" "))).json();
        book["moves"] != json!([])
    };
    let moves = ["2", "9", "3", "8", "4", "1", "5", "9"];
    let ply = (1..=moves.len()).find(|&plies| !in_book(&moves[..plies])).unwrap();
    let player = if ply % 2 == 1 { "Aida" } else { "Bek" };
    let report =
        sandbox.run(&format!("library report --player {player} --id 2 --depth 1 --json")).json();
    assert_eq!((&report["book"][0]["ply"], &report["book"][0]["id"]), (&json!(ply), &json!(2)));
    let other = if ply % 2 == 1 { "Bek" } else { "Aida" };
    assert_eq!(
        sandbox.run(&format!("library report --player {other} --id 2 --json")).json()["book"],
        json!([])
    );
}

#[test]
fn only_a_duplicate_with_notes_replaces_notes_and_the_review_stays() {
    let sandbox = Sandbox::new();
    let import = |flags: &str, moves: &str| {
        sandbox
            .pipe(&format!("library import - --json {flags}"), format!("[White \"A\"] {moves} *"))
            .json()
    };
    let stored = || sandbox.run("library export --json").json();
    import("", "1. 76 {old [%clk 0:05:00]} 98");
    sandbox.run("library review --depth 1").exits(0);
    let before = stored();
    assert_eq!(import("", "1. 76 {new} 98"), json!({"added": 0, "duplicates": 1, "refused": 0}));
    assert_eq!(import("--replace", "1. 76 98")["replaced"], 0);
    assert_eq!(stored(), before);

    let notes = "1. 76! {new} 98 (1... 76 {also})";
    assert_eq!(
        import("--replace", notes),
        json!({"added": 0, "duplicates": 1, "refused": 0, "replaced": 1})
    );
    assert_eq!(import("--replace", notes)["replaced"], 0);
    let (after, pgn) = (stored(), stored()["pgn"].to_string());
    assert_eq!((&after["id"], &after["review"]), (&json!(1), &before["review"]));
    assert!(["76(10)!", "new", "also", "0:05:00"].iter().all(|part| pgn.contains(part)), "{pgn}");
    assert!(!pgn.contains("old"));
}

#[test]
fn an_export_carries_the_review_once_and_a_report_prints_the_notes() {
    let sandbox = Sandbox::new();
    let game = format!(
        "[FEN \"2S,7,1S/5S,7,2S 76 76 N 40\"] 40... 1 {{{HOSTILE}}} 41. 1 (41. 9! {{or so}}) *"
    );
    sandbox.pipe("library import -", game).exits(0);
    let export = || sandbox.run("library export --annotate --lang ru").exits(0).stdout;
    assert_eq!(export(), sandbox.run("library export").stdout, "there is no review yet");

    let review = sandbox.run("library review --nodes 20000 --json --html out --lang ru").json();
    let (why, exported) = (review["moves"][0]["why"].as_str().unwrap(), export());
    let flat = exported.replace('\n', " ");
    assert!(
        ["12??", HOSTILE, why, "(40... 91(82))"].iter().all(|part| flat.contains(part)),
        "{flat}"
    );
    let page = fs::read_dir(sandbox.path("out")).unwrap().next().unwrap().unwrap().path();
    let page = fs::read_to_string(page).unwrap();
    assert!(
        [why, "&lt;script&gt;", "or so"].iter().all(|part| page.contains(part))
            && !page.contains("<script")
    );

    assert_eq!(sandbox.pipe("library import - --replace --json", &exported).json()["replaced"], 1);
    assert_eq!(export(), exported);
    assert_eq!(sandbox.run("library export --annotate --lang kk").stdout, exported);
}

#[test]
fn the_drills_are_made_alike_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let [one, two] = [1, 2].map(|threads| {
        sandbox
            .run(&format!(
                "lab drills {threads} --puzzles 1 --endings 1 --nodes 30000 --threads {threads}"
            ))
            .exits(0);
        fs::read_to_string(sandbox.path(&threads.to_string())).unwrap()
    });
    assert_eq!((one.lines().count(), &one), (5, &two));
}
