//! The characters that moves are typed with. Records must see a move wherever the rules do.

use std::ops::RangeInclusive;

/// What the magazine calls pits 1 to 9.
pub(crate) const PIT_LETTERS: RangeInclusive<char> = 'а'..='и';

/// Latin and Cyrillic, and the multiplication sign.
pub(crate) const TUZDYK_MARKS: [char; 5] = ['X', 'x', 'Х', 'х', '×'];

/// The hyphen, and what word processors and phones turn it into.
pub(crate) fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '−')
}
