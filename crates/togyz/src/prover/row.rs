//! One row by itself, and the most that its owner can do with it if it is never fed.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::rules::board::{Board, HOLE, MAX_PITS};

/// The most stones in a row whose every future is worked out. That takes a few milliseconds once,
/// and twice as long for each stone more.
pub(super) const FEW_STONES: u8 = 12;
/// In [`Prospects::soonest`], a pit that is out of reach.
pub(super) const NEVER: u8 = 31;

/// One row's pits, and the pit that swallows stones, if any.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) pits: [u8; MAX_PITS],
    pub(super) hole: usize,
}

impl Row {
    #[inline(always)]
    pub(super) fn of(board: &Board, half: usize) -> Self {
        Self {
            pits: std::array::from_fn(|pit| board.0[half + pit]),
            hole: board.0[half + HOLE].into(),
        }
    }

    #[inline(always)]
    pub(super) fn occupied(&self, first: usize) -> impl Iterator<Item = usize> {
        (first..MAX_PITS).filter(|&pit| self.pits[pit] > 0)
    }

    /// Makes a move that does not lap, and returns its [`landing`](Self::landing).
    #[inline(always)]
    pub(super) fn sow(&mut self, pit: usize) -> usize {
        let landing = self.landing(pit);
        self.pits[pit] = u8::from(self.pits[pit] > 1);
        for sown in pit + 1..=landing.min(MAX_PITS - 1) {
            self.pits[sown] += u8::from(sown != self.hole);
        }
        landing
    }

    /// Where the last stone from `pit` falls, counting on into the other row.
    #[inline(always)]
    pub(super) fn landing(&self, pit: usize) -> usize {
        pit + usize::from(self.pits[pit].saturating_sub(1).max(1))
    }
}

/// The best that a row can do, each by a play of its own. Sowing is not followed round to the row
/// again, so once the last pit opposite is touched they say nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Prospects {
    /// For each pit opposite, no earlier move can touch it. The next move is 1.
    pub(super) soonest: [u8; MAX_PITS],
    pub(super) moves: u8,
    /// The stones that it can send across in all.
    pub(super) stones_across: u8,
}

/// For each number of pits and of stones, the ways to put at most so many stones in those pits.
static WAYS: [[usize; FEW_STONES as usize + 1]; MAX_PITS + 1] = {
    let mut ways = [[1; FEW_STONES as usize + 1]; MAX_PITS + 1];
    let mut cell = 0;
    while cell < MAX_PITS * FEW_STONES as usize {
        let (pits, stones) = (cell / FEW_STONES as usize + 1, cell % FEW_STONES as usize + 1);
        ways[pits][stones] = ways[pits - 1][stones] + ways[pits][stones - 1];
        cell += 1;
    }
    ways
};

const ROWS: usize = WAYS[MAX_PITS][FEW_STONES as usize];
const SOONEST_BITS: usize = 5;

/// By tuzdyk, the [`Prospects`] of every row of few stones, each worked out when it is first wanted.
/// They depend on the rules alone, so all searches share them.
static KNOWN: [OnceLock<Box<[AtomicU64]>>; MAX_PITS] = [const { OnceLock::new() }; MAX_PITS];

impl Row {
    /// Its place among the [`ROWS`].
    #[inline(always)]
    fn number(&self) -> usize {
        // By the running totals, from the ninth pit back.
        let (mut number, mut total) = (0, 0);
        for (passed, &stones) in self.pits.iter().rev().enumerate() {
            total += usize::from(stones);
            number += total.checked_sub(1).map_or(0, |fewer| WAYS[passed + 1][fewer]);
        }
        number
    }
}

impl Prospects {
    /// For a row of at most [`FEW_STONES`].
    pub(super) fn of(row: &Row) -> Self {
        // A ninth pit is never a tuzdyk, so its place serves for none.
        let known = KNOWN[row.hole.min(MAX_PITS - 1)]
            .get_or_init(|| (0..ROWS).map(|_| AtomicU64::new(0)).collect());
        let entry = &known[row.number()];
        let word = entry.load(Relaxed);
        if word != 0 {
            let soonest = std::array::from_fn(|pit| (word >> (SOONEST_BITS * pit)) as u8 & NEVER);
            return Self { soonest, moves: (word >> 56) as u8, stones_across: (word >> 48) as u8 };
        }

        let mut best = Self { soonest: [NEVER; MAX_PITS], moves: 0, stones_across: 0 };
        for pit in row.occupied(0) {
            let mut after = *row;
            let across = (after.sow(pit) + 1).saturating_sub(MAX_PITS);
            let later = Self::of(&after);
            for (opposite, (soonest, later)) in
                best.soonest.iter_mut().zip(later.soonest).enumerate()
            {
                let delayed = later + u8::from(later < NEVER - 1);
                *soonest = if opposite < across { 1 } else { delayed.min(*soonest) };
            }
            best.moves = best.moves.max(1 + later.moves);
            best.stones_across = best.stones_across.max(across as u8 + later.stones_across);
        }
        let head = u64::from(best.moves) << 8 | u64::from(best.stones_across);
        let soonest = best
            .soonest
            .iter()
            .rev()
            .fold(0, |word, &moves| word << SOONEST_BITS | u64::from(moves));
        entry.store(head << 48 | soonest, Relaxed);
        best
    }

    /// The pits opposite that it can ever touch.
    #[inline(always)]
    pub(super) fn reach(&self) -> u8 {
        self.soonest.iter().map(|&moves| u8::from(moves != NEVER)).sum()
    }
}
