//! Two lines from one position of a sowing game, and the differences between them that last.

use kumalak_core::{Game, History, Outcome, Side};
use kumalak_togyz::{Position, Sowing, Togyz};

use super::Measure;

/// An earlier moment is told, if by then this share of the largest lasting difference has come.
const MOST_OF_IT: f64 = 0.7;

pub(super) struct Fork {
    pub rules: Togyz,
    pub mover: Side,
    pub played: ReplayedLine,
    pub best: ReplayedLine,
}

/// One line, played out.
pub(super) struct ReplayedLine {
    positions: Vec<Position>,
    pub sowings: Vec<Sowing>,
    /// For the fork's mover, if the line ends the game on the board.
    pub outcome: Option<Outcome>,
}

/// A difference in the best line's favour.
pub(super) struct Gap {
    pub measure: Measure,
    /// The least that it is over the next moves.
    pub lasting: i32,
}

impl ReplayedLine {
    fn new(rules: Togyz, start: Position, line: &[String]) -> Option<Self> {
        let (mut positions, mut sowings, mut end) = (vec![start], Vec::new(), start);
        for text in line {
            let mv = rules.parse_move(&end, text).ok()?;
            sowings.push(rules.sowing(&end, mv));
            end = rules.play(&end, mv);
            positions.push(end);
        }
        let for_mover =
            |outcome: Outcome| if line.len().is_multiple_of(2) { outcome } else { !outcome };
        let outcome = rules.outcome(&end).map(for_mover);
        (!line.is_empty()).then_some(Self { positions, sowings, outcome })
    }

    /// The position after so many plies, or at the game's end.
    pub fn at(&self, plies: usize) -> &Position {
        &self.positions[plies.min(self.sowings.len())]
    }

    /// The moves of `side`, each with the plies before it.
    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = (usize, &Sowing)> {
        self.sowings.iter().enumerate().filter(move |(_, sowing)| sowing.from.side == side)
    }

    pub fn tuzdyk_of(&self, side: Side) -> Option<(usize, &Sowing)> {
        self.moves_of(side).find(|(_, sowing)| sowing.makes_tuzdyk)
    }
}

impl Fork {
    pub fn new(before: &History<Togyz>, line: &[String], best_line: &[String]) -> Option<Self> {
        let (rules, start) = (*before.game(), *before.position());
        let (played, best) =
            (ReplayedLine::new(rules, start, line)?, ReplayedLine::new(rules, start, best_line)?);
        Some(Self { rules, mover: start.mover(), played, best })
    }

    pub fn stones_left(&self) -> i32 {
        self.rules.counters(self.played.at(0)) as i32
    }

    /// Where the lead in `count` is at least `least` better in the best line, for so many `moves`
    /// in a row, and is never as much worse afterwards.
    ///
    /// The lines are compared only after both sides have moved, and never at one move alone, or
    /// half of an exchange would pass for a loss.
    pub fn gap(
        &self,
        (least, moves): (i32, usize),
        count: impl Fn(&Position, Side) -> i32,
    ) -> Option<Gap> {
        let open = [&self.played, &self.best].into_iter().filter(|line| line.outcome.is_none());
        let longest = self.played.sowings.len().max(self.best.sowings.len());
        let horizon = open.map(|line| line.sowings.len()).min().unwrap_or(longest + 2 * moves);
        let measures = (1..=horizon / 2).rev().map(|moves| self.measure(2 * moves, &count));
        let latest_first: Vec<_> = measures.take_while(|measure| measure.gain() > -least).collect();
        let gaps = latest_first.windows(moves).filter_map(|run| {
            let lasting = run.iter().map(Measure::gain).min()?;
            (lasting >= least).then_some(Gap { measure: *run.last()?, lasting })
        });
        let enough = MOST_OF_IT * f64::from(gaps.clone().map(|gap| gap.lasting).max()?);
        gaps.rev().find(|gap| f64::from(gap.lasting) >= enough)
    }

    /// The mover's `count` less the opponent's, after so many plies of each line.
    pub fn measure(&self, plies: usize, count: impl Fn(&Position, Side) -> i32) -> Measure {
        let lead = |at| count(at, self.mover) - count(at, !self.mover);
        let (after_played, after_best) = (lead(self.played.at(plies)), lead(self.best.at(plies)));
        Measure { plies, after_played, after_best }
    }
}

impl Measure {
    /// How much better the best line is.
    pub(super) fn gain(&self) -> i32 {
        self.after_best - self.after_played
    }
}
