use crate::{Analysis, Game, History, Level, Limits, Line, Score, Solution};

/// The move that the computer plays.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    pub mv: M,
    /// What the computer knows of the move's worth, if it judged it.
    pub score: Option<Score>,
}

impl<M> Choice<M> {
    /// The choice of `mv`.
    pub fn new(mv: M, score: Option<Score>) -> Self {
        Self { mv, score }
    }
}

/// Solves, analyses and plays one game, under whichever of its rule sets a [`History`] holds.
///
/// An engine is cheap to make, and keeps its working memory from one call to the next. From a new
/// engine, with one thread and a limit on nodes or depth, an answer is the same on every run.
pub trait Engine<G: Game>: Send {
    /// Proves what it can about the position reached.
    fn solve(&mut self, history: &History<G>, limits: &Limits) -> Solution<G::Move>;

    /// Ranks the best `lines` moves, and tells `on_update` whenever the ranking is renewed.
    fn analyse(
        &mut self,
        history: &History<G>,
        limits: &Limits,
        lines: usize,
        on_update: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Analysis<G::Move>;

    /// Picks a move at `level`, or `None` if the game is over. `seed` decides every chance.
    fn choose(
        &mut self,
        history: &History<G>,
        limits: &Limits,
        level: Level,
        seed: u64,
    ) -> Option<Choice<G::Move>>;

    /// The lines of the engine's opening book, best first. There are none outside the book, or
    /// where a search within `limits` would know more.
    fn book_lines(&self, history: &History<G>, limits: &Limits) -> Vec<Line<G::Move>> {
        let _ = (history, limits);
        Vec::new()
    }
}
