use std::io::Read;

use base64::Engine;

use super::*;
use crate::library::{Backup, Library};

/// As the first version with homework made it. Links like it are in people's chats.
const FIRST_CODE: &str = "1eNqLVrqw8MLWC3svbLw4TUlHycjAyEzPwFjP0ERJJzpaqSQ_vbJKSSevNCcHQigZBeuY6xgG65uCaKNgBXMzEPJTMDEAalAyNAKa\
    YWgKJCwNNcwtNJViY4GieZm5UDOUcjOLU4tSgfLGOiY6pmAtVkZAVSBlNkl2l2dcbAS6ZreNfpIdsmtAKqNLikpTgZQRUNwYoiUtMacYJGQANM_K\
    FCQWGxsLAE7RPgMz";

fn set(title: &str) -> Set {
    let problem = |game: &str, start: &str, solution: &[&str]| Problem {
        game: game.into(),
        rule: None,
        ending: None,
        start: start.into(),
        solution: solution.iter().map(|&mv| mv.into()).collect(),
    };
    let puzzles = vec![
        problem("togyz", "2S,7,1S/5S,7,2S 76 76 N 40", &["1", "1", "9"]),
        problem("nim", "3,4,5", &["1:2"]),
    ];
    Set { title: title.into(), date: "2026.03.14".into(), puzzles }
}

fn result(title: &str, name: &str) -> Homework {
    let attempts = vec![
        Attempt { solved: true, wrong: vec![(2, "2".into())] },
        Attempt { solved: false, wrong: vec![(0, "3:5".into())] },
    ];
    let work = Work { name: name.into(), date: "2026.03.15".into(), attempts };
    Homework::new(set(title), Some(work)).unwrap()
}

fn refusal(code: &str) -> String {
    Homework::from_code(code).unwrap_err().code().to_owned()
}

#[test]
fn a_code_of_the_first_version_opens_and_keeps_its_print() {
    let (made, opened) = (result("Сенбі", "<b>Әсел</b>"), Homework::from_code(FIRST_CODE).unwrap());
    assert_eq!(serde_json::json!(opened), serde_json::json!(made));
    assert_eq!(opened.set.puzzles[0].solution[0], "12");
    assert_eq!(u128::from_be_bytes(opened.print()), 0x845d91d4768377b3d2d81356adce5cad);
}

#[test]
fn a_link_that_is_cut_changed_or_swollen_is_refused() {
    let code = result("A", "B").code().unwrap();
    for at in 1..code.len() - 2 {
        assert_eq!(refusal(&code[..at]), "homework-broken");
        assert_eq!(refusal(&format!("{}z", &code[..at])), "homework-broken", "{at}");
        let other = if &code[at..=at] == "A" { "Q" } else { "A" };
        let changed = Homework::from_code(&[&code[..at], other, &code[at + 1..]].concat());
        // A few bits of a deflated stream are only padding.
        assert!(changed.is_err() || changed.unwrap().code().unwrap() == code);
    }
    assert_eq!(refusal(&code.replacen('1', "2", 1)), "homework-newer");
    assert_eq!(refusal(&"1".repeat(6_001)), "homework-too-long");

    let mut bomb = Vec::new();
    let spaces = std::io::repeat(b' ').take(3 << 20);
    flate2::read::ZlibEncoder::new(spaces, flate2::Compression::best())
        .read_to_end(&mut bomb)
        .unwrap();
    let bomb = base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(bomb);
    assert_eq!(refusal(&format!("1{bomb}z")), "homework-broken");
}

#[test]
fn what_no_pupil_could_have_played_is_refused() {
    let changed = |change: fn(&mut Set, &mut Work)| {
        let Homework { mut set, result } = result("A", "B");
        let mut work = result.unwrap();
        change(&mut set, &mut work);
        Homework::new(set, Some(work)).unwrap_err().code().to_owned()
    };
    assert_eq!(changed(|set, _| set.puzzles.clear()), "homework-size");
    assert_eq!(changed(|_, work| work.name = " ".into()), "homework-name");
    assert_eq!(changed(|_, work| drop(work.attempts.pop())), "homework-misshapen");
    assert_eq!(changed(|_, work| work.attempts[0].wrong[0].0 = 4), "homework-misshapen");
    assert_eq!(changed(|_, work| work.attempts[0].wrong[0].1 = "5".into()), "togyz-empty-pit");
}

#[test]
fn the_largest_set_of_shipped_puzzles_fits_its_link_with_every_wrong_try() {
    let (host, words) = (crate::Host::new(Err(failure!("needs-program")), 1), Default::default());
    let problem = |n| {
        let name = serde_json::json!({"kind": "puzzles", "level": 3, "n": n});
        let place =
            serde_json::from_value::<crate::drills::TaskName>(name).unwrap().check().unwrap();
        let task = serde_json::json!(place.task(&host, &Default::default(), words).unwrap());
        let mut problem = task["setup"].clone();
        problem["solution"] = task["solution"].clone();
        serde_json::from_value::<Problem>(problem).unwrap()
    };
    let set = Set { puzzles: (1..=MAX_PUZZLES).map(problem).collect(), ..set(&"Ә".repeat(60)) };
    assert!(Homework::new(set.clone(), None).unwrap().code().unwrap().len() < 1_500);
    let tries = |it: &Problem| {
        let game = Rules::new(&it.game, None, None).unwrap().start(Some(&it.start)).unwrap();
        let wrong = game.legal_moves().moves.into_iter().cycle().take(MAX_WRONG_TRIES);
        Attempt { solved: false, wrong: wrong.map(|mv| (0, mv)).collect() }
    };
    let attempts = set.puzzles.iter().map(tries).collect();
    let work = Work { name: "Ә".repeat(60), date: String::new(), attempts };
    assert!(Homework::new(set, Some(work)).unwrap().code().is_ok());
}

#[test]
fn results_are_kept_once_up_to_a_limit_and_outlive_a_backup_and_damage() {
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let open = |index: usize| Library::open(folders[index].path()).unwrap();
    let (library, paper) = (open(0), |name: &str| result("A", name).paper().unwrap());
    let set = result("A", "B").without_result().paper().unwrap();
    assert!(!library.add_homework_result(&paper("Aida")).unwrap());
    library.add(&crate::records::from_pgn("1. 76 98").unwrap()).unwrap();
    library.add_homework_set(&set).unwrap();
    for name in ["Aida", "Bek", "Aida"] {
        assert!(library.add_homework_result(&paper(name)).unwrap());
    }
    let (_, backup) = library.back_up_in_memory().unwrap();
    let mut damaged = backup.clone();
    damaged[100..4096].fill(0);
    for (index, bytes) in [(1, &backup), (2, &damaged), (1, &backup)] {
        open(index).restore(&Backup::of_bytes(bytes).unwrap()).unwrap();
        assert_eq!(
            open(index).homework_results(&set).unwrap().unwrap(),
            ["Aida", "Bek"].map(paper)
        );
    }

    let add = |number: u16| {
        let print = [number.to_be_bytes(); 8].concat().try_into().unwrap();
        library.add_homework_result(&Paper { print, ..set.clone() })
    };
    assert!((0..298).all(|number| add(number).unwrap()) && add(7).unwrap());
    assert_eq!(add(298).unwrap_err().code(), "homework-full");
    assert_eq!(library.remove_homework(&paper("Aida")).unwrap(), 1);
    assert_eq!(library.homework_sets().unwrap(), [(set.clone(), 299)]);
    assert_eq!(library.remove_homework(&set).unwrap(), 300);
}
