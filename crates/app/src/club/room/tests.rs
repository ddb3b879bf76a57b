use kumalak_core::GameResult::*;
use kumalak_core::Side::{Black, White};
use serde_json::{Value, json};

use super::*;
use crate::club::TimeControl;
use crate::games::Rules;

const SECRETS: [&str; 2] = ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"];
const A: &str = SECRETS[0];
const B: &str = SECRETS[1];

fn secret(text: &str) -> Secret {
    Secret::given_or_new(Some(text.into())).unwrap()
}

fn name(text: &str) -> Name {
    Name::of_player(text).unwrap()
}

fn waiting(rules: &Rules, start: Option<&str>, opening: &[&str]) -> Room {
    let clock = Some(TimeControl { initial_ms: 60_000, increment_ms: 2_000 });
    let opening = opening.iter().map(|&mv| mv.into()).collect();
    let terms = Terms::new(&rules.start(start).unwrap(), opening, clock).unwrap();
    let mut room = Room::new("123456".into(), terms, "2026.03.14".into(), true).unwrap();
    room.sit(White, name("Aida"), secret(A));
    room
}

fn full(rules: &Rules, start: Option<&str>, opening: &[&str]) -> Room {
    let mut room = waiting(rules, start, opening);
    assert_eq!(room.join(name("Bolat \"B\" \\"), secret(B)), Ok(Black));
    room
}

fn rules(game: &str) -> Rules {
    Rules::new(game, None, None).unwrap()
}

fn togyz() -> Room {
    full(&rules("togyz"), None, &[])
}

#[track_caller]
fn refusal<T: std::fmt::Debug>(room: &Room, step: impl FnOnce(&mut Room) -> Result<T>) -> String {
    let mut after = room.clone();
    let code = step(&mut after).unwrap_err().code().to_owned();
    assert_eq!(after.stored, room.stored, "{code} changed the room");
    code
}

fn seen(room: &Room) -> Value {
    json!(room.view())
}

fn times(room: &Room) -> [u64; 2] {
    ["white_ms", "black_ms"].map(|side| seen(room)["clock"][side].as_u64().unwrap())
}

#[test]
fn every_game_and_rule_plays_to_its_end_through_storage_and_into_a_record() {
    let mut random = fastrand::Rng::with_seed(1);
    for rules in Rules::all() {
        let (mut room, mut plain) = (full(&rules, None, &[]), rules.start(None).unwrap());
        while let Some(mv) = random.choice(plain.legal_moves().moves) {
            room.play(SECRETS[plain.mover().index()], plain.plies() + 1, &mv).unwrap();
            plain.play(&mv).unwrap();
            if random.usize(..8) == 0 {
                room = Room::reopen(serde_json::from_value(json!(room.stored)).unwrap(), None)
                    .unwrap();
            }
            assert_eq!(seen(&room)["position"], plain.position());
            assert_eq!((room.game.mover(), room.result()), (plain.mover(), plain.result()));
        }
        let record = room.record().unwrap().unwrap();
        assert_eq!((record.moves(), record.result()), (plain.played(), plain.result()));
        assert_eq!((record.rules(), record.tags().get("Black")), (&rules, Some("Bolat \"B\" \\")));
        assert_eq!(record.line()[1].clock_ms, Some(62_000));
    }
}

#[test]
fn only_the_holder_moves_in_turn_and_a_repeated_move_is_harmless() {
    let alone = waiting(&rules("togyz"), None, &[]);
    assert_eq!(refusal(&alone, |it| it.play(A, 1, "7")), "club-no-opponent");
    let mut room = togyz();
    assert_eq!(room.join(name("Again"), secret(B)), Ok(Black));
    assert_eq!(refusal(&room, |it| it.join(name("Third"), Secret::new())), "club-room-full");
    assert_eq!(refusal(&room, |it| it.play("", 1, "7")), "club-not-your-seat");
    assert_eq!(refusal(&room, |it| it.play(B, 1, "7")), "club-not-your-turn");
    refusal(&room, |it| it.play(A, 1, "77"));
    room.play(A, 1, "7").unwrap();
    room.play(B, 2, "9").unwrap();
    let before = room.stored.clone();
    for spelling in ["7", "76", "76(10)", "ж"] {
        assert_eq!(room.play(A, 1, spelling), Ok(()));
    }
    assert_eq!(room.stored, before);
    for (seat, ply, mv) in
        [(A, 1, "6"), (B, 1, "7"), (A, 2, "9"), (A, 0, "1"), (A, usize::MAX, "1")]
    {
        assert_eq!(refusal(&room, |it| it.play(seat, ply, mv)), "club-wrong-ply");
    }
    room.reseat(White, Secret::new()).unwrap();
    assert_eq!(refusal(&room, |it| it.play(A, 3, "1")), "club-not-your-seat");
    assert!(!seen(&room).to_string().contains(B));
}

