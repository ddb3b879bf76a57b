//! `kumalak library`

mod backup;
mod edit;
mod explore;
mod export;
mod filter;
mod import;
mod list;
mod puzzles;
mod report;
mod table;

use kumalak_app::library::Library;

pub use self::filter::FilterArgs;
use super::{Context, Status, review};

const EXAMPLES: &str = "\
Examples:
  kumalak library import exports/                       Add a folder of records
  kumalak library list --player Aigerim                 Find a pupil's games
  kumalak library explore --player Bekzat --side white  Prepare for an opponent";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand, Debug)]
enum Command {
    /// Add the games of files or folders, skipping duplicates
    Import(import::Args),
    /// Find games by player, date, result or position
    List(list::Args),
    /// List the players
    #[command(after_help = list::PLAYERS_EXAMPLES)]
    Players,
    /// Change tags, or rename a player in every game
    Edit(edit::EditArgs),
    /// Remove games
    Remove(edit::RemoveArgs),
    /// Write the games as PGN or JSON
    Export(export::Args),
    /// Copy the whole library into one file
    Backup(backup::BackupArgs),
    /// Bring back what a backup has and the library lacks
    Restore(backup::RestoreArgs),
    /// See which moves were played in a position, and how they scored
    Explore(explore::Args),
    /// Find the mistakes in games, and store the reviews
    Review(review::LibraryArgs),
    /// Sum up a player's accuracy, faults and habits, and say what to practise
    Report(report::Args),
    /// Make puzzles of the wins and saves that were missed
    Puzzles(puzzles::Args),
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    match args.command {
        Command::Import(args) => import::run(&args, context),
        Command::Review(args) => review::run_library(&args, context),
        Command::Report(args) => report::run(&args, context),
        Command::Puzzles(args) => puzzles::run(args, context),
        Command::List(args) => list::games(&args, context),
        Command::Players => list::players(context),
        Command::Edit(args) => edit::edit(args, context),
        Command::Remove(args) => edit::remove(&args, context).map(|()| Status::Success),
        Command::Export(args) => export::run(&args, context),
        Command::Backup(args) => backup::back_up(&args, context),
        Command::Restore(args) => backup::restore(&args, context),
        Command::Explore(args) => explore::run(args, context),
    }
}

/// Names the games that the work has passed over.
pub fn report_troubles(library: &Library, context: &Context) -> Status {
    for id in library.removed_meanwhile() {
        context.warn(tr!(context.words, "library-removed-meanwhile", id = id));
    }
    let troubles = library.troubles();
    troubles.iter().for_each(|trouble| context.report(trouble));
    if troubles.is_empty() { Status::Success } else { Status::Failure }
}
