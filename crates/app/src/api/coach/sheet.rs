//! A score sheet that is typed onto the analysis board.

use kumalak_core::GameResult;
use kumalak_togyz::record::Tags;
use serde::{Deserialize, Serialize};

use crate::api::answer::Document;
use crate::api::call::Call;
use crate::api::error::{ApiError, sentence};
use crate::api::limits::MAX_MOVES;
use crate::api::setup::Setup;
use crate::games::WrittenMove;
use crate::records::typed;

#[derive(Deserialize)]
struct Typed {
    #[serde(flatten)]
    setup: Setup,
    text: String,
}

/// The moves that fit, and what stopped the others.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    /// From the start, with the setup's own moves unless the text began again.
    line: Vec<WrittenMove>,
    #[cfg_attr(test, ts(type = "Tags"))]
    tags: Tags,
    #[cfg_attr(test, ts(type = "GameResult"))]
    result: GameResult,
    /// Warnings, or a typo and its likely corrections.
    notes: Vec<String>,
    /// The typo, the moves after it and the result.
    rest: Vec<String>,
}

pub fn read(call: &Call) -> Result<Document, ApiError> {
    let (Typed { setup, text }, words) = (call.sent()?, call.words());
    let replay = setup.replay()?;
    let sheet = match typed::read(&replay.opening, &replay.played, &text) {
        Ok(game) => {
            let notes = game.warnings().iter().map(|doubt| sentence(&doubt.text(words))).collect();
            let (line, tags, result) = (game.line(), game.tags().clone(), game.result());
            Sheet { line, tags, result, notes, rest: Vec::new() }
        }
        Err(refusal) => {
            let advice = refusal.advice().into_iter().map(|(advice, _)| words.say(&advice));
            let notes = [sentence(&refusal.error.text(words))].into_iter().chain(advice).collect();
            let Some(typo) = refusal.typo.filter(|typo| !typo.in_variation) else {
                return Err(refusal.error.into());
            };
            let bare = |text| WrittenMove { text, ..WrittenMove::default() };
            let (line, mut rest) = (typo.played.into_iter().map(bare).collect(), typo.rest);
            // The draft's last word is the text's result.
            let result = typo.draft.split_whitespace().next_back().filter(|&word| word != "*");
            rest.extend(result.map(String::from));
            let tags = refusal.heading.map(|heading| heading.tags).unwrap_or_default();
            Sheet { line, tags, notes, rest, ..Sheet::default() }
        }
    };
    if sheet.line.len() > MAX_MOVES {
        return Err(wrong_input!("game-too-long", limit = MAX_MOVES).into());
    }
    Document::json(&sheet)
}
