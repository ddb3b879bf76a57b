//! The engine with the first layers of Bestemshe's table.

use std::sync::LazyLock;

use fastrand::Rng;
use kumalak_core::{Engine, Game, History, Level, Limits, Outcome};
use kumalak_togyz::{BestemsheTable, Togyz, TogyzEngine};

const RULES: Togyz = Togyz::Bestemshe;

static TABLE: LazyLock<BestemsheTable> = LazyLock::new(|| {
    let table = BestemsheTable::new().with_memory(12 << 20);
    table.build(&Limits::new().with_threads(2)).unwrap();
    assert_eq!(table.stones(), Some(18));
    table
});

fn engine() -> TogyzEngine {
    TogyzEngine::new().with_bestemshe_table(TABLE.clone())
}

/// The known positions of up to so many stones, each with its outcome and the moves that keep it.
fn facts(most_stones: u8) -> impl Iterator<Item = (History<Togyz>, &'static str, &'static str)> {
    let rows = include_str!("data/bestemshe.tsv").lines().skip(1);
    let rows = rows.map(|row| <[&str; 4]>::try_from(Vec::from_iter(row.split('\t'))).unwrap());
    rows.filter(move |row| row[0].parse::<u8>().unwrap() <= most_stones).map(
        |[_, position, outcome, moves]| {
            (History::from_position(RULES, RULES.parse_position(position).unwrap()), outcome, moves)
        },
    )
}

#[test]
fn known_positions_in_the_table_and_above_it_are_proven() {
    let mut engine = engine();
    assert_eq!(facts(22).count(), 18);
    for (game, outcome, moves) in facts(22) {
        let solution = engine.solve(&game, &Limits::new().with_memory(16 << 20));
        let found = solution.best_moves.iter().map(|&mv| RULES.format_move(game.position(), mv));
        assert_eq!(solution.outcome.map(<&str>::from), Some(outcome));
        assert_eq!(Vec::from_iter(found).join(" "), moves);
    }
}

#[test]
fn level_8_wins_what_is_won_against_a_defence_that_seeks_repetition() {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(5));
    let limits = Limits::new().with_nodes(200_000).with_memory(4 << 20);
    for (start, ..) in facts(22).filter(|&(_, outcome, _)| outcome == "win") {
        for _ in 0..6 {
            let mut game = start.clone();
            while game.outcome().is_none() {
                let (now, earlier) = game.positions().split_last().unwrap();
                let mv = if now.mover() == start.position().mover() {
                    let choice = engine.choose(&game, &limits, Level::FULL, 0).unwrap();
                    assert_eq!(choice.score.and_then(|it| it.proven()), Some(Outcome::Win));
                    choice.mv
                } else {
                    let appeal = |&mv: &_| {
                        let next = RULES.play(now, mv);
                        let repeats = earlier.iter().any(|old| RULES.repeats(old, &next));
                        (repeats, RULES.sowing(now, mv).captured == 0, rng.u8(..))
                    };
                    RULES.legal_moves(now).max_by_key(appeal).unwrap()
                };
                game.play(mv).unwrap();
            }
            let is_winners_turn = game.position().mover() == start.position().mover();
            assert_eq!(
                game.outcome(),
                Some(if is_winners_turn { Outcome::Win } else { Outcome::Loss })
            );
        }
    }
}

#[test]
fn only_a_proof_that_is_asked_to_builds_and_only_what_it_needs() {
    let folder = tempfile::tempdir().unwrap();
    let table = BestemsheTable::new().in_folder(folder.path());
    let (mut engine, limits) =
        (TogyzEngine::new().with_bestemshe_table(table.clone()), Limits::new());
    let (drawn, ..) = facts(22).filter(|&(_, outcome, _)| outcome == "draw").last().unwrap();
    let brief = limits.clone().with_nodes(20_000);
    engine.choose(&drawn, &brief, Level::FULL, 0);
    engine.analyse(&drawn, &brief, 3, &mut |_| ());
    assert_eq!(engine.solve(&drawn, &brief).outcome, None);
    let easy = RULES.parse_position("1S,1S,3/1S,2,2S,1S 22 22 S 20").unwrap();
    assert!(engine.solve_building_table(&History::from_position(RULES, easy), &limits).complete);
    assert!(!BestemsheTable::path(folder.path()).exists());

    assert_eq!(engine.solve_building_table(&drawn, &limits).outcome, Some(Outcome::Draw));
    assert_eq!(table.stones(), Some(22));
}
