//! Proven endings, played out against perfect defence.

use kumalak_core::{Limits, Outcome};

use super::{Ruling, Task, TaskId, after, shipped};
use crate::games::{AnyEngine, AnyGame, Breadth};
use crate::words::{Localiser, UserError};

/// A move, with what is proven of it for its player.
pub(super) struct Counted {
    pub mv: String,
    pub outcome: Outcome,
    /// The player's kazan and the opponent's, if both play on to the last stone.
    pub kazans: [u32; 2],
}

pub(super) fn task(id: &TaskId, words: Localiser) -> Result<Task, UserError> {
    let (ending, total) = shipped::nth(shipped::endings(), id.level, id.n);
    let game = id.rules.start(Some(&ending.ending))?;
    Ok(Task { total: Some(total), ..Task::new(&game, &msg!("drill-ask-ending"), words) })
}

/// Every move, the best first, if all are proven to the stone.
pub(super) fn count(
    engine: &mut AnyEngine,
    game: &AnyGame,
    limits: &Limits,
) -> Option<Vec<Counted>> {
    let (lines, mover) = (game.legal_moves().moves.len(), game.mover());
    let found = engine.analyse(game, limits, Breadth { lines, counts: true }, &mut |_| ()).lines;
    let counted = found.into_iter().map(|line| {
        let kazans = line.count.final_count?;
        let kazans = [mover, !mover].map(|side| kazans[side.index()]);
        Some(Counted { mv: line.mv, outcome: line.proven?, kazans })
    });
    let mut counted: Vec<_> = counted.collect::<Option<_>>()?;
    counted.sort_by_key(|line| line.kazans[1]);
    (lines > 0 && counted.len() == lines).then_some(counted)
}

pub(super) fn rule(
    engine: &mut AnyEngine,
    game: &AnyGame,
    mv: Option<String>,
    limits: &Limits,
    words: Localiser,
) -> Result<Ruling, UserError> {
    let mut count = |game: &AnyGame| count(engine, game, limits).ok_or(failure!("drill-unproven"));
    let moves = count(game)?;
    let best = &moves[0];
    let played = moves.iter().find(|line| Some(&line.mv) == mv.as_ref()).unwrap_or(best);
    let (right, mut reached) = (played.outcome == best.outcome, after(game, &played.mv)?);
    let ([own, other], cost) = (played.kazans, best.kazans[0] - played.kazans[0]);
    let text = match played.outcome {
        _ if !right => Some(msg!("drill-lost-the-win", own = own, other = other)),
        Outcome::Win if cost > 0 && reached.outcome().is_none() => {
            Some(msg!("drill-cost-stones", count = cost, best = best.mv))
        }
        _ => None,
    };
    let mut reply = None;
    if right && reached.outcome().is_none() {
        reply = Some(reached.play(&count(&reached)?[0].mv)?);
    }
    let (text, done) = (text.map(|text| words.say(&text)), right && reached.outcome().is_some());
    Ok(Ruling { right, text, best: best.mv.clone(), reply, done })
}
