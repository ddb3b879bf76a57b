//! Sorts each line into what a page may hold: numbers, moves, a diagram's cells, results and text.

use kumalak_core::GameResult;

use super::super::heading::{Meaning, Prose};
use super::super::lexer::{Kind, Lexeme, lex};
use super::super::table::Header;
use super::super::{builder, result, shape};
use crate::record::text::{is_dash, is_digits, split_digits};
use crate::record::transcript::Item;
use crate::record::vocabulary;

/// Games are far shorter, and the bound keeps their placing quick.
pub(super) const HIGHEST_NUMBER: u32 = 300;
/// The fewest pits in a side's row of a diagram.
pub(super) const SHORTEST_ROW: usize = 5;
/// What scanners and typists put for the digits of a move.
const LOOK_ALIKES: &str = "ЗзОоOoIlБбЧхХxX";

#[derive(Debug)]
pub(super) enum Cell<'a> {
    Number(u32),
    /// A move with its marks and comments, or one number or sign of a diagram.
    Value(String, Vec<Item>),
    Result(GameResult),
    Text(&'a str),
    /// Moves that only the ordinary reader understands: variations, `5...`, a spreadsheet's header.
    Movetext(&'a str),
}

pub(super) fn read<'a>(lines: impl Iterator<Item = (u64, &'a str)>) -> Vec<(u64, Cell<'a>)> {
    let mut cells: Vec<(u64, Cell)> = Vec::new();
    for (line, text) in lines {
        if let Some((_, last)) = cells.last_mut()
            && let Some(result) = wrapped_result(last, text)
        {
            *last = Cell::Result(result);
        } else if text.trim().chars().all(is_dash) && text.trim().chars().count() == 1 {
            cells.push((line, Cell::Value("-".into(), Vec::new())));
        } else if !shape::is_decoration(text) {
            cells.extend(columns(text).flat_map(sort).map(|cell| (line, cell)));
        }
    }
    cells
}

/// `Result 0 -` in a narrow column, with its `1` on the next line.
fn wrapped_result(before: &Cell, line: &str) -> Option<GameResult> {
    let Cell::Text(before) = before else { return None };
    let (label, score) = before.split_once([' ', '\t', ':']).unwrap_or((before, ""));
    let is_label = before.len() + line.len() < 60 && vocabulary::label(label) == Some("Result");
    is_label.then(|| result::parse(&format!("{score} {line}")))?
}

/// Cuts a line with words in it at each tab after which something new begins.
fn columns(line: &str) -> impl Iterator<Item = &str> {
    let has_words = line.split_whitespace().any(shape::is_word);
    let begins_anew = move |&at: &usize| {
        let cell = line[at..].split('\t').next().unwrap_or_default();
        has_words && !cell.is_empty() && !is_number(&line[..at]) && stands_alone(cell)
    };
    let starts = line.match_indices('\t').map(|(at, _)| at + 1).filter(begins_anew);
    let mut from = 0;
    starts.chain([line.len()]).map(move |end| &line[std::mem::replace(&mut from, end)..end])
}

fn is_number(text: &str) -> bool {
    text.trim().strip_suffix('.').is_some_and(is_digits)
}

fn stands_alone(cell: &str) -> bool {
    let (digits, rest) = split_digits(cell.trim_start());
    let first = cell.split([' ', ':']).next().unwrap_or_default();
    !digits.is_empty() && rest.starts_with('.') && result::split(cell.trim_start()).is_none()
        || first.contains(char::is_alphabetic) && vocabulary::label(first) == Some("Result")
        || cell.contains(is_dash)
            && matches!(Prose::parse(0, cell).meaning, Meaning::Players { sure: true, .. })
}

