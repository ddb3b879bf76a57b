//! Deepens the search on all threads, and proves the leading moves between depths.

use std::thread;

use kumalak_core::{Analysis, Game};

use super::Task;
use super::query::{Purpose, Query};
use super::ranking::Ranking;
use crate::Move;
use crate::bestemshe::Layers;
use crate::budget::{Allowance, Budget};
use crate::prover::{Prover, Situation};
use crate::search::{MAX_DEPTH, Root, Searcher};

/// The search runs alone for this many nodes, so that of several wins a natural one is found.
const NODES_BEFORE_PROOFS: u64 = 2_000;
/// Once the search has nothing more to find, the prover may have this many.
const NODES_AFTER_THE_LAST_DEPTH: u64 = 50_000_000;
/// The first and the last attempt at a count that is still open when the search has ended.
const NODES_TO_COUNT: [u64; 2] = [10_000, 200_000_000];

impl Task<'_> {
    /// The prover's nodes for so many of the search's.
    fn provers_share(&self, purpose: Purpose, nodes: u64) -> u64 {
        match purpose {
            _ if self.layers.is_some() => nodes * 16,
            Purpose::Play => nodes / 8,
            _ => nodes / 2,
        }
    }

    fn situation(&self, purpose: Purpose) -> Situation {
        let plain = Situation::new(self.history, false);
        // On a board of Bestemshe's table, the moves were chosen for their progress.
        let may_circle = |layers: &Layers| {
            plain.has_past() && layers.collects(&self.history.position().board).is_none()
        };
        match purpose == Purpose::Play && self.layers.as_ref().is_none_or(may_circle) {
            true => Situation::new(self.history, true),
            false => plain,
        }
    }

    pub(super) fn analyse(
        &self,
        query: &Query,
        on_update: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        let purpose = query.purpose;
        let allowance = Allowance::new(&self.timer, self.deadline(), self.limits.nodes());
        let situation = self.situation(purpose);
        // A weak level proves nothing, and so loads no network for proofs.
        let mut prover = (purpose != Purpose::Imitate)
            .then(|| Prover::new(self.resources(), &situation, Budget::new(&allowance)));
        let mut searcher = self.searcher(&allowance);
        let root = self.root(&mut searcher, query);
        let mut ranking = Ranking::new(self.history, &situation, query, root, self.layers.as_ref());
        let moves = self.history.game().legal_moves(self.history.position());
        let forced = purpose == Purpose::Play && moves.count() == 1;
        let deepest =
            if forced { 1 } else { self.limits.depth().unwrap_or(MAX_DEPTH).min(MAX_DEPTH) };
        let report = |ranking: &Ranking| {
            Analysis::new(
                ranking.root.depth,
                allowance.spent(),
                self.timer.elapsed(),
                ranking.lines(),
            )
        };

        thread::scope(|scope| {
            for helper in
                (1..self.limits.threads()).filter(|_| deepest > 1 && self.layers.is_none())
            {
                let allowance = &allowance;
                // Under a cap on memory a helper may not start, and is not needed.
                thread::Builder::new()
                    .spawn_scoped(scope, move || self.help(helper, query, allowance))
                    .ok();
            }
            let mut unmatched_nodes = 0;
            loop {
                let last_depth = ranking.root.depth >= deepest || searcher.budget.is_exhausted();
                let ready = last_depth || searcher.budget.nodes() >= NODES_BEFORE_PROOFS;
                if let Some(prover) = prover.as_mut().filter(|_| ready || ranking.sees_end()) {
                    let share = self.provers_share(purpose, std::mem::take(&mut unmatched_nodes));
                    let searched_out = purpose != Purpose::Play && ranking.root.depth == MAX_DEPTH;
                    ranking.count(prover, share);
                    ranking.prove(
                        prover,
                        if searched_out { NODES_AFTER_THE_LAST_DEPTH } else { share },
                    );
                }
                if last_depth || ranking.wanted() == 0 {
                    break;
                }
                searcher.budget.report();
                on_update(&report(&ranking));
                let (nodes, depth, wanted) =
                    (searcher.budget.nodes(), ranking.root.depth + 1, ranking.wanted());
                searcher.deepen(&mut ranking.root, depth, wanted);
                unmatched_nodes += searcher.budget.nodes() - nodes;
            }
            allowance.close();
        });
        drop((prover, searcher));
        allowance.reopen();

        let attempts = std::iter::successors(Some(NODES_TO_COUNT[0]), |nodes| Some(2 * nodes));
        for (round, nodes) in attempts.take_while(|&nodes| nodes <= NODES_TO_COUNT[1]).enumerate() {
            if !ranking.has_open_counts() || allowance.obstacle().is_some() {
                break;
            }
            on_update(&report(&ranking));
            let prover = Prover::new(self.resources(), &situation, Budget::new(&allowance));
            ranking.count(&mut prover.after_attempts(round), nodes);
        }
        let analysis = report(&ranking);
        on_update(&analysis);
        analysis
    }

    pub(super) fn searcher<'a>(&'a self, allowance: &'a Allowance<'a>) -> Searcher<'a> {
        Searcher::new(&self.network, &self.tables.search, self.tuning, allowance)
    }

    fn root(&self, searcher: &mut Searcher, query: &Query) -> Root {
        let mut root = searcher.root(&self.boards);
        let is_asked = |pit: usize| query.moves.contains(&Move::from_lane(pit));
        if root.moves.iter().any(|mv| is_asked(mv.pit)) {
            root.moves.retain(|mv| is_asked(mv.pit));
        }
        root
    }

    /// Searches the same root only to fill the shared table, out of step with the main thread.
    fn help(&self, helper: usize, query: &Query, allowance: &Allowance) {
        let mut searcher = self.searcher(allowance);
        let mut root = self.root(&mut searcher, query);
        while root.depth < MAX_DEPTH && !searcher.budget.is_exhausted() {
            let depth = root.depth + 1 + helper as u32 % 2;
            searcher.deepen(&mut root, depth.min(MAX_DEPTH), query.lines);
        }
    }
}
