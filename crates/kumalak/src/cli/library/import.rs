use indicatif::ProgressIterator;
use kumalak_app::library::{Imported, Notes};

use crate::cli::record_files::RecordArgs;
use crate::cli::{Context, Status};

const EXAMPLES: &str = "\
Examples:
  kumalak library import exports/              Every record in a folder and those below it
  kumalak library import round1.txt a.pgn      Records in any form
  kumalak library import notes.pgn --replace   Take new comments for games that are there";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    records: RecordArgs,
    /// Give a game that is there already the comments, marks and variations of its duplicate
    #[arg(long)]
    replace: bool,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Status> {
    context.out()?;
    let library = context.host.lasting_library()?;
    let bar = context.progress_bar(tr!(context.words, "library-importing"), None);
    let mut games = args.records.read(context);
    let notes = if args.replace { Notes::Replace } else { Notes::Keep };
    let imported = library.import_with(games.by_ref().progress_with(bar), notes)?;
    games.output.refuse_in_place()?;
    let Imported { added, duplicates, refused, replaced } = imported;
    if context.json() {
        context.print_json(&imported)?;
    } else {
        let counts = msg!("library-imported", added = added, duplicates = duplicates);
        context.print(context.words.say(&counts.with("refused", &refused)))?;
        if let Some(count) = replaced {
            context.print(tr!(context.words, "library-replaced", count = count))?;
        }
    }
    Ok(games.status())
}
