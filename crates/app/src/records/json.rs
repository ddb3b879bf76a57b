//! Reads back what `convert --to json` writes: one game a line.

use std::io::{BufRead, Read};

use kumalak_core::{Ending, GameResult};
use kumalak_togyz::record::{ErrorKind, MAX_GAME_BYTES, Tags};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{GameRecord, Refusal};
use crate::games::{Description, Rules};
use crate::words::UserError;

/// A library's export has a game's tags and moves twice, and escapes them.
pub(super) const MAX_LINE_BYTES: usize = 8 * MAX_GAME_BYTES;

/// Whether a text begins with a JSON object, rather than a comment in braces.
pub(super) fn begins(text: &[u8]) -> bool {
    let text = text.trim_ascii_start();
    let object = text.strip_prefix(b"[").unwrap_or(text).trim_ascii_start().strip_prefix(b"{");
    let key = object.and_then(|inside| inside.trim_ascii_start().strip_prefix(b"\""));
    let after_key = key.and_then(|key| key.splitn(2, |&byte| byte == b'"').nth(1));
    after_key.is_some_and(|rest| rest.trim_ascii_start().starts_with(b":"))
}

#[derive(Deserialize)]
struct JsonGame {
    game: Option<String>,
    rule: Option<String>,
    ending: Option<Ending>,
    #[serde(default)]
    tags: Map<String, Value>,
    start: Option<String>,
    moves: Vec<String>,
    #[serde(default)]
    result: GameResult,
    /// A library's export has this too, with the comments and variations.
    pgn: Option<String>,
}

pub(super) struct JsonReader<R> {
    /// `None` once nothing more can be read.
    source: Option<R>,
    line: u64,
}

impl<R: BufRead> JsonReader<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source: Some(source), line: 0 }
    }

    fn next_game(&mut self) -> Result<Option<JsonGame>, UserError> {
        let Some(mut source) = self.source.take() else { return Ok(None) };
        let mut text = Vec::new();
        while text.trim_ascii().is_empty() {
            text.clear();
            self.line += 1;
            let fault =
                match (&mut source).take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut text) {
                    Ok(0) => return Ok(None),
                    Ok(..=MAX_LINE_BYTES) => continue,
                    Ok(_) if skips_line(&mut source, &text) => {
                        self.source = Some(source);
                        ErrorKind::RecordGameSkipped { limit: MAX_LINE_BYTES }
                    }
                    Ok(_) => ErrorKind::RecordLineTooLong { limit: MAX_LINE_BYTES },
                    Err(error) => ErrorKind::RecordUnreadable { reason: error.to_string() },
                };
            return Err(UserError::from_library(&fault));
        }
        let game = serde_json::from_slice(&text);
        // An object spread over lines would be refused again at each of them.
        if !game.as_ref().is_err_and(serde_json::Error::is_eof) {
            self.source = Some(source);
        }
        game.map(Some).map_err(|error| wrong_input!("record-bad-json", column = error.column()))
    }
}

impl<R: BufRead> Iterator for JsonReader<R> {
    type Item = Result<GameRecord, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.next_game().transpose()?.and_then(check);
        Some(game.map_err(|error| Refusal::at_line(self.line, error)))
    }
}

/// Passes over the rest of a line that began with `read`, and says whether its end was near.
fn skips_line(source: impl BufRead, read: &[u8]) -> bool {
    let mut rest = source.take(MAX_LINE_BYTES as u64);
    read.ends_with(b"\n") || rest.skip_until(b'\n').is_ok() && rest.limit() > 0
}

fn check(json: JsonGame) -> Result<GameRecord, UserError> {
    if let Some(pgn) = &json.pgn {
        return Ok(super::from_pgn(pgn)?);
    }
    let game = json.game.as_deref().unwrap_or(Description::usual().name);
    let rules = Rules::new(game, json.rule.as_deref(), json.ending)?;
    let mut tags = Tags::default();
    for (name, value) in &json.tags {
        let value = value.as_str().map_or_else(|| value.to_string(), String::from);
        tags.set(name, &value).map_err(|error| UserError::from_library(&error))?;
    }
    Ok(GameRecord::from_moves(&rules, json.start.as_deref(), json.moves, tags, json.result)?)
}
