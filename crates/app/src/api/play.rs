//! The routes that need rules but no search.

use kumalak_core::{Ending, GameResult, Side};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::answer::Document;
use super::call::Call;
use super::error::ApiError;
use super::limits::MAX_EFFECTS;
use super::setup::{Replay, Setup};
use crate::diagram;
use crate::games::{Board, Description, EditedBoard, GAMES, MoveView, Origin, Reading};
use crate::words::Catalogue;

pub(super) fn games(_: &Call) -> Result<Document, ApiError> {
    Document::json(&json!({ "games": GAMES }))
}

pub(super) fn lesson(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Subject {
        game: String,
    }
    Document::json(&Description::find(&call.params::<Subject>()?.game)?.lesson)
}

pub(super) fn words(call: &Call) -> Result<Document, ApiError> {
    Document::json(&Catalogue::new(call.lang))
}

/// Where a game stands, with all that a page needs to draw it and take a move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "State"))]
pub(super) struct GameState {
    #[serde(flatten)]
    origin: Origin,
    position: String,
    /// The moves so far, in full notation.
    played: Vec<String>,
    /// The side to move at the start.
    #[cfg_attr(test, ts(type = "Side"))]
    first: Side,
    #[cfg_attr(test, ts(type = "Side"))]
    mover: Side,
    #[cfg_attr(test, ts(type = "GameResult"))]
    result: GameResult,
    end: Option<End>,
    board: Board,
    legal_moves: Vec<MoveView>,
    /// Whether `legal_moves` was cut short.
    truncated: bool,
    last: Option<MoveView>,
    /// The number that a score sheet gives to the first move.
    first_number: u64,
    readings: Vec<Reading>,
}

/// What ended a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum End {
    Board,
    Repetition,
}

impl GameState {
    fn new(Replay { opening, played, reached: game }: Replay) -> Self {
        let (mover, legal) = (game.mover(), game.legal_move_views());
        let end = if game.is_over_on_board() { End::Board } else { End::Repetition };
        Self {
            origin: Origin::new(game.rules(), opening.start()),
            position: game.position(),
            played,
            first: opening.first_move().side,
            mover,
            result: game.result(),
            end: game.outcome().map(|_| end),
            board: game.board(),
            legal_moves: legal.moves,
            truncated: legal.truncated,
            last: game.last_move(),
            first_number: opening.first_move().number,
            readings: opening.readings(),
        }
    }
}

#[derive(Deserialize)]
struct StateRequest {
    #[serde(flatten)]
    setup: Setup,
    #[serde(default)]
    new_game: bool,
}

pub(super) fn state(call: &Call) -> Result<Document, ApiError> {
    let StateRequest { setup, new_game } = call.sent()?;
    let replay = setup.replay()?;
    if new_game {
        replay.opening.check_start()?;
    }
    Document::json(&GameState::new(replay))
}

#[derive(Deserialize)]
struct PositionRequest {
    #[serde(flatten)]
    setup: Setup,
    board: EditedBoard,
}

pub(super) fn position(call: &Call) -> Result<Document, ApiError> {
    let PositionRequest { setup, board } = call.sent()?;
    let setup = Setup { start: Some(setup.rules()?.write_board(&board)?), ..setup };
    Document::json(&GameState::new(setup.replay()?))
}

#[derive(Deserialize)]
struct EffectsRequest {
    #[serde(flatten)]
    setup: Setup,
    of: Vec<String>,
}

/// What some legal moves do, for those that a state's `legal_moves` had no room for.
pub(super) fn effects(call: &Call) -> Result<Document, ApiError> {
    let EffectsRequest { setup, of } = call.sent()?;
    if of.len() > MAX_EFFECTS {
        return Err(wrong_input!("too-many-effects", limit = MAX_EFFECTS).into());
    }
    let game = setup.replay()?.reached;
    let moves = of.iter().map(|text| game.view_of(text)).collect::<Result<Vec<_>, _>>()?;
    Document::json(&json!({ "moves": moves }))
}

pub(super) fn book(call: &Call) -> Result<Document, ApiError> {
    Document::json(&call.sent::<Setup>()?.replay()?.reached.book())
}

#[derive(Deserialize)]
struct DiagramRequest {
    game: String,
    rule: Option<String>,
    ending: Option<Ending>,
    start: Option<String>,
    #[serde(default)]
    moves: String,
    #[serde(default)]
    flip: bool,
}

pub(super) fn diagram(call: &Call) -> Result<Document, ApiError> {
    let DiagramRequest { game, rule, ending, start, moves, flip } = call.params()?;
    let moves = moves.split_whitespace().map(str::to_owned).collect();
    let game = Setup { game, rule, ending, start, moves }.replay()?.reached;
    let options = diagram::Options { words: call.words(), flip, ..Default::default() };
    Ok(Document::svg(diagram::svg(&game, &options)?.into_string()))
}
