//! Cuts one line into lexemes.

use std::borrow::Cow;

use kumalak_core::GameResult;

use super::{result, shape, tag};
use crate::record::text::{is_dash, is_digits, split_digits};
use crate::record::{Glyph, MAX_MOVES, clock};

const MOST_LEXEMES: usize = 8 * MAX_MOVES;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind<'a> {
    Tag(&'a str, Cow<'a, str>),
    BadTag,
    Number {
        value: u32,
        black: bool,
    },
    Move,
    /// `--` or `Z0`.
    NullMove,
    /// A total in brackets or a tuzdyk mark, which belongs to the move before it.
    Suffix,
    Word,
    Glyph(Glyph),
    Nag(u8),
    Clock,
    Comment(&'a str),
    /// A comment in braces that goes on in the next line.
    OpenComment(&'a str),
    Open,
    Close,
    Result(GameResult),
    /// The rest of a line that holds more than any game may.
    Excess,
}

#[derive(Clone, Debug)]
pub(super) struct Lexeme<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) text: &'a str,
    /// Where `text` begins in the line.
    pub(super) start: usize,
}

impl Lexeme<'_> {
    pub(super) fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// `depth` is the number of variations open where the line begins.
pub(super) fn lex(line: &str, depth: usize) -> Vec<Lexeme<'_>> {
    let mut lexer = Lexer { line, at: 0, depth, lexemes: Vec::with_capacity(32) };
    match shape::split_move_label(line) {
        Some((Some(value), moves)) => lexer.push(Kind::Number { value, black: false }, moves),
        Some((None, moves)) => lexer.at = line.len() - moves.len(),
        None => {}
    }
    while lexer.at < line.len() {
        match lexer.lexemes.len() {
            MOST_LEXEMES => lexer.push(Kind::Excess, ""),
            _ => lexer.step(),
        }
    }
    lexer.lexemes
}

/// Whether `text` reads back as a single move.
pub(in crate::record) fn is_one_move(text: &str) -> bool {
    let lexemes = lex(text, 1);
    let mut kinds = lexemes.iter().map(|lexeme| &lexeme.kind);
    kinds.next() == Some(&Kind::Move) && kinds.all(|kind| *kind == Kind::Suffix)
}

struct Lexer<'a> {
    line: &'a str,
    at: usize,
    depth: usize,
    lexemes: Vec<Lexeme<'a>>,
}

impl<'a> Lexer<'a> {
    fn step(&mut self) {
        let rest = &self.line[self.at..];
        // Most of any record is two-digit moves.
        if let [b'1'..=b'9', b'1'..=b'9', b' ', b'0'..=b'9', ..] = rest.as_bytes() {
            self.push(Kind::Move, &rest[2..]);
            self.at += 1;
            return;
        }
        match rest.as_bytes()[0] {
            b';' if self.semicolon_begins_comment() => self.push(Kind::Comment(&rest[1..]), ""),
            b' ' | b'\t' | b',' | b';' | b'|' | b'"' => self.at += 1,
            b'{' => match rest[1..].split_once('}') {
                Some((comment, after)) => self.push(Kind::Comment(comment), after),
                None => self.push(Kind::OpenComment(&rest[1..]), ""),
            },
            b'[' => self.square_bracket(rest),
            b'(' => self.round_bracket(rest),
            b')' | b'}' | b']' => {
                self.depth = self.depth.saturating_sub(1);
                self.push(Kind::Close, &rest[1..]);
            }
            b'!' | b'?' => {
                let glyph = Glyph::leading(rest).expect("each of the two is a mark by itself");
                self.push(Kind::Glyph(glyph), rest.trim_start_matches(['!', '?']));
            }
            _ => self.plain(rest),
        }
    }

    /// Adds the lexeme that runs from here to `after`.
    fn push(&mut self, kind: Kind<'a>, after: &str) {
        let end = self.line.len() - after.len();
        self.lexemes.push(Lexeme { kind, text: &self.line[self.at..end], start: self.at });
        self.at = end;
    }

    /// In PGN a semicolon begins a comment, but in spreadsheets and typed lists it separates.
    fn semicolon_begins_comment(&self) -> bool {
        let (before, after) = (&self.line[..self.at], &self.line[self.at + 1..]);
        let (cell, is_last) =
            after.split_once(';').map_or((after, true), |(cell, _)| (cell, false));
        let mut words = cell.split_whitespace().map(shape::is_word);
        if self.lexemes.is_empty() {
            return is_last
                && !before.contains(';')
                && (after.starts_with(' ') || words.any(|w| w));
        }
        let stands_alone = is_last && before.ends_with([' ', '\t']) && !before.contains(';');
        let follows_move = self.lexemes.last().is_some_and(|last| last.kind != Kind::Word);
        let begins_with_word = !cell.trim_start().starts_with(['{', '[', '('])
            && words.clone().next().is_some_and(|is_word| is_word);
        stands_alone && (before.contains('.') || words.any(|w| w))
            || follows_move && begins_with_word
    }

    fn square_bracket(&mut self, rest: &'a str) {
        if let Some((name, value, after)) = tag::split(rest) {
            return self.push(Kind::Tag(name, value), after);
        }
        match rest[1..].split_once(']') {
            Some((inside, after)) if is_digits(inside) => self.push(Kind::Suffix, after),
            Some((inside, after)) if inside.starts_with('%') => {
                self.push(Kind::Comment(&rest[..rest.len() - after.len()]), after);
            }
            Some((inside, after)) if !inside.contains('"') => {
                self.push(Kind::Comment(inside), after);
            }
            _ => self.push(Kind::BadTag, ""),
        }
    }

