use serde_json::{Value, json};

use super::{Door, heard, names_heard};
use crate::api::Caller;
use crate::club::limits::*;

struct Table {
    room: String,
    seats: [Value; 2],
}

fn invitation() -> Value {
    json!({"game": "nim", "start": "900,900", "name": "Aida", "side": "white"})
}

fn table(door: &mut Door, clock: Value) -> Table {
    let mut asked = invitation();
    asked["clock"] = clock;
    let made = door.post("/rooms", asked);
    let room = format!("/rooms/{}", made["room"].as_str().unwrap());
    let joined = door.post(&format!("{room}/join"), json!({"name": "Bolat"}));
    assert_eq!((&made["side"], &joined["side"]), (&json!("white"), &json!("black")));
    Table { room, seats: [made["seat"].clone(), joined["seat"].clone()] }
}

impl Table {
    fn at(&self, route: &str) -> String {
        format!("{}/{route}", self.room)
    }

    fn step(&self, ply: usize) -> Value {
        json!({"seat": self.seats[(ply - 1) % 2], "ply": ply, "move": "1:1"})
    }

    fn play(&self, door: &mut Door, ply: usize) -> Value {
        door.post(&self.at("move"), self.step(ply))
    }

    fn ask(&self, door: &mut Door, route: &str, side: usize) -> Value {
        door.post(&self.at(route), json!({"seat": self.seats[side]}))
    }

    fn events_of(&self, side: usize) -> String {
        self.at(&format!("events?stay=true&seat={}", self.seats[side].as_str().unwrap()))
    }
}

fn minute() -> Value {
    json!({"initial_ms": 60_000, "increment_ms": 1_000})
}

#[test]
fn a_game_is_followed_to_its_end_and_goes_to_the_library() {
    let mut door = Door { caller: Caller::Guest, ..Door::new() };
    assert_eq!(door.get("/rooms"), json!({"rooms": []}));
    door.refuses("/rooms/123456", json!(null), 404, "club-no-room");
    assert_eq!(std::fs::read_dir(door.folder.path()).unwrap().count(), 0);

    let table = table(&mut door, json!(null));
    let feeds = [table.at("events"), table.events_of(0), "/wall".into()];
    let [watcher, player, wall] = feeds.map(|address| door.follow(&address).unwrap());
    let room = table.play(&mut door, 1);
    assert_eq!((&room["moves"], &room["clock"]), (&json!(["1:1"]), &json!(null)));
    assert_eq!(table.play(&mut door, 1), room);
    assert_eq!(heard(&watcher)[1..], [("update", room)]);
    door.refuses(&table.at("move"), table.step(3), 409, "club-wrong-ply");
    door.refuses(&table.at("resign"), json!({"seat": "x"}), 403, "club-not-your-seat");
    door.refuses(&table.at("reseat"), json!({"side": "white"}), 403, "owner-only");

    assert_eq!(table.ask(&mut door, "resign", 1)["result"], "1-0");
    assert_eq!(names_heard(&watcher), "update done end");
    assert_eq!(names_heard(&door.follow(&table.at("events")).unwrap()), "update done end");
    assert_eq!(names_heard(&player), "update update update");
    table.ask(&mut door, "rematch", 0);
    let next = table.ask(&mut door, "rematch", 1)["rematch"].take();
    assert_eq!(names_heard(&player), "update update done end");
    assert_eq!(heard(&wall).pop().unwrap().1["white"], "Bolat");

    // The same moves and result on the same day are still another game.
    let again = Table { room: format!("/rooms/{}", next.as_str().unwrap()), ..table };
    again.ask(&mut door, "resign", 0);
    door.caller = Caller::Owner;
    let games = door.get("/library/games?player=Bolat&result=1-0");
    assert_eq!((&games["total"], &games["games"][1]["tags"]["White"]), (&json!(2), &json!("Aida")));
}

