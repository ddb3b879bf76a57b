//! Search scores: 256ths of a unit of log-odds, or the plies to an end that the search has seen.

use kumalak_core::Outcome;

use crate::network::weights::SCORE_BITS;

pub(crate) const WIN: i32 = 30_000;
pub(crate) const INFINITE: i32 = WIN + 1;
/// The network's values are kept within this.
pub(crate) const LARGEST_ESTIMATE: i32 = 8_000;
pub(crate) const ONE_LOGIT: i32 = 1 << SCORE_BITS;

#[inline(always)]
pub(crate) fn of_outcome(outcome: Outcome, ply: usize) -> i32 {
    (outcome as i32 - Outcome::Draw as i32) * (WIN - ply as i32)
}

/// Whether the search saw the game end. With its pruning, that is still no proof.
#[inline(always)]
pub(crate) fn sees_end(score: i32) -> bool {
    score.abs() > LARGEST_ESTIMATE
}

/// The same end, counted from `plies` earlier.
#[inline(always)]
pub(crate) fn delayed(score: i32, plies: i32) -> i32 {
    if sees_end(score) { score - score.signum() * plies } else { score }
}

/// The points to show for `score`: an estimate never looks like a certainty.
pub(crate) fn shown_points(score: i32) -> f64 {
    const LEAST_DOUBT: f64 = 0.001;
    expected_points(score).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
}

/// The points that `score` predicts.
pub(crate) fn expected_points(score: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / f64::from(ONE_LOGIT)).exp())
}
