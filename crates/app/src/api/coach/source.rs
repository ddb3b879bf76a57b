//! The record that a request names.

use kumalak_core::GameResult;
use kumalak_togyz::record::Tags;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::api::call::Call;
use crate::api::error::ApiError;
use crate::api::setup::{Replay, Setup};
use crate::coach::Study;
use crate::games::WrittenMove;
use crate::library::GameId;
use crate::records::{self, GameRecord};
use crate::words::UserError;

/// A game of the library, a game's text, or its moves.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged, expecting = "a record is an `id`, a `pgn`, or a setup with `tags` and `result`")]
pub enum RecordSource {
    Stored { id: GameId },
    Written { pgn: String },
    Played(Box<PlayedGame>),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PlayedGame {
    #[serde(flatten)]
    setup: Setup,
    #[serde(default)]
    #[cfg_attr(test, ts(type = "Tags", optional))]
    tags: Map<String, Value>,
    #[serde(default)]
    #[cfg_attr(test, ts(type = "GameResult", optional))]
    result: GameResult,
    /// The moves with their comments and variations, in place of `moves`.
    line: Option<Vec<WrittenMove>>,
}

impl RecordSource {
    pub(super) fn id(&self) -> Option<GameId> {
        if let Self::Stored { id } = self { Some(*id) } else { None }
    }

    /// The game with its review, if one is stored or was made a short while ago.
    pub(super) fn study(&self, call: &Call) -> Result<Study, ApiError> {
        let study = match self {
            Self::Stored { id } => Study::load(&call.library()?, *id)?,
            _ => Study::new(None, self.open(call)?),
        };
        Ok(study.recall(&*call.host.recent_reviews))
    }

    pub(super) fn open(&self, call: &Call) -> Result<GameRecord, ApiError> {
        match self {
            Self::Stored { id } => Ok(call.library()?.get(*id)?),
            Self::Written { pgn } => Ok(records::from_pgn(pgn)?),
            Self::Played(game) => game.record(),
        }
    }
}

impl PlayedGame {
    fn record(&self) -> Result<GameRecord, ApiError> {
        let mut tags = Tags::default();
        for (name, value) in &self.tags {
            let value =
                value.as_str().ok_or_else(|| ApiError::malformed("a tag's value is a string"))?;
            tags.set(name, value).map_err(|error| UserError::from_library(&error))?;
        }
        let record = match &self.line {
            Some(line) => {
                self.setup.check_size()?;
                let start = self.setup.start.as_deref();
                GameRecord::from_line(&self.setup.rules()?, start, line, tags, self.result)
            }
            None => {
                let Replay { opening, played, .. } = self.setup.replay()?;
                let start = opening.start();
                GameRecord::from_moves(opening.rules(), Some(&start), played, tags, self.result)
            }
        };
        Ok(record?)
    }
}
