//! Requests to a server of its own on loopback. An input is a method and a path under the API's
//! root, then a line end and the body.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::{LazyLock, mpsc};
use std::thread;
use std::time::Duration;

use kumalak_app::Host;
use tempfile::TempDir;

use super::Target;
use crate::server::{Options, Server};

pub(super) const TARGET: Target = Target { name: "api", seeds, run };

/// How long a search is listened to before its connection is closed, which stops it.
const LISTENING: Duration = Duration::from_millis(20);

const REQUESTS: &str = r#"GET /games
GET /lesson?game=nim
GET /words?lang=kk
GET /diagram?game=togyz&moves=76+98&flip=true
POST /state {"game":"tactix","rule":"outer","ending":"normal","start":"4x4","moves":["a1-a2"]}
POST /state {"game":"kayles","start":"3,4","new_game":true}
POST /position {"game":"nim","board":{"kind":"heaps","heaps":["3","4"]}}
POST /position {"game":"tactix","board":{"kind":"grid","width":2,"height":1,"cells":[true,true]}}
POST /effects {"game":"nim","start":"20000,5,3","of":["1:19994","2:1"]}
POST /choose {"game":"bestemshe","level":3,"seed":1,"time_ms":5}
POST /choose {"game":"togyz","level":8,"clock":{"left_ms":100,"increment_ms":1}}
POST /analyse {"game":"wythoff","start":"5,9","lines":2,"time_ms":5}
POST /solve {"game":"brooke","time_ms":5}
POST /solve {"game":"octal","rule":"0.137","start":"9,4","moves":["1:3/2"],"time_ms":5}
POST /values {"game":"octal","rule":"take:1,3-4","upto":20,"time_ms":50}
POST /records/read [White "A"] 1. 76 {good} 98 (1... 55) 2. 11 *
POST /records/read?partial=true 1. 76 98 2. 66 87 9. 18 26 10. 91 23 1-0
POST /records/sheet {"game":"togyz","moves":["87"],"text":"1... 66 2. 89 {a} 12 0-1"}
POST /records/mend {"draft":"1. 76 99","edit":{"index":1,"remove":1,"insert":["9"]}}
POST /records/open {"game":"togyz","moves":["7"],"tags":{"White":"A"},"result":"1-0"}
POST /review {"pgn":"1. 76 98"}
POST /review/pgn {"pgn":"1. 76 98"}
POST /why {"game":"nim","start":"3,4,5","move":"1:3","best":"1:2"}
POST /drills/task {"kind":"counting","game":"bestemshe","theme":"capture","level":2,"n":3}
POST /drills/move {"game":"togyz","moves":["7"],"move":"9","task":{"kind":"openings","theme":"black"}}
POST /library/homework {"title":"A","date":"2026.03.14","puzzles":[{"game":"nim","start":"3,4,5","solution":["1:2"]}]}
GET /library/homework
POST /library/games {"pgn":"[White \"A\"] 1. 76 98"}
POST /library/import [White "B"] [Date "2026.01.02"] 1. 87 66 0-1
GET /library/games?player=A&side=white&from=2020&text=a&offset=0&limit=5
GET /library/explore?game=togyz&result=0-1
GET /library/export?id=1
GET /library/check?id=1
GET /library/players
GET /library/report?player=A
GET /library/worksheet?player=A
POST /library/puzzles?search=false
POST /library/edit {"id":1,"tags":{"Event":"E","Site":null}}
POST /library/moves {"id":1,"line":[{"move":"76","variations":[[{"move":"87"}]]}]}
POST /library/rename {"from":"B","to":"C"}
POST /library/unrename {"renamed":[{"side":"white","from":"B","to":"C","ids":[2]}]}
POST /library/remove {"ids":[2]}
POST /rooms {"game":"nim","start":"3,4","moves":["1:1"],"name":"A","side":"lot","clock":{"initial_ms":900,"increment_ms":1}}
GET /rooms
GET /wall?tournament=1
POST /tournaments {"name":"T","game":"togyz","system":"round-robin","players":"1. A\n2. B\n3. C","tie_breaks":["buchholz"]}
POST /tournaments/1/pair {"round":1}
POST /tournaments/1/result {"round":1,"board":1,"result":"+/-"}
POST /tournaments/1/enter {"players":["D"]}
POST /tournaments/1/player {"name":"A","rename":"E","withdrawn":true}
POST /tournaments/1/settings {"venue":"wood","stopped":false}
GET /tournaments/1
GET /tournaments/1/results.csv
GET /tournaments/1/games.pgn
GET /tournaments/print?id=1&paper=cross-table
POST /tournaments/1/unpair {"round":1}
GET /server"#;

fn seeds() -> Vec<Vec<u8>> {
    let seed = |request: &str| {
        let mut parts = request.splitn(3, ' ');
        let [method, path, body] = [(); 3].map(|()| parts.next().unwrap_or_default());
        format!("{method} {path}\n{body}").into_bytes()
    };
    REQUESTS.lines().map(seed).collect()
}

static PORT: LazyLock<u16> = LazyLock::new(|| {
    let folder = TempDir::new().expect("there is a temporary folder");
    let options = Options {
        host: None,
        // Even a request to share opens nothing beyond this machine.
        share_host: Some("127.0.0.2".into()),
        port: Some(0),
    };
    let server = Server::start(Host::new(Ok(folder.path().into()), 1).into(), options)
        .expect("a port is free");
    let (sender, port) = mpsc::channel();
    thread::spawn(move || {
        (server.run(&Default::default(), |addresses| Ok(sender.send(addresses.port)?)), folder)
    });
    port.recv().expect("the server starts")
});

fn run(input: &[u8]) -> bool {
    let mut parts = input.splitn(2, |&byte| byte == b'\n');
    let (line, body) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let line = String::from_utf8_lossy(line).replacen(' ', " /api/v1", 1);
    let head = format!(
        "{line} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, *PORT)).expect("the server lives");
    let mut status = [0; "HTTP/1.1 200".len()];
    let sent = stream.write_all(&[head.as_bytes(), body].concat());
    if sent.and_then(|()| stream.read_exact(&mut status)).is_err() {
        return false;
    }
    assert!(!status.ends_with(b"500"), "an internal error");
    stream.set_read_timeout(Some(LISTENING)).expect("the time is not zero");
    let _ = stream.take(16 << 10).read_to_end(&mut Vec::new());
    status.ends_with(b"200")
}
