use std::path::Path;
use std::{fmt, io};

use serde::Serialize;

use super::{Localiser, Message};

/// An error that can be worded in any language, by the message `error-<code>`.
///
/// Make one with `wrong_input!` or `failure!`, or from a library's error. It displays in English.
#[derive(Clone, Debug, PartialEq)]
pub struct UserError {
    /// Its key is the bare code.
    cause: Box<Message>,
    /// Where it happened, outermost first.
    places: Vec<Message>,
    is_wrong_input: bool,
}

impl UserError {
    pub fn wrong_input(cause: Message) -> Self {
        Self { cause: Box::new(cause), places: Vec::new(), is_wrong_input: true }
    }

    pub fn failure(cause: Message) -> Self {
        Self::wrong_input(cause).into_failure()
    }

    /// Wrong input, as a library's error with its `code` and fields describes it.
    pub fn from_library(error: &impl Serialize) -> Self {
        Self::wrong_input(Message::from_coded("", error))
    }

    pub fn cannot_read(path: &Path, error: &io::Error) -> Self {
        failure!("cannot-read", path = path.display().to_string(), reason = io_reason(error))
    }

    pub fn cannot_write(path: &Path, error: &io::Error) -> Self {
        failure!("cannot-write", path = path.display().to_string(), reason = io_reason(error))
    }

    /// The same error with exit status 1 instead of 2.
    pub fn into_failure(self) -> Self {
        Self { is_wrong_input: false, ..self }
    }

    /// Puts "`place`: " before the text. The code stays the cause's.
    pub fn at(mut self, place: Message) -> Self {
        self.places.insert(0, place);
        self
    }

    /// The stable name of the cause.
    pub fn code(&self) -> &str {
        &self.cause.key
    }

    /// Whether the call, a position or a move was wrong, which is exit status 2.
    pub fn is_wrong_input(&self) -> bool {
        self.is_wrong_input
    }

    pub fn text(&self, words: Localiser) -> String {
        let cause = words.format(&format!("error-{}", self.code()), &self.cause.args);
        let places = self.places.iter().map(|place| words.say(place));
        places.chain([cause]).collect::<Vec<_>>().join(": ")
    }
}

impl fmt::Display for UserError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Localiser::default()))
    }
}

impl std::error::Error for UserError {}

/// Why a file could not be used: in our words for the usual causes, else in the system's.
pub fn io_reason(error: &io::Error) -> Message {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => msg!("io-not-found"),
        PermissionDenied => msg!("io-no-permission"),
        ReadOnlyFilesystem => msg!("io-read-only"),
        StorageFull | QuotaExceeded => msg!("io-disk-full"),
        IsADirectory => msg!("io-is-folder"),
        NotADirectory => msg!("io-not-folder"),
        _ => msg!("verbatim", text = error.to_string()),
    }
}
