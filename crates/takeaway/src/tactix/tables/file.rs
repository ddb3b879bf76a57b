//! What all table files share: a header, a checksum, and safe replacement.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use kumalak_core::StopSignal;
use kumalak_core::internal::AtomicFile;

const MAGIC: &[u8; 8] = b"KUMALAKT";
const VERSION: u32 = 1;
const NAME_BYTES: usize = 36;
const CHECKSUM_BYTES: usize = 4;

/// No table comes near this size, so a larger file is not even read.
const LARGEST: u64 = 256 << 20;

fn header(name: &str) -> Vec<u8> {
    [MAGIC, &VERSION.to_le_bytes()[..], format!("{name:\0<NAME_BYTES$}").as_bytes()].concat()
}

/// The file of the table called `name`, whose contents are `parts` in a row.
pub(super) fn seal(name: &str, parts: &[&[u8]]) -> Vec<u8> {
    let mut file = header(name);
    file.reserve_exact(parts.iter().map(|part| part.len()).sum::<usize>() + CHECKSUM_BYTES);
    parts.iter().for_each(|part| file.extend_from_slice(part));
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

/// The contents of a file, if it is whole and holds this version of the table called `name`.
pub(super) fn unseal<'a>(name: &str, file: &'a [u8]) -> Option<&'a [u8]> {
    let (sealed, checksum) = file.split_last_chunk::<CHECKSUM_BYTES>()?;
    sealed
        .strip_prefix(&*header(name))
        .filter(|_| crc32fast::hash(sealed).to_le_bytes() == *checksum)
}

/// A file's bytes, or none of them if there are too many for a table.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = Some(file.metadata()?.len()).filter(|&size| size <= LARGEST).unwrap_or(0);
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    file.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The sole right to write one file, among all threads and processes. The system takes it back
/// when its holder ends, however that happens.
pub(super) struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    /// Waits for the right to write `path`. The error is `Interrupted` if `stop` is given first.
    pub fn wait(path: &Path, stop: &StopSignal) -> io::Result<Self> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(path.with_extension("lock"))?;
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Self { path: path.into(), _lock: lock }),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(_) if stop.is_stopped() => return Err(io::ErrorKind::Interrupted.into()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
            }
        }
    }

    /// Replaces the file in one step.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        AtomicFile::create_via(&self.path, self.path.with_extension("part"))?.commit_with(bytes)
    }
}
