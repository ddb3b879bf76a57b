//! `kumalak convert`

use std::io::Write;

use kumalak_app::games::WrittenMove;
use kumalak_app::records::GameRecord;

use super::overwrite::{begins_with, shown};
use super::record_files::RecordArgs;
use super::{Context, Status};

const ZIP: &[u8] = b"PK\x03\x04";

const EXAMPLES: &str = "\
Examples:
  kumalak convert bulletin.txt                 Check the games and print them as PGN
  kumalak convert exports/ -o all.pgn          Gather a folder of records in one file
  kumalak convert sheet.xlsx --to json         One JSON object for each game
  kumalak convert bulletin.docx --partial      Also keep games whose later moves are missing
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
    let mut drops_notes = false;
    for game in games.by_ref().flatten() {
        drops_notes =
            drops_notes || (is_json && context.output_path().is_some() && has_notes(&game));
        match is_json {
            true => out.json_line(&game)?,
            false => out.write_all((game.pgn() + "\n").as_bytes())?,
        }
    }
    games.output.refuse_loss()?;
    if let Some(path) = context.output_path().filter(|_| games.output.is_in_place()) {
        // A document or a workbook holds more than its games.
        if drops_notes || begins_with(path, ZIP) {
            return Err(failure!("output-kept-for-notes", path = shown(path)).into());
        }
    }
    Ok(games.status())
}

/// Whether the game has anything that only PGN keeps.
fn has_notes(game: &GameRecord) -> bool {
    let bare = |mv: &WrittenMove| WrittenMove { text: mv.text.clone(), ..WrittenMove::default() };
    game.line().iter().any(|mv| *mv != bare(mv))
}
