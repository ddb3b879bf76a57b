//! Judges each move of a position: by proof where one is in reach, and by estimate elsewhere.

use std::cmp::Reverse;

use kumalak_core::{Ending, Obstacle, Outcome, Score};

use super::budget::Budget;
use super::grid::Grid;
use super::mirror::{essential_part, mirror_of};
use super::plan::{self, Plan};
use super::prover::{Prover, QUICK};
use super::shape::{Frame, Symmetry};
use super::tables::Six;
use super::{Explanation, Move};
use crate::play::outcome;

/// With more moves than this, trying every reply to each would take seconds.
const MOST_ANSWERED: usize = 1000;
/// What settling the other moves may cost, in seconds, once a search of sums has found a win.
const FOR_OTHER_MOVES: f64 = 2.0;

/// Estimates. Most large positions have the same winner under both endings, so a move that would
/// win in normal play is promising in misère play too, and one that would lose there is doubtful.
const PROMISING: f64 = 0.8;
const UNREFUTED: f64 = 0.5;
const UNEXAMINED: f64 = 0.45;
const DOUBTFUL: f64 = 0.2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    OneWin,
    EveryWin,
}

#[derive(Clone, Copy)]
pub(super) struct Rating {
    pub mv: Move,
    pub score: Score,
}

impl Rating {
    pub fn wins(&self) -> bool {
        self.score == Score::Proven(Outcome::Win)
    }

    pub fn is_open(&self) -> bool {
        self.score.proven().is_none()
    }
}

pub(super) struct Survey {
    /// Every legal move, in order.
    pub ratings: Vec<Rating>,
    /// Why some move is still open, if one is.
    pub obstacle: Obstacle,
    pub source: Explanation,
    /// The plies looked ahead for estimates.
    pub depth: u32,
}

impl Survey {
    pub fn new(prover: &mut Prover, grid: &Grid, need: Need, budget: &Budget) -> Self {
        let unexamined = |mv| Rating { mv, score: Score::Estimate(UNEXAMINED) };
        let ratings = grid.moves(prover.game().rule()).map(unexamined).collect();
        let mut survey =
            Self { ratings, obstacle: Obstacle::Time, source: Explanation::Unknown, depth: 0 };
        if let Some(winning) = Six::winning_moves(prover.game(), grid) {
            survey.settle(|mv| Some(winning.contains(&mv)));
            survey.source = Explanation::SixTable;
        } else if grid.count() > QUICK && need == Need::OneWin {
            survey.glance(prover, grid, budget);
        }
        if survey.outcome().is_none() {
            match worth_reducing(prover, grid, budget) {
                Some(essential) => survey.borrow_from(prover, grid, &essential, need, budget),
                None => survey.search(prover, grid, need, budget),
            }
        }
        // A loss that was seen move by move has no winning move to name its source.
        if survey.outcome().is_some() && survey.source == Explanation::Unknown {
            survey.source = prover.source(grid);
        }
        survey
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.ratings.iter().any(Rating::wins) {
            Some(Outcome::Win)
        } else {
            self.is_complete().then_some(Outcome::Loss)
        }
    }

    pub fn is_complete(&self) -> bool {
        !self.ratings.iter().any(Rating::is_open)
    }

    /// Proves each open move of which `wins` knows whether it wins.
    fn settle(&mut self, mut wins: impl FnMut(Move) -> Option<bool>) {
        for rating in self.ratings.iter_mut().filter(|rating| rating.is_open()) {
            rating.score =
                wins(rating.mv).map_or(rating.score, |wins| Score::Proven(outcome(wins)));
        }
    }

    /// A move within the essential part is worth what it is there; of the others nothing is known,
    /// unless the position is lost.
    fn borrow_from(
        &mut self,
        prover: &mut Prover,
        grid: &Grid,
        essential: &Grid,
        need: Need,
        budget: &Budget,
    ) {
        let inner = Self::new(prover, essential, need, budget);
        if inner.outcome() == Some(Outcome::Loss) {
            self.settle(|_| Some(false));
        }
        let within = self.ratings.iter_mut().filter(|rating| essential.contains(rating.mv.first()));
        within.zip(&inner.ratings).for_each(|(rating, inner)| *rating = *inner);
        (self.obstacle, self.depth) = (inner.obstacle, inner.depth);
        if self.outcome().is_some() {
            self.source = Explanation::Cancelling;
        } else {
            // Of three twins, the one left over need not be the one that keeps the board's mirror.
            self.glance(prover, grid, budget);
        }
    }

    fn search(&mut self, prover: &mut Prover, grid: &Grid, need: Need, budget: &Budget) {
        let verdict = prover.wins(grid, budget);
        match verdict {
            Ok(wins) => {
                self.source = prover.source(grid);
                let move_wins = |mv| prover.known(&grid.after(mv)).map(|won| !won);
                self.settle(|mv| if wins { move_wins(mv) } else { Some(false) });
            }
            Err(obstacle) => self.obstacle = obstacle,
        }
        // Even a proven win may lack its move, since a canonical form has other moves than the board.
        for look in [Self::glance, Self::probe] {
            if self.outcome().is_none() {
                look(self, prover, grid, budget);
            }
        }
        if verdict.is_ok() && need == Need::EveryWin && !self.is_complete() {
            self.finish(prover, grid, budget);
        }
    }

