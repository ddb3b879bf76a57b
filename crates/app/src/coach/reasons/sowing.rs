//! The reasons of a sowing game. Each is weighed in stones, only to put them in order.

use std::cmp::Reverse;

use kumalak_core::{Game, Outcome, Side};
use kumalak_togyz::{Position, Sowing};

use super::fork::{Fork, Gap, ReplayedLine};
use super::{Branch, Cause, Measure, Reason, ReasonScene};
use crate::games::{PitRef, Step};
use crate::words::Message;

/// With more stones on the board, one or two are no cause, and nor is whose row they are in.
const OPENING_STONES: i32 = 100;
/// With more than this, nobody is about to run out of moves.
const THINNED_OUT: i32 = 70;
/// The moves for which a difference must hold. Stones in a kazan stay there; all else comes and goes.
const MOVES_FOR_STONES: usize = 2;
const MOVES: usize = 3;

type Weighed = Option<(i32, Reason)>;

pub(super) fn reasons(fork: &Fork) -> Vec<Reason> {
    let finders = [end, tuzdyk, stones, poor_tuzdyk, spare_moves, row];
    let mut found: Vec<_> = finders.iter().filter_map(|find| find(fork)).collect();
    found.sort_by_key(|&(weight, _)| Reverse(weight));
    found.into_iter().map(|(_, reason)| reason).collect()
}

fn reason(cause: Cause, sentences: [Message; 2], scene: ReasonScene) -> Reason {
    Reason { cause, measure: None, steps: sentences.map(Step::Say).into(), scene: Some(scene) }
}

/// A reason whose second sentence gives the figures of both lines.
fn measured(
    fork: &Fork,
    (cause, measure): (Cause, Measure),
    [what, figures]: [Message; 2],
    scene: ReasonScene,
) -> Reason {
    let figures = figures.with("moves", &(measure.plies / 2)).with("best", &best_pit(fork));
    let figures = figures.with("tried", &fork.played.sowings[0].from.number);
    Reason { measure: Some(measure), ..reason(cause, [what, figures], scene) }
}

fn best_pit(fork: &Fork) -> u8 {
    fork.best.sowings[0].from.number
}

/// The board just before a move, with the pits that it lifts and reaches.
fn before(line: Branch, (plies, sowing): (usize, &Sowing)) -> ReasonScene {
    ReasonScene { line, plies, pits: vec![sowing.from.into(), sowing.landing.into()] }
}

/// The board after some plies of the line played, with the mover's pits that `is_meant`.
fn after(fork: &Fork, plies: usize, is_meant: impl Fn(u8) -> bool) -> ReasonScene {
    let pits = (1..=fork.rules.pits()).filter(|&pit| is_meant(pit));
    let pits = pits.map(|pit| PitRef { side: fork.mover, pit }).collect();
    ReasonScene { line: Branch::Played, plies: plies.min(fork.played.sowings.len()), pits }
}

/// Tells of a move that wins something, after so many plies.
fn told(message: Message, (plies, sowing): (usize, &Sowing)) -> Message {
    let when = if plies < 2 { "now" } else { "later" };
    message.with("pit", &sowing.landing.number).with("when", when)
}

fn least_stones(fork: &Fork) -> i32 {
    if fork.stones_left() <= OPENING_STONES { 2 } else { 3 }
}

fn kazan(position: &Position, side: Side) -> i32 {
    position.kazan(side).into()
}

fn row_total(position: &Position, side: Side) -> i32 {
    (1..=9).map(|pit| i32::from(position.stones(side, pit))).sum()
}

fn end(fork: &Fork) -> Weighed {
    let Fork { played, best, mover, .. } = fork;
    let (branch, line, what) = match (played.outcome, best.outcome) {
        (Some(Outcome::Loss), Some(Outcome::Win | Outcome::Draw) | None) => {
            let is_atsyrau = played.sowings.last()?.swept > 0 && played.sowings.len() % 2 == 0;
            let what = if is_atsyrau { msg!("reason-runs-out") } else { msg!("reason-loses") };
            (Branch::Played, played, what)
        }
        (Some(Outcome::Draw) | None, Some(Outcome::Win)) => {
            (Branch::Best, best, msg!("reason-misses-win", best = best_pit(fork)))
        }
        _ => return None,
    };
    let (plies, last) = (line.sowings.len(), line.sowings.last()?);
    let [own, other] = [*mover, !*mover].map(|side| line.at(plies).kazan(side));
    let score = msg!("reason-final-score", moves = plies.div_ceil(2), own = own, other = other);
    // A distant end is less of a lesson than what brings it about.
    let weight = if plies <= 6 { i32::MAX } else { 1 };
    Some((weight, reason(Cause::End, [what, score], before(branch, (plies - 1, last)))))
}

