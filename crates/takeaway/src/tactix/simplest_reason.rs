//! Picks the simplest true reason for a position's outcome.

use kumalak_core::Ending;

use super::budget::Budget;
use super::grid::Grid;
use super::mirror::mirror_of;
use super::prover::Prover;
use super::shape::Frame;
use super::survey::{Need, Survey};
use super::{Explanation, Move, Piece, Rule};

/// An explanation works out the nim-values of pieces up to this size, though a proof needs none.
const LARGEST_VALUED_FOR_SHOW: usize = 25;

pub(super) fn explain(prover: &mut Prover, grid: &Grid, budget: &Budget) -> Explanation {
    if grid.is_empty() {
        return Explanation::GameOver;
    }
    let game = prover.game();
    let shortcut = (game.ending() == Ending::Normal)
        .then(|| by_mirror(grid, game.rule()).or_else(|| by_pieces(prover, grid, budget)));
    shortcut.flatten().unwrap_or_else(|| {
        let source = Survey::new(prover, grid, Need::OneWin, budget).source;
        valued_pieces(prover, grid).unwrap_or(source)
    })
}

fn by_mirror(grid: &Grid, rule: Rule) -> Option<Explanation> {
    let mirrored = |opening: Option<Move>| {
        let grid = opening.map_or(*grid, |mv| grid.after(mv));
        let (mirror, frame) = (mirror_of(&grid)?, Frame::around(&grid));
        let centre_x = (2 * frame.left + frame.width).checked_sub(1).filter(|_| frame.width > 0)?;
        let centre_y = 2 * frame.top + frame.height - 1;
        Some(Explanation::Mirror { opening, mirror, centre_x, centre_y })
    };
    std::iter::once(None).chain(grid.moves(rule).map(Some)).find_map(mirrored)
}

fn by_pieces(prover: &mut Prover, grid: &Grid, budget: &Budget) -> Option<Explanation> {
    let pieces = grid.pieces();
    if pieces.len() > 1 && pieces.iter().all(|piece| piece.count() <= LARGEST_VALUED_FOR_SHOW) {
        prover.nim_values(grid, budget).ok()?;
    }
    valued_pieces(prover, grid)
}

/// The pieces with their nim-values, if there are several and the values are at hand.
fn valued_pieces(prover: &Prover, grid: &Grid) -> Option<Explanation> {
    let values = prover.proof_of(grid)?.nim_values()?;
    let piece =
        |piece: &Grid| Piece { cells: piece.cells().collect(), nim_value: values.value(piece) };
    let pieces: Vec<_> = grid.pieces().iter().map(piece).collect();
    (pieces.len() > 1).then(|| Explanation::Pieces { pieces, nim_sum: values.value(grid) })
}
