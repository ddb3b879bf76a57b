//! The library's games: to list, add, tidy, export and explore.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::filter::FilterQuery;
use super::source::RecordSource;
use crate::api::answer::Document;
use crate::api::call::Call;
use crate::api::error::{ApiError, bounded, sentence};
use crate::api::limits::MAX_LISTED_GAMES;
use crate::coach::{MainLine, Study, export_annotated};
use crate::games::WrittenMove;
use crate::library::{Backup, Edited, Entry, Filter, GameId, Library, Merging, Notes, Renamed};
use crate::words::UserError;

const USUAL_PAGE: u64 = 50;
/// The header of a file that lacks something.
const INCOMPLETE: (&str, &str) = ("kumalak-incomplete", "true");

#[derive(Deserialize)]
struct Range {
    #[serde(default)]
    offset: u32,
    limit: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listing {
    /// All the games that fit, of which `games` is a page.
    total: u32,
    games: Vec<Entry>,
    /// What could not be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<String>>", optional))]
    troubles: Vec<String>,
}

pub fn list(call: &Call) -> Result<Document, ApiError> {
    let (query, Range { offset, limit }) = (call.params::<FilterQuery>()?, call.params()?);
    let limit = bounded("limit", limit.unwrap_or(USUAL_PAGE), MAX_LISTED_GAMES as u64)? as u32;
    let (library, filter) = (call.library()?, query.filter()?);
    let games = library.list(&filter, offset, limit)?;
    let total = library.count(&filter)?;
    Document::json(&Listing { total, games, troubles: worded(&library.troubles(), call) })
}

#[derive(Deserialize)]
struct Strictness {
    /// A date that was read from a record is kept whatever it says, but a typed one can be put right.
    #[serde(default)]
    check_date: bool,
}

pub fn add(call: &Call) -> Result<Document, ApiError> {
    let (record, library) = (call.sent::<RecordSource>()?.open(call)?, call.lasting_library()?);
    let Strictness { check_date } = call.params()?;
    record.tags().get("Date").filter(|_| check_date).map(crate::library::check_date).transpose()?;
    let added = library.add(&record)?;
    // A game that was just reviewed takes its review along.
    if call.host.recent_reviews.find(&MainLine::of(&record)).is_some() {
        Study::load(&library, added.id)?.recall(&*call.host.recent_reviews).keep(&library)?;
    }
    Document::json(&added)
}

#[derive(Deserialize)]
struct Replacing {
    #[serde(default)]
    replace: bool,
}

pub fn import(call: &Call) -> Result<Document, ApiError> {
    let (games, Replacing { replace }) = (super::records::sent_games(call)?, call.params()?);
    let notes = if replace { Notes::Replace } else { Notes::Keep };
    Document::json(&call.lasting_library()?.import_with(games.map(Result::ok), notes)?)
}

#[derive(Deserialize)]
struct NewMoves {
    id: GameId,
    line: Vec<WrittenMove>,
}

pub fn moves(call: &Call) -> Result<Document, ApiError> {
    let NewMoves { id, line } = call.sent()?;
    call.library()?.replace_line(id, &line)?;
    changed(1)
}

#[derive(Deserialize)]
struct TagChanges {
    id: GameId,
    tags: BTreeMap<String, Option<String>>,
    merge: Option<bool>,
}

pub fn edit(call: &Call) -> Result<Document, ApiError> {
    let TagChanges { id, tags, merge } = call.sent()?;
    let library = call.library()?;
    let edited = edited(merge, |merging| library.edit_tags(&[id], &Vec::from_iter(tags), merging))?;
    match edited.changed {
        0 => Err(library.troubles().pop().map_or_else(ApiError::internal, ApiError::from)),
        _ => Document::json(&edited),
    }
}

#[derive(Deserialize)]
struct Renaming {
    from: String,
    to: String,
    merge: Option<bool>,
}

pub fn rename(call: &Call) -> Result<Document, ApiError> {
    let Renaming { from, to, merge } = call.sent()?;
    let library = call.library()?;
    let edited = edited(merge, |merging| library.rename_player(&from, &to, merging))?;
    with_troubles(&edited, &library, call)
}

#[derive(Deserialize)]
struct FormerNames {
    renamed: Vec<Renamed>,
}

pub fn rename_back(call: &Call) -> Result<Document, ApiError> {
    let (FormerNames { renamed }, library) = (call.sent()?, call.library()?);
    let changed = library.rename_back(&renamed)?;
    with_troubles(&Edited { changed, renamed: Vec::new() }, &library, call)
}

/// Scripts merge players on purpose, so only a caller who asks is stopped.
fn edited(
    merge: Option<bool>,
    edit: impl FnOnce(Merging) -> Result<Edited, UserError>,
) -> Result<Edited, UserError> {
    match merge {
        Some(true) => edit(Merging::Allow),
        Some(false) => edit(Merging::Refuse),
        None => edit(Merging::Allow).map(Edited::with_merges_only),
    }
}

fn with_troubles(edited: &Edited, library: &Library, call: &Call) -> Result<Document, ApiError> {
    let (mut answer, troubles) = (json!(edited), worded(&library.troubles(), call));
    if !troubles.is_empty() {
        answer["troubles"] = json!(troubles);
    }
    Document::json(&answer)
}

#[derive(Deserialize)]
struct Removal {
    ids: Vec<GameId>,
}

pub fn remove(call: &Call) -> Result<Document, ApiError> {
    let Removal { ids } = call.sent()?;
    changed(call.library()?.remove(&ids)?)
}

fn changed(games: usize) -> Result<Document, ApiError> {
    Document::json(&json!({ "changed": games }))
}

pub fn players(call: &Call) -> Result<Document, ApiError> {
    Document::json(&json!({ "players": call.library()?.players()? }))
}

#[derive(Deserialize)]
struct Annotating {
    #[serde(default)]
    annotate: bool,
}

pub fn export(call: &Call) -> Result<Document, ApiError> {
    let filter = Filter { newest_first: false, ..call.params::<FilterQuery>()?.filter()? };
    let (library, mut bytes) = (call.library()?, Vec::new());
    match call.params::<Annotating>()?.annotate {
        true => {
            export_annotated::<ApiError>(&call.host, &library, &filter, call.words(), &mut bytes)
        }
        false => library.export::<ApiError>(&filter, &mut bytes),
    }?;
    const FILE: (&str, &str) =
        ("content-disposition", "attachment; filename=\"kumalak-library.pgn\"");
    let headers: &[_] = if library.troubles().is_empty() { &[FILE] } else { &[FILE, INCOMPLETE] };
    Ok(Document { content_type: "application/x-chess-pgn; charset=utf-8", headers, bytes })
}

pub fn backup(call: &Call) -> Result<Document, ApiError> {
    let library = call.library()?;
    let (_, bytes) = library.back_up_in_memory()?;
    const FILE: (&str, &str) =
        ("content-disposition", "attachment; filename=\"kumalak-backup.sqlite\"");
    let headers: &[_] = if library.troubles().is_empty() { &[FILE] } else { &[FILE, INCOMPLETE] };
    Ok(Document { content_type: "application/vnd.sqlite3", headers, bytes })
}

/// Names what an export or a backup leaves out, for which a file has no place.
pub fn check(call: &Call) -> Result<Document, ApiError> {
    let library = call.library()?;
    library.check(&call.params::<FilterQuery>()?.filter()?)?;
    Document::json(&json!({ "troubles": worded(&library.troubles(), call) }))
}

pub fn restore(call: &Call) -> Result<Document, ApiError> {
    let backup = Backup::of_bytes(&call.body)?;
    let restored = call.lasting_library()?.restore(&backup)?;
    call.hall.iter().for_each(|hall| hall.look_again());
    let mut answer = json!(restored);
    answer["troubles"] = json!(worded(&restored.troubles, call));
    Document::json(&answer)
}

pub fn worded(troubles: &[UserError], call: &Call) -> Vec<String> {
    troubles.iter().map(|trouble| sentence(&trouble.text(call.words()))).collect()
}

pub fn explore(call: &Call) -> Result<Document, ApiError> {
    let query: FilterQuery = call.params()?;
    let (rules, position) = query.position()?;
    Document::json(&call.library()?.explore(rules, &position, &query.filter()?)?)
}
