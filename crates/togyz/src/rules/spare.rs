//! Spare moves, counted exactly. The network's input only estimates them.

use rustc_hash::FxHashMap;

use super::board::MAX_PITS;

/// Stands for a pit that will never give a spare move: a tuzdyk, the last pit, or one so full that
/// it would reach the other row. What falls there no longer matters, so more rows are alike.
const SINK: u8 = u8::MAX;

type Row = [u8; MAX_PITS];

/// The lanes of a longest run of spare moves. `stones` has `None` for a tuzdyk.
pub(super) fn longest_run(stones: impl ExactSizeIterator<Item = Option<u8>>) -> Vec<usize> {
    let mut search = Search { pits: stones.len(), known: FxHashMap::default() };
    let mut row = [SINK; MAX_PITS];
    for (lane, stones) in stones.enumerate() {
        row[lane] = search.settled(lane, stones.unwrap_or(SINK));
    }
    let mut run = Vec::new();
    while let Some((_, lane)) = search.best(row) {
        row = search.sown(row, lane);
        run.push(lane);
    }
    run
}

struct Search {
    pits: usize,
    known: FxHashMap<Row, Option<(u16, usize)>>,
}

impl Search {
    /// The length of the longest run, and its first move.
    fn best(&mut self, row: Row) -> Option<(u16, usize)> {
        if let Some(&known) = self.known.get(&row) {
            return known;
        }
        let mut best = None;
        for lane in (0..self.pits).rev().filter(|&lane| !matches!(row[lane], 0 | SINK)) {
            let rest = self.best(self.sown(row, lane)).map_or(0, |(moves, _)| moves);
            best = best.max(Some((rest + 1, lane)));
            // With a clear way to the last sinks, its stones are sure of a move for every pit on it,
            // which is the most that they can give.
            let mut beyond = row[lane + 1..].iter().skip_while(|&&stones| stones == 0);
            if row[lane] <= 2 && beyond.all(|&stones| stones == SINK) {
                break;
            }
        }
        self.known.insert(row, best);
        best
    }

    fn sown(&self, mut row: Row, lane: usize) -> Row {
        let stones = usize::from(std::mem::take(&mut row[lane]));
        let first = if stones == 1 { lane + 1 } else { lane };
        for (lane, pit) in row.iter_mut().enumerate().skip(first).take(stones) {
            *pit = self.settled(lane, pit.saturating_add(1));
        }
        row
    }

    fn settled(&self, lane: usize, stones: u8) -> u8 {
        let room = self.pits - lane;
        if room == 1 || usize::from(stones) > room { SINK } else { stones }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(row: &str) -> Vec<Option<u8>> {
        row.split(' ').map(|pit| pit.parse().ok()).collect()
    }

    /// The row after a move, unless a stone would leave it.
    fn sow(row: &[Option<u8>], lane: usize) -> Option<Vec<Option<u8>>> {
        let (mut row, stones) = (row.to_vec(), usize::from(row[lane].filter(|&n| n > 0)?));
        row[lane] = Some(0);
        for lane in (lane + usize::from(stones == 1)..).take(stones) {
            row[lane] = row.get(lane)?.map(|stones| stones + 1);
        }
        Some(row)
    }

    fn plain(row: &[Option<u8>], known: &mut FxHashMap<Vec<Option<u8>>, usize>) -> usize {
        if !known.contains_key(row) {
            let runs = (0..row.len()).filter_map(|lane| Some(1 + plain(&sow(row, lane)?, known)));
            let longest = runs.max().unwrap_or(0);
            known.insert(row.to_vec(), longest);
        }
        known[row]
    }

    #[test]
    fn rows_that_greed_gets_wrong() {
        for (row, moves) in [("1 3 18 t 0 3 2 16 5", 12), ("0 8 3 8 2 t 1 1 1", 18)] {
            assert_eq!(longest_run(parse(row).into_iter()).len(), moves, "{row}");
        }
    }

    #[test]
    fn a_run_can_be_played_and_no_order_is_longer() {
        let mut rng = fastrand::Rng::with_seed(1);
        for pits in [5, 9].into_iter().cycle().take(1_000) {
            let pit = |_| [Some(0), Some(0), Some(1), Some(rng.u8(..5)), Some(12)][rng.usize(..5)];
            let mut row: Vec<_> = (0..pits).map(pit).collect();
            row[rng.usize(..pits)].take_if(|_| rng.bool());
            let run = longest_run(row.iter().copied());
            assert_eq!(run.len(), plain(&row, &mut FxHashMap::default()), "{row:?}");
            assert!(run.into_iter().try_fold(row, |row, lane| sow(&row, lane)).is_some());
        }
    }
}
