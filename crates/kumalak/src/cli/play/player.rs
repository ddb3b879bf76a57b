//! The player's turn: a move, or an order.

use kumalak_app::words::UserError;

use super::order::Order;
use super::table::Table;
use super::{commentary, saving};
use crate::cli::{solve, wording};

impl Table<'_> {
    /// Reads a line and acts on it. Gives whether the player stays.
    pub fn hear_player(&mut self, is_over: bool) -> anyhow::Result<bool> {
        let words = self.context.words;
        let mover = words.say(&self.game().side_name(self.game().mover()));
        let (prompt, who) = match self.contest.opponent() {
            _ if is_over => (tr!(words, "play-prompt-over"), mover),
            Some(_) => (tr!(words, "play-prompt"), tr!(words, "play-you")),
            None => (format!("{}:", words.say(&self.game().status())), mover),
        };
        let Some(line) = self.console.ask(&prompt)? else { return Ok(false) };
        let done = match Order::parse(&line) {
            Some((Order::Quit, _)) => return Ok(false),
            None if line.is_empty() => return Ok(!is_over),
            Some((Order::Hint | Order::Why | Order::Moves | Order::Resign, _)) | None
                if is_over =>
            {
                Err(wrong_input!("play-game-over").into())
            }
            Some((order, rest)) => self.obey(order, rest),
            None => {
                self.contest.play(&line).map_err(Into::into).and_then(|()| self.announce(&who, ""))
            }
        };
        match done.map_err(anyhow::Error::downcast::<UserError>) {
            Ok(()) => {}
            Err(Ok(mistake)) => self.context.report(&mistake),
            Err(Err(failure)) => return Err(failure),
        }
        Ok(true)
    }

    fn obey(&mut self, order: Order, rest: &str) -> anyhow::Result<()> {
        let words = self.context.words;
        let reply = match order {
            Order::Hint => self.hint(),
            Order::Why => self.why(),
            Order::Moves => {
                let legal = self.game().legal_moves();
                let moves = wording::move_list(&legal.moves, legal.truncated, words);
                wording::wrapped(&tr!(words, "cli-legal-moves", moves = moves))
            }
            Order::Save => saving::save(&self.record()?, rest, self.context)?,
            Order::Help | Order::Quit => {
                let how = wording::wrapped(&words.say(&commentary::how_to_move(self.game())));
                format!("{how}\n{}", Order::help(words))
            }
            Order::Undo => return self.undo(),
            Order::Flip => {
                self.lower = !self.lower;
                return self.show();
            }
            Order::Resign => {
                self.contest.resign();
                return self.show();
            }
        };
        Ok(self.console.say(reply)?)
    }

    fn hint(&mut self) -> String {
        let words = self.context.words;
        let Some(choice) = self.contest.hint() else { return words.say(&self.game().status()) };
        let score = choice.score.map(|score| format!(" ({})", wording::score(score, words)));
        tr!(words, "play-hint", mv = choice.mv) + &score.unwrap_or_default()
    }

    fn why(&mut self) -> String {
        let words = self.context.words;
        let (solution, explanation) = self.contest.why();
        let lesson = wording::lesson(&explanation.worded(words).steps);
        format!("{}\n\n{lesson}\n", solve::verdict(self.game(), &solution, words))
    }

    fn undo(&mut self) -> anyhow::Result<()> {
        let moves = self.contest.undo()?;
        if !moves.is_empty() {
            self.console.say(tr!(self.context.words, "play-undone", moves = moves))?;
        }
        self.show()
    }
}
