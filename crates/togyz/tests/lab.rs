//! The lab: counts, files and learning.

use std::fs;
use std::path::Path;

use kumalak_core::{Game, Level, Limits, StopSignal};
use kumalak_togyz::lab::{
    Contestant, Control, LabError, Learning, Match, SelfPlay, Training, Tune, Tuning, bench, perft,
    read_network,
};
use kumalak_togyz::{FormatError, Network, Togyz};
use tempfile::TempDir;

/// Any change to this is a change of strength, and lands with its match result.
const BENCH_NODES: u64 = 1_637_789;

#[test]
fn the_bench_visits_its_fixed_number_of_nodes() {
    assert_eq!(bench().nodes, BENCH_NODES);
}

#[test]
fn perft_gives_the_known_counts() {
    for line in include_str!("data/perft.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let rules = if fields[0] == "togyz" { Togyz::Standard } else { Togyz::Bestemshe };
        let nodes = perft(rules, &rules.start(), fields[1].parse().unwrap(), &StopSignal::new());
        assert_eq!(nodes, fields[2].parse().ok(), "{line}");
    }
}

fn self_play(path: &Path, games: u64, seed: u64, threads: usize) -> Result<u64, LabError> {
    let mut run = SelfPlay::new(Network::built_in(Togyz::Bestemshe), games);
    (run.seed, run.nodes) = (seed, 20);
    run.run(path, &Limits::new().with_threads(threads))
}

#[test]
fn self_play_that_was_cut_off_resumes_to_the_same_file() {
    let folder = TempDir::new().unwrap();
    let [whole, cut, other] = ["whole", "cut", "other"].map(|name| folder.path().join(name));
    self_play(&whole, 100, 1, 1).unwrap();
    let bytes = fs::read(&whole).unwrap();
    fs::write(&cut, &bytes[..bytes.len() / 2]).unwrap();
    self_play(&cut, 100, 1, 2).unwrap();
    assert!(fs::read(&cut).unwrap() == bytes);

    assert!(matches!(self_play(&whole, 100, 2, 1), Err(LabError::LabOtherSettings { .. })));
    self_play(&other, 100, 2, 1).unwrap();
    assert!(fs::read(&other).unwrap()[100..] != bytes[100..]);
}

#[test]
fn a_damaged_or_foreign_file_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("samples");
    self_play(&path, 2, 1, 1).unwrap();
    let mut bytes = fs::read(&path).unwrap();
    bytes[100] ^= 1;
    for contents in [&bytes[..], b"a letter"] {
        fs::write(&path, contents).unwrap();
        assert!(matches!(self_play(&path, 4, 1, 1), Err(LabError::LabFormat { .. })));
        assert_eq!(fs::read(&path).unwrap(), contents);
    }
}

#[test]
fn training_that_was_stopped_resumes_to_the_same_network() {
    let folder = TempDir::new().unwrap();
    let [samples, whole, resumed] =
        ["samples", "a.net", "b.net"].map(|name| folder.path().join(name));
    self_play(&samples, 100, 1, 1).unwrap();
    let mut training = Training::new(vec![samples]);
    training.epochs = 3.0;
    training.run(&whole, &Limits::new()).unwrap();

    let stop = StopSignal::new();
    let limits = Limits::new().with_stop(stop.clone()).with_progress(move |progress| {
        if progress.done == 2 {
            stop.stop();
        }
    });
    assert!(matches!(training.run(&resumed, &limits), Err(LabError::LabStopped)));
    assert!(!resumed.exists());
    let limits = Limits::new().with_progress(|progress| assert!(progress.done >= 2));
    training.run(&resumed, &limits).unwrap();
    assert!(fs::read(whole).unwrap() == fs::read(resumed).unwrap());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn a_round_of_learning_from_nothing_beats_a_beginner() {
    let folder = TempDir::new().unwrap();
    let mut learning = Learning::new(Togyz::Bestemshe, 1);
    (learning.games, learning.nodes, learning.epochs, learning.rate) = (1500, 10, 6.0, 0.005);
    let network =
        read_network(&learning.run(folder.path(), &Limits::new(), &mut |_, _| ()).unwrap())
            .unwrap();
    let contestants = [Contestant::Network(network), Contestant::Level(Level::WEAKEST)];
    let mut contest = Match::new(contestants, Control::Nodes(1), 100);
    contest.rules = Togyz::Bestemshe;
    let score = contest.run(&StopSignal::new(), &mut |_| ()).unwrap().score();
    assert!(score > 0.75, "{score}");
}

#[test]
fn the_tuner_resumes_and_names_a_bad_line() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("new.tuning");
    fs::write(&path, "\u{feff}doubt_cost 100\r\n\r\nlater_cost 0\r\n").unwrap();
    let mut tune = Tune::new(Vec::new(), Control::Nodes(300), 10);
    tune.run(&path, &Limits::new()).unwrap();
    tune.pairs = 30;
    let tuning = tune
        .run(&path, &Limits::new().with_progress(|progress| assert!(progress.done > 10)))
        .unwrap();
    assert_eq!(Tuning::read(&path).unwrap(), tuning);
    assert!(fs::read_to_string(&path).unwrap().starts_with("pairs 30\n"));
    let changes = tuning.values().zip(Tuning::default().values()).filter(|(new, old)| new != old);
    assert!(changes.count() > 3);
    assert!(tuning.values().any(|(name, value)| name == "doubt_cost" && value.abs_diff(100) < 15));

    for bad in ["depth 3", "overdraft -1", "overdraft NaN", "overdraft"] {
        fs::write(&path, format!("pairs 1\n{bad}")).unwrap();
        assert!(
            matches!(Tuning::read(&path), Err(LabError::LabTuningLine { line: 2, .. })),
            "{bad}"
        );
    }
}

#[test]
fn a_network_file_is_checked() {
    let bytes = Network::built_in(Togyz::Standard).to_bytes();
    assert!(bytes.len() <= Network::MAX_BYTES);
    assert_eq!(Network::from_bytes(&bytes).unwrap().rules(), Togyz::Standard);
    let changed = |at: usize| {
        let mut bytes = bytes.clone();
        bytes[at] += 1;
        Network::from_bytes(&bytes).unwrap_err()
    };
    assert_eq!(changed(0), FormatError::FormatForeign);
    assert_eq!(changed(8), FormatError::FormatTooNew { version: 2 });
    assert_eq!(changed(10), FormatError::FormatDamaged);
    assert_eq!(
        Network::from_bytes(&bytes[..bytes.len() - 1]).unwrap_err(),
        FormatError::FormatDamaged
    );
}
