//! One live game: its seats, moves, clocks, offers and end.

mod record;
#[cfg(test)]
mod tests;
mod view;

use kumalak_core::{GameResult, Outcome, Side};
use serde::{Deserialize, Serialize};

pub use self::view::{RoomHeading, RoomView};
use super::clock::Clocks;
use super::limits::{MAX_MOVES, OPEN_SEAT_LIFE, ROOM_LIFE};
use super::{Name, Result, Secret, Terms};
use crate::games::{AnyGame, Origin};

/// A refused step changes nothing.
#[derive(Clone, Debug)]
pub struct Room {
    stored: StoredRoom,
    origin: Origin,
    game: AnyGame,
    /// Whether the clocks stand because the players may not be able to reach the server.
    is_paused: bool,
}

/// All of a room that outlasts the server. The library holds it as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRoom {
    code: String,
    terms: Terms,
    date: String,
    /// Whether anyone may find the open seat, or only those who were given the code.
    listed: bool,
    fixture: Option<Fixture>,
    seats: [Option<Seat>; 2],
    moves: Vec<String>,
    /// The mover's time after each move since the opening, if there are clocks.
    times_ms: Vec<u64>,
    clocks: Option<Clocks>,
    draw_offer: Option<Side>,
    ended: Option<(GameResult, End)>,
    rematch_offer: Option<Side>,
    rematch: Option<String>,
    idle_ms: u64,
    /// Whether somebody plays from another device.
    has_guest: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Seat {
    name: Name,
    secret: Secret,
}

/// A room's place in a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fixture {
    /// The library keeps this beside the room, since a restore may change it.
    #[serde(skip_deserializing)]
    pub tournament: i64,
    pub event: Name,
    pub round: usize,
    pub board: usize,
    /// Names the board for good, also in the game's record.
    pub pairing: String,
    pub players: [Name; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RoomStage"))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RoomEnd"))]
#[serde(rename_all = "lowercase")]
enum End {
    Board,
    Repetition,
    Resignation,
    Time,
    Agreement,
    /// The most moves that a game may have were played.
    Length,
    /// The owner gave the result.
    Decision,
    /// It was given up with no result.
    Closed,
}

impl Room {
    /// A room with both seats free.
    pub fn new(code: String, terms: Terms, date: String, listed: bool) -> Result<Self> {
        let (moves, clocks) = (terms.opening.clone(), terms.clock.map(Clocks::new));
        let (fixture, seats, times_ms, draw_offer, ended, rematch_offer, rematch, idle_ms) =
            Default::default();
        #[rustfmt::skip]
        let stored = StoredRoom {
            code, terms, date, listed, fixture, seats, moves, times_ms, clocks, draw_offer, ended,
            rematch_offer, rematch, idle_ms, has_guest: false,
        };
        Ok(Self { is_paused: false, ..Self::reopen(stored, None)? })
    }

    pub fn for_fixture(code: String, terms: Terms, date: String, fixture: Fixture) -> Result<Self> {
        let mut room = Self::new(code, terms, date, false)?;
        room.stored.fixture = Some(fixture);
        Ok(room)
    }

    /// Its clocks stand until it is [resumed](Self::resume).
    pub fn reopen(mut stored: StoredRoom, tournament: Option<i64>) -> Result<Self> {
        if let Some(fixture) = &mut stored.fixture {
            fixture.tournament = tournament.unwrap_or_default();
        }
        let (origin, game) = (stored.terms.origin()?, stored.terms.after(&stored.moves)?);
        Ok(Self { stored, origin, game, is_paused: true })
    }

    pub fn stored(&self) -> &StoredRoom {
        &self.stored
    }

    pub fn code(&self) -> &str {
        &self.stored.code
    }

    pub fn fixture(&self) -> Option<&Fixture> {
        self.stored.fixture.as_ref()
    }

    pub fn stage(&self) -> Stage {
        match self.stored.ended {
            Some(_) => Stage::Over,
            None if self.is_full() => Stage::Playing,
            None => Stage::Waiting,
        }
    }

    pub fn is_full(&self) -> bool {
        self.stored.seats.iter().all(Option::is_some)
    }

    /// Whether lists show it to guests. The code of an open seat is all that it takes to sit there.
    pub fn is_public(&self) -> bool {
        self.stored.listed || self.is_full() || self.fixture().is_some()
    }

    pub fn result(&self) -> GameResult {
        self.stored.ended.map_or(GameResult::Unfinished, |(result, _)| result)
    }

    /// Whether nothing more will happen here: it is over, and no rematch can be agreed.
    pub fn is_left(&self) -> bool {
        self.stage() == Stage::Over && (self.stored.rematch.is_some() || !self.allows_rematch())
    }

