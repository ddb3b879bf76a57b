use clap::builder::{PossibleValuesParser, TypedValueParser};
use kumalak_app::games::Description;
use kumalak_app::library::{Filter, GameId, Period, find_position};
use kumalak_app::words::UserError;
use kumalak_core::{GameResult, Side};
use kumalak_togyz::{Position, Togyz};

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Choosing games")]
pub struct FilterArgs {
    /// Games of this player: the whole name, in any letter case
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The side that the player had
    #[arg(long, requires = "player", ignore_case = true, alias = "as")]
    #[arg(value_parser = PossibleValuesParser::new(["white", "black"]).try_map(|s| s.parse::<Side>()))]
    side: Option<Side>,
    /// Games of this year, month or day: 2026, 2026-03 or 2026-03-14
    #[arg(long, conflicts_with_all = ["since", "until"])]
    date: Option<String>,
    /// Games from this year, month or day on
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Games up to the end of this year, month or day
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// Games with this result
    #[arg(long, value_parser = PossibleValuesParser::new(["1-0", "0-1", "1/2-1/2", "*"])
        .try_map(|result| result.parse::<GameResult>()))]
    result: Option<GameResult>,
    /// Games with this text in any tag
    #[arg(long, value_name = "TEXT")]
    search: Option<String>,
    /// Games of this kind, such as togyz, bestemshe or nim
    #[arg(long)]
    game: Option<String>,
    /// Games that reach this position
    #[arg(long, value_name = "FEN")]
    pub(super) position: Option<String>,
    /// Games that reach the position after these moves, in any order of moves
    #[arg(long, value_name = "\"M1 M2\"")]
    moves: Option<String>,
    /// The rule of that position: standard or no-tuzdyk
    #[arg(long, value_name = "R")]
    rule: Option<String>,
    /// The games with these numbers
    #[arg(long = "id", value_name = "ID,...", value_delimiter = ',')]
    ids: Vec<GameId>,
}

impl FilterArgs {
    pub fn filter(&self) -> Result<Filter, UserError> {
        let period = |bound: &Option<String>| {
            bound.as_ref().or(self.date.as_ref()).map(|date| date.parse::<Period>()).transpose()
        };
        let names_position = self.position.is_some() || self.moves.is_some() || self.rule.is_some();
        Ok(Filter {
            player: self.player.clone(),
            part_of_name: false,
            side: self.side,
            from: period(&self.since)?,
            to: period(&self.until)?,
            result: self.result,
            position: names_position.then(|| self.position()).transpose()?,
            game: self.game.as_deref().map(Description::find).transpose()?,
            text: self.search.clone(),
            ids: self.ids.clone(),
            newest_first: false,
        })
    }

    /// The position that the flags name, or else the start.
    pub(super) fn position(&self) -> Result<(Togyz, Position), UserError> {
        let moves = self.moves.as_deref().unwrap_or_default();
        find_position(self.game.as_deref(), self.rule.as_deref(), self.position.as_deref(), moves)
    }
}
