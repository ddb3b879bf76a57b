use std::sync::Arc;

use kumalak_core::Ending;
use kumalak_togyz::record::Transcript;
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::erased::AnyRules;
use super::{AnyGame, AnyRecord, Description, EditedBoard, Family, GAMES, Misfit};
use crate::words::UserError;

/// A game with its parsed move rule and its ending. It serialises as `game`, `rule` and `ending`.
#[derive(Clone, Debug)]
pub struct Rules {
    game: &'static Description,
    pub(super) typed: Arc<dyn AnyRules>,
    rule: Option<Arc<str>>,
    ending: Option<Ending>,
}

impl Rules {
    /// Checks the names, and fills in the game's defaults.
    pub fn new(game: &str, rule: Option<&str>, ending: Option<Ending>) -> Result<Self, UserError> {
        Self::of(Description::find(game)?, rule, ending)
    }

    pub fn of(
        game: &'static Description,
        rule: Option<&str>,
        ending: Option<Ending>,
    ) -> Result<Self, UserError> {
        if ending.is_some() && game.ending.is_none() {
            return Err(wrong_input!("game-has-no-ending", game = game.title()));
        }
        let (rule, ending) =
            (rule.map(str::trim).filter(|rule| !rule.is_empty()), ending.or(game.ending));
        let typed = (game.rule_set)(rule, ending.unwrap_or(Ending::Normal))?;
        Ok(Self { game, rule: typed.rule_name().map(Arc::from), typed, ending })
    }

    /// Every game under every ending and every rule that it offers.
    pub fn all() -> impl Iterator<Item = Self> {
        GAMES.iter().flat_map(|&game| {
            let rules = (0..game.rules.len().max(1)).map(|index| game.rules.get(index).copied());
            let endings = match game.ending {
                Some(_) => vec![Some(Ending::Normal), Some(Ending::Misere)],
                None => vec![None],
            };
            let parse = move |rule, ending| Self::of(game, rule, ending).expect("it is offered");
            endings
                .into_iter()
                .flat_map(move |ending| rules.clone().map(move |rule| parse(rule, ending)))
        })
    }

    pub fn game(&self) -> &'static Description {
        self.game
    }

    /// Fails unless the game ends in a count of stones.
    pub fn check_has_stones(&self) -> Result<(), UserError> {
        match self.game().family {
            Family::Sowing => Ok(()),
            _ => Err(wrong_input!("no-stones-to-count", game = self.game().title())),
        }
    }

    /// Fails unless positions have nim-values.
    pub fn check_has_nim_values(&self) -> Result<(), UserError> {
        match self.ending {
            Some(Ending::Normal) => Ok(()),
            Some(Ending::Misere) => Err(wrong_input!("nim-value-in-misere")),
            None => Err(wrong_input!("no-nim-values", game = self.game.title())),
        }
    }

    /// None in a game that has only one move rule.
    pub fn rule(&self) -> Option<&str> {
        self.rule.as_deref()
    }

    /// The move rule, unless it is the game's default.
    pub fn unusual_rule(&self) -> Option<&str> {
        self.rule().filter(|rule| Some(rule) != self.game.rules.first())
    }

    /// None in a game that has no choice of ending.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// A game from `position`, or from the usual start.
    pub fn start(&self, position: Option<&str>) -> Result<AnyGame, UserError> {
        Ok(AnyGame::new(self.clone(), self.typed.begin(position)?))
    }

    /// A board from the editor, in the game's notation. It may still be no position.
    pub fn write_board(&self, board: &EditedBoard) -> Result<String, UserError> {
        self.typed.write_board(board).ok_or_else(|| wrong_input!("board-misshapen"))
    }

    /// Replays a written game.
    pub(crate) fn check(&self, transcript: &Transcript) -> Result<Box<dyn AnyRecord>, Misfit> {
        self.typed.check(transcript)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.game.name, self.rule(), self.ending) == (other.game.name, other.rule(), other.ending)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Rules", 3)?;
        fields.serialize_field("game", self.game.name)?;
        fields.serialize_field("rule", &self.rule())?;
        fields.serialize_field("ending", &self.ending)?;
        fields.end()
    }
}
