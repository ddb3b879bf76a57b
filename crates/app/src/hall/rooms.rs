//! What players, watchers and the owner do with rooms.

use std::net::IpAddr;

use kumalak_core::Side;

use super::audience::Interest;
use super::{Feed, Hall, Kept, Result, State, tournaments};
use crate::api::Caller;
use crate::club::limits::{MAX_GUESTS_OPEN_SEATS, MAX_GUESTS_ROOMS, MAX_ROOMS};
use crate::club::{Name, Room, RoomHeading, RoomView, Secret, Stage, Terms};

impl Hall {
    /// Opens a room with one player in it, and gives its code. `guest` is null for the owner.
    pub(crate) fn create(
        &self,
        terms: Terms,
        listed: bool,
        (side, name, secret): (Side, Name, Secret),
        guest: Option<IpAddr>,
    ) -> Result<String> {
        let mut state = self.open()?;
        if state.rooms.is_empty() {
            // While this server had none, another may have made some.
            state.take_stored()?;
        }
        state.check_space(guest)?;
        let code = state.free_code();
        let mut room = Room::new(code.clone(), terms, state.host.today(), listed)?;
        room.sit(side, name, secret);
        if guest.is_some() {
            room.note_guest();
        }
        state.keeper.write(|ledger| ledger.put_room(&room))?;
        state.put(room, guest);
        Ok(code)
    }

    /// Takes a step in a room, and gives the room as that has left it.
    pub(crate) fn act<T>(
        &self,
        code: &str,
        caller: Caller,
        step: impl FnOnce(&mut Room) -> Result<T>,
    ) -> Result<(T, RoomView)> {
        let mut state = self.open()?;
        let before = state.visit(code, caller)?;
        let mut room = before.clone();
        let (done, view) = (step(&mut room)?, room.view());
        if caller == Caller::Guest && room.stored() != before.stored() {
            room.note_guest();
        }
        state.commit(room, |_| Ok(())).map(|()| (done, view))
    }

    pub(crate) fn rematch(&self, code: &str, secret: &str) -> Result<RoomView> {
        let mut state = self.open()?;
        let mut room = state.visit(code, Caller::Owner)?.clone();
        let next = room.rematch(secret, state.free_code(), state.host.today())?;
        let maker = state.index_of(code).and_then(|index| state.rooms[index].maker);
        if next.is_some() {
            state.check_space(maker)?;
        }
        let view = room.view();
        state.commit(room, |ledger| next.iter().try_for_each(|next| ledger.put_room(next)))?;
        next.into_iter().for_each(|next| state.put(next, maker));
        Ok(view)
    }

    /// Gives a seat a new secret. In a tournament it holds for the later rounds too.
    pub(crate) fn reseat(&self, code: &str, side: Side) -> Result<Secret> {
        let (mut state, secret) = (self.open()?, Secret::new());
        let mut room = state.visit(code, Caller::Owner)?.clone();
        room.reseat(side, secret.clone())?;
        let fixture = room.fixture().cloned();
        state.commit(room, |ledger| tournaments::pass_seat(ledger, fixture, side, &secret))?;
        Ok(secret)
    }

    /// The rooms whose game has not ended, the oldest first.
    pub(crate) fn list(&self, caller: Caller) -> Result<Vec<RoomHeading>> {
        let state = self.open()?;
        let rooms = state.rooms.iter().map(|kept| &kept.room);
        let shown = rooms.filter(|room| caller == Caller::Owner || room.is_public());
        Ok(shown.filter(|room| room.stage() != Stage::Over).map(Room::heading).collect())
    }

    /// A room's events. With `stays` they go on after the game, for as long as a rematch may follow.
    pub(crate) fn follow(
        &self,
        code: &str,
        secret: Option<&str>,
        stays: bool,
        caller: Caller,
    ) -> Result<Feed> {
        let mut state = self.open()?;
        let room = state.visit(code, caller)?.clone();
        let seat = secret.and_then(|secret| room.side_of(secret));
        state.audience.admit(Interest::Room { code: code.into(), stays, seat }, caller, [&room])
    }

    /// The events of all rooms, or of one tournament's. Only a tournament's begin with ended games.
    pub(crate) fn wall(&self, tournament: Option<i64>, caller: Caller) -> Result<Feed> {
        let mut state = self.open()?;
        let State { rooms, audience, .. } = &mut *state;
        let rooms = rooms
            .iter()
            .map(|kept| &kept.room)
            .filter(|room| tournament.is_some() || room.stage() != Stage::Over);
        audience.admit(Interest::Wall { tournament }, caller, rooms)
    }
}

impl State {
    fn check_space(&self, guest: Option<IpAddr>) -> Result<()> {
        let counts =
            |kept: &&Kept| kept.room.stage() != Stage::Over && kept.room.fixture().is_none();
        let all = self.rooms.iter().filter(counts);
        let own = all.clone().filter(|kept| guest.is_some() && kept.maker == guest);
        let open_seats = own.clone().filter(|kept| kept.room.stage() == Stage::Waiting);
        if open_seats.count() >= MAX_GUESTS_OPEN_SEATS {
            Err(wrong_input!("club-too-many-open-seats", limit = MAX_GUESTS_OPEN_SEATS))
        } else if own.count() >= MAX_GUESTS_ROOMS {
            Err(wrong_input!("club-too-many-own-rooms", limit = MAX_GUESTS_ROOMS))
        } else if all.count() >= MAX_ROOMS {
            Err(wrong_input!("club-too-many-rooms", limit = MAX_ROOMS))
        } else {
            Ok(())
        }
    }
}
