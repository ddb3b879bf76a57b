//! Libraries keep these as JSON for ever, so a new field needs `#[serde(default)]`.

use kumalak_core::{Outcome, Side};
use serde::{Deserialize, Serialize};

/// What an engine thinks of each move of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The [version](super::ENGINE) that made it.
    pub engine: String,
    /// How well each side played.
    pub accuracy: Accuracy,
    /// The ply of the mistake that decided the game, if one did.
    pub turning_point: Option<usize>,
    /// The first ply from which the same outcome is proven to the end, if there is one.
    pub proven_from: Option<usize>,
    /// Every move, in order.
    pub moves: Vec<ReviewedMove>,
}

/// From 0 to 100 for each side, or `None` for a side that made no move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    /// White's.
    pub white: Option<f64>,
    /// Black's.
    pub black: Option<f64>,
}

/// One move, judged. Scores are the mover's expected points, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move's place in the game, from 1.
    pub ply: usize,
    /// Who played it.
    pub side: Side,
    /// The move.
    #[serde(rename = "move")]
    pub mv: String,
    /// The best move found, which is the move itself if the verdict is [`Verdict::Best`].
    pub best_move: String,
    /// `best_score` less `score`.
    pub score_lost: f64,
    /// The score lost, in a word.
    pub verdict: Verdict,
    /// The score after the move.
    pub score: f64,
    /// The score after the best move, which is that of the position.
    pub best_score: f64,
    /// The play expected after the move, beginning with it.
    pub line: Vec<String>,
    /// The play expected after the best move, beginning with it.
    pub best_line: Vec<String>,
    /// The mover's outcome after the move, if it is proven.
    pub proven: Option<Outcome>,
    /// The mover's outcome after the best move, if it is proven.
    pub best_proven: Option<Outcome>,
    /// Whether there was no other move.
    pub forced: bool,
}

/// A move's worth. Verdicts are ordered from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No better move was found.
    Best,
    /// It lost less than 0.05, or less than 0.08 in a position of the opening book.
    Good,
    /// It lost 0.05 or more.
    Inaccuracy,
    /// It lost 0.1 or more.
    Mistake,
    /// It lost 0.2 or more.
    Blunder,
}

impl Accuracy {
    /// One side's accuracy.
    pub fn of(self, side: Side) -> Option<f64> {
        match side {
            Side::White => self.white,
            Side::Black => self.black,
        }
    }
}

impl ReviewedMove {
    /// White's expected points after the move.
    pub fn white_score(&self) -> f64 {
        self.for_white(self.score)
    }

    /// White's expected points before it.
    pub fn white_score_before(&self) -> f64 {
        self.for_white(self.best_score)
    }

    fn for_white(&self, score: f64) -> f64 {
        if self.side == Side::White { score } else { 1.0 - score }
    }
}

impl Verdict {
    /// Whether this is an inaccuracy or worse.
    pub fn is_fault(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// The verdict on a move that is not the best.
    pub(super) fn for_loss(score_lost: f64) -> Self {
        match score_lost {
            0.2.. => Self::Blunder,
            0.1.. => Self::Mistake,
            0.05.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }
}
