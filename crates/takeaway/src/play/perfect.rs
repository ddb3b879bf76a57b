//! Play that never errs, and that resists as well as it can when lost.

use std::cmp::Reverse;

use fastrand::Rng;
use kumalak_core::{Choice, Line, MAX_LISTED_MOVES, Timer};
use rustc_hash::FxHashSet;

use super::{Heuristics, MOST_CANDIDATES, Oracle, proven};
use crate::chance;

/// The most plies in a line.
const LINE_PLIES: usize = 10;

/// Lines after this many give the move alone.
const FULL_LINES: usize = 32;

/// The quickest-looking win, or else the move that is hardest to answer. Chance decides between
/// equals. `None` if the game is over.
pub(crate) fn best_move<G: Heuristics>(
    oracle: &mut impl Oracle<G>,
    game: &G,
    position: &G::Position,
    rng: &mut Rng,
    timer: &Timer,
) -> Option<Choice<G::Move>> {
    let mut moves = oracle.winning_moves(game, position, MOST_CANDIDATES);
    let wins = !moves.is_empty();
    if wins {
        chance::shuffle(rng, &mut moves);
        moves.sort_by_cached_key(|&mv| game.counters(&game.play(position, mv)));
    } else {
        moves = game.candidates(position);
        chance::shuffle(rng, &mut moves);
        sort_hardest_first(oracle, game, position, &mut moves, timer);
    }
    Some(Choice::new(*moves.first()?, Some(proven(wins))))
}

/// The best `count` moves with the play after them: the wins, then the losses, hardest to answer
/// first. Running out of time shortens the lines but leaves every score exact.
pub(crate) fn ranked_lines<G: Heuristics>(
    oracle: &mut impl Oracle<G>,
    game: &G,
    position: &G::Position,
    count: usize,
    timer: &Timer,
) -> Vec<Line<G::Move>> {
    let count = count.min(MAX_LISTED_MOVES);
    let mut moves = oracle.winning_moves(game, position, count);
    let wins = moves.len();
    if wins < count {
        // The list of wins was not cut, so every other move loses.
        let mut listed: FxHashSet<_> = moves.iter().copied().collect();
        moves.extend(game.candidates(position).into_iter().filter(|&mv| listed.insert(mv)));
        sort_hardest_first(oracle, game, position, &mut moves[wins..], timer);
        moves.extend(game.legal_moves(position).filter(|mv| !listed.contains(mv)).take(count));
        moves.truncate(count);
    }
    let line = |(rank, mv)| {
        let replies = match rank {
            ..FULL_LINES => continuation(oracle, game, game.play(position, mv), timer),
            _ => Vec::new(),
        };
        Line::new(mv, replies, proven(rank < wins))
    };
    moves.into_iter().enumerate().map(line).collect()
}

/// Play in which the winner keeps the win and the loser takes as little as it can.
fn continuation<G: Heuristics>(
    oracle: &mut impl Oracle<G>,
    game: &G,
    mut position: G::Position,
    timer: &Timer,
) -> Vec<G::Move> {
    let mut moves = Vec::new();
    while moves.len() + 1 < LINE_PLIES && timer.obstacle().is_none() {
        let win = oracle.winning_moves(game, &position, 1).pop();
        let Some(mv) = win.or_else(|| game.legal_moves(&position).next()) else { break };
        position = game.play(&position, mv);
        moves.push(mv);
    }
    moves
}

/// Orders losing moves by the opponent's chance of finding a winning reply, then by the counters
/// that they leave. Moves for which there was no time go last.
fn sort_hardest_first<G: Heuristics>(
    oracle: &mut impl Oracle<G>,
    game: &G,
    position: &G::Position,
    moves: &mut [G::Move],
    timer: &Timer,
) {
    moves.sort_by_cached_key(|&mv| {
        if timer.obstacle().is_some() {
            return (u64::MAX, Reverse(0));
        }
        let next = game.play(position, mv);
        let chance = chance_of_answer(oracle, game, &next, game.mirror(position, mv));
        // The bits of positive floats sort as their values do.
        (chance.to_bits(), Reverse(game.counters(&next)))
    });
}

/// The chance that a mover who copies or guesses, evenly, keeps a won position.
fn chance_of_answer<G: Heuristics>(
    oracle: &mut impl Oracle<G>,
    game: &G,
    position: &G::Position,
    copy: Option<G::Move>,
) -> f64 {
    let moves = game.move_count(position);
    if moves == 0 {
        return 1.0;
    }
    let by_guess =
        oracle.winning_moves(game, position, MOST_CANDIDATES).len() as f64 / moves as f64;
    let copy_wins = copy.is_some_and(|copy| {
        game.is_legal(position, copy) && !oracle.wins(game, &game.play(position, copy))
    });
    if copy_wins { f64::midpoint(by_guess, 1.0) } else { by_guess }
}
