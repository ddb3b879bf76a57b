//! What the opening book says of a position.

use kumalak_core::History;
use kumalak_togyz::{Book, Togyz};
use serde::Serialize;

use super::AnyGame;
use super::answers::{spell, spell_line};
use crate::words::{Message, estimate_percent};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Book"))]
pub struct BookView {
    /// Best first; none outside the book.
    pub moves: Vec<BookMoveView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BookMove"))]
pub struct BookMoveView {
    #[serde(rename = "move")]
    pub mv: String,
    /// An estimate, from 0 to 1, for the mover.
    pub expected_score: f64,
    /// The nodes searched in the position, and in each one on the line.
    pub nodes: u64,
    /// The book's line, beginning with the move itself.
    pub pv: Vec<String>,
}

impl BookMoveView {
    /// What the book makes of this move beside its `best`, which is another.
    pub(crate) fn beside(&self, best: &Self) -> Message {
        match [self, best].map(|known| estimate_percent(known.expected_score)) {
            [played, better] if played == better => msg!("report-book-equal", best = best.mv),
            [played, better] => {
                msg!("report-book-prefers", best = best.mv, better = better, played = played)
            }
        }
    }
}

impl AnyGame {
    pub fn is_in_book(&self) -> bool {
        let knows =
            |game: &History<Togyz>| !Book::built_in(*game.game()).moves(game.position()).is_empty();
        self.history().is_some_and(knows)
    }

    pub fn book(&self) -> BookView {
        let Some(history) = self.history::<Togyz>().filter(|game| game.outcome().is_none()) else {
            return BookView { moves: Vec::new() };
        };
        let moves =
            Book::built_in(*history.game()).moves(history.position()).into_iter().map(|known| {
                BookMoveView {
                    mv: spell(history, known.mv),
                    expected_score: known.expected_score,
                    nodes: known.nodes,
                    pv: spell_line(history, &known.into_line().pv),
                }
            });
        BookView { moves: moves.collect() }
    }
}
