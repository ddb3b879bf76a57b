//! Sixteen guests at once send a long game of Kayles on 2,048 rows, to each route that replays one.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::class::{all_within, instant_jobs, probe};
use crate::client::Server;
use crate::{guest, shared_server};

const REQUESTS: usize = 16;
const TARGET_MIB: u64 = 600;

fn setup(plies: usize) -> Value {
    let moves = Vec::from_iter((0..plies).map(|row| (9 * row + 5).to_string()));
    json!({"game": "kayles", "start": vec!["9"; 2048].join("+"), "moves": moves, "level": 8})
}

/// The server's peak memory, where the system tells it.
fn peak_mib(server: &Server) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    let kib: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024)
}

/// Sends `body` to a new server, and says whether that stayed small and went on answering.
fn send(route: &str, body: &str) -> bool {
    let (server, _home) = shared_server();
    let line = format!("POST /api/v1{route}");
    let ask = || {
        let answer = guest(&server).request(&line, &[], body.as_bytes()).unwrap();
        (answer.0.status().as_u16(), answer.text()).0
    };
    let began = Instant::now();
    let (instant, mut statuses) = thread::scope(|scope| {
        let asks = [(); REQUESTS].map(|()| scope.spawn(ask));
        let goes_on = || asks.iter().any(|ask| !ask.is_finished());
        (probe(&guest(&server), &instant_jobs(), goes_on), asks.map(|ask| ask.join().unwrap()))
    });
    statuses.sort();
    let counts = statuses.chunk_by(u16::eq).map(|same| format!("{} got {}", same.len(), same[0]));
    let (counts, peak) = (Vec::from_iter(counts).join(", "), peak_mib(&server));
    let memory = peak.map_or("memory not measured".into(), |mib| format!("peak memory {mib} MiB"));
    println!("{route}, {} KB: {counts} in {:.1?}, {memory}", body.len() / 1000, began.elapsed());
    all_within("  instant jobs meanwhile", &instant, Duration::MAX)
        && statuses.iter().all(|&status| status < 500)
        && peak.is_none_or(|mib| mib < TARGET_MIB)
}

pub fn run() -> bool {
    println!("{REQUESTS} heavy requests at once");
    // A record of this board may have only so many moves.
    let (longest, record) = (setup(2000).to_string(), setup(1200));
    let file = guest(&shared_server().0).post("/records/open", &record).json()["pgn"].take();
    let met = [
        send("/state", &longest),
        send("/choose", &longest),
        send("/analyse", &longest),
        send("/solve", &longest),
        send("/records/open", &record.to_string()),
        send("/records/read", &file.as_str().unwrap().repeat(4)),
    ];
    !met.contains(&false)
}
