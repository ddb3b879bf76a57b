use serde_json::json;

use super::{Client, serve};

pub(super) const CLASS: &str = "127.0.0.2";

#[test]
fn the_switch_opens_and_closes_the_shared_address() {
    let (server, _home) = serve(&["--share-host", CLASS]);
    let owner = server.owner();
    let url = format!("http://{CLASS}:{}", server.addresses["port"]);
    let is_closed = || Client::new(&url).request("GET /", &[], b"").is_err();
    let switch = |shared| owner.send("PUT", "/share", &json!({"shared": shared})).json();
    assert!(is_closed());
    owner.get("/share/qr").refused(403, "not-shared");

    for _ in 0..2 {
        assert_eq!(switch(true)["shared_url"], url);
        let guest = Client::new(&url);
        assert_eq!(guest.get("/server").json()["owner"], false);
        assert_eq!(guest.post("/state", &json!({"game": "nim"})).json()["position"], "1,3,5,7");
        guest.send("PUT", "/share", &json!({"shared": false})).refused(403, "owner-only");
        assert!(owner.get("/share/qr?path=/play/nim").text().contains("<svg"));
        owner.get(&format!("/share/qr?path={}", "a".repeat(3000))).refused(400, "link-too-long");

        assert!(switch(false)["shared_url"].is_null());
        assert!(is_closed());
        // The connection that the guest had open is of no use either.
        let kept = guest.request("GET /api/v1/games", &[], b"");
        assert!(kept.map_or(true, |answer| answer.0.status() == 403));
    }
}

#[test]
fn host_shares_from_the_start_and_keeps_the_owners_way_in() {
    let (server, _home) = serve(&["--host", CLASS]);
    let guest = Client::new(server.addresses["shared_url"].as_str().unwrap());
    assert_eq!(guest.page("/api/v1/server", &[("Host", "localhost")]).json()["owner"], false);
    let info = server.owner().get("/server").json();
    assert_eq!((&info["owner"], &info["always_shared"]), (&json!(true), &json!(true)));
    server.owner().send("PUT", "/share", &json!({"shared": false})).refused(400, "always-shared");
}

#[test]
fn a_guest_can_review_but_never_reach_the_library() {
    let (server, _home) = serve(&["--host", CLASS]);
    let guest = Client::new(server.addresses["shared_url"].as_str().unwrap());
    let game = json!({"game": "nim", "moves": ["1:1"]});
    let stored = server.owner().post("/library/games", &game).json();
    assert_eq!(guest.post("/review", &game).done()["moves"][0]["move"], "1:1");

    for route in ["games", "players", "export", "explore", "worksheet"] {
        guest.get(&format!("/library/{route}")).refused(403, "owner-only");
    }
    for route in ["games", "import", "edit", "rename", "remove", "puzzles"] {
        guest.upload(&format!("/library/{route}"), b"").refused(403, "owner-only");
    }
    for route in ["/records/open", "/review"] {
        guest.post(route, &json!({"id": stored["id"]})).refused(403, "owner-only");
    }
    guest.get("/review/report?source=%7B%22id%22:1%7D").refused(403, "owner-only");
}
