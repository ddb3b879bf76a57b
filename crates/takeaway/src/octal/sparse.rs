//! The sparse space of an octal game's nim-values.
//!
//! In most games there are some binary places in which nearly every heap's value has an odd number
//! of ones. Call these heaps common. Two common heaps add up to an even number there, so a split
//! can be worth a common value only if one part is rare, and those few splits are soon tried.

use super::Code;
use super::code::SPLITS;

/// With more rare heaps than one in so many, trying them first saves nothing.
const FEW: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Sparse {
    mask: u32,
    /// If every split takes an even amount, or every one an odd one, the heap's parity may count as
    /// one more place. This is that amount's parity.
    by_heap: Option<usize>,
    /// In order, and without the empty heap.
    pub rare: Vec<u32>,
}

impl Sparse {
    /// The space in which the fewest of these heaps are rare, if they are few.
    pub fn best_for(code: &Code, values: &[u32]) -> Option<Self> {
        let parity = code.amounts(SPLITS).next()? as usize % 2;
        let is_uniform = code.amounts(SPLITS).all(|amount| amount as usize % 2 == parity);
        let size = (*values.iter().max()? as usize + 1).next_power_of_two();
        // After Walsh and Hadamard's transform, each mask has its even heaps less its odd ones.
        let mut sums = vec![0i64; 2 * size];
        for (heap, &value) in values.iter().enumerate() {
            sums[value as usize + size * ((heap + parity) % 2)] += 1;
        }
        for half in (0..=size.ilog2()).map(|place| 1 << place) {
            for pair in sums.chunks_mut(2 * half) {
                let (low, high) = pair.split_at_mut(half);
                low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
            }
        }
        let best = (0..size << u32::from(is_uniform)).min_by_key(|&mask| sums[mask])?;
        let by_heap = (best >= size).then_some(parity);
        let mut sparse = Self { mask: (best % size) as u32, by_heap, rare: Vec::new() };
        (1..values.len()).for_each(|heap| sparse.note(heap, values[heap]));
        (sparse.rare.len() * FEW < values.len()).then_some(sparse)
    }

    /// Whether only a split with a rare part can leave `value` of `heap`.
    pub fn is_common(&self, heap: usize, value: u32) -> bool {
        let of_heap = self.by_heap.map_or(0, |parity| heap + parity);
        ((value & self.mask).count_ones() as usize + of_heap) % 2 == 1
    }

    pub fn note(&mut self, heap: usize, value: u32) {
        if !self.is_common(heap, value) {
            self.rare.push(heap as u32);
        }
    }
}
