use indicatif::ProgressIterator;
use kumalak_app::library::Imported;

use crate::cli::record_files::RecordArgs;
use crate::cli::{Context, Status};

const EXAMPLES: &str = "\
Examples:
  kumalak library import exports/           Every record in a folder and those below it
  kumalak library import round1.txt a.pgn   Records in any form";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Status> {
    context.out()?;
    let library = context.host.lasting_library()?;
    let bar = context.progress_bar(tr!(context.words, "library-importing"), None);
    let mut games = args.records.read(context);
    let imported = library.import(games.by_ref().progress_with(bar))?;
    games.output.refuse_in_place()?;
    let Imported { added, duplicates, refused } = imported;
    if context.json() {
        context.print_json(&imported)?;
    } else {
        let counts = msg!("library-imported", added = added, duplicates = duplicates);
        context.print(context.words.say(&counts.with("refused", &refused)))?;
    }
    Ok(games.status())
}
