use kumalak_app::games::Description;
use kumalak_app::library::{Entry, Filter};

use super::{FilterArgs, report_troubles, table};
use crate::cli::{Context, Status};

const EXAMPLES: &str = "\
Examples:
  kumalak library list --player Aigerim --side black --result 1-0   Her losses as Black
  kumalak library list --since 2026-03 --search cup                 Recent games of an event
  kumalak library list --moves \"7 9\"                                Games with this opening";

pub const PLAYERS_EXAMPLES: &str = "\
Examples:
  kumalak library players          The names that --player takes, the busiest first
  kumalak library players --json   One object for each player";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// List at most N games
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
    /// Begin with the games added last
    #[arg(long)]
    newest: bool,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn games(args: &Args, context: &Context) -> anyhow::Result<Status> {
    let filter = Filter { newest_first: args.newest, ..args.filter.filter()? };
    let (library, mut out) = (context.host.library()?, context.out()?);
    let mut rows = Vec::new();
    library.for_each_entry(&filter, 0, args.limit, |entry| {
        match context.json() {
            true => out.json_line(&entry)?,
            false => rows.push(row(&entry, context)),
        }
        anyhow::Ok(())
    })?;
    let (status, words) = (report_troubles(&library, context), context.words);
    if context.json() {
        return Ok(status);
    } else if rows.is_empty() {
        context.note(tr!(words, "library-no-games"));
        return Ok(status);
    }
    let titles = [
        tr!(words, "library-column-id"),
        tr!(words, "library-column-date"),
        tr!(words, "side-white"),
        tr!(words, "side-black"),
        tr!(words, "library-column-result"),
        tr!(words, "library-column-moves"),
        tr!(words, "library-column-event"),
    ];
    table::print(context, titles, &[0, 5], rows).map(|()| status)
}

pub fn players(context: &Context) -> anyhow::Result<Status> {
    let (library, words) = (context.host.library()?, context.words);
    let (players, status) = (library.players()?, report_troubles(&library, context));
    if context.json() {
        let mut out = context.out()?;
        players.iter().try_for_each(|player| out.json_line(player))?;
        return Ok(status);
    }
    let titles = [tr!(words, "library-column-games"), tr!(words, "library-column-player")];
    let rows = players.into_iter().map(|player| [player.games.to_string(), player.name]);
    table::print(context, titles, &[0], rows.collect()).map(|()| status)
}

fn row(entry: &Entry, context: &Context) -> [String; 7] {
    let tag = |name| entry.tags.get(name).and_then(|value| value.as_str()).unwrap_or_default();
    let event = match Description::find(&entry.game) {
        Ok(game) if game.name != Description::usual().name => {
            format!("({}) {}", context.words.say(&game.title()), tag("Event"))
        }
        _ => tag("Event").to_owned(),
    };
    [
        entry.id.to_string(),
        tag("Date").to_owned(),
        tag("White").to_owned(),
        tag("Black").to_owned(),
        entry.result.to_string(),
        entry.plies.div_ceil(2).to_string(),
        event,
    ]
}
