//! Proof that a game ends within a few plies, which gives a win its length.

use fearless_simd::{Level, Simd, dispatch};
use kumalak_core::Outcome;

use super::{Goal, Prover, Question};
use crate::recursion::descend;
use crate::rules::vector::PitSet;
use crate::search::look_up;

impl Prover<'_> {
    /// Whether lifting `pit` is proven to bring the win or loss `outcome` within `plies`, itself
    /// included, at a cost of at most `nodes`.
    pub(crate) fn ends_within(
        &mut self,
        pit: usize,
        outcome: Outcome,
        plies: u32,
        nodes: u64,
    ) -> bool {
        let question = Question { pit, win: outcome == Outcome::Win };
        let reached = dispatch!(Level::new(), simd => {
            let reply = self.begin(simd, question, nodes);
            self.reaches_within(simd, &reply, plies - 1)
        });
        reached == Some(!question.win)
    }

    /// Here the defender's goal is only to outlast `plies`. The shortest win repeats nothing,
    /// so only the game's past can draw it.
    fn reaches_within<S: Simd>(&mut self, simd: S, goal: &Goal, plies: u32) -> Option<bool> {
        descend(
            simd,
            #[inline(always)]
            || {
                self.visit(0)?;
                let (board, known) = (&goal.board, self.at_the_end(goal));
                if known.is_some() || plies == 0 || self.cycles.is_drawn(goal) {
                    return known.or(Some(!goal.win));
                }
                let judges = (&self.sower, &mut self.judge, self.estimates);
                let (entry, _) = look_up(simd, judges, board, board.hash());
                for pit in entry.policy.order(PitSet::playable(simd, board), entry.best) {
                    let reply = Goal { board: self.sower.play(simd, board, pit), win: !goal.win };
                    if !self.reaches_within(simd, &reply, plies - 1)? {
                        return Some(true);
                    }
                }
                Some(false)
            },
        )
    }
}
