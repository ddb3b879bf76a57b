use serde::Serialize;

use crate::{Game, Side};

/// A move's place on a score sheet. A game may begin at any number, and with either side.
///
/// ```
/// use kumalak_core::{MoveNumber, Side};
///
/// let fourth = MoveNumber::FIRST.after(3);
/// assert_eq!((fourth.number, fourth.side), (2, Side::Black));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct MoveNumber {
    /// From 1. It rises after Black's move.
    pub number: u64,
    /// Whose move it is.
    pub side: Side,
}

impl MoveNumber {
    /// White's first move.
    pub const FIRST: Self = Self { number: 1, side: Side::White };

    /// The first move of a game that begins from `start`.
    pub fn at_start<G: Game>(game: &G, start: &G::Position) -> Self {
        let number = game.move_number(start).unwrap_or(1).max(1).into();
        Self { number, side: game.mover(start).unwrap_or(Side::White) }
    }

    /// The move that comes `plies` later.
    pub fn after(self, plies: usize) -> Self {
        let since_white = self.side.index() as u64 + plies as u64;
        let side = if since_white.is_multiple_of(2) { Side::White } else { Side::Black };
        Self { number: self.number + since_white / 2, side }
    }
}

impl Default for MoveNumber {
    fn default() -> Self {
        Self::FIRST
    }
}