fn tuzdyk(fork: &Fork) -> Weighed {
    let Gap { measure, .. } =
        fork.gap((1, MOVES), |position, side| position.tuzdyk(side).is_some().into())?;
    let only_in = |line: &ReplayedLine, other: &ReplayedLine, side| {
        let made = line.tuzdyk_of(side).filter(|&(plies, _)| plies < measure.plies);
        made.filter(|_| other.at(measure.plies).tuzdyk(side).is_none()).map(|(n, s)| (n, *s))
    };
    let (branch, (plies, sowing), what, figures) =
        match only_in(&fork.played, &fork.best, !fork.mover) {
            Some(made) => {
                (Branch::Played, made, msg!("reason-allows-tuzdyk"), msg!("reason-none-for-them"))
            }
            None => {
                let made = only_in(&fork.best, &fork.played, fork.mover)?;
                (Branch::Best, made, msg!("reason-misses-tuzdyk"), msg!("reason-none-for-you"))
            }
        };
    let sentences = [told(what.with("best", &best_pit(fork)), (plies, &sowing)), figures];
    let reason =
        measured(fork, (Cause::Tuzdyk, measure), sentences, before(branch, (plies, &sowing)));
    // A tuzdyk earns more, the more stones there are still to pass it.
    Some((4 + fork.stones_left() / 8, reason))
}

fn poor_tuzdyk(fork: &Fork) -> Weighed {
    let made = fork.played.tuzdyk_of(fork.mover).filter(|&(plies, _)| plies == 0)?;
    let instead = match fork.best.tuzdyk_of(fork.mover) {
        Some((_, other)) if other.landing == made.1.landing => return None,
        Some(other) => told(msg!("reason-other-tuzdyk"), other),
        None => msg!("reason-tuzdyk-kept"),
    };
    let what = msg!("reason-spends-tuzdyk", pit = made.1.landing.number);
    let sentences = [what, instead.with("best", &best_pit(fork))];
    let reason = reason(Cause::PoorTuzdyk, sentences, before(Branch::Played, made));
    Some((4 + fork.stones_left() / 10, reason))
}

fn stones(fork: &Fork) -> Weighed {
    let Gap { measure, lasting } = fork.gap((least_stones(fork), MOVES_FOR_STONES), kazan)?;
    let Fork { played, best, mover, .. } = fork;
    let given = lone_capture(played, best, !*mover, measure.plies);
    let missed = lone_capture(best, played, *mover, measure.plies);
    let candidates = [
        missed.map(|found| (Branch::Best, found, msg!("reason-misses", best = best_pit(fork)))),
        given.map(|found| (Branch::Played, found, msg!("reason-gives"))),
    ];
    let largest =
        candidates.into_iter().flatten().max_by_key(|(_, (_, sowing), _)| sowing.captured);
    // A capture that is a small part of the loss is not its cause.
    let (what, scene) = match largest.filter(|(_, (_, s), _)| 3 * i32::from(s.captured) >= lasting)
    {
        Some((branch, found, what)) => {
            (told(what.with("count", &found.1.captured), found), before(branch, found))
        }
        None => (msg!("reason-costs-stones"), after(fork, measure.plies, |_| false)),
    };
    let standing = |lead: i32| {
        let side = ["behind", "level", "ahead"][(lead.signum() + 1) as usize];
        msg!("reason-standing", side = side, stones = msg!("page-stones", count = lead.abs()))
    };
    let (played, better) = (standing(measure.after_played), standing(measure.after_best));
    let figures = msg!("reason-leads", played = played, better = better);
    Some((lasting, measured(fork, (Cause::Stones, measure), [what, figures], scene)))
}

