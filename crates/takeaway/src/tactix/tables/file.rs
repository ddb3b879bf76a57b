//! What all table files share: a header and a checksum.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MAGIC: &[u8; 8] = b"KUMALAKT";
const VERSION: u32 = 1;
const NAME_BYTES: usize = 36;
const CHECKSUM_BYTES: usize = 4;

/// No table comes near this size, so a larger file is not even read.
const LARGEST: u64 = 256 << 20;

fn header(name: &str) -> Vec<u8> {
    [MAGIC, &VERSION.to_le_bytes()[..], format!("{name:\0<NAME_BYTES$}").as_bytes()].concat()
}

/// The file of the table called `name`, whose contents are `parts` in a row.
pub(super) fn seal(name: &str, parts: &[&[u8]]) -> Vec<u8> {
    let mut file = header(name);
    file.reserve_exact(parts.iter().map(|part| part.len()).sum::<usize>() + CHECKSUM_BYTES);
    parts.iter().for_each(|part| file.extend_from_slice(part));
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

/// The contents of a file, if it is whole and holds this version of the table called `name`.
pub(super) fn unseal<'a>(name: &str, file: &'a [u8]) -> Option<&'a [u8]> {
    let (sealed, checksum) = file.split_last_chunk::<CHECKSUM_BYTES>()?;
    sealed
        .strip_prefix(&*header(name))
        .filter(|_| crc32fast::hash(sealed).to_le_bytes() == *checksum)
}

/// A file's bytes, or none of them if there are too many for a table.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = Some(file.metadata()?.len()).filter(|&size| size <= LARGEST).unwrap_or(0);
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    file.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}
