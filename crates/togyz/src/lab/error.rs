use std::io;
use std::path::{Path, PathBuf};

use kumalak_core::internal::AtomicFile;
use serde::Serialize;
use strum::VariantNames;
use thiserror::Error;

use crate::FormatError;

/// Why a job of the lab did not finish.
#[derive(Debug, Error, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum LabError {
    #[error("{path}: {cause}")]
    LabFile { path: String, cause: String },
    #[error("{path}: {cause}")]
    LabFormat { path: String, cause: FormatError },
    #[error("{path} was made for other rules")]
    LabOtherRules { path: String },
    #[error("{path} was begun with other settings: repeat them, or name another file")]
    LabOtherSettings { path: String },
    #[error("there are no positions to train on")]
    LabNoSamples,
    #[error("the engine \"{command}\" did not start: {cause}")]
    LabEngine { command: String, cause: String },
    #[error("stopped; the same call goes on from here")]
    LabStopped,
    #[error(
        "{path}, line {line}: expected the name of a number of the search, and a value in its range"
    )]
    LabTuningLine { path: String, line: u64 },
}

/// Names the file in an error about it.
pub(super) trait InFile<T> {
    fn in_file(self, path: &Path) -> Result<T, LabError>;
}

impl<T> InFile<T> for io::Result<T> {
    fn in_file(self, path: &Path) -> Result<T, LabError> {
        self.map_err(|cause| LabError::LabFile { path: shown(path), cause: cause.to_string() })
    }
}

impl<T> InFile<T> for Result<T, FormatError> {
    fn in_file(self, path: &Path) -> Result<T, LabError> {
        self.map_err(|cause| LabError::LabFormat { path: shown(path), cause })
    }
}

pub(super) fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// `path` with `suffix` added to its name.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Replaces `path` with `bytes`, or leaves it as it was.
pub(super) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), LabError> {
    AtomicFile::create(path).and_then(|file| file.commit_with(bytes)).in_file(path)
}
