use kumalak_core::{Engine, Game, History, Limits, Line, Side};
use serde::{Deserialize, Serialize};

use super::search::{self, Stopped, points};
use super::summary::HOLDING;
use super::{Review, ReviewedMove};

/// A score that counts as a win.
const WINNING: f64 = 0.75;

/// How far every other move must fall short of the solution.
const MARGIN: f64 = 0.25;

// The confirming search, as a multiple of a move's time or nodes and in plies past its depth.
const CONFIRMATION: f64 = 10.0;
const CONFIRMATION_PLIES: u32 = 4;

/// The same move, missed again after more plies than this, is a new chance.
const REPEAT_PLIES: usize = 12;

/// A position where exactly one move holds or wins, and the player missed it.
// Libraries keep it as JSON for ever, so a new field needs `#[serde(default)]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The ply of the game at which it arose, from 1.
    pub ply: usize,
    /// The side to move.
    pub side: Side,
    /// The position.
    pub position: String,
    /// What the solution achieves.
    pub goal: Goal,
    /// The one move that does.
    pub solution: String,
    /// The play expected, beginning with the solution.
    pub line: Vec<String>,
    /// The move of the game.
    pub played: String,
    /// The mover's expected points after the solution.
    pub score: f64,
    /// The same after the best of the other moves.
    pub next_best_score: f64,
    /// Whether both scores are proven, rather than estimated.
    pub proven: bool,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Goal {
    /// The only move that wins.
    Win,
    /// The only move that keeps the game alive.
    Hold,
}

/// The puzzles among the mistakes that `review` found in `game`.
///
/// `limits` is the review's limit for one move. Each candidate gets a search ten times as long, and
/// becomes a puzzle only if that search picks the same move and finds no other that comes near it.
///
/// ```
/// use kumalak_core::{Game, History, Limits};
/// use kumalak_togyz::review::{Goal, puzzles, review};
/// use kumalak_togyz::{Togyz, TogyzEngine};
///
/// // Pit 9 wins at once, and pit 1 throws the win away.
/// let start = Togyz::Standard.parse_position("1S,7,1S/1S,7,1S 80 78 S 50")?;
/// let mut game = History::from_position(Togyz::Standard, start);
/// game.play_text("1")?;
///
/// let (mut engine, limits) = (TogyzEngine::new(), Limits::new().with_nodes(10_000));
/// let review = review(&mut engine, &game, &limits, &mut |_, _| {})?;
/// let found = puzzles(&mut engine, &game, &review, &limits)?;
/// assert_eq!((found[0].goal, found[0].solution.as_str()), (Goal::Win, "91(82)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn puzzles<G: Game>(
    engine: &mut impl Engine<G>,
    game: &History<G>,
    review: &Review,
    limits: &Limits,
) -> Result<Vec<Puzzle>, Stopped> {
    let limits = &search::scaled(limits, CONFIRMATION, CONFIRMATION_PLIES);
    let mut history = search::rewound(game);
    let mut puzzles = Vec::new();
    for (&mv, judged) in game.moves().iter().zip(&review.moves) {
        if goal(judged.best_score, judged.score).is_some()
            && let [first, second] = &search::best_lines(engine, &history, limits, 2)?[..]
        {
            puzzles.extend(confirm(&history, judged, first, second));
        }
        search::advance(&mut history, mv);
    }
    Ok(without_repeats(puzzles))
}

/// One game's puzzles, in the order played, with only the first of a chance that a side missed move
/// after move. [`puzzles`] has done this already; it is for lists that an earlier version stored.
pub fn without_repeats(mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    // Each side has a run of its own, since the other may be missing something in turn.
    let mut last_misses: [Option<(usize, String)>; 2] = [None, None];
    puzzles.retain(|puzzle| {
        // The total in brackets changes with the kazan, though the move does not.
        let mv = puzzle.solution.split('(').next().unwrap_or_default();
        let last = last_misses[puzzle.side.index()].replace((puzzle.ply, mv.to_owned()));
        !last.is_some_and(|(ply, last)| last == mv && puzzle.ply.abs_diff(ply) <= REPEAT_PLIES)
    });
    puzzles
}

/// What a move that scores `best` achieves and one that scores `other` does not.
fn goal(best: f64, other: f64) -> Option<Goal> {
    if best - other < MARGIN {
        None
    } else if best >= WINNING {
        (other <= 1.0 - HOLDING).then_some(Goal::Win)
    } else {
        (best >= HOLDING && other <= 1.0 - WINNING).then_some(Goal::Hold)
    }
}

fn confirm<G: Game>(
    history: &History<G>,
    judged: &ReviewedMove,
    first: &Line<G::Move>,
    second: &Line<G::Move>,
) -> Option<Puzzle> {
    let (score, next_best_score) = (points(first.score), points(second.score));
    let goal = goal(score, next_best_score)?;
    let line = search::spell(history, first, search::LINE_PLIES);
    (line[0] == judged.best_move).then(|| Puzzle {
        ply: judged.ply,
        side: judged.side,
        position: history.game().format_position(history.position()),
        goal,
        solution: judged.best_move.clone(),
        line,
        played: judged.mv.clone(),
        score,
        next_best_score,
        proven: first.score.proven().is_some() && second.score.proven().is_some(),
    })
}
