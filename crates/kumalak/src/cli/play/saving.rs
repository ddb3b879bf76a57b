//! Keeping a game: as PGN, or in the library.

use std::path::Path;

use kumalak_app::records::GameRecord;
use kumalak_app::words::UserError;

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
    write_safely(file.as_ref(), record.pgn().as_bytes())?;
    Ok(tr!(context.words, "play-saved-to-file", path = file))
}
