//! Tells from its first bytes what a file is.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::words::UserError;

pub(super) const ZIP: &[u8] = b"PK\x03\x04";
/// The container of Word's `.doc` and Excel's `.xls`.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

/// Refuses what is not text, and says how to get text out of it.
pub(super) fn refuse_document(start: &[u8]) -> Result<(), UserError> {
    let text = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start();
    let begins = |marks: &[&[u8]]| {
        marks
            .iter()
            .any(|mark| text.get(..mark.len()).is_some_and(|s| s.eq_ignore_ascii_case(mark)))
    };
    let holds = |marks: &[&[u8]]| {
        let is_in = |mark: &&[u8]| start.windows(mark.len()).any(|window| window == *mark);
        begins(&[ZIP, COMPOUND_FILE]) && marks.iter().any(is_in)
    };
    Err(if begins(&[b"%PDF-"]) {
        wrong_input!("record-is-pdf")
    } else if begins(&[b"{\\rtf"]) || holds(&[b"word/", b"ment.text", b"W\0o\0r\0d\0D\0o\0c\0"]) {
        wrong_input!("record-is-word")
    } else if holds(&[b"xl/", b"ment.spreadsheet", b"W\0o\0r\0k\0b\0o\0o\0k\0"]) {
        wrong_input!("record-is-excel")
    } else if holds(&[COMPOUND_FILE, b"[Content_Types].xml"]) {
        wrong_input!("record-is-office")
    } else if begins(&[ZIP, b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b"]) {
        wrong_input!("record-is-archive")
    } else if begins(&[b"<!doctype", b"<html", b"<?xml"]) {
        wrong_input!("record-is-web-page")
    } else if begins(&[b"\xff\xfe\0\0", b"\0\0\xfe\xff"]) {
        wrong_input!("record-is-utf32")
    } else {
        return Ok(());
    })
}

/// Recognises UTF-16 without a byte-order mark: in Latin and Cyrillic text, every other byte is 0
/// or 4.
pub(super) fn bare_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let share = |offset: usize| {
        let bytes = start.iter().skip(offset).step_by(2);
        bytes.filter(|byte| matches!(byte, 0 | 4)).count() * 100 / (start.len() / 2).max(1)
    };
    match (share(0), share(1)) {
        (..20, 80..) => Some(UTF_16LE),
        (80.., ..20) => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether decoded text has more control characters than padding and colour codes explain.
pub(super) fn is_binary(text: &[u8]) -> bool {
    let zeros = text.iter().filter(|&&byte| byte == 0).count();
    let controls = text.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
    zeros > text.len() / 2 || controls > 2 + text.len() / 100
}
