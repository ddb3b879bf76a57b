//! Word numbers moves and players by itself, so their numbers are not in the document's text.

use rustc_hash::FxHashMap;

use super::xml::{self, Step};
use super::{Archive, Fault};

/// No document has more lists, levels or styles.
const MOST_ENTRIES: usize = 100_000;

/// A list's `numId` and its level.
pub(super) type ListLevel = (u32, u32);

#[derive(Default)]
pub(super) struct Lists {
    /// The definition that each list follows. Lists that share one count together.
    definitions: FxHashMap<u32, u32>,
    /// By definition and level, for levels that count in digits.
    starts: FxHashMap<(u32, u32), u32>,
    /// Where a list begins to count anew, until it has.
    restarts: FxHashMap<ListLevel, u32>,
    /// By definition and level.
    latest: FxHashMap<(u32, u32), u32>,
    styles: FxHashMap<String, u32>,
}

impl Lists {
    pub(super) fn read(archive: &mut Archive) -> Result<Self, Fault> {
        let mut lists = Self::default();
        let (mut definition, mut list, mut level) = (None, 0, 0);
        xml::walk(archive, "word/numbering.xml", |step| {
            let Step::Open(name, attributes) = step else { return true };
            let number = |name| attributes.number(name).unwrap_or_default();
            match (name, definition) {
                ("abstractNum", _) => definition = attributes.number("abstractNumId"),
                ("num", _) => (definition, list) = (None, number("numId")),
                ("lvl" | "lvlOverride", _) => level = number("ilvl"),
                ("start", Some(id)) => _ = lists.starts.insert((id, level), number("val")),
                ("numFmt", Some(id)) if attributes.get("val").is_some_and(|f| f != "decimal") => {
                    lists.starts.remove(&(id, level));
                }
                ("abstractNumId", None) => _ = lists.definitions.insert(list, number("val")),
                ("startOverride", None) => _ = lists.restarts.insert((list, level), number("val")),
                _ => {}
            }
            lists.starts.len() + lists.definitions.len() + lists.restarts.len() < MOST_ENTRIES
        })?;
        let mut style = None;
        xml::walk(archive, "word/styles.xml", |step| {
            match step {
                Step::Open("style", attributes) => style = attributes.get("styleId"),
                Step::Open("numId", id) => lists.styles.extend(style.take().zip(id.number("val"))),
                _ => {}
            }
            lists.styles.len() < MOST_ENTRIES
        })?;
        Ok(lists)
    }

    pub(super) fn of_style(&self, style: &str) -> Option<u32> {
        self.styles.get(style).copied()
    }

    /// Counts one more paragraph, and gives its number.
    pub(super) fn next(&mut self, (list, level): ListLevel) -> Option<u32> {
        const LEVELS: u32 = 9;
        let definition = *self.definitions.get(&list)?;
        let start = *self.starts.get(&(definition, level))?;
        let next = self.latest.get(&(definition, level)).map(|latest| latest.saturating_add(1));
        let number = self.restarts.remove(&(list, level)).or(next).unwrap_or(start);
        for deeper in level..LEVELS {
            self.latest.remove(&(definition, deeper));
        }
        self.latest.insert((definition, level), number);
        Some(number)
    }
}
