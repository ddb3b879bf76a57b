//! One game of a match: its moves and clocks.

use std::time::{Duration, Instant};

use kumalak_core::{History, Outcome, StopSignal};

use super::contestant::{Control, MoveRequest, Player};
use crate::Togyz;

/// Play without tuzdyks can go on very long without repeating; past this it counts as a draw.
const LONGEST_GAME: usize = 2_000;
/// How long a move may take when only its nodes are limited.
const UNTIMED_PATIENCE: Duration = Duration::from_secs(3600);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Forfeit {
    Time,
    IllegalMove,
}

/// How a game went. Arrays give the first contestant, then the second.
pub(super) struct Scoresheet {
    /// For the first contestant.
    pub(super) outcome: Outcome,
    /// What the loser did, if the game did not end on the board.
    pub(super) forfeit: Option<Forfeit>,
    pub(super) moves: [u64; 2],
    pub(super) thinking: [Duration; 2],
}

pub(super) struct Referee<'a> {
    pub(super) control: Control,
    /// How far a clock may be overdrawn, for the delays of pipes and the system.
    pub(super) margin: Duration,
    pub(super) stop: &'a StopSignal,
}

impl Referee<'_> {
    /// Plays `game` out with `players[seat]` to move. Returns `None` if stopped.
    pub(super) fn play(
        &self,
        players: &mut [Player; 2],
        mut game: History<Togyz>,
        mut seat: usize,
        seed: u64,
    ) -> Option<Scoresheet> {
        let (base, increment) = match self.control {
            Control::MoveTime(time) => (time, None),
            Control::Nodes(_) => (UNTIMED_PATIENCE, None),
            Control::Clock { base, increment } => (base, Some(increment)),
        };
        let (mut clocks, mut moves, mut thinking) = ([base; 2], [0; 2], [Duration::ZERO; 2]);
        let (for_mover, forfeit) = loop {
            if self.stop.is_stopped() {
                return None;
            } else if let Some(outcome) = game.outcome() {
                break (outcome, None);
            } else if game.moves().len() >= LONGEST_GAME {
                break (Outcome::Draw, None);
            }
            let side = game.mover().index();
            let patience = clocks[side].saturating_add(self.margin);
            let began = Instant::now();
            let mv = players[seat].answer(MoveRequest {
                game: &game,
                control: self.control,
                clocks,
                patience,
                seed,
            });
            let taken = began.elapsed();
            moves[seat] += 1;
            thinking[seat] += taken;
            if taken >= patience {
                break (Outcome::Loss, Some(Forfeit::Time));
            } else if mv.is_none_or(|mv| game.play(mv).is_err()) {
                break (Outcome::Loss, Some(Forfeit::IllegalMove));
            }
            if let Some(increment) = increment {
                clocks[side] = clocks[side].saturating_sub(taken).saturating_add(increment);
            }
            seat = 1 - seat;
        };
        let outcome = if seat == 0 { for_mover } else { !for_mover };
        Some(Scoresheet { outcome, forfeit, moves, thinking })
    }
}
