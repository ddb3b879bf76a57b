//! Rows read straight from the pages of a damaged database (<https://sqlite.org/fileformat.html>).
//!
//! SQLite reaches a row only through the pages above it, so one bad page can hide a whole table.
//! Its own recovery extension is not part of the library that `rusqlite` bundles.

use rusqlite::types::Value;
use rustc_hash::FxHashSet;

/// How every SQLite file begins.
pub const MAGIC: &[u8] = b"SQLite format 3\0";
const USUAL_PAGE_SIZE: usize = 4096;
const TABLE_INTERIOR: u8 = 5;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;

pub(super) struct Pages<'a> {
    bytes: &'a [u8],
    size: usize,
    /// Pages that are no longer in use, and may hold what was removed.
    free: FxHashSet<usize>,
}

impl<'a> Pages<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        let mut pages = Self { bytes, size: USUAL_PAGE_SIZE, free: FxHashSet::default() };
        pages.size = match pages.header(16, 2) {
            Some(1) => 1 << 16,
            Some(size @ 512..) => size,
            _ => USUAL_PAGE_SIZE,
        };
        let mut next = pages.header(32, 4).unwrap_or_default();
        while let Some(trunk) = pages.page(next).filter(|_| pages.free.insert(next)) {
            let listed = (0..number(trunk, 4, 4).unwrap_or_default())
                .map_while(|index| number(trunk, 8 + 4 * index, 4));
            pages.free.extend(listed);
            next = number(trunk, 0, 4).unwrap_or_default();
        }
        pages
    }

    /// The `application_id` and `user_version`, unless the header is lost.
    pub(super) fn marks(&self) -> Option<(i64, i64)> {
        Some((self.header(68, 4)? as i64, self.header(60, 4)? as i64))
    }

    /// Whether the file is shorter than its header says.
    pub(super) fn is_cut_short(&self) -> bool {
        self.header(28, 4).is_some_and(|pages| self.page(pages).is_none())
    }

    /// Whether no row that is given out can be one that was removed.
    pub(super) fn knows_free_pages(&self) -> bool {
        self.header(36, 4) == Some(self.free.len())
    }

    /// The whole rows of all tables, each with its row id. Those that are surely in use come first.
    pub(super) fn table_rows(&self) -> impl Iterator<Item = (i64, Vec<Value>)> {
        let children = self.of_kind(TABLE_INTERIOR).flat_map(|(_, page)| {
            cells(page, 12).map(|cell| number(cell, 0, 4)).chain([number(page, 8, 4)])
        });
        let in_a_tree: FxHashSet<usize> = children.flatten().collect();
        let mut leaves: Vec<_> = self.of_kind(TABLE_LEAF).collect();
        leaves.sort_by_key(|(place, _)| !in_a_tree.contains(place));
        leaves.into_iter().flat_map(|(_, page)| cells(page, 8)).filter_map(|mut cell| {
            let (length, id) = (varint(&mut cell)?, varint(&mut cell)?);
            Some((id.cast_signed(), values(&self.payload(cell, length.try_into().ok()?)?)?))
        })
    }

    /// The short entries in the leaves of all indexes.
    pub(super) fn index_entries(&self) -> impl Iterator<Item = Vec<Value>> {
        self.of_kind(INDEX_LEAF).flat_map(|(_, page)| cells(page, 8)).filter_map(|mut cell| {
            let length = varint(&mut cell).filter(|&length| length < 100)?;
            values(cell.get(..length as usize)?)
        })
    }

    fn header(&self, at: usize, width: usize) -> Option<usize> {
        number(self.bytes, at, width).filter(|_| self.bytes.starts_with(MAGIC))
    }

    /// Pages are counted from 1.
    fn page(&self, place: usize) -> Option<&'a [u8]> {
        self.bytes.chunks_exact(self.size).nth(place.checked_sub(1)?)
    }

    fn of_kind(&self, kind: u8) -> impl Iterator<Item = (usize, &'a [u8])> {
        let pages = (1..).zip(self.bytes.chunks_exact(self.size));
        pages.filter(move |(place, page)| page[0] == kind && !self.free.contains(place))
    }

    /// A row's bytes: those in its cell, and the rest from a chain of pages.
    fn payload(&self, cell: &[u8], length: usize) -> Option<Vec<u8>> {
        let (most, least) = (self.size - 35, (self.size - 12) * 32 / 255 - 23);
        if length <= most {
            return Some(cell.get(..length)?.to_vec());
        } else if length > self.bytes.len() {
            return None;
        }
        let fitting = least + (length - least) % (self.size - 4);
        let local = if fitting <= most { fitting } else { least };
        let (mut payload, mut next) = (cell.get(..local)?.to_vec(), number(cell, local, 4)?);
        while payload.len() < length {
            let page = self.page(next)?;
            payload.extend(page[4..].iter().take(length - payload.len()));
            next = number(page, 0, 4)?;
        }
        Some(payload)
    }
}

/// Each cell of a page, with whatever follows it.
fn cells(page: &[u8], header_bytes: usize) -> impl Iterator<Item = &[u8]> {
    let starts = (0..number(page, 3, 2).unwrap_or_default())
        .map_while(move |index| number(page, header_bytes + 2 * index, 2));
    starts.filter(|&start| start > 0).filter_map(|start| page.get(start..))
}

fn number(bytes: &[u8], at: usize, width: usize) -> Option<usize> {
    Some(bytes.get(at..at + width)?.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
}

fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | u64::from(*bytes.split_off_first()?))
}

fn values(payload: &[u8]) -> Option<Vec<Value>> {
    let (mut types, mut body) = payload.split_at_checked(varint(&mut { payload })? as usize)?;
    varint(&mut types)?;
    let mut values = Vec::new();
    while !types.is_empty() {
        let mut take = |bytes: u64| body.split_off(..usize::try_from(bytes).ok()?);
        values.push(match varint(&mut types)? {
            0 => Value::Null,
            kind @ 1..=6 => {
                let bytes = take([1, 2, 3, 4, 6, 8][kind as usize - 1])?;
                let sign = i64::from(bytes[0].cast_signed() >> 7);
                Value::Integer(bytes.iter().fold(sign, |sum, &byte| sum << 8 | i64::from(byte)))
            }
            kind @ (8 | 9) => Value::Integer(kind as i64 - 8),
            kind @ 12.. if kind % 2 == 0 => Value::Blob(take((kind - 12) / 2)?.to_vec()),
            kind @ 13.. => {
                let text = String::from_utf8(take((kind - 13) / 2)?.to_vec());
                text.map_or_else(|error| Value::Blob(error.into_bytes()), Value::Text)
            }
            // The library stores no fractions.
            _ => return None,
        });
    }
    Some(values)
}
