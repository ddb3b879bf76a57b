//! Whole tournaments with random results, checked from outside by what the API shows.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::{Value, json};

use super::BoardResult::*;
use super::*;
use crate::games::Rules;

fn names(numbers: std::ops::Range<usize>) -> impl Iterator<Item = Name> {
    numbers.map(|number| Name::of_player(&format!("P{number}")).unwrap())
}

fn new(system: System, players: usize, rounds: usize) -> Tournament {
    let start = Rules::new("togyz", None, None).unwrap().start(None).unwrap();
    let changes = Changes { name: Some("Cup".into()), rounds: Some(rounds), ..Changes::default() };
    let terms = Terms::new(&start, Vec::new(), None).unwrap();
    let mut tournament = Tournament::new(system, terms, "2026.03.14".into(), changes).unwrap();
    tournament.enter(names(0..players)).unwrap();
    tournament
}

fn seen(tournament: &Tournament) -> Value {
    json!(tournament.view(true).unwrap())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn play_round(tournament: &mut Tournament, random: &mut Rng) {
    let round = tournament.rounds.len();
    for board in 0..tournament.rounds[round - 1].boards.len() {
        let usual = [WhiteWins, BlackWins, WhiteWins, BlackWins, Draw];
        let rare = [BlackForfeits, WhiteForfeits, BothForfeit];
        let results = if random.usize(..12) == 0 { &rare[..] } else { &usual };
        let result = random.choice(results).unwrap();
        if tournament.rounds[round - 1].boards[board].result.is_open() {
            tournament.set_result(round, board + 1, *result).unwrap();
        }
    }
}

#[derive(Default)]
struct Career {
    colours: String,
    opponents: Vec<String>,
    byes: usize,
    points: f64,
}

/// Fails unless the rules hold, and gives what each player has done.
fn audit(view: &Value) -> BTreeMap<String, Career> {
    let mut all = BTreeMap::<String, Career>::new();
    let name = |value: &Value| value.as_str().unwrap().to_owned();
    let is_swiss = view["system"] == "swiss";
    for round in list(&view["pairings"]) {
        let mut present = BTreeSet::new();
        for board in list(&round["boards"]) {
            let result = board["result"].as_str().unwrap();
            for (own, other, colour, wins) in
                [("white", "black", 'W', ["1-0", "+/-"]), ("black", "white", 'B', ["0-1", "-/+"])]
            {
                let (own, other) = (name(&board[own]), name(&board[other]));
                assert!(present.insert(own.clone()), "{own} has two boards");
                let career = all.entry(own.clone()).or_default();
                assert!(!career.opponents.contains(&other), "{own} meets {other} again");
                career.opponents.push(other);
                career.colours.push(colour);
                career.points +=
                    f64::from(wins.contains(&result)) + f64::from(result == "1/2-1/2") / 2.0;
                let (colours, whites) = (&career.colours, career.colours.matches('W').count());
                assert!(whites.abs_diff(colours.len() - whites) <= 2, "{own}: {colours}");
                let is_run = colours.ends_with("WWW") || colours.ends_with("BBB");
                assert!(!is_run || round["round"] == view["rounds"], "{own}: {colours}");
            }
        }
        for resting in list(&round["resting"]).iter().map(name) {
            assert!(present.insert(resting.clone()));
            let career = all.entry(resting).or_default();
            career.byes += 1;
            career.points += f64::from(is_swiss);
            assert!(!is_swiss || (career.byes == 1 && list(&round["resting"]).len() == 1));
        }
    }
    let mut before = f64::MAX;
    for standing in list(&view["standings"]) {
        let nobody = Career::default();
        let own = all.get(&name(&standing["name"])).unwrap_or(&nobody);
        let others: f64 = own.opponents.iter().map(|other| all[other].points).sum();
        assert_eq!(standing["points"], own.points);
        assert_eq!(standing["buchholz"], others + f64::from(is_swiss && own.byes > 0) * own.points);
        assert!(own.points <= std::mem::replace(&mut before, own.points));
    }
    all
}

/// The lowest bye and then the least sum of squared differences in half points, by trying every
/// pairing. `None` if there is no legal one.
fn plain_best(tournament: &Tournament) -> Option<(u32, u32)> {
    fn best(rest: &[usize], cost: &dyn Fn(usize, usize) -> Option<u32>) -> Option<u32> {
        let Some((&first, rest)) = rest.split_first() else { return Some(0) };
        let with = |&second: &usize| {
            let others = Vec::from_iter(rest.iter().copied().filter(|&it| it != second));
            Some(cost(first, second)? + best(&others, cost)?)
        };
        rest.iter().filter_map(with).min()
    }
    let (mut careers, active) = (audit(&seen(tournament)), tournament.active());
    let name = |player| tournament.name_of(player).to_string();
    let careers = Vec::from_iter(
        (0..tournament.players.len()).map(|it| careers.remove(&name(it)).unwrap_or_default()),
    );
    let is_last = tournament.rounds.len() + 1 == tournament.length();
    let may_have = |player: usize, colour: &str| {
        let colours = careers[player].colours.clone() + colour;
        let whites = colours.matches('W').count();
        whites.abs_diff(colours.len() - whites) <= 2
            && (is_last || !colours.ends_with(&colour.repeat(3)))
    };
    let half_points = |player: usize| (careers[player].points * 2.0) as u32;
    let cost = |a: usize, b: usize| {
        let fits = (may_have(a, "W") && may_have(b, "B")) || (may_have(a, "B") && may_have(b, "W"));
        let is_legal = fits && !careers[a].opponents.contains(&name(b));
        is_legal.then(|| half_points(a).abs_diff(half_points(b)).pow(2))
    };
    if active.len() % 2 == 0 {
        return Some((0, best(&active, &cost)?));
    }
    let with_bye = |&bye: &usize| {
        let others = Vec::from_iter(active.iter().copied().filter(|&it| it != bye));
        Some((half_points(bye), best(&others, &cost)?))
    };
    active.iter().filter(|&&it| careers[it].byes == 0).filter_map(with_bye).min()
}

fn closeness(tournament: &Tournament, half_points: &[u32]) -> (u32, u32) {
    let round = tournament.rounds.last().unwrap();
    let gap = |board: &Board| half_points[board.players.0].abs_diff(half_points[board.players.1]);
    let bye = round.resting.first().map_or(0, |&player| half_points[player]);
    (bye, round.boards.iter().map(|board| gap(board).pow(2)).sum())
}

#[test]
fn a_swiss_of_any_size_keeps_the_rules_through_entries_withdrawals_and_corrections() {
    for players in (3..=40).chain([63, 101, 300]) {
        let mut random = Rng::with_seed(players as u64);
        let rounds = (players / 2).clamp(2, 9);
        let mut tournament = new(System::Swiss, players, rounds);
        for round in 1..=rounds {
            tournament.pair(false).unwrap_or_else(|error| panic!("{players}: {error}"));
            let paired = &tournament.rounds[round - 1];
            assert_eq!(paired.boards.len() * 2 + paired.resting.len(), tournament.active().len());
            play_round(&mut tournament, &mut random);
            let count = tournament.players.len();
            match random.usize(..6) {
                0 => tournament.enter(names(count..count + 1)).unwrap(),
                1 if players > 8 => tournament.set_withdrawn(random.usize(..count), true).unwrap(),
                2 => tournament.set_result(random.usize(1..=round), 1, Draw).unwrap(),
                _ => {}
            }
        }
        audit(&seen(&tournament));
        assert!(tournament.is_finished());
        assert_eq!(tournament.pair(false).unwrap_err().code(), "club-no-more-rounds");
    }
}

#[test]
fn a_last_round_is_the_closest_there_is_and_is_refused_only_if_there_is_none() {
    let mut refused = 0;
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut tournament = new(System::Swiss, random.usize(3..=9), 1);
        // Each round is the last when it is paired, so that nothing is given up for later ones.
        for rounds in 1.. {
            tournament.change(Changes { rounds: Some(rounds), ..Changes::default() }).unwrap();
            let (best, half_points) = (plain_best(&tournament), tournament.half_points());
            let paired = tournament.pair(false).map(|()| closeness(&tournament, &half_points));
            assert_eq!(paired.clone().ok(), best, "seed {seed}, round {rounds}");
            if let Err(error) = paired {
                assert_eq!(error.code(), "club-no-legal-pairing");
                refused += 1;
                break;
            }
            play_round(&mut tournament, &mut random);
            // A third colour running would be against the rules once more rounds follow.
            let has_run = |it: &Career| it.colours.ends_with("WWW") || it.colours.ends_with("BBB");
            if audit(&seen(&tournament)).values().any(has_run) {
                break;
            }
        }
    }
    assert!(refused > 10, "{refused}");
}

