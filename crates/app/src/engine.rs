//! The engine as a referee or a script drives it: a position, limits, and a search.

use std::time::Duration;

use kumalak_core::{Analysis, Game, GameClock, History, Limits};
use kumalak_togyz::{Book, Move, Query, Togyz, TogyzEngine};

use crate::words::UserError;

/// The time for a move whose limit was not understood.
const UNKNOWN_LIMIT: Duration = Duration::from_secs(1);

/// What may end a search. With nothing set, only a stop signal does.
#[derive(Debug, Default, PartialEq)]
pub struct Go {
    pub move_time: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// White's, then Black's.
    pub clocks: [Option<Duration>; 2],
    pub increments: [Duration; 2],
    pub moves_to_go: Option<u32>,
    /// The only moves to consider, as written.
    pub search_moves: Vec<String>,
    pub infinite: bool,
    /// Whether it had words that mean nothing here, and that may have been its limit.
    pub has_unknown_words: bool,
}

pub struct Search {
    pub game: History<Togyz>,
    pub limits: Limits,
    pub query: Query,
    /// An answer that needs no search.
    pub known: Option<Analysis<Move>>,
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

impl Go {
    /// Each of its `searchmoves`, or why that cannot be played.
    pub fn moves(&self, game: &History<Togyz>) -> impl Iterator<Item = Result<Move, UserError>> {
        let read = |text: &String| game.game().parse_move(game.position(), text);
        self.search_moves.iter().map(move |text| {
            read(text).map_err(|error| {
                UserError::from_library(&error).at(msg!("verbatim", text = "searchmoves"))
            })
        })
    }

    fn time(&self, side: usize) -> Result<Option<Duration>, UserError> {
        if self.clocks[side].is_none() && self.clocks[1 - side].is_some() {
            return Err(wrong_input!("ugi-no-clock", word = format!("p{}time", side + 1)));
        }
        let from_clock = self.clocks[side].map(|left| {
            let mut clock = GameClock::new(left, self.increments[side]);
            clock.moves_to_go = self.moves_to_go;
            clock.time_for_move()
        });
        let has_other_end = self.infinite || self.depth.is_some() || self.nodes.is_some();
        let fallback = (self.has_unknown_words && !has_other_end).then_some(UNKNOWN_LIMIT);
        Ok(self.move_time.into_iter().chain(from_clock).min().or(fallback))
    }
}

impl Search {
    /// A search for the best `lines` moves, with the threads and the memory of `limits`.
    pub fn plan(
        game: &History<Togyz>,
        go: &Go,
        mut limits: Limits,
        lines: usize,
        own_book: bool,
    ) -> Result<Self, UserError> {
        let time = go.time(game.mover().index())?;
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
        let plays = !infinite && lines == 1;
        let query = if plays { Query::to_play() } else { Query::to_study(lines) };
        let book =
            (own_book && plays && go.search_moves.is_empty()).then(|| Book::built_in(*game.game()));
        let known = book.and_then(|book| book.pick(game.position(), fastrand::u64(..)));
        let known = known.map(|mv| Analysis::new(0, 0, Duration::ZERO, vec![mv.into_line()]));
        Ok(Self { query: query.among(go.moves(&game).flatten()), game, limits, known, infinite })
    }

    pub fn run(
        &self,
        engine: &mut TogyzEngine,
        on_update: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        match &self.known {
            Some(analysis) => {
                on_update(analysis);
                analysis.clone()
            }
            None => engine.search(&self.game, &self.limits, &self.query, on_update),
        }
    }
}
