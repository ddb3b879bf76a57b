use std::any::Any;

use kumalak_core::GameResult;
use kumalak_togyz::Togyz;
use kumalak_togyz::record::{
    ErrorKind, MAX_GAME_BYTES, Record, Tags, Transcript, Variation, Warning,
};
use serde::{Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use super::refusal::on_line;
use super::{Refusal, checking};
use crate::games::{AnyGame, AnyRecord, Family, Rules, WrittenMove, to_variation};
use crate::words::UserError;

/// The tags that say what the moves mean.
const RULE_TAGS: [&str; 5] = ["Variant", "Rule", "Ending", "FEN", "SetUp"];

/// A checked record of any game. It serialises as `convert --to json` writes it.
#[derive(Debug)]
pub struct GameRecord {
    rules: Rules,
    record: Box<dyn AnyRecord>,
    warnings: Vec<UserError>,
}

impl GameRecord {
    pub(super) fn new(rules: Rules, record: Box<dyn AnyRecord>) -> Self {
        let placed = |warning: &Warning| on_line(warning.line, UserError::from_library(warning));
        let warnings = record.warnings().iter().map(placed).collect();
        Self { rules, record, warnings }
    }

    /// The record of `moves`, in any spelling. `result` holds unless the game ends on the board.
    pub fn from_moves(
        rules: &Rules,
        start: Option<&str>,
        moves: impl IntoIterator<Item = impl Into<String>>,
        tags: Tags,
        result: GameResult,
    ) -> Result<Self, Refusal> {
        Self::from_variation(
            rules,
            start,
            &moves.into_iter().map(Into::into).collect(),
            tags,
            result,
        )
    }

    /// As [`from_moves`](Self::from_moves), with comments and variations.
    pub fn from_line(
        rules: &Rules,
        start: Option<&str>,
        line: &[WrittenMove],
        tags: Tags,
        result: GameResult,
    ) -> Result<Self, Refusal> {
        Self::from_variation(rules, start, &to_variation(line), tags, result)
    }

    fn from_variation(
        rules: &Rules,
        start: Option<&str>,
        moves: &Variation<String>,
        mut tags: Tags,
        result: GameResult,
    ) -> Result<Self, Refusal> {
        let game = rules.start(start)?;
        // A take-away game names all its rules, since no other program knows our defaults.
        let is_take_away = rules.game().family == Family::TakeAway;
        let values = [
            Some(rules.game().variant.to_owned()),
            if is_take_away { rules.rule() } else { rules.unusual_rule() }.map(String::from),
            rules.ending().map(|ending| ending.to_string()),
            (is_take_away || !game.has_usual_start()).then(|| game.start()),
            None,
        ];
        for (name, value) in RULE_TAGS.into_iter().zip(values) {
            match value {
                Some(value) => tags.set(name, &value).map_err(tag_error)?,
                None => drop(tags.remove(name)),
            }
        }
        checking::check(Transcript::new(tags, moves, result).map_err(tag_error)?, None)
    }

    /// The record of a game played here.
    pub fn from_game(game: &AnyGame, tags: Tags, result: GameResult) -> Result<Self, Refusal> {
        Self::from_moves(game.rules(), Some(&game.start()), game.played(), tags, result)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn tags(&self) -> &Tags {
        self.record.tags()
    }

    /// The tags that describe the game, without the result and those that give the rules.
    pub fn descriptive_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags().iter().filter(|(name, _)| *name != "Result" && !RULE_TAGS.contains(name))
    }

    /// Adds, replaces or (with `None`) removes a tag. `Result` sets the game's result too.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), UserError> {
        let value = value.map(|value| value.nfc().collect::<String>());
        let value = value.as_deref().map(str::trim);
        if RULE_TAGS.iter().any(|fixed| fixed.eq_ignore_ascii_case(name)) {
            let is_unchanged = self.tags().get(name) == value;
            return is_unchanged.then_some(()).ok_or(wrong_input!("record-fixed-tag", name = name));
        }
        if name.eq_ignore_ascii_case("Result") {
            let text = value.unwrap_or("*");
            let wanted = text.parse().or(Err(wrong_input!("record-bad-result", text = text)))?;
            let actual = self.record.set_result(wanted);
            if actual != wanted && value.is_some() {
                return Err(wrong_input!("record-result-on-board", result = actual));
            }
        }
        let (before, bytes) = (self.tags().get(name).map(String::from), self.pgn().len());
        self.record.set_tag(name, value).map_err(tag_error)?;
        // A game that an earlier version stored past the limit may still be tidied.
        if bytes < MAX_GAME_BYTES && self.pgn().len() >= MAX_GAME_BYTES {
            self.record.set_tag(name, before.as_deref()).map_err(tag_error)?;
            return Err(wrong_input!("record-written-too-large", limit = MAX_GAME_BYTES));
        }
        Ok(())
    }

    pub fn start(&self) -> String {
        self.record.start()
    }

    /// The main line, in full notation.
    pub fn moves(&self) -> Vec<String> {
        self.record.moves()
    }

    /// The main line with its comments and variations.
    pub fn line(&self) -> Vec<WrittenMove> {
        self.record.line()
    }

    /// The main line as a game that can be played on or taken back.
    pub fn game(&self) -> AnyGame {
        let mut game = self.rules.start(Some(&self.start())).expect("a written position reads");
        game.play_all(self.moves()).expect("the moves have been checked");
        game
    }

    /// The position after the main line.
    pub fn position(&self) -> String {
        self.record.position()
    }

    /// The board's result if the game ended there, else the record's.
    pub fn result(&self) -> GameResult {
        self.record.result()
    }

    /// What was doubtful when the game was read.
    pub fn warnings(&self) -> &[UserError] {
        &self.warnings
    }

    pub(super) fn warn(&mut self, warning: UserError) {
        self.warnings.push(warning);
    }

    /// The game as PGN, ending in a line end.
    pub fn pgn(&self) -> String {
        self.record.pgn()
    }

    /// The record with its own types, if it is of Togyzkumalak or Bestemshe.
    pub fn togyz(&self) -> Option<&Record<Togyz>> {
        (&*self.record as &dyn Any).downcast_ref()
    }
}

fn tag_error(error: ErrorKind) -> UserError {
    UserError::from_library(&error)
}

impl Serialize for GameRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            rules: &'a Rules,
            tags: &'a Tags,
            start: String,
            moves: Vec<String>,
            position: String,
            result: GameResult,
        }
        let (start, moves, position) = (self.start(), self.moves(), self.position());
        let (rules, tags, result) = (&self.rules, self.tags(), self.result());
        Fields { rules, tags, start, moves, position, result }.serialize(serializer)
    }
}
