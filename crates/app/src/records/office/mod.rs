//! The text of Word's `.docx` and Excel's `.xlsx`, much as those programs would save it.

mod lists;
mod sheet;
mod word;
mod xml;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::words::UserError;

/// A document, and again the text in it.
const MAX_BYTES: usize = 32 << 20;
/// A document's XML. Word spends some hundred bytes on each cell of a table.
const MAX_WORD_XML_BYTES: u64 = 256 << 20;
/// A workbook's XML, whose strings and styles are held in memory.
const MAX_SHEET_XML_BYTES: u64 = 32 << 20;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;
type Fault = Box<dyn std::error::Error>;

/// The text of the ZIP file in `source`, or `None` if that is no such document.
pub(super) fn text(source: impl Read) -> Result<Option<String>, UserError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(super::unreadable)?;
    let too_large = || wrong_input!("record-document-too-large");
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    let Ok(mut archive) = ZipArchive::new(Cursor::new(&bytes[..])) else { return Ok(None) };
    let is_word = archive.index_for_name(word::BODY).is_some();
    if !is_word && archive.index_for_name("xl/workbook.xml").is_none() {
        return Ok(None);
    }
    let damaged = |_| wrong_input!("record-document-damaged");
    let limit = if is_word { MAX_WORD_XML_BYTES } else { MAX_SHEET_XML_BYTES };
    if !unpacks_within(&mut archive, limit).map_err(damaged)? {
        return Err(too_large());
    }
    let text = if is_word { word::text(&mut archive) } else { sheet::text(&bytes) };
    text.map_err(damaged)?.ok_or_else(too_large).map(Some)
}

/// The sizes that an archive states may be false, so this unpacks it.
fn unpacks_within(archive: &mut Archive, mut limit: u64) -> Result<bool, Fault> {
    for index in 0..archive.len() {
        let bytes = io::copy(&mut archive.by_index(index)?.take(limit + 1), &mut io::sink())?;
        let Some(left) = limit.checked_sub(bytes) else { return Ok(false) };
        limit = left;
    }
    Ok(true)
}
