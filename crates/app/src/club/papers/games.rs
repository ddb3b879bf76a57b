//! A tournament's games as PGN.

use std::collections::HashMap;

use kumalak_core::GameResult;
use kumalak_togyz::record::Tags;

use crate::club::tournament::Tournament;
use crate::club::{Fixture, Result};
use crate::records::GameRecord;

/// Every board that has a result, in order. It has its moves if they are among `recorded`, the
/// library's games from the earliest on; the names and the result are the tournament's own.
pub fn pgn(tournament: &Tournament, recorded: Vec<GameRecord>) -> Result<String> {
    let named = |game: GameRecord| Some((game.tags().get(Fixture::TAG)?.to_owned(), game));
    let mut recorded: HashMap<_, _> = recorded.into_iter().filter_map(named).collect();
    let (rules, start) = (tournament.terms.rules()?, Some(&*tournament.terms.start));
    let mut text = String::new();
    for place in tournament.places() {
        let (fixture, result) = (tournament.fixture(place), tournament.board(place).result);
        if result.is_open() {
            continue;
        }
        let mut game = match recorded.remove(&fixture.pairing) {
            Some(game) => game,
            None => {
                let unfinished = GameResult::Unfinished;
                GameRecord::from_moves(&rules, start, [""; 0], Tags::default(), unfinished)?
            }
        };
        for (name, value) in fixture.tags() {
            game.set_tag(name, Some(&value))?;
        }
        if game.tags().get("Date").is_none() {
            game.set_tag("Date", Some(&tournament.date))?;
        }
        let counted = result.for_record();
        // A record cannot contradict an end on its board.
        if game.set_tag("Result", Some(counted.into())).is_err() {
            game.set_tag("CountedAs", Some(counted.into()))?;
        } else if result.is_forfeit() {
            game.set_tag("Termination", Some("forfeit"))?;
        }
        text += &game.pgn();
        text.push('\n');
    }
    Ok(text)
}
