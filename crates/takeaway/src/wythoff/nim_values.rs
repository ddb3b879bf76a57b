//! The nim-value of a position of any size, which has no known formula.
//!
//! The table is worked out column by column along the larger heap. A value v has come in row i by
//! column v + 2i, since only smaller values and the rows above can keep it out, and no value passes
//! the sum of the heaps. So a window that moves along with the columns holds all that matters, and
//! once it looks as it did before, it repeats from there on.

use kumalak_core::{Limits, Obstacle};

const DEFAULT_MEMORY: u64 = 1 << 30;
const WORD: u64 = u64::BITS as u64;

/// The values in the window that each row has had, and each diagonal that ends in it.
#[derive(Clone, PartialEq)]
struct Seen {
    rows: Vec<Vec<u64>>,
    diagonals: Vec<Vec<u64>>,
}

impl Seen {
    /// Adds a column, and gives the value in its last row, counted from the window's start.
    fn add_column(&mut self) -> u64 {
        self.diagonals.rotate_right(1);
        self.diagonals[0].fill(0);
        let (mut column, mut value) = (vec![0; self.rows[0].len()], 0);
        for (row, diagonal) in self.rows.iter_mut().zip(&mut self.diagonals) {
            let words = row.iter().zip(&*diagonal).zip(&column).map(|((a, b), c)| a | b | c);
            let (word, seen) = words
                .enumerate()
                .find(|&(_, seen)| seen != u64::MAX)
                .expect("the window is wide enough");
            for line in [&mut column, row, diagonal] {
                line[word] |= 1 << seen.trailing_ones();
            }
            value = word as u64 * WORD + u64::from(seen.trailing_ones());
        }
        value
    }

    fn move_window(&mut self) {
        for line in self.rows.iter_mut().chain(&mut self.diagonals) {
            line.remove(0);
            line.push(0);
        }
    }
}

pub(super) fn search([first, second]: [u64; 2], limits: &Limits) -> Result<u64, Obstacle> {
    let (small, large, timer) = (first.min(second), first.max(second), limits.start());
    let (words, moves) =
        (small.saturating_mul(3) / WORD + 3, large > small.saturating_mul(2) + WORD);
    let needed = (words + 3).saturating_mul(small + 1).saturating_mul(if moves { 32 } else { 16 });
    let limit = limits.memory().filter(|&bytes| bytes < u64::MAX).unwrap_or(DEFAULT_MEMORY);
    if needed > limit {
        return Err(Obstacle::Memory { needed, limit });
    }
    let lines = vec![vec![0; words as usize]; small as usize + 1];
    let mut seen = Seen { rows: lines.clone(), diagonals: lines };
    let (mut column, mut start, mut cells) = (0, 0, 0u64);
    // Brent's search for a cycle: an earlier window, and where it started.
    let mut earlier: Option<(Seen, u64)> = None;
    loop {
        let value = start + seen.add_column();
        if column == large {
            return Ok(value);
        }
        (column, cells) = (column + 1, cells + small + 1);
        if limits.nodes().is_some_and(|nodes| cells > nodes) {
            return Err(Obstacle::Time);
        } else if let Some(obstacle) =
            (small > WORD || column % WORD == 0).then(|| timer.obstacle()).flatten()
        {
            return Err(obstacle);
        } else if column == start + 2 * small + WORD {
            seen.move_window();
            start += WORD;
            if let Some((_, then)) = earlier.take_if(|(old, _)| *old == seen) {
                let skipped = (large - column) / (start - then) * (start - then);
                (column, start) = (column + skipped, start + skipped);
            } else if moves && start.is_power_of_two() {
                earlier = Some((seen.clone(), start));
            }
        }
    }
}
