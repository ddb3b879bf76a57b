//! Picks the simplest true reason for a position's outcome.

use kumalak_core::{Ending, Game};

use super::chain::{Chain, Cut};
use super::solver::{ring_cuts, row_cuts, tally};
use super::theory::nim_value;
use super::{Explanation, Kayles, Position};
use crate::NimSum;

pub(super) fn explain(game: &Kayles, position: &Position) -> Explanation {
    let write = |cut: Cut| game.format_move(position, cut.to_move());
    match position.chains()[..] {
        [] => Explanation::GameOver,
        [ring] if ring.is_closed() => match ring_cuts(game.ending(), ring).next() {
            Some(cut) => {
                Explanation::KaylesRingWon { mv: write(cut), row: ring.length - cut.amount }
            }
            None => Explanation::KaylesRingLost {
                after_one: ring.length - 1,
                after_two: ring.length - 2,
            },
        },
        ref chains => explain_rows(game.ending(), chains, write),
    }
}

fn explain_rows(ending: Ending, chains: &[Chain], write: impl Fn(Cut) -> String) -> Explanation {
    let rows = chains.iter().map(|chain| (chain.label(), chain.length)).collect();
    let mut table = NimSum::new(rows, |length| nim_value(length).into());
    table.terms.iter_mut().zip(chains).for_each(|(term, chain)| term.ends = Some(chain.ends()));
    if ending == Ending::Normal {
        let unpaired = table.unpaired_sizes();
        if unpaired.is_empty() {
            return Explanation::KaylesMirror { table };
        }
        if let Some(row) = chains.iter().find(|chain| unpaired == [chain.length]) {
            let middle = row.cut((row.length - 1) / 2, 2 - row.length % 2);
            return Explanation::KaylesToMirror { mv: write(middle), table };
        }
    }

    let all = tally(chains);
    let Some(cut) = row_cuts(ending, chains).next() else {
        return match all.exception(ending) {
            Some(pattern) => Explanation::KaylesExceptionLost { pattern, table },
            None => Explanation::KaylesBalanced { ending, table },
        };
    };
    let (mv, row, left, right) = (write(cut), cut.chain.length, cut.left, cut.right());
    let after = all.without(row).with(left).with(right);
    match (all.exception(ending), after.exception(ending)) {
        (Some(pattern), _) => Explanation::KaylesExceptionWon { pattern, mv, table },
        (None, Some(pattern)) => Explanation::KaylesToException { mv, pattern, table },
        (None, None) => Explanation::KaylesUnbalanced {
            ending,
            sum: all.nim_sum(),
            mv,
            row,
            value: nim_value(row),
            left,
            right,
            new_value: nim_value(left) ^ nim_value(right),
            table,
        },
    }
}
