use kumalak_core::Ending;
use serde::Serialize;
use strum::VariantNames;

use crate::NimSum;
use crate::text::as_text;

/// Why a position of Kayles is won or lost. A row here is an unbroken one.
///
/// It serialises as an object with a stable `code`. Numbers that may pass 2⁵³ are strings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Explanation {
    /// No counter is left.
    GameOver,
    /// Lost: the rows pair up, and the opponent copies each move in the twin row.
    #[non_exhaustive]
    KaylesMirror {
        /// The binary columns.
        table: NimSum,
    },
    /// Won by taking the middle of the one row without a twin, and copying from then on.
    #[non_exhaustive]
    KaylesToMirror {
        /// A winning move.
        #[serde(rename = "move")]
        mv: String,
        /// The binary columns.
        table: NimSum,
    },
    /// Lost: the rows' nim-values have the nim-sum 0, and no misère exception applies.
    #[non_exhaustive]
    KaylesBalanced {
        /// The ending. Under misère the same rule holds here, but not in every position.
        ending: Ending,
        /// The binary columns.
        table: NimSum,
    },
    /// Won by making the nim-sum 0.
    #[non_exhaustive]
    KaylesUnbalanced {
        /// The ending. Under misère the same rule holds here, but not in every position.
        ending: Ending,
        /// The nim-sum.
        sum: u8,
        /// A winning move.
        #[serde(rename = "move")]
        mv: String,
        /// The length of the row that the move takes from.
        #[serde(serialize_with = "as_text")]
        row: u64,
        /// That row's nim-value.
        value: u8,
        /// The counters left before the gap.
        #[serde(serialize_with = "as_text")]
        left: u64,
        /// The counters left after it.
        #[serde(serialize_with = "as_text")]
        right: u64,
        /// The nim-sum of those two parts.
        new_value: u8,
        /// The binary columns.
        table: NimSum,
    },
    /// Lost, though normal play would win: one of Sibert and Conway's misère exceptions.
    #[non_exhaustive]
    KaylesExceptionLost {
        /// The pattern, such as `D(9)E(4,1)`. `E(…)` is an even number of rows with lengths among
        /// those listed, `D(…)` an odd number, and a bare number one such row.
        pattern: &'static str,
        /// The binary columns.
        table: NimSum,
    },
    /// Won, though normal play would lose: one of Sibert and Conway's misère exceptions.
    #[non_exhaustive]
    KaylesExceptionWon {
        /// The pattern, such as `D(9)E(4,1)`. `E(…)` is an even number of rows with lengths among
        /// those listed, `D(…)` an odd number, and a bare number one such row.
        pattern: &'static str,
        /// A winning move.
        #[serde(rename = "move")]
        mv: String,
        /// The binary columns.
        table: NimSum,
    },
    /// Won by moving to a misère exception that is lost.
    #[non_exhaustive]
    KaylesToException {
        /// A winning move.
        #[serde(rename = "move")]
        mv: String,
        /// The pattern, such as `D(9)E(4,1)`. `E(…)` is an even number of rows with lengths among
        /// those listed, `D(…)` an odd number, and a bare number one such row.
        pattern: &'static str,
        /// The binary columns.
        table: NimSum,
    },
    /// Lost: any move opens the ring into one of two rows, and both are won for the opponent.
    #[non_exhaustive]
    KaylesRingLost {
        /// The row left by taking one counter.
        #[serde(serialize_with = "as_text")]
        after_one: u64,
        /// The row left by taking two.
        #[serde(serialize_with = "as_text")]
        after_two: u64,
    },
    /// Won by opening the ring into a row that is lost under misère.
    #[non_exhaustive]
    KaylesRingWon {
        /// A winning move.
        #[serde(rename = "move")]
        mv: String,
        /// That row's length.
        #[serde(serialize_with = "as_text")]
        row: u64,
    },
}

impl Explanation {
    /// The binary columns, where the reason rests on them.
    pub fn table(&self) -> Option<&NimSum> {
        match self {
            Self::KaylesMirror { table, .. }
            | Self::KaylesToMirror { table, .. }
            | Self::KaylesBalanced { table, .. }
            | Self::KaylesUnbalanced { table, .. }
            | Self::KaylesExceptionLost { table, .. }
            | Self::KaylesExceptionWon { table, .. }
            | Self::KaylesToException { table, .. } => Some(table),
            Self::GameOver | Self::KaylesRingLost { .. } | Self::KaylesRingWon { .. } => None,
        }
    }
}
