use kumalak_core::{MoveNumber, Side};
use kumalak_togyz::record::Tags;
use kumalak_togyz::review::{Puzzle, Review, ReviewedMove};
use serde::Serialize;

use super::reasons::{Explainer, Why};
use super::score_sheet::numbered;
use super::story::{known, player};
use crate::games::{AnyGame, Rules};
use crate::library::GameId;
use crate::records::GameRecord;
use crate::words::{Localiser, UserError, estimate_percent};

/// A puzzle with the library game that it came from.
#[derive(Clone, Debug, Serialize)]
pub struct Exercise {
    pub id: GameId,
    #[serde(flatten)]
    pub rules: Rules,
    pub tags: Tags,
    #[serde(flatten)]
    pub puzzle: Puzzle,
    #[serde(skip)]
    number: MoveNumber,
    /// The review's judgement of the move that was played instead.
    #[serde(skip)]
    fault: Option<ReviewedMove>,
}

impl Exercise {
    pub fn new(id: GameId, record: &GameRecord, review: Option<&Review>, puzzle: Puzzle) -> Self {
        let number = record.game().first_move().after(puzzle.ply - 1);
        let fault = review.and_then(|review| review.moves.get(puzzle.ply - 1)).cloned();
        let (rules, tags) = (record.rules().clone(), record.tags().clone());
        Self { id, rules, tags, puzzle, number, fault }
    }

    /// What is wrong with the move of the game, in the review's own words.
    pub fn why(&self, explainer: &mut Explainer, words: Localiser) -> Option<Why> {
        let fault = self.fault.as_ref()?;
        let reasons = explainer.reasons(&self.game().ok()?, fault);
        Some(Why::new(&fault.line, &fault.best_line, reasons, words))
    }

    /// A game from the puzzle's position.
    pub fn game(&self) -> Result<AnyGame, UserError> {
        self.rules.start(Some(&self.puzzle.position))
    }

    /// What the solver is asked to do.
    pub fn task(&self, words: Localiser) -> String {
        tr!(words, "puzzle-task", goal = self.puzzle.goal)
    }

    /// The solution and the play after it, numbered as in the game.
    pub fn answer(&self) -> String {
        numbered(self.number, &self.puzzle.line)
    }

    /// The [`answer`](Self::answer), parted after its first move.
    pub fn solution_and_rest(&self) -> (String, String) {
        let line = self.answer();
        let (solution, rest) = line.split_once(' ').unwrap_or((&line, ""));
        (solution.to_owned(), rest.to_owned())
    }

    /// How sure the answer is, and what the game's player did instead.
    pub fn comment(&self, words: Localiser) -> String {
        let Puzzle { score, next_best_score, proven, ref played, .. } = self.puzzle;
        let certainty = match proven {
            true => tr!(words, "puzzle-proven"),
            false => {
                tr!(
                    words,
                    "puzzle-estimated",
                    best = estimate_percent(score),
                    next = estimate_percent(next_best_score)
                )
            }
        };
        let played = numbered(self.number, std::slice::from_ref(played));
        format!("{certainty} {}", tr!(words, "puzzle-played", played = played))
    }

    /// The game's number in the library, its players and its date.
    pub fn source(&self, words: Localiser) -> String {
        let names = player(&self.tags, Side::White).zip(player(&self.tags, Side::Black));
        let parts = [
            Some(tr!(words, "puzzle-source", id = self.id)),
            names.map(|(white, black)| format!("{white} – {black}")),
            known(&self.tags, "Date"),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
