//! Feeds the rows of a spreadsheet to the game's builder.

use super::lexer::Kind;
use super::splitter::Splitter;
use super::table::Row;
use crate::record::ErrorKind;

/// A row of a later set of columns, which is read when the first set has ended.
#[derive(Debug)]
pub(super) struct LaterRow {
    set: usize,
    line: u64,
    row: Row,
}

impl Splitter {
    pub(super) fn read_rows(&mut self, rows: Vec<Row>) {
        if matches!(rows[..], [Row::Result(_) | Row::Moves { number: Some(1), .. }, ..]) {
            self.read_later_rows();
        }
        // Unless the numbers go on there, the second set may be another game.
        if let [Row::Moves { number: Some(1), .. }, second, ..] = &rows[..]
            && !matches!(second, Row::Moves { number: Some(2..), .. })
        {
            self.begin_game();
            self.table = None;
            return self.builder.fail(self.table_line, ErrorKind::RecordTableColumns);
        }
        for (set, row) in rows.into_iter().enumerate() {
            match set {
                0 => self.read_row(row),
                _ => self.later_rows.push(LaterRow { set, line: self.line, row }),
            }
        }
    }

    pub(super) fn read_later_rows(&mut self) {
        let (now, mut rows) = (self.line, std::mem::take(&mut self.later_rows));
        rows.sort_by_key(|later| later.set);
        for LaterRow { line, row, .. } in rows {
            self.line = line;
            self.read_row(row);
        }
        self.line = now;
    }

    fn read_row(&mut self, row: Row) {
        let (number, moves, remarks) = match row {
            Row::Moves { number, moves, remarks } => (number, moves, remarks),
            Row::Result(result) => return self.builder.end_with(self.line, result),
        };
        if moves.iter().all(String::is_empty) && remarks.is_empty() {
            return;
        }
        let first = number.map_or(Kind::Move, |value| Kind::Number { value, black: false });
        let is_result = super::result::parse(&moves.concat()).is_some();
        if !is_result {
            self.begin_moves(&first, true);
        }
        for (side, cell) in moves.iter().enumerate() {
            if let Some(value) = number.filter(|_| !self.builder.has_ended()) {
                self.builder.add_number(self.line, value, side == 1);
            }
            self.read_cell(cell);
        }
        for remark in remarks {
            match super::result::parse(&remark) {
                Some(result) => self.builder.end_with(self.line, result),
                None => self.builder.add_comment(self.line, &remark),
            }
        }
        self.after_gap = false;
    }
}
