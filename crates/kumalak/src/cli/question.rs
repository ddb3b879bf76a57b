//! What `show`, `solve`, `analyse` and `book` share: one position, or one from each line of the input.

use std::io;

use kumalak_app::games::{AnyGame, Rules};
use kumalak_app::words::UserError;
use serde::Serialize;
use serde_json::json;

use super::flags::PositionArgs;
use super::lines::Lines;
use super::{Context, Status, interrupt};

/// A command that answers a question about a position.
pub trait Question {
    /// Its fields join `game`, `rule`, `ending` and `position` in JSON.
    type Answer: Serialize;

    fn answer(&mut self, game: &AnyGame) -> Result<Self::Answer, UserError>;

    /// The answer for a person to read.
    fn in_full(&self, game: &AnyGame, answer: &Self::Answer) -> String;

    /// The answer on one line of a batch.
    fn in_brief(&self, game: &AnyGame, answer: &Self::Answer) -> String;
}

/// An answer with the position that it is about.
#[derive(Serialize)]
pub struct About<A> {
    #[serde(flatten)]
    rules: Rules,
    position: String,
    #[serde(flatten)]
    answer: A,
}

impl<A> About<A> {
    pub fn new(game: &AnyGame, answer: A) -> Self {
        Self { rules: game.rules().clone(), position: game.position(), answer }
    }
}

pub fn ask(
    mut question: impl Question,
    args: &PositionArgs,
    context: &Context,
) -> anyhow::Result<Status> {
    if args.is_batch() {
        return ask_each_line(question, args, context);
    }
    let game = args.game()?;
    context.out()?;
    let answer = question.answer(&game)?;
    if context.json() {
        context.print_json(&About::new(&game, answer))?;
    } else {
        context.print(question.in_full(&game, &answer))?;
    }
    Ok(Status::Success)
}

fn ask_each_line(
    mut question: impl Question,
    args: &PositionArgs,
    context: &Context,
) -> anyhow::Result<Status> {
    let rules = args.rules()?;
    context.out()?;
    let mut status = Status::Success;
    let mut lines = Lines::new(io::stdin().lock());
    while let Some(line) = interrupt::while_blocked(|| lines.next())? {
        let game = line.text.and_then(|text| args.game_from(&rules, Some(&text)));
        let answered = game.and_then(|game| Ok((question.answer(&game)?, game)));
        context.check_interrupt()?;
        match answered {
            Ok((answer, game)) if context.json() => {
                context.print_json(&About::new(&game, answer))?
            }
            Ok((answer, game)) => context.print(question.in_brief(&game, &answer))?,
            Err(error) => {
                refuse(error, line.number, context)?;
                status = Status::Failure;
            }
        }
    }
    Ok(status)
}

fn refuse(error: UserError, line: u64, context: &Context) -> anyhow::Result<()> {
    if context.json() {
        let message = error.text(context.words);
        let error = json!({ "code": error.code(), "message": message, "line": line });
        return context.print_json(&json!({ "error": error }));
    }
    context.report(&error.at(msg!("place-line", line = line)));
    Ok(())
}
