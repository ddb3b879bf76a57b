//! The engine as a referee or a script drives it: a position, limits, and a search.

use std::time::Duration;

use kumalak_core::{Analysis, Engine, Game, GameClock, History, Limits};
use kumalak_togyz::{Move, Togyz, TogyzEngine};

use crate::words::UserError;

/// What may end a search. With nothing set, only a stop signal does.
#[derive(Debug, Default, PartialEq)]
pub struct Go {
    pub move_time: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// White's, then Black's.
    pub clocks: [Option<Duration>; 2],
    pub increments: [Duration; 2],
    pub infinite: bool,
}

pub struct Search {
    pub game: History<Togyz>,
    pub limits: Limits,
    pub lines: usize,
    /// Whether the move is withheld until the search is stopped.
    pub infinite: bool,
}

/// The game after `moves` from `fen`, or from the usual start.
pub fn set_up(
    rules: Togyz,
    fen: Option<&str>,
    moves: &[&str],
) -> Result<History<Togyz>, UserError> {
    let start = fen.map_or_else(|| Ok(rules.start()), |fen| rules.parse_position(fen));
    let start = start.map_err(|error| UserError::from_library(&error))?;
    let mut game = History::from_position(rules, start);
    for (index, text) in moves.iter().enumerate() {
        let place = || msg!("ugi-place-move", number = index + 1);
        game.play_text(text).map_err(|error| UserError::from_library(&error).at(place()))?;
    }
    Ok(game)
}

/// Networks load in the first search that needs them, which must not be one against the clock.
pub fn load_networks(rules: Togyz) {
    let glance = Limits::new().with_threads(1).with_nodes(1);
    TogyzEngine::new().think(&History::new(rules), &glance, &mut |_| ());
}

impl Search {
    /// A search for the best `lines` moves, with the threads and the memory of `limits`.
    pub fn plan(
        game: &History<Togyz>,
        go: &Go,
        mut limits: Limits,
        lines: usize,
    ) -> Result<Self, UserError> {
        let side = game.mover().index();
        if go.clocks[side].is_none() && go.clocks[1 - side].is_some() {
            return Err(wrong_input!("ugi-no-clock", word = format!("p{}time", side + 1)));
        }
        let from_clock =
            go.clocks[side].map(|left| GameClock::new(left, go.increments[side]).time_for_move());
        let time = go.move_time.into_iter().chain(from_clock).min();
        if let Some(time) = time {
            limits = limits.with_time(time);
        }
        if let Some(depth) = go.depth {
            limits = limits.with_depth(depth);
        }
        if let Some(nodes) = go.nodes {
            limits = limits.with_nodes(nodes);
        }
        // A referee that knows no rule of repetition may still want a move.
        let game = match game.is_drawn_by_repetition() {
            true => History::from_position(*game.game(), *game.position()),
            false => game.clone(),
        };
        let infinite = go.infinite || (time, go.depth, go.nodes) == (None, None, None);
        Ok(Self { game, limits, lines, infinite })
    }

    pub fn run(
        &self,
        engine: &mut TogyzEngine,
        on_update: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        if self.infinite || self.lines > 1 {
            engine.analyse(&self.game, &self.limits, self.lines, on_update)
        } else {
            engine.think(&self.game, &self.limits, on_update)
        }
    }
}
