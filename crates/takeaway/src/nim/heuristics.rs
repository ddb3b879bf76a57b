use kumalak_core::Game;

use super::{Move, Nim, Position};
use crate::play::{self, Heuristics};

impl Heuristics for Nim {
    fn candidates(&self, position: &Position) -> Vec<Move> {
        let standing = position.heaps().iter().enumerate().filter(|&(_, &size)| size > 0);
        play::a_few(standing.collect())
            .flat_map(|(index, &size)| {
                play::natural_amounts(size).map(move |amount| Move { index, amount })
            })
            .collect()
    }

    fn move_count(&self, position: &Position) -> u128 {
        self.counters(position)
    }

    /// The same amount from the heap that was nearest in size.
    fn mirror(&self, before: &Position, mv: Move) -> Option<Move> {
        let heaps = before.heaps();
        let others = (0..heaps.len()).filter(|&index| index != mv.index);
        let index = others.min_by_key(|&index| heaps[index].abs_diff(heaps[mv.index]))?;
        Some(Move { index, ..mv })
    }
}
