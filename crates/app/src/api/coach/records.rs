//! Reads records for the page, and mends their typos.

use kumalak_core::GameResult;
use kumalak_togyz::record::{Edit, Tags};
use serde::{Deserialize, Serialize};

use super::source::RecordSource;
use crate::api::answer::Document;
use crate::api::call::Call;
use crate::api::error::{ApiError, sentence};
use crate::api::limits::MAX_LISTED_GAMES;
use crate::games::Origin;
use crate::games::WrittenMove;
use crate::records::{self, GameRecord, Games, Hints, Refusal};
use crate::words::Localiser;

/// What a file holds.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    games: Vec<RecordSummary>,
    refusals: Vec<RefusalView>,
    /// Whether the file has more games, or more refusals, than these.
    truncated: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RecordSummary {
    #[serde(flatten)]
    origin: Origin,
    #[cfg_attr(test, ts(type = "Tags"))]
    tags: Tags,
    #[cfg_attr(test, ts(type = "GameResult"))]
    result: GameResult,
    moves: Vec<String>,
    pgn: String,
    warnings: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecordView {
    #[serde(flatten)]
    summary: RecordSummary,
    line: Vec<WrittenMove>,
}

/// Why a game, or a whole file, was not read.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RefusalView {
    code: String,
    message: String,
    line: Option<u64>,
    typo: Option<TypoView>,
    /// Whether `partial` would keep the game's first moves.
    can_be_cut: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TypoView {
    #[serde(flatten)]
    origin: Origin,
    #[cfg_attr(test, ts(type = "Tags"))]
    tags: Tags,
    /// The moves before the typo.
    played: Vec<String>,
    /// The typo and the moves after it, as written.
    rest: Vec<String>,
    /// The typo's `index` in an edit.
    index: usize,
    /// The likeliest first.
    corrections: Vec<CorrectionView>,
    /// The whole game, to send back with an edit.
    draft: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CorrectionView {
    text: String,
    #[cfg_attr(test, ts(type = "Edit"))]
    edit: Edit,
}

impl Reading {
    fn new(games: impl Iterator<Item = Result<GameRecord, Refusal>>, words: Localiser) -> Self {
        let mut reading = Self::default();
        for game in games {
            match game {
                // A typo far into a file is still to be found.
                Ok(_) if reading.games.len() == MAX_LISTED_GAMES => reading.truncated = true,
                Err(_) if reading.refusals.len() == MAX_LISTED_GAMES => reading.truncated = true,
                Ok(record) => reading.games.push(RecordSummary::new(&record, words)),
                Err(refusal) => reading.refusals.push(RefusalView {
                    code: refusal.error.code().to_owned(),
                    message: sentence(&refusal.error.text(words)),
                    line: refusal.line,
                    can_be_cut: refusal.can_be_cut,
                    typo: TypoView::new(refusal, words),
                }),
            }
        }
        reading
    }
}

impl RecordSummary {
    fn new(record: &GameRecord, words: Localiser) -> Self {
        Self {
            origin: Origin::new(record.rules(), record.start()),
            tags: record.tags().clone(),
            result: record.result(),
            moves: record.moves(),
            pgn: record.pgn(),
            warnings: record.warnings().iter().map(|doubt| sentence(&doubt.text(words))).collect(),
        }
    }
}

impl TypoView {
    fn new(refusal: Refusal, words: Localiser) -> Option<Self> {
        let advice = refusal.advice().into_iter().map(|(advice, correction)| CorrectionView {
            text: sentence(&words.say(&advice)),
            edit: correction.edit.clone(),
        });
        let (corrections, heading, typo) = (advice.collect(), refusal.heading?, refusal.typo?);
        Some(Self {
            origin: Origin::new(&heading.rules, typo.start),
            tags: heading.tags,
            played: typo.played,
            rest: typo.rest,
            index: typo.index,
            corrections,
            draft: typo.draft,
        })
    }
}

#[derive(Deserialize)]
struct Tolerance {
    #[serde(default)]
    partial: bool,
}

/// The games of the file that a request carries.
pub(super) fn sent_games(call: &Call) -> Result<Games<&[u8]>, ApiError> {
    let Tolerance { partial } = call.params()?;
    Ok(records::read_with(&call.body[..], Hints { partial, ..Hints::default() }))
}

pub fn read(call: &Call) -> Result<Document, ApiError> {
    Document::json(&Reading::new(call.paced(sent_games(call)?), call.words()))
}

#[derive(Deserialize)]
struct Mending {
    draft: String,
    edit: Edit,
}

pub fn mend(call: &Call) -> Result<Document, ApiError> {
    let Mending { draft, edit } = call.sent()?;
    Document::json(&Reading::new(std::iter::once(records::mend(&draft, &edit)), call.words()))
}

pub fn open(call: &Call) -> Result<Document, ApiError> {
    let record = call.sent::<RecordSource>()?.open(call)?;
    let summary = RecordSummary::new(&record, call.words());
    Document::json(&RecordView { summary, line: record.line() })
}
