//! The order in which a proof tries moves. It decides a proof's size, and never its result.
//!
//! The winner needs one move against every reply, so a proof is small when that move wins soon,
//! and when the winner's row is handled the same way whatever the loser does with theirs: the
//! orders in which spare moves can be played then all meet in the table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::Simd;

use super::{Goal, Prover};
use crate::network::features::Features;
use crate::rules::board::{Board, MAX_PITS, OTHER, OWN};
use crate::rules::vector::PitSet;
use crate::search::score::ONE_LOGIT;
use crate::slots::Slots;

/// Below this value a mover is expected to fail, and the network is not asked about the moves.
const HOPELESS: i32 = -6 * ONE_LOGIT;
/// A row's history counts in full from this value on. In a closer fight the network's choice
/// matters more.
const AT_EASE: i32 = 10 * ONE_LOGIT;
/// For the move that last worked from the same row.
const SAME_MOVE_BONUS: i32 = 2 * ONE_LOGIT;
/// For each doubling of the proofs that already lead to the same row.
const SAME_ROW_BONUS: i32 = ONE_LOGIT / 2;
/// For a move to which every reply is already refuted; in proportion if only some are.
const ALL_REFUTED_BONUS: i32 = 6 * ONE_LOGIT;
/// The replies are looked up only for the moves that rank within this of the first.
const CLOSE: i32 = 4 * ONE_LOGIT;

/// The weights of the three advisers on a winner's move.
#[derive(Clone, Copy)]
pub(super) struct Style {
    strength: i32,
    quick_win: i32,
    history: i32,
}

impl Style {
    const ONE: i32 = 16;

    /// One unlucky choice can make a proof a hundred times larger, so attempts take turns at two
    /// styles. What one has proven stays in the table for the other.
    pub(super) fn of_attempt(attempt: usize) -> Self {
        [
            Self { strength: 16, quick_win: 24, history: 22 },
            Self { strength: 8, quick_win: 26, history: 30 },
        ][attempt % 2]
    }
}

/// What earlier parts of a proof did with each row, whatever stood opposite.
pub(crate) struct RowHistory(Slots);

impl RowHistory {
    /// In a row's word, the bits of the last pit that worked, plus one; above them, the count.
    const PIT_BITS: u32 = 4;

    pub(crate) fn new(bytes: u64) -> Self {
        Self(Slots::new(bytes))
    }

    /// What suited one proof misleads the next.
    pub(crate) fn forget(&mut self) {
        self.0.clear();
    }

    #[inline(always)]
    fn of(&self, board: &Board, half: usize) -> &AtomicU64 {
        let words = board.words();
        // The ninth pit and the tuzdyk, without the kazan between them.
        let row = words[half / 8] ^ (words[half / 8 + 1] & 0xFF_00FF) << 5;
        let hash = row.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        &self.0.bucket(hash)[(hash >> 32) as usize % 8]
    }

    /// Notes that lifting `pit` on `board`, which gives `child`, reached the goal.
    #[inline(always)]
    pub(super) fn learn(&self, board: &Board, pit: usize, child: &Board) {
        let (from, to) = (self.of(board, OWN), self.of(child, OTHER));
        from.store(
            from.load(Relaxed) >> Self::PIT_BITS << Self::PIT_BITS | (pit as u64 + 1),
            Relaxed,
        );
        to.store(to.load(Relaxed) + (1 << Self::PIT_BITS), Relaxed);
    }

    #[inline(always)]
    fn bonus(&self, board: &Board, pit: usize, child: &Board) -> i32 {
        let last_pit = self.of(board, OWN).load(Relaxed) % (1 << Self::PIT_BITS);
        let proofs = self.of(child, OTHER).load(Relaxed) >> Self::PIT_BITS;
        SAME_MOVE_BONUS * i32::from(last_pit == pit as u64 + 1)
            + SAME_ROW_BONUS * (proofs + 1).ilog2() as i32
    }
}

/// The moves still to try, and the network's value of the board for its mover.
pub(super) struct Plan {
    /// For each pit, its priority times 16 plus the pit.
    keys: [i32; MAX_PITS],
    pub(super) value: i32,
}

