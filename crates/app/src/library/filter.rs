use kumalak_core::{GameResult, Side};
use kumalak_togyz::{Position, Togyz};
use rusqlite::types::Value;

use super::row::fold;
use super::{GameId, Period, positions};
use crate::games::{Description, Rules};
use crate::words::UserError;

/// Which games to take. The default takes all, and each field that is set narrows that.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// A whole name, in any letter case.
    pub player: Option<String>,
    /// The side that `player` had.
    pub side: Option<Side>,
    pub from: Option<Period>,
    pub to: Option<Period>,
    pub result: Option<GameResult>,
    /// A position of the main line, at any move number.
    pub position: Option<(Togyz, Position)>,
    pub game: Option<&'static Description>,
    /// A part of any tag's value, in any letter case.
    pub text: Option<String>,
    /// If not empty, only these games.
    pub ids: Vec<GameId>,
    /// Whether the games added last come first.
    pub newest_first: bool,
}

/// A condition on the table `games`. Users' text is only ever among its parameters.
#[derive(Default)]
pub(super) struct Condition {
    clauses: Vec<&'static str>,
    pub(super) parameters: Vec<Value>,
}

/// A position to search for. Whatever is left out is the usual.
pub fn find_position(
    game: Option<&str>,
    rule: Option<&str>,
    start: Option<&str>,
    moves: &str,
) -> Result<(Togyz, Position), UserError> {
    let mut game =
        Rules::new(game.unwrap_or(Description::usual().name), rule, None)?.start(start)?;
    game.play_list(moves)?;
    let history = game.history::<Togyz>().ok_or_else(|| wrong_input!("library-no-positions"))?;
    Ok((*history.game(), *history.position()))
}

impl Filter {
    pub(super) fn condition(&self) -> Condition {
        let mut condition = Condition::default();
        let player = self.player.as_deref().map(fold);
        match self.side {
            Some(Side::White) => condition.add("white = ?", player),
            Some(Side::Black) => condition.add("black = ?", player),
            None => condition.add("(white = ? OR black = ?)", player),
        }
        condition.add("date >= ?", self.from.map(|period| period.first));
        condition.add("date <= ?", self.to.map(|period| period.last));
        condition.add("games.result = ?", self.result.map(|result| result.to_string()));
        condition.add("games.game = ?", self.game.map(|game| game.name.to_owned()));
        condition.add(
            "id IN (SELECT game FROM positions WHERE key = ?)",
            self.position.map(|(rules, position)| positions::key(rules, &position)),
        );
        condition.add(
            "id IN (SELECT game FROM records WHERE instr(words, ?))",
            self.text.as_deref().map(fold),
        );
        condition.add(
            "id IN (SELECT value FROM json_each(?))",
            (!self.ids.is_empty()).then(|| format!("{:?}", self.ids)),
        );
        condition
    }

    /// The condition for the games that follow `last` in the filter's order.
    pub(super) fn condition_after(&self, last: Option<GameId>) -> Condition {
        let mut condition = self.condition();
        condition.add(if self.newest_first { "id < ?" } else { "id > ?" }, last);
        condition
    }

    pub(super) fn order(&self) -> &'static str {
        if self.newest_first { "id DESC" } else { "id" }
    }
}

impl Condition {
    pub(super) fn takes_all(&self) -> bool {
        self.clauses.is_empty()
    }

    pub(super) fn sql(&self) -> String {
        if self.takes_all() { "true".to_owned() } else { self.clauses.join(" AND ") }
    }

    /// Adds `clause` if there is a value, which stands for each `?` in it.
    fn add(&mut self, clause: &'static str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.clauses.push(clause);
            self.parameters.extend(std::iter::repeat_n(value.into(), clause.matches('?').count()));
        }
    }
}
