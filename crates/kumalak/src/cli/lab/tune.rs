//! `kumalak lab tune`

use std::path::PathBuf;

use clap::value_parser;
use kumalak_app::lab::read_openings;
use kumalak_app::words::UserError;
use kumalak_togyz::Togyz;
use kumalak_togyz::lab::Tune;
use serde_json::{Map, json};

use super::pace::PaceFlags;
use super::{report, seed};
use crate::cli::{Context, wording};

const EXAMPLES: &str = "\
The seed is 0 unless given. The same call goes on with a file that was left unfinished.

Examples:
  kumalak lab tune first.tuning --openings openings.txt --nodes 4000 --games 12000";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The numbers to improve. A new file starts from those that ship
    file: PathBuf,
    /// Balanced openings: on each line the pits played, such as 7968
    #[arg(long, value_name = "FILE")]
    openings: PathBuf,
    /// The games that the file should have learnt from in the end
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    pace: PaceFlags,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<()> {
    let openings = read_openings(&args.openings, Togyz::Standard)?;
    let mut tune = Tune::new(openings, args.pace.control(), args.games.div_ceil(2));
    tune.seed = seed(context);
    context.out()?;
    let tuning = tune.run(&args.file, &context.limits()).map_err(UserError::from)?;
    let values: Map<_, _> =
        tuning.values().map(|(name, value)| (name.into(), value.into())).collect();
    let rows: Vec<_> =
        tuning.values().map(|(name, value)| vec![name.into(), value.to_string()]).collect();
    let json = json!({ "file": args.file.display().to_string(), "values": values });
    report(context, json, wording::columns(&rows, |column| column == 1))
}
