//! Large arrays of bits.

use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};
use kumalak_core::Obstacle;
use kumalak_core::internal::Pages;

/// The size of a huge page. Smaller arrays come from the allocator, which is quicker for them.
const MAPPED_FROM: u64 = 2 << 20;

/// 512 bits: a cache line, and the unit of all bit-parallel work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(in crate::tactix) struct Vector(pub [u64; 8]);

impl Vector {
    pub const BITS: usize = 512;
    pub const FULL: Self = Self([u64::MAX; 8]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

#[derive(Debug)]
pub(in crate::tactix) enum Bits {
    Small(Vec<Vector>),
    Large(Pages),
}

impl Bits {
    /// An array of zeros, unless the system refuses it.
    pub fn new(bytes: u64) -> Result<Self, Obstacle> {
        if bytes < MAPPED_FROM {
            return Ok(Self::Small(vec![Vector::default(); bytes as usize / size_of::<Vector>()]));
        }
        let Some(memory) = bytes.try_into().ok().and_then(Pages::new) else {
            let mut smaller = (1..u64::BITS).map(|halvings| bytes >> halvings);
            let limit =
                smaller.find(|&bytes| bytes.try_into().is_ok_and(Pages::might_fit)).unwrap_or(0);
            return Err(Obstacle::Memory { needed: bytes, limit });
        };
        Ok(Self::Large(memory))
    }

    pub fn get(&self, index: u64) -> bool {
        bytemuck::cast_slice::<_, u64>(self)[(index / 64) as usize] >> (index % 64) & 1 == 1
    }

    pub fn add(&mut self, other: &Self) {
        self.iter_mut().zip(other.iter()).for_each(|(vector, other)| vector.add(other));
    }
}

impl Deref for Bits {
    type Target = [Vector];

    fn deref(&self) -> &[Vector] {
        match self {
            Self::Small(vectors) => vectors,
            Self::Large(memory) => bytemuck::cast_slice(memory),
        }
    }
}

impl DerefMut for Bits {
    fn deref_mut(&mut self) -> &mut [Vector] {
        match self {
            Self::Small(vectors) => vectors,
            Self::Large(memory) => bytemuck::cast_slice_mut(memory),
        }
    }
}
