//! A win that the mover can play out alone, whatever the opponent does meanwhile.
//!
//! The mover lifts only pits that the opponent cannot have touched yet, and sows into their tuzdyk
//! or keeps stones out of reach until the opponent has none. An opponent who runs out early leaves
//! them those stones anyway. So a search of one row stands for all the orders of the other's moves.

use super::leeway::{Lanes, Leeway};
use super::row::Row;
use super::tempo::spare_moves;
use crate::rules::board::{Board, MAX_PITS, OTHER, OWN};

/// A search is given up after this many dead ends. What it found out helps the next.
const DEAD_ENDS: u32 = 40;
/// A pit is lifted out of turn if it is safe for no more moves than this.
const URGENT: u8 = 2;
const MEMO_SIZES: [u64; 2] = [64, 8192];

/// The latest leeways with which a row did and did not win.
#[derive(Clone, Copy)]
struct Memo {
    key: u128,
    won: Leeway,
    lost: Leeway,
}

impl Memo {
    const fn new(key: u128) -> Self {
        Self { key, won: Leeway::ENDLESS, lost: Leeway::NONE }
    }
}

/// One thread's search for races.
#[derive(Default)]
pub(super) struct Runner {
    memos: Vec<Memo>,
    dead_ends: u32,
    /// The runner's tuzdyk as a pit opposite, or else [`MAX_PITS`]; and the same for the opponent's.
    tuzdyk: usize,
    hole: usize,
}

impl Runner {
    /// Makes room for a proof of `nodes`.
    pub(super) fn prepare(&mut self, nodes: u64) {
        let size = nodes.clamp(MEMO_SIZES[0], MEMO_SIZES[1]).next_power_of_two() as usize;
        if size > self.memos.len() {
            self.memos = vec![Memo::new(0); size];
        }
    }

    /// Whether a way is found for the mover to win `need` more stones, in rows of nine pits.
    pub(super) fn wins(&mut self, board: &Board, need: u8) -> bool {
        if board.row_total(OWN) < need {
            return false;
        }
        [self.tuzdyk, self.hole] = [OTHER, OWN].map(|half| board.hole(half).unwrap_or(MAX_PITS));
        self.dead_ends = 0;
        let mut pits = [0; 16];
        pits[..MAX_PITS].copy_from_slice(&Row::of(board, OWN).pits);
        let leeway = Leeway::against(Row::of(board, OTHER), board.row_total(OTHER));
        self.run(u128::from_le_bytes(pits), need, leeway) == Some(true)
    }

