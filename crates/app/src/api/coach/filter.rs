//! Which games of the library a query means.

use kumalak_core::{GameResult, Side};
use kumalak_togyz::Togyz;
use serde::Deserialize;

use crate::games::Description;
use crate::library::{Filter, GameId, find_position};
use crate::words::UserError;

#[derive(Deserialize)]
pub struct FilterQuery {
    id: Option<GameId>,
    player: Option<String>,
    side: Option<Side>,
    from: Option<String>,
    to: Option<String>,
    result: Option<GameResult>,
    text: Option<String>,
    game: Option<String>,
    rule: Option<String>,
    position: Option<String>,
}

impl FilterQuery {
    /// The games added last come first.
    pub(super) fn filter(self) -> Result<Filter, UserError> {
        Ok(Filter {
            position: self.position.is_some().then(|| self.position()).transpose()?,
            game: self.game.as_deref().map(Description::find).transpose()?,
            from: self.from.as_deref().map(str::parse).transpose()?,
            to: self.to.as_deref().map(str::parse).transpose()?,
            ids: self.id.into_iter().collect(),
            player: self.player,
            side: self.side,
            result: self.result,
            text: self.text,
            newest_first: true,
        })
    }

    /// The position named, or else the game's usual start.
    pub(super) fn position(&self) -> Result<(Togyz, kumalak_togyz::Position), UserError> {
        find_position(self.game.as_deref(), self.rule.as_deref(), self.position.as_deref(), "")
    }
}
