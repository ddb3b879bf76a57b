//! Computes a layer from those below it. Answers only rise from zero until none changes, so play
//! that goes round for ever collects nothing.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use fearless_simd::Level;
use kumalak_core::Obstacle;

use super::layer::{LANES, Layer, Line, lines_of_block};
use super::rows::{self, Rows};
use super::sweep::{Moves, Sweep};

/// Once a sweep changes fewer than one board in so many, it is quicker to follow the changes alone.
const FEW_CHANGES: u64 = 400;
/// A smaller block is not worth another thread.
const LINES_FOR_A_THREAD: usize = 2_000;
const BOARDS_BETWEEN_LOOKS: usize = 10_000;

/// How a layer is computed.
pub(super) struct Work<'a> {
    pub level: Level,
    pub threads: usize,
    /// Is told now and then about what share of the layer is done, and may stop the work.
    pub look: &'a dyn Fn(f64) -> Result<(), Obstacle>,
}

/// What the mover and the other can collect, from the same for the boards one move on.
#[inline(always)]
pub(super) fn weigh(rows: Rows, next: impl Fn(&Rows, u8) -> [u8; 2]) -> [u8; 2] {
    let stones = rows.as_flattened().iter().sum();
    rows::moves(rows).fold([0, stones], |[most, least], (_, after, taken)| {
        let [other, own] = next(&after, stones - taken);
        [most.max(own + taken), least.min(other)]
    })
}

impl Work<'_> {
    /// `lower` has every even number of stones below the layer's.
    pub(super) fn settle(&self, layer: &mut Layer, lower: &[&Layer]) -> Result<(), Obstacle> {
        let changed = self.sweep(layer, lower)?;
        self.follow(layer, lower, changed)
    }

    /// Sweeps until few boards change, and gives those.
    fn sweep(&self, layer: &mut Layer, lower: &[&Layer]) -> Result<VecDeque<Rows>, Obstacle> {
        let stones = layer.stones();
        let moves = Vec::from_iter((0..=stones).map(Moves::new));
        let largest = (0..=stones).map(|own| lines_of_block(own, stones - own)).max();
        let mut spare = vec![[0; LANES]; largest.unwrap_or_default()];
        let few = layer.bytes().len() as u64 / FEW_CHANGES;
        for round in 0.. {
            let (mut changes, mut changed) = (0, VecDeque::new());
            // A block follows the one that its spare moves lead to.
            for step in 0..=stones {
                (self.look)(
                    1.0 - 0.92f64.powf(f64::from(round) + step as f64 / (stones + 1) as f64),
                )?;
                let own = if step % 2 == 0 { step / 2 } else { stones - step / 2 };
                let lines = &mut spare[..lines_of_block(own, stones - own)];
                let layers = [lower, &[layer]].concat();
                let sweep = Sweep {
                    level: self.level,
                    layers: &layers,
                    moves: &moves,
                    stones: [own, stones - own],
                };
                let found = self.sweep_block(&sweep, lines);
                changes += found;
                if found > 0 && changes <= few {
                    changed.extend(differences(&sweep, layer.block(own), lines));
                }
                if found > 0 {
                    layer.block_mut(own).copy_from_slice(lines);
                }
            }
            if changes <= few {
                return Ok(changed);
            }
        }
        unreachable!("the answers cannot rise for ever")
    }

    fn sweep_block(&self, sweep: &Sweep, lines: &mut [Line]) -> u64 {
        let threads = self.threads.min(lines.len().div_ceil(LINES_FOR_A_THREAD));
        let tiles = Mutex::new(lines.chunks_mut(rows::count(sweep.stones[0])).enumerate());
        let next = || tiles.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || std::iter::from_fn(next).map(|(tile, lines)| sweep.tile(tile, lines)).sum();
        std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers = Vec::from_iter((1..threads).map_while(spawn));
            let own: u64 = work();
            own + helpers
                .into_iter()
                .map(|it| it.join().expect("a sweep does not panic"))
                .sum::<u64>()
        })
    }

    /// Weighs again each board that leads to one that has changed.
    fn follow(
        &self,
        layer: &mut Layer,
        lower: &[&Layer],
        mut changed: VecDeque<Rows>,
    ) -> Result<(), Obstacle> {
        for count in 0.. {
            let Some(rows) = changed.pop_front() else { break };
            if count % BOARDS_BETWEEN_LOOKS == 0 {
                (self.look)(0.9)?;
            }
            rows::earlier(rows, |before| {
                let of = |stones: u8| lower.get(usize::from(stones) / 2).copied().unwrap_or(layer);
                let answers = weigh(before, |after, stones| of(stones).get(after));
                if layer.set(&before, answers) {
                    changed.push_back(before);
                }
            });
        }
        Ok(())
    }
}

/// The boards whose answers differ between two states of a block.
fn differences(sweep: &Sweep, old: &[Line], new: &[Line]) -> Vec<Rows> {
    let [own, others] = sweep.stones.map(|stones| &sweep.moves[stones].rows);
    let mut boards = Vec::new();
    for (index, (old, new)) in old.iter().zip(new).enumerate().filter(|(_, (a, b))| a != b) {
        let lanes = old.iter().zip(new).zip(&others[index / own.len() * LANES..]);
        boards.extend(
            lanes.filter(|((a, b), _)| a != b).map(|(_, &other)| [own[index % own.len()], other]),
        );
    }
    boards
}
