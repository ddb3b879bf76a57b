//! The network's answer for one board.
//!
//! Boards that are judged one after another choose many of the same input rows. So the latest sums
//! are kept, and a new one is the nearest of them, less the rows that went and plus those that came.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, u16x32};

use super::Network;
use super::features::{ACTIVE, Features, PHASES};
use super::weights::{
    BLOCK, Block, HIDDEN, HIDDEN_BITS, Head, INPUT_BITS, LARGEST_HIDDEN, LARGEST_SUM, MIXING_BITS,
    NARROW, OUTPUT_BITS, PRODUCT_BITS, SCORE_BITS, UNITS, WIDE,
};

/// How many sums are kept. More are nearer, but crowd the processor's first cache.
const KEPT: usize = 8;
const LANES: usize = 32;
const PRODUCT_SHIFT: u32 = 2 * INPUT_BITS - PRODUCT_BITS;
const HIDDEN_SHIFT: u32 = PRODUCT_BITS + MIXING_BITS - HIDDEN_BITS;
const LOGIT_SHIFT: u32 = PRODUCT_BITS + MIXING_BITS - SCORE_BITS;
const VALUE_SHIFT: u32 = HIDDEN_BITS + OUTPUT_BITS - SCORE_BITS;

/// In 256ths of a unit of log-odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    /// The mover's expected score.
    pub(crate) value: i32,
    /// For each pit, how likely it is to be the best move.
    pub(crate) logits: [i32; 16],
}

/// One thread's use of a network.
pub(crate) struct Judge<'a> {
    input: &'a [Block],
    heads: [Head<'a>; PHASES],
    kept: Box<Kept>,
    /// The place of the next sum.
    next: usize,
}

#[derive(Zeroable)]
struct Kept {
    /// The rows of each sum. In an unused place they are all 0, which is near no board.
    rows: [[u16; LANES]; KEPT],
    sums: [[Block; WIDE / BLOCK]; KEPT],
}

/// The products two to a word, and a bit for each word that is not zero.
struct Products {
    pairs: [i32; WIDE / 4],
    nonzero: [u64; 2],
}

type Sums<S> = [i16x32<S>; BLOCK / LANES];

