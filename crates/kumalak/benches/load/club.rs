//! A hundred live games, each with a watcher, while two analyses run; and a large Swiss.

use std::collections::HashMap;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::client::{Client, Server};
use crate::play::{ANALYSTS, GAMES, THINKING_MS, analyse, timed};
use crate::{guest, report, shared_server};

const TABLES: usize = 100;
/// For 95% of the moves, from the mover's request to the opponent's event.
const MOVE_TARGET: Duration = Duration::from_millis(50);
const SWISS_PLAYERS: usize = 300;
const SWISS_ROUNDS: usize = 9;
const PAIRING_TARGET: Duration = Duration::from_secs(1);

/// When the latest move of each room was sent.
type Sent = Mutex<HashMap<String, Instant>>;

#[derive(Default)]
struct Waits {
    heard: Vec<Duration>,
    /// Until the opponent's page also has the legal moves.
    drawn: Vec<Duration>,
}

fn events(
    client: &Client,
    room: &str,
    seat: &str,
) -> impl Iterator<Item = (String, Value)> + use<> {
    let request = format!("GET /api/v1/rooms/{room}/events?stay=true&seat={seat}");
    client.request(&request, &[], &[]).unwrap().events()
}

/// Plays one game after another, with the requests that the page makes, until the owner closes one.
fn play(client: &Client, seating: &Value, sent: &Sent, end: Instant) -> Waits {
    let text = |name: &str| seating[name].as_str().unwrap().to_owned();
    let (mut next, seat, mut side) = (Some(text("room")), text("seat"), text("side"));
    let (mut random, mut waits) = (fastrand::Rng::new(), Waits::default());
    while let Some(code) = next.take() {
        let post = |step: &str, body| client.post(&format!("/rooms/{code}/{step}"), &body).json();
        for (_, room) in events(client, &code, &seat) {
            let (now, moved) = (Instant::now(), sent.lock().unwrap().get(&code).copied());
            next = room["rematch"].as_str().map(String::from);
            if next.is_some() || room["end"] == "closed" {
                break;
            } else if room["stage"] == "over" {
                post("rematch", json!({"seat": seat}));
                continue;
            }
            let state = client.post("/state", &room).json();
            let ply = room["moves"].as_array().unwrap().len() + 1;
            if room["mover"] == side && now < end {
                waits.heard.extend(moved.map(|at| now - at));
                waits.drawn.extend(moved.map(|at| at.elapsed()));
                thread::sleep(Duration::from_millis(random.u64(THINKING_MS)));
                let mv = &random.choice(state["legal_moves"].as_array().unwrap()).unwrap()["move"];
                sent.lock().unwrap().insert(code.clone(), Instant::now());
                post("move", json!({"seat": seat, "ply": ply, "move": mv}));
            }
        }
        side = if side == "white" { "black" } else { "white" }.into();
    }
    waits
}

/// Follows a table through its rematches, and counts the updates.
fn watch(client: &Client, room: &Value) -> usize {
    let (mut next, mut updates) = (room.as_str().map(String::from), 0);
    while let Some(code) = next.take() {
        for (_, room) in events(client, &code, "") {
            updates += 1;
            next = room["rematch"].as_str().map(String::from);
            if room["end"] == "closed" {
                break;
            }
            client.post("/state", &room).json();
        }
    }
    updates
}

fn seat_table(server: &Server, number: usize) -> [Value; 2] {
    let clock = json!({"initial_ms": 600_000, "increment_ms": 5_000});
    let asked = json!({"game": GAMES[number % GAMES.len()], "name": "A", "clock": clock});
    let made = guest(server).post("/rooms", &asked).json();
    let join = format!("/rooms/{}/join", made["room"].as_str().unwrap());
    let joined = guest(server).post(&join, &json!({"name": "B"})).json();
    [made, joined]
}

fn close_all(owner: &Client) {
    let rooms = owner.request("GET /api/v1/rooms", &[], &[]).unwrap().json();
    for room in rooms["rooms"].as_array().unwrap() {
        owner.post(&format!("/rooms/{}/close", room["room"].as_str().unwrap()), &json!({})).json();
    }
}

fn games(server: &Server, time: Duration) -> bool {
    let tables = Vec::from_iter((0..TABLES).map(|number| seat_table(server, number)));
    let (sent, end) = (&Sent::default(), Instant::now() + time);
    // Whoever meets an error panics with it, and so gives no figures.
    let (waits, watched, analysed): (Vec<_>, Vec<_>, Vec<_>) = thread::scope(|scope| {
        let analyst = |number| scope.spawn(move || analyse(&server.owner(), number, time));
        let analysts = Vec::from_iter((0..ANALYSTS).map(analyst));
        let player = |seat| scope.spawn(move || play(&guest(server), seat, sent, end));
        let players = Vec::from_iter(tables.iter().flatten().map(player));
        let watcher = |room| scope.spawn(move || watch(&guest(server), room));
        let watchers = Vec::from_iter(tables.iter().map(|table| &table[0]["room"]).map(watcher));
        thread::sleep(time + 3 * Duration::from_millis(THINKING_MS.end));
        close_all(&server.owner());
        (
            players.into_iter().filter_map(|it| it.join().ok()).collect(),
            watchers.into_iter().filter_map(|it| it.join().ok()).collect(),
            analysts.into_iter().filter_map(|it| it.join().ok()).collect(),
        )
    });
    let failed = 3 * TABLES + ANALYSTS - waits.len() - watched.len() - analysed.len();

    println!("{TABLES} live games, {TABLES} watchers and {ANALYSTS} analyses, for {time:?}");
    let heard = report("moves heard", waits.iter().flat_map(|of| of.heard.clone()).collect());
    report("and ready to answer", waits.into_iter().flat_map(|of| of.drawn).collect());
    println!("watchers' updates: {}", watched.iter().sum::<usize>());
    println!("analysis updates: {analysed:?}\npeople who met an error: {failed}");
    failed == 0 && heard.is_some_and(|most| most < MOVE_TARGET)
}

fn swiss(owner: &Client) -> bool {
    let players = Vec::from_iter((0..SWISS_PLAYERS).map(|number| format!("Player {number}")));
    let asked = json!({
        "name": "Open", "game": "togyz", "system": "swiss", "rounds": SWISS_ROUNDS, "players": players,
    });
    let at = format!("/tournaments/{}", owner.post("/tournaments", &asked).json()["id"]);
    let (mut random, mut pairings, mut results) =
        (fastrand::Rng::with_seed(1), Vec::new(), Vec::new());
    for round in 1..=SWISS_ROUNDS {
        timed(&mut pairings, || owner.post(&format!("{at}/pair"), &json!({})).json());
        for board in 1..=SWISS_PLAYERS / 2 {
            let result = random.choice(["1-0", "0-1", "1-0", "0-1", "1/2-1/2"]);
            let sent = json!({"round": round, "board": board, "result": result});
            timed(&mut results, || owner.post(&format!("{at}/result"), &sent).json());
        }
    }
    println!("a Swiss of {SWISS_PLAYERS} players");
    let is_met = pairings.iter().all(|&wait| wait < PAIRING_TARGET);
    report("rounds paired", pairings);
    report("results given", results);
    is_met
}

pub fn run(time: Duration) -> bool {
    rlimit::increase_nofile_limit(4096).unwrap();
    let (server, _home) = shared_server();
    games(&server, time) & swiss(&server.owner())
}
