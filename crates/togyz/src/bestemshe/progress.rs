//! Chooses among the moves that keep a win. The table has no distances, so any of them might go
//! round in a circle. The quickest way to the next capture cannot.

use kumalak_core::Timer;
use rustc_hash::FxHashMap;

use super::layers::{Layers, TARGET};
use super::rows::{self, Rows};
use crate::rules::board::{Board, OTHER, OWN};

/// A win that ends the game within so many plies goes before any capture.
const QUICK_WIN: u8 = 7;
/// Bounds the memory.
const MOST_BOARDS: usize = 400_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stage {
    rows: Rows,
    /// Whether the winner is to move.
    attacks: bool,
    /// The stones that the winner still needs.
    need: u8,
}

struct Pursuit<'a> {
    layers: &'a Layers<'a>,
    timer: &'a Timer,
    /// The boards that would stand for the third time, by whether the winner is to move.
    drawn: Vec<(Rows, bool)>,
    /// Whether any capture will do, or only the end of the game.
    takes_capture: bool,
    /// The most plies that have proved too few, and the fewest that have been enough.
    known: FxHashMap<Stage, (u8, u8)>,
}

impl Layers<'_> {
    /// The pits that best keep the result of a board in the table. None are given for a lost one.
    /// `twice` lists the boards that have stood twice, by whether the same side was to move.
    pub(crate) fn best_pits(
        &self,
        board: &Board,
        twice: impl Iterator<Item = (Board, bool)>,
        timer: &Timer,
    ) -> Option<Vec<usize>> {
        let (rows, need) = (rows::of(board), TARGET - board.kazan(OWN));
        if !self.wins(board, true)? {
            let holds = |after: &Rows| self.get(after)[0] + board.kazan(OTHER) < TARGET;
            return Some(rows::moves(rows).filter(|it| holds(&it.1)).map(|it| it.0).collect());
        }
        let drawn = twice.map(|(board, ours)| (rows::of(&board), ours)).collect();
        let known = FxHashMap::default();
        let mut pursuit = Pursuit { layers: self, timer, drawn, takes_capture: false, known };
        let stage = Stage { rows, attacks: true, need };
        let quickest = pursuit.quickest(stage, QUICK_WIN).or_else(|| {
            pursuit.takes_capture = true;
            pursuit.known.clear();
            pursuit.quickest(stage, u8::MAX - 2)
        });
        Some(quickest.unwrap_or_else(|| pursuit.keepers(stage).map(|(pit, ..)| pit).collect()))
    }
}

impl Pursuit<'_> {
    /// The moves after which the winner still wins: all of the loser's, and some of the winner's.
    fn keepers(&self, stage: Stage) -> impl Iterator<Item = (usize, Stage, u8)> + use<'_> {
        let Stage { attacks, need, .. } = stage;
        let all = rows::moves(stage.rows).map(move |(pit, rows, taken)| {
            let need = need.saturating_sub(if attacks { taken } else { 0 });
            (pit, Stage { rows, attacks: !attacks, need }, taken)
        });
        all.filter(move |(_, next, _)| !attacks || self.layers.get(&next.rows)[1] >= next.need)
    }

    /// `None` if there is no way within `longest` plies, or none was found in time.
    fn quickest(&mut self, stage: Stage, longest: u8) -> Option<Vec<usize>> {
        let moves = Vec::from_iter(self.keepers(stage));
        for plies in 0..longest {
            let mut pits = Vec::new();
            for &(pit, next, taken) in &moves {
                pits.extend(self.arrives(next, taken, plies)?.then_some(pit));
            }
            if !pits.is_empty() {
                return Some(pits);
            }
        }
        None
    }

    /// Whether the aim is reached within `plies` after a move that has captured `taken`.
    fn arrives(&mut self, stage: Stage, taken: u8, plies: u8) -> Option<bool> {
        let is_over = stage.need == 0 || stage.rows[0] == [0; rows::PITS];
        if is_over || (taken > 0 && self.takes_capture) {
            return Some(true);
        } else if plies == 0 || self.drawn.contains(&(stage.rows, stage.attacks)) {
            return Some(false);
        }
        let (too_few, enough) = self.known.get(&stage).copied().unwrap_or((0, u8::MAX));
        if plies <= too_few || plies >= enough {
            return Some(plies >= enough);
        }
        let mut moves = [None; rows::PITS];
        moves.iter_mut().zip(self.keepers(stage)).for_each(|(place, mv)| *place = Some(mv));
        let mut arrives = !stage.attacks;
        for (_, next, taken) in moves.into_iter().flatten() {
            if self.arrives(next, taken, plies - 1)? == stage.attacks {
                arrives = stage.attacks;
                break;
            }
        }
        self.known.insert(stage, if arrives { (too_few, plies) } else { (plies, enough) });
        // A glance is always allowed, so that a short clock does not stop all progress.
        let is_late = plies > QUICK_WIN && self.timer.obstacle().is_some();
        (self.known.len() < MOST_BOARDS && !is_late).then_some(arrives)
    }
}
