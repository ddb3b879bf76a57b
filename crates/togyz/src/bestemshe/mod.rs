//! The table that solves Bestemshe.

mod build;
mod file;
mod layer;
mod layers;
mod progress;
mod rows;
mod settle;
mod sweep;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::SystemTime;
use std::{fmt, io};

use kumalak_core::Limits;
use kumalak_core::internal::host_files;

pub use self::build::BuildError;
use self::file::{Gap, Reader};
use self::layer::Layer;
pub(crate) use self::layers::Layers;
use self::rows::MOST_STONES;

const FILE_NAME: &str = "bestemshe.table";
/// One for each even number of stones. The file has one more part: the proof of the start.
const LAYERS: usize = MOST_STONES / 2 + 1;

/// What each side can force itself to collect, on every Bestemshe board with an even number of
/// stones up to 30. A short search from any fuller board gets down to it, so an engine that has it
/// [plays perfectly](crate::TogyzEngine::with_bestemshe_table).
///
/// It is built in layers, from the emptiest boards up, and serves as far as it has come. A clone is
/// the same table.
///
/// ```
/// use kumalak_core::{Engine, Game, History, Limits, Outcome};
/// use kumalak_togyz::{BestemsheTable, Togyz, TogyzEngine};
///
/// let table = BestemsheTable::new().with_memory(1 << 20);
/// table.build(&Limits::new())?;
/// assert_eq!(table.stones(), Some(12));
///
/// let ending = Togyz::Bestemshe.parse_position("1S,1S,3/1S,2,2S,1S 22 22 S 20")?;
/// let mut engine = TogyzEngine::new().with_bestemshe_table(table);
/// let solution = engine.solve(&History::from_position(Togyz::Bestemshe, ending), &Limits::new());
/// assert_eq!(solution.outcome, Some(Outcome::Win));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct BestemsheTable {
    folder: Option<PathBuf>,
    memory: Option<u64>,
    parts: Arc<Parts>,
}

#[derive(Default)]
struct Parts {
    layers: [OnceLock<Layer>; LAYERS],
    opening: OnceLock<Vec<u64>>,
    /// The file's length and time when it had no more to give. The one who reads holds this.
    exhausted: Mutex<Option<(u64, SystemTime)>>,
    building: Mutex<()>,
}

/// What a table's file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableState {
    /// Nothing.
    Missing,
    /// The first layers, all sound.
    Partial,
    /// All of it.
    Whole,
    /// A part that has been altered, or another version's table.
    Damaged,
}

impl BestemsheTable {
    /// A table that is kept in memory alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps it in a file in `folder`, which is made when first needed.
    pub fn in_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    /// Gives it `bytes` of its own, and so only the layers that fit. Without this it takes most of
    /// the memory of a search's [`Limits`], if they name any.
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Where its file lies in `folder`.
    pub fn path(folder: &Path) -> PathBuf {
        folder.join(FILE_NAME)
    }

    /// About the size of the file once all that fits `limits` is built, and of the memory for it.
    pub fn bytes(&self, limits: &Limits) -> u64 {
        file::offset(self.parts_allowed(limits).min(LAYERS))
    }

    /// The most stones on a board of the layers that fit `limits`, unless all of them do.
    pub fn falls_short_at(&self, limits: &Limits) -> Option<u8> {
        let parts = self.parts_allowed(limits);
        (parts < LAYERS).then(|| 2 * parts.saturating_sub(1) as u8)
    }

    /// The most stones on a board of the layers in memory.
    pub fn stones(&self) -> Option<u8> {
        self.layers().layers.last().map(|layer| layer.stones() as u8)
    }

