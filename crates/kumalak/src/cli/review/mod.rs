//! `kumalak review` and `kumalak library review`

mod printer;
mod text;

use std::path::PathBuf;

use kumalak_app::coach::{MOVE_TIME, Reviews};

use self::printer::Printer;
use super::flags::LimitFlags;
use super::library::{FilterArgs, report_troubles};
use super::record_files::RecordArgs;
use super::{Context, Status};

/// Files are read whole before the work begins, so that typos show at once and progress is known.
const MAX_GAMES_FROM_FILES: usize = 20_000;

const EXAMPLES: &str = "\
A limit is what one move may cost on average; the default is 100ms.

Examples:
  kumalak review game.pgn                   Find the mistakes
  kumalak review exports/ --html reports    Write a printable report on each game
  kumalak review game.pgn --time 1s --json  Look ten times as long, and give every move's score";

const LIBRARY_EXAMPLES: &str = "\
A limit is what one move may cost on average; the default is 100ms. Each review is stored as it is
finished, so the command can be stopped and run again.

Examples:
  kumalak library review --player Aigerim --html reports
  kumalak library review --id 12 --again --time 1s";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    records: RecordArgs,
    #[command(flatten)]
    flags: ReviewFlags,
}

#[derive(clap::Args, Debug)]
#[command(after_help = LIBRARY_EXAMPLES)]
pub struct LibraryArgs {
    /// Review afresh the games that have a stored review
    #[arg(long)]
    again: bool,
    #[command(flatten)]
    flags: ReviewFlags,
    #[command(flatten)]
    filter: FilterArgs,
}

#[derive(clap::Args, Debug)]
struct ReviewFlags {
    /// Also write each game's printable report into this folder
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let printer = Printer::new(context, args.flags.html.as_deref())?;
    let mut read = args.records.read(context);
    let games: Vec<_> = read.by_ref().flatten().take(MAX_GAMES_FROM_FILES + 1).collect();
    if games.len() > MAX_GAMES_FROM_FILES {
        return Err(failure!("review-too-many-games", limit = MAX_GAMES_FROM_FILES).into());
    }
    read.output.refuse_in_place()?;
    read.output.refuse_loss()?;
    deliver(Reviews::of_records(games), printer, &args.flags, context)?;
    Ok(read.status())
}

pub fn run_library(args: &LibraryArgs, context: &Context) -> anyhow::Result<Status> {
    let library = context.host.library()?;
    let reviews = Reviews::of_library(&library, &args.filter.filter()?, args.again)?;
    let printer = Printer::new(context, args.flags.html.as_deref())?;
    if reviews.count == 0 {
        context.note(tr!(context.words, "review-no-games"));
    }
    deliver(reviews, printer, &args.flags, context)?;
    Ok(report_troubles(&library, context))
}

fn deliver(
    reviews: Reviews,
    mut printer: Printer,
    flags: &ReviewFlags,
    context: &Context,
) -> anyhow::Result<()> {
    printer.expect(reviews.count)?;
    let bar = context.progress_bar(tr!(context.words, "review-progress"), Some(reviews.plies));
    let limits = flags.limits.limits(context, MOVE_TIME);
    reviews.run(
        &context.host,
        &limits,
        || bar.inc(1),
        |id, record, review| printer.print(id, record, review),
    )?;
    drop(bar);
    Ok(printer.finish()?)
}
