//! One tag, `[White "Name"]`, forgiving what word processors and typists do to it.

use std::borrow::Cow;

use crate::record::tags::is_name_letter;
use crate::record::vocabulary;

const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

pub(super) fn begins(line: &str) -> bool {
    split(line.trim_start()).is_some()
}

/// Reads a tag's name and value from the front of `text`, and gives the rest.
pub(super) fn split(text: &str) -> Option<(&str, Cow<'_, str>, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, value) = inside.split_at(inside.find(|letter| !is_name_letter(letter))?);
    if !name.starts_with(char::is_alphabetic) {
        return None;
    }
    let value = value.trim_start_matches([' ', '\t', ':', '=']);
    if let Some((value, rest)) = value.strip_prefix('"').and_then(split_standard) {
        return Some((name, value, rest));
    }
    // Without quotes, only a known name tells a tag from a remark in square brackets.
    if !value.starts_with(QUOTES) && vocabulary::tag_name(name).is_none() {
        return None;
    }
    let unclosed = || value.trim_end().ends_with(QUOTES).then_some((value, ""));
    let (value, rest) = value.split_once(']').or_else(unclosed)?;
    let value = value.trim();
    let value = value.strip_prefix(QUOTES).unwrap_or(value);
    Some((name, Cow::Borrowed(value.strip_suffix(QUOTES).unwrap_or(value)), rest))
}

/// The value ends at the first unescaped quote that a `]` follows, so stray quotes stay in it.
fn split_standard(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let mut escaped = false;
    // The bound keeps a line of many broken tags from being searched again for each.
    for (at, byte) in text.bytes().enumerate().take(2 * crate::record::MAX_TAG_BYTES) {
        if byte == b'"'
            && !escaped
            && let Some(rest) = text[at + 1..].trim_start().strip_prefix(']')
        {
            return Some((unescape(&text[..at]), rest));
        }
        escaped = byte == b'\\' && !escaped;
    }
    None
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return Cow::Borrowed(value);
    }
    let mut letters = value.chars().peekable();
    let mut plain = String::with_capacity(value.len());
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|next| letter == '\\' && matches!(next, '"' | '\\'));
        plain.push(escaped.unwrap_or(letter));
    }
    Cow::Owned(plain)
}
