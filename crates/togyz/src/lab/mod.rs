//! Tools that make the engine's strength measurable and repeatable.

mod arena;
mod bench;
mod book;
mod contestant;
mod episode;
mod error;
mod learn;
mod perft;
mod referee;
mod samples;
mod selfplay;
mod small_proofs;
mod spsa;
mod tally;
mod train;
mod ugi_client;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use fastrand::Rng;

use self::error::InFile;
use crate::Network;

pub use self::arena::Match;
pub use self::bench::{Bench, bench};
pub use self::book::{BookBuild, Part};
pub use self::contestant::{Contestant, Control};
pub use self::error::LabError;
pub use self::learn::Learning;
pub use self::perft::perft;
pub use self::selfplay::{Aim, SelfPlay};
pub use self::spsa::Tune;
pub use self::tally::{Elo, Sprt, Tally, Verdict};
use self::train::untrained;
pub use self::train::{Trained, Training};
pub use crate::search::tuning::Tuning;

/// Random numbers that depend only on a run's seed and a place in it, so that a run can resume.
fn stream(seed: u64, index: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(Rng::with_seed(seed).u64(..) ^ index).u64(..))
}

/// Reads a network file.
pub fn read_network(path: &Path) -> Result<Network, LabError> {
    let mut bytes = Vec::new();
    let file = File::open(path).in_file(path)?;
    file.take(Network::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).in_file(path)?;
    Network::from_bytes(&bytes).in_file(path)
}
