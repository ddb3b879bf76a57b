//! Moves with their numbers, as a score sheet has them.

use kumalak_core::{MoveNumber, Side};

/// `moves` from the `first` on, such as `12… 45 13. 67 89(12)`. A number never ends a printed line.
pub fn numbered(first: MoveNumber, moves: &[String]) -> String {
    let numbered = moves.iter().enumerate().map(|(later, mv)| match first.after(later) {
        MoveNumber { number, side: Side::White } => format!("{number}.\u{a0}{mv}"),
        MoveNumber { number, side: Side::Black } if later == 0 => format!("{number}…\u{a0}{mv}"),
        MoveNumber { side: Side::Black, .. } => mv.clone(),
    });
    numbered.collect::<Vec<_>>().join(" ")
}
