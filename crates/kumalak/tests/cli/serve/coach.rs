use serde_json::{Value, json};

use super::serve;

const NAME: &str = "<script>O'Neil\"; --";
const TWO_GAMES_AND_A_TYPO: &str = r#"
[White "<script>O'Neil\"; --"] [Black "Әсел"] [Date "2026.03.01"]
1. 87 {sharp} 66 (1... 87) 2. 89 1-0

[White "Әсел"] [Black "nick"] [Date "2025.12.31"]
1. 87 87 0-1

[White "nick"]
1. 87 66 2. 39 11 3. 76X *
"#;

/// The first player throws away Nim's only winning move, 1:2.
fn lost_win() -> Value {
    let moves = ["3:1", "1:3"];
    json!({"game": "nim", "ending": "normal", "start": "3,4,5", "moves": moves, "tags": {"White": NAME}})
}

#[test]
fn a_typo_is_shown_and_mended_while_the_other_games_are_read() {
    let (server, home) = serve(&[]);
    let owner = server.owner();
    let reading = owner.upload("/records/read", TWO_GAMES_AND_A_TYPO.as_bytes()).json();
    assert_eq!(reading["games"][0]["tags"]["White"], NAME);
    assert_eq!(reading["games"][1]["result"], "0-1");
    let typo = &reading["refusals"][0]["typo"];
    assert_eq!((&typo["played"], &typo["rest"][0]), (&json!(["87(10)", "66(10)"]), &json!("39")));

    let mending = json!({"draft": typo["draft"], "edit": typo["corrections"][0]["edit"]});
    assert_eq!(owner.post("/records/mend", &mending).json()["games"][0]["moves"][2], "89");

    let opened = owner.post("/records/open", &json!({"pgn": reading["games"][0]["pgn"]})).json();
    let played = json!({"game": "togyz", "line": opened["line"]});
    let pgn = owner.post("/records/open", &played).json()["pgn"].take();
    assert!(pgn.as_str().unwrap().contains("{sharp} 1... 66(10) (1... 87(10))"), "{pgn}");
    owner.get("/library/games").json();
    assert!(!home.path("home").exists(), "reading must store nothing");
}

#[test]
fn what_is_no_record_is_refused_and_a_long_file_is_cut() {
    let (server, _home) = serve(&[]);
    let owner = server.owner();
    for file in [&b""[..], b"%PDF-1.7\n", &[0; 4000]] {
        let reading = owner.upload("/records/read", file).json();
        assert!(reading["games"] == json!([]) && reading["refusals"][0]["code"].is_string());
    }
    assert_eq!(owner.post("/records/open", &json!({"pgn": ""})).0.status(), 400);
    owner.post("/records/open", &json!({"tags": {}})).refused(400, "bad-request");

    let file = "[Event \"Cup\"]\n1. 87 1-0\n\n".repeat(501);
    let reading = owner.upload("/records/read", file.as_bytes()).json();
    assert_eq!(reading["games"].as_array().unwrap().len(), 500);
    assert_eq!(reading["truncated"], true);
}

#[test]
fn the_library_is_filled_searched_and_tidied() {
    let (server, home) = serve(&[]);
    let owner = server.owner();
    let import = || owner.upload("/library/import", TWO_GAMES_AND_A_TYPO.as_bytes()).json();
    assert_eq!(import(), json!({"added": 2, "duplicates": 0, "refused": 1}));
    assert_eq!(import(), json!({"added": 0, "duplicates": 2, "refused": 1}));
    let read = owner.upload("/records/read", TWO_GAMES_AND_A_TYPO.as_bytes()).json();
    let again = owner.post("/library/games", &json!({"pgn": read["games"][0]["pgn"]})).json();
    assert_eq!(again, json!({"id": 1, "duplicate": true}));

    let total = |query: &str| owner.get(&format!("/library/games?{query}")).json()["total"].take();
    for (query, games) in
        [("limit=1", 2), ("from=2026-01-01", 1), ("player=NICK&side=white", 0), ("result=0-1", 1)]
    {
        assert_eq!(total(query), games, "{query}");
    }
    let explored = owner.get("/library/explore").json();
    assert_eq!((&explored["moves"][0]["games"], &explored["score"]), (&json!(2), &json!(0.5)));

    let renamed = owner.post("/library/rename", &json!({"from": "nick", "to": "Timur"})).json();
    assert_eq!((renamed, total("player=Timur")), (json!({"changed": 1}), json!(1)));
    owner.post("/library/edit", &json!({"id": 1, "tags": {"Event": "Cup", "Date": null}})).json();
    owner.post("/library/remove", &json!({"ids": [2]})).json();
    let pgn = owner.get("/library/export").text();
    assert!(
        pgn.contains("[Event \"Cup\"]") && !pgn.contains("2026") && !pgn.contains("Timur"),
        "{pgn}"
    );
    assert_eq!(home.run("library list --json").json()["tags"]["White"], NAME);
    owner.post("/records/open", &json!({"id": 2})).refused(400, "library-no-game");
}

