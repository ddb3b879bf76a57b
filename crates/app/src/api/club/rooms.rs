//! Live games.

use kumalak_core::Side;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{answer, refusal, terms};
use crate::api::answer::Document;
use crate::api::call::{Call, Caller};
use crate::api::error::ApiError;
use crate::api::setup::Setup;
use crate::club::{Name, Room, RoomView, Secret, TimeControl};
use crate::hall::Feed;
use crate::words::UserError;

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wish {
    White,
    Black,
    #[default]
    Lot,
}

#[derive(Deserialize)]
struct NewRoom {
    #[serde(flatten)]
    setup: Setup,
    name: String,
    #[serde(default)]
    side: Wish,
    clock: Option<TimeControl>,
    listed: Option<bool>,
}

/// A place at a board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seating {
    pub room: String,
    #[cfg_attr(test, ts(type = "Side"))]
    pub side: Side,
    #[cfg_attr(test, ts(type = "string"))]
    pub seat: Secret,
}

pub fn create(call: &Call) -> Result<Document, ApiError> {
    let (hall, NewRoom { setup, name, side, clock, listed }) = (call.hall()?, call.sent()?);
    let (terms, name, seat) = (terms(&setup, clock)?, Name::of_player(&name)?, Secret::new());
    let side = match side {
        Wish::White => Side::White,
        Wish::Lot if fastrand::bool() => Side::White,
        Wish::Black | Wish::Lot => Side::Black,
    };
    let guest = (call.caller == Caller::Guest).then_some(call.from);
    let made = hall.create(terms, listed.unwrap_or(true), (side, name, seat.clone()), guest);
    answer(call, made.map(|room| Seating { room, side, seat }))
}

pub fn list(call: &Call) -> Result<Document, ApiError> {
    answer(call, call.hall()?.list(call.caller).map(|rooms| json!({ "rooms": rooms })))
}

#[derive(Deserialize)]
struct Viewer {
    seat: Option<String>,
    #[serde(default)]
    stay: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeenRoom {
    #[serde(flatten)]
    room: RoomView,
    /// The side that the caller's `seat` holds, if it holds one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "Side", optional))]
    side: Option<Side>,
}

pub fn get(call: &Call) -> Result<Document, ApiError> {
    let Viewer { seat, .. } = call.params()?;
    let seen = call
        .hall()?
        .act(&call.subject, call.caller, |room| Ok(seat.and_then(|it| room.side_of(&it))));
    answer(call, seen.map(|(side, room)| SeenRoom { room, side }))
}

pub fn events(call: &Call) -> Result<Feed, ApiError> {
    let Viewer { seat, stay } = call.params()?;
    let feed = call.hall()?.follow(&call.subject, seat.as_deref(), stay, call.caller);
    feed.map_err(|error| refusal(call, error))
}

pub fn wall(call: &Call) -> Result<Feed, ApiError> {
    #[derive(Deserialize)]
    struct Only {
        tournament: Option<i64>,
    }
    let Only { tournament } = call.params()?;
    call.hall()?.wall(tournament, call.caller).map_err(|error| refusal(call, error))
}

pub fn join(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Joining {
        name: String,
        seat: Option<String>,
    }
    let Joining { name, seat } = call.sent()?;
    let (name, seat) = (Name::of_player(&name)?, Secret::given_or_new(seat)?);
    let joined = call.hall()?.act(&call.subject, call.caller, |room| room.join(name, seat.clone()));
    answer(call, joined.map(|(side, _)| Seating { room: call.subject.clone(), side, seat }))
}

fn step(
    call: &Call,
    step: impl FnOnce(&mut Room) -> Result<(), UserError>,
) -> Result<Document, ApiError> {
    answer(call, call.hall()?.act(&call.subject, call.caller, step).map(|((), room)| room))
}

pub fn play(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Moving {
        seat: String,
        ply: usize,
        #[serde(rename = "move")]
        text: String,
    }
    let Moving { seat, ply, text } = call.sent()?;
    step(call, |room| room.play(&seat, ply, &text))
}

#[derive(Deserialize)]
struct Seated {
    seat: String,
    #[serde(default)]
    decline: bool,
}

pub fn resign(call: &Call) -> Result<Document, ApiError> {
    let Seated { seat, .. } = call.sent()?;
    step(call, |room| room.resign(&seat))
}

pub fn draw(call: &Call) -> Result<Document, ApiError> {
    let Seated { seat, decline } = call.sent()?;
    step(call, |room| if decline { room.decline_draw(&seat) } else { room.draw(&seat) })
}

pub fn rematch(call: &Call) -> Result<Document, ApiError> {
    let Seated { seat, decline } = call.sent()?;
    if decline {
        return step(call, |room| room.decline_rematch(&seat));
    }
    answer(call, call.hall()?.rematch(&call.subject, &seat))
}

pub fn reseat(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Lost {
        side: Side,
    }
    let (Lost { side }, room) = (call.sent()?, call.subject.clone());
    answer(call, call.hall()?.reseat(&room, side).map(|seat| Seating { room, side, seat }))
}

pub fn close(call: &Call) -> Result<Document, ApiError> {
    step(call, |room| {
        room.close();
        Ok(())
    })
}
