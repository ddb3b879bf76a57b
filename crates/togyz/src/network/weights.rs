//! The network's shape and number formats.
//!
//! The chosen input rows are summed and clipped, and the sums multiplied in pairs. From those
//! products the phase's head makes the hidden units, which give the value, and one logit for each
//! pit, which says how likely it is to be the best move. All of it is whole-number arithmetic, so
//! every processor gets the same answer.

use bytemuck::{Pod, Zeroable, bytes_of, cast_slice};
use kumalak_core::internal::Pages;

use super::features::{INPUTS, PHASES};

/// The sums of the first layer, in the two shapes that there are.
pub(crate) const NARROW: usize = 256;
pub(crate) const WIDE: usize = 512;
/// Within each block of this many sums, the first half is multiplied by the second.
pub(crate) const BLOCK: usize = 128;
pub(crate) const HIDDEN: usize = 32;
/// The hidden units, then the pits' logits padded to a vector.
pub(crate) const UNITS: usize = HIDDEN + 16;

// Each kind of number is stored times two to the power of its bits.
pub(crate) const INPUT_BITS: u32 = 8;
pub(crate) const PRODUCT_BITS: u32 = 12;
pub(crate) const MIXING_BITS: u32 = 10;
pub(crate) const HIDDEN_BITS: u32 = 10;
pub(crate) const OUTPUT_BITS: u32 = 9;
/// Values and logits are in 256ths of a unit of log-odds.
pub(crate) const SCORE_BITS: u32 = 8;

/// Every parameter stays within this.
pub(crate) const LARGEST_WEIGHT: f32 = 3.9;
pub(crate) const LARGEST_SUM: i16 = (1 << INPUT_BITS) - 1;
pub(crate) const LARGEST_HIDDEN: i32 = 4 << HIDDEN_BITS;

const LARGEST_PRODUCT: i64 = (LARGEST_SUM as i64).pow(2) >> (2 * INPUT_BITS - PRODUCT_BITS);

/// Part of an input row, or of the rows' sum.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Block(pub(crate) [i16; BLOCK]);

/// For one pair of products, each unit's two weights side by side.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Mixing(pub(crate) [[i16; 2]; UNITS]);

/// The part of a head that is the same at any width.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Outputs {
    pub(crate) bias: [i32; UNITS],
    pub(crate) output: [i32; HIDDEN],
    /// The value's bias, padded to a vector.
    pub(crate) output_bias: [i32; 16],
}

/// The later layers of one phase.
#[derive(Clone, Copy)]
pub(crate) struct Head<'a> {
    pub(crate) mixing: &'a [Mixing],
    pub(crate) outputs: &'a Outputs,
}

/// The numbers as a file holds them: the input rows, then each phase's [`Head`].
pub(crate) struct Weights {
    width: usize,
    memory: Pages,
}

impl Weights {
    const fn head_bytes(width: usize) -> usize {
        width / 4 * size_of::<Mixing>() + size_of::<Outputs>()
    }

    const fn input_bytes(width: usize) -> usize {
        INPUTS * width * size_of::<i16>()
    }

    pub(super) const fn size(width: usize) -> usize {
        Self::input_bytes(width) + PHASES * Self::head_bytes(width)
    }

    /// `None` if the bytes are of neither width.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let width = [NARROW, WIDE].into_iter().find(|&width| Self::size(width) == bytes.len())?;
        Some(Self { width, memory: Pages::copy_of(bytes) })
    }

    pub(crate) fn new(input: &[i16], heads: &[(Vec<Mixing>, Outputs); PHASES]) -> Self {
        let heads = heads.iter().flat_map(|(mixing, rest)| [cast_slice(mixing), bytes_of(rest)]);
        let parts: Vec<&[u8]> = [cast_slice(input)].into_iter().chain(heads).collect();
        Self::from_bytes(&parts.concat()).expect("the parts are of one width")
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.memory
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    /// Row after row.
    pub(crate) fn input(&self) -> &[Block] {
        cast_slice(&self.memory[..Self::input_bytes(self.width)])
    }

    pub(crate) fn heads(&self) -> [Head<'_>; PHASES] {
        let (all, size) =
            (&self.memory[Self::input_bytes(self.width)..], Self::head_bytes(self.width));
        std::array::from_fn(|phase| {
            let (mixing, outputs) =
                all[phase * size..][..size].split_at(size - size_of::<Outputs>());
            Head { mixing: cast_slice(mixing), outputs: bytemuck::from_bytes(outputs) }
        })
    }

    /// Whether training could have made these numbers, and no board can make a sum overflow.
    pub(super) fn are_in_range(&self) -> bool {
        fit::<i16>(cast_slice(self.input()), INPUT_BITS)
            && self.heads().iter().all(Head::is_in_range)
    }
}

impl Head<'_> {
    fn is_in_range(&self) -> bool {
        let Outputs { bias, output, output_bias } = self.outputs;
        let cannot_overflow = |unit: usize| {
            let weights = self.mixing.iter().flat_map(|pair| pair.0[unit]);
            let sizes: i64 = weights.map(|weight| i64::from(weight).abs()).sum();
            sizes * LARGEST_PRODUCT + i64::from(bias[unit]).abs() <= i32::MAX.into()
        };
        fit::<i16>(cast_slice(self.mixing), MIXING_BITS)
            && fit(bias, PRODUCT_BITS + MIXING_BITS)
            && fit(output, OUTPUT_BITS)
            && fit(output_bias, HIDDEN_BITS + OUTPUT_BITS)
            && (0..UNITS).all(cannot_overflow)
    }
}

fn fit<T: Copy + Into<i32>>(weights: &[T], bits: u32) -> bool {
    let sizes = weights.iter().map(|&weight| weight.into().unsigned_abs());
    sizes.fold(0, u32::max) <= (LARGEST_WEIGHT * (1 << bits) as f32).round() as u32
}
