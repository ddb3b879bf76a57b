//! Weighs one move against the engine's choice.
//!
//! A position's score and its child's come from different horizons, so their difference is partly
//! noise. Here the two moves are compared like with like: each is played, and the positions after
//! them get the same search.

use kumalak_core::{Engine, Game, History, Limits, Line, Outcome, Score, Side};

use super::search::{self, FAULT_PLIES, LINE_PLIES, Stopped, points};
use super::{ReviewedMove, Verdict};

/// One move of a game.
#[derive(Clone, Copy)]
pub(super) struct PlayedMove<M> {
    pub(super) mv: M,
    /// Whether the game has more moves, so that a third repetition did not end it.
    pub(super) plays_on: bool,
}

pub(super) struct Weighing<M> {
    played: Line<M>,
    /// The engine's choice, which may be the same move.
    rival: Line<M>,
    /// The engine's choice for the next player, unless the game is over.
    pub(super) reply: Option<Line<M>>,
}

impl<M: Copy + Eq> PlayedMove<M> {
    /// `history` is the game before the move, and is left so.
    pub(super) fn weigh<G: Game<Move = M>>(
        self,
        engine: &mut impl Engine<G>,
        history: &mut History<G>,
        choice: &Line<M>,
        limits: &Limits,
    ) -> Result<Weighing<M>, Stopped> {
        let (mut played, reply) = self.look_ahead(engine, history, limits)?;
        let rival = match choice.score.proven() {
            // A proof needs no second opinion, and that of a loss covers every move.
            Some(outcome) => {
                if outcome == Outcome::Loss || choice.mv == self.mv {
                    played.score = choice.score;
                }
                choice.clone()
            }
            None if choice.mv == self.mv => played.clone(),
            None => Self { mv: choice.mv, plays_on: false }.look_ahead(engine, history, limits)?.0,
        };
        Ok(Weighing { played, rival, reply })
    }

    /// The move's line, scored by a search of the position after it, and the best reply.
    fn look_ahead<G: Game<Move = M>>(
        self,
        engine: &mut impl Engine<G>,
        history: &mut History<G>,
        limits: &Limits,
    ) -> Result<(Line<M>, Option<Line<M>>), Stopped> {
        history.play(self.mv).expect("histories and engines give legal moves");
        let afresh = search::past_repetition(history).filter(|_| self.plays_on);
        let after = afresh.as_ref().unwrap_or(history);
        let found = match after.outcome() {
            Some(outcome) => Ok((Line::new(self.mv, [], Score::Proven(!outcome)), None)),
            None => search::best_line(engine, after, limits)
                .map(|reply| (Line::new(self.mv, reply.pv.clone(), !reply.score), Some(reply))),
        };
        history.undo();
        found
    }
}

impl<M: Copy + Eq> Weighing<M> {
    /// Whether a deeper look is called for: the move seems a fault, or it has turned out much worse
    /// than the engine's `choice` promised, so that the engine may have missed a better one too.
    pub(super) fn is_in_doubt(&self, choice: &Line<M>) -> bool {
        let below =
            |line: &Line<M>| Verdict::for_loss(points(line.score) - points(self.played.score));
        let is_proven = self.played.score.proven().and(choice.score.proven()).is_some();
        !is_proven && (below(&self.rival).is_fault() || below(choice) >= Verdict::Mistake)
    }

    /// The verdict. A fault's lines are first made long enough to show its cost.
    pub(super) fn conclude<G: Game<Move = M>>(
        &mut self,
        engine: &mut impl Engine<G>,
        before: &History<G>,
        (ply, side): (usize, Side),
        limits: &Limits,
    ) -> Result<ReviewedMove, Stopped> {
        let judged = self.describe(before, ply, side);
        if !judged.verdict.is_fault() {
            return Ok(judged);
        }
        search::lengthen(engine, before, &mut self.played, limits)?;
        search::lengthen(engine, before, &mut self.rival, limits)?;
        let [line, best_line] =
            [&self.played, &self.rival].map(|line| search::spell(before, line, FAULT_PLIES));
        Ok(ReviewedMove { line, best_line, ..judged })
    }

    fn describe<G: Game<Move = M>>(
        &self,
        before: &History<G>,
        ply: usize,
        side: Side,
    ) -> ReviewedMove {
        let Self { played, rival, .. } = self;
        // Where every move loses, the engine's resists longest, so an equal score is not enough.
        let is_best = rival.mv == played.mv
            || (points(played.score) >= points(rival.score)
                && played.score.proven() != Some(Outcome::Loss));
        let best = if is_best { played } else { rival };
        let (score, best_score) = (points(played.score), points(best.score));
        let score_lost = search::rounded(best_score - score);
        let [line, best_line] = [played, best].map(|line| search::spell(before, line, LINE_PLIES));
        ReviewedMove {
            ply,
            side,
            mv: line[0].clone(),
            best_move: best_line[0].clone(),
            score_lost,
            verdict: if is_best { Verdict::Best } else { Verdict::for_loss(score_lost) },
            score,
            best_score,
            line,
            best_line,
            proven: played.score.proven(),
            best_proven: best.score.proven(),
            forced: before.game().legal_moves(before.position()).nth(1).is_none(),
        }
    }
}
