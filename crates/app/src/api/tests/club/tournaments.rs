use serde_json::{Value, json};

use super::Door;
use crate::api::Caller;

fn cup(door: &mut Door, players: Value) -> String {
    let asked = json!({"name": "<Cup>", "game": "nim", "start": "1,2", "system": "swiss", "rounds": 2, "players": players});
    format!("/tournaments/{}", door.post("/tournaments", asked)["id"])
}

fn result(round: u32, board: u32, result: &str) -> Value {
    json!({"round": round, "board": board, "result": result})
}

/// Gives the room's address.
fn sit(door: &mut Door, cup: &str, seat: &Value) -> String {
    let seating = door.post(&format!("{cup}/sit"), json!({"seat": seat}));
    format!("/rooms/{}", seating["room"].as_str().unwrap())
}

fn join_all(door: &mut Door, cup: &str, names: [&str; 4]) -> [Value; 4] {
    let invitation = door.get(cup)["invitation"].take();
    names.map(|name| door.post(&format!("{cup}/join"), json!({"invitation": invitation, "name": name}))["seat"].take())
}

#[test]
fn guests_read_and_join_only_by_invitation() {
    let mut door = Door::new();
    let cup = cup(&mut door, json!("1. Aida\r\n2. Bolat\r\n"));
    let (join, invitation) = (format!("{cup}/join"), door.get(&cup)["invitation"].take());
    let asking = |name| json!({"invitation": invitation, "name": name, "seat": null});
    door.caller = Caller::Guest;
    door.refuses(&format!("{cup}/pair"), json!({}), 403, "owner-only");
    door.refuses(&join, json!({"invitation": "", "name": "Aida"}), 403, "club-not-invited");
    let aida = door.post(&join, asking("AIDA "));
    assert_eq!(aida["name"], "Aida");
    door.refuses(&join, asking("Aida"), 409, "club-name-claimed");
    assert_eq!(
        door.post(&join, json!({"invitation": "", "name": "Aida", "seat": aida["seat"]})),
        aida
    );
    door.post(&join, asking("Erlan"));
    let (shown, seat) = (door.get(&cup), aida["seat"].as_str().unwrap());
    assert!(shown["invitation"].is_null() && !shown.to_string().contains(seat));
    assert_eq!(
        door.get(&format!("{cup}?revision={}", shown["revision"])),
        json!({"unchanged": true})
    );

    door.caller = Caller::Owner;
    let round = door.post(&format!("{cup}/pair"), json!(null));
    assert_eq!((&round["boards"][0]["black"], &round["bye"]), (&json!("Bolat"), &json!("Erlan")));
    assert_eq!(door.post(&format!("{cup}/pair"), json!({"round": 1})), round);
    door.refuses(&format!("{cup}/pair"), json!({}), 409, "club-results-missing");
    door.refuses(&join, asking("Late"), 403, "club-entry-closed");
    let card = door.get(&format!("{cup}/card?seat={seat}"));
    assert_eq!((&card["game"]["board"], &card["game"]["side"]), (&json!(1), &json!("white")));
    door.post(&format!("{cup}/player"), json!({"name": "aida", "release": true}));
    door.refuses(&format!("{cup}/card?seat={seat}"), json!(null), 403, "club-not-your-seat");
    door.post(&join, asking("Aida"));

    // Nothing of a refused change stays.
    door.refuses(
        &format!("{cup}/enter"),
        json!({"players": ["New", "bolat"]}),
        400,
        "club-name-twice",
    );
    assert_eq!(door.get(&cup)["entries"], 3);
    door.refuses(&format!("{cup}/result"), result(1, 0, "1-0"), 400, "club-no-board");
    door.refuses(&format!("{cup}/result"), result(2, 1, "1-0"), 400, "club-no-round");
    door.refuses("/tournaments/x", json!(null), 404, "club-no-tournament");
}

#[test]
fn games_on_phones_report_themselves_and_yield_to_the_owner() {
    let mut door = Door::new();
    let cup = cup(&mut door, json!([]));
    let [a, mut b, c, d] = join_all(&mut door, &cup, ["A", "B", "C", "D"]);
    door.refuses(&format!("{cup}/sit"), json!({"seat": a}), 409, "club-no-game-due");
    door.post(&format!("{cup}/pair"), json!({}));
    let first = sit(&mut door, &cup, &a);
    door.refuses(&format!("{first}/join"), json!({"name": "C"}), 403, "club-seats-reserved");
    let mut door = door.killed();
    assert_eq!(sit(&mut door, &cup, &c), first);
    for (ply, seat, mv) in [(1, &a, "2:2"), (2, &c, "1:1")] {
        door.post(&format!("{first}/move"), json!({"seat": seat, "ply": ply, "move": mv}));
    }
    let second = [&b, &d].map(|seat| sit(&mut door, &cup, seat))[0].clone();
    b = door.post(&format!("{second}/reseat"), json!({"side": "black"}))["seat"].take();
    door.post(&format!("{second}/move"), json!({"seat": d, "ply": 1, "move": "1:1"}));
    let boards =
        door.post(&format!("{cup}/result"), result(1, 2, "-/+"))["pairings"][0]["boards"].take();
    assert_eq!((&boards[0]["result"], &boards[0]["room"]), (&json!("1-0"), &json!(null)));
    assert_eq!(door.get(&second)["result"], "0-1");

    door.post(&format!("{cup}/pair"), json!({}));
    let third = sit(&mut door, &cup, &b);
    door.post(&format!("{cup}/unpair"), json!({"round": 2}));
    assert_eq!(door.get(&third)["end"], "closed");

    door.post(&format!("{cup}/result"), result(1, 1, "1/2-1/2"));
    door.post(&format!("{cup}/player"), json!({"name": "A", "rename": "Aida"}));
    door.post(&format!("{cup}/pair"), json!({}));
    door.post(&format!("{cup}/result"), result(2, 1, "1-0"));
    let pgn = door.text(&format!("{cup}/games.pgn"));
    let games = Vec::from_iter(pgn.split("[Event ").skip(1));
    assert_eq!(games.len(), 3, "{pgn}");
    for (game, part) in [
        (0, "[White \"Aida\"]"),
        (0, "[CountedAs \"1/2-1/2\"]"),
        (0, "1. 2:2 1:1"),
        (1, "\"forfeit\""),
        (2, "[Round \"2\"]"),
    ] {
        assert!(games[game].contains(part), "{part} in {pgn}");
    }
}

