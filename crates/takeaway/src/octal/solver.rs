use std::cmp::Reverse;

use kumalak_core::{
    Analysis, Choice, Ending, Engine, Game, History, Level, Limits, Line, MAX_LISTED_MOVES,
    Obstacle, Score, Solution,
};

use super::budget::Budget;
use super::explanation::explain;
use super::judge::Judge;
use super::misere::Search;
use super::{Code, Explanation, Move, Octal, Position, Values};
use crate::chance;
use crate::play::{self, Heuristics, MOST_CANDIDATES, Oracle};

/// What a move's search may take, where nothing says that more would help: a few seconds.
const NODES_FOR_A_MOVE: u64 = 30_000_000;
/// For choosing among moves once the outcome is known.
const NODES_FOR_MANNERS: u64 = 300_000;
/// The worth of a move that would win in normal play, where misère play is out of reach.
const PROMISING: f64 = 0.7;

/// Solves, analyses and plays octal games.
///
/// Normal play is exact for every heap whose [nim-value](Values) it reaches within its limits, and at
/// any size once the period is proven. Misère play is searched, but a single heap under a code that
/// never splits has a period too. A solver keeps what it has learnt of the last code, within 512 MiB
/// unless the limits name another size.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    learnt: Option<(Code, Values, Search)>,
    is_full: bool,
}

impl Solver {
    /// A solver.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says why the position reached is won or lost.
    pub fn explain(&mut self, history: &History<Octal>, limits: &Limits) -> Explanation {
        self.judging(history, limits, |judge| explain(judge, history.game(), history.position()))
    }

    fn judging<T>(
        &mut self,
        history: &History<Octal>,
        limits: &Limits,
        work: impl FnOnce(&mut Judge) -> T,
    ) -> T {
        let code = history.game().code();
        self.learnt.take_if(|(last, ..)| last != code);
        let fresh = || (code.clone(), Values::new(code.clone()), Search::new(code));
        let (_, values, search) = self.learnt.get_or_insert_with(fresh);
        if self.is_full {
            search.forget();
        }
        let mut judge = Judge { values, search, budget: Budget::start(limits), obstacle: None };
        let answer = work(&mut judge);
        self.is_full = matches!(judge.obstacle, Some(Obstacle::Memory { .. }));
        answer
    }
}

impl Engine<Octal> for Solver {
    fn solve(&mut self, history: &History<Octal>, limits: &Limits) -> Solution<Move> {
        let (game, position) = (history.game(), history.position());
        self.judging(history, limits, |judge| {
            let wins = judge.verdict(game, position);
            let moves = judge.winning_moves(game, position, MAX_LISTED_MOVES + 1);
            let solution = match (wins.map(play::outcome), judge.obstacle) {
                (Some(outcome), None) => Solution::proven(outcome, moves),
                (Some(outcome), Some(obstacle)) => Solution::partial(outcome, moves, obstacle),
                (None, obstacle) => return Solution::unknown(obstacle.unwrap_or(Obstacle::Time)),
            };
            let is_normal = game.ending() == Ending::Normal;
            solution.with_nim_value(is_normal.then(|| judge.nim_sum(game, position)).flatten())
        })
    }

    fn analyse(
        &mut self,
        history: &History<Octal>,
        limits: &Limits,
        lines: usize,
        on_update: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        let (game, position) = (history.game(), history.position());
        let analysis = self.judging(history, limits, |judge| {
            limit_open_ended(judge, game, limits);
            let timer = judge.budget.timer.clone();
            let wins = judge.winning_moves(game, position, lines.min(MAX_LISTED_MOVES));
            let mut ranked = match judge.obstacle {
                None => {
                    judge.budget.cap(NODES_FOR_MANNERS);
                    play::ranked_lines(judge, game, position, lines, &timer)
                }
                Some(_) => guesses(judge, game, position, wins, |_| ()),
            };
            ranked.truncate(lines);
            Analysis::new(0, judge.budget.nodes, timer.elapsed(), ranked)
        });
        on_update(&analysis);
        analysis
    }

    fn choose(
        &mut self,
        history: &History<Octal>,
        limits: &Limits,
        level: Level,
        seed: u64,
    ) -> Option<Choice<Move>> {
        let (game, position) = (history.game(), history.position());
        let mut rng = play::rng_for(history, seed);
        self.judging(history, limits, |judge| {
            if let Some(mv) = play::casual_move(judge, history, level, &mut rng) {
                return Some(Choice::new(mv, None));
            }
            limit_open_ended(judge, game, limits);
            let wins = judge.verdict(game, position);
            judge.budget.cap(NODES_FOR_MANNERS);
            let found = judge.winning_moves(game, position, 1);
            if wins == Some(!found.is_empty()) {
                let timer = judge.budget.timer.clone();
                return play::best_move(judge, game, position, &mut rng, &timer);
            }
            let lines =
                guesses(judge, game, position, found, |moves| chance::shuffle(&mut rng, moves));
            lines.first().map(|best| Choice::new(best.mv, Some(best.score)))
        })
    }
}

/// A misère search that has not ended soon seldom does, and values may never show a period.
fn limit_open_ended(judge: &mut Judge, game: &Octal, limits: &Limits) {
    if game.ending() == Ending::Misere || limits.time().is_none() {
        judge.budget.cap(NODES_FOR_A_MOVE);
    }
}

/// Ranks moves once the limits are spent. Among equals, those that leave less come first, since they
/// bring a proof nearer.
fn guesses(
    judge: &mut Judge,
    game: &Octal,
    position: &Position,
    mut moves: Vec<Move>,
    shuffle: impl FnOnce(&mut [Move]),
) -> Vec<Line<Move>> {
    judge.budget.cap(0);
    let sum = judge.nim_sum(game, position).unwrap_or(0);
    let balancing = judge.balancing_moves(game, position, sum, MOST_CANDIDATES);
    for mv in balancing.iter().copied().chain(game.candidates(position)) {
        moves.extend((!moves.contains(&mv)).then_some(mv));
    }
    shuffle(&mut moves);
    let line = |mv| {
        let score = match judge.verdict(game, &game.play(position, mv)) {
            Some(wins) => Score::Proven(play::outcome(!wins)),
            None => Score::Estimate(if balancing.contains(&mv) { PROMISING } else { 0.5 }),
        };
        Line::new(mv, [], score)
    };
    let mut lines = Vec::from_iter(moves.into_iter().map(line));
    lines.sort_by_key(|line| Reverse((line.score.expected().to_bits(), line.mv.amount)));
    lines
}
