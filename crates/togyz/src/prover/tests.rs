//! The prover against plain search on the stone-by-stone rules.

use std::collections::HashMap;

use fastrand::Rng;
use kumalak_core::{Engine, Game, History, Limits, Outcome};
use rustc_hash::FxHashMap;

use super::Count;
use super::race::Runner;
use super::tempo::outlasts;
use crate::rules::board::{Board, KAZAN, OTHER, OWN};
use crate::testing::scatter;
use crate::{BestemsheTable, Move, Network, Position, Query, Togyz, TogyzEngine};

/// A position without its move number.
fn plain(position: Position) -> Position {
    Position { move_number: 1, ..position }
}

/// The outcome of every position that `root` can lead to, by working back from the ends. What
/// neither side can force is a draw, as is any position in `drawn`.
fn retrograde(rules: Togyz, root: Position, drawn: &[Position]) -> HashMap<Position, Outcome> {
    let mut positions = vec![plain(root)];
    let mut numbers = HashMap::from([(positions[0], 0)]);
    let (mut parents, mut unrefuted) = (vec![Vec::new()], Vec::new());
    while let Some(&position) = positions.get(unrefuted.len()) {
        let moves: Vec<Move> = rules.legal_moves(&position).collect();
        for &mv in &moves {
            let child = plain(rules.play(&position, mv));
            let number = *numbers.entry(child).or_insert_with(|| {
                positions.push(child);
                parents.push(Vec::new());
                positions.len() - 1
            });
            parents[number].push(unrefuted.len());
        }
        unrefuted.push(moves.len());
    }

    let fixed =
        |position| rules.outcome(position).or(drawn.contains(position).then_some(Outcome::Draw));
    let mut outcomes: Vec<Option<Outcome>> = positions.iter().map(fixed).collect();
    let mut decided: Vec<usize> = (0..positions.len())
        .filter(|&at| outcomes[at].is_some_and(|end| end != Outcome::Draw))
        .collect();
    while let Some(child) = decided.pop() {
        for &parent in &parents[child] {
            unrefuted[parent] -= 1;
            let wins = outcomes[child] == Some(Outcome::Loss);
            if outcomes[parent].is_none() && (wins || unrefuted[parent] == 0) {
                outcomes[parent] = Some(if wins { Outcome::Win } else { Outcome::Loss });
                decided.push(parent);
            }
        }
    }
    positions
        .into_iter()
        .zip(outcomes.into_iter().map(|end| end.unwrap_or(Outcome::Draw)))
        .collect()
}

/// Checks `solve` and every proof of `analyse` and `think`, and returns the outcome.
fn check(engine: &mut TogyzEngine, game: &History<Togyz>, limits: &Limits) -> Outcome {
    let (rules, root) = (*game.game(), *game.position());
    let past: Vec<Position> = game.positions().iter().copied().map(plain).collect();
    let twice = |position: &&Position| past.iter().filter(|old| old == position).count() >= 2;
    let outcomes = retrograde(rules, root, &past.iter().filter(twice).copied().collect::<Vec<_>>());
    let worth = |mv: Move| !outcomes[&plain(rules.play(&root, mv))];
    let outcome = rules.legal_moves(&root).map(worth).max().unwrap();
    let best =
        rules.legal_moves(&root).filter(|&mv| worth(mv) == outcome && outcome != Outcome::Loss);

    let fen = format!("{rules:?} {}", rules.format_position(&root));
    let solution = engine.solve(game, limits);
    assert_eq!((solution.outcome, solution.complete), (Some(outcome), true), "{fen}");
    assert_eq!(solution.best_moves, best.collect::<Vec<_>>(), "{fen}");
    let limits = limits.clone().with_nodes(5_000);
    let played = engine.think(game, &limits, &mut |_| ()).lines;
    for line in engine.analyse(game, &limits, 9, &mut |_| ()).lines.into_iter().chain(played) {
        assert!(line.score.proven().is_none_or(|proven| proven == worth(line.mv)), "{fen}");
    }
    outcome
}

