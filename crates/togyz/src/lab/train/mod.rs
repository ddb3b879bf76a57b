//! Fits a network to self-play positions.

mod gradient;
mod model;
mod optimiser;

use std::fs;
use std::path::{Path, PathBuf};

use fearless_simd::{Level, Simd, dispatch};
use kumalak_core::{Limits, Progress};

use self::gradient::{ByProduct, Example, Loss};
use self::model::Model;
use self::optimiser::Optimiser;
use super::error::{InFile, LabError, beside, shown, write_file};
use super::samples::{self, Sample};
use super::stream;
use crate::envelope::Envelope;
use crate::network::features::{Features, PHASES};
use crate::network::weights::{NARROW, WIDE};
use crate::rules::vector::{PitSet, Sower};
use crate::{FormatError, Network, Togyz};

const CHECKPOINT: Envelope = Envelope { kind: *b"KMLK-OPT", version: 1 };
const BATCH: usize = 4096;
const STEPS_PER_CHECKPOINT: u64 = 8192;
const WARM_UP_STEPS: f32 = 50.0;

/// A network that has learnt nothing yet, for the first games of self-play.
pub(super) fn untrained(rules: Togyz, seed: u64) -> Network {
    Network::new(rules, Model::<{ NARROW / 2 }>::random(stream(seed, u64::MAX)).quantised())
}

/// A run of training, on one thread.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Training {
    /// The files of self-play to learn from.
    pub files: Vec<PathBuf>,
    /// The network to go on from, at its width, or `None` for a narrow one of random weights.
    pub start: Option<Network>,
    /// How many times, on average, each position is shown.
    pub epochs: f64,
    /// The learning rate at the start. It falls evenly to nothing.
    pub rate: f32,
    /// Decides the random weights and the order of the positions.
    pub seed: u64,
}

/// A trained network, with how well it fitted its last batches.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trained {
    /// The network.
    pub network: Network,
    /// The positions in the files.
    pub positions: u64,
    /// The root mean square error of its expected score.
    pub score_error: f64,
    /// The mean likelihood that it gave the search's best move.
    pub best_move_likelihood: f64,
}

impl Training {
    /// Two epochs over `files`, from random weights.
    pub fn new(files: Vec<PathBuf>) -> Self {
        Self { files, start: None, epochs: 2.0, rate: 0.002, seed: 0 }
    }

    /// Trains, and writes the network to `path`. Meanwhile a checkpoint is kept beside it, from
    /// which the same call goes on. `limits` gives the stop signal and the progress sink.
    pub fn run(&self, path: &Path, limits: &Limits) -> Result<Trained, LabError> {
        match self.start.as_ref().is_some_and(|network| network.weights().width() == WIDE) {
            true => self.run_with::<{ WIDE / 2 }>(path, limits),
            false => self.run_with::<{ NARROW / 2 }>(path, limits),
        }
    }

    fn run_with<const PRODUCTS: usize>(
        &self,
        path: &Path,
        limits: &Limits,
    ) -> Result<Trained, LabError> {
        let (rules, samples) = self.load_samples()?;
        let steps = (self.epochs * samples.len() as f64 / BATCH as f64).ceil().max(1.0) as u64;
        let start = self.start.as_ref().map_or(0, Network::fingerprint);
        let data = crc32fast::hash(bytemuck::cast_slice(&samples)).into();
        let settings = [self.seed, steps, self.rate.to_bits().into(), start, data];
        let checkpoint = Checkpoint { path: beside(path, ".checkpoint"), rules, settings };
        let mut optimiser = checkpoint.load::<PRODUCTS>()?.unwrap_or_else(|| {
            Optimiser::new(match &self.start {
                Some(network) => Model::from_weights(network.weights()),
                None => Model::random(stream(self.seed, u64::MAX)),
            })
        });

        let mut trainer = Trainer::new(rules, &samples);
        while optimiser.steps < steps {
            let step = optimiser.steps;
            limits.report(Progress::new("train", step, steps));
            if limits.stop_signal().is_stopped() {
                return checkpoint.save(&optimiser).and(Err(LabError::LabStopped));
            } else if step % STEPS_PER_CHECKPOINT == STEPS_PER_CHECKPOINT - 1 {
                checkpoint.save(&optimiser)?;
            }
            if steps - step == steps.div_ceil(20) {
                trainer.loss = Loss::default();
            }
            let warmth = ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
            let rate = self.rate * warmth * (steps - step) as f32 / steps as f32;
            dispatch!(Level::new(), simd => trainer.step(simd, &mut optimiser, self.seed, rate));
        }
        limits.report(Progress::new("train", steps, steps));

        let network = Network::new(rules, optimiser.model.quantised());
        write_file(path, &network.to_bytes())?;
        checkpoint.remove()?;
        let loss = trainer.loss;
        Ok(Trained {
            network,
            positions: samples.len() as u64,
            score_error: (loss.squared_error / loss.examples).sqrt(),
            best_move_likelihood: loss.best_move_likelihood / loss.examples,
        })
    }

