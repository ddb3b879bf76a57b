//! Reads positions and moves as people type them.

use kumalak_core::internal::excerpt;

use super::grid::Grid;
use super::position::check_size;
use super::{Cell, Error, MAX_SIDE, Move, Position};
use crate::text::{DASHES, digits};

const TIMES: [char; 6] = ['x', 'X', '×', 'х', 'Х', '*'];
const COUNTERS: [char; 4] = ['o', 'O', 'о', 'О'];
const TRIANGLE: &str = "triangle";

pub(super) fn position(text: &str) -> Result<Position, Error> {
    let text = text.trim();
    let side = |number| side(number).ok_or_else(|| Error::NotAPosition { text: excerpt(text) });
    if let Some((word, rest)) = text.split_at_checked(TRIANGLE.len())
        && word.eq_ignore_ascii_case(TRIANGLE)
    {
        let rest = rest.trim_start();
        return Position::triangle(side(rest.strip_prefix(':').unwrap_or(rest))?);
    }
    if text.starts_with(COUNTERS) || text.contains(['/', '\n']) || text.starts_with(['.', '…']) {
        return picture(text);
    }
    let (width, height) = text.split_once(TIMES).unwrap_or((text, ""));
    Position::rectangle(side(width)?, side(height)?)
}

/// A whole number, clamped so that the check of the board's size can say what is wrong with it.
fn side(text: &str) -> Option<usize> {
    let text = text.trim();
    match text.strip_prefix(DASHES) {
        Some(negative) => digits(negative).map(|_| 0),
        None => digits(text).map(|side| side.try_into().unwrap_or(usize::MAX)),
    }
}

fn picture(text: &str) -> Result<Position, Error> {
    // Without a mark between rows, a space might part cells as well as rows.
    let row_end = ['/', '\n'].into_iter().find(|&mark| text.contains(mark));
    let (mut grid, mut width, mut height) = (Grid::default(), 0, 0);
    for (row, line) in text.split(row_end.unwrap_or('/')).enumerate() {
        height = row + 1;
        let symbols = line.chars().filter(|symbol| row_end.is_none() || !symbol.is_whitespace());
        // Phones turn three dots into an ellipsis.
        let symbols = symbols.flat_map(|symbol| match symbol {
            '…' => std::iter::repeat_n('.', 3),
            _ => std::iter::repeat_n(symbol, 1),
        });
        for (column, symbol) in symbols.enumerate() {
            let cell = Cell::new(column, row).ok_or(Error::BoardTooLarge { limit: MAX_SIDE })?;
            width = width.max(column + 1);
            if COUNTERS.contains(&symbol) {
                grid.insert(cell);
            } else if symbol != '.' {
                return Err(Error::BadSymbol { symbol, row: row + 1, column: column + 1 });
            }
        }
        check_size(1, height)?;
    }
    check_size(width, height)?;
    Ok(Position::on_board(grid, width, height))
}

/// Reads a run on the board of `position`, whether or not it may be taken.
pub(super) fn run(position: &Position, text: &str) -> Result<Move, Error> {
    let text = text.trim();
    let not_a_move = || Error::NotAMove { text: excerpt(text) };
    let (one_end, rest) = split_cell(text).ok_or_else(not_a_move)?;
    let other_end = match rest.strip_prefix(DASHES).unwrap_or(rest).trim_start() {
        _ if rest.is_empty() => one_end,
        rest => split_cell(rest).filter(|(_, rest)| rest.is_empty()).ok_or_else(not_a_move)?.0,
    };
    let (first, last) = (cell(position, one_end)?, cell(position, other_end)?);
    Move::new(first, last).ok_or(Error::NotInLine { first, last })
}

/// A Latin letter in lower case, or the one that a Cyrillic letter looks like in both cases.
fn letter(symbol: char) -> Option<char> {
    match symbol {
        'а' | 'А' => Some('a'),
        'с' | 'С' => Some('c'),
        'е' | 'Е' => Some('e'),
        _ => symbol.is_ascii_alphabetic().then(|| symbol.to_ascii_lowercase()),
    }
}

/// Takes a cell's letters and digits off the front of `text`.
fn split_cell(text: &str) -> Option<((&str, &str), &str)> {
    let (letters, rest) = text.split_at(text.find(|symbol| letter(symbol).is_none())?);
    let rest = rest.trim_start();
    let end = rest.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(rest.len());
    let (digits, rest) = rest.split_at(end);
    let is_cell = (1..=2).contains(&letters.chars().count()) && !digits.is_empty();
    is_cell.then_some(((letters, digits), rest.trim_start()))
}

fn cell(position: &Position, (letters, digits): (&str, &str)) -> Result<Cell, Error> {
    let letters: String = letters.chars().filter_map(letter).collect();
    let column = (0..position.width()).find(|&column| Cell::at(column, 0).column_name() == letters);
    let row = digits.parse().ok().filter(|row| (1..=position.height()).contains(row));
    column.zip(row).map(|(column, row)| Cell::at(column, row - 1)).ok_or_else(|| {
        Error::OffTheBoard {
            cell: letters + &excerpt(digits),
            last: Cell::at(position.width() - 1, position.height() - 1),
        }
    })
}
