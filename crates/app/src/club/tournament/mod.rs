//! A Swiss or a round robin: its players, rounds and results.

mod colours;
mod field;
mod players;
mod result;
mod round_robin;
mod rounds;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
pub mod view;

use kumalak_core::Side;
use serde::{Deserialize, Serialize};

use self::field::Pair;
pub use self::result::BoardResult;
pub use self::standings::{Standing, TieBreak};
use super::limits::MAX_SWISS_ROUNDS;
use super::{Name, Result, Secret, Terms, short_code};

/// The library holds it as JSON. A refused step may leave it half changed, so it is then dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    /// Its number in the library, which a restore may change.
    #[serde(skip)]
    pub id: i64,
    /// Counts the changes.
    #[serde(skip)]
    pub revision: i64,
    /// Tells it from every other, in any library.
    pub uid: String,
    pub(super) date: String,
    pub(super) system: System,
    pub terms: Terms,
    pub(super) settings: Settings,
    /// The digits that let a player join.
    invitation: String,
    pub(super) players: Vec<Player>,
    pub(super) rounds: Vec<Round>,
    /// The rounds that a round robin has yet to play, once it has begun.
    schedule: Vec<Vec<Pair>>,
    boards_made: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum System {
    Swiss,
    RoundRobin,
}

/// What the games are played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    Wood,
    Phones,
    /// Each pair chooses.
    Both,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Settings {
    pub name: Name,
    /// Of a Swiss. A round robin has as many as its players need.
    rounds: usize,
    pub tie_breaks: Vec<TieBreak>,
    venue: Venue,
    /// Whether those who are not on the list may add themselves.
    open_entry: bool,
    /// Whether it was ended before its last round.
    stopped: bool,
}

/// Changes to the settings. What is left out stays.
#[derive(Default, Deserialize)]
pub struct Changes {
    pub name: Option<String>,
    pub rounds: Option<usize>,
    pub tie_breaks: Option<Vec<TieBreak>>,
    pub venue: Option<Venue>,
    pub open_entry: Option<bool>,
    pub stopped: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Player {
    pub name: Name,
    pub withdrawn: bool,
    /// Held by the player's phone, once it has joined. It is their seat in every game.
    secret: Option<Secret>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Round {
    pub boards: Vec<Board>,
    /// Those with no board: at most one, unless a round robin has had a late entry.
    pub resting: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Board {
    /// Not used again, even if the round is taken back.
    serial: u32,
    players: Pair,
    pub result: BoardResult,
    /// Where it is being played now, if that is on phones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    room: Option<String>,
}

impl Board {
    pub fn player(&self, side: Side) -> usize {
        if side == Side::White { self.players.0 } else { self.players.1 }
    }

    pub fn side_of(&self, player: usize) -> Option<Side> {
        [Side::White, Side::Black].into_iter().find(|&side| self.player(side) == player)
    }
}

impl Tournament {
    /// With no players yet.
    pub fn new(system: System, terms: Terms, date: String, changes: Changes) -> Result<Self> {
        use TieBreak::*;
        let tie_breaks = match system {
            System::Swiss => vec![Buchholz, SonnebornBerger, MutualGame],
            System::RoundRobin => vec![MutualGame, SonnebornBerger],
        };
        let name = Name::of_tournament(changes.name.as_deref().unwrap_or_default())?;
        let (venue, open_entry, stopped) = (Venue::Both, true, false);
        let settings = Settings { name, rounds: 0, tie_breaks, venue, open_entry, stopped };
        let (uid, invitation) = (Secret::new().as_str()[..12].into(), short_code());
        let (id, revision, players, rounds, schedule, boards_made) = Default::default();
        #[rustfmt::skip]
        let mut tournament = Self {
            id, revision, uid, date, system, terms, settings, invitation, players, rounds, schedule,
            boards_made,
        };
        tournament.change(changes).map(|()| tournament)
    }

    /// Whether what was read from a file is safe to work with.
    pub fn is_sound(&self) -> bool {
        let boards = self.rounds.iter().flat_map(|round| &round.boards).map(|board| board.players);
        let paired = boards.chain(self.schedule.iter().flatten().copied()).flat_map(<[_; 2]>::from);
        let resting = self.rounds.iter().flat_map(|round| round.resting.iter().copied());
        paired.chain(resting).all(|player| player < self.players.len())
            && self.players.len() <= self.max_players()
            && self.check_rounds().is_ok()
    }

    pub fn change(&mut self, changes: Changes) -> Result<()> {
        let settings = &mut self.settings;
        if let Some(name) = changes.name {
            settings.name = Name::of_tournament(&name)?;
        }
        if let Some(chosen) = changes.tie_breaks {
            settings.tie_breaks.clear();
            for tie_break in chosen {
                if !settings.tie_breaks.contains(&tie_break) {
                    settings.tie_breaks.push(tie_break);
                }
            }
        }
        settings.rounds = changes.rounds.unwrap_or(settings.rounds);
        settings.venue = changes.venue.unwrap_or(settings.venue);
        settings.open_entry = changes.open_entry.unwrap_or(settings.open_entry);
        settings.stopped = changes.stopped.unwrap_or(settings.stopped);
        self.check_rounds()
    }

    fn check_rounds(&self) -> Result<()> {
        let least = self.rounds.len().max(1);
        match self.system {
            System::Swiss if !(least..=MAX_SWISS_ROUNDS).contains(&self.settings.rounds) => {
                Err(wrong_input!("club-bad-rounds", least = least, limit = MAX_SWISS_ROUNDS))
            }
            _ => Ok(()),
        }
    }

    /// How many rounds it is to have.
    pub fn length(&self) -> usize {
        match self.system {
            _ if self.settings.stopped => self.rounds.len(),
            System::Swiss => self.settings.rounds,
            System::RoundRobin if self.rounds.is_empty() => {
                self.active().len().next_multiple_of(2).max(2) - 1
            }
            System::RoundRobin => self.rounds.len() + self.schedule.len(),
        }
    }

    pub fn is_finished(&self) -> bool {
        let mut boards = self.rounds.iter().flat_map(|round| &round.boards);
        self.settings.stopped
            || (self.rounds.len() == self.length() && !boards.any(|board| board.result.is_open()))
    }
}
