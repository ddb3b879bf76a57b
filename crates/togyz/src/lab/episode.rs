//! One game of self-play, turned into samples.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use kumalak_core::{Limits, Outcome};

use super::samples::Sample;
use crate::Network;
use crate::budget::Allowance;
use crate::network::Judge;
use crate::network::features::Features;
use crate::rules::board::{Board, KAZAN, OTHER, OWN};
use crate::rules::vector::Sower;
use crate::search::score::{self, ONE_LOGIT};
use crate::search::table::Table;
use crate::search::tuning::Tuning;
use crate::search::{MAX_DEPTH, Searcher};

const LONGEST_GAME: usize = 500;
const MOST_OPENING_PLIES: usize = 8;
/// After the opening, one move in this many is random.
const EXPLORE_EVERY: u32 = 40;
/// How much of a position's target comes from later play rather than from its own search.
pub(super) const HINDSIGHT: f64 = 0.8;
/// A game counts as decided past this score.
const DECIDED: i32 = 7 * ONE_LOGIT / 2;
/// One game in this many is played out as it stands, so that decided positions are learnt too.
const PLAY_OUT_EVERY: u32 = 12;

struct Step {
    board: Board,
    best_pit: usize,
    points: f64,
    /// Whether the next step follows from the best move, and so tells how good this one was.
    continues: bool,
}

/// Plays a game and adds its positions to `samples`.
pub(super) fn play(
    network: &Network,
    table: &mut Table,
    nodes: u64,
    mut rng: Rng,
    samples: &mut Vec<Sample>,
) {
    let sower = Sower::new(network.rules());
    let timer = Limits::new().start();
    let allowance = Allowance::new(&timer, None, None);
    let opening = rng.usize(2..=MOST_OPENING_PLIES);
    let plays_out = rng.u32(..PLAY_OUT_EVERY) == 0;
    let mut boards = vec![Board::start(network.rules())];
    let mut steps: Vec<Step> = Vec::new();
    table.clear();

    let ending = loop {
        let board = boards[boards.len() - 1];
        if let Some(outcome) = board.outcome(sower.half) {
            break Some(outcome);
        } else if steps.len() == LONGEST_GAME {
            break Some(Outcome::Draw);
        }
        table.grow_older();
        let mut searcher = Searcher::new(network, table, Tuning::default(), &allowance);
        let mut root = searcher.root(&boards);
        while searcher.budget.nodes() < nodes
            && root.depth < MAX_DEPTH
            && !score::sees_end(root.moves[0].score)
        {
            let depth = root.depth + 1;
            searcher.deepen(&mut root, depth, 1);
        }

        let (best_pit, score) = (root.moves[0].pit, root.moves[0].score);
        let explores = steps.len() < opening || rng.u32(..EXPLORE_EVERY) == 0;
        let pit = if explores { root.moves[rng.usize(..root.moves.len())].pit } else { best_pit };
        let mut next = dispatch!(Level::new(), simd => sower.play(simd, &board, pit));
        let redeal = !plays_out && score.abs() > DECIDED && rng.u32(..3) == 0;
        let points = score::expected_points(score);
        steps.push(Step { board, best_pit, points, continues: pit == best_pit && !redeal });
        if redeal {
            let Some(even) = evened(network, &next, &mut rng) else { break None };
            next = even;
            boards.clear();
        }
        boards.push(next);
    };

    let mut later = ending.map_or(0.5, Outcome::points);
    for step in steps.iter().rev() {
        let hindsight = if step.continues { HINDSIGHT } else { 0.0 };
        later = hindsight * (1.0 - later) + (1.0 - hindsight) * step.points;
        samples.push(Sample::new(&step.board, step.best_pit, later));
    }
}

/// The same pits with the kazans shared out so that the game is open again, if any split does
/// that. A decided game teaches little, and close endings would otherwise be rare.
fn evened(network: &Network, board: &Board, rng: &mut Rng) -> Option<Board> {
    let sower = Sower::new(network.rules());
    let won = board.kazan(OWN) + board.kazan(OTHER);
    let mut judge = Judge::new(network);
    let mut value = |own: u8| {
        let board = with_kazan(board, own);
        dispatch!(Level::new(), simd => judge.judge(simd, &Features::of(simd, &sower, &board)))
            .value
    };
    let wanted = rng.i32(-ONE_LOGIT..=ONE_LOGIT);
    let splits: Vec<u8> = (won.saturating_sub(sower.half)..=won.min(sower.half)).collect();
    let above = splits.partition_point(|&own| value(own) < wanted);
    let nearest = splits[above.saturating_sub(1)..].iter().take(2).map(|&own| (own, value(own)));
    let (own, value) = nearest.min_by_key(|(_, value)| (value - wanted).abs())?;
    (value.abs() < DECIDED && board.row_total(OWN) > 0).then(|| with_kazan(board, own))
}

/// The same pits, with `own` of the stones won so far in the mover's kazan.
pub(super) fn with_kazan(board: &Board, own: u8) -> Board {
    let mut shared = *board;
    shared.0[OWN + KAZAN] = own;
    shared.0[OTHER + KAZAN] = board.kazan(OWN) + board.kazan(OTHER) - own;
    shared
}
