//! The lines that report a search.

use kumalak_core::{Analysis, Game, History, Line, Outcome, Score};
use kumalak_togyz::{Move, Togyz};

/// The `cp` of a proven win whose length is not known. No estimate comes near it.
const PROVEN_WIN: i32 = 20_000;

pub const NO_MOVE: &str = "bestmove none";

pub fn progress(game: &History<Togyz>, analysis: &Analysis<Move>) -> Vec<String> {
    let Analysis { depth, nodes, elapsed, .. } = *analysis;
    let speed = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
    let time = elapsed.as_millis();
    let describe = |(rank, line): (u32, &Line<Move>)| {
        let (score, pv) = (score(line), digits(game, &line.pv));
        format!(
            "info depth {depth} multipv {rank} score {score} time {time} nodes {nodes} nps {speed} pv {pv}"
        )
    };
    (1..).zip(&analysis.lines).map(describe).collect()
}

pub fn best_move(game: &History<Togyz>, analysis: &Analysis<Move>) -> String {
    match analysis.lines.first() {
        Some(line) => format!("bestmove {}", digits(game, &[line.mv])),
        None => NO_MOVE.into(),
    }
}

fn score(line: &Line<Move>) -> String {
    match (line.score, line.plies_to_end) {
        (Score::Proven(Outcome::Win), Some(plies)) => format!("mate {plies}"),
        (Score::Proven(Outcome::Loss), Some(plies)) => format!("mate -{plies}"),
        (Score::Proven(Outcome::Win), None) => format!("cp {PROVEN_WIN}"),
        (Score::Proven(Outcome::Loss), None) => format!("cp -{PROVEN_WIN}"),
        (Score::Proven(Outcome::Draw), _) => "cp 0".into(),
        (Score::Estimate(points), _) => {
            format!("cp {}", (100.0 * (points / (1.0 - points)).ln()).round() as i32)
        }
    }
}

/// Each move as its two pits alone.
fn digits(game: &History<Togyz>, moves: &[Move]) -> String {
    let (rules, mut position) = (game.game(), *game.position());
    let write = |&mv: &Move| {
        let landing = rules.sowing(&position, mv).landing.number;
        position = rules.play(&position, mv);
        format!("{}{landing}", mv.pit())
    };
    moves.iter().map(write).collect::<Vec<_>>().join(" ")
}
