use std::cmp::Reverse;
use std::fmt;
use std::path::PathBuf;

use kumalak_core::{
    Analysis, Choice, Ending, Engine, History, Level, Limits, Line, MAX_LISTED_MOVES, Obstacle,
    Outcome, Solution,
};

use super::budget::Budget;
use super::grid::Grid;
use super::mirror::opposite;
use super::proof::Proof;
use super::prover::{INSTANT, Prover, QUICK};
use super::simplest_reason::explain;
use super::survey::{Need, Rating, Survey};
use super::tables::{KeptTables, Six};
use super::{Explanation, Move, Position, Rule, TacTix};
use crate::chance;
use crate::play::{self, Heuristics, Oracle};

/// Solves, analyses and plays TacTix.
///
/// Keep one solver for a whole game or batch: the table that settles a position settles all that
/// follow from it too. Without [`Limits::with_memory`], it keeps to
/// [`DEFAULT_MEMORY`](super::DEFAULT_MEMORY).
///
/// The first misère position that falls into two halves of the 7x7 board makes it compute a
/// [`Table`](super::Table). That job takes a few seconds whatever the time limit, and reports its
/// progress as `tactix-halves`, or as `tactix-halves-repair` if it replaces a damaged file. A long
/// search reports as `tactix-search`.
#[derive(Default)]
pub struct Solver {
    prover: Prover,
}

impl Solver {
    /// A solver that writes no file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps the tables that take seconds to compute in `folder`, which is made when first needed.
    /// If it cannot be written, they are kept in memory alone.
    pub fn with_table_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.prover.folder = Some(folder.into());
        self
    }

    /// Shares those tables with every solver that has a clone of `kept`, so that each is read or
    /// computed only once, and counts against no later solver's memory.
    pub fn with_kept_tables(mut self, kept: KeptTables) -> Self {
        self.prover.kept = Some(kept);
        self
    }

    /// Says why the position reached is won or lost.
    pub fn explain(&mut self, history: &History<TacTix>, limits: &Limits) -> Explanation {
        let (grid, budget) = self.begin(history, limits);
        explain(&mut self.prover, &grid, &budget)
    }

    /// The nim-value of a position under `rule` in normal play, where a solution has left it out.
    /// That takes nine times the memory of searching every position of its largest piece.
    pub fn search_nim_value(
        &mut self,
        rule: Rule,
        position: &Position,
        limits: &Limits,
    ) -> Result<u64, Obstacle> {
        self.prover.begin(TacTix::new(Ending::Normal, rule));
        Ok(self.prover.nim_values(&position.grid, &Budget::start(limits))?.value(&position.grid))
    }

    fn begin<'a>(&mut self, history: &History<TacTix>, limits: &'a Limits) -> (Grid, Budget<'a>) {
        self.prover.begin(*history.game());
        (history.position().grid, Budget::start(limits))
    }

    /// The moves, best first. Equals keep the order in which `shuffle` leaves them.
    fn rank(
        &mut self,
        grid: &Grid,
        need: Need,
        budget: &Budget,
        shuffle: impl FnOnce(&mut [Rating]),
    ) -> Ranking<'_> {
        let mut survey = Survey::new(&mut self.prover, grid, need, budget);
        if survey.is_complete() && grid.count() <= QUICK {
            // A mirror proves a loss, but does not tell which move is the hardest to answer.
            let _ = self.prover.prove(grid, budget);
        }
        if let Some(proof) = self.prover.proof_of(grid) {
            return Ranking::Whole(proof);
        }
        let game = self.prover.game();
        let answers = |mv| Six::winning_moves(game, &grid.after(mv)).map(|moves| moves.len());
        shuffle(&mut survey.ratings);
        // A win hurries towards what can be searched; a loss keeps the board hard.
        survey.ratings.sort_by_cached_key(|&Rating { mv, score }| {
            let taken = mv.counters() as isize;
            let manner = match score.proven() {
                Some(Outcome::Win) => (0, -taken),
                Some(_) => (answers(mv).unwrap_or(usize::MAX), taken),
                None => (0, 0),
            };
            (Reverse(score.expected().to_bits()), manner)
        });
        Ranking::Surveyed(survey)
    }
}

