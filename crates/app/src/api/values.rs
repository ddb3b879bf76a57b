//! The route for a table of nim-values.

use std::time::Duration;

use serde::Deserialize;

use super::answer::Search;
use super::call::Call;
use super::error::{ApiError, bounded};
use super::limits::{MAX_SEARCH_TIME, MAX_VALUES};
use crate::games::Rules;
use crate::values::ValueTable;

const USUAL_TIME_MS: u64 = 10_000;
const MEMORY: u64 = 64 << 20;

#[derive(Deserialize)]
struct Request {
    game: String,
    rule: Option<String>,
    upto: u64,
    time_ms: Option<u64>,
}

pub(super) fn values(call: &Call) -> Result<Search, ApiError> {
    let Request { game, rule, upto, time_ms } = call.sent()?;
    let (rules, upto) =
        (Rules::new(&game, rule.as_deref(), None)?, bounded("upto", upto, MAX_VALUES)?);
    ValueTable::check(&rules)?;
    let time =
        bounded("time_ms", time_ms.unwrap_or(USUAL_TIME_MS), MAX_SEARCH_TIME.as_secs() * 1000)?;
    Ok(Search::timed(Duration::from_millis(time), MEMORY, move |_, limits, _| {
        Ok(ValueTable::new(&rules, upto, &limits, &limits)?)
    }))
}
