//! Gives each result to a game: the one that has just ended, or else the one whose heading it is under.

use std::collections::BTreeMap;

use kumalak_core::GameResult;

use super::beam::{self, Chosen};
use super::parts::{Part, Parts};
use super::placing::{REACH, Slot};
use super::runs::Row;

/// How many pairs of the other column may stand between a game's end and its result.
const MOST_BETWEEN: usize = 3;
/// How many games that have ended are remembered as having their results.
const MOST_REMEMBERED: usize = 8;

mod cost {
    /// The game has just ended, but under another's heading.
    pub const AWAY: i32 = 4;
    /// The result is under the game's heading, but not after its last move.
    pub const NOT_AT_END: i32 = 6;
    /// The game ended under the same heading, in a column that is much shorter.
    pub const AWAY_AND_LATE: i32 = 8;
    /// The game has no moves, and stands beside the next.
    pub const BESIDE: i32 = 12;
    /// The game fills the left column, and its result alone tops the right.
    pub const AHEAD: i32 = 16;
    /// Of two games that have ended, the later takes the first result.
    pub const OUT_OF_ORDER: i32 = 1;
    pub const UNPLACED: i32 = 30;
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    pub(super) result: GameResult,
    pub(super) line: u64,
    /// Its index among the parts.
    pub(super) part: usize,
    /// How many pairs and how many headings come before it.
    order: usize,
    pub(super) home: usize,
}

/// Each result with its game. `ends` has every game, with the pair of its highest number.
pub(super) fn place(
    parts: &Parts,
    ends: &BTreeMap<Slot, Option<Row>>,
) -> Vec<(Written, Chosen<Option<Slot>>)> {
    let results = written(parts);
    let mut by_end: Vec<(usize, Slot)> =
        ends.iter().filter_map(|(slot, end)| Some((end.as_ref()?.part, *slot))).collect();
    by_end.sort_unstable();
    let chosen = beam::cheapest(results.len(), |at, taken: &Vec<Slot>| {
        let result = &results[at];
        let ended = &by_end[..by_end.partition_point(|(part, _)| *part < result.part)];
        let ended = ended.iter().rev().take(REACH + 1).map(|(_, slot)| *slot);
        let under = result.home.saturating_sub(1)..=result.home + REACH;
        let mut slots: Vec<Slot> =
            ended.chain(under.map(|home| Slot { home, nameless: None })).collect();
        slots.sort_unstable();
        slots.dedup();
        let end_of = |slot: &Slot| ends.get(slot).copied().flatten().map(|row| row.part);
        let option = |slot: Slot| {
            let cost =
                cost(result, slot, ends.get(&slot).filter(|_| !taken.contains(&slot))?.as_ref())?;
            let overtaken = |other: &Slot| {
                end_of(&slot)
                    .zip(end_of(other))
                    .is_some_and(|(own, other)| own < other.min(result.part))
            };
            let disorder = cost::OUT_OF_ORDER * i32::from(taken.iter().any(overtaken));
            let mut taken = [&taken[..], &[slot]].concat();
            taken.sort_unstable();
            taken.retain(|slot| slot.home + REACH >= result.home);
            taken.drain(..taken.len().saturating_sub(MOST_REMEMBERED));
            Some((Some(slot), cost + disorder, taken))
        };
        let unplaced = (None, cost::UNPLACED, taken.clone());
        slots.into_iter().filter_map(option).chain([unplaced]).collect()
    });
    results.into_iter().zip(chosen).collect()
}

fn cost(result: &Written, slot: Slot, end: Option<&Row>) -> Option<i32> {
    let is_home = slot.home == result.home;
    let since_end = (end.filter(|end| end.part < result.part && end.home == result.home))
        .map(|end| result.order - end.order - 1);
    match (since_end, is_home) {
        (Some(..=MOST_BETWEEN), true) => Some(0),
        (Some(..=MOST_BETWEEN), false) => Some(cost::AWAY),
        (_, true) => Some(cost::NOT_AT_END),
        (Some(_), false) => Some(cost::AWAY_AND_LATE),
        (None, false) if slot.home > result.home => Some(cost::AHEAD),
        (None, false) => (slot.home + 1 == result.home).then_some(cost::BESIDE),
    }
}

fn written(parts: &Parts) -> Vec<Written> {
    let (mut results, mut order, mut home) = (Vec::new(), 0, 0);
    for (part, (line, found)) in parts.iter().enumerate() {
        match *found {
            Part::Pair(_) => order += 1,
            Part::Heading(_) => home += 1,
            Part::Result(result) => {
                results.push(Written { result, line: *line, part, order, home })
            }
            _ => {}
        }
    }
    results
}
