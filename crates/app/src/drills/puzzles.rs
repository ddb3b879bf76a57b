//! The shipped puzzles of several moves.

use super::{Task, TaskId, Theme, shipped};
use crate::coach::score_sheet::numbered;
use crate::coach::{Why, reasons};
use crate::games::AnyGame;
use crate::words::{Localiser, UserError};

pub(super) fn task(id: &TaskId, words: Localiser) -> Result<Task, UserError> {
    let of_theme = shipped::puzzles().filter(|puzzle| puzzle.theme == Theme::ALL[id.theme]);
    let (puzzle, total) = shipped::nth(of_theme, id.level, id.n);
    let game = id.rules.start(Some(&puzzle.position))?;
    let (line, other) = (spelt(&game, &puzzle.line)?, spelt(&game, &puzzle.other)?);
    let solution = line[..2 * puzzle.moves - 1].to_vec();
    let certainty = if puzzle.proven { msg!("puzzle-proven") } else { msg!("drill-searched") };
    let answer = format!("{} · {}", numbered(game.first_move(), &solution), words.say(&certainty));
    Ok(Task {
        total: Some(total),
        solution: Some(solution),
        point: Some(Why::new(&other, &line, reasons::in_lines(&game, &other, &line), words)),
        answer: Some(answer),
        ..Task::new(&game, &msg!("drill-ask-puzzle", count = puzzle.moves), words)
    })
}

/// A line of digits in full notation.
pub(super) fn spelt(game: &AnyGame, pits: &str) -> Result<Vec<String>, UserError> {
    let mut game = game.clone();
    pits.chars().map(|pit| game.play(&pit.to_string())).collect()
}
