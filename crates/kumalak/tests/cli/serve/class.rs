//! A whole class at one address, and what none of its members can do to the rest.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use super::sharing::CLASS;
use super::{Client, Server, serve};

const GAME: &str = "[Event \"Cup\"]\n1. 87 1-0\n\n";

fn guest(server: &Server) -> Client {
    Client::new(server.addresses["shared_url"].as_str().unwrap())
}

impl Client {
    /// Sends the beginning of a body of `length` bytes, and reads nothing.
    fn begin(&self, route: &str, length: usize, beginning: &[u8]) -> TcpStream {
        let host = &self.url["http://".len()..];
        let mut stream = TcpStream::connect(host).unwrap();
        let head =
            format!("POST /api/v1{route} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}");
        stream.write_all(&[head.as_bytes(), b"\r\n\r\n", beginning].concat()).unwrap();
        stream
    }
}

fn status(mut stream: &TcpStream) -> String {
    let mut line = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line["HTTP/1.1 ".len()..]).into()
}

#[test]
fn thirty_pupils_analyse_on_one_core_and_all_else_is_still_answered() {
    let (server, _home) = serve(&["--host", CLASS, "--threads", "1"]);
    let togyz = json!({"game": "togyz"});
    let mut class =
        Vec::from_iter((0..30).map(|_| guest(&server).post("/analyse", &togyz).events()));
    for pupil in &mut class {
        // So deep a search takes more than a first turn.
        let (name, analysis) =
            pupil.find(|(_, found)| found["nodes"].as_u64() > Some(20_000)).unwrap();
        assert_eq!((&*name, analysis["lines"].as_array().unwrap().len()), ("update", 3));
    }
    for client in [guest(&server), server.owner()] {
        assert_eq!(client.post("/solve", &json!({"game": "nim"})).done()["complete"], true);
        let reply = client.post("/choose", &json!({"game": "togyz", "level": 7})).done();
        assert!(reply["move"]["pit"].is_number());
        let review = client.post("/review", &json!({"game": "nim", "moves": ["1:1"]})).done();
        assert_eq!(review["moves"][0]["move"], "1:1");
    }
}

#[test]
fn when_guests_hold_every_place_their_oldest_search_answers_early_and_the_owners_go_on() {
    let (server, _home) = serve(&["--host", CLASS, "--threads", "1"]);
    let mut own = server.owner().post("/analyse", &json!({"game": "togyz"})).events();
    let long =
        json!({"game": "togyz", "moves": ["1", "1", "2", "2"], "level": 8, "time_ms": 30_000});
    for (route, found) in [("/choose", "/move/move"), ("/analyse", "/lines/0/move")] {
        let mut held = Vec::from_iter((0..64).map(|_| guest(&server).post(route, &long)));
        let nim = json!({"game": "nim", "level": 8});
        for client in [server.owner(), guest(&server)] {
            assert!(client.post(route, &nim).done().pointer(found).is_some(), "{route}");
        }
        let oldest = held.swap_remove(0).done();
        assert!(oldest.pointer(found).is_some(), "{oldest}");
        assert!(oldest["time_ms"].as_u64() < Some(29_000));
    }
    assert!(own.by_ref().take(8).all(|(name, _)| name == "update"));
}

#[test]
fn reviews_are_limited_and_stop_with_their_page() {
    let (server, _home) = serve(&["--host", CLASS, "--threads", "1"]);
    let (guest, mut moves) = (guest(&server), Vec::new());
    for _ in 0..40 {
        let state = guest.post("/state", &json!({"game": "togyz", "moves": moves})).json();
        moves.push(state["legal_moves"][0]["move"].clone());
    }
    let review =
        |client: &Client| client.post("/review", &json!({"game": "togyz", "moves": moves}));
    let running = Vec::from_iter((0..40).map(|_| review(&guest).events()));
    review(&guest).refused(503, "server-busy");
    assert_eq!(review(&server.owner()).0.status(), 200);

    drop(running);
    // The server learns a moment later that they have gone. Left alone they would run for minutes.
    let pause = || std::thread::sleep(std::time::Duration::from_millis(100));
    assert!((0..200).any(|_| (pause(), review(&guest).0.status()).1 == 200));
}

#[test]
fn stalled_uploads_shut_nobody_out() {
    let (server, _home) = serve(&["--host", CLASS]);
    let (guest, large) = (guest(&server), GAME.repeat(11_000));
    let stall = |beginning: &str| guest.begin("/records/read", 8 << 20, beginning.as_bytes());
    let barely_begun = Vec::from_iter((0..70).map(|_| stall(GAME)));
    let _far_gone = [(); 2].map(|()| stall(&large));
    for (file, games) in [(GAME, 1), (&large, 500)] {
        let reading = guest.upload("/records/read", file.as_bytes()).json();
        assert_eq!(reading["games"].as_array().unwrap().len(), games);
    }
    assert_eq!(guest.post("/solve", &json!({"game": "nim"})).done()["complete"], true);

    // They were served while those were still waiting, and not after their time had run out.
    barely_begun[0].set_nonblocking(true).unwrap();
    assert_eq!(barely_begun[0].peek(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}

#[test]
fn writers_that_wait_for_the_library_stop_neither_play_nor_reading() {
    let (server, home) = serve(&["--host", CLASS]);
    let owner = server.owner();
    owner.upload("/library/import", GAME.as_bytes()).json();
    let other_program = rusqlite::Connection::open(home.path("home/library.sqlite")).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    let writers = Vec::from_iter((1..=32).map(|heap| {
        let game = json!({"game": "nim", "start": heap.to_string(), "moves": ["1:1"]}).to_string();
        owner.begin("/library/games", game.len(), game.as_bytes())
    }));

    for client in [&owner, &guest(&server)] {
        let nim = json!({"game": "nim", "level": 8, "moves": ["1:1"]});
        assert_eq!(client.post("/state", &nim).json()["mover"], "black");
        assert!(client.post("/choose", &nim).done()["move"].is_object());
        assert_eq!(client.post("/records/open", &nim).json()["moves"], nim["moves"]);
    }
    assert_eq!(owner.get("/library/games").json()["total"], 1);

    drop(other_program);
    assert!(writers.iter().all(|writer| status(writer) == "200"));
    assert_eq!(owner.get("/library/games").json()["total"], 33);
}

#[test]
fn a_guest_gets_a_large_answer_whole() {
    let (server, _home) = serve(&["--host", CLASS]);
    let heap = json!({"game": "nim", "start": "9000"});
    let state = guest(&server).post("/state", &heap).json();
    assert_eq!(state["legal_moves"].as_array().unwrap().len(), 9000);
    assert_eq!(state, server.owner().post("/state", &heap).json());
}
