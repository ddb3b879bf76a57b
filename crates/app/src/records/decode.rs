//! Turns a stream in any encoding into UTF-8.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{TextEncoding, sniff};

pub(super) const CHUNK_BYTES: usize = 64 << 10;

/// Each line is UTF-8 if it can be, else in the guessed encoding: joined files may mix them.
pub(super) struct Decoder<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// A named encoding that `encoding_rs` lacks.
    kazakh: Option<TextEncoding>,
    guess: Option<TextEncoding>,
    text: Cursor<String>,
}

impl<R: Read> Decoder<R> {
    /// `start` is a copy of the first bytes. A byte-order mark overrules the `named` encoding.
    pub(super) fn new(source: R, start: &[u8], named: Option<TextEncoding>) -> Self {
        let (known, kazakh) = match named {
            _ if Encoding::for_bom(start).is_some() => (None, None),
            Some(TextEncoding::Standard(encoding)) => (Some(encoding), None),
            Some(kazakh) => (None, Some(kazakh)),
            None => (sniff::bare_utf16(start), None),
        };
        let mut builder = DecodeReaderBytesBuilder::new();
        let source = builder.encoding(known).utf8_passthru(true).strip_bom(true).build(source);
        Self { source: BufReader::new(source), kazakh, guess: None, text: Cursor::default() }
    }

    /// The encoding that had to be guessed, unless it is the usual one.
    pub(super) fn doubtful_encoding(&self) -> Option<TextEncoding> {
        self.guess.filter(|guess| !guess.is_usual())
    }

    fn decode(&mut self, bytes: Vec<u8>) -> String {
        let bytes = match (self.kazakh, String::from_utf8(bytes)) {
            (None, Ok(text)) => return text,
            (_, read) => read.map_or_else(|error| error.into_bytes(), String::into_bytes),
        };
        let lines = || bytes.split_inclusive(is_line_end);
        let legacy = lines().filter(|line| !is_utf8(line)).collect::<Vec<_>>().concat();
        // Kazakh letters may first turn up far into a file.
        if self.kazakh.is_none() && !legacy.is_empty() && self.doubtful_encoding().is_none() {
            self.guess = Some(TextEncoding::guess(&legacy));
        }
        let decode = |line| match self.kazakh.or(self.guess.filter(|_| !is_utf8(line))) {
            Some(encoding) => encoding.decode(line),
            None => String::from_utf8_lossy(line).into(),
        };
        lines().map(decode).collect()
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Whether a line is UTF-8, but for a damaged byte or two.
fn is_utf8(line: &[u8]) -> bool {
    let letters = line.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let bad: usize = line.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    bad == 0 || letters.filter(|letter| !letter.is_ascii()).count() > 2 * bad
}

impl<R: Read> BufRead for Decoder<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.text.fill_buf()?.is_empty() {
            let mut bytes = Vec::new();
            (&mut self.source).take(CHUNK_BYTES as u64).read_to_end(&mut bytes)?;
            // Whole lines, unless one is past any limit.
            while !bytes.last().is_none_or(is_line_end)
                && bytes.len() < super::json::MAX_LINE_BYTES + CHUNK_BYTES
                && let Some(byte) = (&mut self.source).bytes().next()
            {
                bytes.push(byte?);
            }
            self.text = Cursor::new(self.decode(bytes));
        }
        self.text.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.text.consume(amount);
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.text.read(buffer)
    }
}
