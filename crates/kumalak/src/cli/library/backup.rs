//! `kumalak library backup` and `restore`

use std::path::{Path, PathBuf};

use kumalak_app::library::{Backup, Library};
use kumalak_app::words::UserError;
use serde_json::json;

use super::report_troubles;
use crate::cli::output::OutputFile;
use crate::cli::overwrite::{has_contents, refuse_records, shown};
use crate::cli::{Context, Status};

const BACKUP_EXAMPLES: &str = "\
The copy is whole even while the app is running.

Examples:
  kumalak library backup club.sqlite   Every game, with its review and puzzles";

const RESTORE_EXAMPLES: &str = "\
The games now in the library stay as they are. A damaged library is repaired first.

Examples:
  kumalak library restore club.sqlite";

#[derive(clap::Args, Debug)]
#[command(after_help = BACKUP_EXAMPLES)]
pub struct BackupArgs {
    /// The file to write. An older backup is replaced only by a whole one
    file: PathBuf,
}

#[derive(clap::Args, Debug)]
#[command(after_help = RESTORE_EXAMPLES)]
pub struct RestoreArgs {
    /// A backup, or the file of another library
    #[arg(value_name = "FILE")]
    backup: PathBuf,
}

pub fn back_up(
    BackupArgs { file: path }: &BackupArgs,
    context: &Context,
) -> anyhow::Result<Status> {
    refuse_records(path)?;
    // Its log would be played into the new file.
    if Library::has_log(path) {
        return Err(failure!("backup-in-use", path = shown(path)).into());
    }
    context.out()?;
    let (library, file) = (context.host.library()?, OutputFile::create(path)?);
    let needs_file = || wrong_input!("backup-needs-file", path = shown(path));
    let draft = file.draft().filter(|_| path != Path::new("-")).ok_or_else(needs_file)?;
    let games = library.back_up_to(draft)?;
    let status = report_troubles(&library, context);
    let path = match (has_contents(path), games, status) {
        (true, 0, _) => return Err(failure!("output-kept-for-nothing", path = shown(path)).into()),
        (true, _, Status::Failure) => file.commit_beside(context)?,
        _ => file.commit().map(|()| path.clone())?,
    };
    match context.json() {
        true => context.print_json(&json!({ "games": games, "file": shown(&path) }))?,
        false => context.print(tr!(
            context.words,
            "library-backed-up",
            count = games,
            path = shown(&path)
        ))?,
    }
    Ok(status)
}

pub fn restore(args: &RestoreArgs, context: &Context) -> anyhow::Result<Status> {
    context.out()?;
    let backup = Backup::of_file(&args.backup).map_err(UserError::into_failure)?;
    let (restored, words) = (context.host.lasting_library()?.restore(&backup)?, context.words);
    if let Some(path) = &restored.damaged_file {
        context.note(tr!(words, "library-repaired", path = path));
    }
    if restored.tournaments > 0 {
        context.note(tr!(words, "club-restored-tournaments", count = restored.tournaments));
    }
    restored.troubles.iter().for_each(|trouble| context.report(trouble));
    let (added, duplicates) = (restored.added, restored.duplicates);
    match context.json() {
        true => context.print_json(&restored)?,
        false => {
            context.print(tr!(words, "library-restored", added = added, duplicates = duplicates))?
        }
    }
    Ok(if restored.troubles.is_empty() { Status::Success } else { Status::Failure })
}
