//! Percentages, rounded in one place. A half goes up, as it does on the page; `{:.0}` would take it
//! to the even number.

/// A number from 0 to 100, such as `91%` for 90.5.
pub fn percent(hundredths: f64) -> String {
    format!("{}%", hundredths.round())
}

/// Expected points from 0 to 1. An estimate is never shown as a certainty.
pub fn estimate_percent(points: f64) -> String {
    percent((100.0 * points).clamp(1.0, 99.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_go_up_and_estimates_stop_short_of_certainty() {
        assert_eq!([90.5, 91.5, 0.4, 100.0].map(percent), ["91%", "92%", "0%", "100%"]);
        assert_eq!([0.625, 0.0, 1.0].map(estimate_percent), ["63%", "1%", "99%"]);
    }
}
