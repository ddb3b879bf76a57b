//! Proves a position's outcome, and then as many of its moves as are in reach.

use std::thread;

use kumalak_core::{Obstacle, Outcome, Solution};

use super::Task;
use crate::Move;
use crate::budget::{Allowance, Budget};
use crate::prover::{Count, Ledger, Prover, Question, Situation};
use crate::search::{MAX_DEPTH, Root, score};

const FIRST_ATTEMPT: u64 = 2_000;
const GROWTH: u64 = 2;
/// The prover's nodes for each that the search spends on deciding what to ask.
const PROVER_SHARE: u64 = 32;
/// Once the outcome is known, a move is out of reach if it needs more nodes than both of these:
/// a few seconds' worth, and a multiple of what the outcome took.
const NODES_IN_REACH: u64 = 2_000_000;
const OUTCOMES_IN_REACH: u64 = 4;
/// Without tuzdyks a line can wander far before it repeats.
const LONGEST_LINE: usize = 20_000;
const STACK_BYTES: usize = 128 << 20;
/// A proof this small is not worth waking other threads for.
const NODES_WORTH_SHARING: u64 = 30_000;

impl Task<'_> {
    pub(super) fn solve(&self) -> Solution<Move> {
        let allowance = Allowance::new(&self.timer, self.deadline(), self.limits.nodes());
        let situation = Situation::new(self.history, false);
        let mut searcher = self.searcher(&allowance);
        let mut root = searcher.root(&self.boards);
        let mut ledger = Ledger::new(root.moves.iter().map(|mv| mv.pit));
        let (mut nodes, mut reach) = (FIRST_ATTEMPT, None);

        for round in 0.. {
            if next_question(&ledger, &root, &[]).is_none() || allowance.obstacle().is_some() {
                break;
            }
            while ledger.of_position().is_none()
                && searcher.budget.nodes() < nodes / PROVER_SHARE
                && root.depth < MAX_DEPTH
                && !score::sees_end(root.moves[0].score)
                && !searcher.budget.is_exhausted()
            {
                let depth = root.depth + 1;
                searcher.deepen(&mut root, depth, 1);
            }
            let mut too_hard = Vec::new();
            while let Some(question) = next_question(&ledger, &root, &too_hard) {
                // Until the outcome is known, the favourite gets most of the effort.
                let share =
                    if ledger.of_position().is_some() { 0 } else { 3 * too_hard.len().min(2) };
                let ask = |prover: &mut Prover, nodes| prover.ask(question, nodes);
                match self.attempt(&situation, &allowance, (round, nodes >> share), ask) {
                    Some(answer) => ledger.record(question, answer),
                    None => too_hard.push(question.pit),
                }
            }
            if ledger.of_position().is_some() {
                let spent = allowance.spent();
                if self.layers.is_none()
                    && nodes >= *reach.get_or_insert(NODES_IN_REACH.max(OUTCOMES_IN_REACH * spent))
                {
                    break;
                }
            }
            let Some(more) = nodes.checked_mul(GROWTH) else { break };
            nodes = more;
        }
        conclude(&ledger, &root, allowance.obstacle().unwrap_or(Obstacle::Time))
    }

    pub(super) fn net_stones(&self) -> Option<i32> {
        let allowance = Allowance::new(&self.timer, self.deadline(), self.limits.nodes());
        let situation = Situation::new(self.history, false);
        if situation.may_end_by_repetition() {
            return None;
        }
        let board = self.history.position().board;
        let collects = self.layers.as_ref().and_then(|layers| layers.collects(&board));
        let mut count = Count::new(board, self.history.game().half()).looked_up(collects);
        let (mut round, mut nodes) = (0, FIRST_ATTEMPT);
        while count.is_open() && allowance.obstacle().is_none() {
            let ask = |prover: &mut Prover, nodes| prover.ask_about(&count, nodes);
            match self.attempt(&situation, &allowance, (round, nodes), ask) {
                Some(reached) => count.record(reached),
                None => (round, nodes) = (round + 1, nodes.checked_mul(GROWTH)?),
            }
        }
        count.net_stones()
    }

    /// Puts one question to all threads. The first to finish ends the others' work.
    fn attempt(
        &self,
        situation: &Situation,
        allowance: &Allowance,
        (round, nodes): (usize, u64),
        ask: impl Fn(&mut Prover, u64) -> Option<bool> + Sync,
    ) -> Option<bool> {
        let prover = || {
            Prover::new(self.resources(), situation, Budget::new(allowance)).after_attempts(round)
        };
        if nodes < NODES_WORTH_SHARING || self.layers.is_some() {
            return ask(&mut prover(), nodes);
        }
        let attempt = |thread: usize| {
            let answer = ask(&mut prover().on_thread(thread, LONGEST_LINE), nodes);
            allowance.close();
            answer
        };
        let answers: Vec<Option<bool>> = thread::scope(|scope| {
            let spawn = |thread| {
                thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, move || attempt(thread))
            };
            let workers: Vec<_> =
                (0..self.limits.threads()).map_while(|thread| spawn(thread).ok()).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("the prover does not panic"))
                .collect()
        });
        allowance.reopen();
        if answers.is_empty() {
            // The system had no room for such a stack.
            return ask(&mut prover(), nodes);
        }
        answers.into_iter().flatten().next()
    }
}

/// The most useful open question about a move other than those in `skipped`.
fn next_question(ledger: &Ledger, root: &Root, skipped: &[usize]) -> Option<Question> {
    let win = match (ledger.of_position(), ledger.assured()) {
        (Some(outcome), _) => outcome == Outcome::Win,
        (None, Outcome::Loss) => {
            let hopeful = root.moves[0].score > 0;
            let could_win = |pit| ledger.is_open(Question { pit, win: true });
            hopeful && root.moves.iter().any(|mv| could_win(mv.pit))
        }
        (None, _) => true,
    };
    let pits = root.moves.iter().map(|mv| mv.pit).filter(|pit| !skipped.contains(pit));
    pits.map(|pit| Question { pit, win }).find(|&question| ledger.is_open(question))
}

fn conclude(ledger: &Ledger, root: &Root, obstacle: Obstacle) -> Solution<Move> {
    let Some(outcome) = ledger.of_position() else { return Solution::unknown(obstacle) };
    let keeps = |pit: &usize| outcome != Outcome::Loss && ledger.of_move(*pit) == Some(outcome);
    let mut moves: Vec<Move> =
        root.moves.iter().map(|mv| mv.pit).filter(keeps).map(Move::from_lane).collect();
    moves.sort();
    match next_question(ledger, root, &[]) {
        None => Solution::proven(outcome, moves),
        Some(_) => Solution::partial(outcome, moves, obstacle),
    }
}
