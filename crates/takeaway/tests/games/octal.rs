//! Octal games: their rules as text, their values and periods, and the edges of what is proven.

use fastrand::Rng;
use kumalak_core::{Ending, Engine, Game, Level, Limits, Obstacle, Outcome};
use kumalak_takeaway::octal::{Code, Octal, Solver, Values};

use crate::{at, solve};

pub fn random_code(rng: &mut Rng, digits: &str) -> Code {
    loop {
        let code: String = (0..rng.u8(1..=4))
            .map(|_| rng.choice(digits.chars().collect::<Vec<_>>()).unwrap())
            .collect();
        if let Ok(code) = format!("0.{code}").parse() {
            return code;
        }
    }
}

fn game(rule: &str, ending: Ending) -> Octal {
    Octal::new(rule.parse().unwrap(), ending)
}

fn code_of(error: &impl serde::Serialize) -> String {
    serde_json::json!(error)["code"].as_str().unwrap().into()
}

/// By the definition, with every split tried.
fn plain_values(code: &Code, count: usize) -> Vec<usize> {
    let mut values = Vec::new();
    for heap in 0..count {
        let mut is_reached = vec![false; 4096];
        for (amount, digit) in (1..=heap).zip(code.digits()) {
            let rest = heap - amount;
            is_reached[values[rest]] |= digit & if rest == 0 { 1 } else { 2 } != 0;
            for part in (1..=rest / 2).filter(|_| digit & 4 != 0) {
                is_reached[values[part] ^ values[rest - part]] = true;
            }
        }
        values.push(is_reached.iter().position(|&is| !is).unwrap());
    }
    values
}

#[test]
fn known_values_and_periods_are_found() {
    let rows = include_str!("../data/octal.tsv").lines().skip(1);
    for row in rows.chain(["0.56\t326640\t144\t0 1 0 2 2 4 1 1"]) {
        let [rule, preperiod, period, first] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let mut values = Values::new(rule.parse().unwrap());
        let limits = if period == "?" { Limits::new().with_nodes(100_000) } else { Limits::new() };
        let found = values.prove_period(&limits).map(|it| (it.preperiod, it.period));
        assert_eq!(found.ok(), preperiod.parse().ok().zip(period.parse().ok()), "{rule}");
        for (heap, value) in (0..).zip(first.split(' ')) {
            assert_eq!(values.get(heap), value.parse().ok(), "{rule} {heap}");
        }
    }
}

#[test]
fn the_sparse_space_and_the_period_give_what_the_definition_does() {
    let mut rng = Rng::with_seed(4);
    // These have sparse spaces, the last three by the heap's parity too.
    let sparse =
        ["0.16", "0.56", "0.127", "0.354", "0.104", "0.106", "0.205"].map(|it| it.parse().unwrap());
    for code in (0..60).map(|_| random_code(&mut rng, "01234567")).chain(sparse) {
        let (plain, mut values) = (plain_values(&code, 1500), Values::new(code.clone()));
        values.reach(1499, &Limits::new()).unwrap();
        assert!((0..).zip(&plain).all(|(heap, &it)| values.get(heap) == Some(it as u64)), "{code}");
        if let Some(proven) = values.period() {
            let (from, period) = (proven.preperiod as usize, proven.period as usize);
            assert!(from == 0 || plain[from - 1] != plain[from - 1 + period], "{code}");
            let holds =
                |shift: usize| (from..from + period).all(|at| plain[at] == plain[at + shift]);
            assert_eq!((1..).find(|&shift| holds(shift)), Some(period), "{code}");
        }
    }
}

#[test]
fn the_winning_splits_of_a_heap_past_its_period_are_all_listed() {
    for rule in ["0.07", "0.77", "0.137", "0.17", "0.4", "0.5"] {
        let game = game(rule, Ending::Normal);
        let (plain, mut solver) = (plain_values(game.code(), 460), Solver::new());
        for (large, small) in (400..460).map(|large| (large, large % 9)) {
            let history = at(&game, &format!("{large},{small}"));
            let wins = game.legal_moves(history.position()).filter(|&mv| {
                let next = game.play(history.position(), mv);
                next.heaps().iter().fold(0, |sum, &size| sum ^ plain[size as usize]) == 0
            });
            assert_eq!(
                solver.solve(&history, &Limits::new()).best_moves,
                Vec::from_iter(wins),
                "{rule} {large}"
            );
        }
    }
}

#[test]
fn the_largest_heaps_are_exact_where_a_period_is_proven() {
    let moves =
        |rule, ending, position| solve(&mut Solver::new(), &at(&game(rule, ending), position));
    assert_eq!(moves("take:1-3", Ending::Misere, "1000000000000000000").best_moves, ["1:3"]);
    assert_eq!(moves("take:1-10", Ending::Normal, "1000000000000000000").best_moves, ["1:1"]);
    // The lost heaps are 1 and 3 more than a multiple of 7, and 10^18 is one more.
    assert_eq!(
        moves("take:1,3,4", Ending::Misere, "1000000000000000000").outcome,
        Some(Outcome::Loss)
    );
    assert_eq!(
        moves("take:2,3", Ending::Misere, "1,1000000000000000000,1").best_moves,
        ["2:2", "2:3"]
    );
    let kayles = moves("0.77", Ending::Normal, "1000000000000000000");
    assert_eq!((kayles.nim_value, kayles.truncated), (Some(1), true));
}

