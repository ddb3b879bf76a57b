//! Opens a stream of bytes as text, whether it is a text file or a document.

use std::io::{Chain, Cursor, Read, Take};

use super::decode::{CHUNK_BYTES, Decoder};
use super::{TextEncoding, office, sniff, unreadable};
use crate::words::UserError;

/// What has been looked at, and then the rest of the stream.
pub(super) type Text<R> = Decoder<Chain<Cursor<Vec<u8>>, Take<R>>>;

pub(super) fn open<R: Read>(
    mut source: R,
    named: Option<TextEncoding>,
) -> Result<Text<R>, UserError> {
    let mut start = Vec::new();
    (&mut source).take(CHUNK_BYTES as u64).read_to_end(&mut start).map_err(unreadable)?;
    if start.starts_with(sniff::ZIP)
        && let Some(text) = office::text(start.chain(&mut source))?
    {
        return Ok(Decoder::new(Cursor::new(text.into_bytes()).chain(source.take(0)), b"", None));
    }
    sniff::refuse_document(&start)?;
    // A terminal that has ended its input would wait for more.
    let rest = source.take(if start.len() < CHUNK_BYTES { 0 } else { u64::MAX });
    Ok(Decoder::new(Cursor::new(start.clone()).chain(rest), &start, named))
}
