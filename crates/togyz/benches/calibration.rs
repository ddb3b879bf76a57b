//! Whether `expected_score` means what it says: the engine plays itself from balanced openings,
//! and its estimates are compared with the points that followed.
//!
//! `cargo bench -p kumalak-togyz --bench calibration [-- FILE]`. Given a file of games in UTF-8, it
//! judges those instead.

use kumalak_core::{History, Limits, Score};
use kumalak_togyz::record::Reader;
use kumalak_togyz::{Togyz, TogyzEngine};

const OPENINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../training/openings.txt");
const NODES: u64 = 3_000;
/// Odd, so that both sides are judged.
const JUDGE_EVERY: usize = 9;
const BANDS: usize = 10;

/// An estimate for a mover, and the points that the mover then scored.
struct Forecast {
    expected: f64,
    scored: f64,
}

fn play(opening: &str) -> Vec<Forecast> {
    let (mut game, mut engine) = (History::new(Togyz::Standard), TogyzEngine::new());
    for pit in opening.chars() {
        game.play_text(&pit.to_string()).expect("the move is legal");
    }
    let (limits, mut estimates) = (Limits::new().with_nodes(NODES), Vec::new());
    while let Some(line) = engine.think(&game, &limits, &mut |_| ()).lines.first() {
        if let Score::Estimate(expected) = line.score {
            estimates.push((game.mover(), expected));
        }
        game.play(line.mv).expect("the move is legal");
    }
    let points = |side| game.result().outcome_for(side).expect("the game is over").points();
    estimates
        .into_iter()
        .map(|(side, expected)| Forecast { expected, scored: points(side) })
        .collect()
}

/// Forecasts for some positions of each recorded game that has a result.
fn judge(text: &[u8]) -> Vec<Forecast> {
    let (limits, mut forecasts) = (Limits::new().with_nodes(NODES), Vec::new());
    for transcript in Reader::new(text) {
        let record = transcript.expect("a game").check(Togyz::Standard).expect("legal moves");
        let mut engine = TogyzEngine::new();
        for &position in record.history().positions().iter().skip(JUDGE_EVERY).step_by(JUDGE_EVERY)
        {
            let game = History::from_position(Togyz::Standard, position);
            let score =
                engine.think(&game, &limits, &mut |_| ()).lines.first().map(|line| line.score);
            if let (Some(Score::Estimate(expected)), Some(outcome)) =
                (score, record.result().outcome_for(game.mover()))
            {
                forecasts.push(Forecast { expected, scored: outcome.points() });
            }
        }
    }
    forecasts
}

/// The factor on the log-odds that would have predicted the results best. 1 is perfect.
fn best_scale(forecasts: &[Forecast]) -> f64 {
    let loss = |scale: f64| -> f64 {
        let of = |&Forecast { expected, scored }: &Forecast| {
            let logit = scale * (expected / (1.0 - expected)).ln();
            logit.exp().ln_1p() - scored * logit
        };
        forecasts.iter().map(of).sum()
    };
    let scales = (5..=80).map(|step| f64::from(step) / 20.0).map(|scale| (loss(scale), scale));
    scales.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are scales").1
}

fn main() {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let forecasts = match std::env::args_os().skip(1).find(|argument| argument != "--bench") {
        Some(path) => judge(&std::fs::read(path).expect("a file, by its full path")),
        None => {
            std::fs::read_to_string(OPENINGS).expect("a checkout").lines().flat_map(play).collect()
        }
    };
    println!("| Mean estimate | Points scored | Positions |\n|---|---|---|");
    for band in 0..BANDS {
        let inside: Vec<_> =
            forecasts.iter().filter(|one| (one.expected * BANDS as f64) as usize == band).collect();
        let mean = |value: fn(&&Forecast) -> f64| {
            inside.iter().map(value).sum::<f64>() / inside.len() as f64
        };
        println!(
            "| {:.3} | {:.3} | {} |",
            mean(|one| one.expected),
            mean(|one| one.scored),
            inside.len()
        );
    }
    println!("\nThe best factor on the log-odds is {:.2}.", best_scale(&forecasts));
}
