//! The moves at the root, and one deepening of their scores.

use std::cmp::Reverse;

use fearless_simd::{Level, Simd, dispatch};

use super::score::{self, INFINITE};
use super::tuning::ONE_PLY;
use super::{Searcher, Window, look_up};
use crate::rules::board::Board;
use crate::rules::vector::PitSet;

/// The last depth, in plies, that is searched.
pub(crate) const MAX_DEPTH: u32 = 120;

#[derive(Clone, Debug)]
pub(crate) struct RootMove {
    pub(crate) pit: usize,
    /// Its latest exact score; before it has one, the network's value of the board it leads to.
    pub(crate) score: i32,
    /// The pits expected to follow.
    pub(crate) replies: Vec<u8>,
    child: Board,
    doubt: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct Root {
    /// Best first. Only as many as were asked for have comparable scores.
    pub(crate) moves: Vec<RootMove>,
    /// The last depth that was finished.
    pub(crate) depth: u32,
}

impl Searcher<'_> {
    /// Prepares to search the last of a game's `boards`, which must be unfinished. The moves are
    /// ranked at once by one look at each, so that there is an answer however soon time runs out.
    pub(crate) fn root(&mut self, boards: &[Board]) -> Root {
        // Nothing from before a tuzdyk, or after one, can come again.
        let board = &boards[boards.len() - 1];
        self.follow(if board.has_tuzdyk() { std::slice::from_ref(board) } else { boards });
        let mut moves = dispatch!(Level::new(), simd => self.glance(simd, board));
        moves.sort_by_key(|mv| Reverse(mv.score));
        Root { moves, depth: 1 }
    }

    #[inline(always)]
    fn glance<S: Simd>(&mut self, simd: S, board: &Board) -> Vec<RootMove> {
        let (entry, _) =
            look_up(simd, (&self.sower, &mut self.judge, self.table), board, board.hash());
        let everything = Window { alpha: -INFINITE, beta: INFINITE };
        let mut moves = Vec::with_capacity(self.sower.pits.into());
        for pit in entry.policy.order(PitSet::playable(simd, board), entry.best) {
            let child = self.sower.play(simd, board, pit);
            let score = -self.search::<S, true>(simd, &child, everything, 0, 1);
            let doubt = entry.policy.doubt(pit);
            moves.push(RootMove { pit, score, replies: Vec::new(), child, doubt });
        }
        moves
    }

    /// Ranks the best `lines` moves at `depth`. If the budget runs out first, `root` keeps its
    /// depth, and changes only where a move was shown to be better.
    pub(crate) fn deepen(&mut self, root: &mut Root, depth: u32, lines: usize) {
        let lines = lines.min(root.moves.len());
        for rank in 0..lines {
            let moves = &mut root.moves[rank..];
            dispatch!(Level::new(), simd => self.aspire(simd, moves, depth as i32 * ONE_PLY));
        }
        root.moves[..lines].sort_by_key(|mv| Reverse(mv.score));
        if !self.budget.is_exhausted() {
            root.depth = depth;
        }
    }

    /// Brings the best of `moves` to the front, trying a narrow window first.
    #[inline(always)]
    fn aspire<S: Simd>(&mut self, simd: S, moves: &mut [RootMove], depth: i32) {
        let last = moves[0].score;
        let mut width = self.tuning.aspiration + last.abs() / 8;
        let widen = |edge: i32| if score::sees_end(edge) { edge.signum() * INFINITE } else { edge };
        let mut window = match score::sees_end(last) {
            true => Window { alpha: -INFINITE, beta: INFINITE },
            false => Window { alpha: widen(last - width), beta: widen(last + width) },
        };
        while !self.budget.is_exhausted() {
            let score = self.rank(simd, moves, window, depth);
            width *= 2;
            if score <= window.alpha {
                window.alpha = widen(score - width).min(score - 1);
            } else if score >= window.beta {
                window.beta = widen(score + width).max(score + 1);
            } else {
                return;
            }
        }
    }

    #[inline(always)]
    fn rank<S: Simd>(
        &mut self,
        simd: S,
        moves: &mut [RootMove],
        mut window: Window,
        depth: i32,
    ) -> i32 {
        let (depth, mut best) = (depth - ONE_PLY, -INFINITE);
        for index in 0..moves.len() {
            let RootMove { child, doubt, .. } = moves[index];
            let score = if index == 0 {
                -self.search::<S, true>(simd, &child, -window, depth, 1)
            } else {
                let reduction = self.tuning.reduction(doubt, depth, self.tuning.root_share);
                self.challenge::<S, true>(simd, &child, window, (depth, reduction), 1)
            };
            if self.budget.is_exhausted() {
                break;
            }
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                moves[index].score = score;
                moves[index].replies.clone_from(&self.lines[1]);
                moves[..=index].rotate_right(1);
                if score >= window.beta {
                    break;
                }
            }
        }
        best
    }
}
