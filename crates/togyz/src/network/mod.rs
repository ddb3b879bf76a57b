//! The quantised network that judges positions and moves.

pub(crate) mod features;
pub(crate) mod inference;
pub(crate) mod weights;

use std::fmt;
use std::sync::{Arc, LazyLock};

use kumalak_core::shipped_file;

pub(crate) use self::inference::Judge;
use self::weights::Weights;
use crate::Togyz;
use crate::envelope::{Envelope, FormatError};

const ENVELOPE: Envelope = Envelope { kind: *b"KMLK-NET", version: 1 };

fn load(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("the shipped networks are valid")
}

/// A trained network for one rule set. Clones share the weights.
#[derive(Clone)]
pub struct Network {
    rules: Togyz,
    weights: Arc<Weights>,
}

impl Network {
    /// No network file is larger than this.
    pub const MAX_BYTES: usize = 4 << 20;

    /// The network that ships for `rules`.
    pub fn built_in(rules: Togyz) -> Self {
        static STANDARD: LazyLock<Network> =
            LazyLock::new(|| load(&shipped_file!("../../networks/", "togyz.net")));
        static NO_TUZDYK: LazyLock<Network> =
            LazyLock::new(|| load(&shipped_file!("../../networks/", "no-tuzdyk.net")));
        static BESTEMSHE: LazyLock<Network> =
            LazyLock::new(|| load(&shipped_file!("../../networks/", "bestemshe.net")));
        match rules {
            Togyz::Standard => STANDARD.clone(),
            Togyz::NoTuzdyk => NO_TUZDYK.clone(),
            Togyz::Bestemshe => BESTEMSHE.clone(),
        }
    }

    /// The network that steers proofs toward quick wins, for the rules that have one.
    pub(crate) fn guide(rules: Togyz) -> Option<&'static Self> {
        static GUIDE: LazyLock<Network> =
            LazyLock::new(|| load(&shipped_file!("../../networks/", "proof-guide.net")));
        (rules == Togyz::Standard).then(|| &*GUIDE)
    }

    /// Reads the contents of a network file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let (rules, contents) = ENVELOPE.open(bytes)?;
        let weights = Weights::from_bytes(contents).filter(Weights::are_in_range);
        Ok(Self::new(rules, weights.ok_or(FormatError::FormatDamaged)?))
    }

    /// The contents of this network's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        ENVELOPE.seal(self.rules, self.weights.bytes())
    }

    /// The rules that it was trained for.
    pub fn rules(&self) -> Togyz {
        self.rules
    }

    pub(crate) fn new(rules: Togyz, weights: Weights) -> Self {
        Self { rules, weights: weights.into() }
    }

    /// The same weights, as a start for learning other rules.
    pub(crate) fn for_rules(&self, rules: Togyz) -> Self {
        Self { rules, ..self.clone() }
    }

    pub(crate) fn weights(&self) -> &Weights {
        &self.weights
    }

    /// Tells networks apart in the files that were made with them.
    pub(crate) fn fingerprint(&self) -> u64 {
        crc32fast::hash(self.weights.bytes()).into()
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").field("rules", &self.rules).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use bytemuck::Zeroable;

    use super::features::{INPUTS, PHASES};
    use super::weights::{Mixing, NARROW, Outputs, WIDE};
    use super::*;

    type Heads = [(Vec<Mixing>, Outputs); PHASES];

    fn reload(width: usize, change: fn(&mut [i16], &mut Heads)) -> Result<usize, FormatError> {
        let mut input = vec![0; INPUTS * width];
        let mut heads =
            [(); PHASES].map(|()| (vec![Mixing::zeroed(); width / 4], Outputs::zeroed()));
        change(&mut input, &mut heads);
        let file = Network::new(Togyz::Standard, Weights::new(&input, &heads)).to_bytes();
        assert!(file.len() <= Network::MAX_BYTES);
        Network::from_bytes(&file).map(|network| network.weights().width())
    }

    #[test]
    fn weights_that_could_overflow_are_refused() {
        let damaged = Err(FormatError::FormatDamaged);
        for width in [NARROW, WIDE] {
            assert_eq!(reload(width, |_, _| ()), Ok(width));
            assert_eq!(reload(width, |input, _| input[777] = i16::MIN), damaged);
            assert_eq!(reload(width, |_, heads| heads[7].0[0].0[0][1] = 4096), damaged);
            assert_eq!(reload(width, |_, heads| heads[0].1.bias[0] = i32::MIN), damaged);
        }
    }

    #[test]
    fn only_a_wide_unit_can_overflow_with_every_weight_in_range() {
        let all_largest: fn(&mut [i16], &mut Heads) =
            |_, heads| heads[3].0.iter_mut().for_each(|pair| pair.0[5] = [3994; 2]);
        assert_eq!(reload(NARROW, all_largest), Ok(NARROW));
        assert_eq!(reload(WIDE, all_largest), Err(FormatError::FormatDamaged));
    }
}
