//! Settles one grid by the cheapest method, and keeps what that leaves behind for the next.

use std::path::PathBuf;
use std::sync::Arc;

use kumalak_core::{Ending, Limits, Obstacle};

use super::batch::Batch;
use super::budget::Budget;
use super::grid::Grid;
use super::mirror::mirror_of;
use super::misere::Sums;
use super::nim_values::NimValues;
use super::plan::{self, Plan};
use super::proof::Proof;
use super::tables::{Halves, KeptTables, Six};
use super::{Explanation, TacTix};

/// A pass over this many counters takes a fraction of a second,
pub(super) const QUICK: usize = 30;
/// over this many, less time than it takes to read a stored table,
const QUICKER_THAN_A_FILE: usize = 26;
/// and over this many, less than any limit could matter.
pub(super) const INSTANT: usize = 16;

#[derive(Default)]
pub(super) struct Prover {
    pub folder: Option<PathBuf>,
    /// Without these, a table is kept only until the rules change.
    pub kept: Option<KeptTables>,
    game: TacTix,
    /// One of these two holds nearly all the memory, so making either drops the other.
    proof: Option<Proof>,
    sums: Option<(Grid, Sums)>,
    halves: Option<Arc<Halves>>,
    batch: Batch,
}

impl Prover {
    pub fn game(&self) -> TacTix {
        self.game
    }

    /// Gets ready for a new question, and drops what could not serve it.
    pub fn begin(&mut self, game: TacTix) {
        if game != self.game {
            let (folder, kept) = (self.folder.take(), self.kept.take());
            *self = Self { folder, kept, game, ..Self::default() };
        }
        self.sums.take_if(|(_, sums)| sums.is_full());
    }

    pub fn proof_of(&self, grid: &Grid) -> Option<&Proof> {
        self.proof.as_ref().filter(|proof| proof.covers(grid))
    }

    pub fn sums_of(&self, grid: &Grid) -> Option<&Sums> {
        self.sums.as_ref().filter(|(whole, _)| grid.is_subset(whole)).map(|(_, sums)| sums)
    }

    /// How a grid that was just settled was settled.
    pub fn source(&self, grid: &Grid) -> Explanation {
        match self.proof_of(grid) {
            Some(proof) => proof.source(),
            None if Six::winning_moves(self.game, grid).is_some() => Explanation::SixTable,
            None if self.sums_of(grid).is_some() => Explanation::Forms,
            None => Explanation::Search,
        }
    }

    /// Whether the mover wins, if that takes no search.
    pub fn known(&self, grid: &Grid) -> Option<bool> {
        if let Some(proof) = self.proof_of(grid) {
            Some(proof.is_won(grid))
        } else if self.game.ending() == Ending::Normal && mirror_of(grid).is_some() {
            Some(false)
        } else if let Some(moves) = Six::winning_moves(self.game, grid) {
            Some(!moves.is_empty())
        } else {
            self.sums_of(grid)?.known(grid)
        }
    }

    /// Whether the mover wins.
    pub fn wins(&mut self, grid: &Grid, budget: &Budget) -> Result<bool, Obstacle> {
        if let Some(wins) = self.known(grid) {
            return Ok(wins);
        }
        match self.open_halves(grid, budget) {
            Ok(true) => Ok(self.prove(grid, budget)?.is_won(grid)),
            Ok(false) => self.search(grid, budget),
            // A thin position may yield to another method within the limit.
            Err(obstacle) => self.search(grid, budget).or(Err(obstacle)),
        }
    }

    fn search(&mut self, grid: &Grid, budget: &Budget) -> Result<bool, Obstacle> {
        if grid.count() > QUICKER_THAN_A_FILE
            && self.game.ending() == Ending::Misere
            && let Some(setup) = plan::seconds_to_reduce(&grid.pieces())
        {
            // A search of sums may take no time or for ever, so it gets a share of a sure method's.
            let plans = Self::feasible(Plan::all(self.game, grid), budget);
            let share = plans.map_or(f64::INFINITY, |plans| plans[0].seconds / 4.0);
            if setup < share {
                let last_node = budget.nodes().saturating_add(plan::sums_searched_in(share));
                let found = self.search_sums(grid, last_node, budget);
                if found.is_ok() || share.is_infinite() {
                    return found;
                }
            }
        }
        Ok(self.prove(grid, budget)?.is_won(grid))
    }

