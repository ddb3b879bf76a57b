//! `kumalak lab book`

use std::path::PathBuf;

use clap::value_parser;
use kumalak_app::words::UserError;
use kumalak_togyz::lab::{BookBuild, Part};
use serde_json::json;

use super::report;
use crate::cli::record_files::RecordArgs;
use crate::cli::{Context, Status};

const EXAMPLES: &str = "\
The same call goes on with a book that was left unfinished. A call without --part takes in the
parts that lie beside the book.

Examples:
  kumalak lab book togyz.book --positions 20000 --nodes 20000 --games played.pgn
  parallel kumalak lab book togyz.book --nodes 500000 --threads 1 --part {}/4 ::: 1 2 3 4
  kumalak lab book togyz.book --nodes 500000";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The book to build or deepen
    file: PathBuf,
    /// Grow it to this many positions
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=10_000_000))]
    positions: u32,
    /// Search each position with this many nodes, unless it has had as many
    #[arg(long, value_name = "N", default_value_t = 500_000, value_parser = value_parser!(u32).range(1..))]
    nodes: u32,
    /// Favour the openings of these records, in any form
    #[arg(long, value_name = "FILE", num_args = 1..)]
    games: Vec<PathBuf>,
    /// Only deepen one of several shares, into a file beside the book: 2/4
    #[arg(long, value_name = "I/N", value_parser = parse_part, conflicts_with_all = ["positions", "games"])]
    part: Option<Part>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let mut build = BookBuild::new(args.positions as usize, args.nodes);
    build.part = args.part;
    let records = RecordArgs::of(args.games);
    let mut games = records.read(context);
    build.games =
        games.by_ref().flatten().filter_map(|game| Some(game.togyz()?.history().clone())).collect();
    games.output.refuse_in_place()?;
    context.out()?;
    let (file, positions) = build.run(&args.file, &context.limits()).map_err(UserError::from)?;
    let file = file.display().to_string();
    let text = tr!(context.words, "lab-played", file = file, positions = positions);
    report(context, json!({ "file": file, "positions": positions }), text)?;
    Ok(games.status())
}

fn parse_part(text: &str) -> Result<Part, String> {
    let part = text
        .split_once('/')
        .and_then(|(number, of)| Part::new(number.parse().ok()?, of.parse().ok()?));
    part.ok_or_else(|| "write which share of how many, such as 2/4".into())
}
