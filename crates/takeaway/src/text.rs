//! Reading numbers and lists as people type them.

use std::fmt::Display;

use kumalak_core::internal::excerpt;
use serde::Serializer;

use crate::{Error, MAX_HEAP, MAX_HEAPS};

/// The hyphen, and what word processors and phones turn it into.
pub(crate) const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];

/// Serialises a number that JavaScript could not hold exactly.
pub(crate) fn as_text<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}

/// The value of a text of digits alone. One too large to hold is `u128::MAX`, past every limit.
pub(crate) fn digits(text: &str) -> Option<u128> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(u128::MAX))
}

/// Reads the size of the heap or row at `place`, counted from 1.
pub(crate) fn size(text: &str, place: usize) -> Result<u64, Error> {
    match digits(text) {
        // `1,000` would otherwise be read as two heaps.
        Some(_) if text.len() > 1 && text.starts_with('0') => {
            Err(Error::SizeLeadingZero { place, text: excerpt(text) })
        }
        Some(size) => checked_size(size, place),
        None if text.strip_prefix(DASHES).and_then(digits).is_some() => {
            Err(Error::SizeNegative { place, text: excerpt(text) })
        }
        None => Err(Error::SizeNotANumber { place, text: excerpt(text) }),
    }
}

/// Checks the size of the heap or row at `place` against the limit.
pub(crate) fn checked_size(size: u128, place: usize) -> Result<u64, Error> {
    let allowed = u64::try_from(size).ok().filter(|&size| size <= MAX_HEAP);
    allowed.ok_or(Error::SizeTooLarge { place, limit: MAX_HEAP })
}

/// Checks sizes given as numbers against the limits that hold for text.
pub(crate) fn check_sizes(sizes: &[u64]) -> Result<(), Error> {
    match sizes.len() {
        0 => Err(Error::SizeMissing { place: 1 }),
        1..=MAX_HEAPS => (1..)
            .zip(sizes)
            .try_for_each(|(place, &size)| checked_size(size.into(), place).map(drop)),
        _ => Err(Error::TooManyHeaps { limit: MAX_HEAPS }),
    }
}

/// Reads each item of a list, with its place. Items stand between commas, semicolons, plus signs
/// or spaces, and the whole may be in round brackets.
pub(crate) fn list<T>(
    text: &str,
    mut read: impl FnMut(&str, usize) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let text = text.trim();
    let text = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    let mut items = Vec::new();
    for part in text.split([',', ';', '+']) {
        if part.trim_start().is_empty() {
            return Err(Error::SizeMissing { place: items.len() + 1 });
        }
        for word in part.split_whitespace() {
            if items.len() == MAX_HEAPS {
                return Err(Error::TooManyHeaps { limit: MAX_HEAPS });
            }
            items.push(read(word, items.len() + 1)?);
        }
    }
    Ok(items)
}

/// Splits a move such as `3:2` or `3 2` into where to take from and how many.
pub(crate) fn source_and_amount(text: &str) -> Option<(&str, u128)> {
    let text = text.trim();
    let (source, amount) = text.split_once(':').or_else(|| text.split_once(char::is_whitespace))?;
    Some((source.trim_end(), digits(amount.trim_start())?))
}

/// Checks that `amount` counters can be taken from heap number `heap`, which holds `size`.
pub(crate) fn checked_amount(heap: usize, size: u64, amount: u128) -> Result<u64, Error> {
    match u64::try_from(amount) {
        Ok(0) => Err(Error::TakesNothing),
        _ if size == 0 => Err(Error::HeapEmpty { heap }),
        Ok(amount) if amount <= size => Ok(amount),
        _ => Err(Error::HeapTooSmall { heap, size }),
    }
}

/// Reads a move such as `3:2` on numbered heaps, as the heap's index and the counters taken.
pub(crate) fn heap_and_amount(
    text: &str,
    sizes: &[u64],
    no_move: impl Fn() -> Error,
) -> Result<(usize, u64), Error> {
    let (source, amount) = source_and_amount(text).ok_or_else(&no_move)?;
    let (number, heaps) = (digits(source).ok_or_else(no_move)?, sizes.len());
    let heap = usize::try_from(number).ok().filter(|heap| (1..=heaps).contains(heap));
    let heap = heap.ok_or_else(|| Error::NoSuchHeap { text: excerpt(source), heaps })?;
    Ok((heap - 1, checked_amount(heap, sizes[heap - 1], amount)?))
}

/// Writes items with `separator` between them.
pub(crate) fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
