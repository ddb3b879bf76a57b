//! Turns exact knowledge of a game into ranked lines and into play at every level.
//!
//! A game brings its [`Heuristics`], the moves that people think of, and a solver brings an
//! [`Oracle`]. Nothing here lists all the moves of a position.

mod casual;
mod perfect;

use fastrand::Rng;
use kumalak_core::{Analysis, Choice, Game, History, Level, Limits, Outcome, Score};

pub(crate) use casual::casual_move;
pub(crate) use perfect::{best_move, ranked_lines};

/// About as many moves as are worth weighing in one position.
pub(crate) const MOST_CANDIDATES: usize = 200;

/// How people approach a game without knowing its theory.
pub(crate) trait Heuristics: Game {
    /// The moves worth weighing: at least one unless the game is over, none twice, and at most a
    /// few hundred.
    fn candidates(&self, position: &Self::Position) -> Vec<Self::Move> {
        self.legal_moves(position).collect()
    }

    /// The number of legal moves.
    fn move_count(&self, position: &Self::Position) -> u128 {
        self.legal_moves(position).count() as u128
    }

    /// The reply that copies `mv`, which was played in `before`. It need not be legal.
    fn mirror(&self, before: &Self::Position, mv: Self::Move) -> Option<Self::Move>;
}

/// Exact knowledge of a position and of all that can follow from it.
pub(crate) trait Oracle<G: Game> {
    /// Whether the mover wins. An empty board counts too.
    fn wins(&mut self, game: &G, position: &G::Position) -> bool;

    /// The winning moves, cut at `most`. The default tries every legal move.
    fn winning_moves(&mut self, game: &G, position: &G::Position, most: usize) -> Vec<G::Move> {
        let moves = game.legal_moves(position);
        moves.filter(|&mv| !self.wins(game, &game.play(position, mv))).take(most).collect()
    }
}

/// [`Engine::analyse`](kumalak_core::Engine::analyse) where the oracle knows the position.
pub(crate) fn analyse<G: Heuristics>(
    oracle: &mut impl Oracle<G>,
    history: &History<G>,
    limits: &Limits,
    lines: usize,
    on_update: &mut dyn FnMut(&Analysis<G::Move>),
) -> Analysis<G::Move> {
    let timer = limits.start();
    let lines = ranked_lines(oracle, history.game(), history.position(), lines, &timer);
    let analysis = Analysis::new(0, lines.len() as u64, timer.elapsed(), lines);
    on_update(&analysis);
    analysis
}

/// [`Engine::choose`](kumalak_core::Engine::choose) where the oracle knows the position.
pub(crate) fn choose<G: Heuristics>(
    oracle: &mut impl Oracle<G>,
    history: &History<G>,
    limits: &Limits,
    level: Level,
    seed: u64,
) -> Option<Choice<G::Move>> {
    let mut rng = rng_for(history, seed);
    if let Some(mv) = casual_move(oracle, history, level, &mut rng) {
        return Some(Choice::new(mv, None));
    }
    best_move(oracle, history.game(), history.position(), &mut rng, &limits.start())
}

/// Implements `Engine` for a solver whose oracle knows every position, and which has a method
/// `nim_value(game, position)`.
macro_rules! exact_engine {
    ($solver:ty, $game:ty) => {
        const _: () = {
            use kumalak_core::{
                Analysis, Choice, Engine, Game, History, Level, Limits, MAX_LISTED_MOVES, Solution,
            };
            use $crate::play::{self, Oracle};

            type Mv = <$game as Game>::Move;

            impl Engine<$game> for $solver {
                fn solve(&mut self, history: &History<$game>, _: &Limits) -> Solution<Mv> {
                    let (game, position) = (history.game(), history.position());
                    let moves = self.winning_moves(game, position, MAX_LISTED_MOVES + 1);
                    let by_moves = play::outcome(!moves.is_empty());
                    Solution::proven(game.outcome(position).unwrap_or(by_moves), moves)
                        .with_nim_value(Self::nim_value(game, position))
                }

                fn analyse(
                    &mut self,
                    history: &History<$game>,
                    limits: &Limits,
                    lines: usize,
                    on_update: &mut dyn FnMut(&Analysis<Mv>),
                ) -> Analysis<Mv> {
                    play::analyse(self, history, limits, lines, on_update)
                }

                fn choose(
                    &mut self,
                    history: &History<$game>,
                    limits: &Limits,
                    level: Level,
                    seed: u64,
                ) -> Option<Choice<Mv>> {
                    play::choose(self, history, limits, level, seed)
                }
            }
        };
    };
}
pub(crate) use exact_engine;

/// Chances that differ from move to move, even if a whole game is played with one seed.
pub(crate) fn rng_for<G: Game>(history: &History<G>, seed: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ history.moves().len() as u64)
}

/// The mover's outcome in a game without draws.
pub(crate) fn outcome(wins: bool) -> Outcome {
    if wins { Outcome::Win } else { Outcome::Loss }
}

fn proven(wins: bool) -> Score {
    Score::Proven(outcome(wins))
}

/// The amounts that people think of taking from a heap: all of them if it is small, and otherwise
/// a few, half, or nearly all.
pub(crate) fn natural_amounts(size: u64) -> impl Iterator<Item = u64> {
    const SMALL: u64 = 20;
    let spread = (size > SMALL).then(|| [size / 2, size - 2, size - 1, size]);
    (1..=if size > SMALL { 3 } else { size }).chain(spread.into_iter().flatten())
}

/// At most ten heaps or rows, picked evenly from all.
pub(crate) fn a_few<T>(items: Vec<T>) -> impl Iterator<Item = T> {
    let step = items.len().div_ceil(10).max(1);
    items.into_iter().step_by(step)
}
