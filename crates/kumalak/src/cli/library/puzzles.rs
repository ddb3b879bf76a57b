//! `kumalak library puzzles`

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use kumalak_app::coach::{self, Exercise, Explainer, MOVE_TIME, PuzzleSearch};
use kumalak_app::library::Library;
use kumalak_app::words::UserError;

use super::{FilterArgs, report_troubles};
use crate::cli::flags::LimitFlags;
use crate::cli::output::OutputFile;
use crate::cli::style::{FAINT, GOOD, STRONG, paint};
use crate::cli::wording::wrapped;
use crate::cli::{Context, Status, picture};

const EXAMPLES: &str = "\
Games that have no review yet get one first, and the limit is for one of its moves (default 100ms).
A puzzle is confirmed by a search ten times as long. With --player, only that player's misses count.

Examples:
  kumalak library puzzles --player Aigerim --html homework.html
  kumalak library puzzles --player Aigerim --pick 1,4,5 --html homework.html
  kumalak library puzzles --since 2026-03 --limit 100 --json";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write a printable worksheet, with the answers on a page of their own
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Stop at this many puzzles
    #[arg(long, value_name = "N", default_value_t = 12)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    limit: usize,
    /// Keep only the puzzles with these numbers, as the same command without this flag lists them
    #[arg(long, value_name = "N,...", value_delimiter = ',')]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pick: Vec<usize>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    context.out()?;
    let worksheet = args.html.as_deref().map(OutputFile::create).transpose()?;
    if worksheet.is_some() {
        context.outlive_reader();
    }
    let library = context.host.library()?;
    let found = collect(&args, &library, context)?;
    let is_cut = found.len() == args.limit && args.pick.is_empty();
    let exercises = picked(found, &args.pick)?;
    let (status, words) = (report_troubles(&library, context), context.words);
    if exercises.is_empty() {
        context.note(tr!(words, "puzzle-none"));
        return Ok(status);
    }
    if context.json() {
        exercises.iter().try_for_each(|exercise| context.print_json(exercise))?;
    } else if worksheet.is_none() {
        print(&exercises, context)?;
    }
    if let Some((file, path)) = worksheet.zip(args.html) {
        file.commit_with(coach::worksheet(&context.host, &exercises, words).as_bytes())?;
        context.note(tr!(words, "review-written", path = path.display().to_string()));
    }
    if is_cut {
        context.note(tr!(words, "puzzle-limit-reached", limit = args.limit));
    }
    Ok(status)
}

fn collect(args: &Args, library: &Library, context: &Context) -> anyhow::Result<Vec<Exercise>> {
    let filter = &args.filter.filter()?;
    let search = PuzzleSearch { host: &context.host, library, filter, most: args.limit };
    let games = library.count(filter)?.into();
    let bar = context.progress_bar(tr!(context.words, "puzzle-progress"), Some(games));
    let limits = args.limits.limits(context, MOVE_TIME);
    Ok(search.until_full(&limits, |done| bar.set_position(done as u64))?)
}

/// The puzzles with these numbers, or all if there are none.
fn picked(found: Vec<Exercise>, numbers: &[usize]) -> Result<Vec<Exercise>, UserError> {
    let pick = |&number: &usize| {
        let missing = || wrong_input!("puzzle-not-listed", number = number, count = found.len());
        found.get(number - 1).cloned().ok_or_else(missing)
    };
    if numbers.is_empty() { Ok(found) } else { numbers.iter().map(pick).collect() }
}

/// The boards first and the answers after them, so that the puzzles can be tried.
fn print(exercises: &[Exercise], context: &Context) -> anyhow::Result<()> {
    let words = context.words;
    for (number, exercise) in (1..).zip(exercises) {
        let game = exercise.game()?;
        let task = format!("{number}) {}. {}", words.say(&game.status()), exercise.task(words));
        context.print(format!(
            "{}\n{}\n\n{}\n\n{}\n",
            paint(STRONG, task),
            paint(FAINT, exercise.source(words)),
            picture::draw(&game, game.mover(), words),
            game.position(),
        ))?;
    }
    context.print(paint(STRONG, tr!(words, "puzzle-answers")))?;
    let mut explainer = Explainer::new(&context.host);
    for (number, exercise) in (1..).zip(exercises) {
        let ((solution, rest), comment) = (exercise.solution_and_rest(), exercise.comment(words));
        context.print(format!("{number:>2}) {} {rest}\n    {comment}", paint(GOOD, solution)))?;
        if let Some(why) = exercise.why(&mut explainer, words) {
            context.print(format!("    {}", wrapped(&why.why).replace('\n', "\n    ")))?;
        }
    }
    Ok(())
}
