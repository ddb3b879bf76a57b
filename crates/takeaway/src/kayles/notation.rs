//! Reading and writing positions.

use kumalak_core::internal::excerpt;

use super::{MAX_RUNS, Position, Row, Run};
use crate::{Error, text};

const RING: &str = "ring";

pub(super) fn parse(text: &str) -> Result<Position, Error> {
    let ring = after_ring(text.trim());
    let mut reader = Reader { runs: Vec::new(), next: 1 };
    let lengths = text::list(ring.unwrap_or(text), |row, place| {
        if (ring.is_some() && place > 1) || after_ring(row).is_some() {
            return Err(Error::KaylesRingNotAlone);
        }
        reader.row(row, place)
    })?;
    if ring.is_some() && lengths[0] < 3 {
        return Err(Error::KaylesRingTooSmall);
    }
    Ok(Position { lengths: lengths.into(), runs: reader.runs, ring: ring.is_some() })
}

pub(super) fn format(position: &Position) -> String {
    let rows = text::join(position.rows().map(format_row), "+");
    if position.ring { format!("{RING}:{rows}") } else { rows }
}

/// What follows `ring:`, if the text begins so.
fn after_ring(text: &str) -> Option<&str> {
    let (word, rest) = text.split_at_checked(RING.len())?;
    let rest = word.eq_ignore_ascii_case(RING).then(|| rest.trim_start())?;
    Some(rest.strip_prefix(':').unwrap_or(rest))
}

fn format_row(row: Row) -> String {
    if row.length == 0 {
        return "0".to_owned();
    }
    let gap = |from: u128, to: u128| match to - from {
        0 => String::new(),
        taken => format!("[{taken}]"),
    };
    let (mut written, mut next) = (String::new(), row.first);
    for run in row.runs {
        written += &gap(next, run.first);
        written += &run.length.to_string();
        next = run.end();
    }
    written + &gap(next, row.first + u128::from(row.length))
}

struct Reader {
    runs: Vec<Run>,
    /// The number of the next place.
    next: u128,
}

impl Reader {
    /// Reads a row such as `1[2]8`, and gives its length.
    fn row(&mut self, row: &str, place: usize) -> Result<u64, Error> {
        let malformed = || Error::KaylesRowForm { place, text: excerpt(row) };
        let first = self.next;
        let mut rest = row;
        while !rest.is_empty() {
            let (number, after, taken) = match rest.strip_prefix('[') {
                Some(inside) => {
                    let (number, after) = inside.split_once(']').ok_or_else(malformed)?;
                    (number, after, true)
                }
                None => {
                    let (number, after) = rest.split_at(rest.find('[').unwrap_or(rest.len()));
                    (number, after, false)
                }
            };
            if number.is_empty() || number.contains(['[', ']']) {
                return Err(malformed());
            }
            let length = text::size(number, place)?;
            if taken && length == 0 {
                return Err(malformed());
            }
            if !taken && length > 0 {
                self.add_run(length)?;
            }
            self.next += u128::from(length);
            rest = after;
        }
        text::checked_size(self.next - first, place)
    }

    fn add_run(&mut self, length: u64) -> Result<(), Error> {
        if self.runs.len() == MAX_RUNS {
            return Err(Error::KaylesTooManyRuns { limit: MAX_RUNS });
        }
        self.runs.push(Run { first: self.next, length });
        Ok(())
    }
}
