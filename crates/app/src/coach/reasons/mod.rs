//! Why a move was a fault: facts that its two lines show, or else the solver's explanation.
//!
//! Nothing here is stored. A reason is found anew from the lines, and worded when it is shown.

mod fork;
mod sowing;
mod why;

use std::time::Duration;

use kumalak_core::{Limits, Outcome, Timer};
use kumalak_togyz::Togyz;
use kumalak_togyz::review::ReviewedMove;
use serde::Serialize;

pub use self::why::{ReasonView, Why};
use crate::Host;
use crate::games::{AnyEngine, AnyGame, PitRef, Step};

/// For one position, and for all those of a game. A proof that a review has found is found again
/// at once, unless it needs a large table.
const EXPLAINING_TIME: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(3)];
const EXPLAINING_MEMORY: u64 = 16 << 20;

/// Its name in reports is `cause-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS, strum::VariantNames))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    Stones,
    Tuzdyk,
    PoorTuzdyk,
    SpareMoves,
    /// Stones that cross to the opponent's row.
    Row,
    /// One of the lines ends the game.
    End,
    Solver,
    /// None was found. No reason has this code; only counts do.
    Deep,
}

#[derive(Clone, Debug)]
pub struct Reason {
    pub cause: Cause,
    measure: Option<Measure>,
    steps: Vec<Step>,
    scene: Option<ReasonScene>,
}

/// A number for the mover after so many plies of each line.
#[derive(Clone, Copy, Debug, Serialize)]
struct Measure {
    plies: usize,
    after_played: i32,
    after_best: i32,
}

/// Where on the board a reason shows best.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReasonScene {
    line: Branch,
    /// The moves of that line that lead there.
    plies: usize,
    pits: Vec<PitRef>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Branch {
    Played,
    Best,
}

/// What two lines from the position reached show against the first, the weightiest first.
pub fn in_lines(before: &AnyGame, line: &[String], best_line: &[String]) -> Vec<Reason> {
    let fork = before.history::<Togyz>().and_then(|game| fork::Fork::new(game, line, best_line));
    fork.map(|fork| sowing::reasons(&fork)).unwrap_or_default()
}

/// The cause that a fault is counted under. It needs no solver.
pub fn cause_of(before: &AnyGame, fault: &ReviewedMove) -> Cause {
    match is_for_solver(before, fault) {
        true => Cause::Solver,
        false => in_lines(before, &fault.line, &fault.best_line)
            .first()
            .map_or(Cause::Deep, |reason| reason.cause),
    }
}

fn is_for_solver(before: &AnyGame, fault: &ReviewedMove) -> bool {
    before.rules().game().exact && fault.best_proven == Some(Outcome::Win)
}

/// Finds the reasons for the faults of one game.
pub struct Explainer {
    engine: AnyEngine,
    timer: Timer,
}

impl Explainer {
    pub fn new(host: &Host) -> Self {
        Self { engine: host.engine(), timer: Limits::new().with_time(EXPLAINING_TIME[1]).start() }
    }

    /// The weightiest first, and none for a move that is no fault.
    pub fn reasons(&mut self, before: &AnyGame, mv: &ReviewedMove) -> Vec<Reason> {
        if !mv.verdict.is_fault() {
            Vec::new()
        } else if is_for_solver(before, mv) {
            Vec::from_iter(self.solvers_reason(before))
        } else {
            in_lines(before, &mv.line, &mv.best_line)
        }
    }

    fn solvers_reason(&mut self, before: &AnyGame) -> Option<Reason> {
        let time = self.timer.remaining().filter(|left| !left.is_zero())?.min(EXPLAINING_TIME[0]);
        let limits = Limits::new().with_time(time).with_memory(EXPLAINING_MEMORY);
        let (solution, explanation) = self.engine.explain(before, &limits);
        let steps = [vec![Step::Say(msg!("reason-was-won"))], explanation.steps].concat();
        (solution.outcome == Some(Outcome::Win)).then_some(Reason {
            cause: Cause::Solver,
            measure: None,
            steps,
            scene: None,
        })
    }
}

#[test]
fn every_cause_has_a_name() {
    crate::words::tests::assert_worded("cause-", <Cause as strum::VariantNames>::VARIANTS);
}
