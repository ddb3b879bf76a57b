//! What a tournament gives out: pages to print, tables for a spreadsheet, and its games.

mod games;
mod print;
mod spreadsheet;

pub use self::games::pgn;
pub use self::print::{cross_table, pairings, score_sheets};
pub use self::spreadsheet::{results_csv, standings_csv};
use super::tournament::TieBreak;
use crate::words::{Language, Localiser, Message};

/// Kazakh, Kyrgyz and Russian write a decimal comma.
fn has_decimal_comma(words: Localiser) -> bool {
    words.language() != Language::En
}

fn decimal(number: f64, words: Localiser) -> String {
    number.to_string().replace('.', if has_decimal_comma(words) { "," } else { "." })
}

fn tie_break_name(tie_break: TieBreak, words: Localiser) -> String {
    words.say(&Message::new(format!("club-tie-break-{}", <&str>::from(tie_break))))
}
