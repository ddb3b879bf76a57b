//! Finished tables that outlive their solver.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, TryLockError};
use std::time::Duration;

use kumalak_core::{Limits, Obstacle};

use super::Halves;
use crate::tactix::Rule;

/// The tables that solvers have read or computed, for
/// [`Solver::with_kept_tables`](crate::tactix::Solver::with_kept_tables). A clone holds the same
/// tables. Each takes about its [`file_bytes`](super::Table::file_bytes) of memory, until the last
/// clone is dropped.
///
/// ```
/// use kumalak_takeaway::tactix::{KeptTables, Solver};
///
/// let kept = KeptTables::default();
/// let for_each_pupil = [(); 30].map(|()| Solver::new().with_kept_tables(kept.clone()));
/// ```
#[derive(Clone, Default)]
pub struct KeptTables(Arc<[Slot; 2]>);

#[derive(Default)]
struct Slot {
    table: OnceLock<Arc<Halves>>,
    /// Held by the one solver that is reading or computing it.
    obtaining: Mutex<()>,
}

impl KeptTables {
    pub(in crate::tactix) fn has_halves(&self, rule: Rule) -> bool {
        self.slot(rule).table.get().is_some()
    }

    /// The kept table. If there is none, one caller obtains it while the others wait.
    pub(in crate::tactix) fn halves(
        &self,
        rule: Rule,
        folder: Option<&Path>,
        limits: &Limits,
    ) -> Result<Arc<Halves>, Obstacle> {
        let slot = self.slot(rule);
        loop {
            let turn = slot.obtaining.try_lock();
            if let Some(table) = slot.table.get() {
                return Ok(Arc::clone(table));
            } else if !matches!(turn, Err(TryLockError::WouldBlock)) {
                let table = Arc::new(Halves::obtain(rule, folder, limits)?);
                return Ok(Arc::clone(slot.table.get_or_init(|| table)));
            } else if limits.stop_signal().is_stopped() {
                return Err(Obstacle::Stopped);
            }
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    fn slot(&self, rule: Rule) -> &Slot {
        match rule {
            Rule::Standard => &self.0[0],
            Rule::Outer => &self.0[1],
        }
    }
}

impl fmt::Debug for KeptTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KeptTables").finish_non_exhaustive()
    }
}
