//! The games in files, folders and standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use super::{GameRecord, Hints, Refusal, read_with};
use crate::words::UserError;

/// What is read in a folder. Documents that cannot be read are among them, so
/// that the user hears of games left out.
const EXTENSIONS: [&str; 16] = [
    "pgn", "txt", "tgk", "csv", "tsv", "json", "jsonl", "doc", "docx", "odt", "rtf", "xls", "xlsx",
    "ods", "pdf", "zip",
];

/// A game or a refusal, with where it comes from.
pub struct Found {
    /// `-` for standard input.
    pub file: Arc<Path>,
    pub game: Result<GameRecord, Refusal>,
}

/// Reads `paths` in order. `-` is standard input, and a folder stands for the records under it.
pub fn read(paths: &[PathBuf], hints: Hints) -> impl Iterator<Item = Found> {
    paths.iter().flat_map(|path| files_at(path)).flat_map(move |(file, fault)| {
        let source = fault.map_or_else(|| open(&file), Err);
        let (games, refusal) = match source {
            Ok(source) => (Some(read_with(source, hints)), None),
            Err(error) => (None, Some(Err(error.into()))),
        };
        let file: Arc<Path> = file.into();
        games
            .into_iter()
            .flatten()
            .chain(refusal)
            .map(move |game| Found { file: file.clone(), game })
    })
}

fn open(path: &Path) -> Result<Box<dyn Read + Send>, UserError> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| UserError::cannot_read(path, &error))?))
}

/// The files that a path stands for, each with the reason if it cannot be read.
fn files_at(path: &Path) -> Vec<(PathBuf, Option<UserError>)> {
    if !path.is_dir() {
        return vec![(path.to_owned(), None)];
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let files = entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry));
    let mut files: Vec<_> = files
        .filter_map(|entry| match entry {
            Ok(entry) => is_record(entry.path()).then(|| (entry.into_path(), None)),
            Err(error) => {
                let place = error.path().unwrap_or(path).to_owned();
                let fault = UserError::cannot_read(&place, &io::Error::from(error));
                Some((place, Some(fault)))
            }
        })
        .collect();
    if files.is_empty() {
        files.push((path.to_owned(), Some(failure!("record-empty-folder"))));
    }
    files
}

/// Hidden files, and those by which Word and Excel mark a document as open.
fn is_hidden(entry: &DirEntry) -> bool {
    let name = entry.file_name().as_encoded_bytes();
    name.starts_with(b".") || name.starts_with(b"~$")
}

fn is_record(path: &Path) -> bool {
    let is_known =
        |found: &std::ffi::OsStr| EXTENSIONS.iter().any(|e| found.eq_ignore_ascii_case(e));
    path.extension().is_some_and(is_known) && path.is_file()
}
