//! The routes of the table that makes a game exact, and that only its owner has built.

use kumalak_core::Limits;
use kumalak_togyz::BestemsheTable;
use serde::{Deserialize, Serialize};

use super::answer::{Document, Next, Search, Step};
use super::call::Call;
use super::error::ApiError;
use crate::games::Description;
use crate::tables::bestemshe;
use crate::tables::stored::State;

/// The table itself has memory of its own. This is for the work.
const WORKING_MEMORY: u64 = 64 << 20;

#[derive(Deserialize)]
struct Subject {
    game: String,
}

/// As much of a game's table as this device has memory for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameTable"))]
pub(super) struct TableView {
    state: State,
    bytes: u64,
    /// The most stones on a board that it will answer for, if it will not solve the whole game.
    up_to_stones: Option<u8>,
}

impl TableView {
    fn of(table: &BestemsheTable) -> Self {
        let limits = Limits::new();
        let (bytes, up_to_stones) = (table.bytes(&limits), table.falls_short_at(&limits));
        Self { state: bestemshe::state(table), bytes, up_to_stones }
    }
}

fn check(Subject { game }: Subject) -> Result<(), ApiError> {
    let game = Description::find(&game)?;
    Ok(game.has_table.then_some(()).ok_or_else(|| wrong_input!("no-table", game = game.title()))?)
}

pub(super) fn state(call: &Call) -> Result<Document, ApiError> {
    check(call.params()?)?;
    Document::json(&TableView::of(&call.host.bestemshe_table()))
}

pub(super) fn build(call: &Call) -> Result<Search, ApiError> {
    check(call.sent()?)?;
    let step = Step::search(|call, limits, _| {
        let built = call.host.bestemshe_table().build(&limits.with_threads(call.host.threads));
        let folder = call.host.tables_folder().unwrap_or_default();
        built.map_err(|error| bestemshe::failure(&error, &folder))?;
        Ok(Next::done(&serde_json::json!({ "result": "built" })))
    });
    Ok(Search::in_steps(WORKING_MEMORY, step))
}