#[test]
fn clocks_start_after_the_first_move_in_the_room_and_a_flag_ends_the_game() {
    let mut room = full(&rules("togyz"), None, &["76(10)"]);
    room.pass(5_000);
    room.play(B, 2, "9").unwrap();
    assert_eq!(times(&room), [60_000, 60_000]);
    room.pass(5_000);
    room.play(A, 3, "1").unwrap();
    room.pause();
    room.pass(99_000);
    assert!(room.resume(true));
    room.pass(59_999);
    room.flag();
    assert_eq!((times(&room), room.result()), ([57_000, 1], Unfinished));
    room.pass(100);
    room.flag();
    assert_eq!((room.result(), &seen(&room)["end"]), (WhiteWins, &json!("time")));
    assert_eq!(refusal(&room, |it| it.play(B, 4, "1")), "club-game-over");
    let record = room.record().unwrap().unwrap();
    assert_eq!(record.tags().get("Termination"), Some("time forfeit"));
    assert_eq!(record.tags().get("TimeControl"), Some("60+2"));
}

#[test]
fn a_draw_needs_both_and_the_opponents_move_declines_it() {
    let mut room = togyz();
    room.draw(A).unwrap();
    room.draw(A).unwrap();
    room.play(A, 1, "7").unwrap();
    assert_eq!((room.result(), room.stored.draw_offer), (Unfinished, Some(White)));
    room.play(B, 2, "9").unwrap();
    room.draw(B).unwrap();
    room.decline_draw(A).unwrap();
    room.draw(A).unwrap();
    assert_eq!(room.result(), Unfinished);
    for _ in 0..2 {
        room.draw(B).unwrap();
    }
    assert_eq!(room.result(), Draw);
    assert_eq!(refusal(&room, |it| it.resign(A)), "club-game-over");
}

#[test]
fn a_rematch_needs_both_and_changes_the_sides() {
    let mut room = full(&rules("togyz"), None, &["76(10)"]);
    let rematch = |room: &mut Room, seat| room.rematch(seat, "654321".into(), String::new());
    assert_eq!(refusal(&room, |it| rematch(it, A)), "club-no-rematch");
    room.play(B, 2, "9").unwrap();
    for _ in 0..2 {
        room.resign(B).unwrap();
        assert!(rematch(&mut room, B).unwrap().is_none());
    }
    let next = rematch(&mut room, A).unwrap().unwrap();
    assert_eq!((next.side_of(A), next.stage()), (Some(Black), Stage::Playing));
    assert_eq!(seen(&next)["moves"], json!(["76(10)"]));
    assert!(room.is_left() && rematch(&mut room, A).unwrap().is_none());
}

#[test]
fn a_third_repetition_draws_and_so_does_the_longest_game_on_the_largest_board() {
    let mut room = full(&rules("togyz"), Some("8,1S/1S,8 80 80 S 1"), &[]);
    while room.stage() == Stage::Playing {
        let wins_nothing = |mv: &String| {
            let mut next = room.game.clone();
            next.play(mv).unwrap();
            next.outcome().is_none_or(|outcome| outcome == kumalak_core::Outcome::Draw)
        };
        let mv = room.game.legal_moves().moves.into_iter().find(wins_nothing).unwrap();
        let ply = room.stored.moves.len() + 1;
        room.play(SECRETS[room.game.mover().index()], ply, &mv).unwrap();
    }
    assert_eq!((room.stored.moves.len(), &seen(&room)["end"]), (36, &json!("repetition")));

    let heaps = vec!["1000000000000000000"; 204].join(",");
    let mut room = full(&rules("nim"), Some(&heaps), &[]);
    for ply in 1..=MAX_MOVES {
        room.play(SECRETS[(ply - 1) % 2], ply, "1:1").unwrap();
    }
    assert!(room.game.plies() < 4);
    assert_eq!(room.record().unwrap().unwrap().result(), Draw);
}

#[test]
fn a_room_that_is_given_up_leaves_a_record_only_of_moves() {
    let mut alone = waiting(&rules("nim"), None, &[]);
    alone.resign(A).unwrap();
    assert!(alone.is_left() && alone.record().unwrap().is_none());
    assert_eq!(refusal(&alone, |it| it.join(name("Late"), Secret::new())), "club-game-over");
    let mut room = togyz();
    room.play(A, 1, "7").unwrap();
    room.close();
    assert_eq!(room.record().unwrap().unwrap().tags().get("Termination"), Some("abandoned"));
}
