use std::ops::Not;
use std::time::Duration;

use crate::Outcome;

/// How good a move is for its player; `!` gives the opponent's view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    /// The outcome under perfect play.
    Proven(Outcome),
    /// The points that a search expects, strictly between 0 and 1. It may be wrong.
    Estimate(f64),
}

impl Score {
    /// The expected points, from 0 to 1.
    pub fn expected(self) -> f64 {
        match self {
            Self::Proven(outcome) => outcome.points(),
            Self::Estimate(points) => points,
        }
    }

    /// The outcome, if it is proven.
    pub fn proven(self) -> Option<Outcome> {
        match self {
            Self::Proven(outcome) => Some(outcome),
            Self::Estimate(_) => None,
        }
    }
}

impl Not for Score {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Proven(outcome) => Self::Proven(!outcome),
            Self::Estimate(points) => Self::Estimate(1.0 - points),
        }
    }
}

/// A move with its score and the play expected after it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line<M> {
    /// The move.
    pub mv: M,
    /// The expected play, beginning with the move itself.
    pub pv: Vec<M>,
    /// The move's score for its player.
    pub score: Score,
    /// The plies within which a proven win or loss ends, where that is known.
    pub plies_to_end: Option<u32>,
    /// In a game of captures, the stones that the player still wins, this move's included, less the
    /// opponent's, if both play on to the last stone. It is proven, and only found on request.
    pub net_stones: Option<i32>,
}

impl<M: Copy> Line<M> {
    /// The line that begins with `mv` and goes on with `replies`.
    pub fn new(mv: M, replies: impl IntoIterator<Item = M>, score: Score) -> Self {
        let pv = std::iter::once(mv).chain(replies).collect();
        Self { mv, pv, score, plies_to_end: None, net_stones: None }
    }
}

/// A position's best moves, as far as a search has come.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis<M> {
    /// The plies looked ahead; 0 if the answer needed no look-ahead.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time spent.
    pub elapsed: Duration,
    /// The lines, best first. There are none if the game is over.
    pub lines: Vec<Line<M>>,
}

impl<M> Analysis<M> {
    /// An analysis with `lines`, best first.
    pub fn new(depth: u32, nodes: u64, elapsed: Duration, lines: Vec<Line<M>>) -> Self {
        Self { depth, nodes, elapsed, lines }
    }
}