#[test]
fn a_postponed_board_keeps_no_seat_and_a_freed_name_loses_its_own() {
    let mut door = Door::new();
    let asked = json!({"name": "Cup", "game": "nim", "system": "round-robin"});
    let cup = format!("/tournaments/{}", door.post("/tournaments", asked)["id"]);
    let [a, b, c, d] = join_all(&mut door, &cup, ["A", "B", "C", "D"]);
    door.post(&format!("{cup}/pair"), json!({}));
    let [waiting, playing, _] = [&a, &b, &c].map(|seat| sit(&mut door, &cup, seat));
    door.post(&format!("{cup}/pair"), json!({"postpone": true}));
    assert_eq!(door.get(&waiting)["end"], "closed");
    assert_ne!(sit(&mut door, &cup, &d), waiting);

    let side = |door: &mut Door| {
        door.get(&format!("{playing}?seat={}", b.as_str().unwrap()))["side"].take()
    };
    assert_eq!(side(&mut door), "white");
    door.post(&format!("{cup}/player"), json!({"name": "B", "release": true}));
    assert_eq!(
        (side(&mut door), door.get(&playing)["stage"].take()),
        (json!(null), json!("playing"))
    );
}

#[test]
fn names_stay_text_on_paper_and_in_a_spreadsheet() {
    let mut door = Door::new();
    let cup = cup(&mut door, json!(["=1+1", "<b>\"Б\", -2", "x; @y"]));
    door.post(&format!("{cup}/pair"), json!({}));
    door.post(&format!("{cup}/result"), result(1, 1, "1/2-1/2"));
    let rows = ["1,1,'=1+1,\"<b>\"\"Б\"\", '-2\",0.5,0.5,", "1,,x; '@y,,1,,Bye", ""];
    let results = door.text(&format!("{cup}/results.csv"));
    assert!(
        results.starts_with("\u{feff}Round,") && results.ends_with(&rows.join("\r\n")),
        "{results}"
    );
    let standings = door.text(&format!("{cup}/standings.csv"));
    assert!(
        standings.contains("\r\n1,x; '@y,1,1,1,\r\n2,'=1+1,0.5,0.5,0.25,0.5\r\n"),
        "{standings}"
    );

    let tournament = door.host.library().unwrap().tournament(1).unwrap();
    let russian =
        crate::club::papers::standings_csv(&tournament, crate::words::Language::Ru.localiser());
    assert!(String::from_utf8(russian).unwrap().contains("1;\"x; '@y\";1;1;1;\r\n2;'=1+1;0,5;"));
    for paper in ["pairings", "score-sheets", "cross-table"] {
        let page = door.text(&format!("/tournaments/print?id=1&paper={paper}"));
        assert!(page.contains("&lt;b&gt;&quot;Б") && !page.contains("<Cup>"), "{paper}");
    }
}

#[test]
fn a_backup_brings_tournaments_and_their_games_in_progress_beside_others() {
    let mut door = Door::new();
    let cup = cup(&mut door, json!([]));
    let [a, _, c, _] = join_all(&mut door, &cup, ["A", "B", "C", "D"]);
    let early = door.backup();
    door.post(&format!("{cup}/pair"), json!({}));
    let room = [&a, &c].map(|seat| sit(&mut door, &cup, seat))[0].clone();
    let late = door.backup();
    assert_eq!([&early, &late].map(|backup| door.restore(backup)["tournaments"].take()), [0, 0]);

    let mut other = Door::new();
    assert_eq!([&early, &late, &late].map(|it| other.restore(it)["tournaments"].take()), [1, 1, 0]);
    other.post(&format!("{room}/resign"), json!({"seat": a}));
    assert_eq!(other.get("/tournaments/1")["pairings"], json!([]));
    assert_eq!(other.get("/tournaments/2")["pairings"][0]["boards"][0]["result"], "0-1");

    // With its first page wiped, the file is read row by row.
    let (mut damaged, mut third) = (late.clone(), Door::new());
    damaged[100..4096].fill(0);
    assert_eq!(third.restore(&damaged)["tournaments"], 1);
    assert_eq!((third.get(&cup), third.get(&room)), (door.get(&cup), door.get(&room)));

    door.post(&format!("{cup}/remove"), json!({}));
    assert_eq!(door.get(&room)["end"], "closed");
    assert_eq!(door.get("/tournaments")["tournaments"], json!([]));
}
