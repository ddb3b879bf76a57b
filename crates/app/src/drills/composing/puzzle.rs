//! Finds a puzzle by short searches, and checks it by long ones.

use kumalak_core::{Engine, Game, History, Limits, Line};
use kumalak_togyz::{Move, Togyz, TogyzEngine};

use super::{RULES, Sort};
use crate::coach::reasons;
use crate::drills::Theme;
use crate::drills::puzzles::spelt;
use crate::drills::shipped::Puzzle;
use crate::games::{Description, Rules};

/// The searches before the long one, in nodes. Each passes on only what holds.
const SIEVES: [u64; 2] = [3_000, 30_000];
// The solution scores at least this, and every other move at most that and so much less.
const WINNING: f64 = 0.75;
const NOT_WINNING: f64 = 0.55;
const MARGIN: f64 = 0.3;
const FEWEST_MOVES: usize = 2;
const MOST_MOVES: usize = 4;
const LINE_PLIES: usize = 14;
/// A move is the harder, the more of these depths miss it.
const DEPTHS: [u32; 3] = [1, 3, 6];

struct Solution {
    moves: usize,
    proven: bool,
    line: Vec<Move>,
    other: Vec<Move>,
}

pub(super) fn compose(
    engine: &mut TogyzEngine,
    game: &History<Togyz>,
    wanted: &[Sort],
    nodes: u64,
    limits: &Limits,
) -> Option<Puzzle> {
    wanted.iter().find(|&&sort| sort != Sort::Ending)?;
    let within = |nodes| limits.clone().with_nodes(nodes);
    solve(engine, game, &within(SIEVES[0]))?;
    let mut checked = |nodes| {
        let mut solution = solve(engine, game, &within(nodes))?;
        for line in [&mut solution.line, &mut solution.other] {
            lengthen(engine, game, line, &within(SIEVES[1]))?;
        }
        let theme = theme(game, &solution)?;
        wanted.contains(&Sort::of_puzzle(theme, solution.moves)).then_some((solution, theme))
    };
    checked(SIEVES[1])?;
    let found = checked(nodes);
    // Its large tables would slow the short searches.
    engine.reset();
    let (solution, theme) = found?;
    Some(Puzzle {
        position: RULES.format_position(game.position()),
        theme,
        effort: effort(game, &solution, limits),
        moves: solution.moves,
        proven: solution.proven,
        line: digits(&solution.line),
        other: digits(&solution.other),
    })
}

/// The best move and the next best, if only the first keeps the advantage.
fn only_move(
    engine: &mut TogyzEngine,
    game: &History<Togyz>,
    limits: &Limits,
) -> Option<[Line<Move>; 2]> {
    let lines: [_; 2] = engine.analyse(game, limits, 2, &mut |_| ()).lines.try_into().ok()?;
    let [best, other] = lines.each_ref().map(|line| line.score.expected());
    (best >= WINNING && other <= NOT_WINNING && best - other >= MARGIN).then_some(lines)
}

/// Follows the best play for as long as the mover has only one good move.
fn solve(engine: &mut TogyzEngine, start: &History<Togyz>, limits: &Limits) -> Option<Solution> {
    let mut game = start.clone();
    let mut found = Solution { moves: 0, proven: true, line: Vec::new(), other: Vec::new() };
    while found.moves < MOST_MOVES {
        let Some([best, other]) = only_move(engine, &game, limits) else { break };
        found.proven &= best.score.proven().and(other.score.proven()).is_some();
        found.line = [game.moves(), &best.pv].concat();
        if found.moves == 0 {
            found.other = other.pv;
        }
        found.moves += 1;
        game.play(best.mv).ok()?;
        let reply =
            best.pv.get(1).copied().or_else(|| best_line(engine, &game, limits)?.first().copied());
        let Some(reply) = reply else { break };
        game.play(reply).ok()?;
    }
    (found.moves >= FEWEST_MOVES).then_some(found)
}

fn best_line(
    engine: &mut TogyzEngine,
    game: &History<Togyz>,
    limits: &Limits,
) -> Option<Vec<Move>> {
    Some(engine.analyse(game, limits, 1, &mut |_| ()).lines.into_iter().next()?.pv)
}

fn lengthen(
    engine: &mut TogyzEngine,
    start: &History<Togyz>,
    line: &mut Vec<Move>,
    limits: &Limits,
) -> Option<()> {
    let mut game = start.clone();
    while game.moves().len() < LINE_PLIES && game.outcome().is_none() {
        if game.moves().len() == line.len() {
            line.extend(best_line(engine, &game, limits)?);
        }
        game.play(line[game.moves().len()]).ok()?;
    }
    line.truncate(game.moves().len());
    Some(())
}

/// By the weightiest reason against the next best move.
fn theme(game: &History<Togyz>, solution: &Solution) -> Option<Theme> {
    let position = RULES.format_position(game.position());
    let game = Rules::of(Description::usual(), None, None).ok()?.start(Some(&position)).ok()?;
    let [other, line] = [&solution.other, &solution.line].map(|line| spelt(&game, &digits(line)));
    Theme::of(reasons::in_lines(&game, &other.ok()?, &line.ok()?).first()?.cause)
}

/// For each move: one, two more unless it is the largest capture, and two for each depth that misses it.
fn effort(start: &History<Togyz>, solution: &Solution, limits: &Limits) -> u32 {
    let (mut game, mut effort) = (start.clone(), 0);
    for (ply, &mv) in solution.line.iter().enumerate().take(2 * solution.moves - 1) {
        if ply % 2 == 0 {
            let prize = |mv| RULES.sowing(game.position(), mv).captured;
            let mut others = RULES.legal_moves(game.position()).filter(|&other| other != mv);
            let is_hidden = others.any(|other| prize(other) >= prize(mv));
            let misses = DEPTHS.into_iter().filter(|&depth| {
                let line =
                    best_line(&mut TogyzEngine::new(), &game, &limits.clone().with_depth(depth));
                line.is_none_or(|line| line[0] != mv)
            });
            effort += 1 + 2 * (u32::from(is_hidden) + misses.count() as u32);
        }
        game.play(mv).expect("the line has been played");
    }
    effort
}

fn digits(line: &[Move]) -> String {
    line.iter().map(|mv| mv.pit().to_string()).collect()
}
