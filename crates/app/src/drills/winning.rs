//! "Find the winning move", in a take-away game at rising sizes.

use fastrand::Rng;
use kumalak_core::{Limits, Outcome};

use super::{Ruling, Task, TaskId, pick};
use crate::games::{AnyEngine, AnyGame, SolutionView};
use crate::words::{Localiser, UserError};

/// Moves made at random from the level's start.
const MOST_MOVES: u8 = 3;
/// At most one move in this many wins, so that guessing does not.
const ODDS: usize = 3;

pub(super) fn task(
    id: &TaskId,
    engine: &mut AnyEngine,
    limits: &Limits,
    words: Localiser,
) -> Result<Task, UserError> {
    let start = id.rules.start(Some(id.rules.game().ladder[id.level]))?;
    let (mut rng, timer) = (Rng::with_seed(id.seed()), limits.start());
    while timer.obstacle().is_none() {
        let mut game = start.clone();
        for _ in 0..rng.u8(..=MOST_MOVES) {
            pick(&game.legal_moves().moves, &mut rng).map(|mv| game.play(mv)).transpose()?;
        }
        if 2 * game.counters() < start.counters() {
            continue;
        }
        let game = id.rules.start(Some(&game.position()))?;
        let wins = solved(engine, &game, limits)?.best_moves.len();
        if wins > 0 && wins * ODDS <= game.legal_moves().moves.len() {
            return Ok(Task::new(&game, &msg!("drill-ask-winning"), words));
        }
    }
    Err(failure!("drill-unproven"))
}

/// With every winning move.
fn solved(
    engine: &mut AnyEngine,
    game: &AnyGame,
    limits: &Limits,
) -> Result<SolutionView, UserError> {
    let solution = engine.solve(game, limits);
    let is_whole = solution.outcome.is_some() && solution.complete && !solution.truncated;
    is_whole.then_some(solution).ok_or(failure!("drill-unproven"))
}

pub(super) fn rule(
    engine: &mut AnyEngine,
    game: &AnyGame,
    mv: Option<String>,
    limits: &Limits,
    words: Localiser,
) -> Result<Ruling, UserError> {
    let solution = solved(engine, game, limits)?;
    let best = solution.best_moves.first().filter(|_| solution.outcome == Some(Outcome::Win));
    let best = best.ok_or(wrong_input!("drill-not-won"))?.clone();
    let right = mv.is_none_or(|mv| solution.best_moves.contains(&mv));
    let text = (!right).then(|| tr!(words, "drill-opponent-wins"));
    Ok(Ruling { right, text, best, reply: None, done: right })
}
