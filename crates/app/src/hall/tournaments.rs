//! Where rooms and tournaments meet. A board gets a room when one of its players sits down.

use kumalak_core::Side;

use super::{Hall, Result};
use crate::api::Caller;
use crate::club::tournament::Tournament;
use crate::club::{Fixture, Room, Secret, Stage};
use crate::library::Ledger;

impl Hall {
    /// Seats a player at their board, and gives the room's code, their side and their secret.
    pub(crate) fn sit(
        &self,
        tournament: i64,
        secret: &str,
        caller: Caller,
    ) -> Result<(String, Side, Secret)> {
        let mut state = self.open()?;
        let tournament = state.host.library()?.tournament(tournament)?;
        let player = tournament.holder(secret)?;
        let (fixture, side) = tournament.fixture_of(player)?;
        if state.rooms.is_empty() {
            state.take_stored()?;
        }
        let is_boards = |room: &&Room| {
            let place = |it: &Fixture| (it.tournament, it.pairing.clone());
            room.stage() != Stage::Over && room.fixture().map(place) == Some(place(&fixture))
        };
        let mut room = match state.rooms.iter().map(|kept| &kept.room).find(is_boards) {
            Some(room) => room.clone(),
            None => {
                let (terms, date) = (tournament.terms.clone(), state.host.today());
                Room::for_fixture(state.free_code(), terms, date, fixture.clone())?
            }
        };
        let secret = Secret::given_or_new(Some(secret.into()))?;
        room.sit(side, tournament.name_of(player).clone(), secret.clone());
        if caller == Caller::Guest {
            room.note_guest();
        }
        let code = room.code().to_owned();
        state.commit(room, |ledger| {
            change_if_there(ledger, &fixture, |it| it.room_opened(&fixture.pairing, &code))
        })?;
        Ok((code, side, secret))
    }

    /// Ends the games that a tournament no longer waits for: those that the owner has decided, those
    /// that were taken back, and those that have not begun and whose player is due elsewhere.
    pub(crate) fn heed(&self, id: i64) -> Result<()> {
        let mut state = self.open()?;
        let running = state.rooms.iter().enumerate().filter_map(|(index, kept)| {
            let fixture = kept.room.fixture().filter(|fixture| fixture.tournament == id)?;
            (kept.room.stage() != Stage::Over).then(|| (index, fixture.pairing.clone()))
        });
        let running = Vec::from_iter(running);
        if running.is_empty() {
            return Ok(());
        }
        let tournament = match state.host.library()?.tournament(id) {
            Err(error) if error.code() == "club-no-tournament" => None,
            found => Some(found?),
        };
        for (index, pairing) in running {
            let found =
                tournament.as_ref().and_then(|it| Some((it, it.look_up(&pairing, Side::White)?.1)));
            state.change(index, |room| match found {
                Some((_, result)) if !result.is_open() => room.decide(result.for_record()),
                Some((it, _))
                    if room.is_full() || it.is_due(&pairing, |side| room.is_taken(side)) =>
                {
                    room.revoke(|secret| it.holder(secret).is_ok());
                }
                _ => room.close(),
            })?;
        }
        Ok(())
    }
}

/// Tells a tournament that one of its rooms has ended.
pub(super) fn report(ledger: &Ledger, room: &Room) -> Result<()> {
    let Some(fixture) = room.fixture() else { return Ok(()) };
    change_if_there(ledger, fixture, |it| it.room_ended(&fixture.pairing, room.result()))
}

/// Makes a seat's new secret the player's for the whole tournament.
pub(super) fn pass_seat(
    ledger: &Ledger,
    fixture: Option<Fixture>,
    side: Side,
    secret: &Secret,
) -> Result<()> {
    let Some(fixture) = fixture else { return Ok(()) };
    change_if_there(ledger, &fixture, |tournament| {
        if let Some((player, _)) = tournament.look_up(&fixture.pairing, side) {
            tournament.set_secret(player, Some(secret.clone()));
        }
    })
}

/// A game can end even if its tournament has been removed or damaged.
fn change_if_there(
    ledger: &Ledger,
    fixture: &Fixture,
    change: impl FnOnce(&mut Tournament),
) -> Result<()> {
    let changed = ledger.change_tournament(fixture.tournament, |tournament| {
        change(tournament);
        Ok(())
    });
    match changed {
        Err(error) if !error.code().starts_with("club-") => Err(error),
        _ => Ok(()),
    }
}
