use kumalak_core::{Analysis, Engine, Game, History, Limits, Obstacle, Solution};
use serde::Serialize;

use super::storage::Storage;
use super::{Board, EditedBoard, Explanation, MoveView};

/// What the application needs of a rule set beyond its rules.
pub(super) trait Playable: Game {
    type Engine: Engine<Self> + 'static;

    /// A new engine, which may read and keep tables in `storage`.
    fn engine(storage: &Storage) -> Self::Engine;

    /// Solves for a user who will wait for a large table to be built.
    fn solve_building(
        engine: &mut Self::Engine,
        history: &History<Self>,
        limits: &Limits,
    ) -> Solution<Self::Move> {
        engine.solve(history, limits)
    }

    /// Searches for a nim-value that a solution of normal play has left out.
    fn nim_value(_: &mut Self::Engine, _: &History<Self>, _: &Limits) -> Result<u64, Obstacle> {
        Err(Obstacle::Time)
    }

    /// The move rule in its one spelling, which records and the library's fingerprints keep.
    fn rule_name(&self) -> Option<String> {
        None
    }

    /// Where these rules, or this start, rest on our reading of a source.
    fn readings(&self, _start: &Self::Position) -> Vec<Reading> {
        Vec::new()
    }

    fn board(&self, position: &Self::Position) -> Board;

    /// An edited board in the game's notation, for the rules to judge. `None` if it cannot be written.
    fn write_board(board: &EditedBoard) -> Option<String>;

    /// What a legal move does. Its text is filled in by the caller.
    fn effects(&self, position: &Self::Position, mv: Self::Move) -> MoveView;

    /// In a game of captures, the mover's stones still to come less the opponent's, if proven.
    fn net_stones(_: &mut Self::Engine, _: &History<Self>, _: &Limits) -> Option<i32> {
        None
    }

    /// Both kazans at the end, given the mover's net stones.
    fn final_count(&self, _: &Self::Position, _net_stones: i32) -> Option<[u32; 2]> {
        None
    }

    /// An analysis in which proven lines also have their net stones, where the game has such a thing.
    fn analyse_with_counts(
        engine: &mut Self::Engine,
        history: &History<Self>,
        limits: &Limits,
        lines: usize,
        on_update: &mut dyn FnMut(&Analysis<Self::Move>),
    ) -> Analysis<Self::Move> {
        engine.analyse(history, limits, lines, on_update)
    }

    /// Says why `solution`, which the engine has just found, is the answer.
    fn explain(
        engine: &mut Self::Engine,
        history: &History<Self>,
        limits: &Limits,
        solution: &Solution<Self::Move>,
    ) -> Explanation;
}

/// A note on a rule that the sources leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RuleReading"))]
pub struct Reading {
    /// Its text is `page-reading-NAME`.
    pub name: &'static str,
    /// When a game in progress should mention it.
    pub when: Occasion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    Opening,
    Repetition,
}

impl Reading {
    pub(super) fn at_opening(name: &'static str) -> Self {
        Self { name, when: Occasion::Opening }
    }

    pub(super) fn at_repetition(name: &'static str) -> Self {
        Self { name, when: Occasion::Repetition }
    }
}
