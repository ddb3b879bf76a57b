//! A game's review, and its printable report.

use kumalak_core::{GameResult, Outcome, Progress, Side};
use kumalak_togyz::review::{Accuracy, ENGINE, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::source::RecordSource;
use crate::api::answer::{Document, Next, Search, Step};
use crate::api::call::{Call, Caller};
use crate::api::error::ApiError;
use crate::api::limits::{MAX_GUEST_REVIEW_BYTES, MAX_MOVES};
use crate::api::search::SearchDefaults;
use crate::coach::{self, MOVE_TIME, MainLine, ReasonView, Story, Study};
use crate::records::GameRecord;

/// How much of a better line is written out.
const LINE_PLIES: usize = 6;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewView {
    engine: String,
    /// Whether another version's engine made it.
    outdated: bool,
    #[cfg_attr(test, ts(type = "Record<Side, number | null>"))]
    accuracy: Accuracy,
    /// The ply of the mistake that decided the game.
    turning_point: Option<usize>,
    /// The course of the game in a sentence or two.
    summary: Vec<String>,
    moves: Vec<JudgedMove>,
}

/// One move of a review. Scores are expected points, from 0 to 1.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct JudgedMove {
    /// From 1.
    ply: usize,
    #[cfg_attr(test, ts(type = "Side"))]
    side: Side,
    #[serde(rename = "move")]
    mv: String,
    best_move: String,
    /// The play expected after the move, beginning with it.
    line: Vec<String>,
    best_line: Vec<String>,
    /// A fault's, the weightiest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    reasons: Option<Vec<ReasonView>>,
    /// The first reason's text, or else that there is no short one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    why: Option<String>,
    #[cfg_attr(test, ts(type = "Verdict"))]
    verdict: Verdict,
    score_lost: f64,
    /// The mover's, after the best move.
    best_score: f64,
    /// White's, after the move played.
    white_score: f64,
    #[cfg_attr(test, ts(type = "Outcome | null"))]
    proven: Option<Outcome>,
    #[cfg_attr(test, ts(type = "Outcome | null"))]
    best_proven: Option<Outcome>,
    /// The move with its number and sign.
    label: String,
    /// The mover's score before and after, in words.
    swing: String,
    best_line_text: String,
    remarks: Vec<String>,
}

impl ReviewView {
    fn new(story: &Story) -> Self {
        let moves = story.review.moves.iter().map(|mv| JudgedMove {
            ply: mv.ply,
            side: mv.side,
            mv: mv.mv.clone(),
            best_move: mv.best_move.clone(),
            line: mv.line.clone(),
            best_line: mv.best_line.clone(),
            reasons: story.why(mv).map(|why| why.reasons.clone()),
            why: story.why(mv).map(|why| why.why.clone()),
            verdict: mv.verdict,
            score_lost: mv.score_lost,
            best_score: mv.best_score,
            white_score: mv.white_score(),
            proven: mv.proven,
            best_proven: mv.best_proven,
            label: story.label(mv),
            swing: story.swing(mv),
            best_line_text: story.best_line(mv, LINE_PLIES),
            remarks: story.remarks(mv),
        });
        Self {
            engine: story.review.engine.clone(),
            outdated: story.review.engine != ENGINE,
            accuracy: story.review.accuracy,
            turning_point: story.review.turning_point,
            summary: story.summary(),
            moves: moves.collect(),
        }
    }
}

#[derive(Deserialize)]
struct Renewal {
    /// Whether to replace a known review.
    #[serde(default)]
    again: bool,
}

fn open(source: &RecordSource, call: &Call) -> Result<Study, ApiError> {
    let Renewal { again } = call.params()?;
    let study =
        if again { Study::new(source.id(), source.open(call)?) } else { source.study(call)? };
    check_size(&study.record, call.caller)?;
    Ok(study)
}

fn check_size(record: &GameRecord, caller: Caller) -> Result<(), ApiError> {
    let (plies, board) = (record.moves().len(), record.start().len().max(record.position().len()));
    if plies > MAX_MOVES {
        Err(wrong_input!("game-too-long", limit = MAX_MOVES).into())
    } else if caller == Caller::Guest && plies * board > MAX_GUEST_REVIEW_BYTES {
        Err(wrong_input!("record-board-too-large", limit = MAX_GUEST_REVIEW_BYTES).into())
    } else {
        Ok(())
    }
}

pub fn review(call: &Call) -> Result<Search, ApiError> {
    let mut study = open(&call.sent()?, call)?;
    let is_known = study.review.is_some();
    let defaults = SearchDefaults::of(study.record.rules(), call.caller);
    let memory = if is_known { 0 } else { defaults.long_memory };
    let search = Step::search(move |call, limits, _| {
        let limits = limits.with_time(MOVE_TIME);
        let mut report =
            |done, total| limits.report(Progress::new("review", done as u64, total as u64));
        let review = study.review(&call.host, &limits, &mut report)?;
        // One that was known may have been a guest's, which other guests could crowd out.
        if !is_known || study.id.is_none() {
            call.host.recent_reviews.keep(call.caller, MainLine::of(&study.record), &review);
        }
        let story = Story::new(&call.host, &study.record, &review, call.words());
        let done = Next::done(&ReviewView::new(&story));
        if study.id.is_none() {
            return Ok(done);
        }
        Ok(Next::Step(Step::at_library(move |call, _, _| {
            // A library that cannot be written is no reason to withhold the review.
            call.library().map(|library| study.keep(&library).ok()).ok();
            Ok(done)
        })))
    });
    Ok(Search::in_steps(memory, search))
}

#[derive(Deserialize)]
struct ReportRequest {
    /// As JSON.
    source: String,
}

pub fn report(call: &Call) -> Result<Document, ApiError> {
    let ReportRequest { source } = call.params()?;
    let source = serde_json::from_str(&source).map_err(ApiError::malformed)?;
    told(&source, call, coach::report).map(Document::printable)
}

pub fn pgn(call: &Call) -> Result<Document, ApiError> {
    Document::json(&json!({ "pgn": told(&call.sent()?, call, coach::annotated)? }))
}

/// What `write` makes of a game whose review is known.
fn told(
    source: &RecordSource,
    call: &Call,
    write: fn(&Story) -> String,
) -> Result<String, ApiError> {
    let study = open(source, call)?;
    let Some(review) = &study.review else {
        let error = ApiError::from(wrong_input!("not-reviewed"));
        return Err(error.mended_by_review(review_address(&study)));
    };
    Ok(write(&Story::new(&call.host, &study.record, review, call.words())))
}

/// The game on the app's review page.
fn review_address(Study { id, record, .. }: &Study) -> String {
    if let Some(id) = id {
        return format!("/review?id={id}");
    }
    let (rules, mut query) = (record.rules(), form_urlencoded::Serializer::new(String::new()));
    query.extend_pairs(rules.rule().map(|rule| ("rule", rule)));
    query.extend_pairs(rules.ending().map(|ending| ("ending", <&str>::from(ending))));
    query.append_pair("start", &record.start()).append_pair("moves", &record.moves().join(" "));
    if record.result() != GameResult::Unfinished {
        query.append_pair("result", record.result().into());
    }
    for (name, value) in record.tags().iter() {
        match name {
            "White" | "Black" | "Event" | "Date" => query.append_pair(name, value),
            // The rest of the address says what these do.
            "Result" | "Variant" | "Rule" | "Ending" | "FEN" => continue,
            _ => query.append_pair(&format!("tag.{name}"), value),
        };
    }
    format!("/review/{}?{}", rules.game().name, query.finish())
}
