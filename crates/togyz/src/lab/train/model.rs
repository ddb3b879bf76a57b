//! The network in floating point, as it is trained.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use crate::network::features::{ACTIVE, INPUTS, PHASES};
use crate::network::weights::{
    HIDDEN, HIDDEN_BITS, INPUT_BITS, MIXING_BITS, Mixing, OUTPUT_BITS, Outputs, PRODUCT_BITS,
    UNITS, Weights,
};

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct FloatHead<const PRODUCTS: usize> {
    pub(super) mixing: [[f32; PRODUCTS]; UNITS],
    pub(super) bias: [f32; UNITS],
    pub(super) output: [f32; HIDDEN],
    pub(super) output_bias: [f32; 16],
}

/// One number for each parameter: the parameters themselves, their gradients or their moments.
/// `PRODUCTS` is half the width.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Model<const PRODUCTS: usize> {
    pub(super) input: [[[f32; PRODUCTS]; 2]; INPUTS],
    pub(super) heads: [FloatHead<PRODUCTS>; PHASES],
}

// SAFETY: it holds nothing but floats.
unsafe impl<const PRODUCTS: usize> Zeroable for Model<PRODUCTS> {}
// SAFETY: as above, and `zero`, which makes every model, checks that there is no padding.
unsafe impl<const PRODUCTS: usize> Pod for Model<PRODUCTS> {}

fn to_whole(value: f32, bits: u32) -> i32 {
    (value * (1 << bits) as f32).round() as i32
}

fn to_float(value: impl Into<i32>, bits: u32) -> f32 {
    value.into() as f32 / (1 << bits) as f32
}

impl<const PRODUCTS: usize> Model<PRODUCTS> {
    pub(super) fn zero() -> Box<Self> {
        const { assert!(PRODUCTS.is_multiple_of(16)) };
        bytemuck::zeroed_box()
    }

    /// Small random weights, with most units active.
    pub(super) fn random(mut rng: Rng) -> Box<Self> {
        let mut noise = |size: f32| (rng.f32() * 2.0 - 1.0) * size;
        let mut model = Self::zero();
        model
            .input
            .as_flattened_mut()
            .as_flattened_mut()
            .fill_with(|| 0.25 / ACTIVE as f32 + noise(0.04));
        let first = &mut model.heads[0];
        first.mixing[..HIDDEN].as_flattened_mut().fill_with(|| noise(0.2));
        first.bias[..HIDDEN].fill(0.1);
        first.output.fill_with(|| noise(0.4));
        let first = *first;
        model.heads.fill(first);
        model
    }

    pub(super) fn from_weights(weights: &Weights) -> Box<Self> {
        let mut model = Self::zero();
        let input: &[i16] = bytemuck::cast_slice(weights.input());
        for (float, &whole) in
            model.input.as_flattened_mut().as_flattened_mut().iter_mut().zip(input)
        {
            *float = to_float(whole, INPUT_BITS);
        }
        for (float, whole) in model.heads.iter_mut().zip(weights.heads()) {
            for (unit, row) in float.mixing.iter_mut().enumerate() {
                *row = std::array::from_fn(|at| {
                    to_float(whole.mixing[at / 2].0[unit][at % 2], MIXING_BITS)
                });
            }
            let whole = whole.outputs;
            float.bias = whole.bias.map(|bias| to_float(bias, PRODUCT_BITS + MIXING_BITS));
            float.output = whole.output.map(|weight| to_float(weight, OUTPUT_BITS));
            float.output_bias[0] = to_float(whole.output_bias[0], HIDDEN_BITS + OUTPUT_BITS);
        }
        model
    }

    pub(super) fn quantised(&self) -> Weights {
        let input = self.input.as_flattened().as_flattened().iter();
        let input: Vec<i16> = input.map(|&weight| to_whole(weight, INPUT_BITS) as i16).collect();
        let heads = self.heads.each_ref().map(|float| {
            let pair = |pair: usize| {
                Mixing(std::array::from_fn(|unit| {
                    [0, 1].map(|at| to_whole(float.mixing[unit][2 * pair + at], MIXING_BITS) as i16)
                }))
            };
            let mut outputs = Outputs {
                bias: float.bias.map(|bias| to_whole(bias, PRODUCT_BITS + MIXING_BITS)),
                output: float.output.map(|weight| to_whole(weight, OUTPUT_BITS)),
                output_bias: [0; 16],
            };
            outputs.output_bias[0] = to_whole(float.output_bias[0], HIDDEN_BITS + OUTPUT_BITS);
            ((0..PRODUCTS / 2).map(pair).collect(), outputs)
        });
        Weights::new(&input, &heads)
    }

    pub(super) fn parameters(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}
