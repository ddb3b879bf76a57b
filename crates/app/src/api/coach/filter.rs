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
    /// Several, with commas between them.
    ids: Option<String>,
    player: Option<String>,
    /// In place of `player`: a whole name, or else a part of any.
    name: Option<String>,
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
        let number = |id: &str| id.parse().or(Err(wrong_input!("library-no-game", id = id)));
        let listed = self.ids.iter().flat_map(|ids| ids.split(',')).map(number);
        Ok(Filter {
            position: self.position.is_some().then(|| self.position()).transpose()?,
            game: self.game.as_deref().map(Description::find).transpose()?,
            from: self.from.as_deref().map(str::parse).transpose()?,
            to: self.to.as_deref().map(str::parse).transpose()?,
            ids: self.id.map(Ok).into_iter().chain(listed).collect::<Result<_, _>>()?,
            part_of_name: self.player.is_none(),
            player: self.player.or(self.name),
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
