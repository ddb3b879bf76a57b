use kumalak_core::{Ending, Game, History, Limits, Obstacle};

use super::{Explanation, Move, Position, Source, Wythoff, nim_values, theory};
use crate::play::{self, Oracle};

/// Solves Wythoff's game at once, by the golden ratio, in whole numbers.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Solver {}

play::exact_engine!(Solver, Wythoff);

impl Solver {
    /// A solver.
    pub fn new() -> Self {
        Self {}
    }

    /// Says why the position reached is won or lost. It needs none of the limits.
    pub fn explain(&mut self, history: &History<Wythoff>, _: &Limits) -> Explanation {
        let (game, position) = (history.game(), history.position());
        if game.outcome(position).is_some() {
            return Explanation::GameOver;
        }
        let ending = game.ending();
        let wins = winning_moves(ending, position).map(|mv| (mv, game.play(position, mv)));
        let nearest = wins.max_by_key(|(_, next)| game.counters(next));
        let [first, second] = nearest.map_or(*position, |(_, next)| next).heaps();
        let (lower, upper) = (first.min(second), first.max(second));
        let k = upper - lower;
        let is_exception = ending == Ending::Misere && k <= 1;
        match nearest.map(|(mv, _)| game.format_move(position, mv)) {
            None if is_exception => Explanation::WythoffException { lower, upper },
            None => Explanation::WythoffPair { ending, k, lower, upper },
            Some(mv) if is_exception => Explanation::WythoffToException { mv, lower, upper },
            Some(mv) if upper == 0 => Explanation::WythoffTakeAll { mv },
            Some(mv) => Explanation::WythoffToPair { ending, mv, k, lower, upper },
        }
    }

    /// The nim-value of a position in normal play, where a solution has left it out. The work grows
    /// with the cube of the smaller heap, and takes 1 GiB at most unless the limits name a size.
    pub fn search_nim_value(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<u64, Obstacle> {
        let heaps = position.heaps();
        theory::nim_value(heaps).map_or_else(|| nim_values::search(heaps, limits), Ok)
    }

    fn nim_value(game: &Wythoff, position: &Position) -> Option<u64> {
        (game.ending() == Ending::Normal).then(|| theory::nim_value(position.heaps()))?
    }
}

impl Oracle<Wythoff> for Solver {
    fn wins(&mut self, game: &Wythoff, position: &Position) -> bool {
        let [first, second] = position.heaps();
        theory::partner(game.ending(), first) != second
    }

    fn winning_moves(&mut self, game: &Wythoff, position: &Position, most: usize) -> Vec<Move> {
        winning_moves(game.ending(), position).take(most).collect()
    }
}

/// A move keeps one heap or the difference, and each of those belongs to one lost pair.
fn winning_moves(ending: Ending, position: &Position) -> impl Iterator<Item = Move> {
    let [first, second] = position.heaps();
    Source::ALL.into_iter().filter_map(move |source| {
        let leave = match source {
            Source::First => theory::partner(ending, second),
            Source::Second => theory::partner(ending, first),
            Source::Both => theory::lower_heap(ending, first.abs_diff(second)),
        };
        let available = position.available(source);
        (leave < available).then(|| Move { source, amount: available - leave })
    })
}
