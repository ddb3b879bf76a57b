//! A player's colours so far, and the rules for the next.

use kumalak_core::Side;

/// How far a player's numbers of games as White and as Black may differ.
const MAX_IMBALANCE: i32 = 2;
/// How many games running a player may have one colour.
const MAX_RUN: u32 = 2;

/// Every board counts, forfeited or not, and a round without one does not break a run.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Colours {
    /// Games as White, less games as Black.
    balance: i32,
    last: Option<Side>,
    run: u32,
}

impl Colours {
    /// The most that [`cost`](Self::cost) gives.
    pub(super) const MAX_COST: i64 = 12;

    pub(super) fn after(self, side: Side) -> Self {
        let balance = self.balance + if side == Side::White { 1 } else { -1 };
        let run = if self.last == Some(side) { self.run + 1 } else { 1 };
        Self { balance, last: Some(side), run }
    }

    /// How unwelcome `side` is, or `None` if it is not allowed.
    pub(super) fn cost(self, side: Side, is_last_round: bool) -> Option<i64> {
        let Self { balance, run, .. } = self.after(side);
        let is_allowed = balance.abs() <= MAX_IMBALANCE && (run <= MAX_RUN || is_last_round);
        let drawbacks = [(run > MAX_RUN, 8), (balance.abs() > 1, 3), (run > 1, 1)];
        is_allowed.then(|| drawbacks.iter().filter(|(has, _)| *has).map(|(_, cost)| cost).sum())
    }
}
