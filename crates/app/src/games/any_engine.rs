use std::any::{Any, TypeId};
use std::collections::HashMap;

use kumalak_core::internal::with_time_left;
use kumalak_core::{Choice, Level, Limits, Timer};
use kumalak_togyz::review::{Puzzle, Review, ReviewedMove};

use super::playable::Playable;
use super::storage::Storage;
use super::{AnalysisView, AnyGame, Explanation, NetStones, SolutionView};
use crate::words::UserError;

/// What an analysis is to give.
#[derive(Clone, Copy, Debug)]
pub struct Breadth {
    pub lines: usize,
    /// Whether to add every move that keeps a proven result, and each proven line's final count.
    pub counts: bool,
}

impl From<usize> for Breadth {
    fn from(lines: usize) -> Self {
        Self { lines, counts: false }
    }
}

/// Solves, analyses and plays any game. It is cheap to make, and keeps each game's working memory
/// from one call to the next.
#[derive(Debug, Default)]
pub struct AnyEngine {
    storage: Storage,
    engines: HashMap<TypeId, Box<dyn Any + Send>>,
    pub(super) builds_tables: bool,
}

impl AnyEngine {
    /// An engine that uses the tables in `storage`, and may add to them.
    pub(crate) fn new(storage: Storage) -> Self {
        Self { storage, engines: HashMap::new(), builds_tables: false }
    }

    /// For a user who has asked for a proof, and will wait for a large table if it needs one.
    pub fn building_tables(self) -> Self {
        Self { builds_tables: true, ..self }
    }

    pub fn solve(&mut self, game: &AnyGame, limits: &Limits) -> SolutionView {
        game.history.solve(self, limits)
    }

    /// [`solve`](Self::solve), and why that is the answer.
    pub fn explain(&mut self, game: &AnyGame, limits: &Limits) -> (SolutionView, Explanation) {
        game.history.explain(self, limits)
    }

    /// The final count of a `solved` position, in the time that its proof has left on `timer`.
    pub fn net_stones(
        &mut self,
        game: &AnyGame,
        solved: &SolutionView,
        limits: &Limits,
        timer: &Timer,
    ) -> NetStones {
        match (solved.outcome, timer.remaining()) {
            (None, _) => NetStones::default(),
            (_, Some(left)) => game.history.net_stones(self, &limits.clone().with_time(left)),
            (_, None) => game.history.net_stones(self, limits),
        }
    }

    /// Adds its nim-value to a `solved` position of normal play, in the time that its proof has left
    /// on `timer`, or else says what stood in the way.
    pub fn add_nim_value(
        &mut self,
        game: &AnyGame,
        solved: &mut SolutionView,
        limits: &Limits,
        timer: &Timer,
    ) {
        if solved.nim_value.is_none() && solved.outcome.is_some() {
            match game.history.nim_value(self, &with_time_left(limits, timer)) {
                Ok(value) => solved.nim_value = Some(value.to_string()),
                Err(obstacle) => solved.obstacle = Some(obstacle),
            }
        }
    }

    /// Ranks the best moves, and tells `on_update` whenever the ranking is renewed.
    pub fn analyse(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        breadth: impl Into<Breadth>,
        on_update: &mut dyn FnMut(&AnalysisView),
    ) -> AnalysisView {
        game.history.analyse(self, limits, breadth.into(), on_update)
    }

    /// Picks a move at `level`, or `None` if the game is over. `seed` decides every chance.
    pub fn choose(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        level: Level,
        seed: u64,
    ) -> Option<Choice<String>> {
        game.history.choose(self, limits, level, seed)
    }

    /// Judges every move, with `limits` for each. `on_progress` is told the moves done, and all.
    pub(crate) fn review(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        on_progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Review, UserError> {
        game.history.review(self, limits, on_progress).map_err(|_| failure!("interrupted"))
    }

    /// The puzzles among the mistakes of `review`, given its `limits` for one move.
    pub(crate) fn puzzles(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        review: &Review,
    ) -> Result<Vec<Puzzle>, UserError> {
        game.history.puzzles(self, limits, review).map_err(|_| failure!("interrupted"))
    }

    /// Judges `mv` as the next move, against `rival` or else the engine's own choice.
    pub(crate) fn compare(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        mv: &str,
        rival: Option<&str>,
    ) -> Result<ReviewedMove, UserError> {
        game.history.compare(self, limits, mv, rival)
    }

    pub(super) fn of<G: Playable>(&mut self) -> &mut G::Engine {
        let make = || Box::new(G::engine(&self.storage)) as Box<dyn Any + Send>;
        let engine = self.engines.entry(TypeId::of::<G>()).or_insert_with(make);
        engine.downcast_mut().expect("each game's entry holds that game's engine")
    }
}
