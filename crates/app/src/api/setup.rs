//! The game that a request names.

use kumalak_core::Ending;
use serde::Deserialize;

use super::error::ApiError;
use super::limits::{MAX_MOVES, MAX_POSITION_BYTES};
use crate::games::{AnyGame, Rules};

/// A game's rules, start and moves. Whatever is left out is the usual.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct Setup {
    pub game: String,
    pub rule: Option<String>,
    #[cfg_attr(test, ts(type = "Ending | null", optional))]
    pub ending: Option<Ending>,
    pub start: Option<String>,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub moves: Vec<String>,
}

impl Setup {
    pub(super) fn rules(&self) -> Result<Rules, ApiError> {
        Ok(Rules::new(&self.game, self.rule.as_deref(), self.ending)?)
    }

    pub(super) fn check_size(&self) -> Result<(), ApiError> {
        if self.start.as_ref().is_some_and(|start| start.len() > MAX_POSITION_BYTES) {
            return Err(wrong_input!("start-too-long", limit = MAX_POSITION_BYTES).into());
        }
        if self.moves.len() > MAX_MOVES {
            return Err(wrong_input!("game-too-long", limit = MAX_MOVES).into());
        }
        Ok(())
    }

    pub(super) fn replay(&self) -> Result<Replay, ApiError> {
        self.check_size()?;
        let opening = self.rules()?.start(self.start.as_deref())?;
        let (mut reached, mut played) = (opening.clone(), Vec::new());
        let checked = reached.play_all_forgetfully(&self.moves, &mut played);
        checked.map_err(|error| ApiError::from(error).at_ply(played.len()))?;
        Ok(Replay { opening, played, reached })
    }
}

/// A game without the positions in its middle, which on a large board come to hundreds of megabytes.
pub(super) struct Replay {
    /// The game before its first move.
    pub opening: AnyGame,
    /// In full notation.
    pub played: Vec<String>,
    /// The game to draw, search or play on. It may not know its start or its earlier moves.
    pub reached: AnyGame,
}
