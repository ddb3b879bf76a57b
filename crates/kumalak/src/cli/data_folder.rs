//! Where the library and the tables live.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use kumalak_app::library::Library;
use kumalak_app::words::UserError;

pub fn find() -> Result<PathBuf, UserError> {
    let chosen = std::env::var_os("KUMALAK_HOME").filter(|home| !home.is_empty());
    let usual = || {
        let folders = ProjectDirs::from("", "", "kumalak")?;
        let has_library = |folder: &Path| Library::files(folder)[0].try_exists().unwrap_or(true);
        Some(choose(folders.data_local_dir(), folders.data_dir(), has_library).to_owned())
    };
    chosen.map(PathBuf::from).or_else(usual).ok_or_else(|| failure!("no-data-folder"))
}

/// Only Windows has two folders. The roaming one is copied between machines or lies on a server,
/// and SQLite's log is safe in neither case. A library that is there already stays.
fn choose<'a>(local: &'a Path, roaming: &'a Path, has_library: impl Fn(&Path) -> bool) -> &'a Path {
    if has_library(roaming) && !has_library(local) { roaming } else { local }
}

#[test]
fn a_new_library_is_local_and_an_old_one_stays() {
    let (local, roaming) = (Path::new("Local"), Path::new("Roaming"));
    let chosen = |with: &[&Path]| choose(local, roaming, |folder| with.contains(&folder));
    assert_eq!(chosen(&[]), local);
    assert_eq!(chosen(&[roaming]), roaming);
    assert_eq!(chosen(&[local]), local);
    // One that roams in from another machine does not hide this machine's own.
    assert_eq!(chosen(&[local, roaming]), local);
}
