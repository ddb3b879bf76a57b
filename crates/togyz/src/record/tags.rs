use serde::{Serialize, Serializer};

use kumalak_core::internal::excerpt;

use super::text::clean;
use super::{ErrorKind, MAX_TAG_BYTES, MAX_TAGS, vocabulary};

/// The tags that the standard puts first, before `Result`, each with what it holds when unknown.
pub(super) const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// A record's tags, in the order written. Names ignore ASCII letter case, and `P1` and `P2` are
/// `White` and `Black`.
///
/// ```
/// let mut tags = kumalak_togyz::record::Tags::default();
/// tags.set("p1", "Aigerim")?;
/// assert_eq!(tags.get("White"), Some("Aigerim"));
/// # Ok::<(), kumalak_togyz::record::ErrorKind>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The value of a tag.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|index| self.0[index].1.as_str())
    }

    /// Adds or replaces a tag. Line ends and other control characters in the value become spaces.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), ErrorKind> {
        if !name.starts_with(char::is_alphabetic) || !name.chars().all(is_name_letter) {
            return Err(ErrorKind::RecordBadTagName { name: excerpt(&clean(name)) });
        }
        if name.len() + value.len() > MAX_TAG_BYTES {
            return Err(ErrorKind::RecordTagTooLong { limit: MAX_TAG_BYTES });
        }
        let value = clean(value).trim().replace('\t', " ");
        let name = vocabulary::tag_name(name).unwrap_or(name);
        match self.find(name) {
            Some(index) => self.0[index].1 = value,
            None if is_counted(name, &value) && self.counted() >= MAX_TAGS => {
                return Err(ErrorKind::RecordTooManyTags { limit: MAX_TAGS });
            }
            None => self.0.push((name.to_owned(), value)),
        }
        Ok(())
    }

    /// Removes a tag, and gives its value.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        self.find(name).map(|index| self.0.remove(index).1)
    }

    /// The names and values.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Whether there are no tags.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn find(&self, name: &str) -> Option<usize> {
        let name = vocabulary::tag_name(name).unwrap_or(name);
        self.0.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
    }

    fn counted(&self) -> usize {
        self.iter().filter(|(name, value)| is_counted(name, value)).count()
    }

    /// Removes the tags that say nothing, and are there only because the standard asks for them.
    pub(super) fn drop_placeholders(&mut self) {
        self.0.retain(|(name, value)| !is_placeholder(name, value));
    }
}

fn is_placeholder(name: &str, value: &str) -> bool {
    let is_unknown = |&(usual, unknown)| name == usual && (value == unknown || value == "?");
    name == "SetUp" || ROSTER.iter().any(is_unknown)
}

/// The writer adds tags to every game, and what it writes must read back.
fn is_counted(name: &str, value: &str) -> bool {
    name != "Result" && !is_placeholder(name, value)
}

impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

pub(super) fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-')
}
