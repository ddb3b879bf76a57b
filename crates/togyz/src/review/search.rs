//! The questions that reviews and puzzles put to an engine.

use std::time::Duration;

use kumalak_core::{Engine, Game, History, Limits, Line, Score};
use thiserror::Error;

/// The most plies kept of a line: further on, it is mostly guesswork.
pub(super) const LINE_PLIES: usize = 8;
/// The plies of a fault's two lines: enough to show its cost, and that the cost lasts.
pub(super) const FAULT_PLIES: usize = 14;
/// The share of a limit for each search that makes a line longer.
const LENGTHENING: f64 = 0.06;

/// The stop signal was given, or the engine gave no move, before the work was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the review was stopped")]
#[non_exhaustive]
pub struct Stopped;

/// The best `count` lines of a game that is not over: at least one.
pub(super) fn best_lines<G: Game>(
    engine: &mut impl Engine<G>,
    history: &History<G>,
    limits: &Limits,
    count: usize,
) -> Result<Vec<Line<G::Move>>, Stopped> {
    let lines = engine.analyse(history, limits, count, &mut |_| {}).lines;
    if limits.stop_signal().is_stopped() || lines.is_empty() { Err(Stopped) } else { Ok(lines) }
}

/// The book's line where the engine has one, and otherwise a search's.
pub(super) fn best_line<G: Game>(
    engine: &mut impl Engine<G>,
    history: &History<G>,
    limits: &Limits,
) -> Result<Line<G::Move>, Stopped> {
    let Some(mut line) = engine.book_lines(history, limits).into_iter().next() else {
        return Ok(best_lines(engine, history, limits, 1)?.swap_remove(0));
    };
    if line.pv.len() < LINE_PLIES {
        // The book ends before the line shows its point.
        let mut end = history.clone();
        line.pv.iter().for_each(|&mv| advance(&mut end, mv));
        if end.outcome().is_none() {
            line.pv.extend(best_lines(engine, &end, limits, 1)?.swap_remove(0).pv);
        }
    }
    if limits.stop_signal().is_stopped() { Err(Stopped) } else { Ok(line) }
}

/// Plays on from the end of a line that the engine's table has cut short.
pub(super) fn lengthen<G: Game>(
    engine: &mut impl Engine<G>,
    history: &History<G>,
    line: &mut Line<G::Move>,
    limits: &Limits,
) -> Result<(), Stopped> {
    let (limits, mut end) = (scaled(limits, LENGTHENING, 0), history.clone());
    for ply in 0..FAULT_PLIES {
        if ply == line.pv.len() {
            if end.outcome().is_some() {
                break;
            }
            let rest = best_lines(engine, &end, &limits, 1)?.swap_remove(0);
            line.pv.extend(rest.pv);
        }
        end.play(line.pv[ply]).expect("engines give legal moves");
    }
    Ok(())
}

/// `limits` with a `share` of their time and nodes, and with `more_plies` of depth.
pub(super) fn scaled(limits: &Limits, share: f64, more_plies: u32) -> Limits {
    let mut scaled = limits.clone();
    if let Some(time) = limits.time() {
        let seconds = Duration::try_from_secs_f64(time.as_secs_f64() * share);
        scaled = scaled.with_time(seconds.unwrap_or(time));
    }
    if let Some(nodes) = limits.nodes() {
        scaled = scaled.with_nodes((nodes as f64 * share).ceil() as u64);
    }
    if let Some(depth) = limits.depth() {
        scaled = scaled.with_depth(depth.saturating_add(more_plies));
    }
    scaled
}

/// If a game has come to a third repetition, a new one from there: a record may play on past it,
/// and then so does its review.
pub(super) fn past_repetition<G: Game>(history: &History<G>) -> Option<History<G>> {
    let afresh = || History::from_position(history.game().clone(), history.position().clone());
    history.is_drawn_by_repetition().then(afresh)
}

/// Plays a record's next move.
pub(super) fn advance<G: Game>(history: &mut History<G>, mv: G::Move) {
    history.play(mv).expect("a history holds legal moves");
    if let Some(afresh) = past_repetition(history) {
        *history = afresh;
    }
}

/// `game` before its first move.
pub(super) fn rewound<G: Game>(game: &History<G>) -> History<G> {
    History::from_position(game.game().clone(), game.positions()[0].clone())
}

/// The first `plies` of a line, in full notation.
pub(super) fn spell<G: Game>(
    history: &History<G>,
    line: &Line<G::Move>,
    plies: usize,
) -> Vec<String> {
    let (game, mut position) = (history.game(), history.position().clone());
    let spell_and_play = |&mv: &G::Move| {
        let text = game.format_move(&position, mv);
        position = game.play(&position, mv);
        text
    };
    line.pv.iter().take(plies).map(spell_and_play).collect()
}

/// Points to three places. An estimate stays strictly between 0 and 1, which only proofs reach.
pub(super) fn points(score: Score) -> f64 {
    match score {
        Score::Proven(outcome) => outcome.points(),
        Score::Estimate(points) => rounded(points).clamp(0.001, 0.999),
    }
}

pub(super) fn rounded(points: f64) -> f64 {
    (points * 1000.0).round() / 1000.0
}