/// The same engines answer them all, in a table so small that entries are replaced all the time.
fn check_random_endings(rules: Togyz, tuzdyks: usize, most_stones: u8, count: usize) {
    // A network for another board errs with confidence, so that moves are put off on false doubts.
    let other_rules = if rules == Togyz::Bestemshe { Togyz::Standard } else { Togyz::Bestemshe };
    let misled = TogyzEngine::with_network(Network::built_in(other_rules).for_rules(rules));
    let (mut rng, mut engines) = (Rng::with_seed(7), [TogyzEngine::new(), misled]);
    let mut outcomes = Vec::new();
    for index in 0..count {
        let limits = Limits::new().with_memory(1 << 18).with_threads(1 + index % 2);
        let position = scatter(rules, rng.u8(2..=most_stones), tuzdyks, &mut rng);
        for engine in &mut engines {
            outcomes.push(check(engine, &History::from_position(rules, position), &limits));
        }
    }
    assert!([Outcome::Loss, Outcome::Draw, Outcome::Win].iter().all(|end| outcomes.contains(end)));
}

#[test]
fn endings_with_two_tuzdyks_equal_plain_search() {
    check_random_endings(Togyz::Standard, 2, 7, 300);
}

#[test]
fn endings_with_one_tuzdyk_equal_plain_search() {
    check_random_endings(Togyz::Standard, 1, 6, 150);
}

#[test]
fn endings_without_tuzdyks_equal_plain_search() {
    check_random_endings(Togyz::Standard, 0, 5, 30);
    check_random_endings(Togyz::NoTuzdyk, 0, 4, 100);
    check_random_endings(Togyz::Bestemshe, 0, 8, 150);
}

/// An engine with the layers of Bestemshe's table that fit `bytes`.
fn with_table(bytes: u64, stones: u8) -> TogyzEngine {
    let table = BestemsheTable::new().with_memory(bytes);
    table.build(&Limits::new()).unwrap();
    assert_eq!(table.stones(), Some(stones));
    TogyzEngine::new().with_bestemshe_table(table)
}

#[test]
fn endings_in_bestemshes_table_and_above_it_equal_plain_search() {
    let (mut rng, mut engines) =
        (Rng::with_seed(11), [with_table(20_000, 4), with_table(200_000, 8)]);
    for _ in 0..120 {
        let position = scatter(Togyz::Bestemshe, 2 * rng.u8(1..=4), 0, &mut rng);
        let game = History::from_position(Togyz::Bestemshe, position);
        for engine in &mut engines {
            check(engine, &game, &Limits::new().with_memory(1 << 20));
        }
    }
}

#[test]
fn a_position_that_has_stood_twice_counts_as_a_draw() {
    let (mut rng, rules) = (Rng::with_seed(3), Togyz::Bestemshe);
    let mut engines = [TogyzEngine::new(), with_table(3_000, 2), with_table(20_000, 4)];
    let mut checked = 0;
    for _ in 0..3_000 {
        let mut game =
            History::from_position(rules, scatter(rules, 2 * rng.u8(1..=2), 0, &mut rng));
        while game.outcome().is_none() {
            let (now, earlier) = game.positions().split_last().unwrap();
            if earlier.iter().any(|old| rules.repeats(old, now)) {
                for engine in &mut engines {
                    check(engine, &game, &Limits::new().with_memory(1 << 20));
                }
                checked += 1;
            }
            let quiet = |&mv: &Move| rules.outcome(&rules.play(now, mv)).is_none();
            let Some(mv) = rng.choice(rules.legal_moves(now).filter(quiet).collect::<Vec<_>>())
            else {
                break;
            };
            game.play(mv).unwrap();
        }
        if checked > 300 {
            return;
        }
    }
    panic!("only {checked} positions had a repeated past");
}

/// Plain search, where play cannot repeat: whether the mover can force a win or, if `win` is false,
/// at least a draw.
fn forces(position: &Position, win: bool, known: &mut FxHashMap<(Board, bool), bool>) -> bool {
    let rules = Togyz::Standard;
    if let Some(outcome) = rules.outcome(position) {
        return outcome >= if win { Outcome::Win } else { Outcome::Draw };
    } else if let Some(&answer) = known.get(&(position.board, win)) {
        return answer;
    }
    let mut moves: Vec<_> = rules.legal_moves(position).collect();
    moves.sort_by_key(|&mv| {
        (rules.sowing(position, mv).landing.side != position.mover, 9 - mv.pit())
    });
    let answer = moves.into_iter().any(|mv| !forces(&rules.play(position, mv), !win, known));
    known.insert((position.board, win), answer);
    answer
}

