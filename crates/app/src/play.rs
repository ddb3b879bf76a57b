//! One game between two people, or against the computer.

use std::time::Duration;

use kumalak_core::{Choice, GameResult, Level, Limits, Outcome, Score, Side};
use kumalak_togyz::record::Tags;

use crate::Host;
use crate::games::{AnyEngine, AnyGame, Explanation, SolutionView};
use crate::records::GameRecord;
use crate::words::UserError;

/// What the computer may take for a move or a proof, unless the user says otherwise.
pub const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// The computer as a player.
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub side: Side,
    pub level: Level,
}

pub struct Match {
    game: AnyGame,
    opponent: Option<Opponent>,
    resigned: Option<Side>,
    engine: AnyEngine,
    limits: Limits,
    chance: fastrand::Rng,
}

impl Match {
    /// A game between two people. `limits` is for each search, and `seed` decides every chance.
    pub fn new(host: &Host, game: AnyGame, limits: Limits, seed: u64) -> Result<Self, UserError> {
        game.check_start()?;
        let (engine, chance) = (host.engine(), fastrand::Rng::with_seed(seed));
        Ok(Self { game, opponent: None, resigned: None, engine, limits, chance })
    }

    /// Seats the computer. Whether it `moves_next` is drawn by lot unless it is given.
    pub fn against_computer(mut self, level: Level, moves_next: Option<bool>) -> Self {
        let moves_next = moves_next.unwrap_or_else(|| self.chance.bool());
        let side = if moves_next { self.game.mover() } else { !self.game.mover() };
        Self { opponent: Some(Opponent { side, level }), ..self }
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The computer, unless two people play.
    pub fn opponent(&self) -> Option<Opponent> {
        self.opponent
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    pub fn result(&self) -> GameResult {
        self.resigned.map_or(self.game.result(), |side| GameResult::new(side, Outcome::Loss))
    }

    pub fn is_over(&self) -> bool {
        self.result() != GameResult::Unfinished
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.opponent.is_some_and(|opponent| opponent.side == self.game.mover())
    }

    pub fn play(&mut self, mv: &str) -> Result<(), UserError> {
        self.game.play(mv).map(drop)
    }

    /// Makes the computer's move, unless it was stopped first.
    pub fn reply(&mut self) -> Result<Option<Choice<String>>, UserError> {
        let Some(Opponent { level, .. }) = self.opponent else { return Ok(None) };
        let choice = self.choose(level).filter(|_| !self.limits.stop_signal().is_stopped());
        let Some(Choice { mv, score, .. }) = choice else { return Ok(None) };
        self.play(&mv)?;
        // A weak level's opinion would only mislead.
        let score: Option<Score> = score.filter(|_| level == Level::FULL);
        Ok(Some(Choice::new(mv, score)))
    }

    pub fn hint(&mut self) -> Option<Choice<String>> {
        self.choose(Level::FULL)
    }

    pub fn why(&mut self) -> (SolutionView, Explanation) {
        self.engine.explain(&self.game, &for_proof(self.limits.clone(), DEFAULT_TIME))
    }

    pub fn resign(&mut self) {
        self.resigned = Some(self.game.mover());
    }

    /// Takes back a resignation, or else the player's last move and any reply. Gives those moves.
    pub fn undo(&mut self) -> Result<Vec<String>, UserError> {
        if self.resigned.take().is_some() {
            return Ok(Vec::new());
        }
        let has_reply = self.opponent.is_some_and(|opponent| opponent.side != self.game.mover());
        let plies = if has_reply { 2 } else { 1 };
        if self.game.plies() < plies {
            return Err(wrong_input!("play-nothing-to-undo"));
        }
        let mut moves: Vec<_> = (0..plies).filter_map(|_| self.game.undo()).collect();
        moves.reverse();
        Ok(moves)
    }

    /// The game so far, with today's date.
    pub fn record(&self, host: &Host) -> Result<GameRecord, UserError> {
        let computer = self.opponent.map(|Opponent { side, level }| {
            (if side == Side::White { "White" } else { "Black" }, format!("Kumalak {level}"))
        });
        let mut tags = Tags::default();
        for (name, value) in [("Date", host.today())].into_iter().chain(computer) {
            tags.set(name, &value).map_err(|error| UserError::from_library(&error))?;
        }
        Ok(GameRecord::from_game(&self.game, tags, self.result())?)
    }

    fn choose(&mut self, level: Level) -> Option<Choice<String>> {
        self.engine.choose(&self.game, &self.limits, level, self.chance.u64(..))
    }
}

/// A depth does not bound a proof, so `default_time` holds unless time or nodes are limited.
pub fn for_proof(limits: Limits, default_time: Duration) -> Limits {
    let is_bounded = limits.time().is_some() || limits.nodes().is_some();
    if is_bounded { limits } else { limits.with_time(default_time) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_depth_alone_leaves_the_default_time_in_force() {
        let time = |limits| for_proof(limits, DEFAULT_TIME).time();
        assert_eq!(time(Limits::new().with_depth(3)), Some(DEFAULT_TIME));
        assert_eq!(time(Limits::new().with_nodes(3)), None);
    }
}
