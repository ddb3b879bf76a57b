//! Iterative-deepening alpha-beta search. Everything that it finds is an estimate.

mod node;
pub(crate) mod policy;
mod root;
pub(crate) mod score;
pub(crate) mod table;
pub(crate) mod tuning;

use std::ops::Neg;

pub(crate) use self::node::look_up;
use self::node::{Footprint, MAX_PLY};
pub(crate) use self::root::{MAX_DEPTH, Root, RootMove};
use self::table::Table;
use self::tuning::Tuning;
use crate::Network;
use crate::budget::{Allowance, Budget};
use crate::network::Judge;
use crate::rules::board::Board;
use crate::rules::vector::Sower;

/// Scores strictly between the two are wanted exactly.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Neg for Window {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// One thread's search.
pub(crate) struct Searcher<'a> {
    sower: Sower,
    judge: Judge<'a>,
    table: &'a Table,
    tuning: Tuning,
    pub(crate) budget: Budget<'a>,
    /// The game's boards up to the root at `root_step`, then those of the line being searched.
    trail: Vec<Footprint>,
    root_step: usize,
    /// The best line found from each ply, as pits.
    lines: Vec<Vec<u8>>,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(
        network: &'a Network,
        table: &'a Table,
        tuning: Tuning,
        allowance: &'a Allowance<'a>,
    ) -> Self {
        Self {
            sower: Sower::new(network.rules()),
            judge: Judge::new(network),
            table,
            tuning,
            budget: Budget::new(allowance),
            trail: Vec::new(),
            root_step: 0,
            lines: vec![Vec::new(); MAX_PLY],
        }
    }

    /// Makes the last of a game's `boards` the root.
    fn follow(&mut self, boards: &[Board]) {
        self.trail.clear();
        self.trail.extend(boards.iter().map(|board| Footprint::new(board, board.hash())));
        self.root_step = boards.len() - 1;
        self.trail.resize(boards.len() + MAX_PLY, Footprint::default());
    }
}
