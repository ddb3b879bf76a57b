//! Depth-first proof of a goal.

use fearless_simd::Simd;
use kumalak_core::Outcome;

use super::table::{Bounds, Key};
use super::trial::{Halt, Trial};
use super::{Goal, Prover, tempo};
use crate::recursion::descend;
use crate::rules::board::{Board, MAX_PITS};
use crate::rules::vector::PitSet;
use crate::search::score::ONE_LOGIT;

/// A side that is behind by more than this is not likely to win by sitting still.
const WORTH_COUNTING: i32 = 2 * ONE_LOGIT;
/// Below this value a race is too seldom won to be worth looking for.
const WORTH_A_RACE: i32 = 4 * ONE_LOGIT;

/// How a board was reached.
#[derive(Clone, Copy, Default)]
struct Way {
    ply: usize,
    /// Its value for its mover, as the network judged the board before.
    expected: i32,
    trial: Trial,
}

impl Prover<'_> {
    /// Whether a goal is reached, with no assumption left open. `None` means given up.
    #[inline(always)]
    pub(super) fn settle<S: Simd>(&mut self, simd: S, goal: &Goal) -> Option<bool> {
        if let Some(exact) = self.exact {
            return self.settle_exactly(simd, exact, goal);
        }
        match self.known(goal) {
            Some(reached) => Some(reached),
            None => self.reaches(simd, goal, true, Way::default()).ok(),
        }
    }

    #[inline(always)]
    pub(super) fn at_the_end(&self, goal: &Goal) -> Option<bool> {
        let wanted = if goal.win { Outcome::Win } else { Outcome::Draw };
        let ended = goal.board.outcome(self.sower.half).map(|outcome| outcome >= wanted);
        ended.or_else(|| (goal.need(self.sower.half) == 0).then_some(true))
    }

    /// The answer, if the side that is `expected` to win has a way that the other cannot disturb.
    #[inline(always)]
    fn by_counting(&mut self, goal: &Goal, expected: i32) -> Option<bool> {
        // The counting knows rows of nine pits, and nothing of repetition.
        if usize::from(self.sower.pits) < MAX_PITS || self.is_bound_by_the_past(goal) {
            return None;
        }
        let opposed = Goal { board: goal.board.flipped(), win: !goal.win };
        let (need, other_need) = (goal.need(self.sower.half), opposed.need(self.sower.half));
        if expected < WORTH_COUNTING && tempo::outlasts(&opposed.board, other_need, false) {
            return Some(false);
        }
        let outlasts = expected > -WORTH_COUNTING && tempo::outlasts(&goal.board, need, true);
        (outlasts || (expected > WORTH_A_RACE && self.runner.wins(&goal.board, need)))
            .then_some(true)
    }

    #[inline(always)]
    pub(super) fn is_bound_by_the_past(&self, goal: &Goal) -> bool {
        self.cycles.has_past
            && !goal.board.has_tuzdyk()
            && goal.board.stones_in_play() == self.situation.board.stones_in_play()
    }

    /// With a tuzdyk, play ends and both goals are about stones alone, so they share an entry.
    /// Without one, endless play counts for the defender, and the game's past may count too.
    #[inline(always)]
    fn key(&self, goal: &Goal) -> Option<Key> {
        if goal.board.has_tuzdyk() {
            return Key::new(&goal.board, 0);
        }
        Key::new(&goal.board, 1 + u8::from(goal.win)).filter(|_| !self.is_bound_by_the_past(goal))
    }

    /// The answer, if the game is over or the table has it.
    #[inline(always)]
    pub(super) fn known(&self, goal: &Goal) -> Option<bool> {
        self.at_the_end(goal).or_else(|| self.recall(goal, self.key(goal)))
    }

    #[inline(always)]
    fn recall(&self, goal: &Goal, key: Option<Key>) -> Option<bool> {
        self.proofs.bounds(key?).answer(goal.need(self.sower.half))
    }

    #[inline(always)]
    fn remember(&self, goal: &Goal, reached: bool, nodes: u64) {
        let need = goal.need(self.sower.half);
        let bounds = match reached {
            true => Bounds { least: need, ..Bounds::UNKNOWN },
            false => Bounds { most: need - 1, ..Bounds::UNKNOWN },
        };
        if let Some(key) = self.key(goal) {
            self.proofs.narrow(key, bounds, nodes);
        }
    }

    /// Searches an unfinished board. `afresh` says that no board on the way here can come again.
    #[inline(always)]
    fn reaches<S: Simd>(
        &mut self,
        simd: S,
        goal: &Goal,
        afresh: bool,
        way: Way,
    ) -> Result<bool, Halt> {
        if goal.board.has_tuzdyk() {
            let first_node = self.budget.nodes();
            let reached = self.try_moves(simd, goal, way)?;
            self.remember(goal, reached, self.budget.nodes() - first_node);
            Ok(reached)
        } else if afresh {
            self.reaches_in_passes(simd, goal, way)
        } else {
            self.reaches_assuming(simd, goal, way)
        }
    }

    fn reaches_in_passes<S: Simd>(
        &mut self,
        simd: S,
        goal: &Goal,
        mut way: Way,
    ) -> Result<bool, Halt> {
        loop {
            let pass = self.cycles.begin_pass();
            let reached = self.reaches_assuming(simd, goal, way);
            let (held, reached) = (self.cycles.end_pass(pass), reached?);
            for goal in held.iter().flatten() {
                self.remember(goal, !goal.win, 0);
            }
            if reached == goal.win || held.is_some() {
                return Ok(reached);
            }
            // A trial that is broken off might spoil every pass.
            way.trial = Trial::Barred;
        }
    }

    fn reaches_assuming<S: Simd>(&mut self, simd: S, goal: &Goal, way: Way) -> Result<bool, Halt> {
        let mark = match self.cycles.enter(goal) {
            Ok(_) if self.cycles.is_full() => return Err(Halt::Spent),
            Ok(mark) => mark,
            Err(reached) => return Ok(reached),
        };
        let first_node = self.budget.nodes();
        let reached = self.try_moves(simd, goal, way).inspect_err(|_| self.cycles.abandon(goal))?;
        if self.cycles.leave(goal, reached, mark, self.key(goal).is_some()) {
            self.remember(goal, reached, self.budget.nodes() - first_node);
        }
        Ok(reached)
    }

    #[inline(always)]
    fn try_moves<S: Simd>(&mut self, simd: S, goal: &Goal, way: Way) -> Result<bool, Halt> {
        descend(
            simd,
            #[inline(always)]
            || self.expand(simd, goal, way),
        )
    }

    #[inline(always)]
    fn expand<S: Simd>(&mut self, simd: S, goal: &Goal, way: Way) -> Result<bool, Halt> {
        self.visit(way.ply).ok_or(Halt::Spent)?;
        if let Some(reached) = self.by_counting(goal, way.expected) {
            return Ok(reached);
        }
        let board = &goal.board;
        let mut children = [Board::EMPTY; MAX_PITS];
        let mut keys = [None; MAX_PITS];
        let mut open = PitSet::playable(simd, board);
        for pit in open {
            let reply = Goal { board: self.sower.play(simd, board, pit), win: !goal.win };
            match self.at_the_end(&reply) {
                Some(false) => return Ok(true),
                Some(true) => open.0 &= !(1 << pit),
                None => {
                    (children[pit], keys[pit]) = (reply.board, self.key(&reply));
                    if let Some(key) = keys[pit] {
                        self.proofs.prefetch(key);
                    }
                }
            }
        }
        for pit in open {
            match self.recall(&Goal { board: children[pit], win: !goal.win }, keys[pit]) {
                Some(false) => return Ok(true),
                Some(true) => open.0 &= !(1 << pit),
                None => {}
            }
        }
        self.doubts.check(goal, way.trial)?;
        let mut plan = self.plan(simd, (goal, &children), open, way.expected);
        let trial = way.trial.onward(goal, plan.value, open.0.count_ones())?;
        let mut onward = Way { ply: way.ply + 1, expected: -plan.value, trial };
        let (mut put_off, mut tried_one) = (plan.emptied(), false);
        loop {
            let Some((pit, priority)) = plan.next() else {
                if put_off.is_empty() {
                    return Ok(false);
                }
                self.doubts.pass_on(goal, way.trial, plan.value)?;
                (plan, put_off, onward.trial) = (put_off, plan, Trial::None);
                continue;
            };
            let reply = Goal { board: children[pit], win: !goal.win };
            // The search of an earlier move may have settled this one.
            let known = self.recall(&reply, keys[pit].filter(|_| tried_one));
            let afresh = reply.board.stones_in_play() != board.stones_in_play();
            let refuted = match known {
                Some(reached) => Ok(reached),
                None => self.reaches(simd, &reply, afresh, onward),
            };
            match refuted {
                Ok(true) => {}
                Ok(false) => {
                    self.row_history.learn(board, pit, &reply.board);
                    return Ok(true);
                }
                Err(Halt::Doubted) if onward.trial.is_of(goal) => put_off.add(pit, priority),
                Err(halt) => return Err(halt),
            }
            tried_one = true;
        }
    }
}