impl Plan {
    #[inline(always)]
    pub(super) fn emptied(&self) -> Self {
        Self { keys: [i32::MIN; MAX_PITS], value: self.value }
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.keys == [i32::MIN; MAX_PITS]
    }

    #[inline(always)]
    pub(super) fn add(&mut self, pit: usize, priority: i32) {
        self.keys[pit] = priority * 16 + pit as i32;
    }
}

impl Iterator for Plan {
    /// A pit and its priority.
    type Item = (usize, i32);

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, i32)> {
        let key = self.keys.into_iter().max().filter(|&key| key != i32::MIN)?;
        let pit = key as usize % 16;
        self.keys[pit] = i32::MIN;
        Some((pit, key >> 4))
    }
}

impl Prover<'_> {
    /// Orders the `open` moves of a board whose value is expected to be `expected`.
    #[inline(always)]
    pub(super) fn plan<S: Simd>(
        &mut self,
        simd: S,
        (goal, children): (&Goal, &[Board; MAX_PITS]),
        open: PitSet,
        expected: i32,
    ) -> Plan {
        let board = &goal.board;
        let mut plan = Plan { keys: [i32::MIN; MAX_PITS], value: expected };
        if expected < HOPELESS || open.0.count_ones() <= 1 {
            // Every move must be refuted. The strongest go first, since their bounds then serve
            // for the rest; other threads begin elsewhere.
            for pit in open {
                let gain = -children[pit].lead() - board.lead();
                let stays_home = children[pit].row_total(OWN) == board.row_total(OTHER);
                let strength = 2 * gain + i32::from(stays_home);
                plan.add(pit, if self.thread == 0 { strength } else { self.shuffled(board, pit) });
            }
            return plan;
        }

        let features = Features::of(simd, &self.sower, board);
        let judgement = self.judge.judge(simd, &features);
        let quick_win = match &mut self.guide {
            Some(guide) if judgement.value > 0 => guide.judge(simd, &features).logits,
            _ => [0; 16],
        };
        let (ease, style) = (judgement.value.clamp(0, AT_EASE), self.style);
        let strength = Style::ONE + (style.strength - Style::ONE) * ease / AT_EASE;
        for pit in open {
            let history = self.row_history.bonus(board, pit, &children[pit]) * ease / AT_EASE;
            let advice = strength * judgement.logits[pit] + style.quick_win * quick_win[pit];
            plan.add(pit, (advice + style.history * history) / Style::ONE);
        }
        let least = plan.keys.into_iter().max().unwrap_or(0) - 16 * CLOSE;
        let close = PitSet(
            open.into_iter().filter(|&pit| plan.keys[pit] > least).map(|pit| 1 << pit).sum(),
        );
        if judgement.value > 0 && close.0.count_ones() > 1 {
            for pit in close {
                plan.keys[pit] += 16 * self.bonus_for_replies(simd, &children[pit], goal.win, ease);
            }
        }
        Plan { value: judgement.value, ..plan }
    }

    /// Favours a move that leads back into the proof so far, and shuns one that is refuted.
    #[inline(always)]
    fn bonus_for_replies<S: Simd>(&self, simd: S, child: &Board, win: bool, ease: i32) -> i32 {
        let (mut replies, mut refuted) = (0, 0);
        for pit in PitSet::playable(simd, child) {
            replies += 1;
            match self.known(&Goal { board: self.sower.play(simd, child, pit), win }) {
                Some(true) => refuted += 1,
                Some(false) => return -4 * ALL_REFUTED_BONUS,
                None => {}
            }
        }
        match refuted == replies {
            true => ALL_REFUTED_BONUS,
            false => ALL_REFUTED_BONUS * refuted / replies * ease / AT_EASE,
        }
    }

    #[inline(always)]
    fn shuffled(&self, board: &Board, pit: usize) -> i32 {
        (board.hash().rotate_left((5 * pit + 11 * self.thread) as u32) % 32) as i32
    }
}
