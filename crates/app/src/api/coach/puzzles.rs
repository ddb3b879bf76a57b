//! Puzzles from the library's games, and their worksheet.

use kumalak_core::Progress;
use serde::{Deserialize, Serialize};

use super::filter::FilterQuery;
use super::library::worded;
use crate::api::answer::{Document, Search};
use crate::api::call::Call;
use crate::api::error::{ApiError, bounded};
use crate::api::limits::MAX_PUZZLES;
use crate::api::search::SearchDefaults;
use crate::api::setup::Origin;
use crate::coach::{self, Exercise, KnownPuzzles, MOVE_TIME, PuzzleSearch};
use crate::library::{GameId, Library};

/// One search takes a few minutes at most; the next goes on where it ended.
const GAMES_PER_SEARCH: usize = 12;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exercises {
    /// Those of the games added last come first.
    puzzles: Vec<ExerciseView>,
    /// How many of the games have not been searched yet.
    unsearched: usize,
    /// What could not be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<String>>", optional))]
    troubles: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExerciseView {
    /// The game that it came from.
    id: GameId,
    ply: usize,
    #[serde(flatten)]
    origin: Origin,
    solution: String,
    played: String,
    /// Whether the answer is proven, rather than estimated.
    proven: bool,
    task: String,
    answer: String,
    comment: String,
    source: String,
}

impl Exercises {
    fn new(known: &KnownPuzzles, library: &Library, call: &Call) -> Self {
        let words = call.words();
        let view = |exercise: &Exercise| ExerciseView {
            id: exercise.id,
            ply: exercise.puzzle.ply,
            origin: Origin::new(&exercise.rules, exercise.puzzle.position.clone()),
            solution: exercise.puzzle.solution.clone(),
            played: exercise.puzzle.played.clone(),
            proven: exercise.puzzle.proven,
            task: exercise.task(words),
            answer: exercise.answer(),
            comment: exercise.comment(words),
            source: exercise.source(words),
        };
        Self {
            puzzles: known.exercises.iter().map(view).collect(),
            unsearched: known.unsearched.len(),
            troubles: worded(&library.troubles(), call),
        }
    }
}

#[derive(Deserialize)]
struct Effort {
    #[serde(default)]
    search: bool,
}

pub fn find(call: &Call) -> Result<Search, ApiError> {
    let (query, Effort { search }) = (call.params::<FilterQuery>()?, call.params()?);
    let filter = query.filter()?;
    let (memory, games) =
        if search { (SearchDefaults::ESTIMATING.long_memory, GAMES_PER_SEARCH) } else { (0, 0) };
    Ok(Search::new(memory, move |call, limits, updates| {
        let (library, limits) = (&call.library()?, limits.with_time(MOVE_TIME));
        let search = PuzzleSearch { host: &call.host, library, filter: &filter, most: MAX_PUZZLES };
        let known = search.further(games, &limits, |known, done, total| {
            updates.send(&Exercises::new(known, library, call));
            limits.report(Progress::new("puzzles", done as u64, total as u64));
        })?;
        Ok(Exercises::new(&known, library, call))
    }))
}

#[derive(Deserialize)]
struct Choice {
    /// Each puzzle's game and ply, as in `7-31,9-12`.
    puzzles: Option<String>,
}

pub fn worksheet(call: &Call) -> Result<Document, ApiError> {
    let (filter, library) = (&call.params::<FilterQuery>()?.filter()?, &call.library()?);
    let search = PuzzleSearch { host: &call.host, library, filter, most: MAX_PUZZLES };
    let exercises = match call.params::<Choice>()?.puzzles {
        Some(list) => search.chosen(&places(&list)?)?,
        None => search.known()?.exercises,
    };
    Ok(Document::printable(coach::worksheet(&exercises, call.words())))
}

fn places(list: &str) -> Result<Vec<(GameId, usize)>, ApiError> {
    bounded("puzzles", list.split(',').count() as u64, MAX_PUZZLES as u64)?;
    let place = |text: &str| {
        let (id, ply) = text.split_once('-')?;
        id.parse().ok().zip(ply.parse().ok())
    };
    let places = list.split(',').map(place).collect::<Option<_>>();
    places.ok_or_else(|| ApiError::malformed("puzzles are listed by game and ply, as 7-31,9-12"))
}
