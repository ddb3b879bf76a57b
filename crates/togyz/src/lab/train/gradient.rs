//! The loss of one sample, and its gradient.

use bytemuck::Zeroable;
use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::model::{FloatHead, Model};
use crate::network::features::Features;
use crate::network::weights::{
    BLOCK, HIDDEN, HIDDEN_BITS, INPUT_BITS, LARGEST_HIDDEN, LARGEST_SUM, UNITS, WIDE,
};
use crate::rules::board::MAX_PITS;
use crate::rules::vector::PitSet;

const LANES: usize = 16;
const SUM_CAP: f32 = LARGEST_SUM as f32 / (1 << INPUT_BITS) as f32;
const HIDDEN_CAP: f32 = LARGEST_HIDDEN as f32 / (1 << HIDDEN_BITS) as f32;
/// The weight of naming the best move, beside that of predicting the score.
const POLICY_WEIGHT: f32 = 0.08;

/// A sample made ready for the network.
#[derive(Clone, Copy)]
pub(super) struct Example {
    pub(super) features: Features,
    pub(super) playable: PitSet,
    pub(super) best_pit: usize,
    pub(super) target: f32,
}

/// Sums over examples.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Loss {
    pub(super) squared_error: f64,
    pub(super) best_move_likelihood: f64,
    pub(super) examples: f64,
}

/// A head's mixing weights by product, the order that the forward pass wants.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub(super) struct ByProduct<const PRODUCTS: usize>([[f32; UNITS]; PRODUCTS]);

impl<const PRODUCTS: usize> ByProduct<PRODUCTS> {
    pub(super) fn copy_from(&mut self, head: &FloatHead<PRODUCTS>) {
        for (unit, row) in head.mixing.iter().enumerate() {
            for (product, &weight) in row.iter().enumerate() {
                self.0[product][unit] = weight;
            }
        }
    }
}

/// The two vectors of sums that make vector `index` of the products.
const fn factors(index: usize) -> (usize, usize) {
    const HALF: usize = BLOCK / LANES / 2;
    let left = index / HALF * 2 * HALF + index % HALF;
    (left, left + HALF)
}

#[inline(always)]
fn part<S: Simd>(simd: S, row: &[f32], index: usize) -> f32x16<S> {
    f32x16::from_slice(simd, &row[index * LANES..][..LANES])
}

#[inline(always)]
fn store<S: Simd>(vector: f32x16<S>, row: &mut [f32], index: usize) {
    vector.store_slice(&mut row[index * LANES..][..LANES]);
}

/// Adds one example's gradient to `gradient` and its loss to `loss`.
#[inline(always)]
pub(super) fn accumulate<S: Simd, const PRODUCTS: usize>(
    simd: S,
    (model, by_product): (&Model<PRODUCTS>, &ByProduct<PRODUCTS>),
    example: &Example,
    gradient: &mut Model<PRODUCTS>,
    loss: &mut Loss,
) {
    let zero = f32x16::splat(simd, 0.0);
    let mut sums = [zero; WIDE / LANES];
    let sums = &mut sums[..2 * PRODUCTS / LANES];
    for row in example.features.active() {
        let row = model.input[row].as_flattened();
        for (index, sum) in sums.iter_mut().enumerate() {
            *sum += part(simd, row, index);
        }
    }
    let mut products = [0.0; PRODUCTS];
    for sum in sums.iter_mut() {
        *sum = sum.max(zero).min(SUM_CAP);
    }
    for index in 0..PRODUCTS / LANES {
        let (left, right) = factors(index);
        store(sums[left] * sums[right], &mut products, index);
    }

    let head = &model.heads[example.features.phase];
    let head_gradient = &mut gradient.heads[example.features.phase];
    let units = mix(simd, head, by_product, &products);
    let unit_slopes = judge(head, &units, example, head_gradient, loss);
    let product_slopes = unmix(simd, head, &products, &unit_slopes, head_gradient);

    let mut slopes = [zero; WIDE / LANES];
    for (index, &slope) in product_slopes[..PRODUCTS / LANES].iter().enumerate() {
        let (left, right) = factors(index);
        for (own, other) in [(left, right), (right, left)] {
            let unclipped = sums[own].simd_gt(zero) & sums[own].simd_lt(SUM_CAP);
            slopes[own] = unclipped.select(slope * sums[other], zero);
        }
    }
    for row in example.features.active() {
        let row = gradient.input[row].as_flattened_mut();
        for (index, &slope) in slopes[..sums.len()].iter().enumerate() {
            store(part(simd, row, index) + slope, row, index);
        }
    }
}

