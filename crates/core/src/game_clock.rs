use std::time::Duration;

/// What is kept on a clock against the delays of pipes and the system.
const RESERVE: Duration = Duration::from_millis(30);
/// Games are long, but most are decided well before their last move.
const MOVES_TO_PLAN_FOR: u32 = 28;

/// One player's clock, as it stands before a move.
///
/// ```
/// use std::time::Duration;
/// use kumalak_core::GameClock;
///
/// let clock = GameClock::new(Duration::from_millis(28_030), Duration::from_secs(2));
/// assert_eq!(clock.time_for_move(), Duration::from_millis(2_500));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameClock {
    /// The time left.
    pub left: Duration,
    /// The time that each move adds.
    pub increment: Duration,
}

impl GameClock {
    /// A clock with `left` on it and `increment` to come.
    pub fn new(left: Duration, increment: Duration) -> Self {
        Self { left, increment }
    }

    /// How long to think about this move: never more than half of what is left.
    pub fn time_for_move(self) -> Duration {
        let usable = self.left.saturating_sub(RESERVE);
        (usable / MOVES_TO_PLAN_FOR).saturating_add(self.increment / 4 * 3).min(usable / 2)
    }
}
