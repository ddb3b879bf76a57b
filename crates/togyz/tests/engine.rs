//! The engine through its public interface.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use kumalak_core::{
    Analysis, Clock, Engine, Game, History, Level, Limits, Obstacle, Outcome, Score, StopSignal,
};
use kumalak_togyz::{Move, Query, Togyz, TogyzEngine};

fn history(rules: Togyz, fen: &str) -> History<Togyz> {
    History::from_position(rules, rules.parse_position(fen).unwrap())
}

fn analyse(game: &History<Togyz>, limits: &Limits, lines: usize) -> Analysis<Move> {
    TogyzEngine::new().analyse(game, limits, lines, &mut |_| ())
}

fn check_ending(game: &History<Togyz>, outcome: &str, moves: &str, threads: usize) {
    let solution = TogyzEngine::new().solve(game, &Limits::new().with_threads(threads));
    let fen = game.game().format_position(game.position());
    assert_eq!(
        solution.outcome.map(|outcome| outcome.to_string()).as_deref(),
        Some(outcome),
        "{fen}"
    );
    assert!(solution.complete, "{fen}");
    let read = |text| game.game().parse_move(game.position(), text).unwrap();
    let mut expected: Vec<Move> = moves.split_whitespace().map(read).collect();
    expected.sort();
    assert_eq!(solution.best_moves, expected, "{fen}");
}

#[test]
fn every_known_ending_is_solved() {
    for (index, line) in include_str!("data/endgames.tsv").lines().skip(1).enumerate() {
        let fields: Vec<&str> = line.split('\t').collect();
        check_ending(&history(Togyz::Standard, fields[1]), fields[2], fields[3], 1 + index % 2);
    }
    for line in include_str!("data/endgames_no_tuzdyk.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let rules = if fields[0] == "togyz" { Togyz::Standard } else { Togyz::Bestemshe };
        check_ending(&history(rules, fields[1]), fields[2], fields[3], 1);
    }
}

#[test]
fn every_known_ending_is_counted() {
    for line in include_str!("data/endgames.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let count =
            TogyzEngine::new().net_stones(&history(Togyz::Standard, fields[1]), &Limits::new());
        assert_eq!(count, Some(fields[4].parse().unwrap()), "{line}");
    }
}

#[test]
fn counting_shows_every_move_that_keeps_the_result() {
    let mut most = 0;
    for line in include_str!("data/endgames.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        if fields[0].parse::<u8>().unwrap() > 13 || fields[2] == "loss" {
            continue;
        }
        let (game, limits) =
            (history(Togyz::Standard, fields[1]), Limits::new().with_nodes(1_000_000));
        let query = Query::to_count(if fields[2] == "win" { 1 } else { 9 });
        let lines = TogyzEngine::new().search(&game, &limits, &query, &mut |_| ()).lines;
        let keepers =
            lines.iter().filter(|line| line.score == lines[0].score && line.net_stones.is_some());
        assert_eq!(keepers.count(), fields[3].split(' ').count(), "{line}");
        assert_eq!(lines[0].net_stones, fields[4].parse().ok(), "{line}");
        most = most.max(lines.len());
    }
    assert!(most > 3);
}

#[test]
fn the_start_is_unknown_and_its_lines_are_estimates() {
    let game = History::new(Togyz::Standard);
    let solution = TogyzEngine::new().solve(&game, &Limits::new().with_nodes(50_000));
    assert_eq!((solution.outcome, solution.obstacle), (None, Some(Obstacle::Time)));

    let analysis = analyse(&game, &Limits::new().with_depth(6), 3);
    assert_eq!((analysis.depth, analysis.lines.len()), (6, 3));
    assert!(analysis.lines.is_sorted_by(|a, b| a.score.expected() >= b.score.expected()));
    for line in analysis.lines {
        assert!(matches!(line.score, Score::Estimate(points) if points > 0.0 && points < 1.0));
        let mut played = game.clone();
        line.pv.iter().for_each(|&mv| played.play(mv).unwrap());
    }
}

#[test]
fn a_limit_on_nodes_gives_the_same_answer_every_time() {
    let (game, limits) = (History::new(Togyz::Standard), Limits::new().with_nodes(20_000));
    let [one, other] = [(); 2].map(|()| analyse(&game, &limits, 2));
    assert_eq!((one.nodes, one.depth, &one.lines), (other.nodes, other.depth, &other.lines));
    assert!((20_000..21_000).contains(&one.nodes), "{}", one.nodes);
}

#[test]
fn a_win_in_one_is_proven_with_its_length() {
    let game = history(Togyz::Standard, "8,1S/1S,7,1S 80 79 S 50");
    let line = analyse(&game, &Limits::new().with_depth(1), 1).lines.remove(0);
    assert_eq!(
        (line.mv.pit(), line.score, line.plies_to_end),
        (9, Score::Proven(Outcome::Win), Some(1))
    );
}

/// Moves on by a millisecond whenever it is read.
struct Ticking(AtomicU64);

impl Clock for Ticking {
    fn now(&self) -> Duration {
        Duration::from_millis(self.0.fetch_add(1, Ordering::Relaxed))
    }
}

#[test]
fn the_search_keeps_its_clock() {
    let time = Duration::from_millis(400);
    let limits = Limits::new().with_time(time).with_clock(Arc::new(Ticking(AtomicU64::new(0))));
    let analysis = analyse(&History::new(Togyz::Standard), &limits, 1);
    assert!(analysis.elapsed > time / 2 && analysis.elapsed <= time, "{:?}", analysis.elapsed);
}

#[test]
fn a_stopped_search_still_names_a_move() {
    let stop = StopSignal::new();
    stop.stop();
    let (game, limits) = (
        History::new(Togyz::Standard),
        Limits::new().with_stop(stop).with_threads(2).with_memory(1 << 20),
    );
    assert_eq!(analyse(&game, &limits, 9).lines.len(), 9);
    assert_eq!(TogyzEngine::new().solve(&game, &limits).obstacle, Some(Obstacle::Stopped));
}

#[test]
fn every_level_plays_whole_games_under_every_rule() {
    for rules in [Togyz::Standard, Togyz::NoTuzdyk, Togyz::Bestemshe] {
        let (mut engine, mut game) = (TogyzEngine::new(), History::new(rules));
        let limits = Limits::new().with_nodes(1_000);
        for (seed, level) in (0..).zip(Level::all().collect::<Vec<_>>().into_iter().cycle()) {
            let Some(choice) = engine.choose(&game, &limits, level, seed) else { break };
            game.play(choice.mv).unwrap();
        }
        assert!(game.outcome().is_some());
    }
}
