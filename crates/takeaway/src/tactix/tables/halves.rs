//! Misère play on two 7x3 boards: what is left of 7x7 once its middle row is gone.

use std::cell::Cell as Slot;
use std::io::ErrorKind;
use std::path::Path;

use kumalak_core::internal::Claim;
use kumalak_core::internal::{HostFiles, host_files};
use kumalak_core::{Limits, Obstacle, Progress};

use super::Table;
use super::file;
use crate::tactix::budget::Budget;
use crate::tactix::grid::Grid;
use crate::tactix::misere::{Forms, LostPairs, Seating};
use crate::tactix::shape::{Frame, Layout, Symmetry};
use crate::tactix::{Cell, Rule};

const WIDTH: usize = 7;
const HEIGHT: usize = 3;
const FILLINGS: usize = 1 << (WIDTH * HEIGHT);

/// The share of the work that goes into the forms; the rest goes into their pairs.
const FORMS_SHARE: f64 = 0.35;
/// Enough for the whole job. It is checked first, so that a job that cannot end is not begun.
const WORKING_BYTES: u64 = 520 << 20;

pub(super) const BUILDING: &str = "tactix-halves";
const REPAIRING: &str = "tactix-halves-repair";

pub(in crate::tactix) struct Halves {
    /// The seat of each filling's canonical form.
    seats: Vec<u16>,
    lost: LostPairs,
}

impl Halves {
    pub(super) fn file_bytes(rule: Rule) -> u64 {
        match rule {
            Rule::Standard => 65_341_986,
            Rule::Outer => 65_954_771,
        }
    }

    /// The two halves of `grid`, if an empty row or column parts it into two that fit.
    pub fn split(grid: &Grid) -> Option<[Layout; 2]> {
        if grid.count() > 2 * WIDTH * HEIGHT {
            return None;
        }
        let (frame, (rows, columns)) = (Frame::around(grid), grid.shadows());
        let cut = |along: fn(Cell) -> usize, line: usize| {
            let before: Grid = grid.cells().filter(|&cell| along(cell) < line).collect();
            Some([fit(&before)?, fit(&grid.without(&before))?])
        };
        let mut rows = (frame.top..frame.top + frame.height).filter(|row| rows >> row & 1 == 0);
        let mut columns = (frame.left..frame.left + frame.width).filter(|n| columns >> n & 1 == 0);
        let by_row = rows.find_map(|row| cut(Cell::row, row));
        by_row.or_else(|| columns.find_map(|column| cut(Cell::column, column)))
    }

    pub fn wins(&self, halves: &[Layout; 2], grid: &Grid) -> bool {
        let [one, other] = halves.each_ref().map(|half| self.seats[half.index(grid) as usize]);
        !self.lost.contains(one.into(), other.into())
    }

    pub fn is_stored(rule: Rule, folder: Option<&Path>) -> bool {
        let table = Table::halves(rule);
        match folder {
            Some(folder) => table.path(folder).exists(),
            None => host_files().is_some_and(|files| files.has(&table.file_name())),
        }
    }

