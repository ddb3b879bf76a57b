//! What is agreed before a game: its rules, its start and its clock.

use kumalak_core::{Ending, GameResult};
use serde::{Deserialize, Serialize};

use super::limits::MAX_MOVES;
use super::{Result, TimeControl};
use crate::games::{AnyGame, Board, Origin, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    game: String,
    rule: Option<String>,
    ending: Option<Ending>,
    pub(super) start: String,
    /// The moves that are on the board when the players sit down.
    pub(super) opening: Vec<String>,
    pub clock: Option<TimeControl>,
}

impl Terms {
    /// `start` has no moves yet.
    pub fn new(start: &AnyGame, opening: Vec<String>, clock: Option<TimeControl>) -> Result<Self> {
        start.check_start()?;
        if start.board() == Board::TooLarge {
            return Err(wrong_input!("club-board-too-large", limit = Board::MAX_PLACES));
        }
        let rules = start.rules();
        let terms = Self {
            game: rules.game().name.into(),
            rule: rules.rule().map(String::from),
            ending: rules.ending(),
            start: start.start(),
            opening,
            clock: clock.map(TimeControl::checked).transpose()?,
        };
        match terms.after(&terms.opening)?.result() {
            GameResult::Unfinished if terms.opening.len() < MAX_MOVES => Ok(terms),
            _ => Err(wrong_input!("club-nothing-to-play")),
        }
    }

    pub fn rules(&self) -> Result<Rules> {
        Rules::new(&self.game, self.rule.as_deref(), self.ending)
    }

    pub fn origin(&self) -> Result<Origin> {
        Ok(Origin::new(&self.rules()?, self.start.clone()))
    }

    /// The game after `moves` from the start. It may not know its past.
    pub(super) fn after(&self, moves: &[String]) -> Result<AnyGame> {
        let mut game = self.rules()?.start(Some(&self.start))?;
        moves.iter().try_for_each(|mv| game.play_forgetfully(mv).map(drop))?;
        Ok(game)
    }
}
