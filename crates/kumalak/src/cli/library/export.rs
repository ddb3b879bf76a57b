use kumalak_app::coach::export_annotated;

use super::{FilterArgs, report_troubles};
use crate::cli::convert::FormFlag;
use crate::cli::overwrite::shown;
use crate::cli::{Context, Status};

const EXAMPLES: &str = "\
Examples:
  kumalak library export -o all.pgn               Every game
  kumalak library export --player Aigerim         One player's games
  kumalak library export --annotate -o notes.pgn  With what the reviews say
  kumalak library export --to json -o all.jsonl   With the stored reviews and puzzles";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    form: FormFlag,
    /// In PGN, add the marks, reasons and better lines of the stored reviews
    #[arg(long)]
    annotate: bool,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Status> {
    let filter = args.filter.filter()?;
    let (library, mut out) = (context.host.library()?, context.out()?);
    let games = match args.form.is_json(context) {
        true => library.export_whole(&filter, |game| anyhow::Ok(out.json_line(game)?))?,
        false if args.annotate => {
            let (host, words) = (&context.host, context.words);
            export_annotated::<anyhow::Error>(host, &library, &filter, words, &mut out)?
        }
        false => library.export::<anyhow::Error>(&filter, &mut out)?,
    };
    let status = report_troubles(&library, context);
    if games == 0 {
        context.note(tr!(context.words, "library-no-games"));
        if let Some(path) = context.output_path() {
            return Err(failure!("output-kept-for-nothing", path = shown(path)).into());
        }
    } else if status == Status::Failure {
        context.finish_incomplete()?;
    }
    Ok(status)
}
