//! What the engine does differently in Bestemshe once it has the table.

use kumalak_core::internal::with_time_left;
use kumalak_core::{Analysis, History, Limits, Obstacle, Outcome, Solution, Timer};

use super::query::{Purpose, Query};
use super::tables::{TableShares, Tables};
use super::{SHORT_PROOF, TogyzEngine};
use crate::bestemshe::{BestemsheTable, BuildError, Layers};
use crate::budget::{Allowance, Budget};
use crate::prover::{Exact, NumberTable, Prover, Resources, Situation};
use crate::{Move, Network, Togyz};

/// What the search alone may try before a table is built: a second or two.
const NODES_BEFORE_BUILDING: u64 = 2_000_000;
/// The table proves a move lost or drawn, but does not say which is hardest to answer.
const NODES_TO_RESIST: u64 = 200_000;
const MEMORY_FOR_THE_START: u64 = 48 << 20;

impl TogyzEngine {
    /// Uses as much of `table` as has been built. With all of it, level 8 plays Bestemshe perfectly
    /// and every line is proven, given a second or so in the opening. Levels 1 to 7 go without.
    pub fn with_bestemshe_table(self, table: BestemsheTable) -> Self {
        Self { table: Some(table), ..self }
    }

    /// As [`Engine::solve`](kumalak_core::Engine::solve), but if the search alone does not prove a
    /// Bestemshe position soon, it builds the layers of the engine's table that would. That counts
    /// against the time. Under a limit on nodes it builds nothing.
    pub fn solve_building_table(
        &mut self,
        history: &History<Togyz>,
        limits: &Limits,
    ) -> Solution<Move> {
        self.solve_with_table(history, limits, limits.nodes().is_none())
    }

    pub(super) fn solve_with_table(
        &mut self,
        history: &History<Togyz>,
        limits: &Limits,
        builds: bool,
    ) -> Solution<Move> {
        let solve = |engine: &mut Self, limits: &Limits| {
            engine.prove(history, limits, |task| task.solve(), |solution| solution.complete)
        };
        if let Some(outcome) = history.outcome() {
            return Solution::proven(outcome, []);
        }
        let found = self.table_for(history, limits).filter(|(table, _)| builds || table.is_begun());
        let Some((table, parts)) = found else { return solve(self, limits) };
        let timer = limits.start();
        let alone = |nodes: u64| {
            let mut limits = limits.clone().with_nodes(nodes.min(limits.nodes().unwrap_or(nodes)));
            if let Some(time) = limits.time() {
                limits = limits.with_time(time / 2);
            }
            solve(&mut Self { custom: self.custom.clone(), ..Self::default() }, &limits)
        };
        // Reading the table takes longer than many a proof.
        let mut found = Solution::unknown(Obstacle::Time);
        if table.parts_held() < parts {
            found = alone(SHORT_PROOF);
            if !found.complete && builds && !table.load_parts(parts, limits) {
                found = alone(NODES_BEFORE_BUILDING);
            }
        }
        if found.complete {
            return found;
        }
        let is_lacking = builds && table.parts_held() < parts;
        let built = is_lacking.then(|| table.build_parts(parts, &with_time_left(limits, &timer)));
        let mut with_table = solve(self, &with_time_left(limits, &timer));
        if let (Some(Err(BuildError::Hindered(obstacle))), None) = (built, with_table.outcome) {
            with_table.obstacle = Some(obstacle);
        }
        if with_table.outcome.is_some() || found.outcome.is_none() { with_table } else { found }
    }

    /// The engine's table and how many of its parts could serve, if it is of any use here.
    fn table_for(
        &self,
        history: &History<Togyz>,
        limits: &Limits,
    ) -> Option<(BestemsheTable, usize)> {
        let stones = history.position().board.stones_in_play();
        let table = self
            .table
            .as_ref()
            .filter(|_| *history.game() == Togyz::Bestemshe && stones.is_multiple_of(2))?;
        Some((table.clone(), table.parts_for(stones, limits)))
    }

    /// The table, with what its file has for this position, if a search from there can reach it.
    pub(super) fn loaded_table(
        &self,
        history: &History<Togyz>,
        limits: &Limits,
    ) -> Option<BestemsheTable> {
        let (table, parts) = self.table_for(history, limits)?;
        table.load_parts(parts, limits);
        let serves = table.layers().serve(&history.position().board);
        serves.then_some(table)
    }

    /// Chooses a move to play: one that wins soonest, or else the best by a search of those that
    /// keep the result.
    pub(super) fn play_exactly(
        &mut self,
        table: &BestemsheTable,
        history: &History<Togyz>,
        limits: &Limits,
        query: &Query,
        on_update: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        let (timer, board) = (limits.start(), history.position().board);
        let half = limits.time().map_or(limits.clone(), |time| limits.clone().with_time(time / 2));
        let pits =
            table.layers().best_pits(&board, Situation::new(history, false).twice(), &half.start());
        let is_asked = |mv: &Move| query.moves.is_empty() || query.moves.contains(mv);
        let best = Vec::from_iter(pits.into_iter().flatten().map(Move::from_lane).filter(is_asked));
        let query = if best.is_empty() { query.clone() } else { query.clone().among(best) };
        let all = Query { ties: true, ..query };
        let mut analysis = self
            .task(history, &with_time_left(limits, &timer), TableShares::SEARCH)
            .analyse(&all, &mut |_| ());
        let result = analysis.lines.first().and_then(|line| line.score.proven());
        analysis.lines.retain(|line| line.score.proven() == result);
        if result.is_some_and(|it| it != Outcome::Win) && analysis.lines.len() > 1 {
            let nodes = limits.nodes().map_or(NODES_TO_RESIST, |nodes| nodes.min(NODES_TO_RESIST));
            let equals =
                Query::new(Purpose::Imitate, 1).among(analysis.lines.iter().map(|line| line.mv));
            let limits = with_time_left(limits, &timer).with_nodes(nodes);
            let hardest =
                self.task(history, &limits, TableShares::SEARCH).analyse(&equals, &mut |_| ());
            analysis
                .lines
                .sort_by_key(|line| hardest.lines.first().map(|it| it.mv) != Some(line.mv));
        }
        analysis.lines.truncate(1);
        analysis.elapsed = timer.elapsed();
        on_update(&analysis);
        analysis
    }
}

/// The keys of a proof that the start is lost. It is the same on every machine.
pub(crate) fn prove_start(layers: &Layers, timer: &Timer) -> Result<Vec<u64>, Obstacle> {
    let (game, network) = (History::new(Togyz::Bestemshe), Network::built_in(Togyz::Bestemshe));
    let (mut kept, numbers) = (None, NumberTable::new(MEMORY_FOR_THE_START));
    let tables = Tables::fit(&mut kept, &Limits::new().with_nodes(1), TableShares::PROOF);
    let resources = Resources {
        exact: Some(Exact { layers, numbers: &numbers }),
        ..tables.resources(&network)
    };
    let (situation, allowance) = (Situation::new(&game, false), Allowance::new(timer, None, None));
    let proof = Prover::new(resources, &situation, Budget::new(&allowance))
        .proof_of_loss(game.position().board);
    proof.ok_or_else(|| timer.obstacle().unwrap_or(Obstacle::Time))
}
