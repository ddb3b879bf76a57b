//! An engine's answers as JSON gives them, on the command line and over HTTP alike.

use kumalak_core::{
    Analysis, Game, History, Line, MAX_LISTED_MOVES, Obstacle, Outcome, Score, Solution,
};
use serde::{Serialize, Serializer};

use super::playable::Playable;
use crate::words::Message;

/// What is proven about a position. See [`Solution`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolutionView {
    #[serde(serialize_with = "or_unknown")]
    #[cfg_attr(test, ts(type = "\"win\" | \"loss\" | \"draw\" | \"unknown\""))]
    pub outcome: Option<Outcome>,
    pub best_moves: Vec<String>,
    pub complete: bool,
    pub truncated: bool,
    pub nim_value: Option<String>,
    #[cfg_attr(test, ts(type = "{ code: string, needed?: number, limit?: number } | null"))]
    pub obstacle: Option<Obstacle>,
}

fn or_unknown<S: Serializer>(outcome: &Option<Outcome>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(outcome.map_or("unknown", <&str>::from))
}

impl SolutionView {
    pub(super) fn new<G: Game>(history: &History<G>, solution: Solution<G::Move>) -> Self {
        Self {
            outcome: solution.outcome,
            best_moves: solution.best_moves.into_iter().map(|mv| spell(history, mv)).collect(),
            complete: solution.complete,
            truncated: solution.truncated,
            nim_value: solution.nim_value.map(|value| value.to_string()),
            obstacle: solution.obstacle,
        }
    }

    /// Puts a winning move first, if it stands so late that a list cut short might lose it.
    pub(super) fn bring_forward(&mut self, mv: &str) {
        const ALWAYS_SHOWN: usize = 20;
        if self.best_moves.iter().take(ALWAYS_SHOWN).any(|other| other == mv) {
            return;
        }
        self.best_moves.retain(|other| other != mv);
        self.best_moves.insert(0, mv.to_owned());
        self.best_moves.truncate(MAX_LISTED_MOVES);
    }

    /// Why the outcome, or some move, was left unsettled.
    pub fn obstacle_message(&self) -> Option<Message> {
        let size = |bytes| bytesize::ByteSize(bytes).to_string();
        self.obstacle.map(|obstacle| match obstacle {
            Obstacle::Memory { needed, .. } if needed > bytesize::TIB => msg!("obstacle-vast"),
            Obstacle::Memory { needed, limit } => {
                msg!("obstacle-memory", needed = size(needed), limit = size(limit))
            }
            Obstacle::Stopped => msg!("obstacle-stopped"),
            _ => msg!("obstacle-time"),
        })
    }
}

/// A position's best moves, as far as a search has come. See [`Analysis`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisView {
    pub depth: u32,
    #[cfg_attr(test, ts(type = "number"))]
    pub nodes: u64,
    #[cfg_attr(test, ts(type = "number"))]
    pub time_ms: u128,
    pub lines: Vec<LineView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineView {
    #[serde(rename = "move")]
    pub mv: String,
    /// The expected play, beginning with the move itself.
    pub pv: Vec<String>,
    /// From 0 to 1, for the mover.
    pub expected_score: f64,
    #[cfg_attr(test, ts(type = "\"win\" | \"loss\" | \"draw\" | null"))]
    pub proven: Option<Outcome>,
    /// The plies within which a proven win or loss ends, where that is known.
    pub plies_to_end: Option<u32>,
    #[serde(flatten)]
    pub count: NetStones,
}

/// How a game of captures ends if both play on to the last stone. It is null unless proven.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NetStones {
    /// The stones that the mover still wins, less the opponent's.
    pub net_stones: Option<i32>,
    /// White's kazan and Black's at the end.
    pub final_count: Option<[u32; 2]>,
}

impl NetStones {
    pub(super) fn new<G: Playable>(history: &History<G>, net_stones: Option<i32>) -> Self {
        let final_count =
            net_stones.and_then(|net| history.game().final_count(history.position(), net));
        Self { net_stones, final_count }
    }
}

impl AnalysisView {
    pub(super) fn new<G: Playable>(history: &History<G>, analysis: &Analysis<G::Move>) -> Self {
        Self {
            depth: analysis.depth,
            nodes: analysis.nodes,
            time_ms: analysis.elapsed.as_millis(),
            lines: analysis.lines.iter().map(|line| LineView::new(history, line)).collect(),
        }
    }
}

impl LineView {
    pub fn score(&self) -> Score {
        self.proven.map_or(Score::Estimate(self.expected_score), Score::Proven)
    }

    fn new<G: Playable>(history: &History<G>, line: &Line<G::Move>) -> Self {
        Self {
            mv: spell(history, line.mv),
            pv: spell_line(history, &line.pv),
            expected_score: line.score.expected(),
            proven: line.score.proven(),
            plies_to_end: line.plies_to_end,
            count: NetStones::new(history, line.net_stones),
        }
    }
}

/// Moves played one after another from the position reached, in full notation.
pub(super) fn spell_line<G: Game>(history: &History<G>, moves: &[G::Move]) -> Vec<String> {
    let (game, mut reached) = (history.game(), None);
    let replies = moves.windows(2).map(|pair| {
        let next = game.play(reached.as_ref().unwrap_or(history.position()), pair[0]);
        game.format_move(reached.insert(next), pair[1])
    });
    moves.first().map(|&mv| spell(history, mv)).into_iter().chain(replies).collect()
}

/// A move of the position reached, in full notation.
pub(super) fn spell<G: Game>(history: &History<G>, mv: G::Move) -> String {
    history.game().format_move(history.position(), mv)
}