    pub fn side_of(&self, secret: &str) -> Option<Side> {
        let holds = |&side: &Side| self.seat(side).is_some_and(|seat| seat.secret.is(secret));
        [Side::White, Side::Black].into_iter().find(holds)
    }

    /// Seats a player on `side`, in place of whoever had it.
    pub fn sit(&mut self, side: Side, name: Name, secret: Secret) {
        self.stored.seats[side.index()] = Some(Seat { name, secret });
        self.stored.idle_ms = 0;
    }

    /// Takes the free seat. To take it again with the same secret is no error.
    pub fn join(&mut self, name: Name, secret: Secret) -> Result<Side> {
        if let Some(side) = self.side_of(secret.as_str()) {
            return Ok(side);
        }
        let free = [Side::White, Side::Black].into_iter().find(|&side| self.seat(side).is_none());
        let side = match free {
            _ if self.fixture().is_some() => Err(wrong_input!("club-seats-reserved")),
            Some(_) if self.stage() == Stage::Over => Err(wrong_input!("club-game-over")),
            free => free.ok_or_else(|| wrong_input!("club-room-full")),
        }?;
        self.sit(side, name, secret);
        Ok(side)
    }

    /// Gives a seat a new secret, and so takes it from whoever has the old one.
    pub fn reseat(&mut self, side: Side, secret: Secret) -> Result<()> {
        let seat = self.seat(side).ok_or_else(|| wrong_input!("club-seat-free"))?;
        self.sit(side, seat.name.clone(), secret);
        Ok(())
    }

    /// Takes the seats from those whose secret `is_valid` no longer.
    pub fn revoke(&mut self, is_valid: impl Fn(&str) -> bool) {
        let seats = self.stored.seats.iter_mut().flatten();
        seats
            .filter(|seat| !is_valid(seat.secret.as_str()))
            .for_each(|it| it.secret = Secret::new());
    }

    pub fn is_taken(&self, side: Side) -> bool {
        self.seat(side).is_some()
    }

    /// Plays the game's move number `ply`, counted from 1. The same again changes nothing.
    pub fn play(&mut self, secret: &str, ply: usize, text: &str) -> Result<()> {
        let (side, played) = (self.holder(secret)?, self.stored.moves.len());
        if (1..=played).contains(&ply) && self.was_played(side, ply, text) {
            return Ok(());
        }
        self.check_playing()?;
        if ply != played + 1 {
            return Err(wrong_input!("club-wrong-ply", ply = ply, expected = played + 1));
        }
        if side != self.game.mover() {
            return Err(wrong_input!("club-not-your-turn"));
        }
        let earns_increment = self.has_begun();
        let (mv, stored) = (self.game.play_forgetfully(text)?, &mut self.stored);
        stored.moves.push(mv);
        if let Some(clocks) = &mut stored.clocks {
            if earns_increment {
                clocks.press(side);
            }
            stored.times_ms.push(clocks.left(side));
        }
        // A move declines the opponent's offer.
        stored.draw_offer.take_if(|by| *by != side);
        stored.idle_ms = 0;
        match self.game.result() {
            GameResult::Unfinished if ply >= MAX_MOVES => self.end(GameResult::Draw, End::Length),
            GameResult::Unfinished => {}
            result if self.game.is_over_on_board() => self.end(result, End::Board),
            result => self.end(result, End::Repetition),
        }
        Ok(())
    }

    /// Before the opponent has come, this closes the room.
    pub fn resign(&mut self, secret: &str) -> Result<()> {
        let lost = GameResult::new(self.holder(secret)?, Outcome::Loss);
        match self.stage() {
            Stage::Waiting => self.close(),
            Stage::Playing => self.end(lost, End::Resignation),
            Stage::Over if self.stored.ended == Some((lost, End::Resignation)) => {}
            Stage::Over => return Err(wrong_input!("club-game-over")),
        }
        Ok(())
    }

    /// Offers a draw, or accepts the opponent's offer.
    pub fn draw(&mut self, secret: &str) -> Result<()> {
        let side = self.holder(secret)?;
        if self.stored.ended == Some((GameResult::Draw, End::Agreement)) {
            return Ok(());
        }
        self.check_playing()?;
        if self.stored.draw_offer.replace(side) == Some(!side) {
            self.end(GameResult::Draw, End::Agreement);
        }
        Ok(())
    }

    /// Declines the offer of a draw, or takes back one's own.
    pub fn decline_draw(&mut self, secret: &str) -> Result<()> {
        self.holder(secret)?;
        self.stored.draw_offer = None;
        Ok(())
    }

