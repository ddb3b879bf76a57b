//! Lines of bounded length, ended by LF, CR LF or CR.

use std::borrow::Cow;
use std::io::{self, BufRead};

use crate::record::text::clean;
use crate::record::{Error, ErrorKind, MAX_LINE_BYTES};

#[derive(Debug)]
pub(super) struct Lines<R> {
    source: R,
    bytes: Vec<u8>,
    number: u64,
    after_carriage_return: bool,
    /// Whether the last piece was cut from a longer line.
    is_cut: bool,
    pub(super) is_trusted: bool,
}

pub(super) enum Line<'a> {
    Text(Cow<'a, str>),
    /// A piece of a line that is past the limit.
    TooLong {
        bytes: usize,
    },
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        let (after_carriage_return, is_cut, is_trusted) = Default::default();
        Self { source, bytes: Vec::new(), number: 0, after_carriage_return, is_cut, is_trusted }
    }

    pub(super) fn source(&self) -> &R {
        &self.source
    }

    /// The next line's number and cleaned text.
    pub(super) fn next_line(&mut self) -> Result<Option<(u64, Line<'_>)>, Error> {
        let was_cut = std::mem::take(&mut self.is_cut);
        self.number += u64::from(!was_cut);
        if !self.fill().map_err(|kind| kind.at(self.number))? {
            return Ok(None);
        }
        if was_cut || self.is_cut {
            return Ok(Some((self.number, Line::TooLong { bytes: self.bytes.len() })));
        }
        let text = str::from_utf8(&self.bytes).or(Err(ErrorKind::RecordNotUtf8.at(self.number)))?;
        Ok(Some((self.number, Line::Text(clean(text)))))
    }

    /// Whether there was another line.
    fn fill(&mut self) -> Result<bool, ErrorKind> {
        self.bytes.clear();
        loop {
            let chunk = match self.source.fill_buf() {
                Ok([]) => return Ok(!self.bytes.is_empty()),
                Ok(chunk) => chunk,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => {
                    return Err(ErrorKind::RecordUnreadable { reason: error.to_string() });
                }
            };
            if std::mem::take(&mut self.after_carriage_return) && chunk[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(chunk.len());
            let room = MAX_LINE_BYTES.saturating_sub(self.bytes.len());
            if length > room && !self.is_trusted {
                self.bytes.extend_from_slice(&chunk[..room]);
                self.source.consume(room);
                self.is_cut = true;
                return Ok(true);
            }
            self.bytes.extend_from_slice(&chunk[..length]);
            self.after_carriage_return = chunk.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}