    /// `None` means given up.
    fn run(&mut self, pits: u128, need: u8, mut leeway: Leeway) -> Option<bool> {
        let pits = pits & u128::MAX << (8 * leeway.touched());
        let stones = total(pits);
        if stones < need {
            return Some(false);
        }
        // On its way to the tuzdyk a sowing drops a stone in each pit, and leaves one behind.
        let to_race = usize::from(need) * (self.tuzdyk + 1) + usize::from(self.tuzdyk > 0);
        let races = self.tuzdyk < MAX_PITS && usize::from(stones) >= to_race;
        if !self.may_outlast(pits, stones - need, &leeway) {
            leeway.to_outlast = Leeway::FED;
        }
        if !races && leeway.to_outlast == Leeway::FED {
            return Some(false);
        }

        let key = pits | ((usize::from(need) << 8 | self.tuzdyk << 4 | self.hole) as u128) << 72;
        let hash = (key as u64 ^ ((key >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93))
            .wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let at = (hash >> 48) as usize & (self.memos.len() - 1);
        let memo = &self.memos[at];
        if memo.key == key && leeway.is_at_least(&memo.won) {
            return Some(true);
        } else if memo.key == key && memo.lost.is_at_least(&leeway) {
            return Some(false);
        }
        let won = self.try_lifts(pits, need, &leeway, races.then_some(to_race))?;
        let memo = &mut self.memos[at];
        if memo.key != key {
            *memo = Memo::new(key);
        }
        *(if won { &mut memo.won } else { &mut memo.lost }) = leeway;
        Some(won)
    }

    /// Whether it is worth trying, with `to_spare` stones that are not needed.
    #[inline(always)]
    fn may_outlast(&self, pits: u128, to_spare: u8, leeway: &Leeway) -> bool {
        // Only into a tuzdyk in the first pit can a stone leave the row without feeding the other.
        let may_leave = self.tuzdyk == 0;
        let row =
            || Row { pits: std::array::from_fn(|pit| pits.to_le_bytes()[pit]), hole: self.hole };
        leeway.may_be_outlasted(total(pits), MAX_PITS - 1 - usize::from(!may_leave))
            && (may_leave
                || spare_moves(&row(), leeway.touched(), to_spare) >= leeway.to_outlast.into())
    }

    /// `to_race` is the number of stones that a race takes, if there are as many.
    #[inline(always)]
    fn try_lifts(
        &mut self,
        pits: u128,
        need: u8,
        leeway: &Leeway,
        to_race: Option<usize>,
    ) -> Option<bool> {
        let (lanes, later) = (pits.to_le_bytes(), leeway.a_move_later());
        let mut ranks = self.rank(&lanes, leeway, to_race);
        while let Some(rank) = ranks.into_iter().min().filter(|&rank| rank != i16::MAX) {
            let pit = rank as usize % 16;
            ranks[pit] = i16::MAX;
            let landing = landing(&lanes, pit);
            let sown = ONES
                & u128::MAX << (8 * (pit + usize::from(lanes[pit] == 1)))
                & !(u128::MAX << (8 * (landing + 1).min(MAX_PITS)));
            let after = ((pits & !(0xFF << (8 * pit))) + sown) & !(0xFF << (8 * self.hole));
            let need = need - u8::from(landing >= MAX_PITS);
            let won = match landing.saturating_sub(MAX_PITS) {
                _ if need == 0 => true,
                0 if leeway.to_outlast == 1 => total(after) >= need,
                0 => self.run(after, need, later)?,
                fed => {
                    self.run(after, need, leeway.fed(fed, later.touched() + 1).a_move_later())?
                }
            };
            if won {
                return Some(true);
            }
            self.dead_ends += 1;
            if self.dead_ends >= DEAD_ENDS {
                return None;
            }
        }
        Some(false)
    }

    /// For each pit that is worth lifting, its turn times 16 plus the pit. A race brings up the
    /// hindmost stone that it takes; to outlast, the foremost pit gives most moves.
    #[inline(always)]
    fn rank(&self, lanes: &Lanes, leeway: &Leeway, to_race: Option<usize>) -> [i16; 16] {
        let (mut hindmost, mut stones) = (MAX_PITS, 0);
        while stones < to_race.unwrap_or(0) {
            hindmost -= 1;
            stones += usize::from(lanes[hindmost]);
        }
        let (scoring, mut ranks) = (MAX_PITS + self.tuzdyk, [i16::MAX; 16]);
        for pit in (leeway.touched()..MAX_PITS).filter(|&pit| lanes[pit] > 0) {
            let landing = landing(lanes, pit);
            if landing >= 2 * MAX_PITS || (MAX_PITS..scoring).contains(&landing) {
                continue;
            }
            let waste = 2 * landing.saturating_sub(scoring)
                + usize::from((pit..=landing.min(MAX_PITS - 1)).contains(&self.hole));
            let turn = match to_race {
                Some(_) if landing == scoring && leeway.safe[hindmost] > URGENT => 0,
                Some(_) if pit >= hindmost => 1 + pit - hindmost + 4 * waste,
                Some(_) => 11 + hindmost - pit,
                None if leeway.safe[pit] <= URGENT => pit + 20 * waste,
                None => 20 - pit + 20 * waste,
            };
            ranks[pit] = (16 * turn + pit) as i16;
        }
        ranks
    }
}

/// 1 in each lane.
const ONES: u128 = u128::MAX / 0xFF;

#[inline(always)]
fn total(pits: u128) -> u8 {
    ((pits as u64 + (pits >> 64) as u64).wrapping_mul(ONES as u64) >> 56) as u8
}

#[inline(always)]
fn landing(lanes: &Lanes, pit: usize) -> usize {
    pit + usize::from((lanes[pit] - 1).max(1))
}