enum Ranking<'a> {
    /// Everything that can follow is known, which allows more than a survey does.
    Whole(&'a Proof),
    Surveyed(Survey),
}

impl Engine<TacTix> for Solver {
    fn solve(&mut self, history: &History<TacTix>, limits: &Limits) -> Solution<Move> {
        let (grid, budget) = self.begin(history, limits);
        let is_normal = history.game().ending() == Ending::Normal;
        if let Some(end) = history.outcome() {
            return Solution::proven(end, []).with_nim_value(is_normal.then_some(0));
        }
        if is_normal && grid.pieces().iter().all(|piece| piece.count() <= INSTANT) {
            // If even this fails, the survey says why.
            let _ = self.prover.nim_values(&grid, &budget);
        }
        let survey = Survey::new(&mut self.prover, &grid, Need::EveryWin, &budget);
        let Some(outcome) = survey.outcome() else { return Solution::unknown(survey.obstacle) };
        let winning = survey.ratings.iter().filter(|rating| rating.wins()).map(|rating| rating.mv);
        let solution = if survey.is_complete() {
            Solution::proven(outcome, winning)
        } else {
            Solution::partial(outcome, winning, survey.obstacle)
        };
        let values = self.prover.proof_of(&grid).and_then(Proof::nim_values);
        let zero = (is_normal && outcome == Outcome::Loss).then_some(0);
        solution.with_nim_value(zero.or(values.map(|values| values.value(&grid))))
    }

    fn analyse(
        &mut self,
        history: &History<TacTix>,
        limits: &Limits,
        lines: usize,
        on_update: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        let (grid, budget) = self.begin(history, limits);
        let (game, position) = (history.game(), history.position());
        let (depth, lines) = match self.rank(&grid, Need::EveryWin, &budget, |_| ()) {
            Ranking::Whole(mut proof) => {
                (0, play::ranked_lines(&mut proof, game, position, lines, &budget.timer))
            }
            Ranking::Surveyed(survey) => {
                let line = |&Rating { mv, score }: &Rating| {
                    let answers = Six::winning_moves(*game, &grid.after(mv)).unwrap_or_default();
                    Line::new(mv, answers.first().copied(), score)
                };
                let best = survey.ratings.iter().take(lines.min(MAX_LISTED_MOVES));
                (survey.depth, best.map(line).collect())
            }
        };
        let analysis = Analysis::new(depth, budget.nodes(), budget.timer.elapsed(), lines);
        on_update(&analysis);
        analysis
    }

    fn choose(
        &mut self,
        history: &History<TacTix>,
        limits: &Limits,
        level: Level,
        seed: u64,
    ) -> Option<Choice<Move>> {
        let (grid, budget) = self.begin(history, limits);
        let mut rng = play::rng_for(history, seed);
        if let Some(mv) = play::casual_move(&mut self.prover, history, level, &mut rng) {
            return Some(Choice::new(mv, None));
        }
        match self.rank(&grid, Need::OneWin, &budget, |moves| chance::shuffle(&mut rng, moves)) {
            Ranking::Whole(mut proof) => play::best_move(
                &mut proof,
                history.game(),
                history.position(),
                &mut rng,
                &budget.timer,
            ),
            Ranking::Surveyed(survey) => {
                survey.ratings.first().map(|best| Choice::new(best.mv, Some(best.score)))
            }
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("folder", &self.prover.folder).finish_non_exhaustive()
    }
}

impl Heuristics for TacTix {
    fn mirror(&self, before: &Position, mv: Move) -> Option<Move> {
        opposite(mv, before.width(), before.height())
    }
}

/// For the short endings that the weaker levels see through.
impl Oracle<TacTix> for Prover {
    fn wins(&mut self, _game: &TacTix, position: &Position) -> bool {
        let limits = Limits::new();
        let proof = self.prove(&position.grid, &Budget::start(&limits));
        proof.expect("a dozen counters need no memory to speak of").is_won(&position.grid)
    }
}
