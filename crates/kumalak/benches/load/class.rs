//! Thirty guests at one address run live analysis, while others ask for quick answers and moves.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::client::Client;
use crate::{guest, report, shared_server};

const PUPILS: u64 = 30;
const FIRST_LINE_TARGET: Duration = Duration::from_secs(2);
const INSTANT_TARGET: Duration = Duration::from_millis(200);
/// How long a pupil looks at one position.
const LOOKING_MS: std::ops::Range<u64> = 3000..8000;
const BETWEEN_PROBES: Duration = Duration::from_millis(50);

/// The wait for a line that rests on a search, and the depth reached. `None` if there was no line.
type Look = Option<(Duration, u64)>;

/// Analyses one position after another.
fn study(client: &Client, number: u64, end: Instant) -> Vec<Look> {
    let (mut random, mut moves, mut looks) = (fastrand::Rng::with_seed(number), vec![], vec![]);
    while Instant::now() < end {
        let state = client.post("/state", &json!({"game": "togyz", "moves": moves})).json();
        let legal = state["legal_moves"].as_array().unwrap();
        moves.push(random.choice(legal).unwrap()["move"].clone());
        let time = Duration::from_millis(random.u64(LOOKING_MS));
        let began = Instant::now();
        looks.push(look(client, &moves, time));
        thread::sleep(time.saturating_sub(began.elapsed()));
        // So early, no game is over.
        if moves.len() == 10 {
            moves.clear();
        }
    }
    looks
}

fn look(client: &Client, moves: &[Value], time: Duration) -> Look {
    let ask = json!({"game": "togyz", "moves": moves, "score": true, "time_ms": time.as_millis()});
    let began = Instant::now();
    let answer = Some(client.post("/analyse", &ask)).filter(|answer| answer.0.status() == 200)?;
    let mut depths = answer.events().filter_map(|(_, found)| found["depth"].as_u64());
    let first = depths.find(|&depth| depth > 0)?;
    Some((began.elapsed(), depths.last().unwrap_or(first)))
}

/// Sends the requests by turns, and gives the wait for each, or `None` where it was refused.
pub fn probe(
    client: &Client,
    requests: &[(&str, Value)],
    goes_on: impl Fn() -> bool,
) -> Vec<Option<Duration>> {
    let ask = |(route, body): &(&str, Value)| {
        thread::sleep(BETWEEN_PROBES);
        let began = Instant::now();
        let answer = client.post(route, body);
        let is_answered = answer.0.status() == 200 && !answer.text().contains("event: error");
        is_answered.then(|| began.elapsed())
    };
    requests.iter().cycle().take_while(|_| goes_on()).map(ask).collect()
}

pub fn instant_jobs() -> [(&'static str, Value); 3] {
    let nim = json!({"game": "nim", "start": "3,4,5"});
    [
        ("/solve", nim.clone()),
        ("/analyse", nim),
        ("/state", json!({"game": "togyz", "moves": ["7"]})),
    ]
}

/// Prints the spread of `waits` and the refusals, and says whether all were within `target`.
pub fn all_within(label: &str, waits: &[Option<Duration>], target: Duration) -> bool {
    let refused = waits.iter().filter(|wait| wait.is_none()).count();
    report(label, waits.iter().flatten().copied().collect());
    if refused > 0 {
        println!("{label}: {refused} got no answer");
    }
    waits.iter().all(|wait| wait.is_some_and(|wait| wait < target))
}

pub fn run(time: Duration) -> bool {
    let (server, _home) = shared_server();
    let end = Instant::now() + time;
    let choose = |level| {
        let moves = ["1", "1", "2", "2"];
        [("/choose", json!({"game": "togyz", "moves": moves, "level": level, "time_ms": 1000}))]
    };
    let (looks, [instant, middling, strongest]) = thread::scope(|scope| {
        let server = &server;
        let pupil = |number| scope.spawn(move || study(&guest(server), number, end));
        let pupils = Vec::from_iter((0..PUPILS).map(pupil));
        let probes = [instant_jobs().to_vec(), choose(6).to_vec(), choose(8).to_vec()]
            .map(|asks| scope.spawn(move || probe(&guest(server), &asks, || Instant::now() < end)));
        let looks = Vec::from_iter(pupils.into_iter().flat_map(|pupil| pupil.join().unwrap()));
        (looks, probes.map(|probe| probe.join().unwrap()))
    });

    println!("{PUPILS} guests with live analysis, for {time:?}");
    let first_lines = Vec::from_iter(looks.iter().map(|look| look.map(|(wait, _)| wait)));
    let mut depths = Vec::from_iter(looks.iter().flatten().map(|&(_, depth)| depth));
    depths.sort();
    let met = [
        all_within("first lines", &first_lines, FIRST_LINE_TARGET),
        all_within("instant jobs", &instant, INSTANT_TARGET),
        all_within("moves at level 6", &middling, Duration::MAX),
        all_within("moves at level 8, given 1 s", &strongest, Duration::MAX),
    ];
    if let Some(least) = depths.first() {
        println!("depth reached: median {}, least {least}", depths[depths.len() / 2]);
    }
    !met.contains(&false)
}
