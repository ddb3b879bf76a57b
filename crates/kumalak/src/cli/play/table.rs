//! One game at the terminal, from the first board to the result.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use kumalak_app::games::AnyGame;
use kumalak_app::play::{Match, Opponent};
use kumalak_app::records::GameRecord;
use kumalak_app::words::UserError;
use kumalak_core::internal::AtomicFile;
use kumalak_core::{Choice, Outcome, Side};

use super::commentary;
use super::console::Console;
use crate::cli::overwrite::{has_contents, shown};
use crate::cli::question::About;
use crate::cli::show::State;
use crate::cli::style::{STRONG, paint};
use crate::cli::{Context, interrupt, picture, wording};

pub struct Table<'a> {
    pub contest: Match,
    /// The side whose row is drawn nearer.
    pub lower: Side,
    pub console: Console<'a>,
    pub context: &'a Context,
}

impl Table<'_> {
    pub fn welcome(&self, by_lot: bool) -> anyhow::Result<()> {
        let words = self.context.words;
        let mut lines = vec![
            wording::heading(self.game(), words),
            wording::wrapped(&words.say(&commentary::how_to_move(self.game()))),
            tr!(words, "play-help-offer"),
        ];
        if let Some(Opponent { side, level }) = self.contest.opponent() {
            let who = if side == self.game().mover() { "computer" } else { "you" };
            let key = if by_lot { "play-begins-by-lot" } else { "play-begins" };
            let level = tr!(words, "play-level", level = level);
            lines.push(format!("{level} {}", tr!(words, key, who = who)));
            if self.game().rules().game().has_colours() {
                lines.push(tr!(words, "play-your-side", side = !side));
            }
        }
        self.console.say(lines.join("\n"))?;
        self.show()
    }

    /// Plays until the game is over or the player leaves.
    pub fn play(&mut self) -> anyhow::Result<()> {
        while !self.context.stop_signal().is_stopped() {
            self.insure();
            let is_over = self.contest.is_over();
            if self.contest.is_computers_turn() {
                self.move_for_computer()?;
            } else if (is_over && !self.console.is_terminal()) || !self.hear_player(is_over)? {
                break;
            }
        }
        Ok(())
    }

    /// Saves the game for `-o`. If it is unfinished or cannot be saved, says how to take it up.
    pub fn leave(&self) -> anyhow::Result<()> {
        let saved = self.save_as_output();
        interrupt::set_last_act(None);
        if let Some(advice) =
            self.how_to_resume().filter(|_| !self.contest.is_over() || saved.is_err())
        {
            self.context.note(advice);
        }
        saved
    }

    fn how_to_resume(&self) -> Option<String> {
        let players = match self.contest.opponent() {
            Some(Opponent { side, level }) => {
                let first = if side == self.game().mover() { "computer" } else { "me" };
                format!("--level {level} --first {first}")
            }
            None => "--two-players".to_owned(),
        };
        let command = commentary::resume_command(self.game(), &players);
        let advice = format!("{}\n  {command}", tr!(self.context.words, "play-resume"));
        (self.game().plies() > 0).then_some(advice)
    }

    /// Gives the file its name at once: the game is whole even if the dialogue broke off.
    fn save_as_output(&self) -> anyhow::Result<()> {
        let Some(path) = self.context.output_path() else { return Ok(()) };
        if !self.may_replace(path) {
            self.context.discard_output();
            self.context.note(tr!(self.context.words, "play-nothing-saved", path = shown(path)));
        } else if !self.context.json() {
            self.context.print(self.record()?.pgn().trim_end())?;
        }
        self.context.finish()
    }

    /// A game that was never begun does not replace an older one.
    fn may_replace(&self, path: &Path) -> bool {
        self.game().plies() > 0 || self.contest.is_over() || !has_contents(path)
    }

    /// Has the game so far saved by a signal that cannot wait for [`leave`](Self::leave), as one at
    /// the terminal's prompt cannot.
    fn insure(&self) {
        let path = self.context.output_path().filter(|path| self.may_replace(path));
        let files = path.map(PathBuf::from).zip(self.context.output_draft());
        // JSON goes into the draft line by line.
        let record = (files.is_some() && !self.context.json()).then(|| self.record());
        let pgn = record.map(|record| record.map(|record| record.pgn().into_bytes()));
        let advice = self.how_to_resume().filter(|_| io::stderr().is_terminal());
        interrupt::set_last_act(Some(Box::new(move || {
            if let Some((path, draft)) = files
                && let Some(bytes) = pgn.map_or_else(|| std::fs::read(draft).ok(), Result::ok)
            {
                AtomicFile::create(&path).and_then(|file| file.commit_with(&bytes)).ok();
            }
            advice.map(|advice| writeln!(io::stderr(), "\n{advice}"));
        })));
    }

    pub fn record(&self) -> Result<GameRecord, UserError> {
        self.contest.record(&self.context.host)
    }

    pub fn game(&self) -> &AnyGame {
        self.contest.game()
    }

    /// Draws the board, and gives the result if there is one.
    pub fn show(&self) -> anyhow::Result<()> {
        if self.context.json() {
            self.context.print_json(&About::new(
                self.game(),
                State::new(self.game(), self.contest.result()),
            ))?;
        } else if self.contest.resigned().is_none() {
            let board = picture::draw(self.game(), self.lower, self.context.words);
            self.console.say(format!("\n{board}\n"))?;
        }
        if self.contest.is_over() {
            self.console.say(self.verdict())?;
        }
        Ok(())
    }

    fn verdict(&self) -> String {
        let (words, result) = (self.context.words, self.contest.result());
        let for_player =
            self.contest.opponent().and_then(|opponent| result.outcome_for(!opponent.side));
        let text = match (for_player, self.contest.resigned()) {
            (Some(Outcome::Win), _) => {
                wording::paint_outcome(Outcome::Win, tr!(words, "play-you-won"))
            }
            (Some(Outcome::Loss), _) => paint(STRONG, tr!(words, "play-computer-won")),
            (_, Some(side)) => {
                paint(STRONG, tr!(words, "play-resigned", who = self.game().side_name(side)))
            }
            (_, None) => paint(STRONG, format!("{}.", words.say(&self.game().status()))),
        };
        format!("{text} ({result})")
    }

    fn move_for_computer(&mut self) -> anyhow::Result<()> {
        let words = self.context.words;
        let Some(Choice { score, .. }) = self.contest.reply()? else { return Ok(()) };
        let score = score.map(|score| format!(" ({})", wording::score(score, words)));
        self.announce(&tr!(words, "play-computer"), &score.unwrap_or_default())
    }

    pub fn announce(&self, who: &str, remark: &str) -> anyhow::Result<()> {
        let last = self.game().last_move().unwrap_or_default();
        let mut line = format!("{who}: {}{remark}", paint(STRONG, &last.text));
        for gain in commentary::gains(&last, self.context.words) {
            line.extend(["  ", &gain]);
        }
        self.console.say(line)?;
        self.show()
    }
}
