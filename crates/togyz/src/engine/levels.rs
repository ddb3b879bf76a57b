//! Play below full strength. A weak level looks a short way ahead and misjudges what it sees, so
//! its mistakes are mostly moves that look reasonable.

use fastrand::Rng;
use kumalak_core::{Choice, Game, History, Level, Limits};

use super::TogyzEngine;
use super::query::{Purpose, Query};
use super::tables::TableShares;
use crate::rules::board::MAX_PITS;
use crate::{Move, Togyz};

/// By how many stones level 1 misjudges a capture.
const BEGINNERS_ERROR: f64 = 5.0;

struct Skill {
    depth: u32,
    /// The size of its errors of judgement, in log-odds.
    error: f64,
}

/// Levels 2 to 7.
const SKILLS: [Skill; 6] = [
    Skill { depth: 1, error: 1.15 },
    Skill { depth: 1, error: 0.5 },
    Skill { depth: 2, error: 0.48 },
    Skill { depth: 3, error: 0.3 },
    Skill { depth: 4, error: 0.12 },
    Skill { depth: 6, error: 0.04 },
];

pub(super) fn choose(
    engine: &TogyzEngine,
    history: &History<Togyz>,
    limits: &Limits,
    level: Level,
    seed: u64,
) -> Option<Choice<Move>> {
    let mut rng = Rng::with_seed(seed ^ history.position().key());
    let Some(skill) = usize::from(level.get()).checked_sub(2).map(|index| &SKILLS[index]) else {
        return grab(history, &mut rng);
    };
    let depth = limits.depth().map_or(skill.depth, |depth| depth.min(skill.depth));
    let limits = limits.clone().with_depth(depth).with_threads(1);
    // Deeper results of earlier searches would make it stronger than its level.
    let mut engine = TogyzEngine { custom: engine.custom.clone(), ..TogyzEngine::default() };
    let lines = engine
        .task(history, &limits, TableShares::SEARCH)
        .analyse(&Query::new(Purpose::Imitate, MAX_PITS), &mut |_| ())
        .lines;
    let log_odds = |points: f64| (points / (1.0 - points)).ln();
    let worths = lines.iter().map(|line| (line, log_odds(line.score.expected())));
    misjudge(worths, skill.error, &mut rng).map(|line| Choice::new(line.mv, Some(line.score)))
}

/// Level 1 sees what a move takes, and nothing that follows.
fn grab(history: &History<Togyz>, rng: &mut Rng) -> Option<Choice<Move>> {
    let (rules, position) = (history.game(), history.position());
    let worths =
        rules.legal_moves(position).map(|mv| (mv, rules.sowing(position, mv).captured.into()));
    misjudge(worths, BEGINNERS_ERROR, rng).map(|mv| Choice::new(mv, None))
}

/// The best option after Gumbel noise: each is picked in proportion to `exp(worth / error)`.
fn misjudge<T>(options: impl Iterator<Item = (T, f64)>, error: f64, rng: &mut Rng) -> Option<T> {
    let judged = options.map(|(option, worth)| (option, worth - error * (-rng.f64().ln()).ln()));
    judged.max_by(|left, right| left.1.total_cmp(&right.1)).map(|(option, _)| option)
}