#[test]
fn a_small_swiss_does_not_pair_itself_into_a_corner() {
    for (players, rounds) in [(4, 3), (5, 5), (6, 4), (6, 5), (7, 6), (8, 6), (8, 7), (10, 8)] {
        for seed in 0..10 {
            let mut tournament = new(System::Swiss, players, rounds);
            let mut random = Rng::with_seed(seed);
            for _ in 0..rounds {
                tournament
                    .pair(false)
                    .unwrap_or_else(|it| panic!("{players}, {rounds}, seed {seed}: {it}"));
                play_round(&mut tournament, &mut random);
            }
            audit(&seen(&tournament));
        }
    }
}

#[test]
fn a_swiss_begins_with_the_upper_half_against_the_lower() {
    let mut tournament = new(System::Swiss, 7, 3);
    tournament.pair(false).unwrap();
    let boards = Vec::from_iter(tournament.rounds[0].boards.iter().map(|board| board.players));
    assert_eq!((boards, &tournament.rounds[0].resting), (vec![(0, 3), (4, 1), (2, 5)], &vec![6]));
    assert_eq!(tournament.pair(true).unwrap_err().code(), "club-results-missing");
}

fn finish_round_robin(tournament: &mut Tournament, random: &mut Rng) -> BTreeMap<String, Career> {
    while tournament.rounds.len() < tournament.length() {
        tournament.pair(false).unwrap();
        play_round(tournament, random);
    }
    let careers = audit(&seen(tournament));
    assert_eq!(careers.len(), tournament.players.len());
    assert!(careers.values().all(|career| career.opponents.len() == careers.len() - 1));
    careers
}

