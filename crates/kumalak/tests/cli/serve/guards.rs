use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use super::serve;

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let (server, _home) = serve(&[]);
    let owner = server.owner();
    for host in
        ["school.example", "localhost.school.example", "127.0.0.2", "school.example@localhost"]
    {
        owner.page("/", &[("Host", host)]).refused(403, "foreign-host");
    }
    for origin in ["http://school.example", "null", "http://127.0.0.1:1"] {
        owner.page("/api/v1/games", &[("Origin", origin)]).refused(403, "foreign-origin");
    }
    let from_another_site = [("Sec-Fetch-Site", "cross-site")];
    owner.page("/api/v1/games", &from_another_site).refused(403, "foreign-origin");
    assert_eq!(owner.page("/play/nim", &from_another_site).0.status(), 200);
    assert_eq!(owner.page("/", &[("Host", "LocalHost:80")]).0.status(), 200);
    assert_eq!(owner.page("/api/v1/games", &[("Origin", &owner.url)]).0.status(), 200);
    owner.page("/", &[("X-Forwarded-For", "127.0.0.2")]).refused(403, "not-shared");
}

#[test]
fn every_answer_has_the_security_headers() {
    let (server, _home) = serve(&[]);
    for path in ["/", "/api/v1/games", "/none.js"] {
        let answer = server.owner().page(path, &[]);
        assert!(answer.header("content-security-policy").starts_with("default-src 'self';"));
        assert_eq!(answer.header("x-content-type-options"), "nosniff");
    }
}

#[test]
fn requests_past_a_limit_are_refused() {
    let (server, _home) = serve(&[]);
    for (route, body, code) in [
        ("/state", json!([]), "bad-request"),
        ("/state", json!({"game": "chess"}), "unknown-game"),
        ("/state", json!({"game": "nim", "start": "1,".repeat(2049)}), "start-too-long"),
        ("/state", json!({"game": "nim", "moves": vec!["1:1"; 2001]}), "game-too-long"),
        ("/choose", json!({"game": "nim", "level": 9}), "bad-request"),
        (
            "/choose",
            json!({"game": "nim", "level": 8, "time_ms": 30_001}),
            "parameter-out-of-range",
        ),
        ("/solve", json!({"game": "nim", "time_ms": 300_001}), "parameter-out-of-range"),
        ("/analyse", json!({"game": "nim", "lines": 0}), "parameter-out-of-range"),
    ] {
        server.owner().post(route, &body).refused(400, code);
    }
}

#[test]
fn a_large_body_is_refused_before_it_ends() {
    let (server, _home) = serve(&[]);
    let chunk = format!("Transfer-Encoding: chunked\r\n\r\n40001\r\n{}", " ".repeat(0x40001));
    for rest in ["Content-Length: 1000000000\r\n\r\n", &chunk] {
        let mut stream = TcpStream::connect(&server.owner().url["http://".len()..]).unwrap();
        write!(stream, "POST /api/v1/state HTTP/1.1\r\nHost: localhost\r\n{rest}").unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 413");
    }
}

#[test]
fn a_refusal_that_may_leave_a_body_unread_announces_the_connections_end() {
    let (server, _home) = serve(&[]);
    let foreign = [("Origin", "http://other.invalid")];
    let refusal = server.owner().request("POST /api/v1/state", &foreign, b"{}").unwrap();
    assert_eq!(refusal.0.headers()["connection"], "close");
}

#[test]
#[cfg(target_os = "linux")] // Elsewhere a program may not be allowed so many open files.
fn idle_connections_give_way_to_new_ones() {
    let (server, _home) = serve(&[]);
    let connect = |_| TcpStream::connect(&server.owner().url["http://".len()..]).unwrap();
    let solve = json!({"game": "togyz", "time_ms": 3000});
    let older_but_in_use = server.owner().post("/solve", &solve);
    rlimit::increase_nofile_limit(4096).unwrap();
    let mut idle: Vec<_> = (0..1600).map(connect).collect();
    assert_eq!(server.owner().get("/games").0.status(), 200);

    let mut is_answered = |index: usize| {
        let sent = write!(idle[index], "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
        sent.and_then(|()| idle[index].read_exact(&mut [0])).is_ok()
    };
    assert_eq!([is_answered(1599), is_answered(0)], [true, false]);
    assert_eq!(older_but_in_use.done()["outcome"], "unknown");
}

#[test]
fn overlong_headers_are_refused() {
    let (server, _home) = serve(&[]);
    let mut stream = TcpStream::connect(&server.owner().url["http://".len()..]).unwrap();
    // The server may hang up before it has read them all.
    write!(stream, "GET / HTTP/1.1\r\nCookie: {}\r\n\r\n", "a".repeat(128 << 10)).ok();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 431");
}
