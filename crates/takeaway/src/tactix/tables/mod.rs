//! Stored exact answers.

mod error;
mod file;
mod halves;
mod kept;
mod six;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use kumalak_core::internal::Claim;
use kumalak_core::{Ending, Limits, Progress};

pub use self::error::TableError;
pub(super) use self::halves::Halves;
pub use self::kept::KeptTables;
pub(super) use self::six::Six;
use super::budget::Budget;
use super::{Rule, TacTix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Halves(Rule),
    Six(Ending, Rule),
}

/// A table of exact answers. A [`Solver`](super::Solver) finds, checks and builds those that it
/// needs by itself; this type is for doing so beforehand.
///
/// Building and verifying heed the threads, the memory, the stop signal and the progress sink of
/// their [`Limits`], and no limit on time or nodes.
///
/// ```
/// use kumalak_takeaway::tactix::Table;
///
/// let shipped = Table::all().find(|table| table.is_shipped()).unwrap();
/// assert_eq!(shipped.name(), "tactix-6x6-misere-standard");
/// assert!(shipped.check("no folder is read".as_ref()).is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table(Kind);

impl Table {
    /// Every table, those quickest to build first.
    pub fn all() -> impl Iterator<Item = Self> {
        let rules = [Rule::Standard, Rule::Outer];
        let six = |rule| [Ending::Misere, Ending::Normal].map(|ending| Kind::Six(ending, rule));
        rules.map(Kind::Halves).into_iter().chain(rules.into_iter().flat_map(six)).map(Self)
    }

    fn halves(rule: Rule) -> Self {
        Self(Kind::Halves(rule))
    }

    fn six(game: TacTix) -> Self {
        Self(Kind::Six(game.ending(), game.rule()))
    }

    /// Its lasting name.
    pub fn name(self) -> &'static str {
        match self.0 {
            Kind::Halves(Rule::Standard) => "tactix-halves-standard",
            Kind::Halves(Rule::Outer) => "tactix-halves-outer",
            Kind::Six(Ending::Misere, Rule::Standard) => "tactix-6x6-misere-standard",
            Kind::Six(Ending::Normal, Rule::Standard) => "tactix-6x6-normal-standard",
            Kind::Six(Ending::Misere, Rule::Outer) => "tactix-6x6-misere-outer",
            Kind::Six(Ending::Normal, Rule::Outer) => "tactix-6x6-normal-outer",
        }
    }

    /// Whether it is part of the program. Any other is computed on first use.
    pub fn is_shipped(self) -> bool {
        matches!(self.0, Kind::Six(..))
    }

    /// The size of its file.
    pub fn file_bytes(self) -> u64 {
        match self.0 {
            Kind::Halves(rule) => Halves::file_bytes(rule),
            Kind::Six(ending, rule) => Six::shipped_file(TacTix::new(ending, rule)).len() as u64,
        }
    }

    /// Where its file is written in `folder`.
    pub fn path(self, folder: &Path) -> PathBuf {
        folder.join(self.file_name())
    }

    fn file_name(self) -> String {
        format!("{}.table", self.name())
    }

    /// Checks the version, checksum and structure of the copy that a solver would use.
    pub fn check(self, folder: &Path) -> Result<(), TableError> {
        let is_whole = match self.0 {
            Kind::Halves(rule) => Halves::decode(rule, &self.read(folder)?).is_some(),
            Kind::Six(ending, rule) => Six::shipped(TacTix::new(ending, rule)).is_some(),
        };
        if is_whole { Ok(()) } else { Err(TableError::Damaged { name: self.name() }) }
    }

    /// Goes on from [`check`](Self::check) to compare the answers with a new search: all of them,
    /// or a sample where that would take 8 GiB.
    pub fn verify(self, folder: &Path, limits: &Limits) -> Result<(), TableError> {
        self.check(folder)?;
        self.require(match self.0 {
            Kind::Halves(_) => self.compute(None, limits)? == self.read(folder)?,
            Kind::Six(ending, rule) => {
                Six::agrees_with_search(TacTix::new(ending, rule), &Budget::untimed(limits))
                    .map_err(TableError::hindered)?
            }
        })
    }

    /// Computes it from nothing and writes its file in `folder`. For a shipped table that takes
    /// 8 GiB, and is the full check: it fails, after writing, if the program's copy differs.
    pub fn build(self, folder: &Path, limits: &Limits) -> Result<(), TableError> {
        let path = self.path(folder);
        let refused = |error| TableError::file(&path, &error);
        let claim = Claim::wait(&path, || limits.stop_signal().is_stopped()).map_err(refused)?;
        let bytes = self.compute(Some(self.file_bytes()), limits)?;
        claim.write(&bytes).map_err(refused)?;
        self.require(match self.0 {
            Kind::Halves(_) => true,
            Kind::Six(ending, rule) => bytes == Six::shipped_file(TacTix::new(ending, rule)),
        })
    }

    fn compute(self, file_bytes: Option<u64>, limits: &Limits) -> Result<Vec<u8>, TableError> {
        let computed = match self.0 {
            Kind::Halves(rule) => {
                let mut job = Progress::new(halves::BUILDING, 0, 100);
                job.file_bytes = file_bytes;
                Halves::compute(rule, job, limits).map(|table| table.encode(rule))
            }
            Kind::Six(ending, rule) => {
                Six::compute(TacTix::new(ending, rule), &Budget::untimed(limits))
            }
        };
        computed.map_err(TableError::hindered)
    }

    fn read(self, folder: &Path) -> Result<Vec<u8>, TableError> {
        let path = self.path(folder);
        file::read(&path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => TableError::Missing { name: self.name() },
            _ => TableError::file(&path, &error),
        })
    }

    fn require(self, agrees: bool) -> Result<(), TableError> {
        if agrees { Ok(()) } else { Err(TableError::Wrong { name: self.name() }) }
    }
}