    fn load_samples(&self) -> Result<(Togyz, Vec<Sample>), LabError> {
        let mut rules = self.start.as_ref().map(Network::rules);
        let mut all = Vec::new();
        for path in &self.files {
            let contents = samples::read(path, |block| all.extend_from_slice(block))?;
            if *rules.get_or_insert(contents.rules) != contents.rules {
                return Err(LabError::LabOtherRules { path: shown(path) });
            }
        }
        rules.filter(|_| !all.is_empty()).map(|rules| (rules, all)).ok_or(LabError::LabNoSamples)
    }
}

struct Checkpoint {
    path: PathBuf,
    rules: Togyz,
    settings: [u64; 5],
}

impl Checkpoint {
    fn save<const PRODUCTS: usize>(&self, optimiser: &Optimiser<PRODUCTS>) -> Result<(), LabError> {
        let contents = [bytemuck::bytes_of(&self.settings), &optimiser.to_bytes()].concat();
        write_file(&self.path, &CHECKPOINT.seal(self.rules, &contents))
    }

    fn load<const PRODUCTS: usize>(&self) -> Result<Option<Optimiser<PRODUCTS>>, LabError> {
        if !self.path.exists() {
            return Ok(None);
        }
        let bytes = fs::read(&self.path).in_file(&self.path)?;
        let (_, contents) = CHECKPOINT.open(&bytes).in_file(&self.path)?;
        let state = contents
            .strip_prefix(bytemuck::bytes_of(&self.settings))
            .ok_or_else(|| LabError::LabOtherSettings { path: shown(&self.path) })?;
        Optimiser::from_bytes(state).map(Some).ok_or(FormatError::FormatDamaged).in_file(&self.path)
    }

    fn remove(&self) -> Result<(), LabError> {
        if self.path.exists() { fs::remove_file(&self.path).in_file(&self.path) } else { Ok(()) }
    }
}

/// The working memory of a step.
struct Trainer<'a, const PRODUCTS: usize> {
    sower: Sower,
    samples: &'a [Sample],
    /// A batch is taken phase by phase, so that one head at a time is in the cache.
    by_phase: [Vec<Example>; PHASES],
    by_product: Box<ByProduct<PRODUCTS>>,
    gradient: Box<Model<PRODUCTS>>,
    loss: Loss,
}

impl<'a, const PRODUCTS: usize> Trainer<'a, PRODUCTS> {
    fn new(rules: Togyz, samples: &'a [Sample]) -> Self {
        Self {
            sower: Sower::new(rules),
            samples,
            by_phase: Default::default(),
            by_product: bytemuck::zeroed_box(),
            gradient: Model::zero(),
            loss: Loss::default(),
        }
    }

    #[inline(always)]
    fn step<S: Simd>(
        &mut self,
        simd: S,
        optimiser: &mut Optimiser<PRODUCTS>,
        seed: u64,
        rate: f32,
    ) {
        let mut rng = stream(seed, optimiser.steps);
        let draw = |_| self.samples[rng.u64(..self.samples.len() as u64) as usize];
        for sample in (0..BATCH).map(draw).collect::<Vec<_>>() {
            let board = sample.board();
            let features = Features::of(simd, &self.sower, &board);
            self.by_phase[features.phase].push(Example {
                features,
                playable: PitSet::playable(simd, &board),
                best_pit: sample.best_pit.into(),
                target: sample.target(),
            });
        }
        for (examples, head) in self.by_phase.iter_mut().zip(&optimiser.model.heads) {
            self.by_product.copy_from(head);
            for example in examples.drain(..) {
                let model = (&*optimiser.model, &*self.by_product);
                gradient::accumulate(simd, model, &example, &mut self.gradient, &mut self.loss);
            }
        }
        optimiser.step(simd, &mut self.gradient, rate);
    }
}
