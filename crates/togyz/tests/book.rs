//! The book that ships, and the making of one.

use std::fs;
use std::path::Path;

use kumalak_core::{Engine, Game, History, Level, Limits, StopSignal};
use kumalak_togyz::lab::{BookBuild, LabError, Part};
use kumalak_togyz::review::{Verdict, review};
use kumalak_togyz::{Book, Network, Position, Togyz, TogyzEngine};
use rustc_hash::FxHashSet;
use tempfile::TempDir;

const RULES: Togyz = Togyz::Standard;

fn read(path: &Path) -> Book {
    Book::from_bytes(&fs::read(path).unwrap()).unwrap()
}

/// Walks the whole book, and checks each position's nodes and each backed-up score.
fn check(book: &Book, nodes: u64) {
    let (mut waiting, mut seen) = (vec![RULES.start()], FxHashSet::<u64>::default());
    while let Some(position) = waiting.pop() {
        let moves = book.moves(&position);
        if moves.is_empty() || !seen.insert(position.key()) {
            continue;
        }
        assert_eq!(moves.len(), RULES.legal_moves(&position).count());
        for known in moves {
            assert!(known.nodes >= nodes * (1 + known.replies.len() as u64));
            let child: Position = RULES.play(&position, known.mv);
            if !known.replies.is_empty() {
                assert!(
                    (known.expected_score + book.moves(&child)[0].expected_score - 1.0).abs()
                        < 1e-9
                );
                waiting.push(child);
            }
        }
    }
    assert_eq!(seen.len(), book.positions());
}

#[test]
fn the_shipped_book_is_large_deep_and_backed_up() {
    let book = Book::built_in(RULES);
    assert!(book.positions() >= 20_000 && include_bytes!("../books/togyz.book").len() <= 1_000_000);
    check(book, 500_000);
    assert_eq!(Book::built_in(Togyz::Bestemshe).moves(&Togyz::Bestemshe.start()), []);
}

#[test]
fn level_8_varies_its_openings_among_good_moves() {
    let (book, limits, mut openings) =
        (Book::built_in(RULES), Limits::new().with_nodes(100), FxHashSet::default());
    for seed in 0..40 {
        let mut game = History::new(RULES);
        for _ in 0..8 {
            let mv = TogyzEngine::new().choose(&game, &limits, Level::FULL, seed).unwrap().mv;
            let moves = book.moves(game.position());
            let chosen = moves.iter().find(|known| known.mv == mv).unwrap();
            assert!(moves[0].expected_score - chosen.expected_score < 0.08);
            game.play(mv).unwrap();
        }
        openings.insert(game.moves().to_vec());
    }
    assert!(openings.len() >= 8, "{}", openings.len());
    assert!(openings.iter().map(|moves| moves[0]).collect::<FxHashSet<_>>().len() >= 2);
}

#[test]
fn a_review_finds_fault_with_poor_openings_but_not_with_theory() {
    let limits = Limits::new().with_nodes(100);
    for (mv, verdict) in [("43", Verdict::Best), ("76", Verdict::Good), ("19", Verdict::Blunder)] {
        let mut game = History::new(RULES);
        game.play_text(mv).unwrap();
        let reviewed = review(&mut TogyzEngine::new(), &game, &limits, &mut |_, _| {}).unwrap();
        assert_eq!(reviewed.moves[0].verdict, verdict, "{mv}");
    }
}

#[test]
fn another_network_goes_without_the_book() {
    let (game, limits) = (History::new(RULES), Limits::new().with_nodes(100));
    assert_eq!(TogyzEngine::new().book_lines(&game, &limits).len(), 9);
    assert_eq!(TogyzEngine::with_network(Network::built_in(RULES)).book_lines(&game, &limits), []);
}

#[test]
fn a_book_is_the_same_whether_stopped_or_made_in_parts() {
    let folder = TempDir::new().unwrap();
    let [whole, pieced] = ["whole", "pieced"].map(|name| folder.path().join(name));
    let (sketch, mut deep) = (BookBuild::new(150, 100), BookBuild::new(150, 300));
    sketch.run(&whole, &Limits::new()).unwrap();
    deep.run(&whole, &Limits::new()).unwrap();
    check(&read(&whole), 300);

    let stop = StopSignal::new();
    let limits =
        Limits::new().with_threads(2).with_stop(stop.clone()).with_progress(move |progress| {
            if progress.done > 50 {
                stop.stop();
            }
        });
    assert!(matches!(sketch.run(&pieced, &limits), Err(LabError::LabStopped)));
    assert!((51..150).contains(&read(&pieced).positions()));
    sketch.run(&pieced, &Limits::new()).unwrap();
    for number in [1, 3] {
        deep.part = Part::new(number, 3);
        assert!(deep.run(&pieced, &Limits::new()).unwrap().1 > 20);
    }
    deep.part = None;
    let limits = Limits::new().with_progress(|progress| assert!(progress.done > 60));
    assert_eq!(deep.run(&pieced, &limits).unwrap().1, 150);
    assert!(fs::read(whole).unwrap() == fs::read(pieced).unwrap());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_book_grows_toward_what_people_play() {
    let mut game = History::new(RULES);
    for mv in ["1", "1", "3", "3", "2", "4"] {
        game.play_text(mv).unwrap();
    }
    let folder = TempDir::new().unwrap();
    for (games, is_known) in [(0, false), (10, true)] {
        let (path, mut build) = (folder.path().join(games.to_string()), BookBuild::new(300, 50));
        build.games = vec![game.clone(); games];
        build.run(&path, &Limits::new()).unwrap();
        assert_eq!(!read(&path).moves(game.position()).is_empty(), is_known);
    }
}

#[test]
fn a_file_that_is_no_book_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("letter");
    fs::write(&path, "a letter").unwrap();
    assert!(matches!(
        BookBuild::new(5, 50).run(&path, &Limits::new()),
        Err(LabError::LabFormat { .. })
    ));
    assert_eq!(fs::read(&path).unwrap(), b"a letter");
}