#[test]
fn in_a_round_robin_all_meet_once_and_a_withdrawn_player_forfeits() {
    for players in (2..=21).chain([63, 64]) {
        let (mut tournament, mut random) = (new(System::RoundRobin, players, 1), Rng::with_seed(1));
        tournament.pair(false).unwrap();
        play_round(&mut tournament, &mut random);
        tournament.set_withdrawn(1, players > 3).unwrap();
        let points = tournament.half_points()[1];
        let careers = finish_round_robin(&mut tournament, &mut random);
        assert_eq!(tournament.rounds.len(), players - 1 + players % 2);
        assert!(careers.values().all(|career| career.byes <= players % 2));
        assert!(players <= 3 || tournament.half_points()[1] == points);
    }
    let mut largest = new(System::RoundRobin, 64, 1);
    assert_eq!(largest.enter(names(64..65)).unwrap_err().code(), "club-too-many-players");
}

#[test]
fn a_round_robin_finds_rounds_for_late_entries() {
    for players in 2..=12 {
        for (seed, late) in (0..players as u64 - 1).zip([1, 1, 2].into_iter().cycle()) {
            let mut tournament = new(System::RoundRobin, players, 1);
            let mut random = Rng::with_seed(seed);
            for _ in 0..=seed {
                tournament.pair(false).unwrap();
                play_round(&mut tournament, &mut random);
            }
            let entered = tournament.enter(names(players..players + late));
            entered.unwrap_or_else(|error| panic!("{players}, round {seed}: {error}"));
            finish_round_robin(&mut tournament, &mut random);
            assert!(tournament.rounds.len() <= seed as usize + 1 + players + late);
        }
    }
}

#[test]
fn a_round_is_taken_back_only_while_it_is_unplayed_and_a_game_may_be_postponed() {
    let mut tournament = new(System::RoundRobin, 4, 1);
    tournament.pair(false).unwrap();
    assert_eq!(tournament.pair(false).unwrap_err().code(), "club-results-missing");
    tournament.pair(true).unwrap();
    let (first, old) = (seen(&tournament)["pairings"][1].take(), tournament.fixture((1, 0)));
    assert_eq!(tournament.unpair(1).unwrap_err().code(), "club-round-has-results");
    tournament.unpair(2).unwrap();
    tournament.pair(true).unwrap();
    let again = seen(&tournament)["pairings"][1].take();
    assert_eq!(again["boards"][0]["white"], first["boards"][0]["white"]);
    assert!(tournament.look_up(&old.pairing, Side::White).is_none());
    tournament.set_result(2, 2, Draw).unwrap();
    assert_eq!(tournament.unpair(2).unwrap_err().code(), "club-round-has-results");
}

#[test]
fn tie_breaks_part_players_in_the_chosen_order() {
    let mut tournament = new(System::RoundRobin, 4, 1);
    // P0 and P1 score 2, and P2 and P3 score 1. P1 beats P0, and P3 beats P2.
    let wins = [(1, 0), (0, 2), (0, 3), (2, 1), (1, 3), (3, 2)];
    for round in 1..=3 {
        tournament.pair(false).unwrap();
        for board in 1..=2 {
            let is_whites = wins.contains(&tournament.board((round - 1, board - 1)).players);
            tournament
                .set_result(round, board, if is_whites { WhiteWins } else { BlackWins })
                .unwrap();
        }
    }
    let mut order = |tie_breaks: &[TieBreak]| {
        let changes = Changes { tie_breaks: Some(tie_breaks.into()), ..Changes::default() };
        tournament.change(changes).unwrap();
        Vec::from_iter(
            tournament.standings().iter().map(|it| (it.player, it.place, it.sonneborn_berger)),
        )
    };
    assert_eq!(order(&[TieBreak::Buchholz]), [(0, 1, 2.0), (1, 1, 3.0), (2, 3, 2.0), (3, 3, 1.0)]);
    let by_berger = [(1, 1, 3.0), (0, 2, 2.0), (2, 3, 2.0), (3, 4, 1.0)];
    assert_eq!(order(&[TieBreak::SonnebornBerger, TieBreak::MutualGame]), by_berger);
    let by_mutual = [(1, 1, 3.0), (0, 2, 2.0), (3, 3, 1.0), (2, 4, 2.0)];
    assert_eq!(order(&[TieBreak::MutualGame, TieBreak::SonnebornBerger]), by_mutual);
}

#[test]
fn the_mutual_game_counts_only_if_all_who_are_tied_have_met() {
    let mut tournament = new(System::Swiss, 4, 2);
    tournament.pair(false).unwrap();
    (1..=2).for_each(|board| tournament.set_result(1, board, Draw).unwrap());
    assert!(tournament.standings().iter().all(|it| it.place == 1 && it.mutual_game.is_none()));
}
