//! The opening book, move by move.

use kumalak_togyz::{Book, Togyz};

use super::{Ruling, Task, TaskId, after};
use crate::games::AnyGame;
use crate::words::{Localiser, UserError, estimate_percent};

pub(super) const THEMES: [&str; 2] = ["white", "black"];
/// The user's moves, by level.
const MOVES: [usize; 3] = [3, 6, 10];
/// What a move may give up and still be theory, as in a review.
const LEEWAY: f64 = 0.08;

pub(super) fn task(id: &TaskId, words: Localiser) -> Result<Task, UserError> {
    let mut game = id.rules.start(None)?;
    if let Some(first) = reply(id, &game).filter(|_| id.theme == 1) {
        game.play(&first)?;
    }
    Ok(Task::new(&game, &msg!("drill-ask-opening", count = MOVES[id.level]), words))
}

/// One of the book's good moves, after which it has more to ask.
fn reply(id: &TaskId, game: &AnyGame) -> Option<String> {
    let history = game.history::<Togyz>()?;
    let known = Book::built_in(*history.game()).pick(history.position(), id.seed())?;
    (!known.replies.is_empty()).then(|| known.mv.pit().to_string())
}

pub(super) fn rule(
    id: &TaskId,
    game: &AnyGame,
    mv: Option<String>,
    words: Localiser,
) -> Result<Ruling, UserError> {
    let book = game.book().moves;
    let best = book.first().ok_or(wrong_input!("drill-out-of-book"))?;
    let played = book.iter().find(|known| Some(&known.mv) == mv.as_ref()).unwrap_or(best);
    let right = best.expected_score - played.expected_score < LEEWAY;
    let mut reached = after(game, &played.mv)?;
    let is_long_enough = game.plies() / 2 + 1 >= MOVES[id.level];
    let reply = reply(id, &reached).filter(|_| right && !is_long_enough);
    let reply = reply.map(|pit| reached.play(&pit)).transpose()?;
    let [score, better] = [played, best].map(|known| estimate_percent(known.expected_score));
    let sentences = [
        (!right).then(|| msg!("drill-not-theory", score = score, better = better)),
        (right && played != best).then(|| played.beside(best)),
        (right && reply.is_none() && !is_long_enough).then(|| msg!("drill-book-ends")),
    ];
    let sentences: Vec<_> =
        sentences.iter().flatten().map(|sentence| words.say(sentence)).collect();
    let text = (!sentences.is_empty()).then(|| sentences.join(" "));
    Ok(Ruling { right, text, best: best.mv.clone(), done: right && reply.is_none(), reply })
}
