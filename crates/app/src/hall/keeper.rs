//! The hall's hold on the library.

use std::fs::{File, TryLockError};
use std::sync::Arc;
use std::time::Duration;

use super::Result;
use crate::Host;
use crate::club::Room;
use crate::library::{Ledger, Library};
use crate::words::UserError;

/// Two servers on one library would each run the same clocks.
const LOCK_FILE: &str = "rooms.lock";
/// Every room waits while one write does.
const PATIENCE: Duration = Duration::from_secs(3);
/// To close the library costs a wait for the disk, so it stays open between moves.
const RESTS_BEFORE_CLOSING: u32 = 30;

pub(super) struct Keeper {
    host: Arc<Host>,
    /// Held while this server has rooms.
    lock: Option<File>,
    library: Option<Library>,
    rests: u32,
    has_failed: bool,
}

impl Keeper {
    pub(super) fn new(host: Arc<Host>) -> Self {
        Self { host, lock: None, library: None, rests: 0, has_failed: false }
    }

    /// Whether the latest write failed, so that no move could be taken now.
    pub(super) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Makes no file unless there are such rooms.
    pub(super) fn stored_rooms(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Room>> {
        let rooms = self.host.library()?.rooms(&is_wanted)?;
        if rooms.is_empty() || self.lock.is_some() {
            return Ok(rooms);
        }
        self.take_lock()?;
        // Its last holder may have changed them since.
        self.host.library()?.rooms(is_wanted)
    }

    pub(super) fn write(&mut self, work: impl FnOnce(&Ledger) -> Result<()>) -> Result<()> {
        self.write_as(false, work)
    }

    pub(super) fn write_to_disk(&mut self, work: impl FnOnce(&Ledger) -> Result<()>) -> Result<()> {
        self.write_as(true, work)
    }

    /// Gives up what has not been needed for some time. It is called about once a second.
    pub(super) fn rest(&mut self, has_rooms: bool) {
        self.rests = self.rests.saturating_add(1);
        if self.rests > RESTS_BEFORE_CLOSING || !has_rooms {
            self.close_library();
        }
        if !has_rooms {
            (self.lock, self.has_failed) = (None, false);
        }
    }

    pub(super) fn close_library(&mut self) {
        self.library = None;
    }

    fn write_as(
        &mut self,
        waits_for_disk: bool,
        work: impl FnOnce(&Ledger) -> Result<()>,
    ) -> Result<()> {
        (self.rests, self.has_failed) = (0, true);
        let library = self.library.take().map_or_else(|| self.host.lasting_library(), Ok)?;
        self.take_lock()?;
        library.set_pace(PATIENCE, waits_for_disk)?;
        // After a failure the library is opened anew, since it may have been mended meanwhile.
        library.write_club(work)?;
        (self.library, self.has_failed) = (Some(library), false);
        Ok(())
    }

    fn take_lock(&mut self) -> Result<()> {
        if self.lock.is_none() {
            let path = self.host.folder()?.join(LOCK_FILE);
            let unwritable = |error| UserError::cannot_write(&path, &error);
            let file = File::options().create(true).truncate(false).write(true).open(&path);
            let file = file.map_err(unwritable)?;
            file.try_lock().map_err(|error| match error {
                TryLockError::WouldBlock => failure!("club-elsewhere"),
                TryLockError::Error(error) => unwritable(error),
            })?;
            self.lock = Some(file);
        }
        Ok(())
    }
}
