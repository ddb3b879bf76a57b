//! A class on one server, in four scenes: `play`, `class`, `club` and `heavy`.
//!
//! `cargo bench -p kumalak --bench load [-- SECONDS SCENE...]` starts its own servers on loopback,
//! from the program in `KUMALAK_BINARY` if that is set. It fails on any error or missed target.

#[path = "load/class.rs"]
mod class;
#[path = "../tests/cli/serve/client.rs"]
mod client;
#[path = "load/club.rs"]
mod club;
#[path = "load/heavy.rs"]
mod heavy;
#[path = "load/play.rs"]
mod play;

use std::process::{Command, ExitCode};
use std::time::Duration;

use tempfile::TempDir;

use self::client::{Client, Server};

const USUAL_SECONDS: u64 = 30;
const SCENES: [&str; 4] = ["play", "class", "club", "heavy"];

fn server(flags: &[&str]) -> (Server, TempDir) {
    let program = std::env::var_os("KUMALAK_BINARY");
    let mut kumalak = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_kumalak").into()));
    let home = tempfile::tempdir().unwrap();
    kumalak.env("KUMALAK_HOME", home.path());
    (Server::start(kumalak, flags), home)
}

/// The second loopback address stands for the class's network. On macOS it must be set up first.
fn shared_server() -> (Server, TempDir) {
    server(&["--host", "127.0.0.2"])
}

fn guest(server: &Server) -> Client {
    Client::new(server.addresses["shared_url"].as_str().unwrap())
}

/// Prints the spread of `waits`, and gives its 95th percentile.
fn report(label: &str, mut waits: Vec<Duration>) -> Option<Duration> {
    waits.sort();
    let last = waits.len().checked_sub(1)?;
    let [median, most, all] = [50, 95, 100].map(|percent| waits[(last * percent).div_ceil(100)]);
    println!("{label}: {}, median {median:.1?}, 95% {most:.1?}, slowest {all:.1?}", waits.len());
    Some(most)
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let seconds = arguments.iter().find_map(|argument| argument.parse().ok());
    let time = Duration::from_secs(seconds.unwrap_or(USUAL_SECONDS));
    let is_named = |scene: &&str| arguments.iter().any(|argument| argument == scene);
    let all = !SCENES.iter().any(is_named);
    let mut status = ExitCode::SUCCESS;
    for scene in SCENES.into_iter().filter(|scene| all || is_named(scene)) {
        let is_met = match scene {
            "play" => play::run(time),
            "class" => class::run(time),
            "club" => club::run(time),
            _ => heavy::run(),
        };
        println!("{scene}: {}\n", if is_met { "targets met" } else { "a target was missed" });
        if !is_met {
            status = ExitCode::FAILURE;
        }
    }
    status
}
