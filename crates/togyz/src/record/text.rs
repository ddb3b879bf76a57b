//! Text as editors, terminals and web pages leave it.

use std::borrow::Cow;

pub(super) use crate::rules::text::is_dash;

/// Drops colour codes and invisible marks, and makes odd spaces and full-width forms plain.
pub(super) fn clean(text: &str) -> Cow<'_, str> {
    // Without an early exit, this is checked a vector at a time.
    if text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\t')) {
        return Cow::Borrowed(text);
    }
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    let mut plain = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\u{1b}' if letters.next_if_eq(&'[').is_some() => {
                letters.find(|end| !matches!(end, ' '..='?'));
            }
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            '\t' => plain.push('\t'),
            '！'..='～' => plain.extend(char::from_u32(letter as u32 - FULL_WIDTH_OFFSET)),
            _ if letter.is_control() || letter.is_whitespace() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    Cow::Owned(plain)
}

/// The words of `text`, one space apart.
pub(super) fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Adds to a comment. A closing brace would end it when written, so it becomes a bracket.
pub(super) fn append_comment(comment: &mut Option<String>, text: &str) {
    for word in text.split_whitespace() {
        let comment = comment.get_or_insert_default();
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.extend(word.chars().map(|letter| if letter == '}' { ')' } else { letter }));
    }
}

/// Splits off the leading ASCII digits.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
