//! Puzzles from the library's games, and their worksheet.

use kumalak_core::{Limits, Progress};
use serde::{Deserialize, Serialize};

use super::filter::FilterQuery;
use super::library::worded;
use crate::api::answer::{Document, Next, Search, Step, Updates};
use crate::api::call::Call;
use crate::api::error::{ApiError, bounded};
use crate::api::limits::MAX_PUZZLES;
use crate::api::search::SearchDefaults;
use crate::coach::{
    self, Exercise, Explainer, KnownPuzzles, MOVE_TIME, PuzzleSearch, Study, Unsearched, Why,
};
use crate::games::Origin;
use crate::library::{Filter, GameId, Library, Troubles};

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
    /// What is wrong with the move played.
    point: Option<Why>,
}

impl Exercises {
    fn new(known: &KnownPuzzles, library: &Library, call: &Call) -> Self {
        let (words, mut explainer) = (call.words(), Explainer::new(&call.host));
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
            point: exercise.why(&mut explainer, words),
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
    let first = Step::at_library(move |call, _, updates| {
        let library = call.library()?;
        let games = puzzle_search(call, &library, &filter).further(games)?;
        Hunt { filter, games }.go_on(call, library, None, updates)
    });
    Ok(Search::in_steps(memory, first))
}

fn puzzle_search<'a>(call: &'a Call, library: &'a Library, filter: &'a Filter) -> PuzzleSearch<'a> {
    PuzzleSearch { host: &call.host, library, filter, most: MAX_PUZZLES }
}

/// A search for puzzles, which takes turns with the library game by game.
struct Hunt {
    filter: Filter,
    games: Unsearched,
}

impl Hunt {
    /// Stores the game that was `searched` under those limits, and loads the next.
    fn go_on(
        mut self,
        call: &Call,
        library: Library,
        searched: Option<(Study, Limits)>,
        updates: &Updates,
    ) -> Result<Next, ApiError> {
        let known = || {
            let known = puzzle_search(call, &library, &self.filter).known()?;
            Ok::<_, ApiError>(Exercises::new(&known, &library, call))
        };
        if let Some((study, limits)) = searched {
            self.games.keep(&library, &study)?;
            updates.send(&known()?);
            limits.report(Progress::new(
                "puzzles",
                self.games.done as u64,
                self.games.total as u64,
            ));
        }
        Ok(match self.games.load_next(&library)? {
            Some(study) => Next::Step(self.search(study, library.into_troubles())),
            None => Next::done(&known()?),
        })
    }

    fn search(mut self, study: Study, troubles: Troubles) -> Step {
        Step::search(move |call, limits, _| {
            let searched = match study.find_puzzles(&call.host, &limits.with_time(MOVE_TIME)) {
                Err(error) if error.code() == "interrupted" => None,
                searched => Some(searched?),
            };
            if searched.is_none() {
                self.games.give_up();
            }
            Ok(Next::Step(Step::at_library(move |call, limits, updates| {
                let library = call.library()?.with_troubles(troubles);
                self.go_on(call, library, searched.map(|study| (study, limits)), updates)
            })))
        })
    }
}

#[derive(Deserialize)]
struct Choice {
    /// Each puzzle's game and ply, as in `7-31,9-12`.
    puzzles: Option<String>,
}

pub fn worksheet(call: &Call) -> Result<Document, ApiError> {
    let (filter, library) = (&call.params::<FilterQuery>()?.filter()?, &call.library()?);
    let search = puzzle_search(call, library, filter);
    let exercises = match call.params::<Choice>()?.puzzles {
        Some(list) => search.chosen(&places(&list)?)?,
        None => search.known()?.exercises,
    };
    Ok(Document::printable(coach::worksheet(&call.host, &exercises, call.words())))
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
