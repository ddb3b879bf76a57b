use kumalak_core::Game;

use super::code::SPLITS;
use super::{Move, Octal, Position};
use crate::play::{self, Heuristics, MOST_CANDIDATES};

impl Heuristics for Octal {
    fn candidates(&self, position: &Position) -> Vec<Move> {
        let heaps = position.heaps().iter().copied().enumerate();
        let live = heaps.filter(|&(_, size)| self.code().is_live(size));
        let moves = play::a_few(live.collect()).flat_map(|(index, size)| {
            play::a_few(self.code().takings(size).collect()).flat_map(move |taking| {
                let stays = play::natural_amounts((size - taking.0).saturating_sub(1));
                Move::taking(index, taking, stays)
            })
        });
        let moves = Vec::from_iter(moves);
        let step = moves.len().div_ceil(MOST_CANDIDATES).max(1);
        moves.into_iter().step_by(step).collect()
    }

    fn move_count(&self, position: &Position) -> u128 {
        let of_heap = |&size: &u64| {
            self.code().takings(size).map(move |(amount, ways)| {
                let splits = if ways & SPLITS == 0 { 0 } else { size - amount - 1 };
                u128::from(splits) + u128::from(ways & !SPLITS != 0)
            })
        };
        position.heaps().iter().flat_map(of_heap).sum()
    }

    /// The same move in the heap that was nearest in size.
    fn mirror(&self, before: &Position, mv: Move) -> Option<Move> {
        let heaps = before.heaps();
        let others = (0..heaps.len()).filter(|&index| index != mv.index);
        let index = others.min_by_key(|&index| heaps[index].abs_diff(heaps[mv.index]))?;
        Some(Move { index, ..mv }).filter(|&copy| self.is_legal(before, copy))
    }
}
