//! Pairing rounds, and their results.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use kumalak_core::{GameResult, Side};

use super::field::{Field, Pair};
use super::swiss::Swiss;
use super::{Board, BoardResult, Round, System, Tournament, Venue, round_robin};
use crate::club::{Fixture, Result};

/// A round and a board in it, both from 0.
pub type Place = (usize, usize);

impl Tournament {
    pub fn rounds_paired(&self) -> usize {
        self.rounds.len()
    }

    /// Pairs the next round. A round robin may `postpone` the games that have no result yet.
    pub fn pair(&mut self, postpone: bool) -> Result<()> {
        let (paired, active) = (self.rounds.len(), self.active());
        if paired >= self.length() {
            return Err(wrong_input!("club-no-more-rounds"));
        }
        if !(postpone && self.system == System::RoundRobin) {
            self.check_results_are_in()?;
        }
        if active.len() < 2 {
            return Err(wrong_input!("club-too-few-players"));
        }
        let pairs = match self.system {
            System::Swiss => self.swiss_round(&active)?,
            System::RoundRobin if paired == 0 => {
                self.schedule = round_robin::table(&active);
                self.schedule.remove(0)
            }
            System::RoundRobin => self.schedule.remove(0),
        };
        let boards = pairs.into_iter().filter(|(white, black)| white != black);
        let boards = Vec::from_iter(boards.map(|pair| self.new_board(pair)));
        let busy = BTreeSet::from_iter(boards.iter().flat_map(|it| <[_; 2]>::from(it.players)));
        let resting = active.into_iter().filter(|player| !busy.contains(player)).collect();
        self.rounds.push(Round { boards, resting });
        // From now on a newcomer changes the pairings, so that is for the owner to allow.
        self.settings.open_entry &= paired > 0;
        Ok(())
    }

    /// Takes back a round, if it is the latest and no game of it has been played.
    pub fn unpair(&mut self, round: usize) -> Result<()> {
        let index = self.round_index(round)?;
        let is_played = |board: &Board| !board.result.is_open() && !board.result.is_forfeit();
        if round < self.rounds.len() || self.rounds[index].boards.iter().any(is_played) {
            return Err(wrong_input!("club-round-has-results"));
        }
        let round = self.rounds.remove(index);
        match self.system {
            System::RoundRobin if !self.rounds.is_empty() => {
                self.schedule.insert(0, round.boards.iter().map(|board| board.players).collect());
            }
            _ => self.schedule.clear(),
        }
        Ok(())
    }

    /// Gives, corrects or clears a result. `round` and `board` count from 1.
    pub fn set_result(&mut self, round: usize, board: usize, result: BoardResult) -> Result<()> {
        let (index, boards) = (self.round_index(round)?, board.checked_sub(1));
        let found = boards.and_then(|board| self.rounds[index].boards.get_mut(board));
        let no_board = || wrong_input!("club-no-board", round = round, board = board);
        found.ok_or_else(no_board)?.result = result;
        Ok(())
    }

    pub fn round_index(&self, round: usize) -> Result<usize> {
        let index = round.checked_sub(1).filter(|&index| index < self.rounds.len());
        index.ok_or_else(|| wrong_input!("club-no-round", round = round))
    }

    /// A player's latest board that has no result, or else their board in the latest round.
    pub(super) fn board_of(&self, player: usize) -> Option<(Place, Side)> {
        let in_round = |(index, round): (usize, &Round)| {
            let side = |(board, it): (usize, &Board)| Some(((index, board), it.side_of(player)?));
            round.boards.iter().enumerate().find_map(side)
        };
        let own = Vec::from_iter(self.rounds.iter().enumerate().rev().filter_map(in_round));
        let open = own.iter().find(|(place, _)| self.board(*place).result.is_open());
        open.or(own.first().filter(|((round, _), _)| round + 1 == self.rounds.len())).copied()
    }

    /// The game that a player is to play on a phone now, and their side in it.
    pub fn fixture_of(&self, player: usize) -> Result<(Fixture, Side)> {
        let is_due = |&(place, _): &(Place, Side)| self.is_for_phones(place);
        let found = self.board_of(player).filter(is_due);
        let (place, side) = found.ok_or_else(|| wrong_input!("club-no-game-due"))?;
        Ok((self.fixture(place), side))
    }

    pub(super) fn is_for_phones(&self, place: Place) -> bool {
        let board = self.board(place);
        let is_allowed = self.settings.venue != Venue::Wood && !self.settings.stopped;
        board.result.is_open() && (is_allowed || board.room.is_some())
    }

