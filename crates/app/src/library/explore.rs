//! The opening explorer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kumalak_core::{Game, GameResult, Side};
use kumalak_togyz::{Move, Position, Togyz};
use rusqlite::functions::{Context, FunctionFlags};
use rusqlite::{Connection, params_from_iter};
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::positions::{self, RESULTS};
use super::{Filter, GameId, Library, Result};

/// What was played in a position, and how those games ended.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exploration {
    pub position: String,
    /// All games that reached it, those that ended there too.
    #[serde(flatten)]
    pub total: Tally,
    /// The commonest first.
    pub moves: Vec<Continuation>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Continuation {
    #[serde(rename = "move")]
    pub text: String,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    /// Unfinished games count here only.
    pub games: u32,
    pub white_wins: u32,
    pub draws: u32,
    pub black_wins: u32,
    /// The mover's points a finished game, from 0 to 1.
    pub score: Option<f64>,
}

impl Library {
    /// Counts each game that `filter` takes once, by whatever order of moves it got there.
    pub fn explore(
        &self,
        rules: Togyz,
        position: &Position,
        filter: &Filter,
    ) -> Result<Exploration> {
        self.read(|connection| explore(connection, rules, position, filter))
    }
}

fn explore(
    connection: &Connection,
    rules: Togyz,
    position: &Position,
    filter: &Filter,
) -> Result<Exploration> {
    // The position implies both, and each would only slow the count.
    let chosen =
        define_choice(connection, &Filter { position: None, game: None, ..filter.clone() })?;
    let mut query = connection.prepare(&format!(
        "SELECT pit, result, count(*) FROM positions WHERE key = ? AND {chosen}
             GROUP BY pit, result"
    ))?;
    let (mut total, mut by_move) = (Tally::default(), BTreeMap::<Move, Tally>::new());
    for row in query.query_map([positions::key(rules, position)], |row| row.try_into())? {
        let (pit, result, games): (u8, u8, u32) = row?;
        let result = RESULTS.get(usize::from(result)).copied().unwrap_or_default();
        total.add(result, games, position.mover());
        if let Some(mv) = Move::from_pit(pit).filter(|&mv| rules.is_legal(position, mv)) {
            by_move.entry(mv).or_default().add(result, games, position.mover());
        }
    }
    let spell = |(mv, tally)| Continuation { text: rules.format_move(position, mv), tally };
    let mut moves: Vec<_> = by_move.into_iter().map(spell).collect();
    moves.sort_by_key(|continuation| Reverse(continuation.tally.games));
    Ok(Exploration { position: rules.format_position(position), total, moves })
}

/// A condition on the column `game`. A hash set is quicker to fill and ask than a subquery.
fn define_choice(connection: &Connection, filter: &Filter) -> Result<&'static str> {
    let condition = filter.condition();
    if condition.takes_all() {
        return Ok("true");
    }
    let query = format!("SELECT id FROM games WHERE {}", condition.sql());
    let mut query = connection.prepare(&query)?;
    let ids = query.query_map(params_from_iter(condition.parameters), |row| row.get(0))?;
    let ids: FxHashSet<GameId> = ids.collect::<rusqlite::Result<_>>()?;
    let is_chosen = move |call: &mut Context| Ok(ids.contains(&call.get(0)?));
    connection.create_scalar_function("is_chosen", 1, FunctionFlags::default(), is_chosen)?;
    Ok("is_chosen(game)")
}

impl Tally {
    fn add(&mut self, result: GameResult, games: u32, mover: Side) {
        self.games += games;
        match result {
            GameResult::WhiteWins => self.white_wins += games,
            GameResult::BlackWins => self.black_wins += games,
            GameResult::Draw => self.draws += games,
            GameResult::Unfinished => return,
        }
        let wins = if mover == Side::White { self.white_wins } else { self.black_wins };
        let finished = self.white_wins + self.draws + self.black_wins;
        self.score = Some((f64::from(wins) + f64::from(self.draws) / 2.0) / f64::from(finished));
    }
}
