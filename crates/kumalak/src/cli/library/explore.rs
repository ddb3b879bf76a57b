use kumalak_app::library::{Continuations, Tally};
use kumalak_app::words::percent;
use kumalak_core::Side;

use super::{FilterArgs, report_troubles, table};
use crate::cli::style::{STRONG, paint};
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
    let filter = args.filter.filter()?;
    let found = library.explore(rules, &position, &filter)?;
    let (status, words) = (report_troubles(&library, context), context.words);
    if context.json() {
        return context.print_json(&found).map(|()| status);
    }
    let (mover, player_moves) = (found.mover, filter.side.is_none_or(|side| side == found.mover));
    let mut parts = vec![(player_moves, found.played)];
    parts.extend(found.against.map(|against| (false, against)));
    parts.retain(|(_, part)| part.total.games > 0);
    if parts.is_empty() {
        context.note(tr!(words, "library-no-games"));
    }
    for (index, (by_player, part)) in parts.into_iter().enumerate() {
        if let Some(player) = &filter.player {
            let heading = match by_player {
                true => tr!(words, "library-moves-by", player = player, side = mover),
                false => tr!(words, "library-moves-against", player = player, side = mover),
            };
            let gap = if index > 0 { "\n" } else { "" };
            context.print(format!("{gap}{}", paint(STRONG, heading)))?;
        }
        print(part, mover, context)?;
    }
    Ok(status)
}

fn print(played: Continuations, mover: Side, context: &Context) -> anyhow::Result<()> {
    let words = context.words;
    let titles = [
        tr!(words, "library-column-move"),
        tr!(words, "library-column-games"),
        "1-0".to_owned(),
        "½-½".to_owned(),
        "0-1".to_owned(),
        tr!(words, "library-column-score", side = mover),
    ];
    let moves = played.moves.into_iter().map(|next| row(next.text, next.tally));
    let rows = moves.chain([row(tr!(words, "library-total"), played.total)]);
    table::print(context, titles, &[1, 2, 3, 4, 5], rows.collect())
}

fn row(name: String, tally: Tally) -> [String; 6] {
    let [games, white_wins, draws, black_wins] =
        [tally.games, tally.white_wins, tally.draws, tally.black_wins].map(|n| n.to_string());
    let score = tally.score.map_or("-".to_owned(), |score| percent(100.0 * score));
    [name, games, white_wins, draws, black_wins, score]
}
