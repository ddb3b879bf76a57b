use serde::Serialize;

use crate::text::as_text;

/// Nim-values written under one another in binary, and added without carrying.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NimSum {
    /// One line for each heap or row that is not empty.
    pub terms: Vec<NimTerm>,
    /// The nim-sum.
    #[serde(serialize_with = "as_text")]
    pub sum: u64,
    /// The nim-sum in binary: a 1 marks a column with an odd number of ones.
    pub bits: String,
}

/// One line of a [`NimSum`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NimTerm {
    /// The heap's name, or the numbers of a row's first and last counter.
    pub label: String,
    /// Its counters.
    #[serde(serialize_with = "as_text")]
    pub size: u64,
    /// Its nim-value, which for a heap of Nim is its size.
    #[serde(serialize_with = "as_text")]
    pub value: u64,
    /// The nim-value in binary, as wide as in every other line.
    pub bits: String,
    /// For a row, the two numbers of its `label`.
    #[serde(skip)]
    pub ends: Option<[u128; 2]>,
}

impl NimSum {
    /// The table for these labels and sizes.
    pub(crate) fn new(parts: Vec<(String, u64)>, value_of: impl Fn(u64) -> u64) -> Self {
        let values = || parts.iter().map(|&(_, size)| value_of(size));
        let sum = values().fold(0, |sum, value| sum ^ value);
        let width = values().filter_map(u64::checked_ilog2).max().unwrap_or(0) as usize + 1;
        let term = |(label, size)| {
            let value = value_of(size);
            NimTerm { label, size, value, bits: format!("{value:0width$b}"), ends: None }
        };
        Self { terms: parts.into_iter().map(term).collect(), sum, bits: format!("{sum:0width$b}") }
    }

    /// The sizes that occur an odd number of times. With none, copying is a strategy.
    pub(crate) fn unpaired_sizes(&self) -> Vec<u64> {
        let mut sizes: Vec<u64> = self.terms.iter().map(|term| term.size).collect();
        sizes.sort_unstable();
        let equal_sizes = sizes.chunk_by(|a, b| a == b);
        equal_sizes.filter(|equal| equal.len() % 2 == 1).map(|equal| equal[0]).collect()
    }
}

/// The least number that is not among `values`, all of which are below 64.
pub(crate) fn least_missing(values: impl IntoIterator<Item = u8>) -> u8 {
    values.into_iter().fold(0u64, |seen, value| seen | 1 << value).trailing_ones() as u8
}
