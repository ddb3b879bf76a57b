//! The drills, and the reason against any move.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::answer::{Document, Next, Search, Step};
use super::call::Call;
use super::error::ApiError;
use super::search::SearchDefaults;
use super::setup::Setup;
use crate::coach::Why;
use crate::drills::{self, TaskName};
use crate::games::AnyGame;

/// The drills' proofs take a hundredth of this. It leaves room for a phone, or a busy class.
const DRILL_TIME: Duration = Duration::from_secs(20);
const DRILL_MEMORY: u64 = 32 << 20;
/// For each of up to four searches.
const REASON_TIME: Duration = Duration::from_millis(250);

pub(super) fn drills(_: &Call) -> Result<Document, ApiError> {
    Document::json(&json!({ "drills": drills::all() }))
}

pub(super) fn task(call: &Call) -> Result<Search, ApiError> {
    let id = call.sent::<TaskName>()?.check()?;
    Ok(Search::timed(DRILL_TIME, DRILL_MEMORY, move |call, limits, _| {
        Ok(id.task(&call.host, &limits, call.words())?)
    }))
}

/// A move to judge, in a game that is not over.
#[derive(Deserialize)]
struct Tried<More> {
    #[serde(flatten)]
    setup: Setup,
    #[serde(rename = "move")]
    mv: Option<String>,
    #[serde(flatten)]
    more: More,
}

impl<More> Tried<More> {
    fn game(&self) -> Result<AnyGame, ApiError> {
        let game = self.setup.replay()?.reached;
        self.mv.as_deref().map(|mv| game.view_of(mv)).transpose()?;
        match game.outcome() {
            Some(_) => Err(wrong_input!("no-move-to-choose").into()),
            None => Ok(game),
        }
    }
}

#[derive(Deserialize)]
struct InTask {
    task: TaskName,
}

pub(super) fn rule(call: &Call) -> Result<Search, ApiError> {
    let tried: Tried<InTask> = call.sent()?;
    let (game, id) = (tried.game()?, tried.more.task.check()?);
    Ok(Search::timed(DRILL_TIME, DRILL_MEMORY, move |call, limits, _| {
        Ok(id.rule(&call.host, (&game, tried.mv.as_deref()), &limits, call.words())?)
    }))
}

#[derive(Deserialize)]
struct Beside {
    best: Option<String>,
}

pub(super) fn why(call: &Call) -> Result<Search, ApiError> {
    let tried: Tried<Beside> = call.sent()?;
    let (game, Tried { mv, more: Beside { best }, .. }) = (tried.game()?, tried);
    best.as_deref().map(|mv| game.view_of(mv)).transpose()?;
    let memory = SearchDefaults::of(game.rules(), call.caller).move_memory;
    let search = Step::search(move |call, limits, _| {
        let limits = limits.with_time(REASON_TIME);
        let fault = Why::search(&call.host, &game, (mv, best), &limits, call.words())?;
        Ok(Next::done(&json!({ "fault": fault })))
    });
    Ok(Search::in_steps(memory, search))
}
