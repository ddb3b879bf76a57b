use serde_json::json;

use super::serve;

#[test]
fn every_game_can_be_played_to_its_end() {
    let (server, _home) = serve(&[]);
    let owner = server.owner();
    let games = owner.get("/games").json()["games"].take();
    assert_eq!(games.as_array().unwrap().len(), 8);
    for game in games.as_array().unwrap() {
        let mut setup = json!({"game": game["name"], "moves": [], "level": 1, "seed": 7});
        let mut state = owner.post("/state", &setup).json();
        while state["result"] == "*" {
            let chosen = owner.post("/choose", &setup).done()["move"].take();
            assert!(state["legal_moves"].as_array().unwrap().contains(&chosen));
            setup["moves"].as_array_mut().unwrap().push(chosen["move"].clone());
            state = owner.post("/state", &setup).json();
            assert_eq!((&state["last"], &state["first"]), (&chosen, &json!("white")));
        }
        assert!(state["end"].is_string() && state["legal_moves"] == json!([]));
        owner.post("/choose", &setup).refused(400, "no-move-to-choose");
    }
}

#[test]
fn a_sowing_comes_with_its_events() {
    let (server, _home) = serve(&[]);
    let state = server.owner().post("/state", &json!({"game": "togyz", "moves": ["7"]})).json();
    assert_eq!(state["played"], json!(["76(10)"]));
    assert_eq!(state["board"]["kazans"], json!([10, 0]));
    assert_eq!(state["last"]["landing"], json!({"side": "black", "pit": 6}));
    let events = state["last"]["events"].as_array().unwrap();
    let kinds: Vec<_> = events.iter().map(|event| event["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds, [&["lift"][..], &["sow"; 9], &["capture"]].concat());
}

#[test]
fn a_bad_move_is_named_in_the_askers_language() {
    let (server, _home) = serve(&[]);
    let body = json!({"game": "nim", "moves": ["1:1", "1:1"]}).to_string();
    let message = |query: &str| {
        let (line, accepted) =
            (format!("POST /api/v1/state{query}"), ("Accept-Language", "de, ru;q=0.8"));
        let answer = server.owner().request(&line, &[accepted], body.as_bytes()).unwrap();
        assert_eq!(answer.0.status(), 400);
        let error =
            serde_json::from_str::<serde_json::Value>(&answer.text()).unwrap()["error"].take();
        assert_eq!(error["ply"], 1);
        error["message"].as_str().unwrap().to_owned()
    };
    assert!(message("").starts_with("Ход 2"));
    assert!(message("?lang=en").starts_with("Move 2"));
}

#[test]
fn no_game_begins_where_it_is_over() {
    let (server, _home) = serve(&[]);
    let state = |setup| server.owner().post("/state", &setup);
    for (game, start) in [("nim", "0,0"), ("tactix", "../.."), ("bestemshe", "5/5 25 25 S 1")] {
        state(json!({"game": game, "start": start, "new_game": true}))
            .refused(400, "start-finished");
        assert_ne!(state(json!({"game": game, "start": start})).json()["result"], "*");
    }
    let played_out = json!({"game": "nim", "start": "1", "moves": ["1:1"], "new_game": true});
    assert_eq!(state(played_out).json()["result"], "0-1");
}

#[test]
fn only_a_new_game_needs_unequal_heaps() {
    let (server, _home) = serve(&[]);
    let status = |new_game| {
        let setup = json!({"game": "wythoff", "start": "4,4", "new_game": new_game});
        server.owner().post("/state", &setup).0.status()
    };
    assert_eq!((status(false).as_u16(), status(true).as_u16()), (200, 400));
}

#[test]
fn the_editors_board_is_judged_by_the_rules() {
    let (server, _home) = serve(&[]);
    let owner = server.owner();
    let mut board = owner.post("/state", &json!({"game": "bestemshe"})).json()["board"].take();
    board["pits"][0][0] = json!(0);
    let draft = |board| json!({"game": "bestemshe", "board": board});
    assert_eq!(owner.post("/position", &draft(board.clone())).0.status(), 400);
    board["kazans"][1] = json!(5);
    let position = owner.post("/position", &draft(board)).json()["position"].take();
    assert_eq!(position, "5S,5S,5S,5S,5S/1,5S,5S,5S,5S 0 5 S 1");
}

#[test]
fn proofs_are_marked_and_estimates_are_not() {
    let (server, _home) = serve(&[]);
    let owner = server.owner();
    let nim = json!({"game": "nim", "start": "3,4,5", "ending": "normal"});
    let solution = owner.post("/solve", &nim).done();
    assert_eq!((&solution["outcome"], &solution["best_moves"]), (&json!("win"), &json!(["1:2"])));
    assert_ne!(solution["explanation"]["steps"], json!([]));
    assert_eq!(owner.post("/analyse", &nim).done()["lines"][0]["proven"], "win");

    let mut events = owner.post("/analyse", &json!({"game": "togyz", "lines": 2})).events();
    let (name, analysis) = events.next().unwrap();
    assert_eq!(name, "update");
    assert_eq!(analysis["lines"].as_array().unwrap().len(), 2);
    assert!(analysis["lines"][0]["proven"].is_null());
}

#[test]
fn a_move_past_the_listed_ones_has_its_effects() {
    let (server, _home) = serve(&[]);
    let ask = |of| {
        server.owner().post("/effects", &json!({"game": "nim", "start": "20000,5,3", "of": of}))
    };
    let moves = ask(vec!["1:19994", "3:2"]).json()["moves"].take();
    assert_eq!(moves[0]["takes"], json!([{"place": 0, "count": "19994"}]));
    assert_eq!(moves[1]["takes"], json!([{"place": 2, "count": "2"}]));
    ask(vec!["3:4"]).refused(400, "heap-too-small");
    ask(vec!["1:1"; 101]).refused(400, "too-many-effects");
}

#[test]
fn diagrams_and_words_are_served() {
    let (server, _home) = serve(&[]);
    let owner = server.owner();
    let diagram = owner.get("/diagram?game=nim&start=3,4&moves=1:1+2:4&flip=false");
    assert_eq!(diagram.header("content-type"), "image/svg+xml");
    assert!(diagram.text().contains("2,0"));
    assert_eq!(
        owner.get("/words?lang=kk").json()["messages"]["game-togyz"],
        json!(["Тоғызқұмалақ"])
    );
}

#[test]
fn the_table_for_7x7_is_built_on_first_use_and_reports_its_progress() {
    let (server, home) = serve(&[]);
    let request = json!({"game": "tactix", "start": "7x7", "level": 8});
    let events: Vec<_> = server.owner().post("/choose", &request).events().collect();
    let [.., (_, progress), (_, choice)] = &events[..] else { panic!("{events:?}") };
    assert_eq!([&progress["done"], &choice["proven"]], [&json!(100), &json!("win")]);
    let table = home.path("home/tables/tactix-halves-standard.table");
    assert_eq!(progress["file_bytes"], table.metadata().unwrap().len());
}
