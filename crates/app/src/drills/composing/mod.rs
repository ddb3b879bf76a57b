//! Makes the shipped puzzles and endings, from games that the weaker levels play.

mod ending;
mod puzzle;

use fastrand::Rng;
use kumalak_core::{Engine, Game, History, Level, Limits, Side};
use kumalak_togyz::{Position, Togyz, TogyzEngine};

use super::Theme;
use super::shipped::{Entry, HEADER};
use crate::coach::for_each_game;
use crate::words::UserError;

const RULES: Togyz = Togyz::Standard;
/// Games are played in rounds. Each round looks only for what was lacking at its start, so the
/// result does not depend on the number of threads.
const GAMES_PER_ROUND: u64 = 16;
const MOST_PLIES: usize = 300;
/// The first moves are the opening drill's, and the same in many games.
const FIRST_PLY: usize = 6;
/// Puzzles that lie closer in one game would share their idea.
const PLIES_APART: usize = 24;
/// A side with this score hands over some stones, so that the game stays worth playing.
const RUNAWAY: f64 = 0.97;
const HANDICAP: u8 = 3;
/// One puzzle in so many has at least so many moves. Left to chance, few would.
const LONG_SHARE: usize = 4;
const LONG_MOVES: usize = 3;

pub struct Composing {
    /// For each theme.
    pub puzzles: usize,
    pub endings: usize,
    /// The search that checks each move of a puzzle.
    pub nodes: u64,
    pub seed: u64,
}

/// What there is a quota for.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Puzzle { theme: Theme, is_long: bool },
    Ending,
}

impl Sort {
    fn of_puzzle(theme: Theme, moves: usize) -> Self {
        Self::Puzzle { theme, is_long: moves >= LONG_MOVES }
    }
}

impl Composing {
    pub fn total(&self) -> usize {
        self.puzzles * Theme::ALL.len() + self.endings
    }

    /// The file's text. `on_progress` is told how many have been found.
    pub fn run(&self, limits: &Limits, on_progress: impl Fn(usize)) -> Result<String, UserError> {
        let mut found: Vec<Entry> = Vec::new();
        for round in (0..).step_by(GAMES_PER_ROUND as usize) {
            if found.len() == self.total() {
                break;
            }
            let sorts = |theme| [false, true].map(|is_long| Sort::Puzzle { theme, is_long });
            let sorts = Theme::ALL.into_iter().flat_map(sorts).chain([Sort::Ending]);
            let wanted = Vec::from_iter(sorts.filter(|&sort| self.lacks(&found, sort)));
            let games = (round..round + GAMES_PER_ROUND).map(Ok);
            let play =
                |game, limits: &Limits| self.play(game, &wanted, &limits.clone().with_threads(1));
            for_each_game(games, GAMES_PER_ROUND as usize, limits, play, |entries| {
                for entry in entries {
                    let is_new = found.iter().all(|other| other.position() != entry.position());
                    if is_new && self.lacks(&found, entry.sort()) {
                        found.push(entry);
                    }
                }
                on_progress(found.len());
                Ok::<_, UserError>(true)
            })?;
        }
        found.sort_by_key(Entry::effort);
        let lines = found.iter().map(|entry| serde_json::json!(entry).to_string());
        Ok(std::iter::once(HEADER.to_owned()).chain(lines).map(|line| line + "\n").collect())
    }

    fn lacks(&self, found: &[Entry], sort: Sort) -> bool {
        let quota = match sort {
            Sort::Puzzle { is_long: true, .. } => self.puzzles / LONG_SHARE,
            Sort::Puzzle { .. } => self.puzzles - self.puzzles / LONG_SHARE,
            Sort::Ending => self.endings,
        };
        found.iter().filter(|entry| entry.sort() == sort).count() < quota
    }

    fn play(&self, game: u64, wanted: &[Sort], limits: &Limits) -> Result<Vec<Entry>, UserError> {
        let mut rng = Rng::with_seed(self.seed.rotate_left(32) ^ game);
        let level = Level::new(rng.u8(3..=5)).expect("these levels exist");
        let ending_stones = u128::from(rng.u8(ending::STONES));
        let (mut engine, mut position, mut found) = (TogyzEngine::new(), RULES.start(), Vec::new());
        let mut next_puzzle = FIRST_PLY;
        for ply in 0..MOST_PLIES {
            let history = History::from_position(RULES, position);
            let Some(choice) = engine.choose(&history, limits, level, rng.u64(..)) else { break };
            if RULES.counters(&position) <= ending_stones {
                let ending = wanted
                    .contains(&Sort::Ending)
                    .then(|| ending::compose(&position, &mut rng, limits));
                found.extend(ending.flatten().map(Entry::Ending));
                break;
            }
            if ply >= next_puzzle
                && let Some(puzzle) =
                    puzzle::compose(&mut engine, &history, wanted, self.nodes, limits)
            {
                found.push(Entry::Puzzle(puzzle));
                next_puzzle = ply + PLIES_APART;
            }
            let is_running_away = choice.score.is_some_and(|score| score.expected() > RUNAWAY);
            let (leader, next) = (position.mover(), RULES.play(&position, choice.mv));
            let handicapped = next.kazan(leader).checked_sub(HANDICAP).filter(|_| is_running_away);
            position =
                handicapped.and_then(|kazan| with_kazan(&next, leader, kazan)).unwrap_or(next);
        }
        if limits.stop_signal().is_stopped() { Err(failure!("interrupted")) } else { Ok(found) }
    }
}

impl Entry {
    fn sort(&self) -> Sort {
        match self {
            Self::Puzzle(puzzle) => Sort::of_puzzle(puzzle.theme, puzzle.moves),
            Self::Ending(_) => Sort::Ending,
        }
    }

    fn position(&self) -> &str {
        match self {
            Self::Puzzle(puzzle) => &puzzle.position,
            Self::Ending(ending) => &ending.ending,
        }
    }

    fn effort(&self) -> u32 {
        match self {
            Self::Puzzle(puzzle) => puzzle.effort,
            Self::Ending(ending) => ending.effort,
        }
    }
}

/// The same board with the captured stones shared out anew, if the game then goes on.
fn with_kazan(position: &Position, side: Side, kazan: u8) -> Option<Position> {
    let other = (position.kazan(side) + position.kazan(!side)).checked_sub(kazan)?;
    let [white, black] = if side == Side::White { [kazan, other] } else { [other, kazan] };
    let (text, kazans) = (RULES.format_position(position), format!("{white} {black}"));
    let mut fields: Vec<&str> = text.split(' ').collect();
    fields.splice(1..3, [&*kazans]);
    RULES.parse_position(&fields.join(" ")).ok().filter(|shared| RULES.outcome(shared).is_none())
}
