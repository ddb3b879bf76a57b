use std::str::FromStr;

use crate::words::UserError;

/// A year, a month or a day, as the first and last of its dates in the form YYYYMMDD. A game dated
/// only by its year or month has 00 for the rest, so it falls within that year or month.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub(super) first: u32,
    pub(super) last: u32,
}

impl FromStr for Period {
    type Err = UserError;

    /// Reads `2026`, `2026-03`, `2026.03.14`, `2026.03.??` or `14.03.2026`.
    fn from_str(text: &str) -> Result<Self, UserError> {
        parse(text.trim()).ok_or_else(|| wrong_input!("library-bad-date", text = text))
    }
}

impl Period {
    /// A number by which dates can be put in order.
    pub fn first_day(self) -> u32 {
        self.first
    }

    /// `first`, moved back to take in a month or a year that begins on that day.
    pub(super) fn lower_bound(self) -> u32 {
        match (self.first / 100 % 100, self.first % 100) {
            (..=1, ..=1) => self.first / 10_000 * 10_000,
            (_, 1) => self.first - 1,
            _ => self.first,
        }
    }

    /// `last`, moved on to take in a month or a year that ends on that day.
    pub(super) fn upper_bound(self) -> u32 {
        match (self.last / 100 % 100, self.last % 100 >= days_in_month(self.last)) {
            (12.., true) => self.last / 10_000 * 10_000 + 9999,
            (_, true) => self.last / 100 * 100 + 99,
            (_, false) => self.last,
        }
    }
}

/// Refuses a `Date` tag that no search would find, or whose day the calendar lacks.
pub fn check_tag(text: &str) -> Result<(), UserError> {
    let is_unknown = text.chars().all(|c| "?.-".contains(c));
    let is_plain = text.chars().all(|c| c.is_ascii_digit() || "?.-/".contains(c));
    let exists = parse(text).is_some_and(|date| date.first % 100 <= days_in_month(date.first));
    if is_unknown || (is_plain && exists) {
        Ok(())
    } else {
        Err(wrong_input!("library-bad-date", text = text))
    }
}

/// The length of the month of a date in the form YYYYMMDD.
fn days_in_month(date: u32) -> u32 {
    let year = date / 10_000;
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match date / 100 % 100 {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn parse(text: &str) -> Option<Period> {
    let mut parts: Vec<&str> = text.splitn(4, ['.', '-', '/']).collect();
    // With slashes, the day and the month could stand either way round.
    if parts[0].len() != 4 && !text.contains('/') {
        parts.reverse();
    }
    let known = parts.iter().take_while(|part| !part.starts_with('?'));
    let numbers: Vec<u32> = known.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let (first, span) = match numbers[..] {
        [year @ 1000..=9999] => (year * 10_000, 9999),
        [year @ 1000..=9999, month @ 1..=12] => (year * 10_000 + month * 100, 99),
        [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] => {
            (year * 10_000 + month * 100 + day, 0)
        }
        _ => return None,
    };
    Some(Period { first, last: first + span })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_either_way_round_unless_that_is_a_guess() {
        let span = |text| parse(text).map(|period| (period.first, period.last));
        assert_eq!(span("2026"), Some((20260000, 20269999)));
        assert_eq!(span("2026.03.??"), Some((20260300, 20260399)));
        assert_eq!(span("14.03.2026"), Some((20260314, 20260314)));
        assert_eq!(span("2026/3/14"), span("2026-03-14"));
        for wrong in ["", "????.??.??", "03/04/2026", "2026.13", "2026.1.2.3", "March"] {
            assert_eq!(span(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn a_tag_holds_a_real_date_or_says_that_it_is_unknown() {
        for right in ["2024.02.29", "2024.12.??", "2024", "31.12.2024", "????.??.??"] {
            assert_eq!(check_tag(right), Ok(()), "{right}");
        }
        for wrong in ["2023.02.29", "2024.04.31", "yesterday", "14.03.26", "2024.?maybe"] {
            assert_eq!(check_tag(wrong).unwrap_err().code(), "library-bad-date", "{wrong}");
        }
    }
}
