//! One game of a match: its moves and clocks.

use std::time::{Duration, Instant};

use kumalak_core::{GameResult, History, Outcome, Side, StopSignal};

use super::contestant::{Control, MoveRequest, Player};
use crate::Togyz;
use crate::record::{Record, Tags};

/// Play without tuzdyks can go on very long without repeating; past this it counts as a draw.
const LONGEST_GAME: usize = 2_000;
/// How long a move may take when only its nodes are limited.
const UNTIMED_PATIENCE: Duration = Duration::from_secs(3600);
/// A game may be adjudicated once both players have given one side this score for so many plies.
const DECISIVE_SCORE: f64 = 0.95;
const DECISIVE_PLIES: usize = 4;

/// Why a game did not end on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Termination {
    Time,
    IllegalMove,
    Adjudication,
}

/// How a game went. Arrays give the first contestant, then the second.
pub(super) struct Scoresheet {
    /// For the first contestant.
    pub(super) outcome: Outcome,
    pub(super) termination: Option<Termination>,
    pub(super) moves: [u64; 2],
    pub(super) thinking: [Duration; 2],
    first_plays: Side,
    game: History<Togyz>,
}

impl Scoresheet {
    pub(super) fn into_record(self) -> Record<Togyz> {
        let mut tags = Tags::default();
        if let Some(termination) = self.termination {
            let reason = match termination {
                Termination::Time => "time forfeit",
                Termination::IllegalMove => "rules infraction",
                Termination::Adjudication => "adjudication",
            };
            tags.set("Termination", reason).expect("the tag is a plain one");
        }
        let mut record = Record::new(self.game, tags);
        record.set_result(
            match if self.first_plays == Side::White { self.outcome } else { !self.outcome } {
                Outcome::Win => GameResult::WhiteWins,
                Outcome::Draw => GameResult::Draw,
                Outcome::Loss => GameResult::BlackWins,
            },
        );
        record
    }
}

pub(super) struct Referee<'a> {
    pub(super) control: Control,
    /// How far a clock may be overdrawn, for the delays of pipes and the system.
    pub(super) margin: Duration,
    pub(super) adjudicates: bool,
    pub(super) stop: &'a StopSignal,
}

impl Referee<'_> {
    /// Plays `game` out with the first player on the side `first_plays`. Returns `None` if stopped.
    pub(super) fn play(
        &self,
        players: &mut [Player; 2],
        mut game: History<Togyz>,
        first_plays: Side,
        seed: u64,
    ) -> Option<Scoresheet> {
        let (base, increment) = match self.control {
            Control::MoveTime(time) => (time, None),
            Control::Nodes(_) => (UNTIMED_PATIENCE, None),
            Control::Clock { base, increment } => (base, Some(increment)),
        };
        let (mut clocks, mut moves, mut thinking) = ([base; 2], [0; 2], [Duration::ZERO; 2]);
        let mut scores = Vec::new();
        let (for_mover, termination) = loop {
            if self.stop.is_stopped() {
                return None;
            } else if let Some(outcome) = game.outcome() {
                break (outcome, None);
            } else if game.moves().len() >= LONGEST_GAME {
                break (Outcome::Draw, Some(Termination::Adjudication));
            } else if let Some(outcome) = agreed(&scores).filter(|_| self.adjudicates) {
                break (outcome, Some(Termination::Adjudication));
            }
            let (side, seat) = (game.mover().index(), usize::from(game.mover() != first_plays));
            let patience = clocks[side].saturating_add(self.margin);
            let began = Instant::now();
            let choice = players[seat].answer(MoveRequest {
                game: &game,
                control: self.control,
                clocks,
                patience,
                seed,
            });
            let taken = began.elapsed();
            moves[seat] += 1;
            thinking[seat] += taken;
            scores.push(
                choice
                    .as_ref()
                    .and_then(|choice| choice.score)
                    .map_or(0.5, |score| score.expected()),
            );
            if taken >= patience {
                break (Outcome::Loss, Some(Termination::Time));
            } else if choice.is_none_or(|choice| game.play(choice.mv).is_err()) {
                break (Outcome::Loss, Some(Termination::IllegalMove));
            }
            if let Some(increment) = increment {
                clocks[side] = clocks[side].saturating_sub(taken).saturating_add(increment);
            }
        };
        let outcome = if game.mover() == first_plays { for_mover } else { !for_mover };
        Some(Scoresheet { outcome, termination, moves, thinking, first_plays, game })
    }
}

/// The next mover's outcome, if the latest `scores`, each for its own mover, leave no doubt.
fn agreed(scores: &[f64]) -> Option<Outcome> {
    let latest = scores.last_chunk::<DECISIVE_PLIES>()?.iter().rev().enumerate();
    let mut for_next = latest.map(|(back, score)| if back % 2 == 0 { 1.0 - score } else { *score });
    if for_next.clone().all(|score| score >= DECISIVE_SCORE) {
        Some(Outcome::Win)
    } else {
        for_next.all(|score| score <= 1.0 - DECISIVE_SCORE).then_some(Outcome::Loss)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_adjudicated_only_while_both_players_agree() {
        assert_eq!(agreed(&[0.5, 0.99, 0.01, 0.99, 0.01]), Some(Outcome::Win));
        assert_eq!(agreed(&[0.01, 0.99, 0.01, 0.99]), Some(Outcome::Loss));
        assert_eq!(agreed(&[0.99, 0.01, 0.99]), None);
        assert_eq!(agreed(&[0.99, 0.99, 0.99, 0.99]), None);
        assert_eq!(agreed(&[0.99, 0.5, 0.99, 0.5]), None);
    }
}
