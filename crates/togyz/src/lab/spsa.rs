//! Fits the search's numbers by play: simultaneous perturbation stochastic approximation.
//!
//! For each pair of games every number is moved a step up or down by lot, for one player, and the
//! opposite way for the other. All then drift toward the winner's.

use std::fmt::Write as _;
use std::path::Path;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use kumalak_core::{History, Limits, Outcome, Progress, Side, StopSignal};

use super::contestant::{Control, Player};
use super::error::{InFile, LabError, shown, write_file};
use super::referee::Referee;
use super::stream;
use crate::Togyz;
use crate::search::tuning::{PARAMETERS, Tuning};

/// The drift for each game by which a pair is won, in steps, at the start and at the end.
const RATES: [f64; 2] = [0.025, 0.004];
const PAIRS_PER_SAVE: u64 = 16;

/// A run of the tuner.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tune {
    /// Unfinished games from the start, of which each pair draws one.
    pub openings: Vec<History<Togyz>>,
    /// How long a side may think.
    pub control: Control,
    /// The pairs of games that the file should have learnt from in the end.
    pub pairs: u64,
    /// Decides the openings and the steps.
    pub seed: u64,
}

/// What a tuning file holds: lines of a name and a number.
#[derive(Clone)]
struct Fit {
    pairs: u64,
    values: [f64; PARAMETERS.len()],
}

impl Tune {
    /// `pairs` pairs of games from `openings`.
    pub fn new(openings: Vec<History<Togyz>>, control: Control, pairs: u64) -> Self {
        Self { openings, control, pairs, seed: 0 }
    }

    /// Plays the pairs that the file `path` still lacks, and returns the numbers that it then
    /// holds. `limits` gives the games at once, the stop signal and the progress sink.
    pub fn run(&self, path: &Path, limits: &Limits) -> Result<Tuning, LabError> {
        let fit = if path.exists() { Fit::read(path)? } else { Fit::new() };
        fit.write(path)?;
        let (unplayed, fit) = (Mutex::new(fit.pairs..self.pairs), Mutex::new(fit));
        let lock = || fit.lock().expect("the tuner does not panic");
        let work = || {
            while let Some(pair) = unplayed.lock().ok().and_then(|mut pairs| pairs.next()) {
                let mut rng = stream(self.seed, pair);
                let signs = [(); PARAMETERS.len()].map(|()| if rng.bool() { 1.0 } else { -1.0 });
                let rivals = [1.0, -1.0].map(|way| lock().moved(&signs, way).tuning());
                let opening = rng.choice(&self.openings).cloned();
                let opening = opening.unwrap_or_else(|| History::new(Togyz::Standard));
                let lead = self.play(rivals, &opening, limits.stop_signal())?;
                let rate = RATES[0] + (RATES[1] - RATES[0]) * pair as f64 / self.pairs as f64;
                let mut fit = lock();
                *fit = Fit { pairs: fit.pairs + 1, ..fit.moved(&signs, rate * lead) };
                limits.report(Progress::new("tune", fit.pairs, self.pairs));
                if fit.pairs % PAIRS_PER_SAVE == 0 {
                    fit.write(path)?;
                }
            }
            Ok(())
        };
        let ended: Result<(), LabError> = thread::scope(|scope| {
            let workers: Vec<_> = (0..limits.threads()).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().expect("the tuner does not panic"))
        });
        lock().write(path)?;
        ended.map(|()| lock().tuning())
    }

    /// The first rival's wins less its losses.
    fn play(
        &self,
        rivals: [Tuning; 2],
        opening: &History<Togyz>,
        stop: &StopSignal,
    ) -> Result<f64, LabError> {
        // A hiccup of the machine says nothing about the numbers.
        let referee =
            Referee { control: self.control, margin: Duration::MAX, adjudicates: true, stop };
        let lead = |side| {
            let sheet = referee.play(&mut rivals.map(Player::tuned), opening.clone(), side, 0);
            Ok(f64::from(sheet.ok_or(LabError::LabStopped)?.outcome as i32 - Outcome::Draw as i32))
        };
        Ok(lead(Side::White)? + lead(Side::Black)?)
    }
}

impl Tuning {
    /// Reads a file that [`Tune`] wrote. A number that it does not name keeps its usual value.
    pub fn read(path: &Path) -> Result<Self, LabError> {
        Ok(Fit::read(path)?.tuning())
    }

    /// Each number with its name.
    pub fn values(mut self) -> impl Iterator<Item = (&'static str, i32)> {
        PARAMETERS.iter().map(|parameter| parameter.name).zip(self.values_mut().map(|value| *value))
    }
}

impl Fit {
    fn new() -> Self {
        Self { pairs: 0, values: Tuning::default().values_mut().map(|value| (*value).into()) }
    }

    fn read(path: &Path) -> Result<Self, LabError> {
        let (text, mut fit) = (std::fs::read_to_string(path).in_file(path)?, Self::new());
        for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            fit.take(text).ok_or_else(|| LabError::LabTuningLine { path: shown(path), line })?;
        }
        Ok(fit)
    }

    fn take(&mut self, line: &str) -> Option<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["pairs", count] => self.pairs = count.parse().ok()?,
            [name, value] => {
                let index = PARAMETERS.iter().position(|parameter| parameter.name == name)?;
                let range = f64::from(PARAMETERS[index].least)..=PARAMETERS[index].most.into();
                self.values[index] = value.parse().ok().filter(|value| range.contains(value))?;
            }
            _ => return None,
        }
        Some(())
    }

    fn write(&self, path: &Path) -> Result<(), LabError> {
        let mut text = format!("pairs {}\n", self.pairs);
        for (parameter, value) in PARAMETERS.iter().zip(self.values) {
            writeln!(text, "{} {value:.3}", parameter.name).expect("a string takes any text");
        }
        write_file(path, text.as_bytes())
    }

    fn moved(&self, signs: &[f64; PARAMETERS.len()], steps: f64) -> Self {
        let values = std::array::from_fn(|index| {
            let parameter = &PARAMETERS[index];
            let value = self.values[index] + steps * signs[index] * f64::from(parameter.step);
            value.clamp(parameter.least.into(), parameter.most.into())
        });
        Self { values, ..*self }
    }

    fn tuning(&self) -> Tuning {
        let mut tuning = Tuning::default();
        for (number, value) in tuning.values_mut().into_iter().zip(self.values) {
            *number = value.round() as i32;
        }
        tuning
    }
}
