//! Columns of text for the terminal.

use kumalak_app::words::printable;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::cli::Context;
use crate::cli::style::{STRONG, paint};
use crate::cli::wording::aligned;

const WIDEST_CELL: usize = 40;

/// Prints `rows` under their `titles`, with the columns listed in `numeric` aligned to the right.
pub(super) fn print<const N: usize>(
    context: &Context,
    titles: [String; N],
    numeric: &[usize],
    rows: Vec<[String; N]>,
) -> anyhow::Result<()> {
    let rows = [titles].into_iter().chain(rows).map(|row| row.map(shorten).into());
    let mut out = context.out()?;
    for (number, line) in aligned(&rows.collect::<Vec<_>>(), |at| numeric.contains(&at)).enumerate()
    {
        out.line(&if number == 0 { paint(STRONG, line) } else { line })?;
    }
    Ok(())
}

fn shorten(cell: String) -> String {
    let cell = printable(&cell);
    if cell.width() <= WIDEST_CELL {
        return cell.into_owned();
    }
    let mut width = 0;
    let fits = |letter: &char| {
        width += letter.width().unwrap_or_default();
        width < WIDEST_CELL
    };
    cell.chars().take_while(fits).chain(['…']).collect()
}
