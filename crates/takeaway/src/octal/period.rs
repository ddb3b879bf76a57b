use serde::Serialize;

/// How a sequence of nim-values repeats for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Period {
    /// The least p for which heaps of n and n + p are worth the same, for all large n.
    pub period: u64,
    /// The first n from which they are.
    pub preperiod: u64,
}

impl Period {
    /// Guy and Smith's theorem: if no move takes more than t, and G(n + p) = G(n) for all n with
    /// n₀ ≤ n < 2n₀ + p + t, where n₀ ≥ 1, then that holds for every n ≥ n₀.
    pub(super) fn proven_by(values: &[u32], most_taken: usize) -> Option<Self> {
        let (count, back) = (values.len(), |at: usize| values[values.len() - 1 - at]);
        // Gusfield's Z-values, from the end: how far back each shift matches.
        let (mut matches, mut from, mut to) = (vec![0u32], 0, 0);
        for period in 1..count / 2 {
            let mut length =
                if period < to { (matches[period - from] as usize).min(to - period) } else { 0 };
            while period + length < count && back(length) == back(period + length) {
                length += 1;
            }
            let preperiod = count - period - length;
            if 2 * preperiod.max(1) + 2 * period + most_taken <= count {
                return Some(Self { period: period as u64, preperiod: preperiod as u64 });
            } else if period + length > to {
                (from, to) = (period, period + length);
            }
            matches.push(length as u32);
        }
        None
    }

    /// The smallest heap that is worth as much as `heap` by this period.
    pub(super) fn reduce(self, heap: u64) -> u64 {
        heap.checked_sub(self.preperiod).map_or(heap, |past| self.preperiod + past % self.period)
    }
}
