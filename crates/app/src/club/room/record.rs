//! A room's game as the library keeps it.

use kumalak_core::Side;
use kumalak_togyz::record::Tags;

use super::{End, Fixture, Room};
use crate::club::Result;
use crate::games::WrittenMove;
use crate::records::GameRecord;
use crate::words::UserError;

impl Fixture {
    /// The tag by which a tournament finds its games in the library.
    pub const TAG: &str = "Pairing";

    pub fn tags(&self) -> [(&'static str, String); 6] {
        let [white, black] = self.players.each_ref().map(ToString::to_string);
        [
            ("Event", self.event.to_string()),
            ("Round", self.round.to_string()),
            ("Board", self.board.to_string()),
            ("White", white),
            ("Black", black),
            (Self::TAG, self.pairing.clone()),
        ]
    }
}

impl Room {
    /// The record of a game that has ended, unless there is nothing to tell of it.
    pub fn record(&self) -> Result<Option<GameRecord>> {
        let stored = &self.stored;
        let termination = match stored.ended {
            None => return Ok(None),
            Some((_, End::Closed | End::Decision)) if !self.has_begun() => return Ok(None),
            Some((_, End::Closed)) => "abandoned",
            Some((_, End::Time)) => "time forfeit",
            Some((_, End::Decision | End::Length)) => "adjudication",
            Some(_) => "normal",
        };
        let name = |side| self.name(side).map(ToString::to_string);
        let own = [
            ("White", name(Side::White)),
            ("Black", name(Side::Black)),
            ("Date", Some(stored.date.clone())),
            ("TimeControl", stored.terms.clock.map(|control| control.tag())),
            ("Termination", Some(termination.into())),
            // Or else two short games of one pair could be taken for duplicates.
            ("Room", Some(stored.code.clone())),
        ];
        let own = own.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let mut tags = Tags::default();
        for (name, value) in self.fixture().into_iter().flat_map(Fixture::tags).chain(own) {
            tags.set(name, &value).map_err(|error| UserError::from_library(&error))?;
        }

        let written = |(index, text): (usize, &String)| {
            let time = index.checked_sub(stored.terms.opening.len());
            let clock_ms = time.and_then(|time| (*stored.times_ms.get(time)?).try_into().ok());
            WrittenMove { text: text.clone(), clock_ms, ..WrittenMove::default() }
        };
        let line = Vec::from_iter(stored.moves.iter().enumerate().map(written));
        let (rules, start) = (self.game.rules(), Some(&*stored.terms.start));
        Ok(Some(GameRecord::from_line(rules, start, &line, tags, self.result())?))
    }
}
