//! A win by sitting still, shown by counting, whatever order the opponent's moves take.
//!
//! It rests on this: a move that stays in its own row does not touch the other. The board is seen
//! from the side of the player who sits still, whoever is to move.

use super::row::{Prospects, Row};
use crate::rules::board::{Board, MAX_PITS, OTHER, OWN};

/// A longer row can lap, and can nearly always touch every pit.
const SHORT_ROW: u8 = 9;

/// Whether the player wins `need` more stones by sitting still: making spare moves in pits
/// that the opponent cannot touch, until the opponent has no stones.
#[inline(always)]
pub(super) fn outlasts(board: &Board, need: u8, to_move: bool) -> bool {
    // Whatever the opponent does not win on the way is the player's in the end.
    let theirs = board.row_total(OTHER);
    let Some(to_spare) = (board.row_total(OWN) + theirs).checked_sub(need) else { return false };
    if theirs > SHORT_ROW {
        return false;
    }
    let (row, threat) = (Row::of(board, OWN), Prospects::of(&Row::of(board, OTHER)));
    let wanted = u32::from(threat.moves) + u32::from(to_move);
    let reach = threat.reach();
    let lasts = |drops: u8| spare_moves(&row, reach.into(), drops) >= wanted;
    lasts(to_spare)
        && to_spare.checked_sub(plunder(row, threat.stones_across, reach)).is_some_and(lasts)
}

/// The most that `stones` can win from a row that stands still, sent across at most `reach` at a
/// time.
fn plunder(mut row: Row, stones: u8, reach: u8) -> u8 {
    let (mut most, mut swallowed) = (0, 0);
    for pit in 0..usize::from(stones.min(reach)) {
        if pit == row.hole {
            swallowed = 1;
        } else {
            row.pits[pit] += 1;
        }
        let mut after = row;
        let captured =
            if row.pits[pit].is_multiple_of(2) { std::mem::take(&mut after.pits[pit]) } else { 0 };
        let left = stones - pit as u8 - 1;
        most = most.max(swallowed + captured + plunder(after, left, reach));
        if row.hole >= MAX_PITS && row.pits[pit] == 3 {
            // A new tuzdyk lies behind the spare moves, so it does not hinder them.
            (after.pits[pit], after.hole) = (0, pit);
            most = most.max(3 + plunder(after, left, reach));
        }
    }
    most
}

/// Moves that the pits from `first` on can surely make inside the row, foremost pit first, while
/// at most `drops` stones fall into its tuzdyk.
#[inline(always)]
pub(super) fn spare_moves(row: &Row, first: usize, mut drops: u8) -> u32 {
    // For a lone stone in each pit: its steps, and whether they end just before the tuzdyk, where
    // one more step is to be had for the stone.
    let mut runs = [(0, false); MAX_PITS];
    let (mut moves, mut at_the_brink) = (0, 0);
    for pit in (first..MAX_PITS - 1).rev().filter(|&pit| pit != row.hole) {
        let (stones, landing) = (row.pits[pit], row.landing(pit));
        let feeds_the_tuzdyk = stones > 1 && (pit..=landing).contains(&row.hole);
        if landing >= MAX_PITS || (feeds_the_tuzdyk && drops == 0) {
            continue;
        }
        drops -= u8::from(feeds_the_tuzdyk);
        runs[pit] =
            if pit + 1 == row.hole { (0, true) } else { (runs[pit + 1].0 + 1, runs[pit + 1].1) };
        moves += u32::from(stones > 1);
        for &(steps, ends_at_the_brink) in &runs[pit..pit + usize::from(stones)] {
            moves += steps;
            at_the_brink += u8::from(ends_at_the_brink);
        }
    }
    moves + u32::from(at_the_brink.min(drops))
}
