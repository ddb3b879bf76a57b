use kumalak_core::{Ending, Outcome};
use serde::Serialize;
use strum::VariantNames;

use crate::NimSum;
use crate::text::as_text;

/// Why a position of Nim is won or lost.
///
/// It serialises as an object with a stable `code`. Numbers that may pass 2⁵³ are strings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Explanation {
    /// No counter is left.
    GameOver,
    /// Lost: the heaps pair up, and the opponent copies each move in the twin heap.
    #[non_exhaustive]
    NimMirror {
        /// The ending. Under misère the same rule holds here, but not in every position.
        ending: Ending,
        /// The binary columns.
        table: NimSum,
    },
    /// Lost: every binary column holds an even number of ones.
    #[non_exhaustive]
    NimBalanced {
        /// The ending. Under misère the same rule holds here, but not in every position.
        ending: Ending,
        /// The binary columns.
        table: NimSum,
    },
    /// Won by making every column even.
    #[non_exhaustive]
    NimUnbalanced {
        /// The ending. Under misère the same rule holds here, but not in every position.
        ending: Ending,
        /// The nim-sum.
        #[serde(serialize_with = "as_text")]
        sum: u64,
        /// The name of the heap to take from.
        heap: String,
        /// The counters in it.
        #[serde(serialize_with = "as_text")]
        size: u64,
        /// The counters to leave in it.
        #[serde(serialize_with = "as_text")]
        leave: u64,
        /// A winning move.
        #[serde(rename = "move")]
        mv: String,
        /// The binary columns.
        table: NimSum,
    },
    /// Won, by the twist of misère play: cut the only heap above one so as to leave an odd number
    /// of single counters.
    #[non_exhaustive]
    NimLastLargeHeap {
        /// The name of the heap to take from.
        heap: String,
        /// The counters to leave in it.
        #[serde(serialize_with = "as_text")]
        leave: u64,
        /// The single counters after the move.
        singles: usize,
        /// A winning move.
        #[serde(rename = "move")]
        mv: String,
        /// The binary columns.
        table: NimSum,
    },
    /// Under misère only single counters are left, and an odd number loses.
    #[non_exhaustive]
    NimSingles {
        /// How many there are.
        singles: usize,
        /// The outcome for the mover.
        outcome: Outcome,
        /// The binary columns.
        table: NimSum,
    },
}

impl Explanation {
    /// The binary columns, where the reason rests on them.
    pub fn table(&self) -> Option<&NimSum> {
        match self {
            Self::NimMirror { table, .. }
            | Self::NimBalanced { table, .. }
            | Self::NimUnbalanced { table, .. }
            | Self::NimLastLargeHeap { table, .. }
            | Self::NimSingles { table, .. } => Some(table),
            Self::GameOver => None,
        }
    }
}
