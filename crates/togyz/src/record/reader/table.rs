//! Spreadsheets saved as text, whose header row says which column is which.

use kumalak_core::GameResult;

use super::result;
use crate::record::text::is_digits;
use crate::record::vocabulary;

const LONGEST_HEADER_BYTES: usize = 1000;
const SEPARATORS: [char; 4] = [';', '\t', '|', ','];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Number,
    White,
    Black,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    separator: char,
    columns: Vec<Column>,
    /// Where each set of columns begins, if a score sheet goes on beside itself.
    starts: Vec<usize>,
}

/// A row that names the columns.
pub(super) enum Header {
    /// The players are given if their names head the columns.
    Table(Table, Option<(String, String)>),
    /// The usual columns, set apart by spaces: the rows read as any other text.
    Plain,
    /// A side has no column of moves, or several.
    Unusable,
}

#[derive(Debug)]
pub(super) enum Row {
    Moves { number: Option<u32>, moves: [String; 2], remarks: Vec<String> },
    Result(GameResult),
}

impl Header {
    pub(super) fn parse(line: &str) -> Option<Self> {
        if line.len() > LONGEST_HEADER_BYTES {
            return None;
        }
        let is_title = |word: &str| column(word) != Column::Other;
        let by_spaces = || {
            let words: Vec<&str> = line.split_whitespace().collect();
            (words.len() > 1 && words.into_iter().all(is_title)).then_some(Self::Plain)
        };
        let separators = SEPARATORS.iter().filter(|&&separator| line.contains(separator));
        separators.into_iter().find_map(|&by| Self::parse_by(line, by)).or_else(by_spaces)
    }

    fn parse_by(line: &str, separator: char) -> Option<Self> {
        let cells = split_cells(line, separator);
        let mut columns: Vec<Column> = cells.iter().map(|cell| column(cell)).collect();
        let count = |wanted| columns.iter().filter(|&&column| column == wanted).count();
        let (numbers, whites, blacks) =
            (count(Column::Number), count(Column::White), count(Column::Black));
        let filled: Vec<usize> = (0..cells.len()).filter(|&at| !cells[at].is_empty()).collect();
        let mut players = None;
        if let ([number, white, black], 1, 0) = (&filled[..], numbers, whites + blacks)
            && columns[*number] == Column::Number
            && [white, black].iter().all(|&&at| cells[at].starts_with(char::is_uppercase))
        {
            (columns[*white], columns[*black]) = (Column::White, Column::Black);
            players = Some((cells[*white].clone(), cells[*black].clone()));
        } else {
            let is_side = |column: &Column| matches!(column, Column::White | Column::Black);
            let side_by_side = columns.windows(2).any(|pair| pair.iter().all(is_side));
            let has_label = cells.iter().any(|cell| cell.contains(':'));
            if has_label || !side_by_side && (numbers == 0 || whites + blacks == 0) {
                return None;
            } else if let Some(starts) = repeats(&columns) {
                return Some(Self::Table(Table { separator, columns, starts }, None));
            } else if (whites, blacks) != (1, 1) {
                return Some(Self::Unusable);
            }
        }
        // Tabs may only align the words, with no regard to the rows below.
        if separator == '\t' && filled.windows(2).any(|pair| pair[1] > pair[0] + 1) {
            return Some(Self::Plain);
        }
        if numbers == 0
            && let Some(blank) = filled[0].checked_sub(1)
        {
            columns[blank] = Column::Number;
        }
        Some(Self::Table(Table { separator, columns, starts: vec![0] }, players))
    }
}

impl Table {
    /// A row for each set of columns, or `None` if the line is a title, a remark or a row of units.
    pub(super) fn rows(&self, line: &str) -> Option<Vec<Row>> {
        let mut cells = split_cells(line, self.separator);
        let is_counted = self.columns.contains(&Column::Number);
        let overflows = cells.iter().skip(self.columns.len()).any(|cell| !cell.is_empty());
        if cells.len() == 1 || overflows && (!is_counted || self.separator == '\t') {
            return None;
        }
        let mut rows = Vec::new();
        for &start in self.starts.iter().skip(1).rev() {
            let mut own = cells.split_off(start.min(cells.len()));
            // After its last move, a later set may have a result or a remark.
            let row = Self::row(&self.columns[start..], own.clone()).unwrap_or_else(|| {
                own.retain(|cell| !cell.is_empty());
                Row::Moves { number: None, moves: Default::default(), remarks: own }
            });
            rows.insert(0, row);
        }
        rows.insert(0, Self::row(&self.columns, cells)?);
        Some(rows)
    }

