//! What a run of characters looks like, before any board is asked.

use crate::record::text::{is_dash, is_digits, split_digits};
use crate::record::vocabulary;
use crate::rules::text::{PIT_LETTERS, TUZDYK_MARKS};

pub(super) fn is_tuzdyk_mark(text: &str) -> bool {
    text.strip_prefix(TUZDYK_MARKS) == Some("")
}

/// Whether `text` is one of the letters that the magazine gave to the pits.
pub(super) fn is_pit_letter(text: &str) -> bool {
    text.len() == 'а'.len_utf8()
        && text.chars().flat_map(char::to_lowercase).all(|letter| PIT_LETTERS.contains(&letter))
}

/// Whether `text` is prose. Anything else with a letter or digit passes for a move, so that a
/// garbled move is reported instead of skipped.
pub(super) fn is_word(text: &str) -> bool {
    if !text.bytes().any(|byte| byte.is_ascii_digit()) {
        return text.contains(char::is_alphabetic) && !is_pit_letter(text) && !is_tuzdyk_mark(text);
    }
    // Wythoff's `both:4` is the one move with a word in it.
    let is_both = text.split_once(':').is_some_and(|(word, _)| vocabulary::means_both(word));
    let mut letters_in_a_row = 0;
    let has_three_letters = text.chars().any(|letter| {
        letters_in_a_row = if letter.is_alphabetic() { letters_in_a_row + 1 } else { 0 };
        letters_in_a_row == 3
    });
    has_three_letters && !is_both || text.starts_with(['№', '#'])
}

/// Reads `14.03.2026`, `14.03.26`, `2026-03-14` and the like as PGN's `2026.03.14`. A date with
/// slashes that reads two ways stays as it is written.
pub(super) fn date(text: &str) -> Option<String> {
    let text = text.trim_end_matches(['.', 'г', 'ж']);
    let mut parts = text.split(|mark| is_dash(mark) || matches!(mark, '.' | '/'));
    let parts = [parts.next()?, parts.next()?, parts.next().filter(|_| parts.next().is_none())?];
    if !parts.iter().all(|part| is_digits(part)) {
        return None;
    }
    let [first, second, third] = parts.map(|part| part.parse::<u32>().unwrap_or(u32::MAX));
    let (year, month, day) = match parts.map(str::len) {
        [4, 1 | 2, 1 | 2] => (first, second, third),
        [1 | 2, 1 | 2, 4] if text.contains('/') && first <= 12 => return Some(text.to_owned()),
        [1 | 2, 1 | 2, 4] => (third, second, first),
        [2, 2, 2] if text.contains('.') => (2000 + third, second, first),
        _ => return None,
    };
    let is_valid = (1..=12).contains(&month) && (1..=31).contains(&day);
    is_valid.then(|| format!("{year}.{month:02}.{day:02}"))
}

/// Reads `Moves:`, `Ход 5:`, `№5` or `5-й ход` before a move, and gives the number and the moves.
pub(super) fn split_move_label(line: &str) -> Option<(Option<u32>, &str)> {
    fn after_word(text: &str) -> Option<&str> {
        let text = text.trim_start();
        let rest = text.trim_start_matches(|c: char| c.is_alphabetic() || matches!(c, '№' | '#'));
        (rest.len() < text.len() && vocabulary::means_move(&text[..text.len() - rest.len()]))
            .then_some(rest)
    }
    let before = after_word(line);
    if let Some(moves) = before.and_then(|rest| rest.strip_prefix(':')) {
        return moves
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit())
            .then_some((None, moves));
    }
    let (digits, rest) = split_digits(before.unwrap_or(line).trim_start());
    let hyphened = rest.strip_prefix('-').filter(|ending| ending.starts_with(char::is_alphabetic));
    let after = after_word(hyphened.unwrap_or(rest)).or_else(|| {
        let rest = hyphened?.strip_prefix(['й', 'ш', 'ч'])?.trim_start_matches(char::is_alphabetic);
        Some(after_word(rest).unwrap_or(rest))
    });
    let moves = after.or(before.and(Some(rest)))?.trim_start_matches(['.', ':', ')', ' ', '\t']);
    let is_move =
        moves.starts_with(|c: char| c.is_ascii_digit()) && !moves.split(' ').take(2).any(is_word);
    is_move.then_some((Some(digits.parse().ok()?), moves))
}

/// The numeric annotation glyph of a sign that judges a position.
pub(super) fn judgement(text: &str) -> Option<u8> {
    match text {
        "=" => Some(10),
        "∞" => Some(13),
        "+=" | "+/=" | "⩲" => Some(14),
        "=+" | "=/+" | "⩱" => Some(15),
        "±" | "+/-" => Some(16),
        "∓" | "-/+" => Some(17),
        "+-" | "+−" | "+–" => Some(18),
        "-+" | "−+" | "–+" => Some(19),
        _ => None,
    }
}

/// Whether a line of PGN is a comment, however many semicolons it has. A spreadsheet's row that
/// begins with an empty cell has a number or a move before any word.
pub(super) fn is_comment_line(line: &str) -> bool {
    let text = line.trim_start().strip_prefix(';').map(|text| text.trim_start_matches(';'));
    text.is_some_and(|text| {
        let first = text.split([' ', '\t', ';', ':']).find(|word| !word.is_empty());
        text.starts_with(' ') && !text.contains(';')
            || first.is_some_and(|word| is_word(word) && vocabulary::label(word).is_none())
    })
}

/// Whether a line only separates or frames others: a rule, a code fence, Excel's `sep=;`, an empty
/// row of a table, or PGN's `%` escape.
pub(super) fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    let is_frame =
        |mark: char| mark.is_whitespace() || is_dash(mark) || "=_*~+|;,:\"#─═│┼".contains(mark);
    line.starts_with('%')
        || line.starts_with("```")
        || line.len() <= 5 && line.starts_with("sep=")
        || line.chars().all(is_frame) && line.matches('*').count() != 1
}