#[test]
fn names_are_found_in_part_and_a_merge_is_refused_or_taken_back() {
    let (server, _home) = serve(&[]);
    let owner = server.owner();
    let games = r#"[White "Ali"] 1. 76 * [White "Alia"] 1. 87 * [Black "Alia"] 1. 98 *"#;
    owner.upload("/library/import", games.as_bytes()).json();
    let total = |query: &str| owner.get(&format!("/library/games?{query}")).json()["total"].take();
    let queries = ["name=al", "name=al&side=black", "name=ALI", "player=al", "ids=1,3"];
    assert_eq!(queries.map(total), [3, 1, 1, 0, 2]);

    let rename = |merge| {
        owner.post("/library/rename", &json!({"from": "alia", "to": "Ali", "merge": merge}))
    };
    rename(false).refused(400, "library-name-taken");
    let merged = rename(true).json();
    assert_eq!(total("player=Ali"), 3);
    owner.post("/library/edit", &json!({"id": 3, "tags": {"Black": "Bek"}})).json();
    assert_eq!(owner.post("/library/unrename", &merged).json(), json!({"changed": 1}));
    assert_eq!(["player=Ali", "player=Alia", "player=Bek"].map(total), [1, 1, 1]);
}

#[test]
fn a_refusal_is_a_page_for_a_browser_that_opens_the_address() {
    let (server, _home) = serve(&[]);
    for (path, status) in [
        ("/api/v1/library/worksheet?puzzles=9-1", 400),
        ("/api/v1/diagram?game=%3Cscript%3E", 400),
        ("/api/v1/solve", 405),
        ("/api/nothing", 404),
        ("/nothing.png", 404),
    ] {
        let accept = [("accept", "text/html,*/*;q=0.8"), ("accept-language", "kk")];
        let answer = server.owner().request(&format!("GET {path}"), &accept, b"").unwrap();
        assert_eq!(answer.0.status(), status, "{path}");
        assert_eq!(answer.header("content-type"), "text/html; charset=utf-8");
        let page = answer.text();
        assert!(page.contains("Бұл бетті") && !page.contains("<script"), "{page}");
    }
}

#[test]
fn the_releases_review_is_shown_until_a_new_one_is_asked_for() {
    let (server, home) = serve(&[]);
    std::fs::create_dir(home.path("home")).unwrap();
    std::fs::copy(
        crate::support::data("formats/library-1-puzzle.sqlite"),
        home.path("home/library.sqlite"),
    )
    .unwrap();
    for (query, outdated) in [("", true), ("?again=true", false), ("", false)] {
        let review = server.owner().post(&format!("/review{query}"), &json!({"id": 1})).done();
        assert_eq!(review["outdated"], outdated, "{query}");
    }
}

#[test]
fn a_review_becomes_a_report_and_a_puzzle() {
    let (server, _home) = serve(&[]);
    let owner = server.owner();
    let escaped: String =
        lost_win().to_string().bytes().map(|byte| format!("%{byte:02x}")).collect();
    let report = || owner.get(&format!("/review/report?source={escaped}"));
    report().refused(400, "not-reviewed");
    let review = owner.post("/review", &lost_win()).done();
    let blunder = &review["moves"][0];
    assert_eq!((&blunder["verdict"], &blunder["best_move"]), (&json!("blunder"), &json!("1:2")));
    assert_eq!((&blunder["best_proven"], &review["turning_point"]), (&json!("win"), &json!(1)));
    let report = report();
    assert!(report.header("content-security-policy").starts_with("default-src 'none';"));
    let page = report.text();
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));

    owner.post("/library/games", &lost_win()).json();
    assert_eq!(owner.get("/library/games").json()["games"][0]["reviewed"], true);
    let puzzles = |query: &str| owner.upload(&format!("/library/puzzles?{query}"), b"").done();
    assert_eq!(puzzles(""), json!({"puzzles": [], "unsearched": 1}));
    assert_eq!(puzzles("search=true")["puzzles"][0]["solution"], "1:2");
    assert_eq!(puzzles("id=1")["puzzles"][0]["start"], "3,4,5");
    assert!(owner.get("/library/worksheet").text().contains("1:2"));
}
