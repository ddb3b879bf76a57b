//! Computes what a table lacks, and stores each part as soon as it is whole.

use std::cell::Cell;
use std::io;
use std::sync::TryLockError;
use std::time::Duration;

use fearless_simd::Level;
use kumalak_core::internal::{Claim, host_files};
use kumalak_core::{Limits, Obstacle, Progress, Timer};
use thiserror::Error;

use super::file::{self, Reader, Writer};
use super::layer::Layer;
use super::settle::Work;
use super::{BestemsheTable, LAYERS, TableState};

/// Why a table was not built or verified. The layers that were finished stay.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum BuildError {
    /// A limit was reached, or the stop signal was given.
    #[error("the work was cut short: {0:?}")]
    Hindered(Obstacle),
    /// The file could not be written. The table is whole in memory all the same.
    #[error(transparent)]
    File(#[from] io::Error),
}

impl BestemsheTable {
    /// Builds all that fits the memory, going on from the last sound layer. It heeds the time, the
    /// threads and the stop signal of `limits`, and reports its progress as `bestemshe-table`, or as
    /// `bestemshe-table-repair` if the file was damaged.
    pub fn build(&self, limits: &Limits) -> Result<(), BuildError> {
        self.build_parts(self.parts_allowed(limits), limits)
    }

    /// Computes anew the layers that its file has, and says whether their checksums are the same.
    pub fn verify(&self, limits: &Limits) -> Result<bool, BuildError> {
        let Ok(mut reader) = Reader::open(self.folder.as_deref()) else { return Ok(false) };
        let stored = (0..self.parts_allowed(limits)).map_while(|part| reader.check(part).ok());
        let (stored, fresh) = (Vec::from_iter(stored), Self::new());
        let job = Job::new("bestemshe-table-check", stored.len(), limits, limits.start());
        for (part, checksum) in stored.into_iter().enumerate() {
            if crc32fast::hash(fresh.obtain(part, &job).map_err(BuildError::Hindered)?) != checksum
            {
                return Ok(false);
            }
        }
        job.report(job.total());
        Ok(true)
    }

    pub(crate) fn build_parts(&self, parts: usize, limits: &Limits) -> Result<(), BuildError> {
        let timer = limits.start();
        // Another thread or program may be at the same work.
        let _turn = loop {
            match self.parts.building.try_lock() {
                Ok(turn) => break turn,
                Err(TryLockError::Poisoned(poisoned)) => break poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
            }
            timer.obstacle().map_or(Ok(()), |obstacle| Err(BuildError::Hindered(obstacle)))?;
        };
        let claim = self
            .folder
            .as_deref()
            .map(|it| (it, Claim::wait(&Self::path(it), || timer.obstacle().is_some())));
        let is_loaded = self.load_parts(parts, limits);
        let is_damaged =
            !is_loaded && self.state(limits, true).is_ok_and(|it| it == TableState::Damaged);
        let mut writer = match claim {
            Some((folder, claim)) => {
                claim.and_then(|it| Writer::to_disk(folder, it, parts)).map(Some)
            }
            None => {
                Ok(host_files().filter(|_| !is_loaded).map(|files| Writer::to_host(files, parts)))
            }
        };
        let name = if is_damaged { "bestemshe-table-repair" } else { "bestemshe-table" };
        let file_bytes = matches!(writer, Ok(Some(_))).then(|| file::offset(parts.min(LAYERS)));
        let job = Job { file_bytes, ..Job::new(name, parts, limits, timer) };

        let built = (0..parts).try_for_each(|part| {
            let contents = self.obtain(part, &job)?;
            if let Ok(Some(open)) = &mut writer
                && open.parts == part
                && let Err(error) = open.add(contents)
            {
                writer = Err(error);
            }
            Ok(())
        });
        job.report(job.total());
        built.map_err(BuildError::Hindered)?;
        writer?.into_iter().for_each(Writer::finish);
        Ok(())
    }

    /// A part's contents, which are computed unless they are in memory. The parts before it must be.
    fn obtain(&self, part: usize, job: &Job) -> Result<&[u8], Obstacle> {
        if part == LAYERS {
            if self.parts.opening.get().is_none() {
                job.look(part, 0.0)?;
                let keys = crate::engine::prove_start(&self.layers(), &job.timer)?;
                self.parts.opening.get_or_init(|| keys);
            }
            return Ok(bytemuck::cast_slice(self.layers().opening));
        }
        if self.parts.layers[part].get().is_none() {
            let (needed, limit) = (file::offset(part + 1), file::offset(part));
            let mut layer = Layer::new(2 * part).ok_or(Obstacle::Memory { needed, limit })?;
            let look = |share| job.look(part, share);
            let work = Work { level: Level::new(), threads: job.limits.threads(), look: &look };
            work.settle(&mut layer, &self.layers().layers[..part])?;
            self.parts.layers[part].get_or_init(|| layer);
        }
        Ok(self.layers().layers[part].bytes())
    }
}

struct Job<'a> {
    timer: Timer,
    limits: &'a Limits,
    parts: usize,
    name: &'static str,
    file_bytes: Option<u64>,
    reported: Cell<Option<u64>>,
}

impl<'a> Job<'a> {
    fn new(name: &'static str, parts: usize, limits: &'a Limits, timer: Timer) -> Self {
        Self { timer, limits, parts, name, file_bytes: None, reported: Cell::default() }
    }

    /// The work on a layer goes by its size, and the proof of the start is a small part of all.
    fn before(part: usize) -> u64 {
        file::offset(part.min(LAYERS)) + u64::from(part > LAYERS) * file::offset(LAYERS) / 30
    }

    fn total(&self) -> u64 {
        Self::before(self.parts)
    }

    fn look(&self, part: usize, share: f64) -> Result<(), Obstacle> {
        let (from, to) = (Self::before(part), Self::before(part + 1));
        self.report(from + ((to - from) as f64 * share) as u64);
        self.timer.obstacle().map_or(Ok(()), Err)
    }

    fn report(&self, done: u64) {
        const STEPS: u64 = 200;
        let mut progress = Progress::new(self.name, done * STEPS / self.total(), STEPS);
        progress.file_bytes = self.file_bytes;
        if self.reported.get() < Some(progress.done) {
            self.reported.set(Some(progress.done));
            self.limits.report(progress);
        }
    }
}
