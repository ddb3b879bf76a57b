//! The rooms of a server, in memory. Every change is in the library before anyone hears of it.

mod audience;
mod feed;
mod keeper;
mod rooms;
mod tournaments;
mod upkeep;

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use kumalak_core::Clock;

use self::audience::Audience;
pub use self::feed::Feed;
use self::keeper::Keeper;
use crate::Host;
use crate::api::Caller;
use crate::club::{Room, Stage, short_code};
use crate::library::Ledger;

type Result<T> = std::result::Result<T, crate::words::UserError>;

pub struct Hall {
    clock: Arc<dyn Clock>,
    state: Mutex<State>,
}

struct State {
    host: Arc<Host>,
    /// The oldest first.
    rooms: Vec<Kept>,
    keeper: Keeper,
    audience: Audience,
    /// Whether the library has been asked for its rooms.
    is_open: bool,
    /// The time up to which the rooms' clocks have run.
    time: Duration,
    /// When they were last stored.
    stored_at: Duration,
}

struct Kept {
    room: Room,
    /// The guest who made it, until the server stops.
    maker: Option<IpAddr>,
    /// Its idle time as the library has it.
    stored_idle_ms: u64,
}

impl Hall {
    /// Its door must call [`tick`](Self::tick) several times a second.
    pub fn new(host: Arc<Host>, clock: Arc<dyn Clock>) -> Self {
        let (rooms, audience, time) = (Vec::new(), Audience::default(), clock.now());
        let keeper = Keeper::new(host.clone());
        let state = State { host, rooms, keeper, audience, is_open: false, time, stored_at: time };
        Self { clock, state: Mutex::new(state) }
    }

    /// The rooms, with their clocks as they stand now.
    fn enter(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.catch_up(self.clock.now());
        state
    }

    /// The same, with those that the library had from before.
    fn open(&self) -> Result<MutexGuard<'_, State>> {
        let mut state = self.enter();
        if !state.is_open {
            state.take_stored()?;
        }
        Ok(state)
    }

    /// Takes in the rooms that a restore has brought.
    pub(crate) fn look_again(&self) {
        self.enter().is_open = false;
    }
}

impl State {
    fn take_stored(&mut self) -> Result<()> {
        self.is_open = false;
        let is_new = |code: &str| self.rooms.iter().all(|kept| kept.room.code() != code);
        for room in self.keeper.stored_rooms(is_new)? {
            self.put(room, None);
        }
        self.is_open = true;
        Ok(())
    }

    fn index_of(&self, code: &str) -> Option<usize> {
        self.rooms.iter().position(|kept| kept.room.code() == code)
    }

    /// A room that somebody has asked for, and so can reach: its clocks run again, and may have run out.
    fn visit(&mut self, code: &str, caller: Caller) -> Result<&Room> {
        if self.index_of(code).is_none() {
            // Another program may have restored it, or be running it.
            self.take_stored()?;
        }
        let unknown = || wrong_input!("club-no-room", code = kumalak_core::internal::excerpt(code));
        let index = self.index_of(code).ok_or_else(unknown)?;
        if self.rooms[index].room.resume(caller == Caller::Guest) {
            self.audience.tell(&self.rooms[index].room);
        }
        if self.rooms[index].room.is_out_of_time() {
            self.change(index, Room::flag)?;
        }
        Ok(&self.rooms[index].room)
    }

    fn change(&mut self, index: usize, change: impl FnOnce(&mut Room)) -> Result<()> {
        let mut room = self.rooms[index].room.clone();
        change(&mut room);
        self.commit(room, |_| Ok(()))
    }

    /// Stores a room with whatever goes with it, all or nothing, and then tells of it.
    fn commit(&mut self, room: Room, also: impl FnOnce(&Ledger) -> Result<()>) -> Result<()> {
        let before = self.index_of(room.code()).map(|index| &self.rooms[index].room);
        if before.is_some_and(|before| before.stored() == room.stored()) {
            return Ok(());
        }
        let has_ended =
            room.stage() == Stage::Over && before.is_some_and(|it| it.stage() != Stage::Over);
        let record = if has_ended { room.record()? } else { None };
        self.keeper.write(|ledger| {
            ledger.put_room(&room)?;
            record.iter().try_for_each(|record| ledger.add_game(record))?;
            if has_ended {
                tournaments::report(ledger, &room)?;
            }
            also(ledger)
        })?;
        self.put(room, None);
        Ok(())
    }

    /// Takes in a room that is stored, and tells of it.
    fn put(&mut self, room: Room, maker: Option<IpAddr>) {
        self.audience.tell(&room);
        let stored_idle_ms = room.idle_ms();
        match self.index_of(room.code()) {
            Some(index) => {
                let kept = &mut self.rooms[index];
                *kept = Kept { room, maker: kept.maker, stored_idle_ms };
            }
            None => self.rooms.push(Kept { room, maker, stored_idle_ms }),
        }
    }

    fn free_code(&self) -> String {
        let is_free = |code: &String| self.index_of(code).is_none();
        std::iter::repeat_with(short_code).find(is_free).expect("most codes are free")
    }
}
