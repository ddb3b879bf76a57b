//! The header that every binary file of this crate starts with.

use serde::Serialize;
use strum::VariantNames;
use thiserror::Error;

use crate::Togyz;

// Files hold numbers as they lie in memory.
const _: () = assert!(cfg!(target_endian = "little"));

/// Eight bytes that name the kind, the format version (2), the rules (2) and a CRC-32 (4).
pub(crate) const HEADER_BYTES: usize = 16;
const CHECKED_HEADER_BYTES: usize = 12;
/// A rule set's place here is its number in a file.
const RULE_CODES: [Togyz; 3] = [Togyz::Standard, Togyz::NoTuzdyk, Togyz::Bestemshe];

/// Why bytes are not the network, book, samples or checkpoint that they should be.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FormatError {
    /// It is some other kind of file.
    #[error("it is another kind of file")]
    FormatForeign,
    /// A later release wrote it.
    #[error("it is in format {version}, which needs a later release")]
    FormatTooNew {
        /// The file's format version.
        version: u16,
    },
    /// Its size or checksum is wrong.
    #[error("it is cut short or damaged")]
    FormatDamaged,
}

/// A kind of file, and the version of its format that this release writes.
#[derive(Clone, Copy)]
pub(crate) struct Envelope {
    pub(crate) kind: [u8; 8],
    pub(crate) version: u16,
}

impl Envelope {
    pub(crate) fn seal(self, rules: Togyz, contents: &[u8]) -> Vec<u8> {
        let code =
            RULE_CODES.iter().position(|&known| known == rules).expect("all rules are listed");
        let header = [&self.kind[..], &self.version.to_le_bytes(), &[code as u8, 0]].concat();
        [&header, &checksum(&header, contents)[..], contents].concat()
    }

    pub(crate) fn open(self, bytes: &[u8]) -> Result<(Togyz, &[u8]), FormatError> {
        if !bytes.starts_with(&self.kind) {
            return Err(FormatError::FormatForeign);
        }
        let (header, contents) =
            bytes.split_at_checked(HEADER_BYTES).ok_or(FormatError::FormatDamaged)?;
        let field = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
        if field(8) > self.version {
            return Err(FormatError::FormatTooNew { version: field(8) });
        }
        let (checked, stored) = header.split_at(CHECKED_HEADER_BYTES);
        let rules = RULE_CODES.get(usize::from(field(10)));
        let rules = rules.filter(|_| checksum(checked, contents) == stored);
        Ok((*rules.ok_or(FormatError::FormatDamaged)?, contents))
    }
}

fn checksum(header: &[u8], contents: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(header);
    hasher.update(contents);
    hasher.finalize().to_le_bytes()
}
