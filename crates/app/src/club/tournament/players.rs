//! Entries, withdrawals, and the players' phones.

use super::{Player, System, Tournament};
use crate::club::limits::{MAX_PLAYERS, MAX_ROUND_ROBIN_PLAYERS};
use crate::club::{Name, Result, Secret};

impl Tournament {
    pub(super) fn max_players(&self) -> usize {
        match self.system {
            System::Swiss => MAX_PLAYERS,
            System::RoundRobin => MAX_ROUND_ROBIN_PLAYERS,
        }
    }

    /// Those who are to be paired.
    pub(super) fn active(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&player| !self.players[player].withdrawn).collect()
    }

    pub fn find(&self, name: &str) -> Result<usize> {
        let name = Name::of_player(name)?;
        self.place_of(&name).ok_or_else(|| wrong_input!("club-no-player", name = name))
    }

    fn place_of(&self, name: &Name) -> Option<usize> {
        self.players.iter().position(|player| player.name.is_like(name))
    }

    pub fn holder(&self, secret: &str) -> Result<usize> {
        let holds = |player: &Player| player.secret.as_ref().is_some_and(|own| own.is(secret));
        self.players.iter().position(holds).ok_or_else(|| wrong_input!("club-not-your-seat"))
    }

    /// Adds players at the end of the list. A late entry starts with no points.
    pub fn enter(&mut self, names: impl IntoIterator<Item = Name>) -> Result<()> {
        for name in names {
            self.check_free(&name, None)?;
            if self.players.len() == self.max_players() {
                return Err(wrong_input!("club-too-many-players", limit = self.max_players()));
            }
            self.players.push(Player { name, withdrawn: false, secret: None });
        }
        self.reschedule()
    }

    /// Gives a player's phone the name that it asks for, which is new or not yet anyone's. To ask
    /// again with the same secret is no error.
    pub fn join(&mut self, invitation: &str, name: Name, secret: Secret) -> Result<usize> {
        if let Ok(player) = self.holder(secret.as_str()) {
            return Ok(player);
        } else if invitation != self.invitation {
            return Err(wrong_input!("club-not-invited"));
        }
        let player = match self.place_of(&name) {
            Some(player) if self.players[player].secret.is_some() => {
                return Err(wrong_input!("club-name-claimed", name = name));
            }
            Some(player) => player,
            None if !self.settings.open_entry || self.is_finished() => {
                return Err(wrong_input!("club-entry-closed", name = name));
            }
            None => self.enter([name]).map(|()| self.players.len() - 1)?,
        };
        self.players[player].secret = Some(secret);
        Ok(player)
    }

    /// With `None`, any phone that is invited may ask for the name again.
    pub fn set_secret(&mut self, player: usize, secret: Option<Secret>) {
        self.players[player].secret = secret;
    }

    pub fn rename(&mut self, player: usize, name: Name) -> Result<()> {
        self.check_free(&name, Some(player))?;
        self.players[player].name = name;
        Ok(())
    }

    /// From the next round on. In a round robin, the games that they miss are forfeited.
    pub fn set_withdrawn(&mut self, player: usize, withdrawn: bool) -> Result<()> {
        self.players[player].withdrawn = withdrawn;
        self.reschedule()
    }

    /// Strikes out a player, until the first round is paired.
    pub fn remove(&mut self, player: usize) -> Result<()> {
        if !self.rounds.is_empty() {
            return Err(wrong_input!("club-withdraw-instead"));
        }
        self.players.remove(player);
        Ok(())
    }

    fn check_free(&self, name: &Name, own: Option<usize>) -> Result<()> {
        match self.place_of(name) {
            Some(other) if Some(other) != own => Err(wrong_input!("club-name-twice", name = name)),
            _ => Ok(()),
        }
    }
}
