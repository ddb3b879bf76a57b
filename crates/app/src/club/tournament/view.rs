//! A tournament as the API gives it. It holds no player's secret.

use kumalak_core::Side;
use serde::Serialize;

use super::rounds::Place;
use super::{BoardResult, Standing, System, TieBreak, Tournament, Venue};
use crate::club::{Name, Result, TimeControl};
use crate::games::Origin;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TournamentEntry"))]
pub struct Heading {
    id: i64,
    name: Name,
    date: String,
    #[serde(flatten)]
    origin: Origin,
    clock: Option<TimeControl>,
    system: System,
    venue: Venue,
    /// How many it is to have.
    rounds: usize,
    /// How many have been paired.
    round: usize,
    entries: usize,
    finished: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Tournament"))]
pub struct View {
    #[serde(flatten)]
    heading: Heading,
    revision: i64,
    /// The moves that are on every board when the players sit down.
    moves: Vec<String>,
    tie_breaks: Vec<TieBreak>,
    open_entry: bool,
    stopped: bool,
    /// Null for a guest.
    invitation: Option<String>,
    players: Vec<PlayerView>,
    pairings: Vec<RoundView>,
    standings: Vec<StandingView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Entrant"))]
struct PlayerView {
    name: Name,
    withdrawn: bool,
    /// Whether a phone has the name.
    joined: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Round"))]
pub struct RoundView {
    round: usize,
    boards: Vec<BoardView>,
    bye: Option<Name>,
    /// All who have no board. They are several only after a late entry to a round robin.
    resting: Vec<Name>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Pairing"))]
struct BoardView {
    board: usize,
    white: Name,
    black: Name,
    result: BoardResult,
    /// Where it is being played now.
    room: Option<String>,
    /// The value of the tag `Pairing` in its game's record.
    pairing: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Standing"))]
struct StandingView {
    place: usize,
    name: Name,
    points: f64,
    buchholz: f64,
    sonneborn_berger: f64,
    mutual_game: Option<f64>,
    withdrawn: bool,
}

/// What one player's phone shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PlayerCard"))]
pub struct Card {
    tournament: Heading,
    #[serde(flatten)]
    standing: StandingView,
    game: Option<OwnBoard>,
    /// Whether they have no board in the latest round, though they were there for it.
    resting: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnBoard {
    round: usize,
    #[serde(flatten)]
    board: BoardView,
    #[cfg_attr(test, ts(type = "Side"))]
    side: Side,
    /// Whether it can be played on phones now.
    playable: bool,
}

impl Tournament {
    pub fn heading(&self) -> Result<Heading> {
        Ok(Heading {
            id: self.id,
            name: self.settings.name.clone(),
            date: self.date.clone(),
            origin: self.terms.origin()?,
            clock: self.terms.clock,
            system: self.system,
            venue: self.settings.venue,
            rounds: self.length(),
            round: self.rounds.len(),
            entries: self.players.len(),
            finished: self.is_finished(),
        })
    }

    pub fn view(&self, for_owner: bool) -> Result<View> {
        let players = self.players.iter().map(|player| PlayerView {
            name: player.name.clone(),
            withdrawn: player.withdrawn,
            joined: player.secret.is_some(),
        });
        Ok(View {
            heading: self.heading()?,
            revision: self.revision,
            moves: self.terms.opening.clone(),
            tie_breaks: self.settings.tie_breaks.clone(),
            open_entry: self.settings.open_entry,
            stopped: self.settings.stopped,
            invitation: for_owner.then(|| self.invitation.clone()),
            players: players.collect(),
            pairings: (0..self.rounds.len()).map(|index| self.round_view(index)).collect(),
            standings: self.standings().iter().map(|it| self.standing_view(it)).collect(),
        })
    }

    pub fn round_view(&self, index: usize) -> RoundView {
        let round = &self.rounds[index];
        let resting = Vec::from_iter(round.resting.iter().map(|&it| self.name_of(it).clone()));
        RoundView {
            round: index + 1,
            boards: (0..round.boards.len()).map(|board| self.board_view((index, board))).collect(),
            bye: resting.first().cloned(),
            resting,
        }
    }

    pub fn card(&self, player: usize) -> Result<Card> {
        let standing = self.standings().into_iter().find(|standing| standing.player == player);
        let game = self.board_of(player).map(|(place, side)| OwnBoard {
            round: place.0 + 1,
            board: self.board_view(place),
            side,
            playable: self.is_for_phones(place),
        });
        Ok(Card {
            tournament: self.heading()?,
            standing: self.standing_view(&standing.expect("every player has a standing")),
            game,
            resting: self.rounds.last().is_some_and(|round| round.resting.contains(&player)),
        })
    }

    pub fn name_of(&self, player: usize) -> &Name {
        &self.players[player].name
    }

    fn board_view(&self, place: Place) -> BoardView {
        let (fixture, board) = (self.fixture(place), self.board(place));
        let ([white, black], pairing) = (fixture.players, fixture.pairing);
        let (result, room) = (board.result, board.room.clone());
        BoardView { board: fixture.board, white, black, result, room, pairing }
    }

    fn standing_view(&self, standing: &Standing) -> StandingView {
        let Standing { player, place, points, buchholz, sonneborn_berger, mutual_game } = *standing;
        let (name, withdrawn) = (self.name_of(player).clone(), self.players[player].withdrawn);
        StandingView { place, name, points, buchholz, sonneborn_berger, mutual_game, withdrawn }
    }
}
