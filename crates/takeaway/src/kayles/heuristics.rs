use kumalak_core::Game;

use super::{Kayles, Move, Position};
use crate::play::{self, Heuristics, MOST_CANDIDATES};

impl Heuristics for Kayles {
    fn candidates(&self, position: &Position) -> Vec<Move> {
        if self.move_count(position) <= MOST_CANDIDATES as u128 {
            return self.legal_moves(position).collect();
        }
        let mut moves = Vec::new();
        for chain in play::a_few(position.chains()) {
            for amount in 1..=chain.length.min(2) {
                // A move's reflection is as good as itself, so the near half will do.
                let near_half = (chain.length - amount) / 2 + 1;
                let lefts = play::natural_amounts(near_half).map(|nth| nth - 1);
                moves.extend(lefts.map(|left| chain.cut(left, amount).to_move()));
            }
        }
        moves
    }

    fn move_count(&self, position: &Position) -> u128 {
        let with_ends = position.chains().iter().filter(|chain| !chain.is_closed()).count();
        2 * self.counters(position) - with_ends as u128
    }

    /// The same move in a twin row, or else opposite in the same row or ring.
    fn mirror(&self, before: &Position, mv: Move) -> Option<Move> {
        let chains = before.chains();
        let cut = chains.iter().find_map(|chain| chain.cut_of(mv))?;
        let chain = cut.chain;
        let copy = match chains.iter().find(|&&twin| twin != chain && twin.length == chain.length) {
            Some(twin) => twin.cut(cut.left, cut.amount),
            None if chain.is_closed() => chain.cut(cut.left + chain.length / 2, cut.amount),
            None => chain.cut(cut.right(), cut.amount),
        };
        Some(copy.to_move())
    }
}
