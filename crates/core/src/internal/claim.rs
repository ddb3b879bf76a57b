use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::AtomicFile;

/// The sole right to write one file, among all threads and processes. The system takes it back
/// when its holder ends, however that happens.
#[derive(Debug)]
pub struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    /// Waits for the right to write `path`. The error is `Interrupted` if it `gives_up` first.
    pub fn wait(path: &Path, gives_up: impl Fn() -> bool) -> io::Result<Self> {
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
                Err(_) if gives_up() => return Err(io::ErrorKind::Interrupted.into()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
            }
        }
    }

    /// Replaces the file in one step.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        AtomicFile::create_via(&self.path, self.path.with_extension("part"))?.commit_with(bytes)
    }
}
