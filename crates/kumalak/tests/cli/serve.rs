//! `kumalak serve`. Everything here stays on loopback: 127.0.0.2 stands for the class's network.

#[cfg(any(target_os = "linux", windows))]
mod class;
pub mod client;
mod coach;
mod guards;
mod play;
// Other systems have no second loopback address unless one is set up.
#[cfg(any(target_os = "linux", windows))]
mod sharing;

use std::net::TcpListener;

use serde_json::{Value, json};

use self::client::{Answer, Client, Server};
use crate::support::{Sandbox, run};

/// A server with a data folder of its own, which lasts as long as the sandbox.
fn serve(flags: &[&str]) -> (Server, Sandbox) {
    let sandbox = Sandbox::new();
    (Server::start(sandbox.command(), flags), sandbox)
}

impl Client {
    fn get(&self, route: &str) -> Answer {
        self.request(&format!("GET /api/v1{route}"), &[], b"").unwrap()
    }

    fn send(&self, method: &str, route: &str, body: &Value) -> Answer {
        let line = format!("{method} /api/v1{route}");
        self.request(&line, &[], body.to_string().as_bytes()).unwrap()
    }

    fn upload(&self, route: &str, file: &[u8]) -> Answer {
        self.request(&format!("POST /api/v1{route}"), &[], file).unwrap()
    }

    fn page(&self, path: &str, headers: &[(&str, &str)]) -> Answer {
        self.request(&format!("GET {path}"), headers, b"").unwrap()
    }
}

impl Answer {
    fn header(&self, name: &str) -> &str {
        self.0.headers()[name].to_str().unwrap()
    }

    /// Checks the status and the code, and gives the error.
    #[track_caller]
    fn refused(self, status: u16, code: &str) -> Value {
        let (given, text) = (self.0.status(), self.text());
        let error = serde_json::from_str::<Value>(&text).expect(&text)["error"].take();
        assert_eq!((given.as_u16(), &error["code"]), (status, &json!(code)), "{text}");
        error
    }
}

#[test]
fn any_page_is_the_app_and_files_are_revalidated() {
    let (server, _home) = serve(&[]);
    let owner = server.owner();
    assert!(owner.url.starts_with("http://127.0.0.1:"));
    let home = owner.page("/", &[]);
    assert_eq!(home.header("content-type"), "text/html; charset=utf-8");
    assert_eq!(owner.page("/play/nim?start=1.2", &[]).text(), home.text());

    let script = owner.page("/js/api.js", &[]);
    assert!(script.header("content-type").starts_with("text/javascript"));
    let again = owner.page("/js/api.js", &[("If-None-Match", script.header("etag"))]);
    assert_eq!(again.0.status(), 304);
    for missing in ["/js/none.js", "/../Cargo.toml", "/api/v1/none", "/api/v2/games"] {
        owner.page(missing, &[]).refused(404, "no-such-address");
    }
    owner.get("/state").refused(405, "wrong-method");
}

#[test]
fn a_taken_port_gets_advice() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let refused = run(&format!("serve --no-open --port {port}")).exits(1);
    assert!(refused.stderr.contains(&format!("port {port} is taken")), "{refused:?}");
    assert!(refused.stderr.contains("--port"));
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_server_during_a_search() {
    for signal in ["-INT", "-TERM", "-HUP"] {
        let (mut server, _home) = serve(&[]);
        let mut analysis = server.owner().post("/analyse", &json!({"game": "togyz"})).events();
        analysis.next().unwrap();
        let id = server.process.id().to_string();
        assert!(std::process::Command::new("kill").args([signal, &id]).status().unwrap().success());
        assert_eq!(server.process.wait().unwrap().code(), Some(0), "{signal}");
    }
}
