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
    /// The side to move, whose score each `score` is.
    #[cfg_attr(test, ts(type = "Side"))]
    pub mover: Side,
    /// For a player with no side given, the games in which they were the mover.
    #[serde(flatten)]
    pub played: Continuations,
    /// For such a player, the games in which their opponent was.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub against: Option<Continuations>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Continuations {
    /// All games that reached the position, those that ended there too.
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
    let filter = Filter { position: None, game: None, ..filter.clone() };
    let (mover, count) = (position.mover(), |games| count(connection, rules, position, games));
    let (played, against) = if filter.player.is_some() && filter.side.is_none() {
        // One score over a player's moves and those of their opponents would be nobody's.
        let games_as = |side| games_of(connection, &Filter { side: Some(side), ..filter.clone() });
        let own = games_as(mover)?;
        let others = &games_as(!mover)? - &own;
        (count(Some(own))?, Some(count(Some(others))?))
    } else if filter.condition().takes_all() {
        (count(None)?, None)
    } else {
        (count(Some(games_of(connection, &filter)?))?, None)
    };
    Ok(Exploration { position: rules.format_position(position), mover, played, against })
}

/// Counts `games`, or else all.
fn count(
    connection: &Connection,
    rules: Togyz,
    position: &Position,
    games: Option<FxHashSet<GameId>>,
) -> Result<Continuations> {
    let chosen = games.map_or(Ok("true"), |games| define_choice(connection, games))?;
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
    Ok(Continuations { total, moves })
}

fn games_of(connection: &Connection, filter: &Filter) -> Result<FxHashSet<GameId>> {
    let condition = filter.condition();
    let mut query =
        connection.prepare(&format!("SELECT id FROM games WHERE {}", condition.sql()))?;
    let ids = query.query_map(params_from_iter(condition.parameters), |row| row.get(0))?;
    Ok(ids.collect::<rusqlite::Result<_>>()?)
}

/// A condition on the column `game`. A hash set is quicker to fill and ask than a subquery.
fn define_choice(connection: &Connection, ids: FxHashSet<GameId>) -> Result<&'static str> {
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
