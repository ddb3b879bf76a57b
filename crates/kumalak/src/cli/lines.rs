//! Standard input, a line at a time, in bounded memory.

use std::io::{self, BufRead, Read};

use kumalak_app::words::UserError;

/// Twenty times what 10,000 heaps of 10¹⁸ need.
pub const MAX_LINE_BYTES: usize = 4 << 20;

pub struct Lines<R> {
    reader: R,
    number: u64,
    /// Whether the rest of an overlong line is still to be skipped.
    mid_line: bool,
}

pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// The trimmed text, or why this one line cannot be used.
    pub text: Result<String, UserError>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, number: 0, mid_line: false }
    }

    /// The next line that is not blank. It fails if the input as a whole is of no use.
    pub fn next(&mut self) -> Result<Option<Line>, UserError> {
        loop {
            let bytes =
                self.read().map_err(|error| UserError::cannot_read("-".as_ref(), &error))?;
            if bytes.is_empty() {
                return Ok(None);
            }
            self.number += 1;
            if bytes.contains(&0) {
                return Err(failure!("input-not-text").at(msg!("place-line", line = self.number)));
            }
            let text = self.decode(&bytes);
            if !text.as_ref().is_ok_and(String::is_empty) {
                return Ok(Some(Line { number: self.number, text }));
            }
        }
    }

    fn read(&mut self) -> io::Result<Vec<u8>> {
        if self.mid_line {
            self.reader.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        self.reader.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
        self.mid_line = bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n");
        Ok(bytes)
    }

    fn decode(&self, bytes: &[u8]) -> Result<String, UserError> {
        if self.mid_line {
            return Err(wrong_input!("input-line-too-long", limit = MAX_LINE_BYTES));
        }
        let text = str::from_utf8(bytes).map_err(|_| wrong_input!("input-not-utf8"))?;
        Ok(text.trim_start_matches('\u{feff}').trim().to_owned())
    }
}
