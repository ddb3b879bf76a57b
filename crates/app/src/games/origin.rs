use kumalak_core::Ending;
use serde::Serialize;

use super::{AnyGame, Rules};

/// A game's rules and start, as an answer gives them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Origin {
    game: &'static str,
    rule: Option<String>,
    #[cfg_attr(test, ts(type = "Ending | null"))]
    ending: Option<Ending>,
    /// A preset is spelt as the list of games spells it.
    start: String,
}

impl Origin {
    /// A game that begins where `game` stands.
    pub fn at(game: &AnyGame) -> Self {
        Self::new(game.rules(), game.position())
    }

    pub fn new(rules: &Rules, start: String) -> Self {
        let is_start = |preset| rules.start(Some(preset)).is_ok_and(|game| game.start() == start);
        let preset = rules.game().presets.iter().copied().find(|&preset| is_start(preset));
        let start = preset.map_or(start, str::to_owned);
        Self {
            game: rules.game().name,
            rule: rules.rule().map(str::to_owned),
            ending: rules.ending(),
            start,
        }
    }
}
