//! Works out one tile from the boards that its moves lead to, 64 boards at a time.
//!
//! A move does the same to each of the other's 64 rows, so their answers lie in 64 lines of the
//! tiles in which those rows are to move. Turned over, those lines have the answers side by side.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::layer::{LANES, Layer, Line};
use super::rows::{self, PITS, Row, Spill};

/// The rows of one size, and their moves.
pub(super) struct Moves {
    pub rows: Vec<Row>,
    /// What each spills, the number of the row after it, and of the row before it. They are sorted.
    all: Vec<(Spill, u16, u16)>,
}

impl Moves {
    pub(super) fn new(stones: usize) -> Self {
        let rows = rows::all(stones);
        let of_row = |(number, &row): (u16, &Row)| {
            let lifted =
                (0..PITS).filter(move |&pit| row[pit] > 0).map(move |it| rows::lift(row, it));
            lifted.map(move |(after, spill)| (spill, rows::rank(&after).1 as u16, number))
        };
        let mut all = Vec::from_iter((0..).zip(&rows).flat_map(of_row));
        all.sort_unstable();
        Self { rows, all }
    }
}

/// One block of the last of `layers`.
pub(super) struct Sweep<'a> {
    pub level: Level,
    /// From no stones up.
    pub layers: &'a [&'a Layer],
    /// By the stones in a row.
    pub moves: &'a [Moves],
    /// The mover's stones, and the other's.
    pub stones: [usize; 2],
}

impl Sweep<'_> {
    /// Fills `lines` with the new answers of a tile, and counts those that have changed.
    pub(super) fn tile(&self, tile: usize, lines: &mut [Line]) -> u64 {
        dispatch!(self.level, simd => self.fill(simd, tile, lines))
    }

    #[inline(always)]
    fn fill<S: Simd>(&self, simd: S, tile: usize, lines: &mut [Line]) -> u64 {
        let [own, other] = self.stones;
        // Until the end a byte is as the next mover has it: the most for us is in its high bits.
        // A mover with no stones gets nothing, and leaves the opponent all.
        lines.fill([(own + other) as u8 / 2; LANES]);
        let others = &self.moves[other].rows[tile * LANES..];
        let mut turned = [u8x64::splat(simd, 0); LANES];
        for alike in self.moves[own].all.chunk_by(|a, b| a.0 == b.0) {
            let spill = alike[0].0;
            let left = own - usize::from(spill.stones);
            // For each lane: its line in the first tile, the lines in a tile, and what is captured.
            let sources: [(&[Line], usize, u8); LANES] = std::array::from_fn(|lane| {
                let (row, taken) = spill.fall_into(others[lane.min(others.len() - 1)]);
                let (stones, number) = rows::rank(&row);
                let block = self.layers[(stones + left) / 2].block(stones);
                (&block[number..], rows::count(stones), taken / 2 * 16)
            });
            let tile_of = |&(_, after, _): &(Spill, u16, u16)| usize::from(after) / LANES;
            for moves in alike.chunk_by(|a, b| tile_of(a) == tile_of(b)) {
                let tile = tile_of(&moves[0]);
                transpose(
                    #[inline(always)]
                    |lane| {
                        let (lines, stride, taken) = sources[lane];
                        u8x64::load_array_ref(simd, &lines[tile * stride]) + taken
                    },
                    &mut turned,
                );
                for &(_, after, before) in moves {
                    let line = &mut lines[usize::from(before)];
                    let (best, next) =
                        (u8x64::load_array_ref(simd, line), turned[usize::from(after) % LANES]);
                    *line = ((best.max(next) & 0xF0) | (best & 0x0F).min(next & 0x0F)).to_array();
                }
            }
        }
        let old = &self.layers[(own + other) / 2].block(own)[tile * lines.len()..];
        let mut changes = 0;
        for (line, old) in lines.iter_mut().zip(old) {
            let best = u8x64::load_array_ref(simd, line);
            let new = (best >> 4) | (best << 4);
            changes += new.simd_eq(u8x64::load_array_ref(simd, old)).to_bitmask().count_zeros();
            *line = new.to_array();
        }
        changes.into()
    }
}

/// Six perfect shuffles turn a square of 64 over. Three at a time need only eight registers.
#[inline(always)]
fn transpose<S: Simd>(line: impl Fn(usize) -> u8x64<S>, turned: &mut [u8x64<S>; LANES]) {
    for first in 0..8 {
        let lines = shuffle_thrice(
            #[inline(always)]
            |step| line(first + 8 * step),
        );
        for (step, line) in lines.into_iter().enumerate() {
            turned[8 * step + first] = line;
        }
    }
    for eight in turned.as_chunks_mut::<8>().0 {
        *eight = shuffle_thrice(
            #[inline(always)]
            |step| eight[step],
        );
    }
}

#[inline(always)]
fn shuffle_thrice<S: Simd>(line: impl Fn(usize) -> u8x64<S>) -> [u8x64<S>; 8] {
    let mut lines = [line(0), line(1), line(2), line(3), line(4), line(5), line(6), line(7)];
    for _ in 0..3 {
        let [a, b, c, d, e, f, g, h] = lines;
        let [(a, b), (c, d), (e, f), (g, h)] =
            [a.interleave(e), b.interleave(f), c.interleave(g), d.interleave(h)];
        lines = [a, b, c, d, e, f, g, h];
    }
    lines
}
