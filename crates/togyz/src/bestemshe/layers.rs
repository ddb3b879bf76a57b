//! What a search can look up: the layers that were there when it began.

use super::layer::Layer;
use super::rows::{self, MOST_STONES, Rows};
use crate::rules::board::{Board, OTHER, OWN};

/// The stones that win.
pub(super) const TARGET: u8 = 26;
const LINE_PLIES: usize = 15;

pub(crate) struct Layers<'a> {
    /// From no stones up, by twos.
    pub(super) layers: Vec<&'a Layer>,
    /// The [`key`](Self::key)s of the proof that the start is lost, in order, if it has been made.
    pub(super) opening: &'a [u64],
}

impl Layers<'_> {
    /// Whether a search from `board` can hope to get down to these layers. In a game from the start
    /// the stones on the board are always even.
    pub(crate) fn serve(&self, board: &Board) -> bool {
        const REACH: usize = 8;
        let (stones, beyond) = (usize::from(board.stones_in_play()), 2 * self.layers.len());
        stones % 2 == 0 && beyond > 0 && (beyond > MOST_STONES || stones < beyond + REACH)
    }

    /// What the mover and the other can force themselves to collect, if the table has the board.
    #[inline(always)]
    pub(crate) fn collects(&self, board: &Board) -> Option<[u8; 2]> {
        Some(self.layers.get(usize::from(board.stones_in_play()) / 2)?.get(&rows::of(board)))
    }

    /// Whether the table says that the mover can force a win, or else that the other can.
    #[inline(always)]
    pub(crate) fn wins(&self, board: &Board, mover: bool) -> Option<bool> {
        let collects = self.collects(board)?[usize::from(!mover)];
        Some(collects + board.kazan(if mover { OWN } else { OTHER }) >= TARGET)
    }

    /// Names the claim that the mover wins, or else that the other does. No two claims share a key:
    /// it has a one for each pit, and a zero for each stone or for two in the claimant's kazan.
    #[inline(always)]
    pub(crate) fn key(board: &Board, mover: bool) -> u64 {
        let pits = rows::of(board).as_flattened().iter().fold(1, |key, &it| key << (it + 1) | 1);
        pits << (board.kazan(if mover { OWN } else { OTHER }) / 2 + 1) | u64::from(mover)
    }

    /// Whether the proof of the start has this claim.
    #[inline(always)]
    pub(crate) fn opening_has(&self, key: u64) -> bool {
        self.opening.binary_search(&key).is_ok()
    }

    /// For rows that the table has.
    pub(super) fn get(&self, rows: &Rows) -> [u8; 2] {
        self.layers[usize::from(rows.as_flattened().iter().sum::<u8>()) / 2].get(rows)
    }

    /// Some pits from a board on, by which each side collects all that it can.
    pub(crate) fn best_play(&self, board: &Board) -> Option<Vec<usize>> {
        self.collects(board)?;
        let (mut rows, mut kazans) = (rows::of(board), [OWN, OTHER].map(|half| board.kazan(half)));
        let mut pits = Vec::new();
        while pits.len() < LINE_PLIES && kazans.iter().all(|&kazan| kazan < TARGET) {
            let worth = |&(_, after, taken): &(usize, Rows, u8)| {
                let [other, own] = self.get(&after);
                let (wins, loses) =
                    (kazans[0] + own + taken >= TARGET, kazans[1] + other >= TARGET);
                (wins, !loses, i16::from(own + taken) - i16::from(other), taken)
            };
            let Some((pit, after, taken)) = rows::moves(rows).max_by_key(worth) else { break };
            (rows, kazans) = (after, [kazans[1], kazans[0] + taken]);
            pits.push(pit);
        }
        Some(pits)
    }
}
