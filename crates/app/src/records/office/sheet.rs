//! A workbook's rows as lines, with tabs between the cells.

use std::io::Cursor;
use std::iter::repeat_n;

use calamine::{Data, DataRef, Reader, SheetType, Xlsx};

use super::{Fault, MAX_BYTES};

/// `None` if there is too much of it.
pub(super) fn text(bytes: &[u8]) -> Result<Option<String>, Fault> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let sheets = workbook.sheets_metadata().to_vec();
    let mut text = String::new();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        // A whole range would take memory for every empty cell within it.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name)?;
        let (mut row, mut column) = (0, 0);
        while let Some(cell) = cells.next_cell()?.filter(|_| text.len() <= MAX_BYTES) {
            let (value, at) = (spell(cell.get_value()), cell.get_position());
            if value.is_empty() {
                continue;
            }
            // Rows keep their numbers, so that a message names the first sheet's row as its line.
            let rows = at.0.saturating_sub(row) as usize;
            let columns = at.1.saturating_sub(if rows > 0 { 0 } else { column }) as usize;
            text.extend(repeat_n('\n', rows).chain(repeat_n('\t', columns)).take(MAX_BYTES));
            text.push_str(&value);
            (row, column) = at;
        }
        // What Excel itself puts at the top of a sheet that is saved as text.
        text.push_str("\nsep=\t\n");
    }
    Ok((text.len() <= MAX_BYTES).then_some(text))
}

fn spell(value: &DataRef) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    match value {
        DataRef::DateTime(time)
            if time.is_datetime() && (1.0..LAST_DAY).contains(&time.as_f64()) =>
        {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}.{month:02}.{day:02}")
        }
        DataRef::DateTime(time) => {
            let seconds = (time.as_f64() * 86_400.0).round() as u32;
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        _ => Data::from(value.clone()).to_string().replace(['\t', '\r', '\n'], " "),
    }
}
