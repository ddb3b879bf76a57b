//! The tables of `docs/results.md`, which is in English.

use kumalak_core::{Ending, Limits, Outcome};
use serde::Serialize;

use crate::Host;
use crate::games::{AnyEngine, Description, GAMES, ResultTable, Rules, SolutionView};
use crate::words::UserError;

/// The starts that the games ask to have solved.
pub struct Results {
    tables: Vec<(&'static Description, ResultTable)>,
}

/// One solved start, as JSON gives it.
#[derive(Serialize)]
pub struct Solved<'a> {
    #[serde(flatten)]
    rules: &'a Rules,
    position: &'a str,
    outcome: &'static str,
    best_moves: &'a [String],
    complete: bool,
}

impl Results {
    /// Leaves out the hard boards of more than `counters`.
    pub fn new(counters: usize) -> Self {
        let mut games: Vec<_> =
            GAMES.iter().map(|&game| (game, (game.results)(counters))).collect();
        // A reader meets the short parts first.
        games.sort_by_key(|(_, tables)| tables.len());
        let tables = games.into_iter().flat_map(|(game, tables)| {
            tables
                .into_iter()
                .filter(|table| !table.starts.is_empty())
                .map(move |table| (game, table))
        });
        Self { tables: tables.collect() }
    }

    pub fn columns(&self) -> usize {
        self.tables.iter().map(|(_, table)| columns(table).len()).sum()
    }

    /// Solves every start, and gives the tables as Markdown.
    pub fn solve<E: From<UserError>>(
        &self,
        host: &Host,
        limits: &Limits,
        mut on_solved: impl FnMut(&Solved) -> Result<(), E>,
        mut on_column: impl FnMut(),
    ) -> Result<String, E> {
        let (mut engine, mut page) = (host.engine(), String::new());
        for (game, table) in &self.tables {
            let limits = limits.clone().with_memory(table.memory.unwrap_or(u64::MAX));
            let mut cells = Vec::new();
            for (rule, ending) in columns(table) {
                let rules = Rules::of(game, rule, Some(ending))?;
                cells.push(solve_column(table, &rules, &mut engine, &limits, &mut on_solved)?);
                on_column();
            }
            page += &markdown(table, &cells);
        }
        Ok(page)
    }
}

fn columns(table: &ResultTable) -> Vec<(Option<&'static str>, Ending)> {
    let rules = (0..table.rules.len().max(1)).map(|index| table.rules.get(index).copied());
    rules.flat_map(|rule| [(rule, Ending::Misere), (rule, Ending::Normal)]).collect()
}

fn solve_column<E: From<UserError>>(
    table: &ResultTable,
    rules: &Rules,
    engine: &mut AnyEngine,
    limits: &Limits,
    on_solved: &mut impl FnMut(&Solved) -> Result<(), E>,
) -> Result<Vec<String>, E> {
    let mut cells = Vec::new();
    // The search of the largest board settles those that fit inside it.
    for start in table.starts.iter().rev() {
        let solution = engine.solve(&rules.start(Some(start))?, limits);
        if limits.stop_signal().is_stopped() {
            return Err(failure!("interrupted").into());
        }
        if let Some(reason) = solution.obstacle_message().filter(|_| table.memory.is_none()) {
            return Err(failure!("results-unsolved", position = start, reason = reason).into());
        }
        on_solved(&Solved {
            rules,
            position: start,
            outcome: solution.outcome.map_or("unknown", <&str>::from),
            best_moves: &solution.best_moves,
            complete: solution.complete,
        })?;
        cells.insert(0, cell(&solution));
    }
    Ok(cells)
}

fn cell(solution: &SolutionView) -> String {
    let more = if solution.complete { "" } else { " …" };
    match solution.outcome {
        Some(Outcome::Win) => format!("**first**: {}{more}", solution.best_moves.join(" ")),
        Some(_) => "**second**".into(),
        None => "?".into(),
    }
}

fn markdown(table: &ResultTable, answers: &[Vec<String>]) -> String {
    let line = |first: &str, cells: Vec<String>| format!("| {first} | {} |\n", cells.join(" | "));
    let heading = |(rule, ending): (Option<&str>, Ending)| {
        let ending = if ending == Ending::Misere { "Misère" } else { "Normal" };
        rule.map_or(ending.into(), |rule| format!("{ending}, `{rule}`"))
    };
    let mut text = format!("\n## {}\n\n", table.title);
    text += &line("Start", columns(table).into_iter().map(heading).collect());
    text += &line("---", vec!["---".into(); answers.len()]);
    for (row, start) in table.starts.iter().enumerate() {
        text +=
            &line(&format!("`{start}`"), answers.iter().map(|cells| cells[row].clone()).collect());
    }
    text
}
