//! Thirty people play at middle levels while two others run live analysis.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::Client;
use crate::{report, server};

const PLAYERS: u64 = 30;
pub const ANALYSTS: usize = 2;
/// For 95% of the players' own moves.
const TARGET: Duration = Duration::from_millis(100);
/// Far quicker than people move.
pub const THINKING_MS: std::ops::Range<u64> = 250..750;
/// Half the class plays the game whose searches cost most.
pub const GAMES: [&str; 12] = [
    "togyz",
    "bestemshe",
    "togyz",
    "nim",
    "togyz",
    "wythoff",
    "togyz",
    "kayles",
    "togyz",
    "tactix",
    "togyz",
    "brooke",
];

#[derive(Default)]
struct Waits {
    own_moves: Vec<Duration>,
    replies: Vec<Duration>,
}

pub fn timed<T>(waits: &mut Vec<Duration>, request: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let answer = request();
    waits.push(began.elapsed());
    answer
}

/// Plays one game after another, with the requests that the page makes.
fn play(client: &Client, number: u64, end: Instant) -> Waits {
    let (game, level) = (GAMES[number as usize % GAMES.len()], 3 + number / 2 % 4);
    let (mut random, mut waits) = (fastrand::Rng::with_seed(number), Waits::default());
    while Instant::now() < end {
        let mut state = client.post("/state", &json!({"game": game})).json();
        let mut moves = Vec::new();
        while state["result"] == "*" && Instant::now() < end {
            if moves.len().is_multiple_of(2) {
                thread::sleep(Duration::from_millis(random.u64(THINKING_MS)));
                let legal = state["legal_moves"].as_array().unwrap();
                moves.push(random.choice(legal).unwrap()["move"].clone());
                let setup = json!({"game": game, "moves": moves});
                state = timed(&mut waits.own_moves, || client.post("/state", &setup).json());
            } else {
                let ask = json!({"game": game, "moves": moves, "level": level});
                state = timed(&mut waits.replies, || {
                    moves.push(client.post("/choose", &ask).done()["move"]["move"].take());
                    client.post("/state", &json!({"game": game, "moves": moves})).json()
                });
            }
        }
    }
    waits
}

/// Analyses until the end, and gives the number of updates.
pub fn analyse(client: &Client, opening: usize, time: Duration) -> usize {
    let moves = [(opening + 6).to_string()];
    let ask = json!({"game": "togyz", "moves": moves, "time_ms": time.as_millis()});
    let names: Vec<_> = client.post("/analyse", &ask).events().map(|(name, _)| name).collect();
    assert_eq!(names.last().map(String::as_str), Some("done"));
    names.len() - 1
}

pub fn run(time: Duration) -> bool {
    let (server, _home) = server(&[]);
    let end = Instant::now() + time;
    let analysts = Vec::from_iter((0..ANALYSTS).map(|number| {
        let client = server.owner();
        thread::spawn(move || analyse(&client, number, time))
    }));
    let players = Vec::from_iter((0..PLAYERS).map(|number| {
        let client = server.owner();
        thread::spawn(move || play(&client, number, end))
    }));
    // Whoever meets an error panics with it, and so gives no figures.
    let waits: Vec<_> = players.into_iter().filter_map(|player| player.join().ok()).collect();
    let updates: Vec<_> = analysts.into_iter().filter_map(|analyst| analyst.join().ok()).collect();
    let failed = PLAYERS as usize + ANALYSTS - waits.len() - updates.len();

    println!("{PLAYERS} players at levels 3 to 6 and {ANALYSTS} analyses, for {time:?}");
    let own = report("own moves", waits.iter().flat_map(|of| of.own_moves.clone()).collect());
    report("computer's replies", waits.into_iter().flat_map(|of| of.replies).collect());
    println!("analysis updates: {updates:?}\npeople who met an error: {failed}");
    failed == 0 && own.is_some_and(|most| most < TARGET)
}
