use kumalak_core::{Ending, Game, Outcome};
use serde::Serialize;
use strum::VariantNames;

use super::judge::Judge;
use super::{Code, Octal, Period, Position};
use crate::NimSum;
use crate::play::{self, Oracle};
use crate::text::{self, as_text};

const LOST_SIZES_NAMED: usize = 10;

/// Why a position of an octal game is won or lost.
///
/// It serialises as an object with a stable `code`. Numbers that may pass 2⁵³ are strings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Explanation {
    /// No move is left.
    OctalOver,
    /// Lost: the one heap is a multiple of `step`, or in misère play one more, and any number below
    /// `step` may be taken.
    #[non_exhaustive]
    OctalMultiple {
        /// The ending.
        ending: Ending,
        /// What a move and its answer take together.
        step: u64,
    },
    /// Won by leaving such a heap.
    #[non_exhaustive]
    OctalToMultiple {
        /// The ending.
        ending: Ending,
        /// What a move and its answer take together.
        step: u64,
        /// The counters to leave.
        #[serde(serialize_with = "as_text")]
        leave: u64,
        /// The winning move.
        #[serde(rename = "move")]
        mv: String,
    },
    /// Lost in normal play: the nim-values of the heaps add up to 0.
    #[non_exhaustive]
    OctalBalanced {
        /// The period of the values, if it is proven.
        period: Option<Period>,
        /// The binary columns.
        table: NimSum,
    },
    /// Won in normal play, by making them add up to 0.
    #[non_exhaustive]
    OctalUnbalanced {
        /// The nim-sum.
        #[serde(serialize_with = "as_text")]
        sum: u64,
        /// A winning move.
        #[serde(rename = "move")]
        mv: String,
        /// The period of the values, if it is proven.
        period: Option<Period>,
        /// The binary columns.
        table: NimSum,
    },
    /// In misère play one heap is left, which cannot be split. Each size is settled by the smaller.
    #[non_exhaustive]
    OctalSingleHeap {
        /// The outcome for the mover.
        outcome: Outcome,
        /// The first sizes at which the mover loses, with commas between them.
        lost: String,
        /// The period of the outcomes, if it is proven.
        period: Option<Period>,
    },
    /// Misère play was searched.
    #[non_exhaustive]
    OctalSearch {
        /// The outcome for the mover.
        outcome: Outcome,
    },
    /// Nothing was proven within the limits.
    #[non_exhaustive]
    OctalUnknown {
        /// The ending.
        ending: Ending,
    },
}

impl Explanation {
    /// The binary columns, where the reason rests on them.
    pub fn table(&self) -> Option<&NimSum> {
        match self {
            Self::OctalBalanced { table, .. } | Self::OctalUnbalanced { table, .. } => Some(table),
            _ => None,
        }
    }

    /// The period on which the reason rests, if any.
    pub fn period(&self) -> Option<Period> {
        match *self {
            Self::OctalBalanced { period, .. }
            | Self::OctalUnbalanced { period, .. }
            | Self::OctalSingleHeap { period, .. } => period,
            _ => None,
        }
    }
}

pub(super) fn explain(judge: &mut Judge, game: &Octal, position: &Position) -> Explanation {
    let (code, ending) = (game.code(), game.ending());
    let live = (1usize..).zip(position.heaps()).filter(|&(_, &size)| code.is_live(size));
    let live = Vec::from_iter(live.map(|(number, &size)| (number.to_string(), size)));
    let outcome = match judge.verdict(game, position) {
        _ if live.is_empty() => return Explanation::OctalOver,
        Some(wins) => play::outcome(wins),
        None => return Explanation::OctalUnknown { ending },
    };
    if ending == Ending::Misere && (live.len() > 1 || code.splits()) {
        return Explanation::OctalSearch { outcome };
    }
    let win = judge.winning_moves(game, position, 1).pop();
    let (mv, most) = (win.map(|mv| game.format_move(position, mv)), code.digits().len());
    if live.len() == 1 && *code == Code::take_up_to(most) {
        let step = most as u64 + 1;
        return match win.zip(mv) {
            Some((win, mv)) => {
                Explanation::OctalToMultiple { ending, step, leave: live[0].1 - win.amount, mv }
            }
            None => Explanation::OctalMultiple { ending, step },
        };
    }
    if let Some(singles) = judge.search.singles.as_mut().filter(|_| ending == Ending::Misere) {
        // The heap alone may be too small to show the pattern.
        let shown = (2 * LOST_SIZES_NAMED * (most + 1)) as u64;
        singles.reach(shown, &Default::default()).ok();
        let lost = (0..shown).filter(|&size| singles.of(size) == 0).take(LOST_SIZES_NAMED);
        return Explanation::OctalSingleHeap {
            outcome,
            lost: text::join(lost, ", "),
            period: singles.period(),
        };
    }
    let (table, period) = (NimSum::new(live, |size| judge.values.of(size)), judge.values.period());
    match mv {
        Some(mv) => Explanation::OctalUnbalanced { sum: table.sum, mv, period, table },
        None => Explanation::OctalBalanced { period, table },
    }
}
