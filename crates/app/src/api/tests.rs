//! The API called as any door would, with no server.

mod club;
mod sharing;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use kumalak_core::{Clock, Limits, StopSignal};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::Host;
use crate::hall::Hall;
use crate::words::{Language, UserError};

struct NoSharing;

impl Sharing for NoSharing {
    fn url(&self) -> Option<String> {
        None
    }

    fn is_always_on(&self) -> bool {
        false
    }

    fn switch(&self, _: bool) -> Result<(), UserError> {
        Err(failure!("no-local-network"))
    }
}

struct Door {
    host: Arc<Host>,
    hall: Arc<Hall>,
    clock: Arc<HandClock>,
    caller: Caller,
    /// The last number of the caller's address.
    guest: u8,
    /// The queue and the events of the latest search.
    search: Option<(Queue, Vec<&'static str>)>,
    folder: Arc<TempDir>,
}

#[derive(Default)]
struct HandClock(Mutex<Duration>);

impl Clock for HandClock {
    fn now(&self) -> Duration {
        *self.0.lock().unwrap()
    }
}

impl Door {
    fn new() -> Self {
        Self::at(Arc::new(TempDir::new().unwrap()))
    }

    fn at(folder: Arc<TempDir>) -> Self {
        let host = Arc::new(Host::new(Ok(folder.path().into()), 1));
        let clock = Arc::new(HandClock::default());
        let hall = Arc::new(Hall::new(host.clone(), clock.clone()));
        Self { host, hall, clock, caller: Caller::Owner, guest: 1, search: None, folder }
    }

    fn call(&self, query: &str, body: String) -> Call {
        Call {
            host: self.host.clone(),
            sharing: Arc::new(NoSharing),
            hall: Some(self.hall.clone()),
            caller: self.caller,
            from: [10, 0, 0, self.guest].into(),
            lang: Language::En,
            subject: String::new(),
            query: query.into(),
            body: body.into(),
            stop: StopSignal::new(),
            pause: Box::new(|| ()),
        }
    }

    fn admit(
        &self,
        method: Method,
        address: &str,
        body: Value,
    ) -> Result<(&'static Route, Call), ApiError> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let (route, subject) = find_route(method, path)?;
        route.admit(self.caller)?;
        Ok((route, Call { subject: subject.into(), ..self.call(query, body.to_string()) }))
    }

    fn ask(&mut self, method: Method, address: &str, body: Value) -> Result<Value, u16> {
        let answer = self.fetch(method, address, body);
        answer.map(|bytes| serde_json::from_slice(&bytes).unwrap()).map_err(|error| error.status)
    }

    fn fetch(&mut self, method: Method, address: &str, body: Value) -> Result<Vec<u8>, ApiError> {
        let (route, call) = self.admit(method, address, body)?;
        match route.handler {
            Handler::Feed(_) => panic!("{address} has no end"),
            Handler::Document(handler) => handler(&call).map(|document| document.bytes),
            Handler::Search(prepare) => prepare(&call).map(|search| {
                let (queue, loan) =
                    (route.queue_for(&search), self.host.memory.lend(self.caller, search.memory()));
                let names = Arc::new(Mutex::new(Vec::new()));
                let heard = names.clone();
                let emit = move |event: Event| heard.lock().unwrap().push(event.name);
                let last = search.run(&call, Limits::new().with_memory(loan.bytes()), emit);
                self.search = Some((queue, [&names.lock().unwrap()[..], &[last.name]].concat()));
                last.data.into()
            }),
        }
    }

