//! AdamW, with a state that can be saved and resumed.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::model::Model;
use crate::network::weights::LARGEST_WEIGHT;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.01;
/// Gradients are sums over a batch, so this is tiny beside them. It also keeps the moments of a
/// row that no sample chooses from sinking into slow subnormal numbers.
const FLOOR: f32 = 1e-6;

pub(super) struct Optimiser<const PRODUCTS: usize> {
    pub(super) model: Box<Model<PRODUCTS>>,
    mean: Box<Model<PRODUCTS>>,
    variance: Box<Model<PRODUCTS>>,
    pub(super) steps: u64,
}

impl<const PRODUCTS: usize> Optimiser<PRODUCTS> {
    pub(super) fn new(model: Box<Model<PRODUCTS>>) -> Self {
        Self { model, mean: Model::zero(), variance: Model::zero(), steps: 0 }
    }

    /// Moves the model against `gradient`, and clears that.
    #[inline(always)]
    pub(super) fn step<S: Simd>(&mut self, simd: S, gradient: &mut Model<PRODUCTS>, rate: f32) {
        self.steps += 1;
        let steps = self.steps.min(i32::MAX as u64) as i32;
        let unbiased = (1.0 - VARIANCE_MEMORY.powi(steps)).sqrt() / (1.0 - MOMENTUM.powi(steps));
        let [weights, means, variances, slopes] =
            [&mut *self.model, &mut *self.mean, &mut *self.variance, gradient]
                .map(|model| model.parameters().as_chunks_mut::<16>().0);
        let zero = f32x16::splat(simd, 0.0);
        for (((weight, mean), variance), slope) in
            weights.iter_mut().zip(means).zip(variances).zip(slopes)
        {
            let slope = f32x16::load_array(simd, std::mem::take(slope));
            let new_mean = f32x16::load_array(simd, *mean) * MOMENTUM + slope * (1.0 - MOMENTUM);
            let new_mean = new_mean.abs().simd_lt(FLOOR * FLOOR).select(zero, new_mean);
            let new_variance = (f32x16::load_array(simd, *variance) * VARIANCE_MEMORY
                + slope * slope * (1.0 - VARIANCE_MEMORY))
                .max(FLOOR * FLOOR);
            let moved = f32x16::load_array(simd, *weight) * (1.0 - rate * WEIGHT_DECAY)
                - new_mean * (rate * unbiased) / new_variance.sqrt();
            *weight = moved.max(-LARGEST_WEIGHT).min(LARGEST_WEIGHT).to_array();
            (*mean, *variance) = (new_mean.to_array(), new_variance.to_array());
        }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let [model, mean, variance] =
            [&self.model, &self.mean, &self.variance].map(|part| bytemuck::bytes_of(&**part));
        [&self.steps.to_le_bytes(), model, mean, variance].concat()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (steps, parts) = bytes.split_first_chunk()?;
        (parts.len() == 3 * size_of::<Model<PRODUCTS>>()).then(|| {
            let [model, mean, variance] = [0, 1, 2].map(|index| {
                let mut part = Model::zero();
                bytemuck::bytes_of_mut(&mut *part).copy_from_slice(
                    &parts[index * size_of::<Model<PRODUCTS>>()..][..size_of::<Model<PRODUCTS>>()],
                );
                part
            });
            Self { model, mean, variance, steps: u64::from_le_bytes(*steps) }
        })
    }
}
