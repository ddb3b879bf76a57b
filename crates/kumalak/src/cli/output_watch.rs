//! Notices, while records are read, what replacing the `-o` file would lose.

use std::path::Path;
use std::sync::Arc;

use kumalak_app::records::files::Found;
use kumalak_app::words::UserError;

use super::overwrite::{has_contents, is_same, is_standard_input, shown};

#[derive(Default)]
pub struct OutputWatch<'a> {
    output: Option<&'a Path>,
    latest_file: Option<Arc<Path>>,
    /// Whether the output was read, be it by name, in a folder or as standard input.
    is_input: bool,
    /// Whether a pipe was read, which may have been fed from the output.
    has_read_pipe: bool,
    has_game: bool,
    has_refusal: bool,
    has_missing_input: bool,
}

impl<'a> OutputWatch<'a> {
    pub fn new(output: Option<&'a Path>) -> Self {
        Self { output, ..Self::default() }
    }

    pub fn see(&mut self, Found { file, game }: &Found) {
        let Some(output) = self.output else { return };
        if self.latest_file.replace(file.clone()).as_ref() != Some(file) {
            let is_standard = **file == *Path::new("-");
            self.is_input |=
                if is_standard { is_standard_input(output) } else { is_same(file, output) };
            self.has_read_pipe |=
                is_standard || (file.exists() && !file.is_file() && !file.is_dir());
        }
        match game.as_ref().map_err(|refusal| refusal.error.code()) {
            Ok(game) => {
                self.has_game = true;
                // The moves after a cut are refused like a whole game.
                self.has_refusal |=
                    game.warnings().iter().any(|w| w.code() == "record-kept-in-part");
            }
            Err("cannot-read" | "record-empty-folder") => self.has_missing_input = true,
            Err(_) => self.has_refusal = true,
        }
    }

    pub fn is_in_place(&self) -> bool {
        self.is_input
    }

    /// Fails if the results would be empty, or would replace games that they lack.
    pub fn refuse_loss(&self) -> Result<(), UserError> {
        let Some(output) = self.output else { return Ok(()) };
        let may_be_input = self.is_input || (self.has_read_pipe && has_contents(output));
        if self.has_missing_input && (!self.has_game || has_contents(output)) {
            Err(failure!("output-kept-for-input", path = shown(output)))
        } else if self.has_refusal && (!self.has_game || may_be_input) {
            Err(failure!("record-output-kept", path = shown(output)))
        } else {
            Ok(())
        }
    }

    /// Fails if the output was read. It is for results that are not the records themselves.
    pub fn refuse_in_place(&self) -> Result<(), UserError> {
        match self.output.filter(|_| self.is_input) {
            Some(output) => Err(wrong_input!("output-is-input", path = shown(output))),
            None => Ok(()),
        }
    }
}
