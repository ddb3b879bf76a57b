use super::FilterArgs;
use crate::cli::Context;
use crate::cli::convert::FormFlag;

const EXAMPLES: &str = "\
Examples:
  kumalak library export -o all.pgn               Every game
  kumalak library export --player Aigerim         One player's games
  kumalak library export --to json -o all.jsonl   With the stored reviews and puzzles";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    form: FormFlag,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<()> {
    let filter = args.filter.filter()?;
    let (library, mut out) = (context.host.library()?, context.out()?);
    match args.form.is_json(context) {
        true => library.export_whole(&filter, |game| Ok(out.json_line(game)?)),
        false => library.export(&filter, &mut out),
    }
}
