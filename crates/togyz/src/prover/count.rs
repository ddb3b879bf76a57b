//! The exact number of stones that a mover still wins, if play goes on to the last one.
//!
//! Whether the mover can win so many is whether the game is won with the kazans shared out to
//! suit. So the prover answers it as it stands, and the count is found by halving.

use fearless_simd::{Level, dispatch};
use kumalak_core::Outcome;

use super::cycles::Cycles;
use super::{Goal, Prover};
use crate::rules::board::{Board, KAZAN, OTHER, OWN};

/// What is proven so far about one board's count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Count {
    board: Board,
    half: u8,
    /// The mover can force `least` stones, and the opponent can force all but `most`.
    least: u8,
    most: u8,
    /// A number that the mover cannot force, although the opponent may only be able to stall.
    unforced: Option<u8>,
    /// Whether best play never ends, so that there is no count.
    is_endless: bool,
}

impl Count {
    /// `half` is half of all the stones.
    pub(crate) fn new(board: Board, half: u8) -> Self {
        let most = if board.row_total(OWN) == 0 { 0 } else { board.stones_in_play() };
        Self { board, half, least: 0, most, unforced: None, is_endless: false }
    }

    /// Narrows it by the mover's proven outcome.
    pub(crate) fn given(mut self, outcome: Outcome) -> Self {
        let to_draw = self.half.checked_sub(self.board.kazan(OWN));
        match (outcome, to_draw) {
            (Outcome::Win, Some(stones)) => self.least = stones + 1,
            (Outcome::Loss, Some(stones @ 1..)) => self.most = self.most.min(stones - 1),
            (Outcome::Draw, Some(stones)) if self.board.has_tuzdyk() => {
                (self.least, self.most) = (stones, stones)
            }
            _ => {}
        }
        self
    }

    /// Settles it, if a table knows what the mover and the other can force.
    pub(crate) fn looked_up(self, collects: Option<[u8; 2]>) -> Self {
        let Some([least, others]) = collects else { return self };
        Self { least, most: self.board.stones_in_play() - others, is_endless: true, ..self }
    }

    /// The mover's stones less the opponent's, once that is proven.
    pub(crate) fn net_stones(&self) -> Option<i32> {
        (self.least == self.most)
            .then(|| 2 * i32::from(self.least) - i32::from(self.board.stones_in_play()))
    }

    /// Whether more work can tell more.
    pub(crate) fn is_open(&self) -> bool {
        self.goal().is_some()
    }

    fn wanted(&self) -> u8 {
        self.unforced.unwrap_or(self.least + (self.most - self.least).div_ceil(2))
    }

    /// The next thing to prove. With more than half the stones in play, the kazans may be too
    /// small to put it.
    fn goal(&self) -> Option<Goal> {
        if self.least == self.most || self.is_endless {
            return None;
        }
        let (mut board, win) = (self.board, self.unforced.is_none());
        let own = (self.half + u8::from(win)).checked_sub(self.wanted())?;
        board.0[OTHER + KAZAN] = (board.kazan(OWN) + board.kazan(OTHER)).checked_sub(own)?;
        board.0[OWN + KAZAN] = own;
        Some(Goal { board, win })
    }

    /// Takes the answer of [`Prover::ask_about`].
    pub(crate) fn record(&mut self, reached: bool) {
        let wanted = self.wanted();
        match (self.unforced.take(), reached) {
            (None, true) => self.least = wanted,
            (None, false) if !self.board.has_tuzdyk() => self.unforced = Some(wanted),
            (Some(_), true) => self.is_endless = true,
            (_, false) => self.most = wanted - 1,
        }
    }
}

impl Prover<'_> {
    /// The answer to the count's next question, or `None` if it takes more than `nodes`. The
    /// game's past is left out of account.
    pub(crate) fn ask_about(&mut self, count: &Count, nodes: u64) -> Option<bool> {
        let goal = count.goal()?;
        self.prepare(nodes, Cycles::default());
        dispatch!(Level::new(), simd => self.settle(simd, &goal))
    }
}