/// The largest capture that `side` makes within `plies` of `line`, from a pit that gives it nothing
/// in the `other` line, if that leaves it with more.
fn lone_capture<'a>(
    line: &'a ReplayedLine,
    other: &ReplayedLine,
    side: Side,
    plies: usize,
) -> Option<(usize, &'a Sowing)> {
    let takes = |sowing: &Sowing| sowing.captured > 0 && !sowing.makes_tuzdyk;
    let is_matched = |sowing: &Sowing| {
        let mut near = other.moves_of(side).take_while(|&(ply, _)| ply < plies + 2);
        near.any(|(_, twin)| takes(twin) && twin.landing == sowing.landing)
    };
    let captures =
        line.moves_of(side).filter(|&(ply, s)| ply < plies && takes(s) && !is_matched(s));
    let largest = captures.min_by_key(|(_, sowing)| Reverse(sowing.captured));
    largest.filter(|_| line.at(plies).kazan(side) > other.at(plies).kazan(side))
}

/// Each side's `count` in both lines.
fn four_figures(
    fork: &Fork,
    plies: usize,
    figures: Message,
    count: impl Fn(&Position, Side) -> i32,
) -> Message {
    let (played, best, mover) = (fork.played.at(plies), fork.best.at(plies), fork.mover);
    figures
        .with("own", &count(played, mover))
        .with("other", &count(played, !mover))
        .with("best-own", &count(best, mover))
        .with("best-other", &count(best, !mover))
}

/// Whether both lines go on. At a game's end the rows are cleared, or no longer matter.
fn is_open(fork: &Fork, plies: usize) -> bool {
    [&fork.played, &fork.best].iter().all(|line| fork.rules.outcome(line.at(plies)).is_none())
}

fn spare_count(fork: &Fork) -> impl Fn(&Position, Side) -> i32 + Copy {
    |position, side| fork.rules.spare_moves(position, side).len() as i32
}

fn spare_moves(fork: &Fork) -> Weighed {
    let count = spare_count(fork);
    let is_crowded = fork.stones_left() > THINNED_OUT;
    let Gap { measure, lasting } = fork.gap((if is_crowded { 5 } else { 2 }, MOVES), count)?;
    let end = fork.played.at(measure.plies);
    let own_loss = count(fork.best.at(measure.plies), fork.mover) - count(end, fork.mover);
    let what = match measure.after_played {
        ..0 if measure.after_best >= 0 => msg!("reason-runs-short"),
        _ if 2 * own_loss >= measure.gain() => msg!("reason-costs-spare-moves"),
        _ => msg!("reason-gives-spare-moves"),
    };
    let figures = four_figures(fork, measure.plies, msg!("reason-spare-moves"), count);
    let is_spare = |pit| {
        let stones = end.stones(fork.mover, pit);
        stones > 0 && pit + stones.max(2) - 1 <= fork.rules.pits()
    };
    let scene = after(fork, measure.plies, is_spare);
    let reason = measured(fork, (Cause::SpareMoves, measure), [what, figures], scene);
    is_open(fork, measure.plies).then_some((lasting / if is_crowded { 6 } else { 3 }, reason))
}

fn row(fork: &Fork) -> Weighed {
    let least = (fork.stones_left() <= OPENING_STONES).then_some((2, MOVES))?;
    let Gap { measure, lasting } = fork.gap(least, row_total)?;
    // Stones that have left the row for the kazan are no loss.
    fork.gap(least, |position, side| row_total(position, side) + kazan(position, side))?;
    let figures = four_figures(fork, measure.plies, msg!("reason-rows"), row_total);
    let end = fork.played.at(measure.plies);
    let scene = after(fork, measure.plies, |pit| end.stones(fork.mover, pit) > 0);
    let reason = measured(fork, (Cause::Row, measure), [msg!("reason-row"), figures], scene);
    // A full row is no gain if its stones cannot be moved without giving them away.
    let can_move = fork.measure(measure.plies, spare_count(fork)).gain() >= 0;
    (can_move && is_open(fork, measure.plies)).then_some((lasting / 4, reason))
}
