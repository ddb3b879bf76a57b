//! Where a player leaves the opening book.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kumalak_core::Side;
use serde::Serialize;

use super::faults::position_key;
use crate::coach::score_sheet::numbered;
use crate::games::AnyGame;
use crate::library::GameId;
use crate::records::GameRecord;
use crate::words::Localiser;

const MOST_DEPARTURES: usize = 10;

/// A move from a position of the book to one that is not in it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Departure {
    #[cfg_attr(test, ts(type = "Side"))]
    pub side: Side,
    pub games: usize,
    /// The latest of those games, and the move's ply there.
    pub id: GameId,
    pub ply: usize,
    /// That game up to and with the move, numbered.
    pub line: String,
    #[serde(rename = "move")]
    pub mv: String,
    pub best_move: String,
    /// By the book's estimates.
    pub score_lost: f64,
    pub text: String,
}

#[derive(Default)]
pub(super) struct Departures(BTreeMap<(String, String), Departure>);

impl Departures {
    pub fn add(&mut self, id: GameId, record: &GameRecord, side: Side, words: Localiser) {
        let Some((before, mv)) = last_in_book(record).filter(|(game, _)| game.mover() == side)
        else {
            return;
        };
        let book = before.book().moves;
        let Some(played) = book.iter().find(|known| known.mv == mv) else { return };
        let text = match played == &book[0] {
            true => tr!(words, "report-book-ends"),
            false => words.say(&played.beside(&book[0])),
        };
        let departure = Departure {
            side,
            games: 0,
            id,
            ply: before.plies() + 1,
            line: numbered(before.first_move(), &[before.played(), vec![mv.clone()]].concat()),
            mv: mv.clone(),
            best_move: book[0].mv.clone(),
            score_lost: (1000.0 * (book[0].expected_score - played.expected_score)).round()
                / 1000.0,
            text,
        };
        self.0.entry((position_key(&before), mv)).or_insert(departure).games += 1;
    }

    /// Among those as common, the costliest first.
    pub fn commonest(self) -> Vec<Departure> {
        let mut all: Vec<_> = self.0.into_values().collect();
        all.sort_by(|a, b| b.score_lost.total_cmp(&a.score_lost));
        all.sort_by_key(|departure| Reverse(departure.games));
        all.truncate(MOST_DEPARTURES);
        all
    }
}

/// The game before the move that first leaves the book, and that move.
fn last_in_book(record: &GameRecord) -> Option<(AnyGame, String)> {
    let mut game = record.rules().start(Some(&record.start())).ok()?;
    let mut moves = record.moves().into_iter();
    while game.is_in_book() {
        game.play(&moves.next()?).ok()?;
    }
    let mv = game.undo()?;
    Some((game, mv))
}