    #[track_caller]
    fn post(&mut self, address: &str, body: Value) -> Value {
        serde_json::from_slice(&self.fetch(Method::Post, address, body).unwrap()).unwrap()
    }
}

#[test]
fn no_route_is_listed_twice_and_the_library_is_the_owners() {
    for (index, route) in ROUTES.iter().enumerate() {
        assert!(ROUTES[..index].iter().all(|r| (r.method, r.path) != (route.method, route.path)));
        let last = route.path.rsplit('/').next().unwrap();
        let directs = route.path.starts_with("/tournaments")
            && route.method == Method::Post
            && !["join", "sit"].contains(&last);
        let is_private = route.path.starts_with("/library")
            || route.path.starts_with("/table")
            || route.method == Method::Put
            || directs
            || ["reseat", "close", "games.pgn"].contains(&last);
        assert_eq!(find_route(route.method, route.path).unwrap().0.path, route.path);
        assert_eq!(route.admit(Caller::Guest).is_err(), is_private, "{}", route.path);
        // Whatever may wait for the library must not hold a place that play needs.
        assert!(
            !route.path.starts_with("/library") || route.queue != Queue::Quick,
            "{}",
            route.path
        );
    }
    let mut guest = Door { caller: Caller::Guest, ..Door::new() };
    assert_eq!(guest.ask(Method::Post, "/review", json!({"id": 1})), Err(403));
}

#[test]
fn a_review_is_searched_once_and_follows_its_game_into_the_library() {
    let (mut door, game) =
        (Door::new(), json!({"game": "nim", "start": "2,3", "moves": ["1:2", "2:2"]}));
    let review = door.post("/review", game.clone());
    assert_eq!(door.search.take(), Some((Queue::Review, vec!["progress", "progress", "done"])));

    assert_eq!(door.post("/library/games", game)["id"], 1);
    assert_eq!(
        door.ask(Method::Get, "/library/games", json!(null)).unwrap()["games"][0]["reviewed"],
        true
    );
    assert_eq!(door.post("/review", json!({"id": 1})), review);
    assert_eq!(door.search.take(), Some((Queue::Move, vec!["done"])));
    assert!(door.host.memory.is_idle());
}

#[test]
fn a_guest_hands_in_homework_that_the_owner_has_set_and_nothing_else() {
    let mut door = Door::new();
    let puzzles = json!([{"game": "nim", "start": "3,4,5", "solution": ["1:2"]}]);
    let set = door.post("/library/homework", json!({"title": "A", "date": "", "puzzles": puzzles}));
    door.caller = Caller::Guest;
    let result =
        json!({"name": "Aida", "date": "", "attempts": [{"solved": true, "wrong": [[0, "1:1"]]}]});
    let finished = door.post("/homework/finish", json!({"code": set["code"], "result": result}));
    assert_eq!(door.post("/homework/open", finished.clone())["code"], set["code"]);
    assert_eq!(door.post("/homework/hand-in", finished.clone()), json!({"kept": true}));
    assert_eq!(door.ask(Method::Post, "/homework/hand-in", set.clone()), Err(400));

    door.caller = Caller::Owner;
    let results = door.post("/library/homework/results", set.clone());
    assert_eq!(results["results"][0]["attempts"], result["attempts"]);
    door.post("/library/homework/remove", set);
    assert_eq!(door.post("/homework/hand-in", finished), json!({"kept": false}));
}

#[test]
fn a_reason_is_found_for_a_move_or_against_the_next_best() {
    let (mut door, start) = (Door::new(), "2S,7,1S/5S,7,2S 76 76 N 40");
    let mut fault = |mv: Option<&str>, best: Option<&str>| {
        let asked = json!({"game": "togyz", "start": start, "move": mv, "best": best});
        door.ask(Method::Post, "/why", asked).map(|answer| answer["fault"].clone())
    };
    let expected = fault(Some("1"), None).unwrap();
    assert_eq!(expected["best_line"], json!(["91(82)"]));
    assert_eq!(fault(None, Some("9")).unwrap()["line"][0], expected["line"][0]);
    assert_eq!(fault(Some("9"), None), Ok(json!(null)));
    assert_eq!((fault(Some("5"), None), fault(None, Some("5"))), (Err(400), Err(400)));
}

#[test]
fn a_solution_says_what_to_draw() {
    let mut door = Door::new();
    let mut solve = |game, start| {
        door.post("/solve", json!({"game": game, "start": start, "ending": "normal"}))
    };
    let rows = json!([{"first": 0, "last": 0, "value": 1}, {"first": 1, "last": 11, "value": 6}]);
    assert_eq!(solve("kayles", "1+11")["guides"], json!({"mirror": null, "values": rows}));
    assert_eq!(
        solve("tactix", "4x4")["guides"]["mirror"],
        json!({"axis": "centre", "x": 1.5, "y": 1.5})
    );

    let figure = &solve("wythoff", "3,40")["figure"];
    assert_eq!(figure["heaps"], json!([3, 40]));
    assert!(figure["lost"].as_array().unwrap().contains(&json!([3, 5])));
    assert_eq!(solve("wythoff", "3,41")["figure"], json!(null));
}

#[test]
fn a_state_gives_its_first_moves_number_and_a_board_must_be_of_its_game() {
    let mut door = Door::new();
    let start = "1,2S,1,3S,2S/2,1S,1S,3S 23 15 N 20";
    let state = door.post("/state", json!({"game": "bestemshe", "start": start, "moves": ["1"]}));
    assert_eq!((&state["first"], &state["first_number"]), (&json!("black"), &json!(20)));

    let heaps = json!({"game": "brooke", "board": {"kind": "heaps", "heaps": ["333/333/333"]}});
    assert_eq!(door.ask(Method::Post, "/position", heaps), Err(400));
}
