//! What one caller's requests may cost the others.

use std::sync::atomic::{AtomicUsize, Ordering};

use kumalak_core::Limits;
use serde_json::{Value, json};

use super::Door;
use crate::api::coach::records;
use crate::api::setup::Setup;
use crate::api::{ApiError, Call, Caller, Handler, Method, Queue, ROUTES, Route, Search};
use crate::games::GAMES;

fn route(path: &str) -> &'static Route {
    ROUTES.iter().find(|route| route.path == path).unwrap()
}

fn prepare(path: &str, call: &Call) -> Result<Search, ApiError> {
    let Handler::Search(prepare) = route(path).handler else { panic!("{path} does not search") };
    prepare(call)
}

/// Kayles on 2,048 rows of three, whose middle counters are taken one by one.
fn large_game(plies: usize) -> Value {
    let moves = Vec::from_iter((0..plies).map(|row| (3 * row + 2).to_string()));
    json!({"game": "kayles", "start": vec!["3"; 2048].join("+"), "moves": moves})
}

#[test]
fn a_long_game_on_a_large_board_is_replayed_without_its_middle() {
    for plies in [0, 31, 32, 33, 64, 65, 2000] {
        let setup: Setup = serde_json::from_value(large_game(plies)).unwrap();
        let replay = setup.replay().unwrap();
        let mut whole = replay.opening.clone();
        whole.play_all(&setup.moves).unwrap();
        assert!(replay.reached.plies() < 34, "{plies}");
        assert_eq!(replay.played, whole.played());
        let [kept, whole] =
            [replay.reached, whole].map(|game| (game.position(), game.mover(), game.last_move()));
        assert_eq!(kept, whole, "{plies}");
    }

    let mut game = large_game(101);
    let state = Door::new().post("/state", game.clone());
    assert_eq!((&state["start"], &state["played"]), (&game["start"], &game["moves"]));
    assert_eq!((&state["first"], &state["mover"]), (&json!("white"), &json!("black")));
    game["moves"][100] = json!("2");
    let error = serde_json::from_value::<Setup>(game).unwrap().replay().err().unwrap();
    let error = json!(error.view(Default::default()));
    assert!(error["ply"] == 100 && error["message"].as_str().unwrap().starts_with("Move 101"));
}

#[test]
fn a_long_request_waits_apart_from_ordinary_ones() {
    for path in
        ["/state", "/position", "/effects", "/book", "/diagram", "/choose", "/analyse", "/solve"]
    {
        let queue = |plies| {
            route(path).queue_for_handler(&Door::new().call("", large_game(plies).to_string()))
        };
        assert_eq!([queue(0), queue(2000)], [Queue::Quick, Queue::Record], "{path}");
    }
}

#[test]
fn only_the_owner_has_a_long_game_on_a_large_board_reviewed() {
    let is_taken = |caller, plies| {
        prepare("/review", &Door { caller, ..Door::new() }.call("", large_game(plies).to_string()))
            .is_ok()
    };
    assert!(is_taken(Caller::Guest, 10) && is_taken(Caller::Owner, 100));
    assert!(!is_taken(Caller::Guest, 100));
}

#[test]
fn reading_a_file_pauses_between_games_and_ends_when_its_caller_leaves() {
    let mut call = Door::new().call("", "[Event \"Cup\"]\n1. 87 1-0\n\n".repeat(10));
    let (stop, pauses) = (call.stop.clone(), AtomicUsize::new(0));
    call.pause = Box::new(move || {
        if pauses.fetch_add(1, Ordering::Relaxed) == 3 {
            stop.stop();
        }
    });
    let reading: Value = serde_json::from_slice(&records::read(&call).unwrap().bytes).unwrap();
    assert_eq!(reading["games"].as_array().unwrap().len(), 3);
}

#[test]
fn a_search_that_gives_way_before_it_has_begun_still_answers() {
    let door = Door::new();
    for (game, path) in
        GAMES.iter().flat_map(|game| ["/choose", "/analyse", "/solve"].map(|path| (game, path)))
    {
        for level in [1, 7, 8] {
            let call = door.call("", json!({"game": game.name, "level": level}).to_string());
            call.stop.stop();
            let last = prepare(path, &call).unwrap().run(&call, Limits::new(), |_| ());
            assert_eq!(last.name, "done", "{} {path}: {}", game.name, last.data);
        }
    }
}

#[test]
fn guests_crowd_out_only_one_anothers_reviews() {
    let mut door = Door::new();
    let mut is_searched = |caller, heap: usize| {
        door.caller = caller;
        door.post("/review", json!({"game": "nim", "start": heap.to_string(), "moves": ["1:1"]}));
        door.search.take().unwrap().0 == Queue::Review
    };
    assert!(is_searched(Caller::Owner, 1));
    assert!(is_searched(Caller::Guest, 2) && !is_searched(Caller::Owner, 2));
    assert!((3..200).all(|heap| is_searched(Caller::Guest, heap)));
    assert!(!is_searched(Caller::Owner, 1) && !is_searched(Caller::Owner, 2));
    assert!(is_searched(Caller::Guest, 3));
}

#[test]
fn a_table_that_cannot_be_stored_is_still_built_only_once() {
    let mut door = Door::new();
    std::fs::write(door.host.tables_folder().unwrap(), "a file is in the folder's way").unwrap();
    let request = json!({"game": "tactix", "start": "7x7", "level": 8});
    let events = |door: &mut Door| {
        let choice = door.ask(Method::Post, "/choose", request.clone()).unwrap();
        assert_eq!(choice["proven"], "win");
        door.search.take().unwrap().1
    };
    assert!(events(&mut door).contains(&"progress"));

    // It serves even a search that has no memory to read or build it.
    door.caller = Caller::Guest;
    let _others = [(); 8].map(|()| door.host.memory.lend(Caller::Guest, u64::MAX));
    assert_eq!(events(&mut door), ["done"]);
}
