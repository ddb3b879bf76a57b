//! The routes of a club: live games and tournaments.

pub mod rooms;
pub mod tournaments;

use super::answer::Document;
use super::call::{Call, Caller};
use super::error::ApiError;
use super::setup::Setup;
use crate::club::{Terms, TimeControl};
use crate::words::UserError;

fn terms(setup: &Setup, clock: Option<TimeControl>) -> Result<Terms, ApiError> {
    let replay = setup.replay()?;
    Ok(Terms::new(&replay.opening, replay.played, clock)?)
}

/// Answers with what `done` holds, as JSON.
fn answer(
    call: &Call,
    done: Result<impl serde::Serialize, UserError>,
) -> Result<Document, ApiError> {
    Document::json(&done.map_err(|error| refusal(call, error))?)
}

/// Tells by its status whether a request was wrong, came at the wrong time, or may be tried again.
fn refusal(call: &Call, error: UserError) -> ApiError {
    let status = match error.code().strip_prefix("club-") {
        Some("not-your-seat" | "not-invited" | "entry-closed" | "seats-reserved") => 403,
        Some("no-room" | "no-tournament") => 404,
        Some("room-full" | "game-over" | "no-opponent" | "wrong-ply" | "not-your-turn") => 409,
        Some("no-rematch" | "seat-free" | "name-claimed" | "no-game-due") => 409,
        Some("results-missing" | "no-more-rounds" | "no-legal-pairing" | "elsewhere") => 409,
        Some("round-has-results" | "too-late-to-enter" | "withdraw-instead") => 409,
        Some("too-many-open-seats" | "too-many-own-rooms" | "too-many-rooms") => 429,
        Some("room-crowded" | "too-many-watchers") => 429,
        _ if error.is_wrong_input() => 400,
        _ if error.code() == "library-busy" => 503,
        _ => 500,
    };
    match call.caller {
        // The library's own words name its file.
        Caller::Guest if status >= 500 => ApiError::new(status, failure!("club-library-failed")),
        _ => ApiError::new(status, error),
    }
}
