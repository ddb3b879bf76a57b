use kumalak_app::library::Tally;

use super::{FilterArgs, report_troubles, table};
use crate::cli::{Context, Status};

const EXAMPLES: &str = "\
Examples:
  kumalak library explore                               The first moves
  kumalak library explore --moves \"7 9\"                 The moves after 1. 76 98
  kumalak library explore --player Bekzat --side black --moves 7   An opponent's replies";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The position; it may span several arguments [default: the start]
    #[arg(value_name = "POSITION", conflicts_with = "position")]
    fen: Vec<String>,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(mut args: Args, context: &Context) -> anyhow::Result<Status> {
    if !args.fen.is_empty() {
        args.filter.position = Some(args.fen.join(" "));
    }
    let (rules, position) = args.filter.position()?;
    context.out()?;
    let library = context.host.library()?;
    let found = library.explore(rules, &position, &args.filter.filter()?)?;
    let (status, words) = (report_troubles(&library, context), context.words);
    if context.json() {
        return context.print_json(&found).map(|()| status);
    } else if found.total.games == 0 {
        context.note(tr!(words, "library-no-games"));
        return Ok(status);
    }
    let titles = [
        tr!(words, "library-column-move"),
        tr!(words, "library-column-games"),
        "1-0".to_owned(),
        "½-½".to_owned(),
        "0-1".to_owned(),
        tr!(words, "library-column-score", side = position.mover()),
    ];
    let moves = found.moves.into_iter().map(|next| row(next.text, next.tally));
    let rows = moves.chain([row(tr!(words, "library-total"), found.total)]);
    table::print(context, titles, &[1, 2, 3, 4, 5], rows.collect()).map(|()| status)
}

fn row(name: String, tally: Tally) -> [String; 6] {
    let [games, white_wins, draws, black_wins] =
        [tally.games, tally.white_wins, tally.draws, tally.black_wins].map(|n| n.to_string());
    let score = tally.score.map_or("-".to_owned(), |score| format!("{:.0}%", score * 100.0));
    [name, games, white_wins, draws, black_wins, score]
}
