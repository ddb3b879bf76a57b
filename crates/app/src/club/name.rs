//! Players' names, as they are typed.

use std::fmt;

use kumalak_core::internal::excerpt;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Result;
use super::limits::{MAX_NAME_LETTERS, MAX_TITLE_LETTERS};
use crate::words::printable;

/// One line of text with single spaces, which is not empty and cannot steer a page or a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Name(String);

impl Name {
    pub fn of_player(text: &str) -> Result<Self> {
        Self::new(text, MAX_NAME_LETTERS)
    }

    pub fn of_tournament(text: &str) -> Result<Self> {
        Self::new(text, MAX_TITLE_LETTERS)
    }

    fn new(text: &str, limit: usize) -> Result<Self> {
        // These come along when a name is copied, and would make two of one that looks the same.
        let is_unseen = |c| matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
        let seen: String = text.chars().filter(|&c| !is_unseen(c)).nfc().collect();
        let name = printable(&Vec::from_iter(seen.split_whitespace()).join(" ")).into_owned();
        match name.chars().count() {
            0 => Err(wrong_input!("club-name-empty")),
            letters if letters > limit => {
                Err(wrong_input!("club-name-too-long", name = excerpt(&name), limit = limit))
            }
            _ => Ok(Self(name)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether a reader would take the two for one person's.
    pub fn is_like(&self, other: &Self) -> bool {
        self.folded().eq(other.folded())
    }

    fn folded(&self) -> impl Iterator<Item = char> {
        self.0.chars().flat_map(char::to_lowercase).map(|c| if c == 'ё' { 'е' } else { c })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_counted_in_letters_and_compared_as_it_reads() {
        let code = |text: &str| Name::of_player(text).map_err(|error| error.code().to_owned());
        assert!(code(&"ң".repeat(40)).is_ok());
        assert_eq!(code(&"a".repeat(41)).unwrap_err(), "club-name-too-long");
        assert_eq!(code(" \u{200b}\n").unwrap_err(), "club-name-empty");
        assert_eq!(code("a\u{202e}b\x1b").unwrap().as_str(), "ab\u{fffd}");
        assert!(code("ПЁТР").unwrap().is_like(&code("Петр").unwrap()));
    }
}