    /// Whether the board that `pairing` names is still the next game of those who `wait` at it.
    pub fn is_due(&self, pairing: &str, wait: impl Fn(Side) -> bool) -> bool {
        let Some(place) = self.place_named(pairing).filter(|_| !self.settings.stopped) else {
            return false;
        };
        let is_next = |side| self.board_of(self.board(place).player(side)) == Some((place, side));
        [Side::White, Side::Black].into_iter().all(|side| !wait(side) || is_next(side))
    }

    /// Who has `side` on the board that `pairing` names, and its result. `None` if it was taken back.
    pub fn look_up(&self, pairing: &str, side: Side) -> Option<(usize, BoardResult)> {
        self.place_named(pairing)
            .map(|place| self.board(place))
            .map(|it| (it.player(side), it.result))
    }

    /// Notes the room in which a board is being played.
    pub fn room_opened(&mut self, pairing: &str, code: &str) {
        if let Some((round, board)) = self.place_named(pairing) {
            self.rounds[round].boards[board].room = Some(code.into());
        }
    }

    /// Takes a room's result, unless the owner has given one.
    pub fn room_ended(&mut self, pairing: &str, result: GameResult) {
        if let Some((round, board)) = self.place_named(pairing) {
            let board = &mut self.rounds[round].boards[board];
            board.room = None;
            if board.result.is_open() {
                board.result = result.into();
            }
        }
    }

    pub(in crate::club) fn places(&self) -> impl Iterator<Item = Place> {
        let rounds = self.rounds.iter().enumerate();
        rounds.flat_map(|(index, round)| (0..round.boards.len()).map(move |board| (index, board)))
    }

    pub(in crate::club) fn board(&self, (round, board): Place) -> &Board {
        &self.rounds[round].boards[board]
    }

    pub(in crate::club) fn fixture(&self, place: Place) -> Fixture {
        let board = self.board(place);
        Fixture {
            tournament: self.id,
            event: self.settings.name.clone(),
            round: place.0 + 1,
            board: place.1 + 1,
            pairing: format!("{}-{}", self.uid, board.serial),
            players: <[_; 2]>::from(board.players).map(|it| self.players[it].name.clone()),
        }
    }

    fn place_named(&self, pairing: &str) -> Option<Place> {
        let serial: u32 = pairing.strip_prefix(&self.uid)?.strip_prefix('-')?.parse().ok()?;
        self.places().find(|&place| self.board(place).serial == serial)
    }

    /// Finds rounds for those who have entered a round robin that has begun.
    pub(super) fn reschedule(&mut self) -> Result<()> {
        if self.system == System::Swiss || self.rounds.is_empty() {
            return Ok(());
        }
        let played = self.places().map(|place| self.board(place).players);
        let pairs = played.chain(self.schedule.iter().flatten().copied());
        let mut players = BTreeSet::from_iter(pairs.flat_map(<[_; 2]>::from));
        let scheduled = players.len();
        players.extend(self.active());
        if players.len() > scheduled {
            let rounds = round_robin::remainder(&self.field(), &Vec::from_iter(players));
            self.schedule = rounds.ok_or_else(|| wrong_input!("club-too-late-to-enter"))?;
        }
        Ok(())
    }

    fn field(&self) -> Field {
        let mut field = Field::new(self.players.len());
        for round in &self.rounds {
            field.play(round.boards.iter().map(|board| board.players));
            field.play(round.resting.iter().map(|&player| (player, player)));
        }
        field
    }

    fn swiss_round(&self, active: &[usize]) -> Result<Vec<Pair>> {
        let (half_points, round) = (self.half_points(), self.rounds.len() + 1);
        let mut ranking = Vec::from_iter(active.iter().map(|&it| (it, half_points[it])));
        ranking.sort_by_key(|&(_, half_points)| Reverse(half_points));
        let swiss = Swiss { field: &self.field(), ranking, rounds_left: self.length() - round };
        swiss.pair().ok_or_else(|| wrong_input!("club-no-legal-pairing", round = round))
    }

    fn check_results_are_in(&self) -> Result<()> {
        let from = if self.system == System::Swiss { 0 } else { self.rounds.len().max(1) - 1 };
        match self.places().find(|&it| it.0 >= from && self.board(it).result.is_open()) {
            Some((round, board)) => {
                Err(wrong_input!("club-results-missing", round = round + 1, board = board + 1))
            }
            None => Ok(()),
        }
    }

    fn new_board(&mut self, players: Pair) -> Board {
        let result = match <[_; 2]>::from(players).map(|player| self.players[player].withdrawn) {
            [false, false] => BoardResult::Open,
            [false, true] => BoardResult::BlackForfeits,
            [true, false] => BoardResult::WhiteForfeits,
            [true, true] => BoardResult::BothForfeit,
        };
        self.boards_made = self.boards_made.saturating_add(1);
        Board { serial: self.boards_made, players, result, room: None }
    }
}
