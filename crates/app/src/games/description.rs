use std::str::FromStr;
use std::sync::Arc;

use kumalak_core::internal::excerpt;
use kumalak_core::{Ending, Side};
use serde::{Serialize, Serializer};

use super::erased::AnyRules;
use super::{BoardStyle, GAMES, Lesson};
use crate::words::{Message, UserError};

/// A rule set in the game's own type, or why a text names none.
pub(super) type RuleSet = Result<Arc<dyn AnyRules>, UserError>;

/// What a game says of itself before it begins.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Description {
    /// The name in commands, JSON and addresses.
    pub name: &'static str,
    /// The move rules to offer, the default first. A game with only one names none.
    pub rules: &'static [&'static str],
    /// Whether it accepts rules that it does not offer, so that a user may type one.
    pub open_rules: bool,
    /// The default ending, in a game that has a choice of two.
    #[cfg_attr(test, ts(type = "\"normal\" | \"misere\" | null"))]
    pub ending: Option<Ending>,
    /// Starting positions to offer, the usual one first.
    pub presets: &'static [&'static str],
    /// Well-known games among its rules and starts.
    pub named: &'static [NamedGame],
    /// How its single heaps get their nim-values, if a table of those tells all.
    #[serde(rename = "has_values", serialize_with = "is_some")]
    #[cfg_attr(test, ts(type = "boolean"))]
    pub values: Option<HeapValues>,
    pub family: Family,
    /// What White and Black are called.
    pub sides: [SideName; 2],
    /// Whether a position is solved as a rule, so that an estimate is the exception.
    pub exact: bool,
    /// Whether the owner can have a large table built that makes it so.
    pub has_table: bool,
    pub board: BoardStyle,
    /// Moves from the usual start to a position that shows the game well.
    pub showcase: &'static [&'static str],
    /// Whether a position has pluses and no spaces. An address turns the one into the other.
    pub joins_with_plus: bool,
    /// The name in a record's `Variant` tag.
    #[serde(skip)]
    pub variant: &'static str,
    /// Other names that people and records use, in lower case.
    #[serde(skip)]
    pub(super) aliases: &'static [&'static str],
    #[serde(skip)]
    pub lesson: Lesson,
    /// Starts of rising size, from which the drill "find the winning move" draws its positions.
    #[serde(skip)]
    pub(crate) ladder: &'static [&'static str],
    /// Parses a rule, or makes the default one. It may accept more than `rules` lists.
    #[serde(skip)]
    pub(super) rule_set: fn(Option<&str>, Ending) -> RuleSet,
    /// The game's tables in `docs/results.md`, given the most counters that a hard board may have.
    #[serde(skip)]
    pub(crate) results: fn(usize) -> Vec<ResultTable>,
}

/// A rule, a start and an ending that go by one name: `page-named-NAME`.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedGame {
    pub name: &'static str,
    pub rule: &'static str,
    pub start: &'static str,
    #[cfg_attr(test, ts(type = "Ending"))]
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug)]
pub enum HeapValues {
    /// A heap is worth its size.
    Sizes,
    /// As in the octal game with this code.
    OfCode(&'static str),
    /// The move rule is such a code.
    OfRule,
}

fn is_some<S: Serializer>(values: &Option<HeapValues>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(values.is_some())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    /// A mancala: it is written on score sheets, and its openings can be explored.
    Sowing,
    /// Both sides take from the same counters, and the last move decides.
    TakeAway,
}

/// A side in messages: `side-<name>`, and the argument `side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum SideName {
    White,
    Black,
    First,
    Second,
}

/// Starts to solve: a row for each, and a column for each rule and ending.
#[derive(Debug)]
pub struct ResultTable {
    pub title: String,
    /// None stands for the default rule alone.
    pub rules: &'static [&'static str],
    /// Smallest first.
    pub starts: Vec<String>,
    /// The memory of a search that may leave a start unsolved. Without it, each must be solved.
    pub memory: Option<u64>,
}

impl ResultTable {
    pub(super) fn new(
        title: &str,
        rules: &'static [&'static str],
        starts: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        let starts = starts.into_iter().map(|start| start.to_string()).collect();
        Self { title: title.into(), rules, starts, memory: None }
    }
}

impl Description {
    /// What take-away games share. A game's own description fills in the rest.
    pub(super) const fn take_away(
        name: &'static str,
        board: BoardStyle,
        rule_set: fn(Option<&str>, Ending) -> RuleSet,
    ) -> Self {
        Self {
            name,
            rules: &[],
            ending: Some(Ending::Normal),
            open_rules: false,
            presets: &[],
            named: &[],
            values: None,
            family: Family::TakeAway,
            sides: [SideName::First, SideName::Second],
            exact: true,
            has_table: false,
            board,
            showcase: &[],
            joins_with_plus: false,
            variant: name,
            aliases: &[],
            lesson: Lesson { rules: &[], problems: &[] },
            ladder: &[],
            rule_set,
            results: |_| Vec::new(),
        }
    }

    /// The game that is meant where none is named.
    pub fn usual() -> &'static Self {
        GAMES[0]
    }

    /// The game with this name, in any letter case.
    pub fn find(name: &str) -> Result<&'static Self, UserError> {
        let wanted = name.trim().to_lowercase();
        let found =
            GAMES.iter().find(|game| game.name == wanted || game.aliases.contains(&&*wanted));
        found.copied().ok_or_else(|| {
            let known: Vec<_> = GAMES.iter().map(|game| game.name).collect();
            wrong_input!("unknown-game", name = excerpt(name), known = known)
        })
    }

    /// The game's name for people.
    pub fn title(&self) -> Message {
        Message::new(format!("game-{}", self.name))
    }

    pub fn side(&self, side: Side) -> SideName {
        self.sides[side.index()]
    }

    /// What people call a side.
    pub fn side_name(&self, side: Side) -> Message {
        Message::new(format!("side-{}", self.side(side)))
    }

    /// Whether the sides are told apart by more than their turn.
    pub fn has_colours(&self) -> bool {
        self.side(Side::White) == SideName::White
    }

    /// Parses the rule of a game that has just those in `rules`.
    pub(super) fn listed_rule<R: FromStr>(&self, text: Option<&str>) -> Result<R, UserError> {
        let is_meant = |rule: &&&str| text.is_none_or(|text| rule.eq_ignore_ascii_case(text));
        self.rules.iter().find(is_meant).and_then(|rule| rule.parse().ok()).ok_or_else(|| {
            let name = excerpt(text.unwrap_or_default());
            wrong_input!("unknown-rule", game = self.title(), name = name, known = self.rules)
        })
    }

    /// Checks the rule of a game that has only one.
    pub(super) fn only_rule(&self, text: Option<&str>) -> Result<(), UserError> {
        match text.is_none_or(|text| text.eq_ignore_ascii_case("standard")) {
            true => Ok(()),
            false => Err(wrong_input!("game-has-one-rule", game = self.title())),
        }
    }
}
