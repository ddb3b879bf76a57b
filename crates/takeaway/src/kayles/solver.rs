use std::ops::Range;

use kumalak_core::{Ending, History, Limits};

use super::chain::{Chain, Cut};
use super::theory::{self, PERIOD, PERIODIC_FROM, Tally};
use super::{Explanation, Kayles, Move, Position, simplest_reason};
use crate::nim_sum::least_missing;
use crate::play::{self, Oracle};

/// Solves Kayles at once: by nim-values, and under misère by Sibert and Conway's exceptions.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Solver {}

play::exact_engine!(Solver, Kayles);

impl Solver {
    /// A solver.
    pub fn new() -> Self {
        Self {}
    }

    /// Says why the position reached is won or lost. It needs none of the limits.
    pub fn explain(&mut self, history: &History<Kayles>, _: &Limits) -> Explanation {
        simplest_reason::explain(history.game(), history.position())
    }

    fn nim_value(game: &Kayles, position: &Position) -> Option<u64> {
        let value = || match position.chains()[..] {
            [ring] if ring.is_closed() => {
                least_missing([1, 2].map(|amount| theory::nim_value(ring.length - amount)))
            }
            ref chains => tally(chains).nim_sum(),
        };
        (game.ending() == Ending::Normal).then(|| value().into())
    }
}

impl Oracle<Kayles> for Solver {
    fn wins(&mut self, game: &Kayles, position: &Position) -> bool {
        match position.chains()[..] {
            [ring] if ring.is_closed() => ring_cuts(game.ending(), ring).next().is_some(),
            ref chains => tally(chains).wins(game.ending()),
        }
    }

    fn winning_moves(&mut self, game: &Kayles, position: &Position, most: usize) -> Vec<Move> {
        let ending = game.ending();
        match position.chains()[..] {
            [ring] if ring.is_closed() => {
                ring_cuts(ending, ring).take(most).map(Cut::to_move).collect()
            }
            ref chains => row_cuts(ending, chains).take(most).map(Cut::to_move).collect(),
        }
    }
}

pub(super) fn tally(chains: &[Chain]) -> Tally {
    Tally::of(chains.iter().map(|chain| chain.length))
}

/// The winning moves in a whole ring, where only the amount matters.
pub(super) fn ring_cuts(ending: Ending, ring: Chain) -> impl Iterator<Item = Cut> {
    [1, 2]
        .into_iter()
        .filter(move |amount| !Tally::of([ring.length - amount]).wins(ending))
        .flat_map(move |amount| (0..ring.length).map(move |left| ring.cut(left, amount)))
}

/// The winning moves among chains that have ends.
pub(super) fn row_cuts(ending: Ending, chains: &[Chain]) -> impl Iterator<Item = Cut> {
    let all = tally(chains);
    let searched = if all.wins(ending) { chains } else { &[] };
    searched.iter().flat_map(move |&chain| {
        let others = all.without(chain.length);
        (1..=chain.length.min(2)).flat_map(move |amount| {
            let rest = chain.length - amount;
            let wins = move |&left: &u64| !others.with(left).with(rest - left).wins(ending);
            let lefts = worth_trying(rest, wins).into_iter().flatten();
            lefts.filter(wins).map(move |left| chain.cut(left, amount))
        })
    })
}

/// The ways to part `rest` counters, by the left part's length, less a middle where none wins.
///
/// While both parts are long no exception applies and the nim-values repeat, so one period speaks
/// for the whole middle.
fn worth_trying(rest: u64, wins: impl Fn(&u64) -> bool) -> [Range<u64>; 2] {
    let middle = PERIODIC_FROM..(rest + 1).saturating_sub(PERIODIC_FROM);
    if middle.is_empty() || middle.clone().take(PERIOD as usize).any(|left| wins(&left)) {
        [0..rest + 1, 0..0]
    } else {
        [0..middle.start, middle.end..rest + 1]
    }
}
