//! The puzzles and endings that ship: a header and then one of them on each line, as JSON.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{LEVELS, Theme};

pub(super) const HEADER: &str = r#"{"format":"kumalak-drills","version":1}"#;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Entry {
    Puzzle(Puzzle),
    Ending(Ending),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Puzzle {
    pub position: String,
    pub theme: Theme,
    /// Its rank in difficulty.
    pub effort: u32,
    /// The solver's moves. Each is the only one that keeps the advantage.
    pub moves: usize,
    /// Whether that is proven, rather than found by a long search.
    pub proven: bool,
    /// The solution and the play after it, a digit for each pit.
    pub line: String,
    /// The same for the next best first move.
    pub other: String,
}

/// A position that the mover is proven to win.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Ending {
    pub ending: String,
    pub effort: u32,
}

/// The easiest first.
pub(super) static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let bytes = kumalak_core::shipped_file!("../../drills/", "togyz.drills");
    let lines = bytes.strip_prefix(HEADER.as_bytes()).expect("the shipped drills are current");
    let entries = serde_json::Deserializer::from_slice(lines).into_iter();
    entries.collect::<Result<_, _>>().expect("the shipped drills are valid")
});

pub(super) fn puzzles() -> impl Iterator<Item = &'static Puzzle> {
    ENTRIES.iter().filter_map(|entry| if let Entry::Puzzle(it) = entry { Some(it) } else { None })
}

pub(super) fn endings() -> impl Iterator<Item = &'static Ending> {
    ENTRIES.iter().filter_map(|entry| if let Entry::Ending(it) = entry { Some(it) } else { None })
}

/// The `n`th of a level's share of `all`, and the size of that share.
pub(super) fn nth<T>(all: impl Iterator<Item = T>, level: usize, n: u32) -> (T, usize) {
    let mut all = Vec::from_iter(all);
    let [first, end] = [level, level + 1].map(|level| level * all.len() / LEVELS);
    (all.swap_remove(first + n as usize % (end - first)), end - first)
}
