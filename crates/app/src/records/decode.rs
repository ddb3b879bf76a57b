//! Turns a stream in any encoding into UTF-8.

use std::io::{self, BufRead, Read};

use encoding_rs::{Encoding, UTF_8};
use kumalak_togyz::record::ErrorKind;

use super::{TextEncoding, sniff};
use crate::words::UserError;

const CHUNK_BYTES: usize = 64 << 10;
const UTF_32_MARKS: [&[u8]; 2] = [b"\xff\xfe\0\0", b"\0\0\xfe\xff"];

pub(super) struct Decoder<R> {
    source: R,
    method: Method,
    /// Bytes read but not yet decoded.
    raw: Vec<u8>,
    text: String,
    consumed: usize,
    source_ended: bool,
}

enum Method {
    /// The file or the user named an encoding.
    Known(encoding_rs::Decoder),
    Kazakh(TextEncoding),
    /// Each line is UTF-8 if it can be, else in the guessed encoding: joined files may mix them.
    ByLine(Option<TextEncoding>),
}

impl<R: Read> Decoder<R> {
    /// Reads the beginning, and refuses what is not text.
    pub(super) fn new(source: R, encoding: Option<TextEncoding>) -> Result<Self, UserError> {
        let mut decoder = Self {
            source,
            method: Method::ByLine(None),
            raw: Vec::new(),
            text: String::new(),
            consumed: 0,
            source_ended: false,
        };
        decoder.read_chunk().map_err(|error| {
            UserError::from_library(&ErrorKind::RecordUnreadable { reason: error.to_string() })
        })?;
        let start = &decoder.raw[..];
        sniff::refuse_document(start)?;
        if UTF_32_MARKS.iter().any(|mark| start.starts_with(mark)) {
            return Err(wrong_input!("record-is-utf32"));
        }
        // A UTF-8 mark is no promise for the files joined after it, so it is just dropped.
        let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
        decoder.method = match (marked, encoding) {
            (Some(marked), _) if marked != UTF_8 => Method::Known(marked.new_decoder()),
            (None, Some(TextEncoding::Standard(named))) => Method::Known(named.new_decoder()),
            (None, Some(kazakh)) => Method::Kazakh(kazakh),
            (Some(_), _) => {
                decoder.raw.drain(..'\u{feff}'.len_utf8());
                Method::ByLine(None)
            }
            (None, None) => sniff::bare_utf16(start)
                .map_or(Method::ByLine(None), |utf16| Method::Known(utf16.new_decoder())),
        };
        decoder.decode_chunk();
        match sniff::is_binary(decoder.buffered()) {
            true => Err(wrong_input!("record-is-binary")),
            false => Ok(decoder),
        }
    }

    /// The text that is decoded and not yet consumed.
    pub(super) fn buffered(&self) -> &[u8] {
        &self.text.as_bytes()[self.consumed..]
    }

    /// The encoding that had to be guessed, unless it is the usual one.
    pub(super) fn doubtful_encoding(&self) -> Option<TextEncoding> {
        match self.method {
            Method::ByLine(guess) => guess.filter(|guess| !guess.is_usual()),
            Method::Known(_) | Method::Kazakh(_) => None,
        }
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let read = (&mut self.source).take(CHUNK_BYTES as u64).read_to_end(&mut self.raw)?;
        self.source_ended = read < CHUNK_BYTES;
        Ok(())
    }

    fn decode_chunk(&mut self) {
        self.text.clear();
        self.consumed = 0;
        let mut length = self.raw.len();
        match &mut self.method {
            Method::Known(decoder) => {
                self.text.reserve(decoder.max_utf8_buffer_length(length).unwrap_or_default());
                (_, length, _) =
                    decoder.decode_to_string(&self.raw, &mut self.text, self.source_ended);
            }
            Method::Kazakh(encoding) => self.text = encoding.decode(&self.raw),
            Method::ByLine(guess) => {
                if !self.source_ended {
                    length = whole_lines(&self.raw);
                }
                decode_lines(&self.raw[..length], guess, &mut self.text);
            }
        }
        self.raw.drain(..length);
    }
}

/// The length up to the last line end, or failing that, up to a place between two characters.
fn whole_lines(bytes: &[u8]) -> usize {
    let line_end = bytes.iter().rposition(is_line_end).map(|end| end + 1);
    let last_character = || bytes.iter().rposition(|byte| !matches!(byte, 0x80..0xc0));
    line_end.or_else(last_character).filter(|&length| length > 0).unwrap_or(bytes.len())
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn decode_lines(bytes: &[u8], guess: &mut Option<TextEncoding>, text: &mut String) {
    if let Ok(valid) = str::from_utf8(bytes) {
        return text.push_str(valid);
    }
    let lines = || bytes.split_inclusive(is_line_end);
    let legacy = lines().filter(|line| !is_utf8(line)).collect::<Vec<_>>().concat();
    // Kazakh letters may first turn up far into a file.
    if !legacy.is_empty() && guess.is_none_or(TextEncoding::is_usual) {
        *guess = Some(TextEncoding::guess(&legacy));
    }
    for line in lines() {
        match guess.filter(|_| !is_utf8(line)) {
            Some(encoding) => text.push_str(&encoding.decode(line)),
            None => text.push_str(&String::from_utf8_lossy(line)),
        }
    }
}

/// Whether a line is UTF-8, but for a damaged byte or two.
fn is_utf8(line: &[u8]) -> bool {
    let (good, bad) = line.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        let letters = chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        (good + letters, bad + chunk.invalid().len())
    });
    bad == 0 || good > 2 * bad
}

impl<R: Read> BufRead for Decoder<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.buffered().is_empty() && !self.source_ended {
            self.read_chunk()?;
            self.decode_chunk();
        }
        Ok(self.buffered())
    }

    fn consume(&mut self, amount: usize) {
        self.consumed += amount;
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.fill_buf()?.read(buffer)?;
        self.consume(read);
        Ok(read)
    }
}
