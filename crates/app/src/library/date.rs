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
}
