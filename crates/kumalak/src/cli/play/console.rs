//! The dialogue with the player: with line editing on a terminal, and plainly through a pipe.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use kumalak_app::words::UserError;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::cli::lines::{Line, Lines};
use crate::cli::{Context, interrupt};

/// How soon Ctrl-C is noticed while a pipe is silent.
const GLANCE: Duration = Duration::from_millis(50);
/// How long a pipe may be silent once nobody reads the dialogue.
const UNHEARD_WAIT: Duration = Duration::from_secs(1);

pub struct Console<'a> {
    input: Input,
    context: &'a Context,
    /// Whether the dialogue's reader has left. The moves already sent are still played and saved.
    is_unheard: Cell<bool>,
}

enum Input {
    Terminal(Box<DefaultEditor>),
    Pipe(Receiver<Result<Line, UserError>>),
}

impl<'a> Console<'a> {
    pub fn new(context: &'a Context) -> Self {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let input = match is_terminal.then(DefaultEditor::new) {
            Some(Ok(editor)) => Input::Terminal(Box::new(editor)),
            _ => Input::Pipe(read_aside()),
        };
        Self { input, context, is_unheard: Cell::new(false) }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.input, Input::Terminal(_))
    }

    /// Speaks to the player. Standard output is left to JSON if that was asked for.
    pub fn say(&self, text: impl AsRef<str>) -> io::Result<()> {
        if self.context.json() {
            self.context.note(text);
            return Ok(());
        }
        match writeln!(anstream::stdout(), "{}", text.as_ref()) {
            Err(error)
                if error.kind() == io::ErrorKind::BrokenPipe
                    && self.context.output_path().is_some() =>
            {
                self.is_unheard.set(true);
                Ok(())
            }
            said => said,
        }
    }

    /// The player's next line, or `None` if they have left.
    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        if !self.is_terminal() {
            self.say(prompt)?;
        }
        let (asked, prompt) = (Instant::now(), format!("{prompt} "));
        let is_over = || {
            self.context.stop_signal().is_stopped()
                || (self.is_unheard.get() && asked.elapsed() > UNHEARD_WAIT)
        };
        match &mut self.input {
            Input::Terminal(editor) => {
                match interrupt::while_blocked(|| editor.readline(&prompt)) {
                    Ok(line) => {
                        editor.add_history_entry(&line)?;
                        Ok(Some(line.trim().to_owned()))
                    }
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                    Err(error) => Err(error.into()),
                }
            }
            Input::Pipe(lines) => loop {
                match lines.recv_timeout(GLANCE) {
                    Ok(line) => {
                        let text = line?.text.inspect_err(|error| self.context.report(error));
                        return Ok(Some(text.unwrap_or_default()));
                    }
                    Err(RecvTimeoutError::Timeout) if !is_over() => {}
                    Err(_) => return Ok(None),
                }
            },
        }
    }
}

/// Reads standard input on a thread of its own, so that Ctrl-C can end the wait and keep the game.
fn read_aside() -> Receiver<Result<Line, UserError>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut lines = Lines::new(io::stdin().lock());
        std::iter::from_fn(|| lines.next().transpose()).try_for_each(|line| sender.send(line)).ok();
    });
    receiver
}
