//! Self-play that teaches a network to win endings by the smallest proof.
//!
//! A win is worth 1 and a loss -1, and that worth fades with each move of the loser, the more so
//! the more replies hold out equally long. The best move is then the one that leaves the least to
//! prove.

use fastrand::Rng;
use fearless_simd::{Level, Simd, dispatch};

use super::episode::{HINDSIGHT, with_kazan};
use super::samples::Sample;
use crate::Network;
use crate::network::Judge;
use crate::network::features::Features;
use crate::rules::board::{Board, OTHER, OWN};
use crate::rules::vector::{PitSet, Sower};
use crate::search::score;

/// An ending begins when no more stones than this are on the board.
const ENDING_STONES: u8 = 36;
/// One in this many of a game's ending positions is played out.
const BRANCH_EVERY: u32 = 2;
const LONGEST_GAME: usize = 150;
/// A proof of `n` positions is worth `n` to the power of minus this.
const FADING: f64 = 0.07;
const FADING_PER_PLY: f64 = 0.998;
/// A worth nearer to nothing than this says no more about the size of a proof.
const FAINTEST: f64 = 0.01;
/// One move in this many is random. A proof must answer all the loser's moves, so they stray more.
const WINNER_STRAYS_EVERY: u32 = 20;
const LOSER_STRAYS_EVERY: u32 = 4;

struct Step {
    board: Board,
    best_pit: usize,
    worth: f64,
    fading: f64,
    continues: bool,
}

/// Lets `network` play out some endings of `game`, with the kazans shared out at random.
pub(super) fn play(network: &Network, game: &[Sample], mut rng: Rng, samples: &mut Vec<Sample>) {
    let half = network.rules().half();
    for board in game.iter().map(Sample::board) {
        if board.stones_in_play() > ENDING_STONES || rng.u32(..BRANCH_EVERY) != 0 {
            continue;
        }
        let won = board.kazan(OWN) + board.kazan(OTHER);
        let start = with_kazan(&board, rng.u8(won.saturating_sub(half)..=won.min(half)));
        let (steps, mut later) = play_out(network, start, &mut rng);
        for step in steps.iter().rev() {
            let hindsight = if step.continues { HINDSIGHT } else { 0.0 };
            later = step.fading * ((1.0 - hindsight) * step.worth - hindsight * later);
            samples.push(Sample::new(&step.board, step.best_pit, (1.0 + later) / 2.0));
        }
    }
}

/// The steps of a game that looks one ply ahead, and the last board's worth.
fn play_out(network: &Network, mut board: Board, rng: &mut Rng) -> (Vec<Step>, f64) {
    let sower = Sower::new(network.rules());
    let (mut judge, mut steps) = (Judge::new(network), Vec::new());
    while board.outcome(sower.half).is_none() && steps.len() < LONGEST_GAME {
        let options = dispatch!(Level::new(), simd => options(simd, &sower, &mut judge, &board));
        let best =
            options.iter().max_by(|a, b| a.worth.total_cmp(&b.worth)).expect("the game goes on");
        let losing = best.worth < 0.0;
        let strays = if losing { LOSER_STRAYS_EVERY } else { WINNER_STRAYS_EVERY };
        let played =
            if rng.u32(..strays) == 0 { &options[rng.usize(..options.len())] } else { best };
        // Each reply counts by the size of its proof beside the largest, less what they share.
        let share = |reply: &Candidate| {
            (best.worth.min(-FAINTEST) / reply.worth.min(-FAINTEST)).powf(0.5 / FADING)
        };
        let branching: f64 = if losing { options.iter().map(share).sum() } else { 1.0 };
        let fading = FADING_PER_PLY * branching.powf(-FADING);
        let continues = played.pit == best.pit;
        steps.push(Step { board, best_pit: best.pit, worth: best.worth, fading, continues });
        board = played.child;
    }
    (steps, board.outcome(sower.half).map_or(0.0, |outcome| 2.0 * outcome.points() - 1.0))
}

struct Candidate {
    pit: usize,
    child: Board,
    worth: f64,
}

#[inline(always)]
fn options<S: Simd>(simd: S, sower: &Sower, judge: &mut Judge, board: &Board) -> Vec<Candidate> {
    let mut options = Vec::with_capacity(sower.pits.into());
    for pit in PitSet::playable(simd, board) {
        let child = sower.play(simd, board, pit);
        let theirs = match child.outcome(sower.half) {
            Some(outcome) => outcome.points(),
            None => {
                let features = Features::of(simd, sower, &child);
                score::expected_points(judge.judge(simd, &features).value)
            }
        };
        options.push(Candidate { pit, child, worth: 1.0 - 2.0 * theirs });
    }
    options
}
