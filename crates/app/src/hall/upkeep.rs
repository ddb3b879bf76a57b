//! What time does to the rooms: clocks run and fall, and abandoned rooms expire.

use std::time::Duration;

use super::{Hall, Result, State};
use crate::club::limits::MAX_ENDED_ROOMS;
use crate::club::{Room, Stage};

/// A longer gap between two looks at the clock is time in which nobody could move: the machine
/// slept, or the library kept a move waiting.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// A server that is killed gives the mover back so much at most.
const STORE_EVERY: Duration = Duration::from_secs(1);
/// Idle time need not be exact, so a room in which no clock runs is stored only so often.
const IDLE_STEP_MS: u64 = 300_000;

impl Hall {
    /// Lets time pass. Whatever cannot be stored now is tried again, and the clocks stand meanwhile.
    pub fn tick(&self) {
        let mut state = self.enter();
        let is_due = state.time.saturating_sub(state.stored_at) >= STORE_EVERY;
        if is_due || !state.keeper.has_failed() {
            state.flag().ok();
        }
        if is_due {
            state.expire().and_then(|()| state.store_clocks()).ok();
            state.stored_at = self.clock.now();
            let has_rooms = !state.rooms.is_empty();
            state.keeper.rest(has_rooms);
        }
    }

    /// Stops each room's clocks until somebody asks for it, as when guests are shut out.
    pub fn pause(&self) {
        let mut state = self.enter();
        state.store_clocks().ok();
        let State { rooms, audience, .. } = &mut *state;
        for room in rooms.iter_mut().map(|kept| &mut kept.room) {
            let was_running = room.running_clock().is_some();
            room.pause();
            if was_running {
                audience.tell(room);
            }
        }
        state.keeper.close_library();
    }
}

impl State {
    pub(super) fn catch_up(&mut self, now: Duration) {
        let gap = now.saturating_sub(self.time);
        let is_charged = gap <= LONGEST_GAP && !self.keeper.has_failed();
        let ms = gap.as_millis() as u64;
        self.time += Duration::from_millis(ms);
        for room in self.rooms.iter_mut().map(|kept| &mut kept.room) {
            if is_charged {
                room.pass(ms);
            } else if gap > LONGEST_GAP && room.running_clock().is_some() {
                // The pages have counted on.
                self.audience.tell(room);
            }
        }
    }

    fn flag(&mut self) -> Result<()> {
        while let Some(index) = self.rooms.iter().position(|kept| kept.room.is_out_of_time()) {
            self.change(index, Room::flag)?;
        }
        Ok(())
    }

    /// A game that was given up goes to the library as it stands.
    fn expire(&mut self) -> Result<()> {
        while let Some(index) = self.next_to_go() {
            self.change(index, Room::close)?;
            let code = self.rooms[index].room.code().to_owned();
            self.keeper.write(|ledger| ledger.remove_room(&code))?;
            self.audience.dismiss(&self.rooms.remove(index).room);
        }
        Ok(())
    }

    fn next_to_go(&self) -> Option<usize> {
        let rooms = self.rooms.iter().map(|kept| &kept.room).enumerate();
        let ended = rooms.clone().filter(|(_, room)| room.stage() == Stage::Over);
        let is_crowded = ended.clone().count() > MAX_ENDED_ROOMS;
        let surplus = ended.rev().max_by_key(|(_, room)| room.idle_ms()).filter(|_| is_crowded);
        rooms.clone().find(|(_, room)| room.has_expired()).or(surplus).map(|(index, _)| index)
    }

    /// This write waits for the disk, and so makes the moves before it safe from a power cut.
    fn store_clocks(&mut self) -> Result<()> {
        let changed = self.rooms.iter_mut().filter(|kept| {
            let has_idled = kept.room.idle_ms() >= kept.stored_idle_ms + IDLE_STEP_MS;
            kept.room.running_clock().is_some() || has_idled
        });
        let mut changed = Vec::from_iter(changed);
        if !changed.is_empty() || self.keeper.has_failed() {
            let rooms = || changed.iter().map(|kept| &kept.room);
            self.keeper.write_to_disk(|ledger| rooms().try_for_each(|it| ledger.put_room(it)))?;
        }
        changed.iter_mut().for_each(|kept| kept.stored_idle_ms = kept.room.idle_ms());
        Ok(())
    }
}