    /// A bracket opens a variation, unless it holds a total, a result, a clock time or a remark.
    fn round_bracket(&mut self, rest: &'a str) {
        let end = rest[1..].find(['(', ')']).map_or(0, |end| end + 1);
        if let Some(after) = rest[end..].strip_prefix(')') {
            let inside = rest[1..end].trim();
            let first = inside.split_whitespace().next().filter(|_| !inside.contains('{'));
            if is_digits(inside) || shape::is_tuzdyk_mark(inside) {
                return self.push(Kind::Suffix, after);
            } else if let Some(result) = result::parse(inside) {
                return self.push(Kind::Result(result), after);
            } else if is_clock(inside) {
                return self.push(Kind::Clock, after);
            } else if first.is_some_and(shape::is_word) {
                return self.push(Kind::Comment(inside), after);
            }
        }
        self.depth += 1;
        self.push(Kind::Open, &rest[1..]);
    }

    fn plain(&mut self, rest: &'a str) {
        if let Some((result, after)) = result::split(rest) {
            return self.push(Kind::Result(result), after);
        }
        let ends_piece = |byte: u8| b" \t,;|\"{}[]()!?$".contains(&byte);
        let length = 1 + rest.bytes().skip(1).take_while(|&byte| !ends_piece(byte)).count();
        let (piece, after) = rest.split_at(length);
        if piece.len() >= 8 && piece.len() <= 16 && shape::date(piece).is_some() {
            self.push(Kind::Word, after);
        } else if let Some((kind, after)) = self.number(rest) {
            self.push(kind, after);
        } else if is_digits(piece) {
            self.push(Kind::Move, after);
        } else if let Some(after_dots) = split_ellipsis(rest) {
            if let Some(Lexeme { kind: Kind::Number { black, .. }, .. }) = self.lexemes.last_mut() {
                *black = true;
            }
            self.at = self.line.len() - after_dots.len();
        } else if piece == "Z0" || piece == "--" && self.is_null_move(after) {
            self.push(Kind::NullMove, after);
        } else if let Some(kind) = classify(piece) {
            if kind == Kind::Word {
                self.join_letter_to_word();
            }
            // A full stop after a move ends the sentence.
            let stop = usize::from(kind == Kind::Move && piece.ends_with('.'));
            self.push(kind, &rest[length - stop..]);
        } else {
            self.at += length;
        }
    }

    /// Dashes also separate moves, stand in headings and fill a score sheet's last cells.
    fn is_null_move(&self, after: &str) -> bool {
        let next = after.trim_start();
        let is_before_move = next.starts_with(|first: char| first.is_ascii_digit())
            && self.number(next).is_none()
            && result::split(next).is_none();
        match self.lexemes.last().map(|last| &last.kind) {
            Some(Kind::Move | Kind::Suffix) => self.depth > 0 && !is_before_move,
            Some(Kind::Number { .. }) => self.depth > 0 || is_before_move,
            _ => self.depth > 0,
        }
    }

    /// A lone `и` or `в` before a word is a word too, unless the pits are written as letters.
    fn join_letter_to_word(&mut self) {
        if let Some((last, earlier)) = self.lexemes.split_last_mut()
            && shape::is_pit_letter(last.text)
            && !earlier.last().is_some_and(|before| {
                shape::is_pit_letter(before.text) || matches!(before.kind, Kind::Number { .. })
            })
        {
            last.kind = Kind::Word;
        }
    }

    /// Reads `5.`, `5...`, `5)`, `5:` or a spreadsheet's `5.0`.
    fn number(&self, rest: &'a str) -> Option<(Kind<'a>, &'a str)> {
        let (digits, after) = split_digits(rest);
        let ends_here = |after: &&str| !after.starts_with(|next: char| next.is_alphanumeric());
        let (black, after) = match after.as_bytes() {
            [b'.', b'0', ..] if ends_here(&&after[2..]) => (false, &after[2..]),
            [b'.', b'.', ..] | [0xe2, 0x80, 0xa6, ..] => (true, split_ellipsis(after)?),
            [b'.', b')', ..] if self.depth == 0 => (false, &after[2..]),
            [b'.', ..] => (false, &after[1..]),
            [b')', ..] if self.depth == 0 => (false, &after[1..]),
            [b':', ..] => (false, Some(&after[1..]).filter(ends_here)?),
            [b' ', b'.', b' ' | b'\t', ..] => (false, &after[2..]),
            _ => return None,
        };
        Some((Kind::Number { value: digits.parse().ok()?, black }, after))
    }
}

/// `None` for a dash, a bullet or other punctuation that only separates.
fn classify(piece: &str) -> Option<Kind<'static>> {
    let nag = piece.strip_prefix('$').and_then(|digits| digits.parse().ok());
    if let Some(nag) = nag.or_else(|| shape::judgement(piece)) {
        Some(Kind::Nag(nag))
    } else if shape::is_tuzdyk_mark(piece) {
        Some(Kind::Suffix)
    } else if is_clock(piece) {
        Some(Kind::Clock)
    } else if shape::is_word(piece) {
        Some(Kind::Word)
    } else if piece.contains(char::is_alphanumeric) {
        Some(Kind::Move)
    } else if piece.chars().all(|mark| is_dash(mark) || ".:/\\*_>•·'“”«»".contains(mark)) {
        None
    } else {
        Some(Kind::Word)
    }
}

/// Only `h:mm:ss` counts, because `3:12` is a move in Nim.
fn is_clock(text: &str) -> bool {
    text.matches(':').count() == 2 && clock::parse(text).is_some()
}

fn split_ellipsis(text: &str) -> Option<&str> {
    (text.starts_with("..") || text.starts_with('…')).then(|| text.trim_start_matches(['.', '…']))
}
