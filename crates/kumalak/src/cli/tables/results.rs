//! `kumalak tables results`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use kumalak_app::tables::results::{Results, Solved};
use kumalak_app::words::UserError;

use crate::cli::{Context, Status, write_safely};

const EXAMPLES: &str = "\
Examples:
  kumalak tables results --counters 25
  kumalak tables results --into docs/results.md";

const MARKER: &str = "<!-- All below is written by `kumalak tables results`. -->";
/// The marker is looked for in this many bytes.
const LONGEST_PAGE: u64 = 1 << 20;

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Leave out TacTix boards of more than N counters; from 36 on it takes minutes and 8 GiB
    #[arg(long, value_name = "N", default_value_t = 49)]
    counters: usize,
    /// Replace the tables at the end of this page, instead of printing them
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "output"])]
    into: Option<PathBuf>,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Status> {
    // Minutes of work must not end in a page that cannot be used.
    args.into.as_deref().map(introduction).transpose()?;
    let results = Results::new(args.counters);
    let bar =
        context.progress_bar(tr!(context.words, "tables-solving"), Some(results.columns() as u64));
    let print = |solved: &Solved| if context.json() { context.print_json(solved) } else { Ok(()) };
    let page = results.solve(&context.host, &context.limits(), print, || bar.inc(1))?;
    match &args.into {
        Some(path) => {
            write_safely(path, format!("{}{MARKER}\n{page}", introduction(path)?).as_bytes())?
        }
        None if context.json() => {}
        None => context.print(page.trim())?,
    }
    Ok(Status::Success)
}

/// What stands above the tables in the page at `path`.
fn introduction(path: &Path) -> Result<String, UserError> {
    let page = File::open(path).and_then(|file| io::read_to_string(file.take(LONGEST_PAGE)));
    let page = page.map_err(|error| UserError::cannot_read(path, &error))?;
    let missing =
        || wrong_input!("results-no-marker", path = path.display().to_string(), marker = MARKER);
    Ok(page.split_once(MARKER).ok_or_else(missing)?.0.to_owned())
}