    /// Reads the table from `folder`; or computes it, and stores it there if that can be done.
    pub fn obtain(rule: Rule, folder: Option<&Path>, limits: &Limits) -> Result<Self, Obstacle> {
        let Some(path) = folder.map(|folder| Table::halves(rule).path(folder)) else {
            return match host_files() {
                Some(files) => Self::obtain_from_host(rule, files, limits),
                None => Self::compute(rule, Progress::new(BUILDING, 0, 100), limits),
            };
        };
        let load = || Self::decode(rule, &file::read(&path).ok()?);
        Budget::untimed(limits).reserve(2 * Self::file_bytes(rule), 2 * Self::file_bytes(rule))?;
        if let Some(table) = load() {
            return Ok(table);
        }
        let claim = match Claim::wait(&path, || limits.stop_signal().is_stopped()) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Err(Obstacle::Stopped),
            claim => claim.ok(),
        };
        // Whoever held the claim before may have done the work.
        if let Some(table) = load() {
            return Ok(table);
        }
        let mut job = Progress::new(if path.exists() { REPAIRING } else { BUILDING }, 0, 100);
        job.file_bytes = claim.as_ref().map(|_| Self::file_bytes(rule));
        let table = Self::compute(rule, job, limits)?;
        // A full disk must not cost the answer; `Table::build` is the way to hear of it.
        let _ = claim.map(|claim| claim.write(&table.encode(rule)));
        Ok(table)
    }

    fn obtain_from_host(
        rule: Rule,
        files: &dyn HostFiles,
        limits: &Limits,
    ) -> Result<Self, Obstacle> {
        let name = Table::halves(rule).file_name();
        if files.has(&name) {
            Budget::untimed(limits).reserve(2 * Self::file_bytes(rule), 0)?;
            if let Some(table) = files.read(&name).and_then(|bytes| Self::decode(rule, &bytes)) {
                return Ok(table);
            }
        }
        let mut job = Progress::new(if files.has(&name) { REPAIRING } else { BUILDING }, 0, 100);
        job.file_bytes = Some(Self::file_bytes(rule));
        let table = Self::compute(rule, job, limits)?;
        files.write(&name, &table.encode(rule));
        Ok(table)
    }

    /// Computes the table, and reports its progress in the name of `job`.
    pub(super) fn compute(rule: Rule, job: Progress, limits: &Limits) -> Result<Self, Obstacle> {
        let budget = Budget::untimed(limits);
        budget.afford(0).and_then(|()| budget.reserve(WORKING_BYTES, WORKING_BYTES))?;
        let reported = Slot::new(None);
        let report = |share: f64| {
            let mut job = job;
            job.done = (share * job.total as f64).round() as u64;
            if reported.replace(Some(job.done)) != Some(job.done) {
                limits.report(job);
            }
        };
        let (mut forms, half) = (Forms::new(), Grid::rectangle(WIDTH, HEIGHT));
        let fillings =
            forms.reduce_subsets(&half, rule, &budget, |done| report(done * FORMS_SHARE))?;
        let seating = Seating::new(&forms);
        let seat = |form| u16::try_from(seating.seat(form)).expect("7x3 has fewer forms than that");
        let seats = fillings.into_iter().map(seat).collect();
        drop(forms);
        let lost =
            seating.solve(0, &budget, |done| report(FORMS_SHARE + done * (1.0 - FORMS_SHARE)))?;
        Ok(Self { seats, lost })
    }

    pub(super) fn encode(&self, rule: Rule) -> Vec<u8> {
        let seats: Vec<_> = self.seats.iter().flat_map(|seat| seat.to_le_bytes()).collect();
        let rows = (self.lost.ends.len() as u32).to_le_bytes();
        let ends: Vec<_> = self.lost.ends.iter().flat_map(|end| end.to_le_bytes()).collect();
        file::seal(Table::halves(rule).name(), &[&seats, &rows, &ends, &self.lost.steps])
    }

    pub(super) fn decode(rule: Rule, bytes: &[u8]) -> Option<Self> {
        let contents = file::unseal(Table::halves(rule).name(), bytes)?;
        let (seats, rest) = contents.split_at_checked(FILLINGS * size_of::<u16>())?;
        let (rows, rest) = rest.split_first_chunk()?;
        let rows = u32::from_le_bytes(*rows) as usize;
        let (ends, steps) = rest.split_at_checked(rows.checked_mul(size_of::<u32>())?)?;
        let seats: Vec<_> = seats.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
        let ends: Vec<_> = ends.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        let is_sound = usize::from(*seats.iter().max()?) < rows
            && ends.is_sorted()
            && *ends.last()? as usize == steps.len();
        is_sound.then(|| Self { seats, lost: LostPairs { ends, steps: steps.into() } })
    }
}

/// The places of the cells of `half` on a 7x3 board, lying or standing.
fn fit(half: &Grid) -> Option<Layout> {
    let frame = Frame::around(half);
    let symmetry =
        if frame.width >= frame.height { Symmetry::IDENTITY } else { Symmetry::TRANSPOSE };
    let fits = frame.width.max(frame.height) <= WIDTH && frame.width.min(frame.height) <= HEIGHT;
    fits.then(|| {
        Layout::new(half.cells().map(|cell| {
            let place = frame.to_corner(symmetry, cell);
            (cell, place.row() * WIDTH + place.column())
        }))
    })
}
