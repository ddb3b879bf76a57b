//! The table's own rules and its vector sweeps against plain ones, and its file.

use std::collections::HashMap;
use std::fs;
use std::sync::{Arc, Mutex};

use fastrand::Rng;
use kumalak_core::{Game, Limits, Obstacle, StopSignal};

use super::layer::Layer;
use super::rows::{self, Rows};
use super::settle::{Work, weigh};
use super::{BestemsheTable, BuildError, TableState, file};
use crate::rules::board::{OTHER, OWN};
use crate::testing::{scatter, vector_levels};
use crate::{Move, Togyz};

fn boards(stones: usize) -> Vec<Rows> {
    let with = |own| rows::all(stones - own).into_iter().map(move |other| (own, other));
    let all = |(own, other)| rows::all(own).into_iter().map(move |own| [own, other]);
    (0..=stones).flat_map(with).flat_map(all).collect()
}

#[test]
fn rows_are_numbered_in_their_order() {
    for stones in 0..=rows::MOST_STONES {
        let ranks = rows::all(stones).into_iter().map(|row| rows::rank(&row));
        assert!(ranks.eq((0..rows::count(stones)).map(|rank| (stones, rank))));
    }
}

#[test]
fn a_move_is_the_same_as_by_the_rules_and_can_be_traced_back() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5_000 {
        let position = scatter(Togyz::Bestemshe, 2 * rng.u8(1..=15), 0, &mut rng);
        let before = rows::of(&position.board);
        for (pit, after, taken) in rows::moves(before) {
            let sowing = Togyz::Bestemshe.sowing(&position, Move::from_lane(pit));
            let played = Togyz::Bestemshe.play(&position, Move::from_lane(pit)).board;
            assert_eq!(taken, sowing.captured);
            if sowing.swept == 0 {
                assert_eq!(after, rows::of(&played));
                assert_eq!(played.kazan(OTHER), position.board.kazan(OWN) + taken);
            }
            let mut is_told = taken > 0;
            rows::earlier(after, |rows| is_told |= rows == before);
            assert!(is_told, "{before:?} {pit}");
        }
    }
}

#[test]
fn every_instruction_set_finds_what_plain_iteration_does() {
    const STONES: usize = 8;
    let mut plain = HashMap::new();
    for stones in (0..=STONES).step_by(2) {
        let (boards, mut has_changed) = (boards(stones), true);
        plain.extend(boards.iter().map(|&rows| (rows, [0, 0])));
        while std::mem::take(&mut has_changed) {
            for &rows in &boards {
                let answers = weigh(rows, |after, _| plain[after]);
                has_changed |= plain.insert(rows, answers) != Some(answers);
            }
        }
    }
    for level in vector_levels() {
        let (work, mut layers) = (Work { level, threads: 1, look: &|_| Ok(()) }, Vec::new());
        for stones in (0..=STONES).step_by(2) {
            let mut layer = Layer::new(stones).unwrap();
            work.settle(&mut layer, &Vec::from_iter(&layers)).unwrap();
            assert!(boards(stones).iter().all(|rows| layer.get(rows) == plain[rows]), "{level:?}");
            layers.push(layer);
        }
    }
}

#[test]
fn a_layer_of_several_threads_agrees_with_the_moves_of_every_board() {
    let table = BestemsheTable::new().with_memory(file::offset(9));
    table.build(&Limits::new().with_threads(3)).unwrap();
    let layers = table.layers();
    assert_eq!(table.stones(), Some(16));
    for rows in boards(16) {
        assert_eq!(layers.get(&rows), weigh(rows, |after, _| layers.get(after)));
    }
}

fn small(folder: &tempfile::TempDir) -> BestemsheTable {
    BestemsheTable::new().in_folder(folder.path()).with_memory(file::offset(6))
}

/// Builds, and gives the name of the job.
fn build(table: &BestemsheTable) -> &'static str {
    let job = Arc::new(Mutex::new(""));
    let heard = job.clone();
    table.build(&Limits::new().with_progress(move |it| *heard.lock().unwrap() = it.job)).unwrap();
    *job.lock().unwrap()
}

#[test]
fn a_build_that_was_stopped_goes_on_to_the_same_file() {
    let [whole, stopped] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let state = || small(&stopped).state(&Limits::new(), true).unwrap();
    assert_eq!(state(), TableState::Missing);
    let stop = StopSignal::new();
    let limits = Limits::new().with_stop(stop.clone());
    let limits = limits.with_progress(move |it| {
        if it.done > it.total / 2 {
            stop.stop()
        }
    });
    let outcome = small(&stopped).build(&limits);
    assert!(matches!(outcome, Err(BuildError::Hindered(Obstacle::Stopped))));
    assert_eq!(state(), TableState::Partial);

    let begun = small(&stopped);
    assert_eq!((begun.load(&Limits::new()), begun.stones()), (false, Some(8)));
    assert_eq!((build(&begun), build(&small(&whole))), ("bestemshe-table", "bestemshe-table"));
    let [whole, stopped] = [&whole, &stopped].map(|it| fs::read(BestemsheTable::path(it.path())));
    assert!(whole.unwrap() == stopped.unwrap());
    assert_eq!(state(), TableState::Whole);
}

#[test]
fn nothing_from_a_damaged_part_on_is_used_and_building_mends_it() {
    let (folder, limits, mut rng) =
        (tempfile::tempdir().unwrap(), Limits::new(), Rng::with_seed(2));
    build(&small(&folder));
    let path = BestemsheTable::path(folder.path());
    let sound = fs::read(&path).unwrap();
    let prefixes = (0..6).flat_map(|part| [0, 4].map(|at| file::offset(part) as usize + at));
    for place in prefixes.chain([0, 9, sound.len() - 1, rng.usize(..sound.len())]) {
        let mut bytes = sound.clone();
        bytes[place] ^= 1 << rng.u8(..8);
        fs::write(&path, bytes).unwrap();
        let table = small(&folder);
        assert_eq!(table.state(&limits, true).unwrap(), TableState::Damaged, "{place}");
        assert!(!table.load(&limits));
        assert_eq!(
            table.parts_held(),
            (1..).take_while(|&it| file::offset(it) <= place as u64).count()
        );
        assert_eq!(build(&table), "bestemshe-table-repair");
        assert!(fs::read(&path).unwrap() == sound);
    }
}

#[test]
fn verifying_finds_a_wrong_answer_under_a_right_checksum() {
    let (folder, limits) = (tempfile::tempdir().unwrap(), Limits::new());
    build(&small(&folder));
    assert!(small(&folder).verify(&limits).unwrap());
    let (path, start) = (BestemsheTable::path(folder.path()), file::offset(5) as usize);
    let mut bytes = fs::read(&path).unwrap();
    bytes[start + 100] ^= 1;
    let checksum = crc32fast::hash(&bytes[start + 8..]);
    bytes[start + 4..start + 8].copy_from_slice(&checksum.to_le_bytes());
    fs::write(path, bytes).unwrap();
    assert_eq!(small(&folder).state(&limits, true).unwrap(), TableState::Whole);
    assert!(!small(&folder).verify(&limits).unwrap());
}