    /// Offers a rematch, or accepts the offer. Then it gives the new room, which has this `code`:
    /// the players change sides and keep their secrets.
    pub fn rematch(&mut self, secret: &str, code: String, date: String) -> Result<Option<Self>> {
        let side = self.holder(secret)?;
        if self.stage() != Stage::Over || !self.allows_rematch() {
            return Err(wrong_input!("club-no-rematch"));
        }
        if self.stored.rematch.is_some() {
            return Ok(None);
        }
        self.stored.idle_ms = 0;
        if self.stored.rematch_offer != Some(!side) {
            self.stored.rematch_offer = Some(side);
            return Ok(None);
        }
        let mut next = Self::new(code.clone(), self.stored.terms.clone(), date, false)?;
        next.stored.seats = self.stored.seats.clone();
        next.stored.seats.reverse();
        next.stored.has_guest = self.stored.has_guest;
        (self.stored.rematch_offer, self.stored.rematch) = (None, Some(code));
        Ok(Some(next))
    }

    /// Declines the offer of a rematch, or takes back one's own.
    pub fn decline_rematch(&mut self, secret: &str) -> Result<()> {
        self.holder(secret)?;
        self.stored.rematch_offer = None;
        Ok(())
    }

    /// Ends a game that goes on, with the owner's result.
    pub fn decide(&mut self, result: GameResult) {
        self.end(result, End::Decision);
    }

    /// Ends a game that goes on, with no result.
    pub fn close(&mut self) {
        self.end(GameResult::Unfinished, End::Closed);
    }

    pub fn pause(&mut self) {
        self.is_paused = true;
    }

    pub fn note_guest(&mut self) {
        self.stored.has_guest = true;
    }

    /// Says whether a clock has begun to run again. That the owner can reach a guest's game does not
    /// show that the guest can.
    pub fn resume(&mut self, by_guest: bool) -> bool {
        (by_guest || !self.stored.has_guest)
            && std::mem::take(&mut self.is_paused)
            && self.running_clock().is_some()
    }

    /// The clocks start after the first move.
    pub fn running_clock(&self) -> Option<Side> {
        let runs = self.stage() == Stage::Playing && self.has_begun() && !self.is_paused;
        self.stored.clocks.filter(|_| runs).map(|_| self.game.mover())
    }

    pub fn pass(&mut self, ms: u64) {
        match (self.running_clock(), &mut self.stored.clocks) {
            (Some(side), Some(clocks)) => clocks.run(side, ms),
            _ => self.stored.idle_ms = self.stored.idle_ms.saturating_add(ms),
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        let clocks = self.stored.clocks.filter(|_| self.stage() == Stage::Playing);
        clocks.is_some_and(|clocks| clocks.left(self.game.mover()) == 0)
    }

    /// Ends the game if the mover has no time left.
    pub fn flag(&mut self) {
        if self.is_out_of_time() {
            self.end(GameResult::new(self.game.mover(), Outcome::Loss), End::Time);
        }
    }

    pub fn idle_ms(&self) -> u64 {
        self.stored.idle_ms
    }

    pub fn has_expired(&self) -> bool {
        let life = if self.is_full() { ROOM_LIFE } else { OPEN_SEAT_LIFE };
        u128::from(self.idle_ms()) >= life.as_millis()
    }

    fn seat(&self, side: Side) -> Option<&Seat> {
        self.stored.seats[side.index()].as_ref()
    }

    /// Who has a seat, or is expected in it.
    fn name(&self, side: Side) -> Option<&Name> {
        let expected = self.fixture().map(|fixture| &fixture.players[side.index()]);
        self.seat(side).map(|seat| &seat.name).or(expected)
    }

    fn holder(&self, secret: &str) -> Result<Side> {
        self.side_of(secret).ok_or_else(|| wrong_input!("club-not-your-seat"))
    }

    fn has_begun(&self) -> bool {
        self.stored.moves.len() > self.stored.terms.opening.len()
    }

    fn allows_rematch(&self) -> bool {
        self.is_full() && self.fixture().is_none()
    }

    fn check_playing(&self) -> Result<()> {
        match self.stage() {
            Stage::Waiting => Err(wrong_input!("club-no-opponent")),
            Stage::Playing => Ok(()),
            Stage::Over => Err(wrong_input!("club-game-over")),
        }
    }

    fn was_played(&self, side: Side, ply: usize, text: &str) -> bool {
        let moves = &self.stored.moves;
        let is_sides = (side == self.game.mover()) == ((moves.len() - ply) % 2 == 1);
        let in_full = || self.stored.terms.after(&moves[..ply - 1])?.play(text);
        is_sides && (moves[ply - 1] == text || in_full().is_ok_and(|mv| mv == moves[ply - 1]))
    }

    /// The first end stands.
    fn end(&mut self, result: GameResult, how: End) {
        if self.stored.ended.is_none() {
            let stored = &mut self.stored;
            (stored.ended, stored.draw_offer, stored.idle_ms) = (Some((result, how)), None, 0);
        }
    }
}
