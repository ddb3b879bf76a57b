//! The binary columns of a nim-sum, as a table of a lesson.

use std::fmt::Display;

use kumalak_takeaway::NimTerm;

use crate::words::Message;

/// Further rows are left out, though the sum counts them.
const MOST_ROWS: usize = 24;
/// Longer binary numbers stand in one column.
const MOST_BIT_COLUMNS: u32 = 8;

/// A heap, a row or a group of counters.
pub struct Term {
    pub label: String,
    pub size: u64,
    pub value: u64,
}

impl From<&NimTerm> for Term {
    fn from(term: &NimTerm) -> Self {
        Self { label: term.label.clone(), size: term.size, value: term.value }
    }
}

/// `heading` names what the terms are.
pub fn table(heading: Message, terms: &[Term]) -> Vec<Vec<Message>> {
    let width = terms.iter().filter_map(|term| term.value.checked_ilog2()).max().unwrap_or(0) + 1;
    let shows_sizes = terms.iter().any(|term| term.size != term.value);
    let row = |label: Message, size: Message, value: u64| {
        let figures = shows_sizes.then_some(size).into_iter().chain([verbatim(value)]);
        std::iter::once(label).chain(figures).chain(bits(value, width)).collect()
    };

    let mut titles = vec![heading, msg!("lesson-counters")];
    titles.extend(shows_sizes.then(|| msg!("lesson-nim-value")));
    if width <= MOST_BIT_COLUMNS {
        titles.extend((0..width).rev().map(|bit| verbatim(1 << bit)));
    } else {
        titles.push(msg!("lesson-binary"));
    }
    let mut rows = vec![titles];
    let shown = terms.iter().take(MOST_ROWS);
    rows.extend(shown.map(|term| row(verbatim(&term.label), verbatim(term.size), term.value)));
    rows.extend((terms.len() > MOST_ROWS).then(|| vec![verbatim("…")]));
    let sum = terms.iter().fold(0, |sum, term| sum ^ term.value);
    rows.push(row(msg!("lesson-nim-sum"), verbatim(""), sum));
    rows
}

fn bits(value: u64, width: u32) -> Vec<Message> {
    let digits = format!("{value:0width$b}", width = width as usize);
    if width <= MOST_BIT_COLUMNS {
        digits.chars().map(verbatim).collect()
    } else {
        vec![verbatim(digits)]
    }
}

fn verbatim(text: impl Display) -> Message {
    msg!("verbatim", text = text.to_string())
}