    fn row(columns: &[Column], mut cells: Vec<String>) -> Option<Row> {
        let mut take = |wanted| {
            let at = columns.iter().position(|&column| column == wanted);
            at.and_then(|at| cells.get_mut(at)).map(std::mem::take).unwrap_or_default()
        };
        let counter = take(Column::Number);
        let moves = [take(Column::White), take(Column::Black)].map(without_decimals);
        let number = whole_number(&counter);
        if number.is_none() {
            if let Some(result) = result::parse(&moves.join("-")) {
                return Some(Row::Result(result));
            }
            let is_move = |cell: &String| super::is_one_move(cell.trim_end_matches(['!', '?']));
            let is_free_text = vocabulary::label(&counter).is_some() || !moves.iter().any(is_move);
            if is_free_text {
                return None;
            }
        }
        cells.retain(|cell| !cell.is_empty());
        Some(Row::Moves { number, moves, remarks: cells })
    }
}

/// Where the number, White and Black begin, if they come several times over.
fn repeats(columns: &[Column]) -> Option<Vec<usize>> {
    let named: Vec<Column> = columns.iter().copied().filter(|&one| one != Column::Other).collect();
    let is_set = |set: &[Column]| set == [Column::Number, Column::White, Column::Black];
    let later = (0..columns.len()).filter(|&at| columns[at] == Column::Number).skip(1);
    (named.len() > 3 && named.chunks(3).all(is_set)).then(|| [0].into_iter().chain(later).collect())
}

/// A title such as `White`, `White's move` or `Ход белых` names a side; `White clock` does not.
fn column(title: &str) -> Column {
    let words: Vec<&str> = title.split([' ', '_']).filter(|word| !word.is_empty()).collect();
    let mut telling = words.iter().filter(|word| !vocabulary::means_move(word));
    let side = match telling.next().map(|word| word.trim_end_matches("'s")) {
        None if words.is_empty() => return Column::Other,
        None => return Column::Number,
        Some("белых") => Some("White"),
        Some("чёрных" | "черных") => Some("Black"),
        Some(word) => vocabulary::label(word),
    };
    match (side, telling.next().is_none_or(|word| word.starts_with('('))) {
        (Some("White"), true) => Column::White,
        (Some("Black"), true) => Column::Black,
        _ => Column::Other,
    }
}

/// The cells of a row, trimmed and without their quotes.
pub(super) fn split_cells(line: &str, separator: char) -> Vec<String> {
    let (mut cells, mut cell, mut quoted) = (Vec::new(), String::new(), false);
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '"' if quoted && letters.next_if_eq(&'"').is_some() => cell.push('"'),
            '"' if quoted || cell.is_empty() => quoted = !quoted,
            _ if letter == separator && !quoted => cells.push(std::mem::take(&mut cell)),
            ' ' if cell.is_empty() => {}
            _ => cell.push(letter),
        }
    }
    cells.push(cell);
    cells.iter_mut().for_each(|cell| cell.truncate(cell.trim_end().len()));
    cells
}

/// Reads `12`, `12.`, `12)`, `12.0` or `1.2E+01`.
fn whole_number(cell: &str) -> Option<u32> {
    let value: f64 = cell.trim_end_matches([')', ':']).replace(',', ".").parse().ok()?;
    (value.fract() == 0.0 && (1.0..1e6).contains(&value)).then_some(value as u32)
}

/// A spreadsheet may take the move 87 for a number, and write it as `87.0` or `8.7E+01`.
fn without_decimals(cell: String) -> String {
    let is_reformatted = !is_digits(&cell) && cell.contains(['.', ',']) && !cell.ends_with('.');
    whole_number(&cell).filter(|_| is_reformatted).map_or(cell, |value| value.to_string())
}
