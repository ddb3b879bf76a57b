//! Exact answers within one call's limits.

use kumalak_core::{Ending, Game, Obstacle};

use super::budget::Budget;
use super::code::SPLITS;
use super::misere::Search;
use super::{Move, Octal, Position, Values};
use crate::play::Oracle;

/// The nim-values of heaps up to this size are had at once, and guide a misère search.
const GUIDED_HEAP: u64 = 500;
/// When the limits are spent, so many more heaps are looked at for a win that is already known.
const LAST_LOOKS: usize = 200_000;

pub(super) struct Judge<'a> {
    pub values: &'a mut Values,
    pub search: &'a mut Search,
    pub budget: Budget,
    /// What has kept an answer back, if anything has.
    pub obstacle: Option<Obstacle>,
}

impl Judge<'_> {
    /// Whether the mover wins, or `None` if that is out of reach.
    pub fn verdict(&mut self, game: &Octal, position: &Position) -> Option<bool> {
        if game.ending() == Ending::Normal {
            return Some(self.nim_sum(game, position)? != 0);
        }
        let guided = position.heaps().iter().max().map_or(0, |&size| size.min(GUIDED_HEAP));
        self.values.reach(guided, &Default::default()).ok();
        let wins = self.search.wins(position.heaps(), self.values, &mut self.budget);
        self.note(wins)
    }

    /// As in normal play.
    pub fn nim_sum(&mut self, game: &Octal, position: &Position) -> Option<u64> {
        let live = || position.heaps().iter().copied().filter(|&size| game.code().is_live(size));
        let reached = self.values.reach_within(live().max().unwrap_or(0), &mut self.budget);
        self.note(reached)?;
        Some(live().fold(0, |sum, size| sum ^ self.values.of(size)))
    }

    fn note<T>(&mut self, answer: Result<T, Obstacle>) -> Option<T> {
        self.obstacle = self.obstacle.or(answer.as_ref().err().copied());
        answer.ok()
    }

    /// The moves that leave a nim-sum of 0, where it is now `sum`.
    pub fn balancing_moves(
        &mut self,
        game: &Octal,
        position: &Position,
        sum: u64,
        most: usize,
    ) -> Vec<Move> {
        let (mut moves, values) = (Vec::new(), &*self.values);
        let heaps = position.heaps().iter().copied().enumerate().filter(|_| sum != 0);
        let takings = heaps
            .flat_map(|(index, size)| game.code().takings(size).map(move |it| (index, size, it)));
        for (index, size, (amount, ways)) in takings {
            // The first win is always found.
            let is_long = ways & SPLITS != 0 && size > GUIDED_HEAP && !moves.is_empty();
            if moves.len() == most {
                break;
            } else if is_long && let Some(obstacle) = self.budget.timer.obstacle() {
                self.obstacle = Some(obstacle);
                break;
            }
            let (rest, wanted) = (size - amount, sum ^ values.of(size));
            let ways = if values.of(rest) == wanted { ways } else { ways & SPLITS };
            let wins = Move::taking(index, (amount, ways), values.splits_worth(rest, wanted));
            moves.extend(wins.take(most - moves.len()));
        }
        moves
    }
}

/// What is out of reach counts as won, so that no move to it is called a win.
impl Oracle<Octal> for Judge<'_> {
    fn wins(&mut self, game: &Octal, position: &Position) -> bool {
        self.verdict(game, position) != Some(false)
    }

    fn winning_moves(&mut self, game: &Octal, position: &Position, most: usize) -> Vec<Move> {
        if game.ending() == Ending::Normal {
            let sum = self.nim_sum(game, position).unwrap_or(0);
            return self.balancing_moves(game, position, sum, most);
        }
        let (mut moves, mut looks) = (Vec::new(), 0);
        if self.verdict(game, position) == Some(true) {
            for mv in game.legal_moves(position) {
                looks += self.obstacle.map_or(0, |_| position.heaps().len());
                if moves.len() == most || looks > LAST_LOOKS {
                    break;
                }
                moves.extend((!self.wins(game, &game.play(position, mv))).then_some(mv));
            }
        }
        moves
    }
}
