//! Numbered players with their towns, the date with its place, and lists that name no one game.

use super::super::heading::{Meaning, Prose};
use super::super::shape;
use super::cells::Cell;
use crate::record::text::{is_dash, split_digits, squeeze};

/// A narrow column wraps a name and its town over this many lines at most.
const MOST_LINES: usize = 5;
const LONGEST_ENTRY_BYTES: usize = 200;

/// What is said above one game.
#[derive(Debug)]
pub(super) struct Heading {
    pub(super) prose: Vec<Prose>,
    /// Whether the players are listed as `1.` and `2.`
    pub(super) is_numbered: bool,
    /// The last line of the players.
    pub(super) last_line: u64,
}

/// One line of a numbered list of names.
#[derive(Debug)]
pub(super) struct Entry {
    pub(super) line: u64,
    pub(super) last_line: u64,
    pub(super) number: u32,
    text: String,
}

impl Entry {
    /// Reads an entry from the front of `cells`, and counts the cells that it takes.
    pub(super) fn read(cells: &[(u64, Cell)]) -> Option<(Self, usize)> {
        let (line, number, text, mut taken) = match *cells {
            [(line, Cell::Number(number)), (_, Cell::Text(text)), ..] => (line, number, text, 2),
            [(line, Cell::Text(text)), ..] => {
                let (digits, rest) = split_digits(text);
                (line, digits.parse().ok()?, rest.strip_prefix(['.', ')'])?.trim_start(), 1)
            }
            _ => return None,
        };
        let is_name = text.starts_with(char::is_uppercase) && text.len() <= LONGEST_ENTRY_BYTES;
        let prose = is_name.then(|| Prose::parse(line, text))?;
        if prose.result.is_some() || matches!(prose.meaning, Meaning::Labels(_)) {
            return None;
        }
        let last_line = cells[taken - 1].0;
        let mut entry = Self { line, last_line, number, text: text.to_owned() };
        while taken < MOST_LINES
            && let Some(more) = entry.continuation(&cells[taken..])
        {
            let is_one_word = entry.text.ends_with(is_dash) && !entry.is_pair()
                || more.starts_with(char::is_lowercase) && !entry.is_in_brackets();
            entry.text.extend([if is_one_word { "" } else { " " }, more]);
            (entry.last_line, taken) = (entry.last_line + 1, taken + 1);
        }
        Some((entry, taken))
    }

    fn continuation<'a>(&self, cells: &'a [(u64, Cell)]) -> Option<&'a str> {
        let text = match cells.first().filter(|(line, _)| *line == self.last_line + 1)? {
            (_, Cell::Text(text)) => *text,
            (_, Cell::Value(text, _)) => text,
            _ => return None,
        };
        let begins_town =
            |(_, cell): &(u64, Cell)| matches!(cell, Cell::Text(t) if t.contains(')'));
        let is_cut = self.text.ends_with(|end| end == ' ' || is_dash(end))
            || self.is_in_brackets()
            || self.is_pair()
            || self.number == 1
            || cells.iter().take(3).any(begins_town);
        let is_words = !text.contains(|c: char| c.is_ascii_digit()) && text != "-";
        (is_cut && is_words && !self.text.trim_end().ends_with(')')).then_some(text)
    }

    fn is_in_brackets(&self) -> bool {
        self.text.matches('(').count() > self.text.matches(')').count()
    }

    /// Whether it names two players, as the contents do. A town's hyphen parts nobody.
    pub(super) fn is_pair(&self) -> bool {
        let mut parts = self.text.split(['(', ')']).step_by(2).map(|part| part.replace('\t', " "));
        parts.any(|part| {
            let mut dashes = part.match_indices(is_dash);
            dashes.any(|(at, dash)| {
                let after = &part[at + dash.len()..];
                part[..at].ends_with(' ') || after.starts_with(' ') || dash.len() > 1
            })
        })
    }

    /// The entry as any other line of text.
    pub(super) fn prose(&self) -> Prose {
        Prose::parse(self.line, &format!("{}. {}", self.number, self.text))
    }

    /// The entry as White or Black, with a town if one stands in brackets.
    pub(super) fn player(&self) -> Prose {
        let [side, town_tag] =
            if self.number == 1 { ["White", "WhiteTown"] } else { ["Black", "BlackTown"] };
        let text = squeeze(&self.text);
        let split = text.strip_suffix(')').and_then(|text| text.split_once('('));
        let (name, town) = split.unwrap_or((&text, ""));
        let labels = vec![(side, name.trim().to_owned()), (town_tag, town.trim().to_owned())];
        Prose { meaning: Meaning::Labels(labels), ..Prose::comment(self.line, &text) }
    }
}

/// Reads `01.02.2022. Kyzylorda city.` as a date and a place, and any other line as usual.
pub(super) fn prose(line: u64, text: &str) -> Prose {
    let prose = Prose::parse(line, text);
    let (first, rest) = prose.text.split_once(' ').unwrap_or_default();
    match shape::date(first.trim_end_matches(',')).filter(|_| prose.meaning == Meaning::Title) {
        Some(date) => {
            let place = rest.trim_start_matches("ж.").trim_end_matches('.').trim().to_owned();
            Prose { meaning: Meaning::Labels(vec![("Date", date), ("Site", place)]), ..prose }
        }
        None => prose,
    }
}

pub(super) fn is_date(prose: &Prose) -> bool {
    matches!(&prose.meaning, Meaning::Labels(labels) if labels.iter().any(|(n, _)| *n == "Date"))
}

impl Heading {
    pub(super) fn line(&self) -> u64 {
        self.prose.iter().map(|prose| prose.line).min().unwrap_or(self.last_line)
    }

    pub(super) fn has_date(&self) -> bool {
        self.prose.iter().any(is_date)
    }

    pub(super) fn has_result(&self) -> bool {
        self.prose.iter().any(|prose| prose.result.is_some())
    }
}
