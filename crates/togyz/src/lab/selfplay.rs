//! Many games of self-play, written to a file.

use std::path::Path;
use std::thread;

use kumalak_core::{Limits, Progress};

use super::error::{InFile, LabError};
use super::samples::{Sample, SampleFile};
use super::{episode, small_proofs, stream};
use crate::Network;
use crate::search::table::Table;

const GAMES_PER_BLOCK: u64 = 32;
const TABLE_BYTES_PER_NODE: u64 = 128;
const LARGEST_TABLE: u64 = 64 << 20;

/// What self-play teaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// To play well.
    #[default]
    Strength,
    /// To win endings by the moves that leave the least to prove. The endings come from games of
    /// the built-in network.
    SmallProofs,
}

/// A run of self-play. The same settings give the same file, on any number of threads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SelfPlay {
    /// The network that plays.
    pub network: Network,
    /// What the positions teach.
    pub aim: Aim,
    /// The games that the file should hold in the end.
    pub games: u64,
    /// A move's search is deepened until it has visited this many nodes.
    pub nodes: u64,
    /// Runs with different seeds play different games.
    pub seed: u64,
}

impl SelfPlay {
    /// `games` games by `network`, at 100 nodes a move.
    pub fn new(network: Network, games: u64) -> Self {
        Self { network, aim: Aim::Strength, games, nodes: 100, seed: 0 }
    }

    /// Plays the games that `path` still lacks, and returns the positions that it then holds.
    /// `limits` gives the threads, the stop signal and the progress sink.
    pub fn run(&self, path: &Path, limits: &Limits) -> Result<u64, LabError> {
        let settings = [self.seed, self.nodes, self.network.fingerprint(), self.aim as u64];
        let mut file = SampleFile::open(path, self.network.rules(), settings)?;
        let table_bytes = self.nodes.saturating_mul(TABLE_BYTES_PER_NODE).min(LARGEST_TABLE);
        let mut tables: Vec<Table> =
            (0..limits.threads()).map(|_| Table::new(table_bytes)).collect();
        while file.contents.games < self.games {
            limits.report(Progress::new("selfplay", file.contents.games, self.games));
            if limits.stop_signal().is_stopped() {
                return Err(LabError::LabStopped);
            }
            let firsts = (file.contents.games..self.games).step_by(GAMES_PER_BLOCK as usize);
            thread::scope(|scope| {
                let workers: Vec<_> = (tables.iter_mut().zip(firsts))
                    .map(|(table, first)| scope.spawn(move || self.play_block(table, first)))
                    .collect();
                workers.into_iter().try_for_each(|worker| {
                    let (games, samples) = worker.join().expect("self-play does not panic");
                    file.append(games, &samples).in_file(path)
                })
            })?;
        }
        limits.report(Progress::new("selfplay", self.games, self.games));
        Ok(file.contents.samples)
    }

    fn play_block(&self, table: &mut Table, first: u64) -> (u32, Vec<Sample>) {
        let games = GAMES_PER_BLOCK.min(self.games - first);
        let mut samples = Vec::new();
        for game in first..first + games {
            let mut rng = stream(self.seed, game);
            match self.aim {
                Aim::Strength => episode::play(&self.network, table, self.nodes, rng, &mut samples),
                Aim::SmallProofs => {
                    let (player, mut game) = (Network::built_in(self.network.rules()), Vec::new());
                    episode::play(&player, table, self.nodes, rng.fork(), &mut game);
                    small_proofs::play(&self.network, &game, rng, &mut samples);
                }
            }
        }
        (games as u32, samples)
    }
}
