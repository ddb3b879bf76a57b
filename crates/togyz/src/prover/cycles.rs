//! Repetition, which is possible only while there is no tuzdyk.
//!
//! Whoever plays for a win must get there without going round in circles. So a board that is met
//! again is assumed to be held by the defender. A win found under that assumption is a win. A
//! defence that leans on it stands only if the pass ends with no assumed board having been won.

use rustc_hash::FxHashMap;

use super::Goal;

/// Past this many open boards a proof is given up, which bounds its memory.
const MOST_BOARDS: usize = 200_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Being searched, or held as far as this pass knows.
    Open { assumed: bool },
    /// Won by the attacker, and not fit for the table.
    Won,
}

#[derive(Default)]
pub(super) struct Cycles {
    states: FxHashMap<Goal, State>,
    /// The goals that defenders hold under assumptions, in the order found.
    tentative: Vec<Goal>,
    assumptions: u64,
    contradicted: bool,
    /// Whether the game's past has made any board a draw.
    pub(super) has_past: bool,
}

/// What [`Cycles::end_pass`] needs to restore the enclosing pass.
pub(super) struct Pass {
    first_tentative: usize,
    assumptions: u64,
    contradicted: bool,
}

impl Cycles {
    /// `drawn` lists the boards that the game's past has made draws.
    pub(super) fn new(drawn: impl Iterator<Item = Goal>) -> Self {
        let states: FxHashMap<_, _> =
            drawn.map(|goal| (goal, State::Open { assumed: false })).collect();
        Self { has_past: !states.is_empty(), states, ..Self::default() }
    }

    /// Before any search has entered a board: whether the game's past makes this one a draw.
    pub(super) fn is_drawn(&self, goal: &Goal) -> bool {
        self.has_past && self.states.contains_key(goal)
    }

    pub(super) fn is_full(&self) -> bool {
        self.states.len() > MOST_BOARDS
    }

    /// Starts a board's search and returns a mark for [`leave`](Self::leave), or else says
    /// whether its goal is taken as reached.
    pub(super) fn enter(&mut self, goal: &Goal) -> Result<u64, bool> {
        match self.states.get_mut(goal) {
            Some(State::Won) => Err(goal.win),
            Some(State::Open { assumed }) => {
                *assumed = true;
                self.assumptions += 1;
                Err(!goal.win)
            }
            None => {
                self.states.insert(*goal, State::Open { assumed: false });
                Ok(self.assumptions)
            }
        }
    }

    /// Ends a board's search, and says whether the answer is certain. `storable` says whether the
    /// caller can then remember it.
    pub(super) fn leave(&mut self, goal: &Goal, reached: bool, mark: u64, storable: bool) -> bool {
        if reached == goal.win {
            let old = if storable {
                self.states.remove(goal)
            } else {
                self.states.insert(*goal, State::Won)
            };
            self.contradicted |= old == Some(State::Open { assumed: true });
            true
        } else if self.assumptions == mark && storable {
            self.states.remove(goal);
            true
        } else {
            self.tentative.push(*goal);
            false
        }
    }

    /// Ends a board's search without an answer, so that no defence can lean on it.
    pub(super) fn abandon(&mut self, goal: &Goal) {
        self.contradicted |= self.states.remove(goal) == Some(State::Open { assumed: true });
    }

    /// Starts a pass over boards that no earlier board can follow.
    pub(super) fn begin_pass(&mut self) -> Pass {
        let contradicted = std::mem::take(&mut self.contradicted);
        Pass { first_tentative: self.tentative.len(), assumptions: self.assumptions, contradicted }
    }

    /// Forgets the pass's assumptions. If none was contradicted, returns the goals whose defence
    /// is now certain.
    pub(super) fn end_pass(&mut self, pass: Pass) -> Option<Vec<Goal>> {
        let held = self.tentative.split_off(pass.first_tentative);
        for goal in &held {
            self.states.remove(goal);
        }
        self.assumptions = pass.assumptions;
        (!std::mem::replace(&mut self.contradicted, pass.contradicted)).then_some(held)
    }
}
