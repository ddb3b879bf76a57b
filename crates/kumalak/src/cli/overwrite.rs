//! Refuses a call that would write over its own input, or over a library.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use kumalak_app::library::FILE_MARK;
use kumalak_app::records;
use kumalak_app::words::UserError;
use same_file::Handle;

use super::Context;

/// The arguments, of any command, that name a file to write. Every other path is an input.
const WRITTEN: [&str; 5] = ["output", "html", "pgn", "into", "file"];
/// The command, and its input, that `-o` may name.
const IN_PLACE: [(&str, &str); 2] = [("convert", "files"), ("train", "from")];

/// Compares each file that the call writes with all the others that it names.
pub fn check_call(matches: &ArgMatches, context: &Context) -> Result<(), UserError> {
    let (mut command, mut matches) = ("", matches);
    while let Some(deeper) = matches.subcommand() {
        (command, matches) = deeper;
    }
    let paths = paths(matches);
    let is_piped = paths.contains(&("files", Path::new("-")));
    for &(id, path) in paths.iter().filter(|(id, _)| WRITTEN.contains(id)) {
        if (id == "output" && path == Path::new("-")) || (path.exists() && !path.is_file()) {
            continue;
        }
        refuse_library(path, context)?;
        // A backup may replace an older one, and the lab reads its files before it writes them.
        if id != "file" && begins_with(path, FILE_MARK) {
            return Err(wrong_input!("output-is-database", path = shown(path)));
        }
        let may_be_it = |other| id == "output" && IN_PLACE.contains(&(command, other));
        let mut others = paths.iter().filter(|&&(other, _)| other != id && !may_be_it(other));
        match others.find(|(_, other)| is_same(path, other)) {
            Some((other, _)) if WRITTEN.contains(other) => {
                return Err(wrong_input!("output-named-twice", path = shown(path)));
            }
            Some(_) => return Err(wrong_input!("output-is-input", path = shown(path))),
            None if may_be_it("files") => {}
            None if is_standard_input(path) => {
                return Err(wrong_input!("output-is-input", path = shown(path)));
            }
            // Nothing tells which file a pipe is fed from.
            None if is_piped => refuse_records(path)?,
            None => {}
        }
    }
    Ok(())
}

fn paths(matches: &ArgMatches) -> Vec<(&str, &Path)> {
    let mut paths = Vec::new();
    for id in matches.ids().map(clap::Id::as_str) {
        if let Ok(Some(values)) = matches.try_get_many::<PathBuf>(id) {
            paths.extend(values.map(|path| (id, path.as_path())));
        } else if let ("first" | "second", Ok(Some(player))) =
            (id, matches.try_get_one::<String>(id))
        {
            // The players of a match may be files.
            paths.push((id, Path::new(player)));
        }
    }
    paths
}

pub fn refuse_library(path: &Path, context: &Context) -> Result<(), UserError> {
    match context.host.library_files().iter().any(|file| is_same(file, path)) {
        true => Err(wrong_input!("output-is-library", path = shown(path))),
        false => Ok(()),
    }
}

/// For results that are not records, and so never were what such a file holds.
pub fn refuse_records(path: &Path) -> Result<(), UserError> {
    const GAMES_LOOKED_AT: usize = 20;
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    let mut games = file.into_iter().flat_map(records::read).take(GAMES_LOOKED_AT).flatten();
    match games.any(|game| !game.moves().is_empty()) {
        true => Err(wrong_input!("output-holds-games", path = shown(path))),
        false => Ok(()),
    }
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same(one: &Path, other: &Path) -> bool {
    if one.exists() || other.exists() {
        return handle(one).is_some_and(|one| Some(one) == handle(other));
    }
    let place = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        let folder = path.parent()?;
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        // Windows and macOS take no notice of letter case.
        let mut name = path.file_name()?.to_owned();
        if !cfg!(target_os = "linux") {
            name.make_ascii_lowercase();
        }
        Some((folder, name))
    };
    place(one).is_some_and(|one| Some(one) == place(other))
}

pub fn is_standard_input(path: &Path) -> bool {
    handle(path).is_some_and(|file| Some(file) == Handle::stdin().ok())
}

/// Whether there is a file with something in it.
pub fn has_contents(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

pub fn begins_with(path: &Path, mark: &[u8]) -> bool {
    let mut start = vec![0; mark.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == mark
}

pub fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// Only a plain file is opened, since a pipe would wait for its other end.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}
