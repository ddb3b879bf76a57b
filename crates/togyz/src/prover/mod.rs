//! Exact answers. The network only orders the moves; nothing is pruned on its word.

mod count;
mod cycles;
mod descent;
mod ledger;
mod leeway;
mod numbers;
mod ordering;
mod race;
mod row;
mod short;
mod situation;
mod table;
mod tempo;
#[cfg(test)]
mod tests;
mod trial;

use fearless_simd::{Level, Simd, dispatch};

pub(crate) use self::count::Count;
use self::cycles::Cycles;
pub(crate) use self::ledger::Ledger;
pub(crate) use self::numbers::{Exact, NumberTable};
pub(crate) use self::ordering::RowHistory;
use self::ordering::Style;
use self::race::Runner;
pub(crate) use self::situation::Situation;
pub(crate) use self::table::ProofTable;
use self::trial::Doubts;
use crate::Network;
use crate::budget::Budget;
use crate::network::Judge;
use crate::rules::board::{Board, OWN};
use crate::rules::vector::Sower;
use crate::search::table::Table;

/// A claim to prove or refute: that the mover can force a win, or else at least a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Goal {
    board: Board,
    win: bool,
}

impl Goal {
    /// The stones that the mover still needs.
    #[inline(always)]
    fn need(&self, half: u8) -> u8 {
        half + u8::from(self.win) - self.board.kazan(OWN)
    }
}

/// What is asked about one move at the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) pit: usize,
    /// Whether the move must win, or only not lose.
    pub(crate) win: bool,
}

/// What the provers of one search share.
#[derive(Clone, Copy)]
pub(crate) struct Resources<'a> {
    pub(crate) network: &'a Network,
    pub(crate) estimates: &'a Table,
    pub(crate) proofs: &'a ProofTable,
    pub(crate) row_history: &'a RowHistory,
    /// With Bestemshe's table, another search serves.
    pub(crate) exact: Option<Exact<'a>>,
}

/// One thread's attempt at a proof.
pub(crate) struct Prover<'a> {
    sower: Sower,
    judge: Judge<'a>,
    guide: Option<Judge<'a>>,
    row_history: &'a RowHistory,
    style: Style,
    estimates: &'a Table,
    proofs: &'a ProofTable,
    exact: Option<Exact<'a>>,
    situation: &'a Situation,
    budget: Budget<'a>,
    /// The count of nodes at which this attempt is given up.
    last_node: u64,
    deepest_ply: usize,
    /// Threads with different numbers take the moves that must all fail in different orders.
    thread: usize,
    cycles: Cycles,
    doubts: Doubts,
    runner: Runner,
}

impl<'a> Prover<'a> {
    /// The longest line that is safe on any thread's stack.
    const SAFE_PLIES: usize = 400;

    pub(crate) fn new(
        resources: Resources<'a>,
        situation: &'a Situation,
        budget: Budget<'a>,
    ) -> Self {
        Self {
            sower: Sower::new(resources.network.rules()),
            judge: Judge::new(resources.network),
            guide: Network::guide(resources.network.rules()).map(Judge::new),
            row_history: resources.row_history,
            style: Style::of_attempt(0),
            estimates: resources.estimates,
            proofs: resources.proofs,
            exact: resources.exact,
            situation,
            budget,
            last_node: 0,
            deepest_ply: Self::SAFE_PLIES,
            thread: 0,
            cycles: Cycles::default(),
            doubts: Doubts::default(),
            runner: Runner::default(),
        }
    }

    /// For a question that so many earlier attempts have left open.
    pub(crate) fn after_attempts(self, attempts: usize) -> Self {
        Self { style: Style::of_attempt(attempts), ..self }
    }

    /// For thread number `thread` of several, whose stack holds `plies`.
    pub(crate) fn on_thread(self, thread: usize, plies: usize) -> Self {
        Self { thread, deepest_ply: plies, ..self }
    }

    /// The answer, or `None` if it takes more than `nodes` or the budget ends first.
    pub(crate) fn ask(&mut self, question: Question, nodes: u64) -> Option<bool> {
        dispatch!(Level::new(), simd => {
            let reply = self.begin(simd, question, nodes);
            self.settle(simd, &reply).map(|reached| !reached)
        })
    }

    /// Starts an attempt of at most `nodes`, and gives the opponent's goal that would refute it.
    #[inline(always)]
    fn begin<S: Simd>(&mut self, simd: S, question: Question, nodes: u64) -> Goal {
        self.prepare(nodes, Cycles::new(self.situation.drawn(question)));
        let board = self.sower.play(simd, &self.situation.board, question.pit);
        Goal { board, win: !question.win }
    }

    fn prepare(&mut self, nodes: u64, cycles: Cycles) {
        self.last_node = self.budget.nodes().saturating_add(nodes);
        (self.cycles, self.doubts) = (cycles, Doubts::default());
        self.runner.prepare(nodes);
    }

    #[inline(always)]
    fn visit(&mut self, ply: usize) -> Option<()> {
        self.budget.count_node();
        let spent = self.budget.is_exhausted() || self.budget.nodes() > self.last_node;
        (!spent && ply < self.deepest_ply).then_some(())
    }
}
