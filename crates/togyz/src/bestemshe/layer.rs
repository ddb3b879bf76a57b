//! All boards with one number of stones, and what each side can force itself to collect on them.

use kumalak_core::internal::Pages;

use super::rows::{self, MOST_STONES, Rows};

pub(super) const LANES: usize = 64;

/// One row of the mover's against 64 of the other's. A byte has half of what the mover can collect
/// in its low four bits, and half of what the other can in its high ones. Play that goes round for
/// ever collects nothing, so the two may leave stones on the board.
pub(super) type Line = [u8; LANES];

/// It has a block for each split of the stones between the rows. A block has a tile for each 64 of
/// the other's rows, and a tile a line for each of the mover's.
pub(super) struct Layer {
    stones: usize,
    /// The first line of each block, by the mover's stones.
    starts: [usize; MOST_STONES + 2],
    pages: Pages,
}

pub(super) const fn lines_of_block(own: usize, other: usize) -> usize {
    rows::count(own) * rows::count(other).div_ceil(LANES)
}

const fn starts(stones: usize) -> [usize; MOST_STONES + 2] {
    let (mut starts, mut own) = ([0; MOST_STONES + 2], 0);
    while own <= stones {
        starts[own + 1] = starts[own] + lines_of_block(own, stones - own);
        own += 1;
    }
    starts
}

impl Layer {
    pub(super) const fn bytes_for(stones: usize) -> usize {
        starts(stones)[stones + 1] * LANES
    }

    /// Nobody collects anything yet. `None` if the system has no memory for it.
    pub(super) fn new(stones: usize) -> Option<Self> {
        Some(Self { stones, starts: starts(stones), pages: Pages::new(Self::bytes_for(stones))? })
    }

    pub(super) fn stones(&self) -> usize {
        self.stones
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.pages
    }

    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.pages
    }

    pub(super) fn block(&self, own: usize) -> &[Line] {
        &self.pages.as_chunks().0[self.starts[own]..self.starts[own + 1]]
    }

    pub(super) fn block_mut(&mut self, own: usize) -> &mut [Line] {
        &mut self.pages.as_chunks_mut().0[self.starts[own]..self.starts[own + 1]]
    }

    /// What the mover and the other can collect.
    #[inline(always)]
    pub(super) fn get(&self, rows: &Rows) -> [u8; 2] {
        let byte = self.pages[self.place(rows)];
        [byte % 16 * 2, byte / 16 * 2]
    }

    /// Says whether that is a change.
    pub(super) fn set(&mut self, rows: &Rows, [own, other]: [u8; 2]) -> bool {
        let (place, byte) = (self.place(rows), own / 2 + other / 2 * 16);
        std::mem::replace(&mut self.pages[place], byte) != byte
    }

    /// Where a board's byte lies.
    #[inline(always)]
    fn place(&self, [own, other]: &Rows) -> usize {
        let ((stones, own), (_, other)) = (rows::rank(own), rows::rank(other));
        (self.starts[stones] + other / LANES * rows::count(stones) + own) * LANES + other % LANES
    }
}