#[test]
fn time_is_charged_to_nobody_while_the_server_is_down_asleep_or_unable_to_store() {
    let mut door = Door::new();
    let table = table(&mut door, minute());
    let black_ms = |door: &mut Door| door.get(&table.room)["clock"]["black_ms"].take();
    door.wait(3_000);
    table.play(&mut door, 1);
    door.wait(10_000);
    door.skip(600_000);
    assert_eq!(black_ms(&mut door), 50_000);

    let mut door = door.killed();
    // Nobody can be at the board until sharing is on again.
    assert_eq!(door.get("/rooms")["rooms"][0]["clock"]["running"], json!(null));
    door.wait(100_000);
    assert_eq!(black_ms(&mut door), 50_000);
    door.wait(2_000);

    let other = rusqlite::Connection::open(door.folder.path().join("library.sqlite")).unwrap();
    let fail = "CREATE TRIGGER fail BEFORE UPDATE ON rooms BEGIN SELECT raise(ABORT, '/x'); END";
    other.execute(fail, []).unwrap();
    door.caller = Caller::Guest;
    door.refuses(&table.at("move"), table.step(2), 500, "club-library-failed");
    door.wait(100_000);
    other.execute("DROP TRIGGER fail", []).unwrap();
    assert_eq!(table.play(&mut door, 2)["clock"]["black_ms"], 49_000);

    let watcher = door.follow(&table.at("events")).unwrap();
    door.wait(60_000);
    let end = &heard(&watcher)[2];
    assert_eq!((end.0, &end.1["result"], &end.1["end"]), ("done", &json!("0-1"), &json!("time")));
}

#[test]
fn a_guests_clock_stands_after_a_restart_until_a_guest_is_back() {
    let mut door = Door::new();
    door.caller = Caller::Guest;
    let table = table(&mut door, minute());
    table.play(&mut door, 1);
    let mut door = door.killed();
    for (caller, left) in [(Caller::Owner, 60_000), (Caller::Guest, 55_000)] {
        door.caller = caller;
        door.get(&table.room);
        door.wait(5_000);
        assert_eq!(door.get(&table.room)["clock"]["black_ms"], left);
    }
}

#[test]
fn a_rematch_that_is_taken_back_cannot_be_accepted() {
    let mut door = Door::new();
    let table = table(&mut door, minute());
    table.ask(&mut door, "resign", 0);
    table.ask(&mut door, "rematch", 0);
    door.post(&table.at("rematch"), json!({"seat": table.seats[0], "decline": true}));
    let room = table.ask(&mut door, "rematch", 1);
    assert_eq!((&room["rematch"], &room["rematch_offer"]), (&json!(null), &json!("black")));
}

#[test]
fn a_second_server_leaves_the_games_to_the_first() {
    let mut first = Door::new();
    let mut second = Door::at(first.folder.clone());
    assert_eq!(second.get("/rooms"), json!({"rooms": []}));
    let table = table(&mut first, minute());
    second.refuses(&table.room, json!(null), 409, "club-elsewhere");
    second.refuses("/rooms", invitation(), 409, "club-elsewhere");
    table.play(&mut first, 1);
    drop(first);
    assert_eq!(table.play(&mut second, 2)["moves"], json!(["1:1", "1:1"]));
}

#[test]
fn a_lost_seat_is_given_back_and_a_game_goes_on_from_a_backup() {
    let mut door = Door::new();
    let mut table = table(&mut door, minute());
    table.play(&mut door, 1);
    let old = table.step(2);
    table.seats[1] = door.post(&table.at("reseat"), json!({"side": "black"}))["seat"].take();
    door.refuses(&table.at("move"), old, 403, "club-not-your-seat");

    let mut elsewhere = Door::new();
    assert_eq!(elsewhere.get("/rooms"), json!({"rooms": []}));
    elsewhere.restore(&door.backup());
    assert_eq!(elsewhere.get("/rooms")["rooms"][0]["black"], "Bolat");
    assert_eq!(table.play(&mut elsewhere, 2)["moves"], json!(["1:1", "1:1"]));
}

