//! `kumalak tables`

mod results;

use std::path::Path;

use bytesize::ByteSize;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kumalak_app::tables::stored::{self, Report, State, Table};
use kumalak_app::words::UserError;
use kumalak_core::Limits;
use serde_json::json;

use super::flags::parse_size;
use super::wording::columns;
use super::{Context, Status};

const EXAMPLES: &str = "\
Examples:
  kumalak tables list
  kumalak tables build
  kumalak tables verify";

const LIST_EXAMPLES: &str = "\
Examples:
  kumalak tables list
  kumalak tables list --json";

const BUILD_EXAMPLES: &str = "\
Examples:
  kumalak tables build
  kumalak tables build bestemshe
  kumalak tables build tactix-6x6-misere-standard --folder fresh
  kumalak tables build --all";

const VERIFY_EXAMPLES: &str = "\
Examples:
  kumalak tables verify
  kumalak tables verify tactix-halves-standard";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand, Debug)]
enum Command {
    /// Show each table's size and state
    #[command(after_help = LIST_EXAMPLES)]
    List,
    /// Compute tables [default: those of TacTix that are not part of the program]
    #[command(after_help = BUILD_EXAMPLES)]
    Build {
        #[command(flatten)]
        job: Job,
        /// Recompute the program's own 6x6 tables too, and compare them; each takes 8 GiB of memory
        #[arg(long, conflicts_with = "tables")]
        all: bool,
        /// Write to DIR [default: in the data folder]
        #[arg(long, value_name = "DIR")]
        folder: Option<std::path::PathBuf>,
    },
    /// Check tables against their checksums and a new search [default: all that exist]
    #[command(after_help = VERIFY_EXAMPLES)]
    Verify(Job),
    /// Solve the starts of the take-away games, and write the answers as Markdown
    Results(results::Args),
}

#[derive(clap::Args, Debug)]
struct Job {
    /// The tables
    #[arg(value_name = "NAME", value_parser = table_name())]
    tables: Vec<Table>,
    /// Use at most this much memory, such as 512MB or 4GiB [default: what is free]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    memory: Option<u64>,
}

impl Job {
    fn limits(&self, context: &Context) -> Limits {
        context.limits().with_memory(self.memory.unwrap_or(u64::MAX))
    }

    /// The tables named, or else those that `is_usual` picks.
    fn tables_or(&self, is_usual: impl Fn(Table) -> bool) -> Vec<Table> {
        let is_wanted = |&table: &Table| {
            if self.tables.is_empty() { is_usual(table) } else { self.tables.contains(&table) }
        };
        Table::all().filter(is_wanted).collect()
    }
}

fn table_name() -> impl TypedValueParser<Value = Table> {
    let find =
        |name: String| Table::all().find(|table| table.name() == name).ok_or("no such table");
    PossibleValuesParser::new(Table::all().map(Table::name)).try_map(find)
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    context.out()?;
    let usual_folder = || context.host.tables_folder();
    match args.command {
        Command::List => list(&usual_folder()?, context),
        Command::Build { job, all, folder } => {
            context.outlive_reader();
            let folder = folder.map_or_else(usual_folder, Ok)?;
            let tables = job.tables_or(|it| it != Table::Bestemshe && (all || !it.is_shipped()));
            for_each(&tables, context, |table| {
                if table.is_shipped() {
                    // The others announce themselves with their progress.
                    context.note(tr!(
                        context.words,
                        "tables-building",
                        name = table.name(),
                        size = size(table)
                    ));
                }
                stored::build(table, &folder, &job.limits(context))
            })
        }
        Command::Verify(job) => {
            let folder = usual_folder()?;
            for_each(&job.tables_or(|_| true), context, |table| {
                stored::verify(table, &folder, &job.limits(context), !job.tables.is_empty())
            })
        }
        Command::Results(args) => results::run(&args, context),
    }
}

fn size(table: Table) -> String {
    ByteSize(table.file_bytes()).display().si().to_string()
}

fn list(folder: &Path, context: &Context) -> anyhow::Result<Status> {
    let words = context.words;
    let mut rows = vec![vec![
        tr!(words, "tables-heading-name"),
        tr!(words, "tables-heading-size"),
        tr!(words, "tables-heading-state"),
    ]];
    for table in Table::all() {
        let (name, state) = (table.name(), State::of(table, folder));
        if context.json() {
            let path = (!table.is_shipped()).then(|| table.path(folder).display().to_string());
            let bytes = table.file_bytes();
            context
                .print_json(&json!({"name": name, "bytes": bytes, "state": state, "path": path}))?;
        }
        let state = words.say(&state.message(table));
        rows.push(vec![name.to_owned(), size(table), state]);
    }
    if !context.json() {
        context.print(columns(&rows, |column| column == 1))?;
        context.print(tr!(words, "tables-folder", path = folder.display().to_string()))?;
    }
    Ok(Status::Success)
}

/// Does `work` on every table, even if it fails on some.
fn for_each(
    tables: &[Table],
    context: &Context,
    work: impl Fn(Table) -> Result<Report, UserError>,
) -> anyhow::Result<Status> {
    let mut status = Status::Success;
    for &table in tables {
        let (name, result) = (table.name(), work(table));
        context.check_interrupt()?;
        match result {
            Ok(Report { result, .. }) if context.json() => {
                context.print_json(&json!({"name": name, "result": result}))?;
            }
            Ok(Report { sentence, .. }) => context.print(context.words.say(&sentence))?,
            Err(error) => {
                status = Status::Failure;
                context.report(&error);
                if context.json() {
                    let error = json!({"code": error.code(), "message": error.text(context.words)});
                    context
                        .print_json(&json!({"name": name, "result": "failed", "error": error}))?;
                }
            }
        }
    }
    Ok(status)
}
