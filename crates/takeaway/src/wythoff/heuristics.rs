use super::{Move, Position, Source, Wythoff};
use crate::play::{self, Heuristics};

impl Heuristics for Wythoff {
    fn candidates(&self, position: &Position) -> Vec<Move> {
        let from = |source| {
            let amounts = play::natural_amounts(position.available(source));
            amounts.map(move |amount| Move { source, amount })
        };
        Source::ALL.into_iter().flat_map(from).collect()
    }

    fn move_count(&self, position: &Position) -> u128 {
        Source::ALL.into_iter().map(|source| u128::from(position.available(source))).sum()
    }

    fn mirror(&self, _: &Position, mv: Move) -> Option<Move> {
        let source = match mv.source {
            Source::First => Source::Second,
            Source::Second => Source::First,
            Source::Both => Source::Both,
        };
        Some(Move { source, ..mv })
    }
}