/// With the kazans shared out so that the owner of `half` wins with `need` more stones.
fn needing(rules: Togyz, mut position: Position, half: usize, need: u8) -> Position {
    position.board.0[OTHER - half + KAZAN] =
        rules.half() - 1 + need - position.board.stones_in_play();
    position.board.0[half + KAZAN] = rules.half() + 1 - need;
    position
}

/// Each position is given the greatest need that the strategy claims to meet.
fn check_strategy(mut strategy: impl FnMut(&Board, u8, bool) -> bool, most_stones: u8) {
    let (mut rng, mut known, mut checked) = (Rng::with_seed(5), FxHashMap::default(), 0);
    while checked < 3_000 {
        let stones = rng.u8(2..=most_stones);
        let position = scatter(Togyz::Standard, stones, rng.usize(1..=2), &mut rng);
        for (half, to_move) in [(OWN, true), (OTHER, false)] {
            let seen = if to_move { position.board } else { position.board.flipped() };
            let Some(need) = (1..=stones).rfind(|&need| strategy(&seen, need, to_move)) else {
                continue;
            };
            let position = needing(Togyz::Standard, position, half, need);
            let wins = forces(&position, to_move, &mut known) == to_move;
            assert!(wins, "{}", Togyz::Standard.format_position(&position));
            checked += 1;
        }
    }
}

#[test]
fn what_outlasting_claims_is_true() {
    check_strategy(outlasts, 11);
}

#[test]
fn what_racing_claims_is_true() {
    let mut runner = Runner::default();
    runner.prepare(1_000);
    check_strategy(|board, need, to_move| to_move && runner.wins(board, need), 10);
}

/// The mover's stones less the other's, if each can force a share and the shares add up.
fn plain_net_stones(rules: Togyz, position: Position) -> Option<i32> {
    let stones = position.board.stones_in_play();
    let can_force = |half: usize, need: u8| {
        let position = needing(rules, position, half, need);
        retrograde(rules, position, &[])[&plain(position)]
            == if half == OWN { Outcome::Win } else { Outcome::Loss }
    };
    let [own, other] = [OWN, OTHER]
        .map(|half| (1..=stones).take_while(|&need| can_force(half, need)).count() as i32);
    (own + other == stones.into()).then_some(own - other)
}

#[test]
fn counts_equal_plain_search() {
    let (mut rng, mut engine) = (Rng::with_seed(9), TogyzEngine::new());
    let limits = Limits::new().with_memory(1 << 18);
    for (rules, tuzdyks, most_stones) in [
        (Togyz::Standard, 2, 6),
        (Togyz::Standard, 1, 5),
        (Togyz::NoTuzdyk, 0, 4),
        (Togyz::Bestemshe, 0, 6),
    ] {
        for _ in 0..40 {
            let position = scatter(rules, rng.u8(2..=most_stones), tuzdyks, &mut rng);
            let (game, fen) =
                (History::from_position(rules, position), rules.format_position(&position));
            let expected = plain_net_stones(rules, position);
            assert_eq!(engine.net_stones(&game, &limits), expected, "{rules:?} {fen}");

            let lines = engine
                .search(
                    &game,
                    &limits.clone().with_nodes(200_000),
                    &Query::to_count(1),
                    &mut |_| (),
                )
                .lines;
            for line in lines.iter().filter(|line| tuzdyks > 0 || line.net_stones.is_some()) {
                let after = rules.play(&position, line.mv);
                let gain = -after.board.lead() - position.board.lead();
                assert_eq!(
                    line.net_stones,
                    plain_net_stones(rules, after).map(|reply| gain - reply),
                    "{rules:?} {fen}"
                );
            }
        }
    }
}

#[test]
fn there_is_no_count_if_the_opponent_can_only_stall() {
    let position = scatter(Togyz::NoTuzdyk, 4, 0, &mut Rng::with_seed(1));
    let mut count = Count::new(position.board, 81);
    // The mover cannot force two stones, and the opponent cannot force three.
    count.record(false);
    count.record(true);
    assert_eq!((count.is_open(), count.net_stones()), (false, None));
}