fn sort(text: &str) -> Vec<Cell<'_>> {
    if let Some(row) = diagram_row(text) {
        return row;
    }
    let lexemes = lex(text, 0);
    if matches!(lexemes[..], [Lexeme { kind: Kind::Comment(_), text, .. }] if text.starts_with('('))
    {
        return vec![Cell::Text(text.trim_start())];
    }
    let is_word = |lexeme: &&Lexeme| lexeme.kind == Kind::Word && !is_garbled_move(lexeme.text);
    let Some(word) = lexemes.iter().find(is_word) else {
        return values(&lexemes).unwrap_or_else(|| vec![Cell::Movetext(text)]);
    };
    let results = lexemes.iter().filter_map(|lexeme| match lexeme.kind {
        Kind::Result(result) => Some(Cell::Result(result)),
        _ => None,
    });
    let is_label = |word: &Lexeme| vocabulary::label(word.text) == Some("Result");
    if lexemes.iter().filter(is_word).all(is_label) && results.clone().next().is_some() {
        return results.collect();
    }
    let before = &lexemes[..lexemes.partition_point(|lexeme| lexeme.start < word.start)];
    let is_move = |lexeme: &Lexeme| lexeme.kind == Kind::Move && has_digit(lexeme.text);
    match before {
        [Lexeme { kind: Kind::Number { .. }, .. }, rest @ ..] if rest.iter().any(is_move) => {
            let remark = &text[word.start..];
            let pair = values(before).filter(|_| !Prose::parse(0, remark).hides_moves);
            let cells = pair.map(|pair| pair.into_iter().chain([Cell::Text(remark)]).collect());
            cells.unwrap_or_else(|| vec![Cell::Movetext(text)])
        }
        _ if Header::parse(text).is_some() || has_first_move(&lexemes) => {
            vec![Cell::Movetext(text)]
        }
        _ if lexemes.iter().any(|lexeme| matches!(lexeme.kind, Kind::OpenComment(_))) => {
            vec![Cell::Movetext(text)]
        }
        _ => vec![Cell::Text(text.trim_start())],
    }
}

fn has_first_move(lexemes: &[Lexeme]) -> bool {
    lexemes
        .windows(2)
        .any(|two| matches!(two[0].kind, Kind::Number { value: 1, .. }) && is_digits(two[1].text))
}

fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

fn is_garbled_move(text: &str) -> bool {
    text.chars().count() <= 3 && text.chars().all(|letter| LOOK_ALIKES.contains(letter))
}

/// The lexer would drop a row's dashes, and join its tuzdyk to the pit before.
fn diagram_row(text: &str) -> Option<Vec<Cell<'static>>> {
    let count = text.split_whitespace().count();
    let is_row = (count == 1 || count >= SHORTEST_ROW)
        && text.split_whitespace().all(|c| stones(c).is_some());
    is_row.then(|| text.split_whitespace().map(|c| Cell::Value(c.into(), Vec::new())).collect())
}

/// What a diagram's cell holds, if `text` could be one.
pub(super) fn stones(text: &str) -> Option<u8> {
    let is_empty = text.strip_prefix(is_dash) == Some("") || shape::is_tuzdyk_mark(text);
    if is_empty { Some(0) } else { text.parse().ok().filter(|_| is_digits(text)) }
}

/// `None` if there is more than plain pairs.
fn values(lexemes: &[Lexeme]) -> Option<Vec<Cell<'static>>> {
    let mut cells = Vec::new();
    for lexeme in lexemes {
        match (&lexeme.kind, cells.last_mut()) {
            (&Kind::Number { value: value @ 1..=HIGHEST_NUMBER, black: false }, _) => {
                cells.push(Cell::Number(value));
            }
            (Kind::Move | Kind::Word, _) => cells.push(Cell::Value(lexeme.text.into(), Vec::new())),
            (&Kind::Result(result), _) => cells.push(Cell::Result(result)),
            (Kind::Suffix, Some(Cell::Value(mv, _))) => builder::join_suffix(mv, lexeme.text),
            (&Kind::Glyph(glyph), Some(Cell::Value(_, notes))) => notes.push(Item::Glyph(glyph)),
            (&Kind::Nag(nag), Some(Cell::Value(_, notes))) => notes.push(Item::Nag(nag)),
            (&Kind::Comment(text), Some(Cell::Value(_, notes))) => {
                notes.push(Item::Comment(text.into()));
            }
            _ => return None,
        }
    }
    Some(cells)
}
