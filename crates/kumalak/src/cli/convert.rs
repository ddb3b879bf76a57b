//! `kumalak convert`

use std::io::Write;

use super::record_files::RecordArgs;
use super::{Context, Status};

const EXAMPLES: &str = "\
Examples:
  kumalak convert bulletin.txt                 Check the games and print them as PGN
  kumalak convert exports/ -o all.pgn          Gather a folder of records in one file
  kumalak convert sheet.csv --to json          One JSON object for each game
  kumalak convert kids.txt --game bestemshe    Read records that do not name their game";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    records: RecordArgs,
    #[command(flatten)]
    form: FormFlag,
}

#[derive(clap::Args, Debug)]
pub struct FormFlag {
    /// The form to write [default: pgn]
    #[arg(long, ignore_case = true)]
    to: Option<Form>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Form {
    Pgn,
    Json,
}

impl FormFlag {
    pub fn is_json(&self, context: &Context) -> bool {
        self.to.map_or(context.json(), |form| form == Form::Json)
    }
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let is_json = args.form.is_json(context);
    let mut out = context.out()?;
    let mut games = args.records.read(context);
    for game in games.by_ref().flatten() {
        match is_json {
            true => out.json_line(&game)?,
            false => out.write_all((game.pgn() + "\n").as_bytes())?,
        }
    }
    games.protect_output()?;
    Ok(games.status())
}