    /// How much of what fits `limits` its file has, by the parts' lengths alone. If `carefully`, all
    /// of it is read and held against its checksums.
    pub fn state(&self, limits: &Limits, carefully: bool) -> io::Result<TableState> {
        if self.folder.is_none() && !carefully {
            // A host is given the file only when it is whole.
            return Ok(if is_with_host() { TableState::Whole } else { TableState::Missing });
        }
        let mut sound = 0;
        let checked = Reader::open(self.folder.as_deref()).and_then(|mut reader| {
            (0..self.parts_allowed(limits)).try_for_each(|part| {
                if carefully { reader.check(part).map(drop) } else { reader.find(part).map(drop) }?;
                sound += 1;
                Ok(())
            })
        });
        match checked {
            Ok(()) => Ok(TableState::Whole),
            Err(Gap::End) if sound == 0 => Ok(TableState::Missing),
            Err(Gap::End) => Ok(TableState::Partial),
            Err(Gap::Damage) => Ok(TableState::Damaged),
            Err(Gap::Unreadable(error)) => Err(error),
        }
    }

    /// Reads the sound layers of its file that fit `limits`, and says whether all that fit are now
    /// in memory. A search reads what it needs by itself, which does not count against its time.
    pub fn load(&self, limits: &Limits) -> bool {
        self.load_parts(self.parts_allowed(limits), limits)
    }

    /// Whether there is any of it, in memory or in a file.
    pub(crate) fn is_begun(&self) -> bool {
        let is_stored =
            || self.folder.as_deref().map_or_else(is_with_host, |it| Self::path(it).exists());
        self.parts_held() > 0 || is_stored()
    }

    /// The parts that a search from a board of so many stones can use.
    pub(crate) fn parts_for(&self, stones: u8, limits: &Limits) -> usize {
        (usize::from(stones) / 2 + 1).min(self.parts_allowed(limits))
    }

    pub(crate) fn load_parts(&self, wanted: usize, limits: &Limits) -> bool {
        if self.parts_held() < wanted {
            let mut exhausted = self.parts.exhausted.lock().unwrap_or_else(PoisonError::into_inner);
            let about = self.folder.as_deref().and_then(|it| Self::path(it).metadata().ok());
            let stamp = about.and_then(|about| Some((about.len(), about.modified().ok()?)));
            if (stamp.is_none() || stamp != *exhausted) && self.read(wanted, limits).is_err() {
                *exhausted = stamp;
            }
        }
        self.parts_held() >= wanted
    }

    pub(crate) fn layers(&self) -> Layers<'_> {
        let opening = self.parts.opening.get().map_or(&[][..], Vec::as_slice);
        Layers { layers: self.parts.layers.iter().map_while(OnceLock::get).collect(), opening }
    }

    /// The memory that it leaves to a search.
    pub(crate) fn leaves(&self, limits: &Limits) -> Option<u64> {
        let held =
            if self.memory.is_some() { 0 } else { file::offset(self.parts_held().min(LAYERS)) };
        limits.memory().map(|memory| memory.saturating_sub(held))
    }

    pub(crate) fn parts_held(&self) -> usize {
        self.layers().layers.len() + usize::from(self.parts.opening.get().is_some())
    }

    fn parts_allowed(&self, limits: &Limits) -> usize {
        let memory = self.memory.or(limits.memory().map(|all| all / 8 * 7)).unwrap_or(u64::MAX);
        match (1..=LAYERS).take_while(|&layers| file::offset(layers) <= memory).count() {
            LAYERS => LAYERS + 1,
            fewer => fewer,
        }
    }

    fn read(&self, wanted: usize, limits: &Limits) -> Result<(), Gap> {
        let mut reader = Reader::open(self.folder.as_deref())?;
        for part in (self.parts_held()..wanted).take_while(|_| !limits.stop_signal().is_stopped()) {
            let found = reader.find(part)?;
            if part == LAYERS {
                let mut keys = vec![0; found.0 / size_of::<u64>()];
                reader.read(found, bytemuck::cast_slice_mut(&mut keys))?;
                self.parts.opening.get_or_init(|| keys);
            } else {
                let Some(mut layer) = Layer::new(2 * part) else { break };
                reader.read(found, layer.bytes_mut())?;
                self.parts.layers[part].get_or_init(|| layer);
            }
        }
        Ok(())
    }
}

fn is_with_host() -> bool {
    host_files().is_some_and(|files| files.has(FILE_NAME))
}

impl fmt::Debug for BestemsheTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BestemsheTable").field("folder", &self.folder).finish_non_exhaustive()
    }
}
