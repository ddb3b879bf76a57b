//! The engine's working memory, sized to the search at hand.
//!
//! A table that is larger than it need be is slower, as less of it stays in the processor's cache.

use std::sync::OnceLock;
use std::time::Duration;

use kumalak_core::Limits;

use crate::Network;
use crate::prover::{NumberTable, ProofTable, Resources, RowHistory};
use crate::search::table::Table;

/// The memory used when the caller names none, and a search is long enough to fill it.
const DEFAULT_MEMORY: u64 = 512 << 20;
/// Roughly what one thread visits in a millisecond; it only sizes the tables.
const NODES_PER_MILLISECOND: u64 = 4_000;
const FEWEST_NODES: u64 = 4_096;
const LARGEST_ROW_HISTORY: u64 = 512 << 10;

/// The bytes that each table wants for every 8 nodes: the search's, then the prover's.
#[derive(Clone, Copy)]
pub(super) struct TableShares([u64; 2]);

impl TableShares {
    pub(super) const SEARCH: Self = Self([128, 32]);
    pub(super) const PROOF: Self = Self([2, 30]);
    pub(super) const EXACT: Self = Self([32, 96]);
}

pub(super) struct Tables {
    pub(super) search: Table,
    pub(super) proofs: ProofTable,
    pub(super) row_history: RowHistory,
    /// Takes the place of `proofs` in a search down to Bestemshe's table.
    numbers: OnceLock<NumberTable>,
    bytes: [u64; 2],
}

impl Tables {
    /// Keeps the tables in `kept` if they suit `limits`, and otherwise makes new ones.
    pub(super) fn fit<'a>(
        kept: &'a mut Option<Self>,
        limits: &Limits,
        shares: TableShares,
    ) -> &'a mut Self {
        let (allowed, shares) = (limits.memory().unwrap_or(DEFAULT_MEMORY), shares.0);
        let nodes = expected_nodes(limits).max(FEWEST_NODES).checked_next_power_of_two();
        let portions = (nodes.unwrap_or(u64::MAX) / 8).min(allowed / (shares[0] + shares[1]));
        let wanted = shares.map(|share| share * portions);
        let suits = |bytes: [u64; 2]| {
            bytes[0] >= wanted[0] && bytes[1] >= wanted[1] && bytes[0] + bytes[1] <= allowed
        };
        kept.take_if(|tables| !suits(tables.bytes));
        let tables = kept.get_or_insert_with(|| {
            let row_history = (wanted[1] / 8).min(LARGEST_ROW_HISTORY);
            Self {
                search: Table::new(wanted[0]),
                proofs: ProofTable::new(wanted[1] - row_history),
                row_history: RowHistory::new(row_history),
                numbers: OnceLock::new(),
                bytes: wanted,
            }
        });
        tables.search.grow_older();
        tables.proofs.make_room();
        tables.row_history.forget();
        tables.proofs.shared = limits.threads() > 1;
        tables
    }

    pub(super) fn resources<'a>(&'a self, network: &'a Network) -> Resources<'a> {
        let Self { search, proofs, row_history, .. } = self;
        Resources { network, estimates: search, proofs, row_history, exact: None }
    }

    pub(super) fn numbers(&self) -> &NumberTable {
        self.numbers.get_or_init(|| NumberTable::new(self.bytes[1]))
    }
}

pub(super) fn expected_nodes(limits: &Limits) -> u64 {
    let in_time = |time: Duration| {
        let milliseconds = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        milliseconds.saturating_mul(NODES_PER_MILLISECOND.saturating_mul(limits.threads() as u64))
    };
    let to_depth = |depth: u32| 64 << depth.min(32);
    let bounds = [limits.nodes(), limits.time().map(in_time), limits.depth().map(to_depth)];
    bounds.into_iter().flatten().min().unwrap_or(u64::MAX)
}
