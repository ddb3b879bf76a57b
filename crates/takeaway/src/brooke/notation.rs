//! Reading positions and moves.

use kumalak_core::internal::excerpt;

use super::board::{SIDE, STACKS};
use super::{Move, Position, Stack};
use crate::{Error, text};

pub(super) fn parse_position(text: &str) -> Result<Position, Error> {
    let is_separator = |c: char| c.is_whitespace() || "/\\|,;".contains(c);
    let heights = || text.chars().filter(|&c| !is_separator(c));
    let mut position = Position(0);
    for (stack, letter) in Stack::all().zip(heights()) {
        let height = letter.to_digit(u32::from(SIDE) + 1).ok_or_else(|| Error::BrookeHeight {
            stack: stack.to_string(),
            text: excerpt(letter.encode_utf8(&mut [0; 4])),
        })?;
        position.0 += height * stack.coin();
    }
    if heights().take(usize::from(STACKS) + 1).count() != STACKS.into() || !is_square(text) {
        return Err(Error::BrookePositionForm { text: excerpt(text) });
    }
    Ok(position)
}

/// Whether nine heights are grouped as a square's: `33/3333/333` and `10 3 3 3 3 3 3 3` are not.
fn is_square(text: &str) -> bool {
    let mut rows = text.split(['/', '\\', '|']);
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    rows.all(|row| matches!(row.chars().filter(char::is_ascii_digit).count(), 3 | 9))
        && numbers.all(|number| matches!(number.len(), 0 | 1 | 3 | 9))
}

/// Reads a move's shape. Whether the rule and the heights allow it is checked elsewhere.
pub(super) fn parse_move(position: &Position, text: &str) -> Result<Move, Error> {
    let no_move = || Error::BrookeMoveForm { text: excerpt(text) };
    let stack = |name: &str| parse_stack(name.trim()).ok_or_else(no_move)?;
    if let Some((name, amount)) = text::source_and_amount(text) {
        return match (stack(name)?, amount) {
            (_, 0) => Err(Error::TakesNothing),
            (stack, amount) => Ok(Move::off_stack(stack, amount.try_into().unwrap_or(u8::MAX))),
        };
    }
    let ends = text.split_once(text::DASHES).or_else(|| text.trim().split_once(' '));
    let Some((first, last)) = ends else {
        // A stack's name alone is clear only if there is no choice of amount.
        let stack = stack(text)?;
        return (position.height(stack) <= 1)
            .then(|| Move::off_stack(stack, 1))
            .ok_or_else(no_move);
    };
    let (first, last) = (stack(first)?, stack(last)?);
    if !first.is_in_line_with(last) {
        return Err(Error::BrookeNotInLine { first: first.to_string(), last: last.to_string() });
    }
    Ok(Move::off_line(first, last))
}

/// The stack named, or `None` if the text is not a letter and a number.
fn parse_stack(name: &str) -> Option<Result<Stack, Error>> {
    let mut letters = name.chars();
    let letter = letters.next().filter(|letter| letter.is_alphabetic())?;
    let row = text::digits(letters.as_str())?;
    // Each letter is also read as the Cyrillic one that looks the same.
    let column = ["aAаА", "bBВ", "cCсС"].iter().position(|letters| letters.contains(letter));
    Some(match (column, row) {
        (Some(column), 1..=3) => Ok(Stack((row as u8 - 1) * SIDE + column as u8)),
        _ => Err(Error::BrookeNoSuchStack { text: excerpt(name) }),
    })
}
