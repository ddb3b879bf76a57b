//! The routes that search: the computer's move, analysis and proof.

use std::time::Duration;

use kumalak_core::{GameClock, Level, Outcome, Score};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::answer::Search;
use super::call::{Call, Caller};
use super::error::{ApiError, bounded};
use super::limits::{MAX_LINES, MAX_MOVE_TIME, MAX_SEARCH_TIME};
use super::setup::Setup;
use crate::games::{
    AnyGame, Breadth, Figure, Guides, MoveView, NetStones, Rules, SolutionView, WordedExplanation,
};
use crate::memory::MAX_SEARCH_MEMORY;

const USUAL_SOLVE_TIME: Duration = Duration::from_secs(10);
const USUAL_LINES: u64 = 3;

/// What suits a game's engine when the request does not say.
pub(super) struct SearchDefaults {
    move_time: Duration,
    pub move_memory: u64,
    pub long_memory: u64,
}

impl SearchDefaults {
    /// An engine that estimates uses all the time and memory that it is given.
    pub(super) const ESTIMATING: Self =
        Self { move_time: Duration::from_secs(2), move_memory: 16 << 20, long_memory: 128 << 20 };
    /// Thirty guests share the cores, so each fills a table that much more slowly.
    const ESTIMATING_FOR_GUEST: Self = Self { long_memory: 16 << 20, ..Self::ESTIMATING };
    /// A solver uses only what its proof needs.
    const EXACT: Self = Self {
        move_time: Duration::from_secs(10),
        move_memory: MAX_SEARCH_MEMORY,
        long_memory: MAX_SEARCH_MEMORY,
    };

    pub(super) fn of(rules: &Rules, caller: Caller) -> Self {
        match caller {
            _ if rules.game().exact => Self::EXACT,
            Caller::Owner => Self::ESTIMATING,
            Caller::Guest => Self::ESTIMATING_FOR_GUEST,
        }
    }
}

#[derive(Deserialize)]
struct SearchRequest<More> {
    #[serde(flatten)]
    setup: Setup,
    time_ms: Option<u64>,
    #[serde(flatten)]
    more: More,
}

/// The game, the time and the rest of a request.
fn open<More: DeserializeOwned>(
    call: &Call,
    longest: Duration,
) -> Result<(AnyGame, Option<Duration>, More), ApiError> {
    let SearchRequest { setup, time_ms, more } = call.sent()?;
    let time_ms = time_ms.map(|ms| bounded("time_ms", ms, longest.as_secs() * 1000)).transpose()?;
    Ok((setup.replay()?.reached, time_ms.map(Duration::from_millis), more))
}

#[derive(Deserialize)]
struct Strength {
    level: Level,
    seed: Option<u64>,
    clock: Option<Clock>,
}

/// The mover's clock.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Clock {
    left_ms: u64,
    #[serde(default)]
    increment_ms: u64,
}

impl Clock {
    fn time_for_move(self) -> Duration {
        let [left, increment] = [self.left_ms, self.increment_ms].map(Duration::from_millis);
        GameClock::new(left, increment).time_for_move().min(MAX_MOVE_TIME)
    }
}

/// The computer's move, with what it knows of the move's worth to itself.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Choice"))]
pub(super) struct ChoiceView {
    #[serde(rename = "move")]
    mv: MoveView,
    expected_score: Option<f64>,
    #[cfg_attr(test, ts(type = "Outcome | null"))]
    proven: Option<Outcome>,
}

pub(super) fn choose(call: &Call) -> Result<Search, ApiError> {
    let (game, time, Strength { level, seed, clock }) = open(call, MAX_MOVE_TIME)?;
    if game.outcome().is_some() {
        return Err(wrong_input!("no-move-to-choose").into());
    }
    let defaults = SearchDefaults::of(game.rules(), call.caller);
    let time = move_time(time, clock).unwrap_or(defaults.move_time);
    Ok(Search::timed(time, defaults.move_memory, move |call, limits, _| {
        let seed = seed.unwrap_or_else(|| fastrand::u64(..));
        let choice = call.host.engine().choose(&game, &limits, level, seed);
        let choice = choice.ok_or_else(ApiError::internal)?;
        Ok(ChoiceView {
            mv: game.view_of(&choice.mv)?,
            expected_score: choice.score.map(Score::expected),
            proven: choice.score.and_then(Score::proven),
        })
    }))
}

fn move_time(asked: Option<Duration>, clock: Option<Clock>) -> Option<Duration> {
    asked.into_iter().chain(clock.map(Clock::time_for_move)).min()
}

#[derive(Deserialize)]
struct Wanted {
    lines: Option<u64>,
    #[serde(default)]
    score: bool,
}

pub(super) fn analyse(call: &Call) -> Result<Search, ApiError> {
    let (game, time, Wanted { lines, score }) = open(call, MAX_SEARCH_TIME)?;
    let lines = bounded("lines", lines.unwrap_or(USUAL_LINES), MAX_LINES as u64)? as usize;
    let breadth = Breadth { lines, counts: score };
    let memory = SearchDefaults::of(game.rules(), call.caller).long_memory;
    Ok(Search::timed(time.unwrap_or(MAX_SEARCH_TIME), memory, move |call, limits, updates| {
        Ok(call.host.engine().analyse(&game, &limits, breadth, &mut |so_far| updates.send(so_far)))
    }))
}

#[derive(Deserialize)]
struct Precision {
    #[serde(default)]
    score: bool,
}

/// What is proven about a position, and why.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Solution"))]
pub(super) struct ExplainedSolution {
    #[serde(flatten)]
    solution: SolutionView,
    #[serde(flatten)]
    count: NetStones,
    obstacle_text: Option<String>,
    explanation: WordedExplanation,
    guides: Guides,
    figure: Option<Figure>,
}

pub(super) fn solve(call: &Call) -> Result<Search, ApiError> {
    let (game, time, Precision { score }) = open(call, MAX_SEARCH_TIME)?;
    let memory = SearchDefaults::of(game.rules(), call.caller).long_memory;
    Ok(Search::timed(time.unwrap_or(USUAL_SOLVE_TIME), memory, move |call, limits, _| {
        let (timer, mut engine) = (limits.start(), call.host.engine());
        let (solution, explanation) = engine.explain(&game, &limits);
        Ok(ExplainedSolution {
            count: if score {
                engine.net_stones(&game, &solution, &limits, &timer)
            } else {
                NetStones::default()
            },
            obstacle_text: solution.obstacle_message().map(|message| call.words().say(&message)),
            solution,
            guides: explanation.guides.clone(),
            figure: explanation.figure.clone(),
            explanation: explanation.worded(call.words()),
        })
    }))
}

#[test]
fn a_move_gets_its_share_of_the_clock_within_the_other_limits() {
    let time = |asked: Option<u64>, left_ms, increment_ms| {
        let clock = Some(Clock { left_ms, increment_ms });
        move_time(asked.map(Duration::from_millis), clock).unwrap().as_millis()
    };
    assert_eq!(time(None, 28_030, 2000), 2500);
    assert_eq!(time(Some(700), 28_030, 2000), 700);
    assert_eq!(time(None, 230, 5000), 100);
    assert_eq!(time(None, u64::MAX, u64::MAX), 30_000);
}