    /// Searches the sums of canonical forms until the budget has counted `last_node`.
    pub fn search_sums(
        &mut self,
        grid: &Grid,
        last_node: u64,
        budget: &Budget,
    ) -> Result<bool, Obstacle> {
        let (_, sums) = match self.sums.take().filter(|(whole, _)| grid.is_subset(whole)) {
            Some(kept) => self.sums.insert(kept),
            None => {
                self.proof = None;
                self.sums.insert((*grid, Sums::new(grid, self.game.rule(), budget)?))
            }
        };

        sums.wins(grid, last_node, budget)
    }

    /// Covers `grid` with the table of half-boards, if it falls into two and a search would be slower.
    pub fn open_halves(&mut self, grid: &Grid, budget: &Budget) -> Result<bool, Obstacle> {
        let (rule, folder) = (self.game.rule(), self.folder.as_deref());
        if self.game.ending() != Ending::Misere || grid.count() <= QUICKER_THAN_A_FILE {
            return Ok(false);
        }
        let Some(layouts) = Halves::split(grid) else { return Ok(false) };
        let is_kept = self.kept.as_ref().is_some_and(|kept| kept.has_halves(rule));
        let is_ready = || is_kept || Halves::is_stored(rule, folder);
        let table = match &self.halves {
            Some(table) => table,
            None if grid.count() <= QUICK && !is_ready() => return Ok(false),
            None => {
                (self.proof, self.sums) = (None, None);
                let kept = self.kept.clone().unwrap_or_default();
                self.halves.insert(kept.halves(rule, folder, budget.limits)?)
            }
        };
        self.proof = Some(Proof::from_halves(*grid, layouts, Arc::clone(table)));
        Ok(true)
    }

    /// Settles `grid` and all that can be left of it.
    pub fn prove(&mut self, grid: &Grid, budget: &Budget) -> Result<&Proof, Obstacle> {
        if self.proof_of(grid).is_none() {
            self.follow(Plan::all(self.game, grid), grid, budget)?;
        }
        Ok(self.proof.as_ref().expect("it was there, or has just been made"))
    }

    /// Finds the nim-values of the pieces of `grid`, in normal play.
    pub fn nim_values(&mut self, grid: &Grid, budget: &Budget) -> Result<&NimValues, Obstacle> {
        if self.proof_of(grid).and_then(Proof::nim_values).is_none() {
            self.follow(vec![Plan::nim_values(&grid.pieces())], grid, budget)?;
        }
        Ok(self.proof.as_ref().and_then(Proof::nim_values).expect("they have just been found"))
    }

    /// The plans that may fit the limits: at least one, or else what stands in the way.
    pub fn feasible(mut plans: Vec<Plan>, budget: &Budget) -> Result<Vec<Plan>, Obstacle> {
        let (needed, limit) = (plans.iter().map(|plan| plan.bytes).min(), budget.memory());
        if let Some(needed) = needed.filter(|&needed| needed > limit) {
            return Err(Obstacle::Memory { needed, limit });
        }
        // The guess may be for a machine several times slower than this one.
        let seconds = budget.seconds_left() * budget.limits.threads() as f64 * 4.0;
        plans.retain(|plan| plan.bytes <= limit && plan.seconds <= seconds);
        if plans.is_empty() { Err(Obstacle::Time) } else { Ok(plans) }
    }

    fn follow(&mut self, plans: Vec<Plan>, grid: &Grid, budget: &Budget) -> Result<(), Obstacle> {
        if let Some((wider, plan)) = self.batch.widen(self.game.ending(), &plans[0], grid, budget)
            && self.attempt(&plan, &wider, budget).is_ok()
        {
            return Ok(());
        }
        if grid.count() <= INSTANT {
            return self.attempt(&plans[0], grid, &Budget::start(&Limits::new()));
        }
        let mut result = Ok(());
        for plan in Self::feasible(plans, budget)? {
            result = self.attempt(&plan, grid, budget);
            if !matches!(result, Err(Obstacle::Memory { .. })) {
                break;
            }
        }
        result
    }

    fn attempt(&mut self, plan: &Plan, grid: &Grid, budget: &Budget) -> Result<(), Obstacle> {
        (self.proof, self.sums) = (None, None);
        self.proof = Some(Proof::new(self.game, *grid, &plan.method, budget)?);
        Ok(())
    }
}
