//! A room as everyone may see it. It holds no secret.

use kumalak_core::{GameResult, Side};
use serde::Serialize;

use super::{End, Fixture, Room, Stage};
use crate::club::Name;
use crate::club::clock::Clocks;
use crate::games::{Board, Origin};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RoomEntry"))]
pub struct RoomHeading {
    room: String,
    #[serde(flatten)]
    origin: Origin,
    white: Option<Name>,
    black: Option<Name>,
    stage: Stage,
    #[cfg_attr(test, ts(type = "GameResult"))]
    result: GameResult,
    clock: Option<ClocksView>,
    fixture: Option<Fixture>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RoomClock"))]
struct ClocksView {
    #[serde(flatten)]
    clocks: Clocks,
    #[cfg_attr(test, ts(type = "Side | null"))]
    running: Option<Side>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Room"))]
pub struct RoomView {
    #[serde(flatten)]
    heading: RoomHeading,
    moves: Vec<String>,
    position: String,
    board: Board,
    #[cfg_attr(test, ts(type = "Side"))]
    mover: Side,
    /// The sides whose players have sat down.
    #[cfg_attr(test, ts(type = "Array<Side>"))]
    seated: Vec<Side>,
    end: Option<End>,
    #[cfg_attr(test, ts(type = "Side | null"))]
    draw_offer: Option<Side>,
    #[cfg_attr(test, ts(type = "Side | null"))]
    rematch_offer: Option<Side>,
    /// The room of the rematch, once that is agreed.
    rematch: Option<String>,
    date: String,
}

impl Room {
    /// What a list says of it.
    pub fn heading(&self) -> RoomHeading {
        let running = self.running_clock();
        RoomHeading {
            room: self.code().into(),
            origin: self.origin.clone(),
            white: self.name(Side::White).cloned(),
            black: self.name(Side::Black).cloned(),
            stage: self.stage(),
            result: self.result(),
            clock: self.stored.clocks.map(|clocks| ClocksView { clocks, running }),
            fixture: self.stored.fixture.clone(),
        }
    }

    pub fn view(&self) -> RoomView {
        let (stored, sides) = (&self.stored, [Side::White, Side::Black].into_iter());
        RoomView {
            heading: self.heading(),
            moves: stored.moves.clone(),
            position: self.game.position(),
            board: self.game.board(),
            mover: self.game.mover(),
            seated: sides.filter(|&side| self.seat(side).is_some()).collect(),
            end: stored.ended.map(|(_, how)| how),
            draw_offer: stored.draw_offer,
            rematch_offer: stored.rematch_offer,
            rematch: stored.rematch.clone(),
            date: stored.date.clone(),
        }
    }
}
