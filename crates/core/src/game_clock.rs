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
/// let mut clock = GameClock::new(Duration::from_millis(28_030), Duration::from_secs(2));
/// assert_eq!(clock.time_for_move(), Duration::from_millis(2_500));
/// clock.moves_to_go = Some(7);
/// assert_eq!(clock.time_for_move(), Duration::from_millis(5_500));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameClock {
    /// The time left.
    pub left: Duration,
    /// The time that each move adds.
    pub increment: Duration,
    /// The moves to be made, this one included, before the clock is filled again.
    pub moves_to_go: Option<u32>,
}

impl GameClock {
    /// A clock with `left` on it and `increment` to come.
    pub fn new(left: Duration, increment: Duration) -> Self {
        Self { left, increment, moves_to_go: None }
    }

    /// How long to think about this move: never more than half of what is left.
    pub fn time_for_move(self) -> Duration {
        let usable = self.left.saturating_sub(RESERVE);
        let moves =
            self.moves_to_go.map_or(MOVES_TO_PLAN_FOR, |moves| moves.clamp(1, MOVES_TO_PLAN_FOR));
        (usable / moves).saturating_add(self.increment / 4 * 3).min(usable / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fewer_moves_to_go_get_more_time_but_never_all_of_it() {
        let time = |moves_to_go| {
            GameClock {
                moves_to_go,
                ..GameClock::new(RESERVE + Duration::from_secs(28), Duration::ZERO)
            }
            .time_for_move()
            .as_secs()
        };
        assert_eq!([None, Some(100), Some(7), Some(1), Some(0)].map(time), [1, 1, 4, 14, 14]);
    }
}
