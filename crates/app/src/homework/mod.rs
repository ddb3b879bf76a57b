//! Homework: a set of puzzles, and a pupil's result on it. Each travels whole in a link, so that it
//! needs no server, and nothing in it can be verified: a result is taken on trust.

mod code;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::games::{AnyGame, Rules};
use crate::library::Paper;
use crate::words::UserError;

// `docs/limits.md` has the same figures.
const MAX_PUZZLES: usize = 20;
const MAX_SOLUTION_PLIES: usize = 9;
const MAX_POSITION_BYTES: usize = 200;
const MAX_WRONG_TRIES: usize = 10;
const MAX_NAME_LETTERS: usize = 60;
const MAX_DATE_LETTERS: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HomeworkSet"))]
pub struct Set {
    pub title: String,
    /// By the coach's clock.
    pub date: String,
    pub puzzles: Vec<Problem>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HomeworkPuzzle"))]
pub struct Problem {
    pub game: String,
    pub rule: Option<String>,
    #[cfg_attr(test, ts(type = "Ending | null"))]
    pub ending: Option<kumalak_core::Ending>,
    pub start: String,
    /// The pupil's moves, with the replies between them.
    pub solution: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HomeworkResult"))]
pub struct Work {
    pub name: String,
    /// By the pupil's clock.
    pub date: String,
    /// One for each puzzle.
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    /// Whether the pupil played it to its end without being shown a move.
    pub solved: bool,
    /// Each wrong move, after so many plies of the solution.
    pub wrong: Vec<(usize, String)>,
}

/// What one link holds. It has been checked, and its moves are in full notation.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Homework {
    pub set: Set,
    pub result: Option<Work>,
}

impl Homework {
    pub fn new(mut set: Set, mut result: Option<Work>) -> Result<Self, UserError> {
        if !(1..=MAX_PUZZLES).contains(&set.puzzles.len()) {
            return Err(wrong_input!("homework-size", limit = MAX_PUZZLES));
        }
        check_label(&mut set.title, &set.date)?;
        if let Some(work) = &mut result {
            check_label(&mut work.name, &work.date)?;
            require(work.attempts.len() == set.puzzles.len())?;
        }
        for (index, problem) in set.puzzles.iter_mut().enumerate() {
            let attempt = result.as_mut().map(|work| &mut work.attempts[index]);
            let place = || msg!("homework-place", number = index + 1);
            problem.check(attempt).map_err(|error| error.at(place()))?;
        }
        Ok(Self { set, result })
    }

    /// The set alone.
    pub fn without_result(&self) -> Self {
        Self { set: self.set.clone(), result: None }
    }

    /// As the library keeps it.
    pub fn paper(&self) -> Result<Paper, UserError> {
        Ok(Paper { set: self.without_result().print(), print: self.print(), code: self.code()? })
    }

    /// It is stored, so it must not change. It is not made from the code, since another version of
    /// the compressor may give another.
    fn print(&self) -> [u8; 16] {
        *Sha256::digest(code::text(self)).first_chunk().expect("SHA-256 has 32 bytes")
    }
}

impl Problem {
    fn check(&mut self, attempt: Option<&mut Attempt>) -> Result<(), UserError> {
        let plies = self.solution.len();
        require(plies % 2 == 1 && plies <= MAX_SOLUTION_PLIES)?;
        require(self.start.len() <= MAX_POSITION_BYTES)?;
        let rules = Rules::new(&self.game, self.rule.as_deref(), self.ending)?;
        let mut game = rules.start(Some(&self.start))?;
        let mut stages: Vec<AnyGame> = Vec::new();
        for mv in &mut self.solution {
            stages.push(game.clone());
            *mv = game.play(mv)?;
        }
        (self.game, self.start) = (rules.game().name.to_owned(), game.start());
        (self.rule, self.ending) = (rules.unusual_rule().map(str::to_owned), rules.ending());
        let Some(Attempt { wrong, .. }) = attempt else { return Ok(()) };
        require(wrong.len() <= MAX_WRONG_TRIES)?;
        for (ply, mv) in wrong {
            require(*ply % 2 == 0 && *ply < plies)?;
            *mv = stages[*ply].view_of(mv)?.text;
        }
        Ok(())
    }
}

fn check_label(name: &mut String, date: &str) -> Result<(), UserError> {
    *name = crate::words::printable(name.trim()).into_owned();
    if !(1..=MAX_NAME_LETTERS).contains(&name.chars().count()) {
        return Err(wrong_input!("homework-name", limit = MAX_NAME_LETTERS));
    }
    require(date.len() <= MAX_DATE_LETTERS && date.bytes().all(|c| c.is_ascii_digit() || c == b'.'))
}

fn require(holds: bool) -> Result<(), UserError> {
    holds.then_some(()).ok_or_else(|| wrong_input!("homework-misshapen"))
}
