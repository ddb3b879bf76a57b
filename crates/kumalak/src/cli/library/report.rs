//! `kumalak library report`

use std::path::PathBuf;

use kumalak_app::coach::{MOVE_TIME, PlayerReport, Reviews};
use kumalak_app::words::{Localiser, UserError, percent};

use super::{FilterArgs, report_troubles};
use crate::cli::flags::LimitFlags;
use crate::cli::output::OutputFile;
use crate::cli::style::{FAINT, STRONG, paint};
use crate::cli::wording::{columns, wrapped};
use crate::cli::{Context, Status};

/// The latest games, whose accuracies are listed.
const LISTED_GAMES: usize = 10;

const EXAMPLES: &str = "\
Games that have no review yet get one first, and the limit is for one of its moves (default 100ms).
Each review is stored as it is finished, so the command can be stopped and run again.

Examples:
  kumalak library report --player Aigerim --html aigerim.html
  kumalak library report --player Bekzat --side white --since 2026   Prepare for a rival";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES, mut_arg("player", |player| player.required(true)))]
pub struct Args {
    /// Also write it as a page to print
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Status> {
    context.out()?;
    let page = args.html.as_deref().map(OutputFile::create).transpose()?;
    let (host, words, filter) = (&context.host, context.words, args.filter.filter()?);
    let library = host.library()?;
    let reviews = Reviews::of_library(&library, &filter, false)?;
    let bar = context.progress_bar(tr!(words, "review-progress"), Some(reviews.plies));
    let limits = args.limits.limits(context, MOVE_TIME);
    reviews.run(host, &limits, || bar.inc(1), |_, _, _| Ok::<_, UserError>(()))?;
    drop(bar);

    let report = PlayerReport::new(host, &library, &filter, usize::MAX, words)?;
    if let Some((file, path)) = page.zip(args.html.as_ref()) {
        file.commit_with(report.page(words).as_bytes())?;
        context.note(tr!(words, "review-written", path = path.display().to_string()));
    }
    if context.json() {
        context.print_json(&report)
    } else {
        context.print(render(&report, words))
    }?;
    Ok(report_troubles(&library, context))
}

fn render(report: &PlayerReport, words: Localiser) -> String {
    let indented = |text: &str| format!("  {}", wrapped(text).replace('\n', "\n  "));
    let latest = report.history.iter().rev().take(LISTED_GAMES).rev().map(|game| {
        let [date, opponent] =
            [&game.date, &game.opponent].map(|it| it.clone().unwrap_or_default());
        vec![format!("#{}", game.id), date, opponent, percent(game.accuracy)]
    });
    let repeated = report.repeated.iter().map(|fault| {
        let ids: Vec<_> = fault.ids.iter().map(|id| format!("#{id}")).collect();
        let games = tr!(words, "report-in-games", count = fault.games);
        let heading = format!("  {}  {games}: {}", paint(STRONG, &fault.label), ids.join(" "));
        format!("{heading}\n  {}\n{}", paint(FAINT, &fault.position), indented(&fault.why.why))
    });
    let book = report
        .book
        .iter()
        .map(|left| indented(&format!("×{} {}. {}", left.games, left.line, left.text)));
    let advice = report.practice.iter().map(|advice| indented(&advice.text));
    let lines = |lines: Vec<String>| lines.join("\n");
    let [by_phase, by_reason] = report.fault_tables(words).map(|(title, rows)| {
        let rows = rows.into_iter().map(|(name, count)| vec![name, count.to_string()]);
        (title, columns(&Vec::from_iter(rows), |column| column == 1))
    });
    let sections = [
        (tr!(words, "report-title", name = report.player), wrapped(&report.summary(words))),
        (tr!(words, "report-latest"), columns(&Vec::from_iter(latest), |column| column == 3)),
        by_phase,
        by_reason,
        (tr!(words, "report-repeated"), lines(repeated.collect())),
        (tr!(words, "report-book"), lines(book.collect())),
        (tr!(words, "report-practise"), lines(advice.collect())),
    ];
    let filled = sections.into_iter().filter(|(_, body)| !body.is_empty());
    Vec::from_iter(filled.map(|(title, body)| format!("{}\n{body}", paint(STRONG, title))))
        .join("\n\n")
}
