//! The search of one position for the book.

use std::sync::Mutex;
use std::thread;

use kumalak_core::Limits;

use crate::book::Entry;
use crate::budget::Allowance;
use crate::lab::LabError;
use crate::rules::board::MAX_PITS;
use crate::search::score::ONE_LOGIT;
use crate::search::table::Table;
use crate::search::tuning::Tuning;
use crate::search::{MAX_DEPTH, Searcher};
use crate::{Book, Network, Position, Togyz};

/// Every move is searched for this share of the nodes. The rest goes to those near the best.
const SHARE_FOR_ALL: f64 = 0.25;
const NEAR: i32 = ONE_LOGIT * 6 / 10;
const TABLE_BYTES_PER_NODE: u64 = 8;
const LARGEST_TABLE: u64 = 256 << 20;

/// A table for each thread.
pub(super) struct Analysts<'a> {
    tables: Vec<Table>,
    nodes: u32,
    limits: &'a Limits,
}

impl<'a> Analysts<'a> {
    pub(super) fn new(nodes: u32, limits: &'a Limits) -> Self {
        let bytes = (u64::from(nodes) * TABLE_BYTES_PER_NODE).min(LARGEST_TABLE);
        Self { tables: (0..limits.threads()).map(|_| Table::new(bytes)).collect(), nodes, limits }
    }

    /// Puts all of `positions` into `book`, or none if stopped.
    pub(super) fn analyse(
        &mut self,
        positions: &[Position],
        book: &mut Book,
    ) -> Result<(), LabError> {
        let (waiting, nodes, limits) = (&Mutex::new(positions.iter()), self.nodes, self.limits);
        let work = move |table: &mut Table| {
            let claimed = std::iter::from_fn(|| waiting.lock().ok()?.next());
            claimed
                .map(|position| search(position, table, nodes, limits))
                .collect::<Option<Vec<_>>>()
        };
        let entries: Option<Vec<_>> = thread::scope(|scope| {
            let workers: Vec<_> =
                self.tables.iter_mut().map(|table| scope.spawn(move || work(table))).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("the search does not panic"))
                .collect()
        });
        let entries = entries.ok_or(LabError::LabStopped)?.into_iter().flatten();
        book.entries.extend(entries.map(|entry| (entry.key, entry)));
        Ok(())
    }
}

fn search(position: &Position, table: &mut Table, nodes: u32, limits: &Limits) -> Option<Entry> {
    // From an empty table, the scores do not depend on which thread got the position.
    table.clear();
    let (timer, network) = (
        Limits::new().with_stop(limits.stop_signal().clone()).start(),
        Network::built_in(Togyz::Standard),
    );
    let allowance = Allowance::new(&timer, None, Some(nodes.into()));
    let mut searcher = Searcher::new(&network, table, Tuning::default(), &allowance);
    let mut root = searcher.root(&[position.board]);
    let mut lines = root.moves.len();
    while !searcher.budget.is_exhausted() {
        if searcher.budget.nodes() as f64 >= SHARE_FOR_ALL * f64::from(nodes) {
            // One more, whose score then bounds all the rest.
            let near =
                root.moves[..lines].iter().filter(|mv| root.moves[0].score - mv.score <= NEAR);
            lines = (near.count() + 1).min(root.moves.len());
        }
        let depth = (root.depth + 1).min(MAX_DEPTH);
        searcher.deepen(&mut root, depth, lines);
    }
    let mut scores = [0; MAX_PITS];
    for (rank, mv) in root.moves.iter().enumerate() {
        scores[mv.pit] = mv.score.min(root.moves[rank.min(lines - 1)].score) as i16;
    }
    (!limits.stop_signal().is_stopped()).then_some(Entry { key: position.key(), nodes, scores })
}
