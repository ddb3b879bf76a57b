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
    /// Whether `player` may be a part of a name, if it is nobody's whole name.
    pub part_of_name: bool,
    /// The side that `player` had.
    pub side: Option<Side>,
    /// A game dated only by its month or year is taken if all of that lies between the two.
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
    clauses: Vec<String>,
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
        if let Some(name) = self.player.as_deref().map(sought) {
            condition.add(&self.player_clause(&name), Some(name));
        }
        condition.add("date >= ?", self.from.map(Period::lower_bound));
        condition.add(
            "date + CASE 0 WHEN date % 10000 THEN 9999 WHEN date % 100 THEN 99 ELSE 0 END <= ?",
            self.to.map(Period::upper_bound),
        );
        condition.add("games.result = ?", self.result.map(|result| result.to_string()));
        condition.add("games.game = ?", self.game.map(|game| game.name.to_owned()));
        condition.add(
            "id IN (SELECT game FROM positions WHERE key = ?)",
            self.position.map(|(rules, position)| positions::key(rules, &position)),
        );
        condition.add(
            "id IN (SELECT game FROM records WHERE instr(replace(words, 'ё', 'е'), ?))",
            self.text.as_deref().map(sought),
        );
        condition.add(
            "id IN (SELECT value FROM json_each(?))",
            (!self.ids.is_empty()).then(|| format!("{:?}", self.ids)),
        );
        condition
    }

    /// The clause for a player's games, with a `?` for each use of the [`sought`] name.
    fn player_clause(&self, name: &str) -> String {
        // Only a plain column can be looked up in its index.
        let column = |side: &str| match name.contains('е') {
            true => format!("replace({side}, 'ё', 'е')"),
            false => side.to_owned(),
        };
        let on = |side: Option<Side>, test: fn(String) -> String| match side {
            Some(Side::White) => test(column("white")),
            Some(Side::Black) => test(column("black")),
            None => format!("({} OR {})", test(column("white")), test(column("black"))),
        };
        let (whole, part) = (|name| format!("{name} = ?"), |name| format!("instr({name}, ?)"));
        if !self.part_of_name {
            return on(self.side, whole);
        }
        format!(
            "CASE WHEN EXISTS (SELECT * FROM games WHERE {}) THEN {} ELSE {} END",
            on(None, whole),
            on(self.side, whole),
            on(self.side, part)
        )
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

/// A text as it is searched for. Many write е for ё; the stored columns keep them apart, so each
/// search joins them.
fn sought(text: &str) -> String {
    fold(text).replace('ё', "е")
}

impl Condition {
    pub(super) fn takes_all(&self) -> bool {
        self.clauses.is_empty()
    }

    pub(super) fn sql(&self) -> String {
        if self.takes_all() { "true".to_owned() } else { self.clauses.join(" AND ") }
    }

    /// Adds `clause` if there is a value, which stands for each `?` in it.
    fn add(&mut self, clause: &str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.clauses.push(clause.to_owned());
            self.parameters.extend(std::iter::repeat_n(value.into(), clause.matches('?').count()));
        }
    }
}