#[test]
fn abandoned_rooms_expire_and_their_moves_are_kept() {
    let mut door = Door::new();
    let table = table(&mut door, json!(null));
    table.play(&mut door, 1);
    let mut private = invitation();
    private["listed"] = json!(false);
    door.post("/rooms", private);
    let count = |door: &mut Door| door.get("/rooms")["rooms"].as_array().unwrap().len();
    door.caller = Caller::Guest;
    assert_eq!(count(&mut door), 1);
    door.caller = Caller::Owner;
    door.wait(OPEN_SEAT_LIFE.as_millis() as u64 - 1_000);
    assert_eq!(count(&mut door), 2);
    door.wait(2_000);
    assert_eq!(count(&mut door), 1);

    let mut door = door.killed();
    let player = door.follow(&table.events_of(0)).unwrap();
    door.wait((ROOM_LIFE - OPEN_SEAT_LIFE).as_millis() as u64 + 1_000);
    assert_eq!(names_heard(&player), "update update done end");
    door.refuses(&table.room, json!(null), 404, "club-no-room");
    let games = door.get("/library/games");
    assert_eq!((&games["total"], &games["games"][0]["result"]), (&json!(1), &json!("*")));
}

#[test]
fn rooms_are_limited_for_each_guest_and_in_all() {
    let mut door = Door { caller: Caller::Guest, ..Door::new() };
    for _ in MAX_GUESTS_OPEN_SEATS..MAX_GUESTS_ROOMS {
        table(&mut door, json!(null));
    }
    let open =
        Vec::from_iter((0..MAX_GUESTS_OPEN_SEATS).map(|_| door.post("/rooms", invitation())));
    door.refuses("/rooms", invitation(), 429, "club-too-many-open-seats");
    let room = format!("/rooms/{}", open[0]["room"].as_str().unwrap());
    door.post(&format!("{room}/join"), json!({"name": "B"}));
    door.refuses("/rooms", invitation(), 429, "club-too-many-own-rooms");
    door.guest = 2;
    door.post("/rooms", invitation());
    door.caller = Caller::Owner;
    for _ in MAX_GUESTS_ROOMS + 1..MAX_ROOMS {
        door.post("/rooms", invitation());
    }
    door.refuses("/rooms", invitation(), 429, "club-too-many-rooms");
    door.post(&format!("{room}/close"), json!({}));
    door.post("/rooms", invitation());

    let refused = |change: Value, code| {
        let mut asked = invitation();
        asked.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        Door::new().refuses("/rooms", asked, 400, code);
    };
    refused(json!({"name": "x".repeat(41)}), "club-name-too-long");
    refused(json!({"clock": {"initial_ms": 0}}), "club-bad-clock");
    refused(json!({"clock": {"initial_ms": 1, "increment_ms": u64::MAX}}), "club-bad-clock");
    refused(json!({"game": "kayles", "start": "2000"}), "club-board-too-large");
    refused(json!({"start": "1", "moves": ["1:1"]}), "club-nothing-to-play");
}

#[test]
fn watchers_are_limited_and_shut_out_no_player() {
    let mut door = Door { caller: Caller::Guest, ..Door::new() };
    let table = table(&mut door, json!(null));
    let watch =
        |address: &str, count| Vec::from_iter((0..count).map(|_| door.follow(address).unwrap()));
    let mut watchers = watch(&table.at("events"), MAX_WATCHERS_OF_ROOM);
    assert_eq!(door.follow(&table.at("events")).err(), Some((429, "club-room-crowded".into())));
    let _walls = watch("/wall", MAX_WATCHERS - MAX_WATCHERS_OF_ROOM);
    assert_eq!(door.follow("/wall").err(), Some((429, "club-too-many-watchers".into())));
    let own = watch(&table.events_of(0), MAX_FEEDS_OF_SEAT + 1);
    assert_eq!([names_heard(&own[0]), names_heard(&own[1])], ["update end", "update"]);
    watchers.pop();
    let slow = door.follow("/wall").unwrap();

    (1..=200).for_each(|ply| drop(table.play(&mut door, ply)));
    let events = heard(&slow);
    assert!(events.len() <= 64 && events.last().unwrap().1["position"] == "700,900");
}
