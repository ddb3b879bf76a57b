//! Putting a move off when it leads where the network thinks its side lost.
//!
//! To prove that a winner's slip really fails can cost far more than the whole proof by a better
//! move. So a winner's moves are first searched on trial, and only if none passes, in earnest.
//! A doubt decides the order of work, and is never taken for an answer.

use rustc_hash::FxHashSet;

use super::Goal;
use crate::search::score::ONE_LOGIT;

/// A trial fails at a board with less than this value for the side on trial.
const DOUBTFUL: i32 = -ONE_LOGIT;
/// A board of this value is not the slip, so its moves are searched in earnest at once.
const SURE: i32 = 8 * ONE_LOGIT;
const MOST_DOUBTS: usize = 1 << 17;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Spent,
    Doubted,
}

/// Whether a move on the way to a board is on trial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Trial {
    #[default]
    None,
    /// The side is told by what its goals are.
    Of { win: bool },
    /// None is, and none may be further on.
    Barred,
}

impl Trial {
    #[inline(always)]
    pub(super) fn is_of(self, goal: &Goal) -> bool {
        self == Self::Of { win: goal.win }
    }

    /// For the moves of a board of this `value`, of which `moves` are open.
    #[inline(always)]
    pub(super) fn onward(self, goal: &Goal, value: i32, moves: u32) -> Result<Self, Halt> {
        match self {
            Self::Of { win } if (if win == goal.win { value } else { -value }) < DOUBTFUL => {
                Err(Halt::Doubted)
            }
            Self::None if value > 0 && moves > 1 => Ok(Self::Of { win: goal.win }),
            _ => Ok(self),
        }
    }
}

/// The hashes of boards where every move failed its trial.
#[derive(Default)]
pub(super) struct Doubts(FxHashSet<u64>);

impl Doubts {
    #[inline(always)]
    pub(super) fn check(&self, goal: &Goal, trial: Trial) -> Result<(), Halt> {
        let is_known = trial.is_of(goal) && self.0.contains(&goal.board.hash());
        if is_known { Err(Halt::Doubted) } else { Ok(()) }
    }

    /// When no move of a board has passed: blames an earlier move, if one is on trial and likelier
    /// to be the slip.
    pub(super) fn pass_on(&mut self, goal: &Goal, trial: Trial, value: i32) -> Result<(), Halt> {
        if !trial.is_of(goal) || value >= SURE || self.0.len() >= MOST_DOUBTS {
            return Ok(());
        }
        self.0.insert(goal.board.hash());
        Err(Halt::Doubted)
    }
}
