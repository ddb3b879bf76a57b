//! The 7x7 board. Its table takes seconds to compute, so one test follows one file's whole life.

use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use kumalak_core::{Engine, Game, History, Limits, Obstacle, Outcome, Progress, StopSignal};
use kumalak_takeaway::tactix::{Explanation, Solver, Table, TableError};

use crate::play::{assert_full_strength_wins, opponents};
use crate::{at, facts, misere, names, solve};

const STATED_MEMORY: u64 = 520 << 20;

fn table() -> Table {
    Table::all().next().unwrap()
}

fn solver(folder: &Path) -> Solver {
    Solver::new().with_table_folder(folder)
}

/// `limits`, and the beginnings of the jobs that are reported to them.
fn watched(
    limits: Limits,
    on_start: impl Fn() + Send + Sync + 'static,
) -> (Limits, Arc<Mutex<Vec<Progress>>>) {
    let starts = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&starts);
    let sink = move |progress: Progress| {
        if progress.done == 0 {
            seen.lock().unwrap().push(progress);
            on_start();
        }
    };
    (limits.with_progress(sink), starts)
}

#[test]
fn the_table_is_built_once_and_trusted_only_while_whole() {
    let home = tempfile::tempdir().unwrap();
    let folder = &home.path().join("tables");
    assert_eq!(table().check(folder), Err(TableError::Missing { name: table().name() }));
    two_threads_build_it_once(folder);
    it_gives_the_known_answers(folder);
    a_loss_that_was_just_proven_keeps_its_reason(folder);
    for (opponent, seed) in opponents().zip(0..).step_by(2) {
        assert_full_strength_wins(&mut solver(folder), at(misere(), "7x7"), opponent, seed);
    }
    damage_is_noticed(folder);
}

fn two_threads_build_it_once(folder: &Path) {
    let limits = Limits::new().with_time(Duration::from_nanos(1)).with_memory(STATED_MEMORY);
    let (limits, starts) = watched(limits, || ());
    let prove = || {
        let solution = solver(folder).solve(&at(misere(), "7x7"), &limits);
        assert_eq!(names(&solution.best_moves), ["a4-g4".to_owned(), "d1-d7".to_owned()].into());
    };
    std::thread::scope(|scope| {
        scope.spawn(prove);
        prove();
    });
    prove();
    let size = fs::metadata(table().path(folder)).unwrap().len();
    let mut start = Progress::new("tactix-halves", 0, 100);
    start.file_bytes = Some(size);
    assert_eq!(*starts.lock().unwrap(), [start]);
}

fn it_gives_the_known_answers(folder: &Path) {
    let mut solver = solver(folder);
    let rows: Vec<_> = facts::rows().filter(|(_, _, moves)| moves.is_none()).collect();
    assert!(rows.len() > 10);
    // The first row is the two full halves, so the others are looked up however thin they are.
    for (history, outcome, _) in rows {
        let solution = solver.solve(&history, &Limits::new());
        assert_eq!((solution.outcome, solution.complete), (Some(outcome), true), "{history:?}");
        if history.game().counters(history.position()) <= 26 {
            assert_eq!(solution, solve(&history, &Limits::new()));
        }
        for mv in solution.best_moves {
            let next = History::from_position(misere(), misere().play(history.position(), mv));
            assert_eq!(solver.solve(&next, &Limits::new()).outcome, Some(Outcome::Loss));
        }
    }
}

fn a_loss_that_was_just_proven_keeps_its_reason(folder: &Path) {
    let (mut solver, mut history) = (solver(folder), at(misere(), "7x7"));
    history.play_text("a4-g4").unwrap();
    assert_eq!(solver.solve(&history, &Limits::new()).outcome, Some(Outcome::Loss));
    assert_eq!(solver.explain(&history, &Limits::new()), Explanation::HalvesTable);
}

fn damage_is_noticed(folder: &Path) {
    let path = table().path(folder);
    let whole = fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for damaged in [&whole[..whole.len() - 1], &[], &flipped] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(table().check(folder), Err(TableError::Damaged { name: table().name() }));
    }

    let stop = StopSignal::new();
    let (limits, starts) = watched(Limits::new().with_stop(stop.clone()), move || stop.stop());
    let solution = solver(folder).solve(&at(misere(), "7x7"), &limits);
    assert_eq!((solution.outcome, solution.obstacle), (None, Some(Obstacle::Stopped)));
    assert_eq!(starts.lock().unwrap()[0].job, "tactix-halves-repair");

    assert!(solver(folder).solve(&at(misere(), "7x7"), &Limits::new()).outcome.is_some());
    assert!(fs::read(&path).unwrap() == whole);
}

#[test]
fn the_job_is_not_begun_without_the_memory_for_it() {
    let (limits, starts) = watched(Limits::new().with_memory(1 << 20), || ());
    let solution = solve(&at(misere(), "7x7"), &limits);
    assert_eq!(solution.obstacle, Some(Obstacle::Memory { needed: STATED_MEMORY, limit: 1 << 20 }));
    assert!(starts.lock().unwrap().is_empty());
}