#[test]
fn what_is_out_of_reach_is_unknown_and_still_played() {
    let (brief, small) = (Limits::new().with_nodes(20_000), Limits::new().with_memory(100_000));
    for (rule, ending) in
        [("0.007", Ending::Normal), ("0.07", Ending::Misere), ("take:1-3", Ending::Misere)]
    {
        let history = at(&game(rule, ending), "1000000000000,500");
        let solution = Solver::new().solve(&history, &brief);
        assert_eq!((solution.outcome, solution.obstacle), (None, Some(Obstacle::Time)), "{rule}");
        assert!(
            matches!(Solver::new().solve(&history, &small).obstacle, Some(Obstacle::Memory { .. })),
            "{rule}"
        );
        let choice = Solver::new().choose(&history, &brief, Level::FULL, 1).unwrap();
        assert!(history.game().is_legal(history.position(), choice.mv));
        let lines = Solver::new().analyse(&history, &brief, 3, &mut |_| ()).lines;
        let scores = lines.iter().map(|line| line.score).chain(choice.score);
        assert_eq!(Vec::from_iter(scores.map(|score| score.proven())), [None; 4], "{rule}");
    }
}

#[test]
fn a_search_that_is_cut_short_claims_only_what_is_true() {
    let game = game("0.137", Ending::Misere);
    let (history, mut whole) = (at(&game, "22,9"), Solver::new());
    let truth = whole.solve(&history, &Limits::new());
    for nodes in (0..16).map(|power| 1 << power) {
        let limits = Limits::new().with_nodes(nodes);
        let cut = Solver::new().solve(&history, &limits);
        assert!(cut.outcome.is_none_or(|it| Some(it) == truth.outcome));
        assert!(cut.best_moves.iter().all(|mv| truth.best_moves.contains(mv)));
        assert_eq!(cut.complete, cut.obstacle.is_none());
        assert!(!cut.complete || cut == truth);
        let choice = Solver::new().choose(&history, &limits, Level::FULL, 1).unwrap();
        let lines = Solver::new().analyse(&history, &limits, 50, &mut |_| ()).lines;
        for (mv, score) in
            lines.iter().map(|it| (it.mv, it.score)).chain(choice.score.map(|it| (choice.mv, it)))
        {
            assert!(
                score
                    .proven()
                    .is_none_or(|it| (it == Outcome::Win) == truth.best_moves.contains(&mv)),
                "{nodes}"
            );
        }
    }
}

#[test]
fn a_rule_has_one_spelling_however_it_is_typed() {
    let spelling = |text: &str| {
        text.parse::<Code>().map_or_else(|error| code_of(&error), |code| code.to_string())
    };
    for text in [
        "0.333",
        " .3330",
        "0,333",
        "0·333",
        "take:1,2,3",
        "Take: 3, 1–2",
        "take 1 - 3",
        "take:1-2;2-3",
    ] {
        assert_eq!(spelling(text), "take:1-3", "{text}");
    }
    let expected = [
        ("0.3033", "take:1,3,4"),
        ("take:2,4-6,1000", "take:2,4-6,1000"),
        ("0.070", "0.07"),
        ("77", "octal-rule-form"),
        ("1,2", "octal-rule-form"),
        ("0.", "octal-rule-form"),
        ("0.7x", "octal-rule-form"),
        ("тақ", "octal-rule-form"),
        ("4.07", "octal-whole-part"),
        ("0.18", "octal-digit"),
        ("0.00", "octal-no-move"),
        ("take:", "octal-amount-form"),
        ("take:3-1", "octal-amount-form"),
        ("take:1,,2", "octal-amount-form"),
        ("take:0-2", "takes-nothing"),
        ("take:1-1001", "octal-takes-too-many"),
        (&format!("0.{}", "7".repeat(1001)), "octal-takes-too-many"),
    ];
    for (text, expected) in expected {
        assert_eq!(spelling(text), expected, "{text}");
    }
}

#[test]
fn a_refused_move_names_what_the_rule_forbids() {
    let game = game("0.1462", Ending::Normal);
    let position = game.parse_position("9,2,4").unwrap();
    let result = |text| match game.parse_move(&position, text) {
        Ok(mv) => game.format_position(&game.play(&position, mv)),
        Err(error) => code_of(&error),
    };
    let expected = [
        ("1:3/4", "4,2,4,2"),
        ("1 3 / 2", "2,2,4,4"),
        ("1:3", "6,2,4"),
        ("1:5", "octal-amount"),
        ("1:1", "octal-must-empty"),
        ("1:2", "octal-must-split"),
        ("2:2", "octal-must-leave"),
        ("1:4/2", "octal-no-split"),
        ("1:2/7", "octal-empty-part"),
        ("1:2/0", "octal-empty-part"),
        ("1:2/", "octal-move-form"),
        ("4:1", "no-such-heap"),
    ];
    for (text, expected) in expected {
        assert_eq!(result(text), expected, "{text}");
    }
}
