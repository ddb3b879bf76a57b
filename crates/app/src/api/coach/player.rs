//! The report on a player.

use serde_json::json;

use super::filter::FilterQuery;
use super::library::worded;
use crate::api::answer::Document;
use crate::api::call::Call;
use crate::api::error::ApiError;
use crate::api::limits::MAX_LISTED_GAMES;
use crate::coach::PlayerReport;
use crate::library::Library;

fn asked_for(call: &Call) -> Result<(PlayerReport, Library), ApiError> {
    let (filter, library) = (call.params::<FilterQuery>()?.filter()?, call.library()?);
    let report = PlayerReport::new(&call.host, &library, &filter, MAX_LISTED_GAMES, call.words())?;
    Ok((report, library))
}

pub fn report(call: &Call) -> Result<Document, ApiError> {
    let (report, library) = asked_for(call)?;
    let mut answer = json!(report);
    answer["troubles"] = json!(worded(&library.troubles(), call));
    Document::json(&answer)
}

pub fn page(call: &Call) -> Result<Document, ApiError> {
    Ok(Document::printable(asked_for(call)?.0.page(call.words())))
}
