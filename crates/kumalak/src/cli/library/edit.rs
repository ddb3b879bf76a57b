use kumalak_app::library::{GameId, Merging, Renamed};
use kumalak_app::words::printable;
use serde_json::json;

use super::report_troubles;
use crate::cli::{Context, Status};

const EDIT_EXAMPLES: &str = "\
Examples:
  kumalak library edit 12 13 --set \"Event=School cup\" --set Round=3   Set tags
  kumalak library edit 12 --unset WhiteElo                            Remove a tag
  kumalak library edit --rename player7 \"Aigerim S.\"                  Give a nickname a name";

const REMOVE_EXAMPLES: &str = "\
Examples:
  kumalak library remove 12      The game that `library list` numbers 12
  kumalak library remove 3 4 5   Several games";

#[derive(clap::Args, Debug)]
#[command(after_help = EDIT_EXAMPLES)]
#[command(group = clap::ArgGroup::new("changes").args(["set", "unset"]).multiple(true))]
pub struct EditArgs {
    /// The games, by their numbers in `library list`
    #[arg(value_name = "ID", required_unless_present = "rename", requires = "changes")]
    ids: Vec<GameId>,
    /// Add or replace a tag
    #[arg(long, alias = "tag", value_name = "TAG=VALUE", value_parser = parse_assignment)]
    set: Vec<(String, String)>,
    /// Remove a tag
    #[arg(long, value_name = "TAG")]
    unset: Vec<String>,
    /// Rename a player in every game
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"], action = clap::ArgAction::Set)]
    #[arg(conflicts_with_all = ["ids", "changes"])]
    rename: Vec<String>,
    /// Refuse to give a player's games the name of another player, instead of warning
    #[arg(long)]
    no_merge: bool,
}

#[derive(clap::Args, Debug)]
#[command(after_help = REMOVE_EXAMPLES)]
pub struct RemoveArgs {
    /// The games, by their numbers in `library list`
    #[arg(value_name = "ID", required = true)]
    ids: Vec<GameId>,
}

pub fn edit(mut args: EditArgs, context: &Context) -> anyhow::Result<Status> {
    context.out()?;
    let library = context.host.library()?;
    let merging = if args.no_merge { Merging::Refuse } else { Merging::Allow };
    let edited = if let [old, new] = &args.rename[..] {
        library.rename_player(old, new, merging)?
    } else {
        let set = args.set.into_iter().map(|(name, value)| (name, Some(value)));
        let changes: Vec<_> = args.unset.into_iter().map(|name| (name, None)).chain(set).collect();
        args.ids.sort_unstable();
        args.ids.dedup();
        library.edit_tags(&args.ids, &changes, merging)?
    };
    let edited = edited.with_merges_only();
    warn_of_merges(&edited.renamed, context);
    let status = report_troubles(&library, context);
    match context.json() {
        true => context.print_json(&edited)?,
        false => context.print(tr!(context.words, "library-changed", count = edited.changed))?,
    }
    Ok(status)
}

/// Asking first would hang a script, so this tells afterwards, with the way back.
fn warn_of_merges(merges: &[Renamed], context: &Context) {
    let Some(Renamed { from, to, .. }) = merges.first() else { return };
    context.warn(tr!(context.words, "library-merged", from = from, to = to));
    for Renamed { side, from, ids, .. } in merges {
        let ids = ids.iter().map(GameId::to_string).collect::<Vec<_>>().join(" ");
        let tag = quoted(&printable(&format!("{}={from}", <&str>::from(*side))));
        context.note(format!("  kumalak library edit {ids} --set {tag}"));
    }
}

/// One argument for a shell. Every shell knows double quotes, but acts on some signs within them.
fn quoted(text: &str) -> String {
    match text.contains(['"', '$', '`', '\\', '!']) {
        true => format!("'{}'", text.replace('\'', r"'\''")),
        false => format!("\"{text}\""),
    }
}

pub fn remove(args: &RemoveArgs, context: &Context) -> anyhow::Result<()> {
    context.out()?;
    let removed = context.host.library()?.remove(&args.ids)?;
    match context.json() {
        true => context.print_json(&json!({ "removed": removed })),
        false => context.print(tr!(context.words, "library-removed", count = removed)),
    }
}

fn parse_assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write the tag and its value, as in Round=3")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}