impl<'a> Judge<'a> {
    pub(crate) fn new(network: &'a Network) -> Self {
        let weights = network.weights();
        Self {
            input: weights.input(),
            heads: weights.heads(),
            kept: bytemuck::zeroed_box(),
            next: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn judge<S: Simd>(&mut self, simd: S, features: &Features) -> Judgement {
        simd.vectorize(
            #[inline(always)]
            || {
                let head = self.heads[features.phase];
                let products = match head.mixing.len() == NARROW / 4 {
                    true => self.products::<S, { NARROW / BLOCK }>(simd, &features.rows),
                    false => self.products::<S, { WIDE / BLOCK }>(simd, &features.rows),
                };
                head.judge(simd, &products)
            },
        )
    }

    /// The kept sum that has most of `rows`, and a bit for each row that it lacks.
    #[inline(always)]
    fn nearest<S: Simd>(&self, simd: S, rows: &[u16; LANES]) -> (usize, u32) {
        let (rows, mut best) = (u16x32::load_array_ref(simd, rows), u64::MAX);
        for (place, kept) in self.kept.rows.iter().enumerate() {
            let lacking = !rows.simd_eq(u16x32::load_array_ref(simd, kept)).to_bitmask() as u32;
            let rank = u64::from(lacking.count_ones()) << 8 | place as u64;
            best = best.min(rank << 32 | u64::from(lacking));
        }
        ((best >> 32) as usize % KEPT, best as u32)
    }

    #[inline(always)]
    fn products<S: Simd, const BLOCKS: usize>(&mut self, simd: S, rows: &[u16; LANES]) -> Products {
        let input = self.input.as_chunks::<BLOCKS>().0;
        let (base, mut lacking) = self.nearest(simd, rows);
        let changes = lacking.count_ones() as usize;
        let afresh = 2 * changes >= ACTIVE;
        // When summing afresh, all the rows; otherwise one that came and one that went in turn.
        let mut terms = [&input[0]; ACTIVE];
        if afresh {
            for (term, &row) in terms.iter_mut().zip(rows) {
                *term = &input[usize::from(row)];
            }
        } else {
            for pair in &mut terms.as_chunks_mut().0[..changes] {
                let at = lacking.trailing_zeros() as usize % LANES;
                *pair =
                    [&input[usize::from(rows[at])], &input[usize::from(self.kept.rows[base][at])]];
                lacking &= lacking - 1;
            }
        }

        let place = self.next % KEPT;
        (self.next, self.kept.rows[place]) = (place + 1, *rows);
        let mut products = Products { pairs: [0; WIDE / 4], nonzero: [0; 2] };
        // One block at a time, so that the sums stay in registers on narrow vectors too.
        for block in 0..BLOCKS {
            let mut sums =
                load(simd, if afresh { &terms[0][block] } else { &self.kept.sums[base][block] });
            if afresh {
                for row in &terms[1..] {
                    for (sum, part) in sums.iter_mut().zip(load(simd, &row[block])) {
                        *sum += part;
                    }
                }
            } else {
                for [came, went] in &terms.as_chunks().0[..changes] {
                    let (came, went) = (load(simd, &came[block]), load(simd, &went[block]));
                    for (part, sum) in sums.iter_mut().enumerate() {
                        *sum += came[part] - went[part];
                    }
                }
            }
            for (sum, kept) in sums.iter().zip(self.kept.sums[place][block].0.as_chunks_mut().0) {
                *kept = sum.to_array();
            }
            products.multiply(simd, block, &sums);
        }
        products
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, block: &Block) -> Sums<S> {
    let mut sums = [i16x32::splat(simd, 0); BLOCK / LANES];
    for (sum, part) in sums.iter_mut().zip(block.0.as_chunks().0) {
        *sum = i16x32::load_array_ref(simd, part);
    }
    sums
}

impl Products {
    #[inline(always)]
    fn multiply<S: Simd>(&mut self, simd: S, block: usize, sums: &Sums<S>) {
        const HALF: usize = BLOCK / LANES / 2;
        let zero = i16x32::splat(simd, 0);
        for part in 0..HALF {
            let left: u16x32<S> = sums[part].max(zero).min(LARGEST_SUM).bitcast();
            let right: u16x32<S> = sums[part + HALF].max(zero).min(LARGEST_SUM).bitcast();
            let pairs: i32x16<S> = ((left * right) >> PRODUCT_SHIFT).bitcast();
            let first = (block * HALF + part) * 16;
            pairs.store_slice(&mut self.pairs[first..][..16]);
            self.nonzero[first / 64] |= pairs.simd_gt(0).to_bitmask() << (first % 64);
        }
    }
}

impl Head<'_> {
    #[inline(always)]
    fn judge<S: Simd>(self, simd: S, products: &Products) -> Judgement {
        let zero = i32x16::splat(simd, 0);
        let mut units = [zero; UNITS / 16];
        for (unit, bias) in units.iter_mut().zip(self.outputs.bias.as_chunks::<16>().0) {
            *unit = i32x16::load_array_ref(simd, bias);
        }
        let halves = self.mixing.as_chunks::<64>().0.iter().zip(products.pairs.as_chunks::<64>().0);
        for ((mixing, pairs), mut nonzero) in halves.zip(products.nonzero) {
            while nonzero != 0 {
                let at = nonzero.trailing_zeros() as usize;
                nonzero &= nonzero - 1;
                let pair: i16x32<S> = i32x16::splat(simd, pairs[at]).bitcast();
                for (unit, part) in units.iter_mut().zip(mixing[at].0.as_flattened().as_chunks().0)
                {
                    *unit += pair.pairwise_dot_product(i16x32::load_array_ref(simd, part));
                }
            }
        }
        let mut value = i32x16::load_array_ref(simd, &self.outputs.output_bias);
        for (unit, weights) in units.iter().zip(self.outputs.output.as_chunks::<16>().0) {
            let hidden = (*unit >> HIDDEN_SHIFT).max(zero).min(LARGEST_HIDDEN);
            value += hidden * i32x16::load_array_ref(simd, weights);
        }
        Judgement {
            value: value.reduce_sum() >> VALUE_SHIFT,
            logits: (units[HIDDEN / 16] >> LOGIT_SHIFT).to_array(),
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use kumalak_core::Game;

    use super::*;
    use crate::network::weights::Weights;
    use crate::rules::vector::Sower;
    use crate::testing::{RULES, random_positions, vector_levels};

    fn judge_plainly(weights: &Weights, features: &Features) -> Judgement {
        let (input, width): (&[i16], _) = (bytemuck::cast_slice(weights.input()), weights.width());
        let clipped_sum = |lane: usize| {
            let rows = features.active().map(|row| input[row * width + lane]);
            rows.map(i64::from).sum::<i64>().clamp(0, LARGEST_SUM.into())
        };
        let products: Vec<i64> = (0..width / 2)
            .map(|product| product / (BLOCK / 2) * BLOCK + product % (BLOCK / 2))
            .map(|lane| (clipped_sum(lane) * clipped_sum(lane + BLOCK / 2)) >> PRODUCT_SHIFT)
            .collect();
        let head = weights.heads()[features.phase];
        let unit = |unit: usize| {
            let weight = |product: usize| i64::from(head.mixing[product / 2].0[unit][product % 2]);
            let mixed: i64 = (0..width / 2).map(|index| products[index] * weight(index)).sum();
            i32::try_from(mixed).unwrap() + head.outputs.bias[unit]
        };
        let value: i32 = (0..HIDDEN)
            .map(|index| {
                (unit(index) >> HIDDEN_SHIFT).clamp(0, LARGEST_HIDDEN) * head.outputs.output[index]
            })
            .sum();
        Judgement {
            value: (value + head.outputs.output_bias[0]) >> VALUE_SHIFT,
            logits: std::array::from_fn(|pit| unit(HIDDEN + pit) >> LOGIT_SHIFT),
        }
    }

    /// Each position is followed by its children, so that sums are also made from earlier ones.
    #[test]
    fn every_vector_level_equals_plain_arithmetic() {
        for (rules, level) in RULES
            .into_iter()
            .flat_map(|rules| vector_levels().into_iter().map(move |level| (rules, level)))
        {
            let (network, sower) = (Network::built_in(rules), Sower::new(rules));
            let (mut judge, mut made_from_earlier) = (Judge::new(&network), 0);
            for position in random_positions(rules, 150) {
                let children = rules.legal_moves(&position).map(|mv| rules.play(&position, mv));
                for board in [position].into_iter().chain(children).map(|position| position.board) {
                    let (features, judgement) = dispatch!(level, simd => {
                        let features = Features::of(simd, &sower, &board);
                        let lacking = judge.nearest(simd, &features.rows).1.count_ones();
                        made_from_earlier += u32::from(2 * lacking < ACTIVE as u32);
                        (features, judge.judge(simd, &features))
                    });
                    assert_eq!(judgement, judge_plainly(network.weights(), &features), "{level:?}");
                }
            }
            assert!(made_from_earlier > 100, "{made_from_earlier}");
        }
    }
}