    /// A search of sums stops at the first win. This settles the other moves, as far as that is quick.
    fn finish(&mut self, prover: &mut Prover, grid: &Grid, budget: &Budget) {
        let sure = Prover::feasible(Plan::all(prover.game(), grid), budget);
        let sure_seconds = sure.map_or(f64::INFINITY, |plans| plans[0].seconds);
        let share = FOR_OTHER_MOVES.min(sure_seconds / 4.0);
        let last_node = budget.nodes() * 2 + plan::sums_searched_in(share);
        let mut obstacle = self.obstacle;
        if prover.sums_of(grid).is_some() {
            self.settle(|mv| {
                let found = prover.search_sums(&grid.after(mv), last_node, budget);
                found.map(|won| !won).map_err(|found| obstacle = found).ok()
            });
        }
        if !self.is_complete() && sure_seconds < FOR_OTHER_MOVES {
            match prover.prove(grid, budget) {
                Ok(proof) => self.settle(|mv| Some(!proof.is_won(&grid.after(mv)))),
                Err(found) => obstacle = found,
            }
        }
        self.obstacle = obstacle;
    }

    /// Looks one move ahead, for positions that are known without a search.
    fn glance(&mut self, prover: &mut Prover, grid: &Grid, budget: &Budget) {
        self.depth = 1;
        for rating in self.ratings.iter_mut().filter(|rating| rating.is_open()) {
            let next = grid.after(rating.mv);
            if prover.known(&next).is_none()
                && let Err(obstacle) = prover.open_halves(&next, budget)
            {
                self.obstacle = obstacle;
            }
            rating.score = match (prover.known(&next), prover.sums_of(&next)) {
                (Some(won), _) => Score::Proven(outcome(!won)),
                (_, Some(sums)) if sums.nim_value(&next) != 0 => Score::Estimate(DOUBTFUL),
                (_, Some(_)) => Score::Estimate(PROMISING),
                _ if mirror_of(&next).is_some() => Score::Estimate(PROMISING),
                _ => rating.score,
            };
            if rating.wins() {
                self.source = prover.source(&next);
            }
        }
    }

    /// Tries to settle the moves one by one until one wins: the promising first, then those that
    /// leave the least. A position too large to search often has a winning move to one that is not.
    fn probe(&mut self, prover: &mut Prover, grid: &Grid, budget: &Budget) {
        let frame = Frame::around(grid);
        let symmetries: Vec<_> = Symmetry::all().filter(|&s| frame.preserves(s, grid)).collect();
        let images = |mv| symmetries.iter().map(move |&symmetry| frame.image_of_move(symmetry, mv));
        let mut open: Vec<_> = self.ratings.iter().copied().filter(Rating::is_open).collect();
        open.retain(|rating| images(rating.mv).all(|image| image >= rating.mv));
        open.sort_by_key(|rating| {
            Reverse((rating.score.expected().to_bits(), rating.mv.counters()))
        });

        for Rating { mv, mut score } in open {
            if budget.afford(0).is_err() {
                break;
            }
            let next = grid.after(mv);
            if self.ratings.len() <= MOST_ANSWERED {
                (self.depth, score) = (2, weigh_replies(prover, &next, score));
            }
            if score.proven().is_none()
                && let Ok(won) = prover.wins(&next, budget)
            {
                score = Score::Proven(outcome(!won));
                self.source = prover.source(&next);
            }
            for image in images(mv) {
                let place = self.ratings.partition_point(|rating| rating.mv < image);
                self.ratings[place].score = score;
            }
            if score == Score::Proven(Outcome::Win) {
                return;
            }
        }
        self.source = if self.is_complete() { Explanation::Search } else { Explanation::Unknown };
        if budget.limits.stop_signal().is_stopped() {
            self.obstacle = Obstacle::Stopped;
        }
    }
}

/// The score of the move that led to `grid`, after a look at each reply.
fn weigh_replies(prover: &Prover, grid: &Grid, mut score: Score) -> Score {
    if score == Score::Estimate(UNEXAMINED) {
        score = Score::Estimate(UNREFUTED);
    }
    for next in grid.moves(prover.game().rule()).map(|reply| grid.after(reply)) {
        if prover.known(&next) == Some(false) {
            return Score::Proven(Outcome::Loss);
        }
        if prover.game().ending() == Ending::Misere && mirror_of(&next).is_some() {
            score = Score::Estimate(DOUBTFUL);
        }
    }
    score
}

/// The essential part of `grid`, if that is smaller and the whole would be slow to settle.
fn worth_reducing(prover: &Prover, grid: &Grid, budget: &Budget) -> Option<Grid> {
    if grid.count() <= QUICK || prover.proof_of(grid).is_some() {
        return None;
    }
    let ending = prover.game().ending();
    let plans = Prover::feasible(Plan::all(prover.game(), grid), budget);
    let is_quick = plans.is_ok_and(|plans| plans[0].seconds < FOR_OTHER_MOVES);
    let has_forms = ending == Ending::Misere && plan::seconds_to_reduce(&grid.pieces()).is_some();
    let essential = (!is_quick && !has_forms).then(|| essential_part(grid, ending))?;
    (essential != *grid).then_some(essential)
}
