//! Keeping a game: as PGN, or in the library.

use std::io::{self, IsTerminal};
use std::path::Path;

use kumalak_app::records::GameRecord;
use kumalak_app::words::{Language, UserError};

use super::console::Console;
use crate::cli::overwrite::{has_contents, refuse_library, shown};
use crate::cli::{Context, write_safely};

/// Writes a new file, or adds to the library if `file` is empty. Says which.
pub fn save(record: &GameRecord, file: &str, context: &Context) -> Result<String, UserError> {
    let file = file.trim_matches('"');
    if file.is_empty() {
        context.host.lasting_library()?.add(record)?;
        return Ok(tr!(context.words, "play-saved-to-library"));
    }
    if Path::new(file).exists() {
        return Err(wrong_input!("play-file-exists", path = file));
    }
    refuse_library(file.as_ref(), context)?;
    write_safely(file.as_ref(), record.pgn().as_bytes())?;
    Ok(tr!(context.words, "play-saved-to-file", path = file))
}

/// Fails unless a player at the keyboard agrees to give up what the `-o` file holds.
pub fn ask_before_replacing(console: &mut Console, context: &Context) -> anyhow::Result<()> {
    let older = context.output_path().filter(|path| has_contents(path));
    let Some(path) = older.filter(|_| io::stdin().is_terminal()).map(shown) else { return Ok(()) };
    let answer = console.ask(&tr!(context.words, "play-replace-question", path = path))?;
    let answer = answer.unwrap_or_default().to_lowercase();
    let agrees =
        |language: Language| tr!(language.localiser(), "play-word-yes").starts_with(&answer);
    if answer.is_empty() || !Language::ALL.into_iter().any(agrees) {
        return Err(failure!("play-file-kept", path = path).into());
    }
    Ok(())
}
