//! A position to prove, with what its past means for the future.

use kumalak_core::History;
use rustc_hash::FxHashMap;

use super::{Goal, Question};
use crate::Togyz;
use crate::rules::board::Board;

pub(crate) struct Situation {
    pub(super) board: Board,
    /// How often each board that could come again has stood, by whether the root's mover was to move.
    seen: FxHashMap<(Board, bool), u32>,
    wants_progress: bool,
}

impl Situation {
    /// With `wants_progress`, a win counts only if it passes through no earlier position, so that
    /// playing such wins move after move never leads round in a circle.
    pub(crate) fn new(history: &History<Togyz>, wants_progress: bool) -> Self {
        let root = history.position();
        let may_return = |board: &Board| {
            !board.has_tuzdyk() && board.stones_in_play() == root.board.stones_in_play()
        };
        let mut seen = FxHashMap::default();
        for old in history.positions().iter().rev().take_while(|old| may_return(&old.board)) {
            *seen.entry((old.board, old.mover == root.mover)).or_insert(0) += 1;
        }
        Self { board: root.board, wants_progress: wants_progress && !seen.is_empty(), seen }
    }

    /// Whether an earlier position could come again.
    pub(crate) fn has_past(&self) -> bool {
        self.seen.values().sum::<u32>() > 1
    }

    /// The boards that have stood twice, by whether the root's mover was to move.
    pub(crate) fn twice(&self) -> impl Iterator<Item = (Board, bool)> {
        self.seen.iter().filter(|&(_, &times)| times >= 2).map(|(&board, _)| board)
    }

    /// Whether a move that is found not to win truly does not.
    pub(crate) fn counts_every_win(&self) -> bool {
        !self.wants_progress
    }

    /// Whether a position has stood twice, so that the game may end with stones uncounted.
    pub(crate) fn may_end_by_repetition(&self) -> bool {
        self.seen.values().any(|&times| times >= 2)
    }

    /// The goals at which play ends in a draw, for the purpose of `question`.
    pub(super) fn drawn(&self, question: Question) -> impl Iterator<Item = Goal> {
        let times = if self.wants_progress && question.win { 1 } else { 2 };
        let drawn = self.seen.iter().filter(move |&(_, &count)| count >= times);
        drawn.map(move |(&(board, ours), _)| Goal { board, win: ours == question.win })
    }
}