#[inline(always)]
fn mix<S: Simd, const PRODUCTS: usize>(
    simd: S,
    head: &FloatHead<PRODUCTS>,
    by_product: &ByProduct<PRODUCTS>,
    products: &[f32; PRODUCTS],
) -> [f32; UNITS] {
    // Four sets of sums, so that no addition waits for the one before.
    let mut sets = [[f32x16::splat(simd, 0.0); UNITS / LANES]; 4];
    for (rows, products) in by_product.0.as_chunks::<4>().0.iter().zip(products.as_chunks::<4>().0)
    {
        for (set, sums) in sets.iter_mut().enumerate() {
            for (index, sum) in sums.iter_mut().enumerate() {
                *sum = part(simd, &rows[set], index).mul_add(products[set], *sum);
            }
        }
    }
    let mut units = head.bias;
    for sums in sets {
        for (index, sum) in sums.into_iter().enumerate() {
            store(part(simd, &units, index) + sum, &mut units, index);
        }
    }
    units
}

/// Compares the outputs with the example, and returns the loss's slope at each unit.
#[inline(always)]
fn judge<const PRODUCTS: usize>(
    head: &FloatHead<PRODUCTS>,
    units: &[f32; UNITS],
    example: &Example,
    gradient: &mut FloatHead<PRODUCTS>,
    loss: &mut Loss,
) -> [f32; UNITS] {
    let hidden: [f32; HIDDEN] = std::array::from_fn(|unit| units[unit].clamp(0.0, HIDDEN_CAP));
    let value: f32 = hidden.iter().zip(&head.output).map(|(unit, weight)| unit * weight).sum();
    let error = 1.0 / (1.0 + (-value - head.output_bias[0]).exp()) - example.target;
    let mut slopes = [0.0; UNITS];
    gradient.output_bias[0] += error;
    for unit in 0..HIDDEN {
        gradient.output[unit] += error * hidden[unit];
        slopes[unit] = if hidden[unit] == units[unit] { error * head.output[unit] } else { 0.0 };
    }

    let logits = &units[HIDDEN..][..MAX_PITS];
    let highest = example.playable.map(|pit| logits[pit]).fold(f32::MIN, f32::max);
    let mut likelihoods = [0.0; MAX_PITS];
    example.playable.for_each(|pit| likelihoods[pit] = (logits[pit] - highest).exp());
    let share = 1.0 / likelihoods.iter().sum::<f32>();
    // Where the game is decided, which move the search named says little.
    let weight = POLICY_WEIGHT * (0.2 + 3.2 * example.target * (1.0 - example.target));
    for (pit, likelihood) in likelihoods.into_iter().enumerate() {
        let wanted = f32::from(pit == example.best_pit);
        slopes[HIDDEN + pit] = weight * (likelihood * share - wanted);
    }

    loss.squared_error += f64::from(error * error);
    loss.best_move_likelihood += f64::from(likelihoods[example.best_pit] * share);
    loss.examples += 1.0;
    slopes
}

/// Carries the units' slopes back to the products.
#[inline(always)]
fn unmix<S: Simd, const PRODUCTS: usize>(
    simd: S,
    head: &FloatHead<PRODUCTS>,
    products: &[f32; PRODUCTS],
    unit_slopes: &[f32; UNITS],
    gradient: &mut FloatHead<PRODUCTS>,
) -> [f32x16<S>; WIDE / 2 / LANES] {
    let mut active = 0u64;
    for index in 0..UNITS / LANES {
        let slopes = part(simd, unit_slopes, index);
        store(part(simd, &gradient.bias, index) + slopes, &mut gradient.bias, index);
        active |= slopes.abs().simd_gt(1e-9).to_bitmask() << (index * LANES);
    }
    let mut product_slopes = [f32x16::splat(simd, 0.0); WIDE / 2 / LANES];
    while active != 0 {
        let unit = active.trailing_zeros() as usize;
        active &= active - 1;
        let (slope, row) = (unit_slopes[unit], &mut gradient.mixing[unit]);
        for (index, sum) in product_slopes[..PRODUCTS / LANES].iter_mut().enumerate() {
            *sum = part(simd, &head.mixing[unit], index).mul_add(slope, *sum);
            store(part(simd, products, index).mul_add(slope, part(simd, row, index)), row, index);
        }
    }
    product_slopes
}
