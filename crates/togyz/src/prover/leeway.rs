//! How long the opponent must leave each pit alone, whatever they do.

use super::row::{FEW_STONES, NEVER, Prospects, Row};
use crate::rules::board::MAX_PITS;

/// A byte for each pit, padded to a vector.
pub(super) type Lanes = [u8; 16];

/// What the opponent's row allows, in moves of the runner.
#[derive(Clone, Copy)]
pub(super) struct Leeway {
    /// For how many moves each pit stays untouched. It never falls from one pit to the next.
    pub(super) safe: Lanes,
    /// After so many the opponent has no stones, or [`Self::FED`].
    pub(super) to_outlast: u8,
}

impl Leeway {
    pub(super) const FED: u8 = u8::MAX;
    pub(super) const NONE: Self = Self { safe: [0; 16], to_outlast: Self::FED };
    pub(super) const ENDLESS: Self = Self { safe: [u8::MAX; 16], to_outlast: 0 };

    pub(super) fn against(mut row: Row, stones: u8) -> Self {
        let farthest = row.occupied(0).map(|pit| row.landing(pit)).max().unwrap_or(0);
        // The hindmost stones of a long row are reckoned as if they had been fed to it.
        let surplus = stones.saturating_sub(FEW_STONES);
        let mut left = surplus;
        for stones in &mut row.pits {
            let taken = left.min(*stones);
            (*stones, left) = (*stones - taken, left - taken);
        }
        let (prospects, mut safe) = (Prospects::of(&row), [NEVER; 16]);
        safe[..MAX_PITS].copy_from_slice(&prospects.soonest);
        let leeway = Self { safe, to_outlast: prospects.moves + 1 };
        if surplus == 0 {
            leeway
        } else {
            leeway.fed(surplus.into(), (farthest + 1).saturating_sub(MAX_PITS))
        }
    }

    /// With `stones` more in the opponent's row, whose next move touches at most `reach` pits. Two
    /// bounds hold: each stone more carries any sowing at most one pit further, and so does each move.
    #[inline(always)]
    pub(super) fn fed(&self, stones: usize, reach: usize) -> Self {
        let shifted = (u128::from_le_bytes(self.safe) << (8 * stones.min(MAX_PITS))).to_le_bytes();
        let by_moves = |pit: usize| (pit as u8 + 2).saturating_sub(reach as u8).max(1);
        let safe = std::array::from_fn(|pit| {
            if pit < MAX_PITS { shifted[pit].max(by_moves(pit)).min(self.safe[pit]) } else { NEVER }
        });
        Self { safe, to_outlast: Self::FED }
    }

    #[inline(always)]
    pub(super) fn a_move_later(&self) -> Self {
        let safe = self.safe.map(|moves| moves.saturating_sub(u8::from(moves != NEVER)));
        Self { safe, to_outlast: self.to_outlast - u8::from(self.to_outlast != Self::FED) }
    }

    /// The pits that may have been touched.
    #[inline(always)]
    pub(super) fn touched(&self) -> usize {
        u128::from_le_bytes(self.safe).trailing_zeros() as usize / 8
    }

    #[inline(always)]
    pub(super) fn is_at_least(&self, other: &Self) -> bool {
        let short_by: Lanes =
            std::array::from_fn(|pit| other.safe[pit].saturating_sub(self.safe[pit]));
        short_by == [0; 16] && self.to_outlast <= other.to_outlast
    }

    /// Whether `stones` could find moves enough, if each walked alone and none were lost.
    #[inline(always)]
    pub(super) fn may_be_outlasted(&self, stones: u8, last_pit: usize) -> bool {
        let lasts = |pit: usize| {
            self.safe[pit] == NEVER
                || usize::from(self.safe[pit]) + usize::from(stones) * (last_pit - pit)
                    >= self.to_outlast.into()
        };
        self.to_outlast != Self::FED && (0..=last_pit).rev().all(lasts)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// Rows too long for plain search are played at random, mostly so as to heap stones up, and fed.
    #[test]
    fn no_play_touches_a_pit_while_it_counts_as_safe() {
        let (mut rng, mut just_in_time) = (Rng::with_seed(2), 0);
        for _ in 0..20_000 {
            let (mut row, stones) =
                (Row { pits: [0; MAX_PITS], hole: rng.usize(..2) }, rng.u8(1..=16));
            (0..stones).for_each(|_| row.pits[rng.usize(2..MAX_PITS)] += 1);
            let mut leeway = Leeway::against(row, stones);
            while leeway.touched() < MAX_PITS {
                if rng.u8(..6) == 0 {
                    let landing = rng.usize(row.hole.max(1)..MAX_PITS);
                    (0..=landing).filter(|&pit| pit != row.hole).for_each(|pit| row.pits[pit] += 1);
                    leeway = leeway.fed(landing, leeway.a_move_later().touched() + 1);
                }
                let reach = |pit: usize| (row.landing(pit) + 1).saturating_sub(MAX_PITS);
                let Some(farthest) = row.occupied(0).map(reach).max() else { break };
                assert!(leeway.to_outlast > 1);
                leeway = leeway.a_move_later();
                assert!(farthest.min(MAX_PITS) <= leeway.touched(), "{:?}", row.pits);
                just_in_time += u32::from(farthest > 2 && farthest == leeway.touched());
                let heaping: Vec<_> =
                    row.occupied(0).filter(|&pit| reach(pit) == 0 || rng.u8(..8) == 0).collect();
                let pit = rng.choice(heaping).or(row.occupied(0).next()).unwrap();
                row.sow(pit);
            }
        }
        assert!(just_in_time > 1_000, "{just_in_time}");
    }
}
