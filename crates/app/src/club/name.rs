//! Players' names, as they are typed or pasted.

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

/// The names in a list from a document, a spreadsheet or a message, each with its line's number.
pub fn pasted_names(text: &str) -> Vec<(usize, &str)> {
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let lines = Vec::from_iter(lines.filter(|(_, line)| !is_blank(line)));
    let names = match lines[..] {
        // One comma may stand between a surname and a first name.
        [(number, only)] if only.contains(';') || only.matches(',').count() > 1 => {
            Vec::from_iter(only.split([',', ';']).map(|name| (number, name)))
        }
        _ => lines,
    };
    let bare = names.into_iter().map(|(number, line)| (number, without_marker(line)));
    bare.filter(|(_, name)| !is_blank(name)).collect()
}

fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || c == '\u{feff}')
}

/// Drops the `1.`, `2)`, first column or bullet of a list, and the comma that ends its line.
fn without_marker(line: &str) -> &str {
    let line = line.trim_start_matches('\u{feff}').trim().trim_end_matches([',', ';']);
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match after_number.len() < line.len() {
        true => after_number.strip_prefix(['.', ')', '\t']),
        false => line.strip_prefix(['•', '-', '–', '*']).filter(|s| s.starts_with([' ', '\t'])),
    };
    rest.unwrap_or(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let names = pasted_names(text).into_iter();
        names.map(|(_, name)| Name::of_player(name).unwrap().0).collect()
    }

    #[test]
    fn a_list_gives_the_same_names_however_it_was_written() {
        for text in [
            "Айгүл Бек\nBolat\n7b Erlan",
            "\u{feff}Аи\u{306}гүл\u{a0} Бек \r\n\r\nBolat\u{200b}\r\n7b Erlan\r\n",
            "1. Айгүл Бек,\r2) Bolat;\r3.7b Erlan\r4.",
            "1\tАйгүл\tБек\n2\tBolat\t\n\t\t\n3\t7b Erlan",
            "• Айгүл Бек\n- Bolat\n*\t7b Erlan",
            "Айгүл Бек, Bolat, 7b Erlan",
        ] {
            assert_eq!(read(text), ["Айгүл Бек", "Bolat", "7b Erlan"], "{text:?}");
        }
        assert_eq!(read("Bek, Aigul"), ["Bek, Aigul"]);
        assert_eq!(read("12\n-Max-"), ["12", "-Max-"]);
    }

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
